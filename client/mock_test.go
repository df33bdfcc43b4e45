package client_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// inMemory serves requests with no socket, so that tests can run in virtual time.
type inMemory struct{ http.Handler }

func via(h http.Handler) client.Option {
	return client.WithHTTPClient(&http.Client{Transport: inMemory{h}})
}

func (m inMemory) RoundTrip(r *http.Request) (*http.Response, error) {
	body, pipe := io.Pipe()
	w := &pipedAnswer{header: http.Header{}, pipe: pipe, status: make(chan int, 1)}
	context.AfterFunc(r.Context(), func() { pipe.CloseWithError(context.Cause(r.Context())) })
	served := r.Clone(r.Context())
	served.RemoteAddr = "127.0.0.1:1"
	go func() {
		defer pipe.Close()
		m.ServeHTTP(w, served)
		w.Flush()
	}()
	select {
	case status := <-w.status:
		return &http.Response{StatusCode: status, Status: fmt.Sprint(status), Header: w.header, Body: body}, nil
	case <-r.Context().Done():
		return nil, context.Cause(r.Context())
	}
}

type pipedAnswer struct {
	header http.Header
	pipe   *io.PipeWriter
	status chan int
	once   sync.Once
}

func (w *pipedAnswer) Header() http.Header         { return w.header }
func (w *pipedAnswer) WriteHeader(status int)      { w.once.Do(func() { w.status <- status }) }
func (w *pipedAnswer) Flush()                      { w.WriteHeader(http.StatusOK) }
func (w *pipedAnswer) Write(b []byte) (int, error) { w.Flush(); return w.pipe.Write(b) }

// anchoredAt stands for a chain whose anchor is the state that a test gives.
func anchoredAt(anchor func() transcript.State) client.Option {
	return client.WithAnchors(func(context.Context, common.Hash) (uint32, common.Hash, error) {
		s := anchor()
		return s.Seq, s.Transcript, nil
	})
}

// mock is a keeper of one game that says what a test tells it to. It holds the referee's key.
type mock struct {
	*http.ServeMux
	t      *testing.T
	stream chan string

	mu sync.Mutex
	// game is what the history route gives, and what steps are added to.
	game *fixture.SignedGame
	// intercept may answer a step in place of the honest keeper.
	intercept func(w http.ResponseWriter, r *http.Request, try int) (answered bool)
	steps     []wire.Submission
	approvals []wire.Approval
	resumes   []string
	// confirm is the game's field of that name. lost makes the game unknown until it is uploaded.
	confirm       *wire.Confirm
	lost          bool
	confirmations []wire.Confirmation
	uploads       []transcript.History
}

// withMock runs a test in virtual time, on a game that has had some steps.
func withMock(t *testing.T, steps []string, test func(t *testing.T, m *mock)) {
	synctest.Test(t, func(t *testing.T) {
		m := &mock{ServeMux: http.NewServeMux(), t: t, stream: make(chan string), game: fixture.NewGame(fixture.Domain, fixture.Terms()).Play(steps...)}
		m.HandleFunc("GET /v1/info", func(w http.ResponseWriter, _ *http.Request) {
			answer(w, wire.Info{Domain: fixture.Domain, Referee: fixture.Referee.Address(), NowMs: time.Now().UnixMilli()})
		})
		m.handleUnlessLost("GET /v1/games/{id}", func(w http.ResponseWriter, _ *http.Request) { answer(w, m.summary()) })
		m.handleUnlessLost("GET /v1/games/{id}/history", func(w http.ResponseWriter, _ *http.Request) { answer(w, m.held().History) })
		m.handleUnlessLost("GET /v1/games/{id}/events", m.serveEvents)
		m.HandleFunc("PUT /v1/games/{id}/history", func(w http.ResponseWriter, r *http.Request) {
			m.locked(func() { m.uploads, m.lost = append(m.uploads, decode[transcript.History](r)), false })
			answer(w, struct{}{})
		})
		m.HandleFunc("POST /v1/games/{id}/confirmations", func(w http.ResponseWriter, r *http.Request) {
			m.locked(func() { m.confirmations = append(m.confirmations, decode[wire.Confirmation](r)) })
			answer(w, struct{}{})
		})
		m.HandleFunc("POST /v1/games/{id}/steps", m.serveStep)
		m.HandleFunc("POST /v1/games/{id}/approvals", func(w http.ResponseWriter, r *http.Request) {
			m.locked(func() { m.approvals = append(m.approvals, decode[wire.Approval](r)) })
			answer(w, struct{}{})
		})
		test(t, m)
	})
}

func (m *mock) handleUnlessLost(pattern string, serve http.HandlerFunc) {
	m.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		lost := false
		m.locked(func() { lost = m.lost })
		if lost {
			refuse(w, wire.NotFound)
			return
		}
		serve(w, r)
	})
}

func (m *mock) summary() (g wire.Game) {
	m.locked(func() {
		g = wire.Game{Status: wire.Live, Seq: m.game.State.Seq, Transcript: m.game.State.Transcript, Held: m.confirm != nil, Confirm: m.confirm}
	})
	return g
}

func answer(w io.Writer, v any) { _ = json.NewEncoder(w).Encode(v) }

func refuse(w http.ResponseWriter, code transcript.Code) bool {
	problem := wire.ProblemOf(code.Errorf("no"))
	w.WriteHeader(problem.Status)
	answer(w, problem)
	return true
}

func decode[T any](r *http.Request) (v T) {
	_ = json.NewDecoder(r.Body).Decode(&v)
	return v
}

func (m *mock) locked(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	f()
}

func (m *mock) held() (g *fixture.SignedGame) {
	m.locked(func() { g = m.game.Fork() })
	return g
}

func (m *mock) hold(g *fixture.SignedGame) *fixture.SignedGame {
	m.locked(func() { m.game = g.Fork() })
	return g
}

func (m *mock) serveEvents(w http.ResponseWriter, r *http.Request) {
	m.locked(func() { m.resumes = append(m.resumes, r.URL.Query().Get("after")) })
	w.WriteHeader(http.StatusOK)
	for {
		select {
		case text := <-m.stream:
			if text == "" {
				return
			}
			_, _ = io.WriteString(w, text)
		case <-r.Context().Done():
			return
		}
	}
}

func (m *mock) serveStep(w http.ResponseWriter, r *http.Request) {
	sub, try := decode[wire.Submission](r), 0
	m.locked(func() { m.steps = append(m.steps, sub); try = len(m.steps) })
	if m.intercept != nil && m.intercept(w, r, try) {
		return
	}
	g := m.held()
	if sub.Parent != g.State.Line {
		refuse(w, wire.Conflict)
		return
	}
	if err := g.Add(sub.Step, &transcript.Stamp{AtMs: max(g.State.Clocks.AtMs, time.Now().UnixMilli())}); err != nil {
		m.t.Errorf("the client sent %v: %v", sub.Step, err)
	}
	answer(w, wire.Entry{Entry: last(m.hold(g))})
}

func last(g *fixture.SignedGame) transcript.Entry { return g.History.Entries[len(g.History.Entries)-1] }

// emit sends an event, and returns once the client has dealt with it.
func (m *mock) emit(name string, v any) {
	m.stream <- fmt.Sprintf("event: %s\ndata: %s\n\n", name, testkit.Must(json.Marshal(v)))
	synctest.Wait()
}

// play adds steps as an honest keeper would, and streams them.
func (m *mock) play(steps ...string) {
	for _, step := range steps {
		m.emit("entry", last(m.hold(m.held().Play(step))))
	}
}

func (m *mock) dial(options ...client.Option) *client.Keeper {
	return testkit.Must(client.Dial(m.t.Context(), "http://keeper.test", append(options, via(m))...))
}

func (m *mock) join(seat goban.Color, options ...client.Option) *client.Game {
	g := testkit.Must(m.dial(options...).Join(m.t.Context(), m.held().State.ID, fixture.SeatKey(seat)))
	m.t.Cleanup(func() { _ = g.Close() })
	synctest.Wait()
	return g
}

// sent lists the steps that have come, with repeats.
func (m *mock) sent() (text string) {
	m.locked(func() {
		for _, sub := range m.steps {
			text += sub.Step.String() + "; "
		}
	})
	return text
}
