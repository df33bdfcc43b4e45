package replay

import (
	"fmt"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/diagram"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/transcript"
)

// Position draws the final board, with dead stones in lower case, and both clocks.
func (p Played) Position() string {
	return fmt.Sprintf("%s\nBlack (X)  %s\nWhite (O)  %s\n", diagram.Of(p.end), clockFace(p.end, goban.Black), clockFace(p.end, goban.White))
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
