package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func startPeer(t *testing.T, report string, args ...string) *testkit.Process {
	return testkit.Start(t, nil, testkit.Binary(t), append([]string{"play", "--report", report}, args...)...)
}

func hostedAt(t *testing.T, host *testkit.Process) string {
	return host.Await(t, `Hosting on (\S+);`)[1]
}

// peerVerdict waits for a seat to finish, and returns its report with what keeper verify makes of it.
func peerVerdict(t *testing.T, seat *testkit.Process, path string, status int) (peerclock.Report, peerclock.Verdict) {
	t.Helper()
	if seat.Await(t, `Report: `); seat.Wait() != status {
		t.Fatalf("keeper play exited with %d", seat.Wait())
	}
	var line struct{ Peer peerclock.Verdict }
	out, err := exec.Command(testkit.Binary(t), "verify", "--json", path).Output()
	if err != nil || json.Unmarshal(out, &line) != nil {
		t.Fatalf("keeper verify: %v: %s", err, out)
	}
	return testkit.Must(peerclock.ParseReport(testkit.Must(os.ReadFile(path)))), line.Peer
}

func TestTwoGNUGoPeersPlayToACountThatAKeeperConfirmsAndKeeps(t *testing.T) {
	t.Parallel()
	engine, dir := testkit.Tool(t, "gnugo", "gnugo")+" --mode gtp --level 1 --seed 1 --never-resign", t.TempDir()
	serve := []string{"serve", "--listen", "127.0.0.1:0", "--data", filepath.Join(dir, "data")}
	keeper := testkit.Keeper(t, nil, serve...)
	black, white := filepath.Join(dir, "black.json"), filepath.Join(dir, "white.json")
	host := startPeer(t, black, "--host", "127.0.0.1:0", "--size", "7", "--clock", "byoyomi-live", "--gtp", engine, "--url", keeper.URL)
	guest := startPeer(t, white, "--join", hostedAt(t, host), "--gtp", engine, "--url", keeper.URL)

	_, one := peerVerdict(t, host, black, 0)
	_, two := peerVerdict(t, guest, white, 0)
	if one.Status != peerclock.Confirmed || one.Result == nil || one.Result.Reason > transcript.PlayedOut {
		t.Fatalf("the game ended %v", one)
	}
	if one.Black != two.Black || one.White != two.White || one.String() != two.String() {
		t.Errorf("the seats differ: %+v and %+v", one, two)
	}
	for _, seat := range []*testkit.Process{host, guest} {
		if !strings.Contains(seat.Output(), "Keeper: "+one.String()) {
			t.Errorf("the keeper did not confirm %v", one)
		}
	}

	keeper.Kill()
	again := testkit.Must(client.Dial(t.Context(), testkit.Keeper(t, nil, serve...).URL))
	if v, err := again.Verdict(t.Context(), one.Game); err != nil || v.String() != one.String() || v.Black != one.Black {
		t.Errorf("after a kill the keeper says %v, %v", v, err)
	}
	if game, err := again.Summary(t.Context(), one.Game); err != nil || game.Result == nil || *game.Result != *one.Result {
		t.Errorf("the casual game has result %v, %v", game.Result, err)
	}
}

func TestAGNUGoPeerThatFreezesLosesToAFlagClaimThatAKeeperConfirms(t *testing.T) {
	t.Parallel()
	engine, dir := testkit.Tool(t, "gnugo", "gnugo")+" --mode gtp --level 1", t.TempDir()
	keeper := testkit.Must(client.Dial(t.Context(), testkit.Keeper(t, nil, "serve", "--listen", "127.0.0.1:0", "--data", filepath.Join(dir, "data")).URL))
	// White's GNU Go never hears its third genmove, so White is sure to be on turn when it freezes.
	stalling := filepath.Join(dir, "stalling.sh")
	script := fmt.Sprintf(`n=0; while read -r line; do case "$line" in *genmove*) n=$((n+1));; esac; [ $n -lt 3 ] && echo "$line"; done | %s`, engine)
	if err := os.WriteFile(stalling, []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	black, white := filepath.Join(dir, "black.json"), filepath.Join(dir, "white.json")
	host := startPeer(t, black, "--host", "127.0.0.1:0", "--size", "9", "--clock", "8s", "--gtp", engine, "--sgf", black+".sgf")
	guest := startPeer(t, white, "--join", hostedAt(t, host), "--gtp", "sh "+stalling, "--verbose")
	guest.Await(t, `(?s)(<- genmove white.*){3}`)
	guest.Signal(syscall.SIGSTOP)

	claim, offline := peerVerdict(t, host, black, 0)
	v, err := keeper.PutReport(t.Context(), claim)
	if want := "B+T, provisional: black claimed white's flag"; err != nil || v.String() != want || offline.String() != want {
		t.Fatalf("on Black's word alone the keeper says %v, %v, and verify %v", v, err, offline)
	}
	if record := string(testkit.Must(os.ReadFile(black + ".sgf"))); !strings.Contains(record, "RE[B+T]") {
		t.Errorf("the record lacks the result: %s", record)
	}
	guest.Signal(syscall.SIGCONT)
	admission, _ := peerVerdict(t, guest, white, 1) // its engine failed
	v, err = keeper.PutReport(t.Context(), admission)
	if err != nil || v.String() != "B+T, confirmed: black claimed white's flag" {
		t.Errorf("with both reports the keeper says %v, %v", v, err)
	}
}

func TestAPeerGameOutlivesItsTCPConnection(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	black, white := filepath.Join(dir, "black.json"), filepath.Join(dir, "white.json")
	host := startPeer(t, white, "--host", "127.0.0.1:0", "--seat", "white", "--size", "5", "--clock", "byoyomi-live", "--think", "150ms")
	address, relay := hostedAt(t, host), testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer relay.Close()
	accepted := make(chan net.Conn, 100)
	go func() {
		for near, err := relay.Accept(); err == nil; near, err = relay.Accept() {
			if far, err := net.Dial("tcp", address); err == nil {
				accepted <- near
				go func() { _, _ = io.Copy(far, near); far.Close() }()
				go func() { _, _ = io.Copy(near, far); near.Close() }()
			}
		}
	}()
	guest := startPeer(t, black, "--join", relay.Addr().String(), "--think", "150ms")
	guest.Await(t, `3  black`)
	(<-accepted).Close()

	_, one := peerVerdict(t, host, white, 0)
	_, two := peerVerdict(t, guest, black, 0)
	if one.Status != peerclock.Confirmed || one.Ending != peerclock.OnBoard || one.String() != two.String() || one.PausedMs != two.PausedMs {
		t.Errorf("the seats say %+v and %+v", one, two)
	}
}
