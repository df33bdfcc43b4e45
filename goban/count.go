package goban

import "fmt"

// CheckDead returns an error unless every point of dead holds a stone and they make up whole chains.
func (b Board) CheckDead(dead []Point) error {
	var marked [maxPoints]bool
	for _, p := range dead {
		if b.At(p) == Empty {
			return fmt.Errorf("%v holds no stone", p)
		}
		marked[p.Index(b.size)] = true
	}
	for _, p := range dead {
		i := p.Index(b.size)
		for _, n := range b.neighbours(i) {
			if b.at(n) == b.at(i) && !marked[n] {
				return fmt.Errorf("%v is marked dead, but %v of the same chain is not", p, PointAt(n, b.size))
			}
		}
	}
	return nil
}

// Area lifts the dead stones and returns each colour's points: its stones, and the empty regions
// that border its stones alone.
func (b Board) Area(dead []Point) (black, white []Point) {
	g := b.grid
	for _, p := range dead {
		if p.On(b.size) {
			g.set(p.Index(b.size), Empty)
		}
	}
	owner := g
	var counted [maxPoints]bool
	for i := range b.size * b.size {
		if g.at(i) == Empty && !counted[i] {
			var r region
			g.flood(i, &r, false)
			for _, j := range r.members() {
				counted[j] = true
				owner.set(int(j), r.owner())
			}
		}
		switch owner.at(i) {
		case Black:
			black = append(black, PointAt(i, b.size))
		case White:
			white = append(white, PointAt(i, b.size))
		}
	}
	return black, white
}

func (r *region) owner() Color {
	switch {
	case r.touches[Black] == r.touches[White]:
		return Empty
	case r.touches[Black]:
		return Black
	}
	return White
}
