package referee

import (
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/lease"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// shard is the games that this replica owns under one lease. It implements [lease.Games].
type shard struct {
	r     *Referee
	lease *lease.Held
	// draining is held while the inbox is applied.
	draining sync.Mutex
	// summarizing is set once the games of version 1 are being given their summaries.
	summarizing atomic.Bool
	// firstWrites counts the games whose first write failed, and is yet to be made.
	firstWrites atomic.Int64
	space       space

	mu sync.Mutex
	// schedules has every game that is in play or takes a place. It holds no pointers.
	schedules map[common.Hash]scheduled
	// awake has the games with work in hand, and a bounded number of others that were used lately.
	awake  map[common.Hash]*awakeGame
	timers timers
	// orders are those that the timers were last set by, and nil before the shard serves.
	orders *timeline.Orders
	// inDoubt is how many games were held for doubt at countedMs.
	inDoubt   int
	countedMs int64
}

// scheduled is all that stays in memory of a game in which nothing is happening.
type scheduled struct {
	packed.Schedule
	// timerMs is when the game's timer goes off, or 0 if it has none.
	timerMs int64
}

// awakeGame is a game with a queue. The shard's mu guards last and snapshot. Only the work at the
// front of the queue writes to the other fields.
type awakeGame struct {
	// last is closed when the newest work in the queue is done. It is nil if the queue is empty.
	last chan struct{}
	// snapshot is nil until the game is loaded, and again after a failure.
	snapshot *game.Snapshot
	// failedMs is since when the referee has failed this game, or 0.
	failedMs int64
	// unsure holds from a failed write until that can no longer land. If it was the game's first
	// write, firstWrite is its change.
	unsure     bool
	firstWrite *game.Change
}

// maxAwake bounds the snapshots of a shard. Waking a game costs one read, and no replay.
const maxAwake = 256

func (r *Referee) takeShard(held *lease.Held) lease.Games {
	s := &shard{r: r, lease: held, schedules: map[common.Hash]scheduled{}, awake: map[common.Hash]*awakeGame{}}
	r.shards[held.Shard].Store(s)
	return s
}

// wake returns a game's queue. It needs s.mu.
func (s *shard) wake(id common.Hash) *awakeGame {
	a := s.awake[id]
	if a == nil {
		a = new(awakeGame)
		s.awake[id] = a
	}
	return a
}

// forgetFailure is called once a game needs no more repair. It needs s.mu.
func (s *shard) forgetFailure(a *awakeGame) {
	if a.firstWrite != nil {
		s.firstWrites.Add(-1)
	}
	a.failedMs, a.unsure, a.firstWrite = 0, false, nil
}

// rest is called when a game's queue is empty. It keeps the game awake if it may be needed again,
// and makes room by letting another go. It needs s.mu.
func (s *shard) rest(id common.Hash, a *awakeGame) {
	if a.failedMs == 0 && (a.snapshot == nil || !a.snapshot.IsSmall()) {
		delete(s.awake, id)
	}
	if len(s.awake) <= maxAwake {
		return
	}
	for other, b := range s.awake { // a map's order is random
		if other != id && b.last == nil && b.failedMs == 0 {
			delete(s.awake, other)
			return
		}
	}
}

// setSchedule notes a game's stored head, and counts its place. It needs s.mu.
func (s *shard) setSchedule(id common.Hash, h packed.Schedule) {
	was := s.schedules[id]
	if was.Place != h.Place || was.Size != h.Size || was.InPlay != h.InPlay {
		s.r.count(&was.Schedule, -1)
		s.r.count(&h, +1)
	}
	if h.InPlay || h.Place != packed.NoPlace {
		s.schedules[id] = scheduled{h, was.timerMs}
	} else {
		delete(s.schedules, id)
	}
}

func (r *Referee) count(h *packed.Schedule, sign int64) {
	if h.InPlay {
		r.inPlay.Add(sign)
		metrics.Games.Add(float64(sign))
	}
	switch h.Place {
	case packed.NoPlace:
	case packed.Stored:
		r.used[h.Place].Add(sign * int64(h.Size))
	default:
		r.used[h.Place].Add(sign)
	}
}

// Stop implements [lease.Games].
func (s *shard) Stop() map[common.Hash]uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.r.shards[s.lease.Shard].CompareAndSwap(s, nil)
	s.timers.stop()
	revs := make(map[common.Hash]uint64, len(s.schedules))
	for id, g := range s.schedules {
		if a := s.awake[id]; a == nil || a.failedMs == 0 {
			revs[id] = g.Rev
		}
		s.r.count(&g.Schedule, -1)
	}
	clear(s.schedules)
	clear(s.awake)
	return revs
}

// gamesInDoubt counts this replica's games that are held because the store might have lost writes.
func (r *Referee) gamesInDoubt() (count int) {
	for n := range r.shards {
		s := r.shards[n].Load()
		if s == nil {
			continue
		}
		now := s.lease.Now()
		if gap, released := now.Doubt(0); gap != nil && !released {
			count += s.countInDoubt(&now)
		}
	}
	return count
}

// countInDoubt goes through all the shard's games, so it does that once a second at most.
func (s *shard) countInDoubt(now *timeline.Now) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.schedules) > maxAwake && now.Ms < s.countedMs+1000 {
		return s.inDoubt
	}
	s.countedMs, s.inDoubt = now.Ms, 0
	for _, g := range s.schedules {
		if game.InDoubt(&g.Schedule, now) {
			s.inDoubt++
		}
	}
	return s.inDoubt
}
