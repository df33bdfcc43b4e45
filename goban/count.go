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

// SplitMarks sorts the points of a proposal into dead stones and neutral points, which are empty.
func (b Board) SplitMarks(marked []Point) (dead, neutral []Point) {
	for _, p := range marked {
		if b.At(p) == Empty {
			neutral = append(neutral, p)
		} else {
			dead = append(dead, p)
		}
	}
	return dead, neutral
}

// Area lifts the marked stones and returns each colour's points: its stones, and the empty regions
// that border its stones alone. A marked empty point is neutral: it counts for nobody, and does not
// divide its region.
func (b Board) Area(marked []Point) (black, white []Point) {
	g := b.grid
	var neutral [maxPoints]bool
	for _, p := range marked {
		if p.On(b.size) {
			i := p.Index(b.size)
			neutral[i] = b.at(i) == Empty
			g.set(i, Empty)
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
		if neutral[i] {
			continue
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
