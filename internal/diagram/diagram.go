// Package diagram draws a game for a terminal.
package diagram

import (
	"fmt"
	"strings"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Of draws a board with its coordinates, and the stones proposed dead in lower case.
func Of(s transcript.State) string {
	size, cells := s.Board.Size(), []byte(strings.Join(s.Board.Rows(), ""))
	for _, p := range s.Proposal {
		cells[p.Index(size)] |= 'a' - 'A'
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
