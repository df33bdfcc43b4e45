package replay

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// summary is what a record must preserve of a game. Lag refunds are not in it.
func summary(s transcript.State, ranked bool) string {
	text := fmt.Sprintf("%+v %+v, %d moves, %v, %v due\n%s\n", s.Result, s.Terms.Board, s.Moves, s.Phase, s.Due, strings.Join(s.Board.Rows(), "\n"))
	if ranked {
		s.Terms.Clock.LagGainMs, s.Clocks.Black.QuotaMs, s.Clocks.White.QuotaMs = 0, 0, 0
		text += fmt.Sprintf("%+v\n%+v\n%+v", s.Terms.Clock, s.Clocks.Black, s.Clocks.White)
	}
	return text
}

func readsBack(t *testing.T, name string, want *fixture.SignedGame) {
	t.Helper()
	text, ranked := string(testkit.Must(sgf.Write(want.History, nil))), want.State.Terms.Ranked()
	got, err := playText(t, text)
	if err != nil || got.Warnings != nil || got.Result != got.end.Result && *got.Result != *got.end.Result {
		t.Errorf("%s: %v, %q", name, err, got.Warnings)
	} else if summary(got.end, ranked) != summary(want.State, ranked) {
		t.Errorf("%s reads back as\n%s\nwant\n%s\nfrom\n%s", name, summary(got.end, ranked), summary(want.State, ranked), text)
	}
}

func TestWhateverTheKeeperWritesReadsBackToTheSameResultAndClocks(t *testing.T) {
	seeds := uint64(150)
	if os.Getenv("KEEPER_TEST_LONG") != "" {
		seeds = 2000
	}
	reasons, resumed := map[transcript.Reason]bool{}, 0
	for seed := range seeds {
		random := fixture.Random
		if seed%2 == 1 {
			random = fixture.RandomTerritory
		}
		want := random(fixture.Domain, seed, true)
		readsBack(t, fmt.Sprint("seed ", seed), want)
		reasons[want.State.Attestation().Reason] = true
		if want.State.Resumed {
			resumed++
		}
	}
	if len(reasons) != 7 || resumed < 5 {
		t.Errorf("the games end in only these ways: %v, and %d resume", reasons, resumed)
	}
}

func TestAResultThatOnlyTheChainGivesReadsBack(t *testing.T) {
	for _, steps := range []string{"E5 C3", "E5 C3 pass pass", "E5 C3 pass pass propose accept", "E5 C3 pass pass resume pass pass", "E5 C3 flag"} {
		g := fixture.NewGame(fixture.Domain, fixture.Terms()).Play("start").Play(strings.Fields(steps)...)
		for _, want := range []*transcript.Result{
			transcript.NewResult(goban.Black, transcript.Abandonment), transcript.NewResult(goban.White, transcript.Abandonment),
			transcript.NewResult(goban.Empty, transcript.Void), transcript.NewResult(goban.Black, transcript.Resignation),
			transcript.NewResult(goban.Black, transcript.Time), transcript.NewResult(goban.Black, transcript.AgreedCount),
		} {
			got, err := playText(t, string(testkit.Must(sgf.Write(g.History, want))))
			if err != nil || got.Result == nil || *got.Result != *want {
				t.Errorf("%s after %s reads back as %s, %v", want.Text, steps, resultOf(got.Result), err)
			}
		}
	}
}

// onPreset plays steps that each take two thirds of the time that their seat has.
func onPreset(t *testing.T, clock byoyomi.Clock, steps string) *fixture.SignedGame {
	terms := fixture.Terms()
	terms.Clock = clock
	g := fixture.NewGame(fixture.Domain, terms).Play("start")
	for step := range strings.FieldsSeq(steps) {
		if err := g.Add(fixture.Step(g.State.Due, step), &transcript.Stamp{AtMs: g.State.Clocks.AtMs + g.State.BudgetMs()*2/3}); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestEveryPresetReadsBackThroughAResume(t *testing.T) {
	for name, clock := range byoyomi.Presets() {
		readsBack(t, name, onPreset(t, clock, "A1 B1 pass pass propose resume C1 D1 pass pass"))
	}
}

// An editor may drop the private properties, and other programs never read them.
func TestTheStandardPropertiesAloneGiveEveryPresetsClocks(t *testing.T) {
	for name, clock := range byoyomi.Presets() {
		want := onPreset(t, clock, "A1 B1 C1 D1 E1 F1 G1 H1 A5 B5 C5 D5")
		got := check(t, name, strings.ReplaceAll(string(testkit.Must(sgf.Write(want.History, nil))), "XC[", "ZZ["), "12 moves")
		if a, b := got.Position(), (Played{end: want.State}).Position(); a != b {
			t.Errorf("%s:\n%swant\n%s", name, a, b)
		}
	}
}

func TestAnEditedClockOverridesThePrivateProperties(t *testing.T) {
	const record = "(;TM[60]XC[0 0][60000 0 0 0 0]RE[B+T];B[aa]BL[50]XT[7000])"
	for edited, want := range map[string]string{
		record: "7000 60001 flag",
		strings.Replace(record, "TM[60]", "TM[90]", 1): "40000 90001 flag",
		strings.Replace(record, "XT[7000]", "", 1):     "10000 60001 flag",
		strings.Replace(record, "XT[7", "XT[70", 1):    "10000 60001 flag",
	} {
		if got := thinkTimes(check(t, edited, edited, "B+T").History); got != want {
			t.Errorf("%s: %s, want %s", edited, got, want)
		}
	}
}
