package transcript

import (
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
)

// Clocks is the time of both seats after an entry.
type Clocks struct {
	Black byoyomi.SeatClock `json:"black"`
	White byoyomi.SeatClock `json:"white"`
	// UsedMs is what the due seat has used of its turn, up to AtMs.
	UsedMs int64 `json:"usedMs"`
	// AtMs is the last stamp, or 0 while the clock is stopped.
	AtMs int64 `json:"atMs"`
	// StartedAtMs is the first stamp.
	StartedAtMs int64 `json:"startedAtMs"`
}

// Of points at a seat's clock.
func (c *Clocks) Of(seat goban.Color) *byoyomi.SeatClock {
	if seat == goban.White {
		return &c.White
	}
	return &c.Black
}

// BudgetMs returns how long after Clocks.AtMs the due seat may take for its next step, with no
// refund and no pause. It is 0 in a casual or finished game.
func (s State) BudgetMs() int64 {
	if !s.Terms.Ranked() || s.Result != nil {
		return 0
	}
	return s.Terms.Clock.Allowance(*s.Clocks.Of(s.Due)) - s.Clocks.UsedMs + s.freeMs()
}

func (s *State) freeMs() int64 {
	if s.Phase == Scoring {
		return int64(s.Terms.Clock.ScoringMs)
	}
	return 0
}

// runClock charges the due seat up to the stamp.
func (s *State) runClock(step Step, stamp *Stamp) error {
	c, ranked := &s.Clocks, s.Terms.Ranked()
	switch {
	case stamp != nil && !ranked:
		return BadStamp.Errorf("a casual game has no stamps")
	case stamp == nil && !step.Kind.ByPlayer():
		return BadStamp.Errorf("a %v step needs a referee's stamp", step.Kind)
	case stamp == nil:
		if ranked {
			c.AtMs = 0
			s.Forced++
		}
		return nil
	}

	var interval int64
	if c.AtMs != 0 {
		interval = stamp.AtMs - c.AtMs
	}
	seat, refund := c.Of(s.Due), int64(stamp.RefundMs)
	switch {
	case stamp.AtMs <= 0 || stamp.AtMs > maxInstantMs:
		return BadStamp.Errorf("atMs %d is out of range", stamp.AtMs)
	case interval < 0:
		return BadStamp.Errorf("the stamp is %d ms before the last one", -interval)
	case stamp.PauseMs < 0 || stamp.PauseMs > interval-refund:
		return BadStamp.Errorf("a refund of %d ms and a pause of %d ms do not fit the %d ms since the last stamp", refund, stamp.PauseMs, interval)
	case stamp.RefundMs > seat.QuotaMs:
		return BadStamp.Errorf("a refund of %d ms is over %v's quota of %d ms", refund, s.Due, seat.QuotaMs)
	case step.Kind == Start && c.AtMs != 0:
		return BadStamp.Errorf("the clock is running already")
	}

	taken := interval - refund - stamp.PauseMs
	over := taken - s.BudgetMs()
	switch {
	case step.Kind == Flag && over <= 0:
		return EarlyFlag.Errorf("%v still has %d ms", s.Due, -over)
	case step.Kind != Flag && over > 0:
		return OutOfTime.Errorf("%v's time ran out %d ms before this step", s.Due, over)
	}
	c.UsedMs += max(0, taken-s.freeMs())
	if step.Seat == s.Due {
		*seat = s.Terms.Clock.Refund(*seat, stamp.RefundMs)
	}
	c.AtMs = stamp.AtMs
	if c.StartedAtMs == 0 {
		c.StartedAtMs = stamp.AtMs
	}
	return nil
}

// endTurn takes the finished turn off the seat's clock. runClock has checked that it was in time.
func (s *State) endTurn(seat goban.Color) {
	clock := s.Clocks.Of(seat)
	*clock, _ = s.Terms.Clock.Spend(*clock, s.Clocks.UsedMs)
	s.Clocks.UsedMs = 0
}
