// Package byoyomi does the arithmetic of game clocks, in whole milliseconds and with no wall clock.
// One model of stages serves per-turn, Japanese, Canadian, Fischer, absolute and delay time.
// Take a [Clock] from [Presets], [PerTurn] or [Japanese], then charge turns with [Clock.Spend].
package byoyomi

import (
	"errors"
	"fmt"
	"slices"
)

// Clock is a time control, as the terms sign it.
type Clock struct {
	Stages []Stage `json:"stages"`
	// DelayMs of each turn are free.
	DelayMs uint32 `json:"delayMs"`
	// ScoringMs of each step in scoring are free.
	ScoringMs uint32 `json:"scoringMs"`
	// LagGainMs is what each step adds to its seat's quota for lag refunds.
	LagGainMs uint16 `json:"lagGainMs"`
}

// Stage is a bank of time if Moves is 0. Otherwise it is a quota: Moves moves in TimeMs, which may
// be overrun one time fewer than it has Periods.
type Stage struct {
	TimeMs      uint32 `json:"timeMs"`
	IncrementMs uint32 `json:"incrementMs"`
	CapMs       uint32 `json:"capMs"`
	Moves       uint16 `json:"moves"`
	Periods     uint8  `json:"periods"`
}

// SeatClock is what one seat has left between its turns.
type SeatClock struct {
	Stage       uint8  `json:"stage"`
	RemainingMs int64  `json:"remainingMs"`
	Moves       uint16 `json:"moves"`
	Periods     uint8  `json:"periods"`
	QuotaMs     uint16 `json:"quotaMs"`
}

const (
	maxStages    = 8
	maxTimeMs    = 30 * 24 * 60 * 60 * 1000
	maxLagGainMs = 1000
)

// Validate says why the protocol refuses c, if it does. Only a casual game may use a clock with no stage.
func (c Clock) Validate() error {
	switch {
	case len(c.Stages) > maxStages:
		return fmt.Errorf("a clock has at most %d stages", maxStages)
	case max(c.DelayMs, c.ScoringMs) > maxTimeMs:
		return errors.New("delayMs and scoringMs are at most 30 days")
	case c.LagGainMs > maxLagGainMs:
		return fmt.Errorf("lagGainMs is at most %d", maxLagGainMs)
	}
	for i, s := range c.Stages {
		if err := s.validate(); err != nil {
			return fmt.Errorf("stage %d: %w", i, err)
		}
	}
	return nil
}

func (s Stage) validate() error {
	switch {
	case max(s.TimeMs, s.IncrementMs, s.CapMs) > maxTimeMs:
		return errors.New("every time is at most 30 days")
	case s.isBank() && (s.Periods != 0 || s.TimeMs == 0):
		return errors.New("a stage with moves 0 needs periods 0 and timeMs above 0")
	case s.isBank() && s.CapMs != 0 && s.CapMs < s.TimeMs:
		return errors.New("capMs is 0 or at least timeMs")
	case !s.isBank() && (s.Periods == 0 || s.CapMs != 0 || max(s.TimeMs, s.IncrementMs) == 0):
		return errors.New("a stage with moves needs periods of at least 1, capMs 0, and some time or increment")
	}
	return nil
}

func (s Stage) isBank() bool { return s.Moves == 0 }

// Equal reports whether c and d are the same time control.
func (c Clock) Equal(d Clock) bool {
	return slices.Equal(c.Stages, d.Stages) && c.DelayMs == d.DelayMs && c.ScoringMs == d.ScoringMs && c.LagGainMs == d.LagGainMs
}

// Start returns a seat's clock before its first turn.
func (c Clock) Start() SeatClock {
	seat := SeatClock{QuotaMs: 3 * c.LagGainMs}
	if len(c.Stages) == 0 {
		return seat
	}
	return c.enter(seat, 0)
}

func (c Clock) enter(seat SeatClock, stage uint8) SeatClock {
	s := c.Stages[stage]
	return SeatClock{Stage: stage, RemainingMs: int64(s.TimeMs), Periods: s.Periods, QuotaMs: seat.QuotaMs}
}

// Spend returns the seat's clock after a turn of usedMs, and whether that turn was in time.
// A turn that ends exactly on a limit is in time. The clock must have a stage.
func (c Clock) Spend(seat SeatClock, usedMs int64) (after SeatClock, inTime bool) {
	t := max(0, usedMs-int64(c.DelayMs))
	for t > c.span(seat) {
		t -= c.span(seat)
		seat, inTime = c.overrun(seat)
		if !inTime {
			return seat, false
		}
	}
	s := c.Stages[seat.Stage]
	seat.RemainingMs += int64(s.IncrementMs) - t
	seat.Moves++
	switch {
	case s.isBank() && s.CapMs != 0:
		seat.RemainingMs = min(seat.RemainingMs, int64(s.CapMs))
	case s.isBank() || seat.Moves < s.Moves:
	case c.isLast(seat):
		seat.RemainingMs, seat.Moves = int64(s.TimeMs), 0
	default:
		seat = c.enter(seat, seat.Stage+1)
	}
	return seat, true
}

// Allowance returns the longest turn that [Clock.Spend] finds in time.
func (c Clock) Allowance(seat SeatClock) int64 {
	total := int64(c.DelayMs)
	for more := true; more; seat, more = c.overrun(seat) {
		total += c.span(seat)
	}
	return total
}

// span is how long the seat may think before it overruns. A bank pays its increment after the
// move, a quota before.
func (c Clock) span(seat SeatClock) int64 {
	if s := c.Stages[seat.Stage]; !s.isBank() {
		return seat.RemainingMs + int64(s.IncrementMs)
	}
	return seat.RemainingMs
}

// overrun moves on to the next stage or period, if there is one.
func (c Clock) overrun(seat SeatClock) (SeatClock, bool) {
	s := c.Stages[seat.Stage]
	switch {
	case s.isBank() && !c.isLast(seat):
		return c.enter(seat, seat.Stage+1), true
	case !s.isBank() && seat.Periods > 1:
		seat.RemainingMs, seat.Moves, seat.Periods = int64(s.TimeMs), 0, seat.Periods-1
		return seat, true
	}
	seat.RemainingMs = 0
	return seat, false
}

func (c Clock) isLast(seat SeatClock) bool { return int(seat.Stage) == len(c.Stages)-1 }

// Refund returns the seat's clock after its own step drew refundMs from its lag quota.
func (c Clock) Refund(seat SeatClock, refundMs uint16) SeatClock {
	seat.QuotaMs = min(seat.QuotaMs+c.LagGainMs-refundMs, 7*c.LagGainMs)
	return seat
}
