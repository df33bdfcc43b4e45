// Package goban is a Go board: captures, positional superko, no suicide, and counting. Start with
// [New]. A [Board] is a value: [Board.Play] returns the next board and leaves the old one usable.
package goban

import (
	"fmt"
	"strconv"
	"strings"
)

// Color is the colour of a stone, and of the seat that plays it.
type Color uint8

// The numbers are those of a signed result's winner.
const (
	Empty Color = iota
	Black
	White
)

// Opponent returns the other colour. Empty has none.
func (c Color) Opponent() Color {
	if c == Empty {
		return Empty
	}
	return Black + White - c
}

func (c Color) String() string {
	switch c {
	case Black:
		return "black"
	case White:
		return "white"
	}
	return "nobody"
}

// MarshalJSON writes "black", "white" or null.
func (c Color) MarshalJSON() ([]byte, error) {
	if c == Empty {
		return []byte("null"), nil
	}
	return []byte(`"` + c.String() + `"`), nil
}

// UnmarshalText reads "black" or "white".
func (c *Color) UnmarshalText(text []byte) error {
	switch string(text) {
	case "black":
		*c = Black
	case "white":
		*c = White
	default:
		return fmt.Errorf(`%.20q is not a seat: use "black" or "white"`, text)
	}
	return nil
}

// Point is a GTP vertex: columns count from 1 at the left, rows from 1 at the bottom.
// The zero Point is no point.
type Point struct{ Col, Row uint8 }

// GTP has no column I.
const columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

// ParsePoint reads a vertex such as "Q16", in either case.
func ParsePoint(s string) (Point, error) {
	if len(s) >= 2 && s[1] != '0' {
		col := strings.Index(columns, strings.ToUpper(s[:1]))
		row, err := strconv.ParseUint(s[1:], 10, 8)
		if col >= 0 && err == nil {
			return Point{uint8(col + 1), uint8(row)}, nil
		}
	}
	return Point{}, fmt.Errorf(`%.20q is not a point: write a column letter other than I and a row, such as "Q16"`, s)
}

// PointAt returns the point with the given [Point.Index].
func PointAt(index, size int) Point {
	return Point{uint8(index%size + 1), uint8(size - index/size)}
}

// On reports whether p lies on a board of that size.
func (p Point) On(size int) bool {
	return p.Col >= 1 && int(p.Col) <= size && p.Row >= 1 && int(p.Row) <= size
}

// Index numbers the points of a board from 0, row by row from the top left.
func (p Point) Index(size int) int { return (size-int(p.Row))*size + int(p.Col) - 1 }

func (p Point) String() string {
	if p.Col < 1 || int(p.Col) > len(columns) {
		return "no point"
	}
	return columns[p.Col-1:p.Col] + strconv.Itoa(int(p.Row))
}

// MarshalText writes the vertex.
func (p Point) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a vertex as [ParsePoint] does.
func (p *Point) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePoint(string(text))
	return err
}
