package sgf

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// SGF has no word for a Fischer cap, for scoring time or for the steps of scoring, and it does not
// say how long a move took. The keeper writes those in private properties, which other programs
// skip. Their names have two letters because GNU Go reads no more than two.
const (
	// clockProperty is "delayMs scoringMs", and then "timeMs incrementMs capMs moves periods" for each stage.
	clockProperty = "XC"
	// TakenProperty is the milliseconds that a move took, less any refund and pause.
	TakenProperty = "XT"
	// ScoringProperty lists the steps of scoring that follow a move, each with its time in a ranked
	// game: XS[propose 1200][resume 0].
	ScoringProperty = "XS"
)

// timeControl returns TM and OT. It uses the wording of KGS and OGS where they have the system,
// since programs parse it.
func timeControl(c byoyomi.Clock) (tm, ot string) {
	var main byoyomi.Stage
	rest := c.Stages
	if rest[0].Moves == 0 {
		main, rest = rest[0], rest[1:]
	}
	var parts []string
	if main.IncrementMs > 0 {
		parts = append(parts, seconds(main.IncrementMs)+" fischer")
	}
	for _, s := range rest {
		parts = append(parts, overtime(s))
	}
	if c.DelayMs > 0 {
		parts = append(parts, seconds(c.DelayMs)+" delay")
	}
	return seconds(main.TimeMs), strings.Join(parts, ", ")
}

func overtime(s byoyomi.Stage) (text string) {
	switch {
	case s.Moves == 0:
		text = seconds(s.TimeMs) + " more"
	case s.Moves == 1:
		text = fmt.Sprintf("%dx%s byo-yomi", s.Periods, seconds(s.TimeMs))
	case s.Periods == 1:
		text = fmt.Sprintf("%d/%s Canadian", s.Moves, seconds(s.TimeMs))
	default:
		text = fmt.Sprintf("%d times %d/%s Canadian", s.Periods, s.Moves, seconds(s.TimeMs))
	}
	if s.IncrementMs > 0 {
		text += " + " + seconds(s.IncrementMs) + " a move"
	}
	return text
}

func clockProperties(c byoyomi.Clock) string {
	tm, ot := timeControl(c)
	text := "TM[" + tm + "]"
	if ot != "" {
		text += "OT[" + ot + "]"
	}
	text += fmt.Sprintf("%s[%d %d]", clockProperty, c.DelayMs, c.ScoringMs)
	for _, s := range c.Stages {
		text += fmt.Sprintf("[%d %d %d %d %d]", s.TimeMs, s.IncrementMs, s.CapMs, s.Moves, s.Periods)
	}
	return text
}

// ExactClock returns the clock of a record that [Write] made, without its lag refunds. It reports
// false for any other record, and if TM or OT has been edited since.
func (m MainLine) ExactClock() (c byoyomi.Clock, ok bool) {
	values := m.Values(clockProperty)
	if len(values) < 2 {
		return c, false
	}
	if _, err := fmt.Sscan(values[0], &c.DelayMs, &c.ScoringMs); err != nil {
		return c, false
	}
	for _, v := range values[1:] {
		var s byoyomi.Stage
		if _, err := fmt.Sscan(v, &s.TimeMs, &s.IncrementMs, &s.CapMs, &s.Moves, &s.Periods); err != nil {
			return c, false
		}
		c.Stages = append(c.Stages, s)
	}
	tm, ot := timeControl(c)
	return c, c.Validate() == nil && tm == m.Info("TM") && ot == m.Info("OT")
}

// takenMs returns how long an entry took, given the game before it.
func takenMs(before transcript.State, e transcript.Entry) int64 {
	if e.Stamp == nil || before.Clocks.AtMs == 0 {
		return 0
	}
	return e.Stamp.AtMs - before.Clocks.AtMs - int64(e.Stamp.RefundMs) - e.Stamp.PauseMs
}

// timeLeft gives a seat's clock after its move: seconds, and in overtime periods or stones.
func timeLeft(s transcript.State, seat goban.Color) string {
	if s.Due == seat {
		return ""
	}
	clock := *s.Clocks.Of(seat)
	if s.Result != nil { // the protocol does not charge the turn that ends a game
		clock, _ = s.Terms.Clock.Spend(clock, s.Clocks.UsedMs)
	}
	text := letter(seat) + "L[" + seconds(clock.RemainingMs) + "]"
	if n, ok := OvertimeLeft(s.Terms.Clock, clock); ok {
		text += fmt.Sprintf("O%s[%d]", letter(seat), n)
	}
	return text
}

// OvertimeLeft returns what OB or OW says of a seat in overtime: its periods of byo-yomi, or the
// stones that it has yet to play in a Canadian block.
func OvertimeLeft(c byoyomi.Clock, seat byoyomi.SeatClock) (n int, inOvertime bool) {
	switch stage := c.Stages[seat.Stage]; stage.Moves {
	case 0:
		return 0, false
	case 1:
		return int(seat.Periods), true
	default:
		return int(stage.Moves - seat.Moves), true
	}
}

func seconds[T uint32 | int64](ms T) string {
	return strconv.FormatFloat(float64(ms)/1000, 'f', -1, 64)
}
