package sgf_test

import (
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
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func counted(clock byoyomi.Clock) transcript.History {
	terms := fixture.Terms()
	terms.Board, terms.Clock, terms.StartAtMs = transcript.Board{Size: 5, Handicap: 2, KomiHalves: 5}, clock, 1_800_000_000_000
	return fixture.NewGame(fixture.Domain, terms).Play("start", "B5", "A4", "E1", "pass", "pass", "propose E1", "accept").History
}

func TestARecordHoldsTheHandicapClocksAndTerritory(t *testing.T) {
	h := counted(byoyomi.Japanese(1500*time.Millisecond, 3, 10*time.Second))
	want := fmt.Sprintf(`(;FF[4]GM[1]CA[UTF-8]AP[Tachiai:1]SZ[5]KM[2.5]RU[Tromp-Taylor]HA[2]TM[1.5]OT[3x10 byo-yomi]
GN[%v]
PB[%v]
PW[%v]
DT[2027-01-15]RE[B+22.5]
AB[ba][ab]PL[W]BL[10]OB[3]
;W[ee]WL[0.5]
;B[]BL[10]OB[3]
;W[]WL[10]OW[3]
TB[aa][ca][da][ea][bb][cb][db][eb][ac][bc][cc][dc][ec][ad][bd][cd][dd][ed][ae][be][ce][de][ee]
TW[])
`, h.Domain.GameID(h.Terms), h.Terms.Black.Wallet, h.Terms.White.Wallet)
	if got := string(testkit.Must(sgf.Write(h, nil))); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestEachTimeSystemHasItsWording(t *testing.T) {
	for want, clock := range map[string]byoyomi.Clock{
		"TM[0]OT[1x60 byo-yomi]":     byoyomi.Presets()["turn-60"],
		"TM[300]OT[7 fischer]":       byoyomi.Presets()["fischer-rapid"],
		"TM[600]OT[25/300 Canadian]": byoyomi.Presets()["canadian"],
		";W[ee]WL[29]OW[4]":          byoyomi.Canadian(0, 5, 30*time.Second),
		"TM[60]\n":                   {Stages: []byoyomi.Stage{{TimeMs: 60_000}}},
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
