package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestGNUGoWithNoOptionsPlaysATerritoryGameWhoseRecordReadsBack(t *testing.T) {
	t.Parallel()
	gnugo, record := testkit.Tool(t, "gnugo", "gnugo"), filepath.Join(t.TempDir(), "game.sgf")
	engine := gnugo + " --mode gtp --level 1 --never-resign --seed 2"
	result := playReport(t, testkit.Start(t, nil, testkit.Binary(t), "play", "--size", "9", "--handicap", "3", "--territory",
		"--clock", "fischer-rapid", "--gtp", engine, "--gtp", engine, "--sgf", record, "--json")).Result
	if result.Reason != transcript.AgreedCount {
		t.Fatalf("the game ended %+v", result)
	}
	if replayed := playReport(t, testkit.Start(t, nil, testkit.Binary(t), "replay", "--json", record)).Result; *replayed != *result {
		t.Errorf("the game ended %+v, and its record %+v", result, replayed)
	}
	count := exec.Command(gnugo, "--mode", "gtp", "--level", "1")
	count.Stdin = strings.NewReader("loadsgf " + record + "\nfinal_score\n")
	if said := string(testkit.Must(count.Output())); !strings.Contains(said, "= "+result.Text+"\n") {
		t.Errorf("the referee counted %s, and GNU Go says %q", result.Text, said)
	}
}
