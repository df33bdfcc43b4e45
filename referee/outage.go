package referee

import (
	"cmp"
	"slices"

	"github.com/tachiai-go/keeper/internal/store"
)

// outages are times that nobody is charged for, ordered by their start. A value is never changed.
type outages []store.Outage

// maxOutages bounds a lease. Past it the two oldest become one, which credits more and never less.
const maxOutages = 64

func endOf(o store.Outage) int64 { return o.ToMs + o.GraceMs }

func (list outages) with(added ...store.Outage) outages {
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
	return store.Outage{FromMs: first.FromMs, ToMs: to, GraceMs: max(endOf(first), endOf(second)) - to}
}

// since leaves out what was over when a game was admitted: its players had nothing to reconnect to.
func (list outages) since(admittedMs int64) outages {
	for len(list) > 0 && list[0].ToMs <= admittedMs {
		list = list[1:]
	}
	return list
}

// paused returns how much of the time between two instants is not charged.
func (list outages) paused(fromMs, toMs int64) (total int64) {
	for _, o := range list {
		if start, end := max(fromMs, o.FromMs), min(toMs, endOf(o)); start < end {
			total, fromMs = total+end-start, end
		}
	}
	return total
}

// deadline returns the last instant at which no more than budgetMs have been charged since fromMs.
func (list outages) deadline(fromMs, budgetMs int64) int64 {
	for _, o := range list {
		if o.FromMs-fromMs > budgetMs {
			break
		}
		if endOf(o) > fromMs {
			budgetMs, fromMs = budgetMs-max(0, o.FromMs-fromMs), endOf(o)
		}
	}
	return fromMs + budgetMs
}

// until returns when the pause that covers an instant ends, or 0 if none does.
func (list outages) until(atMs int64) int64 {
	if end := list.deadline(atMs, 0); end > atMs {
		return end
	}
	return 0
}

// pauses returns what this game is not charged for, given its shard's outages.
func (n *snapshot) pauses(shard outages) outages {
	shard = shard.since(n.head.AdmittedMs)
	if len(n.doc.Holds) == 0 {
		return shard
	}
	return shard.with(n.doc.Holds...)
}
