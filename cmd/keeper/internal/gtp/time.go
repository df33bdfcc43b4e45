package gtp

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/transcript"
)

// timeSetting is one way to describe a game's clock to an engine.
type timeSetting struct {
	command string
	// mainMs and quota are the main time and the overtime that the command describes. With no quota,
	// all the time left is main time.
	mainMs uint32
	quota  byoyomi.Stage
	// inPeriods is true if time_left counts periods of byo-yomi, where plain GTP counts moves.
	inPeriods bool
}

// tellClock sends the best description of the clock that the engine takes.
func (e *Engine) tellClock(ctx context.Context, c byoyomi.Clock, timed bool) error {
	for _, e.clock = range timeSettings(c, timed) {
		taken, err := e.offer(ctx, e.clock.command)
		if err != nil || taken != "" {
			return err
		}
	}
	return nil
}

// timeSettings lists the ways to describe a clock, from the most exact to plain GTP's. None promises
// more time than there is. A clock that no command can describe is given as absolute time, which
// time_left corrects before every move.
func timeSettings(c byoyomi.Clock, timed bool) (settings []timeSetting) {
	if !timed {
		return []timeSetting{{command: "time_settings 0 1 0"}}
	}
	if bank := c.Stages[0]; len(c.Stages) == 1 && bank.Moves == 0 && bank.IncrementMs > 0 && c.DelayMs == 0 {
		command := fmt.Sprintf("kata-time_settings fischer %v %v", seconds(bank.TimeMs), seconds(bank.IncrementMs))
		if bank.CapMs > 0 {
			command = fmt.Sprintf("kata-time_settings fischer-capped %v %v %v -1", seconds(bank.TimeMs), seconds(bank.IncrementMs), seconds(bank.CapMs))
		}
		settings = append(settings, timeSetting{command: command})
	}
	mainMs, quota, ok := overtime(c)
	if !ok {
		return append(settings, timeSetting{command: fmt.Sprintf("time_settings %d 0 0", max(1, c.Allowance(c.Start())/1000))})
	}
	// Standard times are whole seconds, rounded down, except that a period of 0 would mean no limit.
	main, period := mainMs/1000, max(1, quota.TimeMs/1000)
	if quota.Moves == 1 {
		settings = append(settings,
			timeSetting{fmt.Sprintf("kata-time_settings byoyomi %v %v %d", seconds(mainMs), seconds(quota.TimeMs), quota.Periods), mainMs, quota, true},
			timeSetting{fmt.Sprintf("kgs-time_settings byoyomi %d %d %d", main, period, quota.Periods), mainMs, quota, true})
	} else {
		settings = append(settings,
			timeSetting{fmt.Sprintf("kata-time_settings canadian %v %v %d", seconds(mainMs), seconds(quota.TimeMs), quota.Moves), mainMs, quota, false})
	}
	return append(settings, timeSetting{fmt.Sprintf("time_settings %d %d %d", main, period, quota.Moves), mainMs, quota, false})
}

// overtime splits a clock into main time and a repeating quota, which is all that standard GTP can
// describe. A Fischer increment or a delay becomes one period of byo-yomi, since every move is sure
// of that much. The increment is taken out of the main time, so that the two add up to what is there.
func overtime(c byoyomi.Clock) (mainMs uint32, quota byoyomi.Stage, ok bool) {
	stages := c.Stages
	if bank := stages[0]; len(stages) == 1 && bank.Moves == 0 {
		sure := min(bank.IncrementMs, bank.TimeMs)
		quota = byoyomi.Stage{TimeMs: sure + c.DelayMs, Moves: 1, Periods: 1}
		return bank.TimeMs - sure, quota, quota.TimeMs >= 1000
	}
	if len(stages) == 2 && stages[0].Moves == 0 && stages[0].IncrementMs == 0 {
		mainMs, stages = stages[0].TimeMs, stages[1:]
	}
	return mainMs, stages[0], len(stages) == 1 && stages[0].Moves > 0 && stages[0].IncrementMs == 0 && c.DelayMs == 0
}

// timeLeft turns all the time that the due seat has into the part that it is in. The last number
// is 0 in main time, and else the moves left in the block or the periods left.
func (t timeSetting) timeLeft(s transcript.State, left time.Duration) string {
	ms, count := left.Milliseconds(), int64(0)
	seat, period := s.Clocks.Of(s.Due), int64(t.quota.TimeMs)
	overtimeMs := period * int64(t.quota.Periods)
	if overtimeMs == 0 || ms >= overtimeMs+1000 {
		ms -= overtimeMs
	} else {
		ms = min(ms, overtimeMs) // under a second of main time would be sent as none at all
		spare := max(0, ms-1) / period
		ms, count = ms-spare*period, int64(t.quota.Moves)
		inBlock := s.Terms.Clock.Stages[seat.Stage].Moves > 0 && spare+1 == int64(seat.Periods)
		if t.inPeriods {
			count = spare + 1
		} else if inBlock {
			count -= int64(seat.Moves)
		}
	}
	if strings.HasPrefix(t.command, "kata-") { // such an engine takes fractions here too
		return fmt.Sprintf("time_left %v %v %d", s.Due, seconds(ms), count)
	}
	return fmt.Sprintf("time_left %v %d %d", s.Due, ms/1000, count)
}

func seconds[T uint32 | int64](ms T) string {
	return strconv.FormatFloat(float64(ms)/1000, 'f', -1, 64)
}
