package replay

import (
	"fmt"
	"math"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	// roundingMs is how far a recorded time may be from the true one: most servers write whole seconds.
	roundingMs = 1000
	// plainThinkMs is what each move takes on the plain clock.
	plainThinkMs = 1000
)

// clock returns the game's time control, and gives each turn its think time.
func (r *record) clock(s *script) byoyomi.Clock {
	c, exact := r.ExactClock()
	if exact && s.followTaken(c) {
		return c
	}
	c, err := r.timeControl()
	if err == nil && len(c.Stages) > 0 {
		err = s.fit(c)
		if err == nil {
			return c
		}
	}
	if err != nil {
		r.warnf("%v; using the plain clock", err)
	}
	for i := range s.turns {
		s.turns[i].thinkMs = plainThinkMs
	}
	return byoyomi.PerTurn(time.Minute)
}

// followTaken gives each turn the time that the keeper's own record has for it. It reports false if
// a turn would then be late, or has only BL or WL, as it may in an edited record.
func (s *script) followTaken(c byoyomi.Clock) bool {
	clocks := transcript.Clocks{Black: c.Start(), White: c.Start()}
	for i := range s.turns {
		t := &s.turns[i]
		if !t.step.Kind.ByPlayer() || t.step.Kind == transcript.Resign {
			continue
		}
		if t.taken == "" && t.left != "" {
			return false
		}
		taken, _ := number(t.taken)
		t.thinkMs = max(0, int64(taken))
		if s.states[i].Phase == transcript.Scoring {
			clocks.UsedMs += max(0, t.thinkMs-int64(c.ScoringMs))
		} else {
			clocks.UsedMs += t.thinkMs
		}
		seat := clocks.Of(t.step.Seat)
		after, inTime := c.Spend(*seat, clocks.UsedMs)
		if !inTime {
			return false
		}
		if s.states[i+1].Due != t.step.Seat {
			*seat, clocks.UsedMs = after, 0
		}
	}
	return true
}

// fit finds think times that give the record's BL and WL. It works from the clock as the referee will
// have it, not from the previous reading, so that rounding does not add up. A move with no reading
// takes no time.
func (s *script) fit(c byoyomi.Clock) error {
	clocks := transcript.Clocks{Black: c.Start(), White: c.Start()}
	for i := range s.turns {
		t := &s.turns[i]
		t.thinkMs = 0
		if !t.step.Kind.ByPlayer() || s.states[i+1].Due == t.step.Seat {
			continue // the turn goes on
		}
		seat := clocks.Of(t.step.Seat)
		if t.left != "" {
			left, ok := number(t.left)
			if left < 0 {
				return fmt.Errorf("play goes on at move %d with %v's time below zero", t.number, t.step.Seat)
			}
			overtime, _ := number(t.overtime)
			if ok {
				t.thinkMs, ok = think(c, *seat, reading{int64(math.Round(1000 * left)), int(overtime)})
			}
			if !ok {
				return fmt.Errorf("%v's time at move %d (%.20s s) does not fit TM and OT: overtime is not declared, or time was added", t.step.Seat, t.number, t.left)
			}
		}
		*seat, _ = c.Spend(*seat, t.thinkMs)
	}
	return nil
}

// reading is a seat's clock as a record shows it after a move. Its overtime is 0 if none is given.
type reading struct {
	leftMs   int64
	overtime int
}

// think returns a think time that leaves the seat's clock as read. It tries each stretch of time
// that the turn could end in: what is left of this stage or period, and then each later one.
func think(c byoyomi.Clock, seat byoyomi.SeatClock, want reading) (ms int64, ok bool) {
	var nearest int64
	stage, remaining, periods, from := int(seat.Stage), seat.RemainingMs, int(seat.Periods), int64(c.DelayMs)
	for overrun := int64(0); ; overrun = 1 {
		s := c.Stages[stage]
		exact := remaining + int64(s.IncrementMs) - want.leftMs
		ms = from + min(max(exact, overrun), remaining)
		after, _ := c.Spend(seat, ms)
		count, inOvertime := sgf.OvertimeLeft(c, after)
		renewed := inOvertime && after.Moves == 0

		switch {
		case renewed && want.leftMs == int64(s.TimeMs) && (want.overtime == count || want.overtime <= 0):
			// A full period again: all that is known is that the move came within it.
			return from + (remaining+1)/2, true
		case !inOvertime && want.overtime > 0 && (stage+1 == len(c.Stages) || want.leftMs <= int64(c.Stages[stage+1].TimeMs)):
			// OB or OW shows that the seat is in overtime, so try the next stretch. (Some programs
			// write them in main time too, but then with more time than a period holds.)
		case exact >= -roundingMs && (!inOvertime || want.overtime == count || want.overtime <= 0):
			return ms, true
		case inOvertime && s.Moves > 1 && want.leftMs <= int64(s.TimeMs):
			// Servers differ in which stones a Canadian block counts: handicap stones, say, or
			// the one that ends main time. Such a reading is followed as nearly as the block allows.
			nearest, ok = from+min(max(exact, overrun), remaining/2+overrun), true
		}

		from += remaining
		if periods > 1 {
			periods--
		} else if stage++; stage < len(c.Stages) {
			periods = int(c.Stages[stage].Periods)
		} else {
			return nearest, ok
		}
		remaining = int64(c.Stages[stage].TimeMs)
	}
}
