package replay

import (
	"fmt"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/transcript"
)

// Position draws the final board, with dead stones in lower case, and both clocks.
func (g Game) Position() string {
	var out strings.Builder
	size, rows := g.End.Board.Size(), g.End.Board.Rows()
	marks := []byte(strings.Join(rows, ""))
	for _, p := range g.End.Proposal {
		marks[p.Index(size)] += 'a' - 'A'
	}
	out.WriteString("  ")
	for col := range size {
		out.WriteString(" " + goban.PointAt(col, size).String()[:1])
	}
	for i, mark := range marks {
		if i%size == 0 {
			fmt.Fprintf(&out, "\n%2d", size-i/size)
		}
		fmt.Fprintf(&out, " %c", mark)
	}
	fmt.Fprintf(&out, "\n\nBlack (X)  %s\nWhite (O)  %s\n", clockFace(g.End, goban.Black), clockFace(g.End, goban.White))
	return out.String()
}

func clockFace(s transcript.State, seat goban.Color) string {
	if s.Result != nil && s.Result.Reason == transcript.Time && s.Result.Winner != seat {
		return "out of time"
	}
	clock := *s.Clocks.Of(seat)
	left := time.Duration(clock.RemainingMs) * time.Millisecond
	n, inOvertime := sgf.OvertimeLeft(s.Terms.Clock, clock)
	switch {
	case !inOvertime:
		return fmt.Sprintf("%v of main time", left)
	case s.Terms.Clock.Stages[clock.Stage].Moves == 1:
		return fmt.Sprintf("%d × %v", n, left)
	}
	return fmt.Sprintf("%v, with stones to play: %d", left, n)
}
