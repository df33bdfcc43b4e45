package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func gnuGoCommand(t *testing.T) string {
	return testkit.Tool(t, "gnugo", "gnugo") + " --mode gtp --level 1 --chinese-rules --positional-superko --never-resign"
}

// played is what keeper play --json prints.
type played struct {
	Game   common.Hash
	White  string
	Moves  int
	Result *transcript.Result
}

// playReport waits for keeper play --json to end well.
func playReport(t *testing.T, p *testkit.Process) (report played) {
	t.Helper()
	if p.Wait() != 0 {
		t.Fatal("keeper play failed")
	}
	if err := json.Unmarshal([]byte(p.Await(t, `(?m)^\{.*\}$`)[0]), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTwoGNUGoProcessesFinishARankedGameWithACount(t *testing.T) {
	t.Parallel()
	gnugo, dir := gnuGoCommand(t), t.TempDir()
	url, history, record := serveAnyClock(t, "127.0.0.1:0", t.TempDir()).URL, filepath.Join(dir, "game.json"), filepath.Join(dir, "game.sgf")
	report := playReport(t, testkit.Start(t, nil, testkit.Binary(t), "play", "--url", url, "--size", "9",
		"--gtp", gnugo+" --seed 5", "--gtp", gnugo+" --seed 6", "--history", history, "--sgf", record, "--json"))
	if report.Result.Reason != transcript.AgreedCount || report.Moves < 20 || !strings.HasPrefix(report.White, "GNU Go") {
		t.Fatalf("got %+v, %+v", report, report.Result)
	}
	verifyFile(t, history, report.Result.Text)
	if h := verifyDownload(t, url, report.Game, report.Result.Text); !h.Terms.Ranked() {
		t.Error("the game was not ranked")
	}

	// GNU Go's own count of the saved record is an independent check of the result.
	score := testkit.Start(t, nil, strings.Fields(gnugo)[0], "--level", "1", "--chinese-rules", "--score", "aftermath", "-l", record)
	if said := score.Await(t, `([BW])\w+ wins by ([\d.]+)`); said[1]+"+"+said[2] != report.Result.Text {
		t.Errorf("the referee counted %s, and GNU Go says %q", report.Result.Text, said[0])
	}
}

func TestAnEngineAcceptsAnOfferFromAProcessThatLeavesAndReturns(t *testing.T) {
	t.Parallel()
	gnugo, dir := gnuGoCommand(t), t.TempDir()
	url, offer := serveAnyClock(t, "127.0.0.1:0", t.TempDir()).URL, filepath.Join(dir, "offer.json")
	keys := map[string]*attest.Key{"host": attest.NewKey(), "guest": attest.NewKey()}
	for name, key := range keys {
		if err := key.Save(filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	seat := func(name string, args ...string) *testkit.Process {
		return testkit.Start(t, nil, testkit.Binary(t), append([]string{"play", "--url", url,
			"--seat-key-file", filepath.Join(dir, name), "--journal", filepath.Join(dir, name+"-journal")}, args...)...)
	}

	host := seat("host", "--offer", offer, "--opponent", keys["guest"].Address().Hex(), "--seat", "white", "--size", "7", "--handicap", "3", "--think", "1h")
	host.Await(t, "Offered 7×7, komi 0.5, handicap 3, byoyomi-rapid")
	guest := seat("guest", "--accept", offer, "--gtp", gnugo, "--json")
	host.Await(t, `3  black`)
	host.Signal(syscall.SIGINT)
	said := host.Await(t, `history so far is in (\S+)\. To go on, play again with --game (\S+)`)
	verifyFile(t, said[1], "unfinished")

	returned, report := playReport(t, seat("host", "--game", said[2], "--json")), playReport(t, guest)
	if *returned.Result != *report.Result || returned.White != "built-in bot" || report.White != keys["host"].Address().Hex() {
		t.Errorf("the seats report %+v and %+v", returned, report)
	}
	verifyDownload(t, url, report.Game, report.Result.Text)
	if steps, _ := os.ReadDir(filepath.Join(dir, "guest-journal", said[2])); len(steps) < 3 {
		t.Errorf("the journal holds %d steps", len(steps))
	}
}
