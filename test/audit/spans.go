package audit

import (
	"slices"
	"time"
)

// span is a stretch of true time: the test's own, which no fault skews.
type span struct{ from, to time.Time }

// outage is a span in which a referee was surely out.
type outage struct {
	span
	grace time.Duration
}

// outside returns how much of the time between two instants lies in none of the spans.
func outside(spans []span, from, to time.Time) (free time.Duration) {
	spans = slices.DeleteFunc(slices.Clone(spans), func(s span) bool { return s.to.Before(from) || s.from.After(to) })
	slices.SortFunc(spans, func(a, b span) int { return a.from.Compare(b.from) })
	for _, s := range spans {
		free += max(0, s.from.Sub(from))
		if s.to.After(from) {
			from = s.to
		}
	}
	return free + max(0, to.Sub(from))
}
