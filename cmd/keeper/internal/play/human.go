package play

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/diagram"
	"github.com/tachiai-go/keeper/transcript"
)

// human is a person who types steps, one a line.
type human struct{ console *Console }

// Choose implements [bot.Chooser]. It asks again until the step is legal.
func (h human) Choose(ctx context.Context, t bot.Turn) (transcript.Step, error) {
	s, asked, out := t.State, time.Now(), h.console.Notices
	fmt.Fprintf(out, "\n%s%s", diagram.Of(s), prisonersLine(s))
	advice, choices := prompt(s)
	fmt.Fprint(out, advice)
	for {
		left := ""
		if t.Left > 0 {
			left = fmt.Sprintf(", %v left", (t.Left - time.Since(asked)).Truncate(time.Second))
		}
		fmt.Fprintf(out, "%v (%c)%s. Type %s: ", s.Due, ".XO"[s.Due], left, choices)
		line, err := h.console.readLine(ctx)
		if err != nil {
			return transcript.Step{}, err
		}
		step, err := readStep(s, line)
		if err == nil {
			return step, nil
		}
		fmt.Fprintln(out, err)
	}
}

// prompt returns what a player should know before this step, and what may be typed.
func prompt(s transcript.State) (advice, choices string) {
	const move = "a point such as C3, pass or resign"
	territory := s.Terms.Board.Territory
	switch {
	case s.Proposal != nil:
		return fmt.Sprintf("Proposed: %s. That counts %s.\n", marksText(s.Board, s.Proposal), countText(s, s.Proposal)), "accept, or resume to play on"
	case s.Phase == transcript.Scoring:
		guess := bot.Marks(s, bot.Dead(s.Board))
		advice = fmt.Sprintf("At a guess: %s. That counts %s.\n", marksText(s.Board, guess), countText(s, guess))
		if territory {
			return advice, "propose with a stone of each dead chain and any neutral points, or resume"
		}
		return advice, "propose and a stone of each dead chain, or resume"
	case s.Resumed && territory && s.Button == goban.Empty:
		return "Stones now cost nothing, so capture the dead ones. The first pass takes the button, and two more in a row end the game.\n", move
	case s.Resumed && s.Passes == 1:
		return "A pass now ends the game, with every stone on the board alive.\n", move
	}
	return "", move
}

// countText is the result if a proposal were accepted.
func countText(s transcript.State, marked []goban.Point) string {
	black, white := s.Score(marked)
	switch lead := float64(black-white) - komi(s.Terms.Board); {
	case lead > 0:
		return fmt.Sprint("B+", lead)
	case lead < 0:
		return fmt.Sprint("W+", -lead)
	}
	return "a draw"
}

func readStep(s transcript.State, line string) (step transcript.Step, err error) {
	words := strings.Fields(strings.ReplaceAll(line, ",", " "))
	if len(words) == 0 {
		return step, errors.New("nothing was typed")
	}
	if step.Kind.UnmarshalText([]byte(strings.ToLower(words[0]))) == nil {
		words = words[1:]
	} else {
		step.Kind = transcript.Play
	}
	switch {
	case step.Kind == transcript.Propose:
		step, err = client.Proposal(s, words...)
	case step.Kind == transcript.Play && len(words) == 1:
		step.Point, err = goban.ParsePoint(words[0])
	case step.Kind == transcript.Play:
		err = errors.New("give one point")
	case len(words) > 0:
		err = fmt.Errorf("%v takes no point", step.Kind)
	}
	if err != nil {
		return step, err
	}
	step.Seat = s.Due
	_, err = s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: step})
	return step, err
}
