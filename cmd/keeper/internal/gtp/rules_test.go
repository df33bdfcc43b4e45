package gtp

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func gameOn(b transcript.Board, steps string) *fixture.SignedGame {
	terms := fixture.Terms()
	terms.Board = b
	return fixture.NewGame(fixture.Domain, terms).Play(strings.Fields(steps)...)
}

func TestAnEngineIsToldTheRulesInTheBestTermsThatItTakes(t *testing.T) {
	const kata = `kata-set-rules {"ko":"POSITIONAL","scoring":%q,"tax":%q,"suicide":false,"hasButton":false,"whiteHandicapBonus":"0"}`
	area, territory := fmt.Sprintf(kata, "AREA", "NONE"), fmt.Sprintf(kata, "TERRITORY", "SEKI")
	board := transcript.Board{Size: 9, Handicap: 2, KomiHalves: 1}

	e, log := start(t, mockCommand("genmove=pass", "set_free_handicap=", "kgs-rules=", "kata-set-rules=", "kata-set-rule="))
	take(t, e, gameOn(board, "C3 G7"))
	log.expect(t, "boardsize 9", "clear_board", area, "kata-set-rule friendlyPassOk true", "komi 0.5", "clear_board", "set_free_handicap C3 G7", "genmove white")

	old, oldLog := start(t, mockCommand("genmove=pass", "set_free_handicap=", "kgs-rules=", "kata-set-rules=refuse", "kata-time_settings=refuse", "time_settings=", "time_left="))
	take(t, old, gameOn(board, "C3 G7"))
	oldLog.expect(t, "boardsize 9", "clear_board", area, "kgs-rules chinese", "komi 0.5", "kata-time_settings byoyomi 0 60 1", "time_settings 0 60 1",
		"clear_board", "play black C3", "play black G7", "time_left white 60 1", "genmove white")

	board.Territory = true
	g := gameOn(board, "C3 G7")
	take(t, e, g)
	log.expect(t, "boardsize 9", "clear_board", territory, "komi 0.5", "clear_board", "set_free_handicap C3 G7", "genmove white")

	// After a resume the count is by area, and Black's two stones have cost it two points.
	take(t, e, g.Play("pass", "resume"))
	log.expect(t, "boardsize 9", "clear_board", area, "kata-set-rule friendlyPassOk true", "komi 2.5",
		"clear_board", "set_free_handicap C3 G7", "play white pass", "play black pass", "genmove white")
}

// walls is a 9×9 game with four handicap stones, in which Black builds a wall on E and White on F.
const walls = "A1 A3 A5 A7 F9 E9 F8 E8 F7 E7 F6 E6 F5 E5 F4 E4 F3 E3 F2 E2 F1 E1 pass pass"

func TestWhatAnUnknownEngineIsToldCountsAsTheRefereeDoes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		territory      bool
		counts, result string
	}{{false, "--chinese-rules", "B+2.5"}, {true, "--japanese-rules", "W+1.5"}, {true, "--chinese-rules", "W+1.5"}} {
		e, log := start(t, mockCommand("set_free_handicap=", "final_status_list="))
		g := gameOn(transcript.Board{Size: 9, Handicap: 4, KomiHalves: 13, Territory: c.territory}, walls)
		take(t, e, g)
		told := slices.DeleteFunc(log.commands, func(command string) bool { return strings.HasPrefix(command, "final_") })
		gnugo := exec.Command(testkit.Tool(t, "gnugo", "gnugo"), "--mode", "gtp", "--level", "1", c.counts)
		gnugo.Stdin = strings.NewReader(strings.Join(told, "\n") + "\nfinal_score\n")
		said := strings.Fields(string(testkit.Must(gnugo.Output())))
		if got := g.Play("accept").State.Result.Text; got != c.result || said[len(said)-1] != c.result {
			t.Errorf("%+v: the referee counts %s, and GNU Go %s", c, got, said[len(said)-1])
		}
	}
}

func TestGNUGoCountsAsTheRefereeDoesHoweverItIsStarted(t *testing.T) {
	t.Parallel()
	for _, options := range []string{"", "--chinese-rules"} {
		e, _ := start(t, testkit.Tool(t, "gnugo", "gnugo")+" --mode gtp --level 1 --never-resign "+options)
		for _, c := range []struct {
			territory bool
			steps     string
		}{{false, ""}, {true, ""}, {true, " resume G5 pass pass"}} {
			g := gameOn(transcript.Board{Size: 9, Handicap: 4, KomiHalves: 13, Territory: c.territory}, walls+c.steps)
			asked := g.Fork()
			if c.steps == "" {
				take(t, e, g)
				g.Play("accept")
			} else {
				g.Play("pass")
				take(t, e, asked)
			}
			if said := testkit.Must(e.ask(t.Context(), 0, "final_score")).text; said != g.State.Result.Text {
				t.Errorf("%q, %+v: the referee counts %s, and GNU Go %s", options, c, g.State.Result.Text, said)
			}
		}
	}
}

// The chains in the top corners have an eye each, at A9 and E9, and share C9:
//
//	9 . X . O . O X . .
//	8 X X X O O O X . .
//	7 O O O X X X X . .
//	6 . . O X . . . . .   and the two walls go on down C and D
const seki = "B9 D9 A8 D8 B8 E8 C8 F8 G9 F9 G8 A7 G7 B7 F7 C7 E7 C6 D7 C5 D6 C4 D5 C3 D4 C2 D3 C1 D2 B4 D1 A4 pass pass"

func TestAProposalNamesTheEyesOfASekiAsNeutral(t *testing.T) {
	t.Parallel()
	for name, command := range map[string]string{
		"GNU Go":                       testkit.Tool(t, "gnugo", "gnugo") + " --mode gtp",
		"an engine that lists seki":    mockCommand("final_status_list seki=B9 D9", "final_status_list dame=refuse"),
		"an engine that lists nothing": mockCommand("final_status_list dame=refuse"),
	} {
		e, _ := start(t, command)
		for territory, want := range map[bool]string{true: "[A9 E9]", false: "[]"} {
			step := take(t, e, gameOn(transcript.Board{Size: 9, Territory: territory}, seki))
			got := strings.Fields(strings.Trim(fmt.Sprint(step.Dead), "[]"))
			slices.Sort(got)
			if fmt.Sprint(got) != want {
				t.Errorf("%s proposes %v, want %s", name, got, want)
			}
		}
	}
}
