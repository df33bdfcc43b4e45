// Package diagram draws a game for a terminal, with [Of].
package diagram

import (
	"fmt"
	"strings"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Of draws a board with its coordinates, the stones proposed dead in lower case, and the points
// proposed neutral as dashes.
func Of(s transcript.State) string {
	size, cells := s.Board.Size(), []byte(strings.Join(s.Board.Rows(), ""))
	dead, neutral := s.Board.SplitMarks(s.Proposal)
	for _, p := range dead {
		cells[p.Index(size)] |= 'a' - 'A'
	}
	for _, p := range neutral {
		cells[p.Index(size)] = '-'
	}
	var b strings.Builder
	b.WriteString("  ")
	for col := range size {
		b.WriteString(" " + goban.PointAt(col, size).String()[:1])
	}
	for i, cell := range cells {
		if i%size == 0 {
			fmt.Fprintf(&b, "\n%2d", size-i/size)
		}
		fmt.Fprintf(&b, " %c", cell)
	}
	return b.String() + "\n"
}
