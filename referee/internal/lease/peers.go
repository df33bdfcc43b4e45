package lease

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/tachiai-go/keeper/internal/store"
)

// heard is a running time up to which every step has arrived or had its delay credited. It is stored
// as a distance from the end of time, so that the zero value makes no flag wait.
type heard struct{ beforeEnd atomic.Int64 }

func (h *heard) heardAt() time.Duration    { return time.Duration(math.MaxInt64 - h.beforeEnd.Load()) }
func (h *heard) setHeard(at time.Duration) { h.beforeEnd.Store(math.MaxInt64 - int64(at)) }

// peers follows the other replicas through their leases. A step may be waiting in one that has
// stalled, so no flag falls until each has shown that it was running after the deadline.
type peers struct {
	heard
	// The manager's turn guards the rest.
	byName map[string]peer
	// For each shard, when its beat was last seen to be lower than now, and when it was last read.
	lowerAt [store.Shards]time.Duration
	readAt  time.Duration
}

type peer struct {
	heardAt time.Duration
	stalls  uint64
}

// hearPeers takes in leases whose reading began at a running time.
func (m *Manager) hearPeers(leases [store.Shards]store.Lease, began time.Duration) {
	p, last, current := &m.peers, m.seen.Load(), map[string]peer{}
	for n, l := range leases {
		// A replica prepares a beat only after the one before it is stored. So if the lease is two
		// beats past an earlier reading, the replica was running after that reading.
		var runningAt time.Duration
		if last != nil && l.Beat != last.leases[n].Beat {
			runningAt = p.lowerAt[n]
			if l.Beat > last.leases[n].Beat+1 {
				runningAt = p.readAt
			}
			p.lowerAt[n] = p.readAt
		}
		if l.Owner == "" || l.Owner == m.name {
			continue
		}
		was, known := p.byName[l.Owner]
		if !known {
			was.heardAt = began
		}
		now := current[l.Owner]
		current[l.Owner] = peer{max(now.heardAt, was.heardAt, runningAt), max(now.stalls, was.stalls, l.OwnerStalls)}
	}

	heardAt := time.Duration(math.MaxInt64)
	for _, now := range current {
		heardAt = min(heardAt, now.heardAt)
	}
	for name, was := range p.byName {
		// A replica that has gone may have taken steps with it.
		if now, there := current[name]; !there || now.stalls > was.stalls {
			m.stallSince(was.heardAt)
		}
	}
	p.byName, p.readAt = current, began
	p.setHeard(heardAt)
}
