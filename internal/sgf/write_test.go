package sgf_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func counted(clock byoyomi.Clock) transcript.History {
	terms := fixture.Terms()
	terms.Board, terms.Clock, terms.StartAtMs = transcript.Board{Size: 5, Handicap: 2, KomiHalves: 5}, clock, 1_800_000_000_000
	return fixture.NewGame(fixture.Domain, terms).Play("start", "B5", "A4", "E1", "pass", "pass", "propose E1", "accept").History
}

func TestARecordHoldsTheHandicapClocksAndTerritory(t *testing.T) {
	h := counted(byoyomi.Japanese(1500*time.Millisecond, 3, 10*time.Second))
	want := fmt.Sprintf(`(;FF[4]GM[1]CA[UTF-8]AP[Tachiai:1]SZ[5]KM[2.5]RU[Tromp-Taylor]HA[2]TM[1.5]OT[3x10 byo-yomi]XC[0 60000][1500 0 0 0 0][10000 0 0 1 3]
GN[%v]
PB[%v]
PW[%v]
DT[2027-01-15]RE[B+22.5]
AB[ba][ab]PL[W]XT[2000]
;W[ee]WL[0.5]XT[1000]
;B[]BL[10]OB[3]XT[1000]
;W[]WL[10]OW[3]XT[1000]XS[propose 1000][accept 1000]
TB[aa][ca][da][ea][bb][cb][db][eb][ac][bc][cc][dc][ec][ad][bd][cd][dd][ed][ae][be][ce][de][ee]
TW[])
`, h.Domain.GameID(h.Terms), h.Terms.Black.Wallet, h.Terms.White.Wallet)
	if got := string(testkit.Must(sgf.Write(h, nil))); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

var update = flag.Bool("update", false, "rewrite the records in testdata")

// The TypeScript SDK's writer is held to the same files.
func TestTheRecordOfEachVector(t *testing.T) {
	files := testkit.Must(filepath.Glob(testkit.Root("testdata", "vectors", "valid", "*.json")))
	if len(files) == 0 {
		t.Fatal("no vectors")
	}
	for _, file := range files {
		got := testkit.Must(sgf.Write(testkit.Must(transcript.ParseHistory(testkit.Must(os.ReadFile(file)))), nil))
		golden := filepath.Join("testdata", strings.TrimSuffix(filepath.Base(file), ".json")+".sgf")
		if *update {
			if err := os.WriteFile(golden, got, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(golden); err != nil || string(got) != string(want) {
			t.Errorf("%s differs (%v); if this is right, run with -update:\n%s", golden, err, got)
		}
	}
}

func TestATerritoryRecordLeavesNeutralPointsOut(t *testing.T) {
	terms := fixture.Terms()
	terms.Board = transcript.Board{Size: 5, Handicap: 2, Territory: true}
	g := fixture.NewGame(fixture.Domain, terms).Play("start", "B5", "A4", "E1", "pass", "pass", "propose E1 A5", "accept")
	got := string(testkit.Must(sgf.Write(g.History, nil)))
	for _, want := range []string{"RU[Japanese]HA[2]", "RE[B+23]", "\nTB[ca]", "[ee]\nTW[])"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestEachTimeSystemHasItsWording(t *testing.T) {
	for want, clock := range map[string]byoyomi.Clock{
		"TM[0]OT[1x60 byo-yomi]":     byoyomi.Presets()["turn-60"],
		"TM[300]OT[7 fischer]":       byoyomi.Presets()["fischer-rapid"],
		"TM[600]OT[25/300 Canadian]": byoyomi.Presets()["canadian"],
		";W[ee]WL[29]OW[4]":          byoyomi.Canadian(0, 5, 30*time.Second),
		"TM[60]XC":                   {Stages: []byoyomi.Stage{{TimeMs: 60_000}}},
		"OT[40/90 Canadian + 3 a move, 30 more, 2 delay]": {Stages: []byoyomi.Stage{{TimeMs: 90_000, IncrementMs: 3000, Moves: 40, Periods: 1}, {TimeMs: 30_000}}, DelayMs: 2000},
	} {
		if got := string(testkit.Must(sgf.Write(counted(clock), nil))); !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestTheChainsResultStands(t *testing.T) {
	h := counted(byoyomi.PerTurn(time.Minute))
	same := string(testkit.Must(sgf.Write(h, transcript.NewResult(goban.Black, transcript.AgreedCount))))
	other := string(testkit.Must(sgf.Write(h, transcript.NewResult(goban.White, transcript.Abandonment))))
	if !strings.Contains(same, "RE[B+22.5]") || !strings.Contains(same, "TB[") || !strings.Contains(other, "RE[W+F]") || strings.Contains(other, "TB[") {
		t.Errorf("with the same result:\n%swith another:\n%s", same, other)
	}
}

func TestGNUGoLoadsTheFinalPosition(t *testing.T) {
	gnugo, file := testkit.Tool(t, "gnugo", "gnugo"), filepath.Join(t.TempDir(), "game.sgf")
	for seed := range uint64(20) {
		g := fixture.Random(fixture.Domain, seed, true)
		if err := os.WriteFile(file, testkit.Must(sgf.Write(g.History, nil)), 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command(gnugo, "--mode", "gtp", "--cache-size", "1")
		cmd.Stdin = strings.NewReader("loadsgf " + file + "\nget_komi\nlist_stones black\nlist_stones white\n")
		answers := strings.Split(string(testkit.Must(cmd.Output())), "\n\n")
		if komi := fmt.Sprintf("%.1f", float64(g.State.Terms.Board.KomiHalves)/2); answers[0][0] != '=' || strings.Trim(answers[1], "= ") != komi {
			t.Errorf("seed %d: GNU Go says %q, want a komi of %s", seed, answers[:2], komi)
		}
		for i := range g.State.Board.Size() * g.State.Board.Size() {
			p := goban.PointAt(i, g.State.Board.Size())
			for _, c := range []goban.Color{goban.Black, goban.White} {
				if slices.Contains(strings.Fields(answers[1+c]), p.String()) != (g.State.Board.At(p) == c) {
					t.Fatalf("seed %d: GNU Go differs at %v", seed, p)
				}
			}
		}
	}
}
