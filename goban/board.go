package goban

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// The sizes that a board may have.
const (
	MinSize = 5
	MaxSize = 19
)

const maxPoints = MaxSize * MaxSize

// The reasons for which [Board.Play] refuses a move.
var (
	ErrOffBoard = errors.New("the point is off the board")
	ErrOccupied = errors.New("the point holds a stone")
	ErrSuicide  = errors.New("the stone would have no liberty")
	ErrSuperko  = errors.New("the move would repeat an earlier position")
)

// Board is a position together with the moves that led to it.
type Board struct {
	grid
	// The moves so far are all of older, followed by newer[:recent]. Boards share older, which is
	// copied only when newer is full.
	older  []played
	newer  [8]played
	recent uint8
	// captures counts the stones that Black and White have taken.
	captures [2]uint16
	// used has a bit for each point that has ever held a stone.
	used [(maxPoints + 7) / 8]uint8
	// pastUnknown marks a board that was read from a summary, and so has no list of moves.
	pastUnknown bool
}

// grid is a bare position.
type grid struct {
	size int
	hash uint32
	// cells has two bits for each point.
	cells [(maxPoints + 3) / 4]uint8
}

func (g *grid) at(i int) Color { return Color(g.cells[i>>2] >> (i & 3 * 2) & 3) }

// played packs a move and the hash of the position after it into four bytes, since a keeper holds
// millions: 9 bits of point, 1 of colour, 22 of hash.
type played uint32

const hashMask = ^uint32(1<<10 - 1)

func (m played) index() int   { return int(m & 511) }
func (m played) color() Color { return Black + Color(m>>9&1) }

// The keys are random so that nobody can choose moves that collide. A hash only says when to
// compare positions, so no result depends on them.
var zobrist = func() (keys [White + 1][maxPoints]uint32) {
	for c := Black; c <= White; c++ {
		for i := range keys[c] {
			keys[c][i] = rand.Uint32() & hashMask
		}
	}
	return keys
}()

// New returns an empty board. It panics unless size is from [MinSize] to [MaxSize].
func New(size int) Board {
	if size < MinSize || size > MaxSize {
		panic(fmt.Sprintf("goban: no board of size %d", size))
	}
	return Board{grid: grid{size: size}}
}

// Size returns the number of lines each way.
func (b Board) Size() int { return b.size }

// At returns the stone on p; a point off the board is Empty.
func (b Board) At(p Point) Color {
	if !p.On(b.size) {
		return Empty
	}
	return b.at(p.Index(b.size))
}

// Captures returns how many of the other colour's stones c has captured.
func (b Board) Captures(c Color) int {
	if c != Black && c != White {
		return 0
	}
	return int(b.captures[c-Black])
}

// Play returns the board after a stone of colour c is put on p. It does not know whose turn it is.
func (b Board) Play(c Color, p Point) (Board, error) {
	if !p.On(b.size) {
		return b, ErrOffBoard
	}
	i := p.Index(b.size)
	if b.at(i) != Empty {
		return b, ErrOccupied
	}
	next := b.grid
	captured := next.place(c, i)
	if !next.breathes(i) {
		return b, ErrSuicide
	}
	// A position with a stone where none has ever been cannot be an earlier one.
	switch used := b.used[i>>3]>>(i&7)&1 == 1; {
	case used && b.pastUnknown:
		return b, ErrPastUnknown
	case used && b.hasBeen(&next):
		return b, ErrSuperko
	}
	b.used[i>>3] |= 1 << (i & 7)
	b.grid = next
	b.captures[c-Black] += uint16(captured)
	if b.pastUnknown {
		return b, nil
	}
	if int(b.recent) == len(b.newer) {
		b.older, b.recent = slices.Concat(b.older, b.newer[:]), 0
	}
	b.newer[b.recent] = played(next.hash | uint32(c-Black)<<9 | uint32(i))
	b.recent++
	return b, nil
}

// hasBeen reports whether g is an earlier position. Only if a hash matches does it replay the game
// to compare stones. The empty board needs no check, since a legal move leaves a stone on it.
func (b *Board) hasBeen(g *grid) bool {
	matches := func(m played) bool { return uint32(m)&hashMask == g.hash }
	if !slices.ContainsFunc(b.older, matches) && !slices.ContainsFunc(b.newer[:b.recent], matches) {
		return false
	}
	then := grid{size: b.size}
	for _, m := range slices.Concat(b.older, b.newer[:b.recent]) {
		then.place(m.color(), m.index())
		if then == *g {
			return true
		}
	}
	return false
}

// Rows draws the board from the top, with X for black, O for white and a dot for an empty point.
func (b Board) Rows() []string {
	marks := make([]byte, b.size*b.size)
	for i := range marks {
		marks[i] = ".XO"[b.at(i)]
	}
	text, rows := string(marks), make([]string, b.size)
	for r := range rows {
		rows[r] = text[r*b.size : (r+1)*b.size]
	}
	return rows
}

// Chain returns the stones connected to the one on p, or nil if p holds none.
func (b Board) Chain(p Point) (chain []Point) {
	if b.At(p) == Empty {
		return nil
	}
	var r region
	b.flood(p.Index(b.size), &r, false)
	for _, i := range r.members() {
		chain = append(chain, PointAt(int(i), b.size))
	}
	return chain
}

func (g *grid) set(i int, c Color) {
	was := g.at(i)
	g.hash ^= zobrist[was][i] ^ zobrist[c][i]
	g.cells[i>>2] ^= uint8(was^c) << (i & 3 * 2)
}

// place puts a stone down and lifts what it captures.
func (g *grid) place(c Color, i int) (captured int) {
	g.set(i, c)
	for _, n := range g.neighbours(i) {
		if g.at(n) != c.Opponent() {
			continue
		}
		var chain region
		g.flood(n, &chain, true)
		if !chain.touches[Empty] {
			for _, stone := range chain.members() {
				g.set(int(stone), Empty)
			}
			captured += chain.n
		}
	}
	return captured
}

func (g *grid) breathes(i int) bool {
	var chain region
	g.flood(i, &chain, true)
	return chain.touches[Empty]
}

// neighbours gives i itself in place of a point beyond the edge.
func (g *grid) neighbours(i int) [4]int {
	n := [4]int{i, i, i, i}
	if i >= g.size {
		n[0] -= g.size
	}
	if i < g.size*(g.size-1) {
		n[1] += g.size
	}
	if i%g.size > 0 {
		n[2]--
	}
	if i%g.size < g.size-1 {
		n[3]++
	}
	return n
}

// region is a connected set of points of one colour, and the other colours that border it.
type region struct {
	points  [maxPoints]uint16
	n       int
	touches [White + 1]bool
}

func (r *region) members() []uint16 { return r.points[:r.n] }

// flood fills r with the region around start, stopping at its first liberty if asked to.
func (g *grid) flood(start int, r *region, untilLiberty bool) {
	var seen [maxPoints]bool
	seen[start], r.points[0], r.n = true, uint16(start), 1
	for next := 0; next < r.n && (!untilLiberty || !r.touches[Empty]); next++ {
		for _, n := range g.neighbours(int(r.points[next])) {
			if c := g.at(n); c != g.at(start) {
				r.touches[c] = true
			} else if !seen[n] {
				seen[n], r.points[r.n] = true, uint16(n)
				r.n++
			}
		}
	}
}
