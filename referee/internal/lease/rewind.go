package lease

import (
	"crypto/rand"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// A store that has gone backwards is caught by its mark when a keeper starts, and by a watch while
// one runs. Where neither can tell, gap.go takes over.

// ErrRewound means that the store has lost a write which it had confirmed.
var ErrRewound = errors.New("the store has gone backwards")

// checkMark opens the mark. If the store is behind it, every game in play is to be frozen.
func (m *Manager) checkMark(open OpenMark) error {
	defer m.takeTurn()()
	meta, err := store.Read[store.Meta](m.life, m.cfg.Store, store.MetaRegister)
	if err != nil {
		return err
	}
	opened, found, err := open(meta.Identity())
	if err != nil {
		return err
	}
	m.mark = opened
	if !found.Backwards && !found.Foreign {
		return nil
	}
	beforeMs := max(m.wallMs(), found.ReachedMs) + 1
	if !found.Backwards {
		return m.order(func(o *timeline.Orders) { o.ForeignBeforeMs = max(o.ForeignBeforeMs, beforeMs) })
	}

	m.cfg.Log.Error().Msg("the store is an old copy, or has lost writes, or another has replaced it; its games in play are frozen")
	if err := m.order(func(o *timeline.Orders) { o.StaleBeforeMs = max(o.StaleBeforeMs, beforeMs) }); err != nil {
		return err
	}
	// The new identity comes last, so that a crash before it repeats all of this. The old identity
	// stays with the newer store, which is unharmed if this copy was started by mistake.
	meta, err = store.Edit(m.life, m.cfg.Store, store.MetaRegister, func(meta *store.Meta) { meta.ID, meta.Fork = NewStoreID(), rand.Text() })
	if err != nil {
		return err
	}
	return m.mark.Rename(meta.Identity())
}

// NewStoreID returns a value for [store.Meta].ID.
func NewStoreID() string { return rand.Text()[:10] }

// ExpireCursors makes every results cursor invalid. A feed that has lost rows reuses their numbers.
func (m *Manager) ExpireCursors() error {
	id := NewStoreID()
	_, err := store.Edit(m.life, m.cfg.Store, store.MetaRegister, func(meta *store.Meta) {
		if meta.ID == "" {
			*meta = m.cfg.Meta // the store has lost everything
		}
		meta.ID = id
	})
	return err
}

// watch is what one lease's past says about the store. It lives in memory alone: a store cannot be
// the witness of its own loss.
type watch struct {
	// acked is the highest beat known to have been durable, and reachedMs the latest time that the
	// shard's clock is known to have shown.
	acked     uint64
	reachedMs int64
	// rewound holds from when the store was seen to go backwards until an owner has answered that.
	rewound   bool
	rewoundAt time.Duration
	// known has the revisions that this replica is sure of, from before the store went backwards.
	known map[common.Hash]uint64
}

// The owner who answers a rewind adds these to the beat and to the count of writes, so that every
// replica and every mark can tell that it has been answered.
const beatLeap, writesLeap = 1 << 24, 1 << 32

func (w *watch) observe(l store.Lease, behind bool, now time.Duration) {
	switch {
	case w.rewound && l.Beat >= w.acked+beatLeap/2:
		w.rewound = false
	case !w.rewound && (behind || l.Beat < w.acked):
		w.rewound, w.rewoundAt = true, now
	}
	if !w.rewound {
		w.acked = max(w.acked, l.Acked)
	}
	w.reachedMs = max(w.reachedMs, l.AliveMs)
}

// answerRewind makes the next lease say that the shard is stale.
func (m *Manager) answerRewind(n int, next *store.Lease, nowMs int64) error {
	w := &m.watches[n]
	m.cfg.Log.Error().Int("shard", n).Msg("the store has gone backwards; freezing the games that may have lost entries")
	next.Beat, next.Stale = max(w.acked, next.Beat)+beatLeap, true
	next.FloorMs = max(next.FloorMs, nowMs+1, w.reachedMs+1)
	next.Raise.Writes = max(next.Tally.Writes, m.writes[n].Load()) + writesLeap
	return m.ExpireCursors()
}
