package timeline

import (
	"cmp"
	"slices"

	"github.com/tachiai-go/keeper/internal/store"
)

// Outages are times that nobody is charged for, ordered by their start. A value is never changed.
type Outages []store.Outage

// maxOutages bounds a lease. Past it the two oldest become one, which credits more and never less.
const maxOutages = 64

// With returns the list with more outages in it.
func (list Outages) With(added ...store.Outage) Outages {
	all := slices.Concat(list, added)
	slices.SortFunc(all, func(a, b store.Outage) int { return cmp.Compare(a.FromMs, b.FromMs) })
	merged := all[:0]
	for _, o := range all {
		if last := len(merged) - 1; last >= 0 && o.FromMs <= merged[last].ToMs {
			merged[last] = union(merged[last], o)
		} else {
			merged = append(merged, o)
		}
	}
	for len(merged) > maxOutages {
		merged[1] = union(merged[0], merged[1])
		merged = merged[1:]
	}
	return merged
}

func union(first, second store.Outage) store.Outage {
	to := max(first.ToMs, second.ToMs)
	return store.Outage{FromMs: first.FromMs, ToMs: to, GraceMs: max(first.EndMs(), second.EndMs()) - to}
}

// Since leaves out what was over when a game was admitted: its players had nothing to reconnect to.
func (list Outages) Since(admittedMs int64) Outages {
	for len(list) > 0 && list[0].ToMs <= admittedMs {
		list = list[1:]
	}
	return list
}

// Paused returns how much of the time between two instants is not charged.
func (list Outages) Paused(fromMs, toMs int64) (total int64) {
	for _, o := range list {
		if start, end := max(fromMs, o.FromMs), min(toMs, o.EndMs()); start < end {
			total, fromMs = total+end-start, end
		}
	}
	return total
}

// Deadline returns the last instant at which no more than budgetMs have been charged since fromMs.
func (list Outages) Deadline(fromMs, budgetMs int64) int64 {
	for _, o := range list {
		if o.FromMs-fromMs > budgetMs {
			break
		}
		if o.EndMs() > fromMs {
			budgetMs, fromMs = budgetMs-max(0, o.FromMs-fromMs), o.EndMs()
		}
	}
	return fromMs + budgetMs
}

// Until returns when the pause that covers an instant ends, or 0 if none does.
func (list Outages) Until(atMs int64) int64 {
	if end := list.Deadline(atMs, 0); end > atMs {
		return end
	}
	return 0
}
