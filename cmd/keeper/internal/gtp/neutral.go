package gtp

import (
	"context"
	"slices"

	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// neutral returns the empty points that would count as territory and should not: eyes in a seki, and
// false eyes. It adds the built-in bot's to the engine's, since KataGo lists neither.
func (e *Engine) neutral(ctx context.Context, s transcript.State, dead []goban.Point) ([]goban.Point, error) {
	seki, _, err := e.status(ctx, "seki")
	if err != nil {
		return nil, err
	}
	dame, _, err := e.status(ctx, "dame")
	if err != nil {
		return nil, err
	}
	b := s.Board
	// GNU Go lists false eyes as dame, but also open points where it would add a stone to be safe.
	falseEyes := slices.DeleteFunc(dame, func(p goban.Point) bool { return len(openBeside(b, dead, p)) > 0 })
	void := slices.Concat(falseEyes, regionsBeside(b, dead, seki), bot.Marks(s, dead))
	black, white := b.Area(dead)
	return slices.DeleteFunc(append(black, white...), func(p goban.Point) bool {
		return b.At(p) != goban.Empty || !slices.Contains(void, p)
	}), nil
}

// regionsBeside returns the stones, and the regions that touch them once the dead are lifted.
func regionsBeside(b goban.Board, dead, stones []goban.Point) []goban.Point {
	found := slices.Clone(stones)
	for i := 0; i < len(found); i++ {
		for _, p := range openBeside(b, dead, found[i]) {
			if !slices.Contains(found, p) {
				found = append(found, p)
			}
		}
	}
	return found
}

// openBeside returns the neighbours of p that are empty or dead.
func openBeside(b goban.Board, dead []goban.Point, p goban.Point) []goban.Point {
	around := []goban.Point{{Col: p.Col - 1, Row: p.Row}, {Col: p.Col + 1, Row: p.Row}, {Col: p.Col, Row: p.Row - 1}, {Col: p.Col, Row: p.Row + 1}}
	return slices.DeleteFunc(around, func(n goban.Point) bool {
		return !n.On(b.Size()) || b.At(n) != goban.Empty && !slices.Contains(dead, n)
	})
}
