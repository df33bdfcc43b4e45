package lease

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// round does one heartbeat's work: it reads the leases, renews this replica's, and takes those that
// it should have. It schedules the next round.
func (m *Manager) round(first bool) error {
	defer m.takeTurn()()
	if m.closed {
		return nil
	}
	if m.stopRound != nil {
		m.stopRound()
	}
	m.stopRound = m.cfg.Clock.AfterFunc(m.cfg.Heartbeat, func() {
		if err := m.round(false); err != nil {
			m.cfg.Trouble.Error().Err(err).Msg("cannot write a heartbeat; clocks are paused")
		}
	})
	seen, err := m.read()
	if err != nil {
		return err
	}
	complaints := m.takeComplaints(seen)
	wanted := m.wanted(seen, complaints, first)
	var errs [store.Shards]error
	var all sync.WaitGroup
	for n, lease := range seen.leases {
		w, h := &m.watches[n], m.held[n].Load()
		if h != nil && lease.Token != h.Token && !w.rewound {
			m.noStealingUntil = seen.readAt + m.beats(10*takeoverAfter)
		}
		if h == nil && !wanted[n] {
			if !w.rewound {
				w.known = nil
			}
			continue
		}
		// An owner that cannot be reached goes on beating, though it has failed its games.
		var unheard time.Duration
		if c := complaints[n]; c != nil {
			unheard = seen.advancedAt[n] - c.since
		}
		all.Go(func() { errs[n] = m.renewOrTake(n, seen, unheard) })
	}
	all.Wait()
	if seen.readAt >= m.nextChores {
		m.nextChores = seen.readAt + m.beats(choresEvery)
		if !first {
			go m.chores()
		}
	}
	return errors.Join(slices.CompactFunc(errs[:], func(a, b error) bool { return (a == nil) == (b == nil) })...)
}

func (m *Manager) chores() {
	for _, h := range m.all() {
		// A restart of the server is harmless while an owner is there to notice lost writes.
		if status, err := m.cfg.Store.Status(m.life, h.Shard); err == nil {
			h.edit(func(l *store.Lease) { l.Run = status.Run })
		}
	}
	m.cfg.Chores()
}

func (m *Manager) renewOrTake(n int, seen *reading, unheard time.Duration) error {
	w, h, lease := &m.watches[n], m.held[n].Load(), seen.leases[n]
	switch {
	case h == nil:
	case w.rewound:
		w.known = h.drop()
		w.reachedMs = max(w.reachedMs, h.Now().Ms)
	case lease.Token != h.Token:
		h.drop()
		m.cfg.Changed()
		m.cfg.Log.Info().Int("shard", n).Msg("another replica has taken the shard")
		return nil
	case h.isDropped():
		h.drop()
	default:
		return m.beat(h, lease, m.name)
	}
	return m.take(n, seen, unheard)
}

// beat records how far the shard's owner has been alive. An empty owner lets the lease go.
func (m *Manager) beat(h *Held, lease store.Lease, owner string) error {
	w, next := &m.watches[h.Shard], h.progress()
	next.Beat, next.Acked, next.Owner, next.OwnerStalls = lease.Beat+1, w.acked, owner, m.countStalls()
	if !next.Stale {
		w.known = nil
	}
	if err := m.cfg.Store.SwapLease(m.life, h.Shard, lease, next); err != nil {
		return unlessConflict(err)
	}
	w.acked = next.Beat
	m.mark.Note(h.Shard, next, true)
	h.confirm(next)
	if owner != "" {
		h.games.Review()
	}
	return nil
}

// take fences the last owner out, and starts to read the shard's games in. The outage begins at the
// last heartbeat, or as long before it as the owner went unheard.
func (m *Manager) take(n int, seen *reading, unheard time.Duration) error {
	w, lease := &m.watches[n], seen.leases[n]
	// A store that cannot name its run is doubted more, but is still served.
	status, _ := m.cfg.Store.Status(m.life, n)
	nowMs := max(m.wallMs(), lease.AliveMs)

	next := lease
	next.Token, next.Beat, next.Acked = 1+rand.Uint64N(1<<53-1), max(lease.Beat, m.mark.Beat(n))+1, w.acked
	next.Owner, next.URL, next.OwnerStalls = m.name, m.cfg.URL, m.countStalls()
	next.Run, next.Version, next.Exported, next.Imported = status.Run, store.Version, false, false
	if lease.Token == 0 {
		next.AliveMs, next.Summarized = nowMs, true
	} else if unheard > 0 {
		next.Outages = timeline.Outages(lease.Outages).With(store.Outage{FromMs: lease.AliveMs - unheard.Milliseconds(), ToMs: lease.AliveMs})
	}
	if w.rewound {
		if err := m.answerRewind(n, &next, nowMs); err != nil {
			return err
		}
	} else if lease.Token != 0 {
		m.noteGap(n, seen, status, &next, nowMs)
	}
	if err := m.cfg.Store.SwapLease(m.life, n, lease, next); err != nil {
		return unlessConflict(err)
	}
	w.acked, w.rewound = next.Beat, false
	next.Tally, next.Raise = next.Tally.Max(next.Raise), store.Tally{}
	m.mark.Note(n, next, true)

	h := m.newHeld(n, next, lease.Token != 0)
	h.games = m.cfg.Take(h)
	m.held[n].Store(h)
	metrics.Leases.Inc()
	metrics.Takeovers.Inc()
	go h.recover(next.Stale, w.known)
	return nil
}

// unlessConflict drops the error of a race whose outcome the next round will see.
func unlessConflict(err error) error {
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}
