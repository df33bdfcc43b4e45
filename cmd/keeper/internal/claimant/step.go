package claimant

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// ParseStep reads "Q16", "pass", "propose A1 B1", "accept", "resume" or "resign", with no seat.
func ParseStep(words []string) (step transcript.Step, err error) {
	words = strings.Fields(strings.ToLower(strings.ReplaceAll(strings.Join(words, " "), ",", " ")))
	malformed := errors.New("name one step: a point such as Q16, pass, propose and the dead stones, accept, resume or resign")
	if len(words) == 0 {
		return step, malformed
	}
	if step.Kind.UnmarshalText([]byte(words[0])) != nil {
		step.Kind = transcript.Play
	} else {
		words = words[1:]
	}
	points := make([]goban.Point, len(words))
	for i, word := range words {
		points[i], err = goban.ParsePoint(word)
		if err != nil {
			return step, fmt.Errorf("%w: %w", malformed, err)
		}
	}
	switch {
	case step.Kind == transcript.Propose:
		step.Dead = points
	case step.Kind == transcript.Play && len(points) == 1:
		step.Point = points[0]
	case step.Kind == transcript.Play || !step.Kind.ByPlayer() || len(points) > 0:
		return step, malformed
	}
	return step, nil
}
