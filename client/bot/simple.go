package bot

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Simple is a weak and obliging player. It captures and escapes when it can, passes when its
// opponent does, and accepts any proposal. It keeps no state, so one value can play many games,
// and its choice depends on the line alone.
type Simple struct {
	// Think is how long it waits before each step, whatever its clock says.
	Think time.Duration
}

// Choose implements [Chooser].
func (b Simple) Choose(ctx context.Context, t Turn) (transcript.Step, error) {
	thought := time.After(b.Think)
	step := choose(t.State)
	select {
	case <-thought:
		return step, nil
	case <-ctx.Done():
		return transcript.Step{}, context.Cause(ctx)
	}
}

func choose(s transcript.State) transcript.Step {
	step := transcript.Step{Seat: s.Due, Kind: transcript.Pass}
	switch {
	case s.Proposal != nil:
		step.Kind = transcript.Accept
	case s.Phase == transcript.Scoring:
		step.Kind, step.Dead = transcript.Propose, Marks(s, Dead(s.Board))
	case s.Passes > 0 && (!s.Resumed || !mustCapture(s)):
	default:
		if p, ok := bestMove(s.Board, s.Due, rand.New(rand.NewChaCha8(s.Line))); ok {
			step.Kind, step.Point = transcript.Play, p
		}
	}
	return step
}

// mustCapture reports whether passing would let dead stones count, as all do after a resume.
func mustCapture(s transcript.State) bool {
	return slices.ContainsFunc(Dead(s.Board), func(p goban.Point) bool { return s.Board.At(p) != s.Due })
}

// bestMove never fills the seat's own eye or puts its own stones in atari for nothing, so its moves run out.
func bestMove(b goban.Board, seat goban.Color, random *rand.Rand) (best goban.Point, ok bool) {
	size, top := b.Size(), -1
	for _, i := range random.Perm(size * size) {
		p := goban.PointAt(i, size)
		if b.At(p) != goban.Empty || isEye(&b, seat, p) {
			continue
		}
		after, err := b.Play(seat, p)
		if err != nil {
			continue
		}
		urgency := 0
		for _, n := range around(p, size, sides) {
			switch c := b.At(n); {
			case c == seat.Opponent() && after.At(n) == goban.Empty:
				urgency += 4 * len(b.Chain(n))
			case c == seat && inAtari(&b, n) && !inAtari(&after, p):
				urgency += 3 * len(b.Chain(n))
			}
		}
		if urgency == 0 && inAtari(&after, p) {
			continue
		}
		// Off the two outer lines first, which looks more like Go.
		if col, row := int(p.Col), int(p.Row); min(col, row) > 2 && max(col, row) < size-1 {
			urgency++
		}
		if urgency > top {
			best, top = p, urgency
		}
	}
	return best, top >= 0
}

func inAtari(b *goban.Board, stone goban.Point) bool {
	var liberty goban.Point
	for _, p := range b.Chain(stone) {
		for _, n := range around(p, b.Size(), sides) {
			if b.At(n) != goban.Empty || n == liberty {
				continue
			}
			if liberty != (goban.Point{}) {
				return false
			}
			liberty = n
		}
	}
	return true
}

// isEye reports whether the seat surrounds p, and holds enough of its corners that it is no false eye.
func isEye(b *goban.Board, seat goban.Color, p goban.Point) bool {
	for _, n := range around(p, b.Size(), sides) {
		if b.At(n) != seat {
			return false
		}
	}
	diagonal, lost := around(p, b.Size(), corners), 0
	for _, n := range diagonal {
		if b.At(n) == seat.Opponent() {
			lost++
		}
	}
	return lost == 0 || (lost == 1 && len(diagonal) == 4)
}

var (
	sides   = [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	corners = [4][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
)

func around(p goban.Point, size int, offsets [4][2]int) []goban.Point {
	points := make([]goban.Point, 0, 4)
	for _, d := range offsets {
		if n := (goban.Point{Col: uint8(int(p.Col) + d[0]), Row: uint8(int(p.Row) + d[1])}); n.On(size) {
			points = append(points, n)
		}
	}
	return points
}
