package transcript_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// play applies steps, parted by commas, up to the first refusal. A step may be followed by its
// stamp, as in "C3 @1.5s refund=200ms pause=1s", the first time being that since the last stamp, or
// by "forced". It returns the refusal's code, the result, or who is due in which phase.
func play(t *testing.T, terms transcript.Terms, steps string) (transcript.State, string) {
	t.Helper()
	s, now := testkit.Must(transcript.NewState(fixture.Domain, terms)), terms.StartAtMs
	ms := func(text string) int64 { return testkit.Must(time.ParseDuration(text)).Milliseconds() }
	for text := range strings.SplitSeq(steps, ",") {
		stamp, words := &transcript.Stamp{}, ""
		for word := range strings.FieldsSeq(text) {
			if d, ok := strings.CutPrefix(word, "@"); ok {
				now += ms(d)
			} else if d, ok := strings.CutPrefix(word, "refund="); ok {
				stamp.RefundMs = uint16(ms(d))
			} else if d, ok := strings.CutPrefix(word, "pause="); ok {
				stamp.PauseMs = ms(d)
			} else if word != "forced" {
				words += " " + word
			}
		}
		stamp.AtMs = now
		if strings.Contains(text, "forced") {
			stamp = nil
		}
		next, err := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: fixture.Step(s.Due, words), Stamp: stamp})
		if code, refused := errors.AsType[transcript.Code](err); refused {
			if !reflect.DeepEqual(next, s) {
				t.Errorf("refusing %q changed the game", text)
			}
			if !strings.HasSuffix(steps, text) {
				t.Errorf("%q is refused before the last step: %v", text, err)
			}
			return s, string(code)
		}
		s = next
	}
	if s.Result != nil {
		return s, fmt.Sprintf("%s (%d)", s.Result.Text, s.Result.Reason)
	}
	return s, fmt.Sprintf("%v in %s", s.Due, s.Phase)
}

func smallBoard(handicap uint8, komi float64) transcript.Terms {
	terms := fixture.Terms()
	terms.Board = transcript.Board{Size: 5, Handicap: handicap, KomiHalves: int16(2 * komi)}
	return terms
}

// Black owns three columns and White two, but for an invader:
//
//	5 . . X O .
//	4 O . X O .
//	3 O . X O .
//	2 . . X O .
//	1 . . X O .
//	  A B C D E
const scoring = "C1, D1, C2, D2, C3, D3, C4, D4, C5, D5, pass, A4, pass, A3, pass, pass"

const ko = "B4, C4, A3, D3, B2, C2, E5, B3, C3"

func TestPrisonersAreTheStonesThatEachSeatCaptured(t *testing.T) {
	g := fixture.NewGame(fixture.Domain, fixture.Terms()).Play("A2", "A1", "B2", "B1", "C1", "J8", "J9", "H9")
	if got := g.State.Prisoners(); got != (transcript.Prisoners{Black: 2, White: 1}) {
		t.Errorf("after two captures: %+v", got)
	}
	if got := g.Play("pass", "pass", "propose J8", "accept").State.Prisoners(); got != (transcript.Prisoners{Black: 2, White: 1}) {
		t.Errorf("after a stone is agreed dead: %+v", got)
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name        string
		handicap    uint8
		komi        float64
		steps, want string
	}{
		{"Black begins", 0, 0, "white C3", "not_your_turn"},
		{"nobody moves twice", 0, 0, "C3, black C4", "not_your_turn"},
		{"a ko is not retaken at once", 0, 0, ko + ", B3", "superko"},
		{"but after a threat", 0, 0, ko + ", E1, D1, B3", "black in play"},
		{"passes are no threat", 0, 0, ko + ", pass, pass, resume, B3", "superko"},
		{"a stone between passes keeps play going", 0, 0, "pass, C3, pass", "white in play"},

		{"two passes open scoring for the next to move", 0, 0, scoring, "black in scoring"},
		{"the other seat may not propose", 0, 0, scoring + ", white propose", "not_your_turn"},
		{"dead stones come off", 0, 0.5, scoring + ", propose A3 A4, accept", "B+4.5 (1)"},
		{"unmarked stones live", 0, 0.5, scoring + ", propose, accept", "W+7.5 (1)"},
		{"a whole komi can draw", 0, 5, scoring + ", propose A3 A4, accept", "0 (1)"},
		{"komi can go to Black", 0, -8, scoring + ", propose, accept", "B+1 (1)"},
		{"half a chain cannot die", 0, 0, scoring + ", propose A3", "bad_proposal"},
		{"nor can an empty point", 0, 0, scoring + ", propose B3", "bad_proposal"},
		{"there is one proposal", 0, 0, scoring + ", propose, propose A3 A4", "wrong_phase"},
		{"the proposer cannot accept it", 0, 0, scoring + ", propose, black accept", "not_your_turn"},
		{"accepting needs a proposal", 0, 0, scoring + ", accept", "wrong_phase"},
		{"no stone is played in scoring", 0, 0, scoring + ", B3", "wrong_phase"},
		{"nothing is proposed in play", 0, 0, "pass, propose", "wrong_phase"},

		{"the proposer moves after its own resume", 0, 0, scoring + ", resume", "black in play"},
		{"and after the other's", 0, 0, scoring + ", propose A3 A4, resume", "black in play"},
		{"a resume forgets the passes", 0, 0, scoring + ", resume, pass", "white in play"},
		{"and the proposal: the next pair ends the game", 0, 0.5, scoring + ", propose A3 A4, resume, pass, pass", "W+7.5 (2)"},
		{"so the dead must be captured", 0, 0.5, scoring + ", resume, A5, pass, B4, pass, B3, pass, A2, pass, pass", "B+4.5 (2)"},

		{"Black places the handicap", 3, 0, "A1, B2", "black in play"},
		{"then White moves", 3, 0, "A1, B2, C3", "white in play"},
		{"with no pass meanwhile", 3, 0, "A1, B2, pass", "wrong_phase"},
		{"the komi is all the compensation", 2, 0.5, "A1, B2, pass, pass, propose, accept", "B+24.5 (1)"},

		{"a seat resigns out of turn", 0, 0, "white resign", "B+R (128)"},
		{"or in scoring", 0, 0, scoring + ", propose, black resign", "W+R (128)"},
		{"nothing follows the end", 0, 0, "resign, white resign", "game_over"},
		{"a game is aborted until White moves", 2, 0, "A1, B2, abort", "Void (131)"},
		{"and a pass is a move", 0, 0, "C3, pass, abort", "wrong_phase"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, got := play(t, smallBoard(c.handicap, c.komi), c.steps); got != c.want {
				t.Errorf("%s: %s, want %s", c.steps, got, c.want)
			}
		})
	}
}

func TestTheMoveLimitIsThreeTimesThePoints(t *testing.T) {
	// Some 74 stones on 5×5, one short of the limit.
	var moves []string
	for seed := uint64(0); len(moves) < 74; seed++ {
		g, r := fixture.NewGame(fixture.Domain, smallBoard(0, 0.5)), rand.New(rand.NewPCG(seed, 0))
		for moves = nil; len(moves) < 74; {
			step := fixture.RandomMove(r, g.State)
			if step.Kind == transcript.Pass {
				break
			}
			g.Play(step.String())
			moves = append(moves, step.String())
		}
	}
	moves, stone := moves[:73], moves[73]
	for ending, want := range map[string]string{
		stone:                      "black in play",
		stone + ", pass":           "(3)",
		"pass, pass":               "white in scoring", // a second pass opens scoring even on the limit
		"pass, pass, resume, pass": "(3)",
	} {
		if _, got := play(t, smallBoard(0, 0.5), strings.Join(moves, ", ")+", "+ending); !strings.HasSuffix(got, want) {
			t.Errorf("73 moves and %s: %s, want %s", ending, got, want)
		}
	}
}

func TestAStepHasOnlyTheFieldsOfItsKind(t *testing.T) {
	c3 := goban.Point{Col: 3, Row: 3}
	for name, step := range map[string]transcript.Step{
		"no kind":                 {Seat: goban.Black},
		"an unknown kind":         {Seat: goban.Black, Kind: transcript.Abort + 1},
		"no seat":                 {Kind: transcript.Resign},
		"an unknown seat":         {Seat: 3, Kind: transcript.Resign},
		"a seat in a start":       {Seat: goban.Black, Kind: transcript.Start},
		"a play with no point":    {Seat: goban.Black, Kind: transcript.Play},
		"a pass with a point":     {Seat: goban.Black, Kind: transcript.Pass, Point: c3},
		"a play with dead stones": {Seat: goban.Black, Kind: transcript.Play, Point: c3, Dead: []goban.Point{}},
	} {
		s := testkit.Must(transcript.NewState(fixture.Domain, fixture.Terms()))
		if _, err := s.Apply(transcript.Entry{Seq: 1, Step: step, Stamp: &transcript.Stamp{AtMs: 1}}); !errors.Is(err, transcript.BadRequest) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestRankFavoursStepsThatTheOpponentAnswered(t *testing.T) {
	var last transcript.Rank
	for _, steps := range []string{"A1", "start, A1", "A1, black resign", "A1, B2, C3", "A1, B2, C3, flag @61s", "A1, B2, C3, D4"} {
		s, _ := play(t, smallBoard(2, 0), steps)
		if rank := s.Rank(); !rank.Outranks(last) || last.Outranks(rank) || rank.Outranks(rank) {
			t.Errorf("%s ranks %+v, which should be above %+v", steps, rank, last)
		}
		last = s.Rank()
	}
}
