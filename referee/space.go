package referee

import (
	"sync/atomic"
	"time"
)

// space is what a shard last learned of the room left in its store. A step cannot wait to ask.
type space struct {
	nearlyFull, asking atomic.Bool
	// askedAt is a running time.
	askedAt atomic.Int64
}

// nearlyFull returns the store's last answer, and asks again in the background if that is over a heartbeat old.
func (s *shard) nearlyFull() bool {
	r, last := s.r, &s.space
	now := r.running()
	if now-time.Duration(last.askedAt.Load()) >= r.cfg.Heartbeat && !last.asking.Swap(true) {
		last.askedAt.Store(int64(now))
		go func() {
			defer last.asking.Store(false)
			if status, err := r.store.Status(r.life, s.lease.Shard); err == nil {
				last.nearlyFull.Store(status.NearlyFull)
			}
		}()
	}
	return last.nearlyFull.Load()
}

// storeNearlyFull reports whether that holds of any shard that this replica owns.
func (r *Referee) storeNearlyFull() (full bool) {
	for n := range r.shards {
		if s := r.shards[n].Load(); s != nil && s.nearlyFull() {
			full = true
		}
	}
	return full
}

// trustsAnyone reports whether there can be games that guests must leave room for.
func (r *Referee) trustsAnyone() bool { return len(r.cfg.Matchmakers) > 0 || r.chain != nil }
