package lease

import (
	"cmp"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/internal/store"
)

const (
	// doubtAfter is the longest gap that is taken for a restart without any proof.
	doubtAfter = time.Minute
	// maxGaps bounds the gaps that are kept only so that an upload can prove a loss in them.
	maxGaps = 8
)

// noteGap adds to the next lease the time for which the shard had no owner. If the store might have
// been replaced by an old copy in that time, the gap is doubted, and the games in play are held.
func (m *Manager) noteGap(n int, seen *reading, status store.Status, next *store.Lease, nowMs int64) {
	last := &seen.leases[n]
	gap := store.Gap{FromMs: last.AliveMs, ToMs: nowMs}
	gap.Doubted = nowMs-last.AliveMs > doubtAfter.Milliseconds() && !m.isNewest(n, seen, status)
	if last.Version == 0 {
		gap.KnownMs = nowMs // version 1 did not record its newest stamp, so this gap can prove nothing
	}
	if gap.Doubted {
		next.FloorMs = max(next.FloorMs, nowMs)
		m.cfg.Trouble.Warn().Msg("nothing shows that this store is the newest, so its games in play are held: if it is, run keeper release")
	}
	next.Gaps = append(slices.Clone(last.Gaps), gap)
	// The shortest gap that holds no game is the least likely to be missed.
	spare := slices.DeleteFunc(slices.Clone(last.Gaps), func(g store.Gap) bool { return g.Doubted })
	if len(spare) >= maxGaps {
		shortest := slices.MinFunc(spare, func(a, b store.Gap) int { return cmp.Compare(a.ToMs-a.FromMs, b.ToMs-b.FromMs) })
		next.Gaps = slices.DeleteFunc(next.Gaps, func(g store.Gap) bool { return g == shortest })
	}
}

// isNewest reports whether something shows that no copy of the shard has gone further than this one.
func (m *Manager) isNewest(n int, seen *reading, status store.Status) bool {
	switch l := seen.leases[n]; {
	case l.Exported:
		return false
	case l.Imported, l.Version == 0:
		return true // nothing can be known of these, so they are taken on trust
	case l.Owner == m.name, seen.witnessed[n] && seen.readAt-seen.advancedAt[n] <= doubtAfter:
		return true // this process was watching, and would have noticed a loss
	default:
		return m.mark.Followed(n, l) || status.Run != "" && status.Run == l.Run
	}
}

// closeGaps records the newest stamp that the store has. It is read after the fence, since the last
// owner could write until then.
func (h *Held) closeGaps() error {
	leases, err := h.m.cfg.Store.Leases(h.m.life)
	if err != nil {
		return err
	}
	h.edit(func(l *store.Lease) {
		l.Gaps = slices.Clone(l.Gaps)
		for i, gap := range l.Gaps {
			if gap.KnownMs == 0 {
				l.Gaps[i].KnownMs = max(gap.FromMs, leases[h.Shard].Tally.StampedMs)
			}
		}
	})
	return nil
}

// Forget drops from the lease what no game needs any more, since each heartbeat writes all of it.
// No turn began before turnsMs, and every game in play is known to be whole up to wholeMs.
func (h *Held) Forget(turnsMs, wholeMs int64) {
	beforeMs := min(turnsMs, h.Now().Ms-time.Hour.Milliseconds())
	over := func(o store.Outage) bool { return o.EndMs() < beforeMs }
	h.edit(func(l *store.Lease) {
		l.Outages = slices.DeleteFunc(slices.Clone(l.Outages), over)
		l.Silences = slices.DeleteFunc(slices.Clone(l.Silences), over)
		l.Stalls = slices.DeleteFunc(slices.Clone(l.Stalls), func(o store.Outage) bool { return o.EndMs() < turnsMs })
		l.Gaps = slices.Clone(l.Gaps)
		for i, gap := range l.Gaps {
			l.Gaps[i].Doubted = gap.Doubted && gap.ToMs > wholeMs
		}
	})
}
