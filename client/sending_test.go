package client_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestTheSameStepIsSentUntilItIsAnswered(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		var times []time.Time
		m.intercept = func(w http.ResponseWriter, r *http.Request, try int) bool {
			m.locked(func() { times = append(times, time.Now()) })
			switch try {
			case 1:
				w.Header().Set("Retry-After", "7")
				refuse(w, wire.RateLimited)
			case 2:
				http.Error(w, "<h1>Bad Gateway</h1>", http.StatusBadGateway)
			case 3:
				<-r.Context().Done()
			case 4:
				refuse(w, wire.Unavailable)
			}
			return try < 5
		}
		game := m.join(goban.Black)
		time.Sleep(1234 * time.Millisecond)
		wantError(t, game.Play(t.Context(), "e5"), nil)
		for _, sub := range m.steps {
			if diff := cmp.Diff(m.steps[0], sub); diff != "" || *sub.ThinkMs != 1234 {
				t.Errorf("thinkMs is %d; the resend differs by %s", *sub.ThinkMs, diff)
			}
		}
		if len(times) != 5 || times[1].Sub(times[0]) != 7*time.Second {
			t.Errorf("it was sent at %v", times)
		}
	})
}

func TestAnIllegalStepIsNeitherSignedNorBinding(t *testing.T) {
	withMock(t, []string{"A2", "E5", "B1"}, func(t *testing.T, m *mock) {
		ctx, game := t.Context(), m.join(goban.White)
		wantError(t, game.Play(ctx, "A2"), transcript.Occupied)
		wantError(t, game.Play(ctx, "A1"), transcript.Suicide)
		wantError(t, game.Play(ctx, "T19"), transcript.OffBoard)
		wantError(t, game.Play(ctx, "I9"), transcript.BadRequest)
		wantError(t, game.Accept(ctx), transcript.WrongPhase)
		wantError(t, game.Submit(ctx, game.State(), transcript.Step{Seat: goban.Black, Kind: transcript.Resign}), transcript.BadRequest)
		stale := game.State()
		wantError(t, game.Play(ctx, "C3"), nil)
		wantError(t, game.Pass(ctx), transcript.NotYourTurn)
		m.play("G7")
		wantError(t, game.Submit(ctx, stale, transcript.Step{Kind: transcript.Pass}), client.Conflict)
		if m.sent() != "white C3; " {
			t.Errorf("it sent %s", m.sent())
		}
	})
}

// abandon signs E5, and gives up on it while the keeper is out.
func abandon(t *testing.T, m *mock, game *client.Game) {
	back := time.Now().Add(time.Second)
	m.intercept = func(w http.ResponseWriter, _ *http.Request, _ int) bool {
		return time.Now().Before(back) && refuse(w, wire.Unavailable)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	wantError(t, game.Play(ctx, "E5"), context.DeadlineExceeded, client.Unavailable)
	time.Sleep(time.Second)
}

func TestAfterAnUnknownOutcomeOnlyThatStepOrAResignationIsSigned(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		game := m.join(goban.Black)
		abandon(t, m, game)
		wantError(t, game.Play(t.Context(), "C3"), client.ErrSigned)
		wantError(t, game.Resign(t.Context()), nil)
		if m.sent() != "black E5; black resign; " {
			t.Errorf("it sent %s", m.sent())
		}
	})
}

func TestTheJournalBindsALineAcrossARestart(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		dir := t.TempDir()
		first := m.join(goban.Black, client.WithJournal(dir))
		abandon(t, m, first)
		wantError(t, first.Close(), nil)

		second := m.join(goban.Black, client.WithJournal(dir))
		wantError(t, second.Play(t.Context(), "C3"), client.ErrSigned)
		go func() {
			synctest.Wait()
			m.stream <- fmt.Sprintf("event: entry\ndata: %s\n\n", testkit.Must(json.Marshal(last(m.hold(m.held().Play("G7"))))))
		}()
		s := testkit.Must(second.Turn(t.Context()))
		if s.Moves != 2 || m.sent() != "black E5; black E5; " {
			t.Errorf("after %d moves it has sent %s", s.Moves, m.sent())
		}

		wantError(t, os.WriteFile(filepath.Join(dir, s.ID.Hex(), s.Line.Hex()+".json"), []byte("{"), 0o600), nil)
		if err := second.Pass(t.Context()); !strings.Contains(fmt.Sprint(err), "is damaged") {
			t.Errorf("on a damaged record: %v", err)
		}
	})
}

func TestAResignationThatCrossesAMoveIsSignedAgain(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		game := m.join(goban.White)
		m.hold(m.held().Play("E5"))
		wantError(t, game.Resign(t.Context()), nil)
		if s := game.State(); s.Result.Text != "B+R" || s.Moves != 1 || len(m.steps[1].Approval) == 0 {
			t.Errorf("it ended %v after %d moves", s.Result, s.Moves)
		}
	})
}

func TestAFlagIsApprovedOnlyWhenAsked(t *testing.T) {
	for ending, unasked := range map[string]int{"flag": 0, "abort": 0, "black resign": 1} {
		withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
			game := m.join(goban.White)
			m.play(ending)
			time.Sleep(time.Minute)
			if len(m.approvals) != unasked {
				t.Fatalf("%s drew %d approvals", ending, len(m.approvals))
			}
			if ending == "flag" {
				wantError(t, game.Pass(t.Context()), transcript.OutOfTime)
				wantError(t, game.Approve(t.Context()), nil)
				if len(m.approvals) != 1 || len(game.History().Approvals.White) == 0 {
					t.Error("the approval asked for is missing")
				}
			}
		})
	}
}

func TestABrokenOrSilentStreamIsResumedAfterTheLastEntry(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		game := m.join(goban.White)
		m.play("C3")
		m.stream <- "event: entry\ndata: {\"seq\":"
		m.stream <- ""
		m.play("G7")
		for range 5 {
			time.Sleep(10 * time.Second)
			m.stream <- ": a comment\r\nevent: future\r\ndata: 1\r\n\r\n"
		}
		time.Sleep(20 * time.Second)
		m.play("G3")
		if got := fmt.Sprint(m.resumes, game.State().Seq, game.Err()); got != "[1 2 3] 4 <nil>" {
			t.Errorf("got %s", got)
		}
	})
}

func TestTimeLeftFollowsTheKeepersPauses(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		game := m.join(goban.Black)
		expect := func(want time.Duration, wantRunning bool) {
			t.Helper()
			if left, running := game.TimeLeft(); left != want || running != wantRunning {
				t.Errorf("%v left, running: %v", left, running)
			}
		}
		expect(time.Minute, false)
		wantError(t, game.Play(t.Context(), "E5"), nil)
		time.Sleep(10 * time.Second)
		expect(50*time.Second, true)
		// An outage began 4 s ago, and its grace lasts 2 s more.
		nowMs := time.Now().UnixMilli()
		m.emit("clock", wire.Clock{Seq: 1, Countdown: wire.Countdown{NowMs: nowMs, DeadlineMs: new(nowMs + 56_000), PauseMs: 4000, PausedUntilMs: nowMs + 2000}})
		expect(54*time.Second, true)
		time.Sleep(3 * time.Second)
		expect(53*time.Second, true)
	})
}

func TestAGameOutlastsAProxysOwnPage(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		var misroutes atomic.Bool
		proxy := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if misroutes.Swap(false) {
				http.NotFound(w, r)
				return
			}
			m.ServeHTTP(w, r)
		})
		keeper := testkit.Must(client.Dial(t.Context(), "http://keeper.test", via(proxy)))
		g := testkit.Must(keeper.Join(t.Context(), m.held().State.ID, fixture.SeatKey(goban.White)))
		defer g.Close()
		synctest.Wait()
		misroutes.Store(true)
		m.stream <- ""
		time.Sleep(5 * time.Second)
		if err := g.Play(t.Context(), "C3"); err != nil || misroutes.Load() {
			t.Error(err)
		}
	})
}
