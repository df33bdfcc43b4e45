package referee

import (
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// errRewound means that the store has lost a write which it had confirmed.
var errRewound = errors.New("the store has gone backwards")

// leaseWatch is what one lease's past says about the store. It lives in memory alone: a store
// cannot be the witness of its own loss.
type leaseWatch struct {
	// acked is the highest beat known to have been durable, and reachedMs the latest time that the
	// shard's clock is known to have shown.
	acked     uint64
	reachedMs int64
	// rewound holds from when the store was seen to go backwards until an owner has answered that.
	rewound   bool
	rewoundAt time.Duration
	// vouched has the revisions that this replica is sure of, from before the store went backwards.
	vouched map[common.Hash]uint64
}

// rewindLeap is added to the beat by the owner who answers a rewind, so that every replica can tell.
const rewindLeap = 1 << 24

func (w *leaseWatch) observe(l store.Lease, suspected bool, now time.Duration) {
	switch {
	case w.rewound && l.Beat >= w.acked+rewindLeap/2:
		w.rewound = false
	case !w.rewound && (suspected || l.Beat < w.acked):
		w.rewound, w.rewoundAt = true, now
	}
	if !w.rewound {
		w.acked = max(w.acked, l.Acked)
	}
	w.reachedMs = max(w.reachedMs, l.AliveMs)
}

// vet refuses a game from the store that is older than the shard knows it to be.
func (t *ticket) vet(n *snapshot) error {
	s, g := t.shard, t.game
	behind := n.head.Rev < g.head.Rev
	// The shard knows every game in play. One that it does not has lost its ending, or is the next owner's.
	revived := n.head.InPlay && !g.head.InPlay && !g.unsure && s.hasServed()
	// After a gap in the heartbeats, a game that is not there may have been lost whole.
	if !behind && !revived && (n.exists() || s.healthy()) {
		return nil
	}
	s.mu.Lock()
	beat := s.beat
	s.mu.Unlock()
	leases, err := s.r.store.Leases(s.r.life)
	switch l := leases[s.number]; {
	case behind:
	case err != nil:
		return err
	case l.Token != s.token:
		return store.ErrFenced
	case !revived && l.Beat >= beat:
		return nil
	}
	s.r.leases.rewound[s.number].Store(true)
	return errRewound
}

// renameStore expires every results cursor, since the feed may have lost rows and will reuse their numbers.
func (r *Referee) renameStore() error {
	id := newStoreID()
	_, err := editRegister(r.life, r.store, store.MetaRegister, func(m *store.Meta) {
		*m = r.meta
		m.ID = id
	})
	return err
}
