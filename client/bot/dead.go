package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/tachiai-go/keeper/goban"
)

const (
	playouts = 48
	// A stone on an open board is lost in about half of all playouts, and is not dead.
	deadShare = 0.75
)

// Dead estimates the dead stones, as whole chains: those that nearly all random endings give to the
// other colour. The same board always gets the same answer.
func Dead(b goban.Board) []goban.Point {
	size, random := b.Size(), rand.New(rand.NewPCG(0, 0))
	lost := make([]int, size*size)
	for n := range playouts {
		black, white := playOut(b, goban.Black+goban.Color(n%2), random).Area(nil)
		for owner, area := range map[goban.Color][]goban.Point{goban.Black: black, goban.White: white} {
			for _, p := range area {
				if b.At(p) == owner.Opponent() {
					lost[p.Index(size)]++
				}
			}
		}
	}
	dead := []goban.Point{}
	for i, times := range lost {
		if p := goban.PointAt(i, size); times > deadShare*playouts && !slices.Contains(dead, p) {
			dead = append(dead, b.Chain(p)...)
		}
	}
	return dead
}

// playOut plays at random until neither colour has a move but in its own eyes.
func playOut(b goban.Board, seat goban.Color, random *rand.Rand) goban.Board {
	size := b.Size()
	order := random.Perm(size * size)
	for moves, passes := 0, 0; passes < 2 && moves < 3*len(order); moves, seat = moves+1, seat.Opponent() {
		passes++
		start := random.IntN(len(order))
		for i := range order {
			p := goban.PointAt(order[(start+i)%len(order)], size)
			if b.At(p) != goban.Empty || isEye(&b, seat, p) {
				continue
			}
			if next, err := b.Play(seat, p); err == nil {
				b, passes = next, 0
				break
			}
		}
	}
	return b
}
