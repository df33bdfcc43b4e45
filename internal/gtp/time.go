package gtp

import (
	"fmt"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/transcript"
)

// overtime splits a clock into main time and a repeating quota, which is all that GTP can describe.
// Any other clock is given as absolute time, kept true by time_left before every move.
func overtime(c byoyomi.Clock) (mainMs uint32, quota byoyomi.Stage, ok bool) {
	stages := c.Stages
	if len(stages) == 2 && stages[0].Moves == 0 && stages[0].IncrementMs == 0 {
		mainMs, stages = stages[0].TimeMs, stages[1:]
	}
	if len(stages) != 1 || stages[0].Moves == 0 || stages[0].IncrementMs != 0 || c.DelayMs != 0 {
		return 0, quota, false
	}
	return mainMs, stages[0], true
}

// inPeriods reports whether the engine is told of Japanese periods. Plain GTP knows only Canadian
// overtime, in which one period looks like a block of one move.
func inPeriods(quota byoyomi.Stage, kgs bool) bool { return kgs && quota.Moves == 1 }

// Times are whole seconds, rounded down, except that a limit of 0 would mean no limit.
func timeSettings(c byoyomi.Clock, timed, kgs bool) string {
	mainMs, quota, ok := overtime(c)
	switch period := max(1, quota.TimeMs/1000); {
	case !timed:
		return "time_settings 0 1 0"
	case !ok:
		return fmt.Sprintf("time_settings %d 0 0", max(1, c.Allowance(c.Start())/1000))
	case inPeriods(quota, kgs):
		return fmt.Sprintf("kgs-time_settings byoyomi %d %d %d", mainMs/1000, period, quota.Periods)
	default:
		return fmt.Sprintf("time_settings %d %d %d", mainMs/1000, period, quota.Moves)
	}
}

// timeLeft turns all the time that the due seat has into the part that it is in. The last number
// is 0 in main time, and else the moves left in the block or the periods left.
func timeLeft(s transcript.State, left time.Duration, kgs bool) string {
	ms, count := left.Milliseconds(), int64(0)
	if mainMs, quota, ok := overtime(s.Terms.Clock); ok {
		seat, period := s.Clocks.Of(s.Due), int64(quota.TimeMs)
		inMain := mainMs > 0 && seat.Stage == 0
		if all := period * int64(quota.Periods); inMain && ms > all {
			ms -= all
		} else {
			spare := max(0, ms-1) / period
			ms, count = ms-spare*period, int64(quota.Moves)
			if inPeriods(quota, kgs) {
				count = spare + 1
			} else if !inMain && spare+1 == int64(seat.Periods) {
				count -= int64(seat.Moves)
			}
		}
	}
	return fmt.Sprintf("time_left %v %d %d", s.Due, ms/1000, count)
}
