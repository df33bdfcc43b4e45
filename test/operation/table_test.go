package operation

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var withKey = []string{"KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee")}

func serve(t *testing.T, flags ...string) *testkit.Process {
	t.Helper()
	return testkit.Keeper(t, withKey, append([]string{"serve", "--listen", "127.0.0.1:0", "--any-clock", "--reconnect-grace", "1s"}, flags...)...)
}

func operatorOf(t *testing.T, k *testkit.Process) string {
	t.Helper()
	return k.Await(t, `operator's routes at (\S+)`)[1]
}

// run runs a command to its end, and wants that exit status and some text in its output.
func run(t *testing.T, status int, text string, args ...string) {
	t.Helper()
	p := testkit.Start(t, withKey, testkit.Binary(t), args...)
	if got := p.Wait(); got != status || !strings.Contains(p.Output(), text) {
		t.Fatalf("keeper %v: exit status %d, want %d and %q", args, got, status, text)
	}
}

func stop(t *testing.T, k *testkit.Process) {
	t.Helper()
	if k.Signal(syscall.SIGTERM); k.Wait() != 0 {
		t.Fatal("the keeper did not stop cleanly")
	}
}

// answer has status 0 if the keeper was not reached.
type answer struct {
	status int
	header http.Header
	body   []byte
}

func (a answer) code() transcript.Code {
	var p wire.Problem
	_ = json.Unmarshal(a.body, &p)
	return p.Code
}

func call(method, url string, body any) answer {
	var text []byte
	if body != nil {
		text = testkit.Must(json.Marshal(body))
	}
	got, err := (&http.Client{Timeout: 30 * time.Second}).Do(testkit.Must(http.NewRequest(method, url, bytes.NewReader(text))))
	if err != nil {
		return answer{}
	}
	defer got.Body.Close()
	text, _ = io.ReadAll(got.Body)
	return answer{got.StatusCode, got.Header, text}
}

// insist repeats a request, as clients do, for as long as the keeper is out.
func insist(t *testing.T, method, url string, body any) (a answer) {
	t.Helper()
	testkit.Eventually(t, "an answer from "+url, func() bool {
		a = call(method, url, body)
		return a.status != 0 && a.status != http.StatusServiceUnavailable
	})
	return a
}

func decode[T any](t *testing.T, a answer) (v T) {
	t.Helper()
	if err := json.Unmarshal(a.body, &v); err != nil || a.status >= 300 {
		t.Fatalf("%d %s", a.status, a.body)
	}
	return v
}

func get[T any](t *testing.T, url string) T {
	t.Helper()
	return decode[T](t, insist(t, http.MethodGet, url, nil))
}

// table is a game as its players know it. Each method takes the URL of the keeper to ask.
type table struct {
	*fixture.SignedGame
	t *testing.T
}

// sit admits a game with that much time for each turn.
func sit(t *testing.T, url string, turn time.Duration) table {
	t.Helper()
	terms := fixture.Terms()
	terms.Clock.Stages[0].TimeMs = uint32(turn.Milliseconds())
	g := table{fixture.NewGame(fixture.Domain, terms), t}
	decode[wire.Game](t, g.admit(url))
	return g
}

func (g table) path(url, route string) string { return url + "/v1/games/" + g.State.ID.Hex() + route }

func (g table) admit(url string) answer {
	g.t.Helper()
	return insist(g.t, http.MethodPost, url+"/v1/games", wire.Admission{Terms: g.History.Terms, Signatures: g.History.Signatures})
}

func (g table) sign(move string) wire.Submission {
	entry := g.Fork().Play(move).History.Entries[g.State.Seq]
	return wire.Submission{SignedStep: wire.SignedStep{Parent: g.State.Line, Step: entry.Step, Signature: entry.Signature}}
}

// accept verifies an entry, and goes on from it.
func (g table) accept(e transcript.Entry) transcript.Entry {
	g.t.Helper()
	next, err := attest.Verifier{}.Entry(g.State, e)
	if err != nil {
		g.t.Fatal(err)
	}
	g.State, g.History.Entries = next, append(g.History.Entries, e)
	return e
}

func (g table) play(url string, moves ...string) (last transcript.Entry) {
	g.t.Helper()
	for _, move := range moves {
		last = g.accept(decode[wire.Entry](g.t, insist(g.t, http.MethodPost, g.path(url, "/steps"), g.sign(move))).Entry)
	}
	return last
}

func (g table) refused(url, move string, code transcript.Code) {
	g.t.Helper()
	if a := insist(g.t, http.MethodPost, g.path(url, "/steps"), g.sign(move)); a.code() != code {
		g.t.Errorf("want %s, got %d %s", code, a.status, a.body)
	}
}

// intact wants the keeper to hold just the history that the players have.
func (g table) intact(url string) {
	g.t.Helper()
	if end, err := attest.Verify(get[transcript.History](g.t, g.path(url, "/history"))); err != nil || end.Transcript != g.State.Transcript {
		g.t.Errorf("the keeper has %d entries, and the players %d: %v", end.Seq, g.State.Seq, err)
	}
}

// credited wants an entry's pause to cover an outage that began at or before from, and lasted until to.
func credited(t *testing.T, e transcript.Entry, from, to time.Time) {
	t.Helper()
	if want := min(to.UnixMilli(), e.Stamp.AtMs) - from.UnixMilli(); e.Stamp.PauseMs < want-slackMs {
		t.Errorf("a pause of %d ms for an outage of %d ms", e.Stamp.PauseMs, want)
	}
}

// slackMs allows for the keeper's clock and the test's being read at different instants.
const slackMs = 20
