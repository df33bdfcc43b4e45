package bot

import (
	"slices"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Marks completes a proposal of dead stones. Under territory scoring it adds the points that a
// Japanese count leaves out: those that their owner must fill once the dame are filled, and the eyes
// of groups in a seki. It reads no further than an atari.
func Marks(s transcript.State, dead []goban.Point) []goban.Point {
	if !s.Terms.Board.Territory {
		return dead
	}
	marks := slices.Clone(dead)
	for _, p := range newEnding(s.Board, dead).neutral() {
		if s.Board.At(p) == goban.Empty { // a lifted stone's point cannot be neutral
			marks = append(marks, p)
		}
	}
	return marks
}

// ending is a board with its dead stones lifted, on which the dame can be filled.
type ending struct {
	size          int
	points        []goban.Point
	stones, owner map[goban.Point]goban.Color
}

func newEnding(b goban.Board, dead []goban.Point) *ending {
	e := &ending{size: b.Size(), stones: map[goban.Point]goban.Color{}, owner: map[goban.Point]goban.Color{}}
	black, white := b.Area(dead)
	for i := range e.size * e.size {
		p := goban.PointAt(i, e.size)
		e.points = append(e.points, p)
		if !slices.Contains(dead, p) {
			e.stones[p] = b.At(p)
		}
	}
	for color, area := range map[goban.Color][]goban.Point{goban.Black: black, goban.White: white} {
		for _, p := range area {
			e.owner[p] = color
		}
	}
	return e
}

func (e *ending) neutral() (points []goban.Point) {
	for filled := true; filled; {
		filled = false
		for _, p := range e.points {
			switch {
			case e.stones[p] != goban.Empty:
			case e.owner[p] == goban.Empty:
				filled = e.fillDame(p) || filled
			case e.savesFromAtari(p):
				e.stones[p], points, filled = e.owner[p], append(points, p), true
			}
		}
	}
	// A dame that neither side can fill is the shared liberty of a seki.
	for _, dame := range e.points {
		if e.stones[dame] != goban.Empty || e.owner[dame] != goban.Empty {
			continue
		}
		for _, stone := range around(dame, e.size, sides) {
			for _, eye := range e.liberties(stone) {
				if e.owner[eye] != goban.Empty && !slices.Contains(points, eye) {
					points = append(points, eye)
				}
			}
		}
	}
	return points
}

// fillDame puts a stone of either colour on p, unless both would be in atari there.
func (e *ending) fillDame(p goban.Point) bool {
	for _, color := range []goban.Color{goban.Black, goban.White} {
		e.stones[p] = color
		if len(e.liberties(p)) > 1 {
			return true
		}
	}
	e.stones[p] = goban.Empty
	return false
}

func (e *ending) savesFromAtari(p goban.Point) bool {
	return slices.ContainsFunc(around(p, e.size, sides), func(stone goban.Point) bool { return len(e.liberties(stone)) == 1 })
}

// liberties returns nil for an empty point.
func (e *ending) liberties(stone goban.Point) (free []goban.Point) {
	color, seen := e.stones[stone], map[goban.Point]bool{stone: true}
	for chain := []goban.Point{stone}; color != goban.Empty && len(chain) > 0; chain = chain[1:] {
		for _, p := range around(chain[0], e.size, sides) {
			switch {
			case seen[p]:
			case e.stones[p] == color:
				chain = append(chain, p)
			case e.stones[p] == goban.Empty:
				free = append(free, p)
			}
			seen[p] = true
		}
	}
	return free
}
