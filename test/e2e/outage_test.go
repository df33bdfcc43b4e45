package e2e

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

const outageLength = 4 * time.Second

func TestKillNineLosesNoStepAndChargesNobody(t *testing.T) {
	t.Parallel()
	rideOutOutage(t, func(p *testkit.Process) { p.Kill() }, func(p *testkit.Process, data string) {
		serveAnyClock(t, strings.TrimPrefix(p.URL, "http://"), data)
	})
}

func TestAStoppedProcessLosesNoStepAndChargesNobody(t *testing.T) {
	t.Parallel()
	rideOutOutage(t, func(p *testkit.Process) { p.Signal(syscall.SIGSTOP) }, func(p *testkit.Process, _ string) { p.Signal(syscall.SIGCONT) })
}

func rideOutOutage(t *testing.T, begin func(*testkit.Process), end func(p *testkit.Process, data string)) {
	data, ctx := t.TempDir(), bounded(t)
	process := serveAnyClock(t, "127.0.0.1:0", data)
	keeper := testkit.Must(client.Dial(ctx, process.URL))
	play := func(game *client.Game, point string) error {
		if _, err := game.Turn(ctx); err != nil {
			return err
		}
		return game.Play(ctx, point)
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}

	// Without the pause, this game's turn would run out during the outage.
	const turn = outageLength - 500*time.Millisecond
	silent, absent := twoClients(t, process.URL, client.RankedClock(turn))
	black, white := twoClients(t, process.URL, client.RankedClock(time.Minute))
	must(play(black, "E5"))
	must(play(white, "C3"))
	must(absent.Close())
	must(play(silent, "E5"))
	must(silent.Close())
	parent := white.State().Line
	must(play(black, "G7"))
	begin(process)
	before := black.History()
	time.Sleep(500 * time.Millisecond) // a signal takes a moment to land, and a step could slip in first

	sent := make(chan error, 1)
	go func() { sent <- play(white, "G3") }()
	time.Sleep(outageLength)
	end(process, data)
	must(<-sent)

	after := verifyDownload(t, process.URL, black.State().ID, "unfinished")
	if diff := cmp.Diff(before.Entries, after.Entries[:3]); diff != "" || len(after.Entries) != 4 {
		t.Errorf("there are %d entries, and the acknowledged ones differ by %q", len(after.Entries), diff)
	}
	if pauseMs := after.Entries[3].Stamp.PauseMs; pauseMs < outageLength.Milliseconds() {
		t.Errorf("the next stamp has a pause of %d ms", pauseMs)
	}
	last := before.Entries[2]
	again := resendStep(t, process.URL+"/v1/games/"+black.State().ID.Hex(), wire.SignedStep{Parent: parent, Step: last.Step, Signature: last.Signature})
	if diff := cmp.Diff(last, again); diff != "" {
		t.Errorf("a resend got another entry: %s", diff)
	}
	must(play(black, "C7"))

	// The feed tells of the flag, so nothing touches the silent game before that falls.
	for _, err := range keeper.Results(ctx, client.ResultQuery{Follow: true}) {
		must(err)
		break
	}
	entries := verifyDownload(t, process.URL, silent.State().ID, "B+T").Entries
	move, flag := entries[0].Stamp, entries[1].Stamp
	lateMs := flag.AtMs - move.AtMs - flag.PauseMs - turn.Milliseconds()
	t.Logf("the flag has a pause of %d ms, and fell %d ms after its adjusted time", flag.PauseMs, lateMs)
	if flag.PauseMs < outageLength.Milliseconds() || lateMs <= 0 || lateMs > turn.Milliseconds() {
		t.Error("that is not the outage, or not its time")
	}
}

func resendStep(t *testing.T, gameURL string, step wire.SignedStep) (e transcript.Entry) {
	res, err := http.Post(gameURL+"/steps", "application/json", bytes.NewReader(testkit.Must(json.Marshal(step))))
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	if err := json.NewDecoder(res.Body).Decode(&e); err != nil || res.StatusCode != http.StatusOK {
		t.Fatalf("the resend got %s: %v", res.Status, err)
	}
	return e
}
