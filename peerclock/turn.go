package peerclock

import (
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// turns charges think time. Every instant in it is on the due seat's own clock.
type turns struct {
	rules  byoyomi.Clock
	clocks seats[byoyomi.SeatClock]
	// played says that a seat has had its first turn, which is free.
	played seats[bool]
	// running is the seat whose timed turn has begun, if any. It has used usedMs up to sinceMs.
	running                     goban.Color
	usedMs, sinceMs, deadlineMs int64
}

// begin times the due seat's next step from at.
func (t *turns) begin(s *transcript.State, at int64) {
	if s.Result == nil && *t.played.of(s.Due) {
		t.running, t.sinceMs = s.Due, at
		t.deadlineMs = at + t.rules.Allowance(*t.clocks.of(s.Due)) - t.usedMs + t.freeMs(s)
	}
}

// step charges a step that was made in time, and spends the turn if the step ends it.
func (t *turns) step(before, after *transcript.State, at int64) {
	seat := before.Due
	if t.running == seat {
		t.usedMs += max(0, at-t.sinceMs-t.freeMs(before))
	}
	t.running = goban.Empty
	if after.Due == seat {
		t.begin(after, at)
		return
	}
	clock := t.clocks.of(seat)
	*clock, _ = t.rules.Spend(*clock, t.usedMs)
	t.usedMs, *t.played.of(seat) = 0, true
}

func (t *turns) freeMs(s *transcript.State) int64 {
	if s.Phase == transcript.Scoring {
		return int64(t.rules.ScoringMs)
	}
	return 0
}

// overdue reports whether the seat's time has run out by that instant.
func (t *turns) overdue(seat goban.Color, at int64) bool {
	return t.running == seat && at > t.deadlineMs
}
