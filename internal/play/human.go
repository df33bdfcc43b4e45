package play

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/bot"
	"github.com/tachiai-go/keeper/internal/diagram"
	"github.com/tachiai-go/keeper/transcript"
)

// Human is a person who types steps.
type Human struct {
	lines  chan string
	prompt io.Writer
}

// NewHuman reads steps from in, one a line, and asks for them on prompt.
func NewHuman(in io.Reader, prompt io.Writer) *Human {
	h := &Human{make(chan string), prompt}
	go func() {
		defer close(h.lines)
		for lines := bufio.NewScanner(in); lines.Scan(); {
			h.lines <- lines.Text()
		}
	}()
	return h
}

// Choose implements [bot.Chooser]. It asks again until the step is legal.
func (h *Human) Choose(ctx context.Context, t bot.Turn) (transcript.Step, error) {
	s, asked := t.State, time.Now()
	fmt.Fprintf(h.prompt, "\n%s", diagram.Of(s))
	choices := "a point such as C3, pass or resign"
	if s.Proposal != nil {
		choices = "accept or resume"
	} else if s.Phase == transcript.Scoring {
		choices = fmt.Sprintf("propose and a stone of each dead chain (at a guess, %s), or resume", deadText(bot.Dead(s.Board)))
	}
	for {
		left := ""
		if t.Left > 0 {
			left = fmt.Sprintf(", %v left", (t.Left - time.Since(asked)).Truncate(time.Second))
		}
		fmt.Fprintf(h.prompt, "%v (%c)%s. Type %s: ", s.Due, ".XO"[s.Due], left, choices)
		select {
		case <-ctx.Done():
			fmt.Fprintln(h.prompt)
			return transcript.Step{}, context.Cause(ctx)
		case line, open := <-h.lines:
			if !open {
				return transcript.Step{}, errors.New("input ended before the game did")
			}
			step, err := readStep(s, line)
			if err == nil {
				return step, nil
			}
			fmt.Fprintln(h.prompt, err)
		}
	}
}

func readStep(s transcript.State, line string) (transcript.Step, error) {
	step, words := transcript.Step{Seat: s.Due}, strings.Fields(strings.ReplaceAll(line, ",", " "))
	if len(words) == 0 {
		return step, errors.New("nothing was typed")
	}
	if step.Kind.UnmarshalText([]byte(strings.ToLower(words[0]))) == nil {
		words = words[1:]
	} else {
		step.Kind = transcript.Play
	}
	for _, word := range words {
		p, err := goban.ParsePoint(word)
		switch {
		case err != nil:
			return step, err
		case step.Kind == transcript.Propose && s.Board.At(p) == goban.Empty:
			return step, fmt.Errorf("%v holds no stone", p)
		case step.Kind == transcript.Propose:
			step.Dead = append(step.Dead, s.Board.Chain(p)...)
		case len(words) > 1:
			return step, errors.New("give one point")
		default:
			step.Point = p
		}
	}
	_, err := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: step})
	return step, err
}
