package bot

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestTwoBotsReachAnAgreedCountByLegalSteps(t *testing.T) {
	for seed, board := range []transcript.Board{{Size: 5}, {Size: 5, Handicap: 9}, {Size: 7}, {Size: 9}, {Size: 9, Handicap: 4}, {Size: 13}, {Size: 19}} {
		terms := fixture.Terms()
		terms.Board, terms.StartAtMs, terms.Salt = board, 1, common.Hash{byte(seed)}
		s := testkit.Must(transcript.NewState(fixture.Domain, terms))
		for s.Result == nil {
			step := choose(s)
			if step.Kind == transcript.Play && isEye(&s.Board, s.Due, step.Point) {
				t.Fatalf("%+v: %v fills an eye", board, step)
			}
			s = testkit.Must(s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: step}))
		}
		if s.Result.Reason != transcript.AgreedCount {
			t.Errorf("%+v ended by reason %d after %d moves", board, s.Result.Reason, s.Moves)
		}
	}
}

// walls divides a 9×9 board between living groups, and leaves a black stone at H5 in White's side.
func walls() *fixture.SignedGame {
	g := fixture.NewGame(fixture.Domain, fixture.Terms())
	for row := 1; row <= 9; row++ {
		g.Play(fmt.Sprint("D", row), fmt.Sprint("F", row))
	}
	return g.Play("C3", "G3", "B3", "H3", "A3", "J3", "C7", "G7", "B7", "H7", "A7", "J7", "H5")
}

func TestItProposesAStrandedStoneAndNoOther(t *testing.T) {
	step := choose(walls().Play("pass", "pass").State)
	if got := fmt.Sprint(step.Kind, step.Dead); got != "propose [H5]" {
		t.Errorf("got %s", got)
	}
}

func TestAVisitorCanScoreAtOnce(t *testing.T) {
	g := fixture.NewGame(fixture.Domain, fixture.Terms()).Play("E5", "C3", "pass")
	if step := choose(g.State); step.Kind != transcript.Pass {
		t.Fatalf("after a pass it chose %v", step)
	}
	if dead := Dead(g.State.Board); len(dead) > 0 {
		t.Errorf("on an open board %v are dead", dead)
	}
	if step := choose(g.Play("pass", "propose C3").State); step.Kind != transcript.Accept {
		t.Errorf("it answered a proposal with %v", step)
	}
}

func TestAfterAResumeItPlaysOnWhileDeadStonesStand(t *testing.T) {
	g := walls().Play("pass", "pass", "propose H5", "resume", "E1", "pass")
	if step := choose(g.State); step.Kind != transcript.Play {
		t.Errorf("it chose %v with H5 on the board", step)
	}
}

func TestItCapturesAStoneInAtari(t *testing.T) {
	g := fixture.NewGame(fixture.Domain, fixture.Terms()).Play("A2", "A1")
	if step := choose(g.State); step.Point.String() != "B1" {
		t.Errorf("it chose %v, not B1", step)
	}
}

func TestThinkingTakesItsTimeAndEndsWithTheFlag(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turn, start := Turn{State: walls().State}, time.Now()
		if _, err := (Simple{Think: time.Minute}).Choose(t.Context(), turn); err != nil || time.Since(start) != time.Minute {
			t.Errorf("took %v: %v", time.Since(start), err)
		}
		ctx, cancel := context.WithTimeoutCause(t.Context(), time.Second, ErrFlagged)
		defer cancel()
		if _, err := (Simple{Think: time.Minute}).Choose(ctx, turn); !errors.Is(err, ErrFlagged) {
			t.Errorf("got %v", err)
		}
	})
}
