package referee

import (
	"cmp"
	"container/list"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
)

// These are counted in heartbeats.
const (
	outageAfter   = 4
	takeoverAfter = 12
	// A flag is held to a stricter test than a step: the referee may have just woken from a freeze,
	// with a step that came in time still unread.
	flagOutageAfter = 2.5
)

// shard is one tenure of one lease: the games that this replica owns under one fencing token, and
// the clock that they are stamped by. A replica that gets a lease back makes a new shard.
type shard struct {
	r      *Referee
	number int
	token  uint64
	// floorMs bars terms with an earlier start.
	floorMs int64
	// inherited is set if the shard has had an owner before.
	inherited bool
	// recovered is closed once the games have been read in, or could not be.
	recovered chan struct{}
	// draining is held while the inbox is applied.
	draining sync.Mutex

	mu sync.Mutex
	// A shard is serving from the end of its recovery, after which it has served, until it is
	// dropped: its lease was lost or let go.
	serving, served, dropped bool
	// epoch plus the running time is the shard's time.
	epoch time.Duration
	// beat and aliveMs are the lease's, as last made durable.
	beat    uint64
	aliveMs int64
	outages outages
	games   map[common.Hash]*game
	// waiting holds the arrival times of the work in hand, oldest first; idle is signalled as it empties.
	waiting list.List
	idle    sync.Cond
}

func (r *Referee) beats(n float64) time.Duration { return time.Duration(n * float64(r.cfg.Heartbeat)) }

func (r *Referee) newShard(number int, lease store.Lease) *shard {
	s := &shard{
		r: r, number: number, token: lease.Token, floorMs: lease.FloorMs, recovered: make(chan struct{}),
		beat: lease.Beat, aliveMs: lease.AliveMs, outages: lease.Outages, games: map[common.Hash]*game{},
	}
	s.idle.L = &s.mu
	// The last owner's clock may have been ahead of this one, and stamps never fall. An outage that
	// it recorded must be in the past too, or no clock would run until this one had caught up.
	reachedMs := lease.AliveMs
	if n := len(lease.Outages); n > 0 {
		reachedMs = max(reachedMs, lease.Outages[n-1].ToMs)
	}
	wall, running := r.cfg.Clock.Now()
	s.epoch = max(time.Duration(wall.UnixNano()), time.Duration(reachedMs)*time.Millisecond) - running
	return s
}

// now returns the shard's time, and records an outage if the last durable heartbeat is more than
// so many beats old. It needs s.mu.
func (s *shard) now(patience float64) int64 {
	wall, running := s.r.cfg.Clock.Now()
	if ahead := time.Duration(wall.UnixNano()) - s.epoch - running; ahead > s.r.beats(outageAfter) {
		// The system clock was stepped forward, or the machine slept. Following it makes the
		// heartbeat old, so the gap becomes an outage. A step backward is not followed.
		s.epoch += ahead
		for _, g := range s.games {
			s.setTimer(g, 0)
		}
	}
	nowMs := (s.epoch + running).Milliseconds()
	if nowMs-s.aliveMs > s.r.beats(patience).Milliseconds() {
		s.credit(s.aliveMs, nowMs, s.r.cfg.ReconnectGrace)
	}
	return nowMs
}

// credit records an outage. It needs s.mu. The next heartbeat stores it together with the AliveMs
// that passes it, so a crash before then credits at least as much.
func (s *shard) credit(fromMs, toMs int64, grace time.Duration) {
	s.outages = s.outages.with(store.Outage{FromMs: fromMs, ToMs: toMs, GraceMs: grace.Milliseconds()})
}

func (s *shard) time() (nowMs int64, _ outages) {
	s.mu.Lock()
	defer s.mu.Unlock()
	nowMs = s.now(outageAfter)
	return nowMs, s.outages
}

func (s *shard) healthy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.fresh()
}

func (s *shard) hasServed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.served
}

func (s *shard) abandoned() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dropped
}

// fresh reports whether the shard is serving on a recent heartbeat. It needs s.mu.
func (s *shard) fresh() bool {
	return s.serving && s.now(outageAfter)-s.aliveMs <= s.r.beats(outageAfter).Milliseconds()
}

// progress returns what the next heartbeat may claim: the referee was alive up to the arrival of
// the oldest work that it has not finished.
func (s *shard) progress() (aliveMs int64, _ outages) {
	s.mu.Lock()
	defer s.mu.Unlock()
	aliveMs = s.now(outageAfter)
	if !s.serving {
		aliveMs = s.aliveMs
	} else if oldest := s.waiting.Front(); oldest != nil {
		aliveMs = max(s.aliveMs, oldest.Value.(int64))
	}
	return aliveMs, s.outages
}

// confirm notes a heartbeat that has become durable.
func (s *shard) confirm(lease store.Lease) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.now(outageAfter) // an outage lasts until the beat that ends it is written
	s.beat, s.aliveMs = lease.Beat, max(s.aliveMs, lease.AliveMs)
}

// forgetOutages lets go of the outages that ended an hour ago and before every running turn began,
// since each heartbeat writes all that are left.
func (s *shard) forgetOutages() {
	s.mu.Lock()
	defer s.mu.Unlock()
	beforeMs := s.now(outageAfter) - time.Hour.Milliseconds()
	if !s.serving || len(s.outages) == 0 || endOf(s.outages[0]) >= beforeMs {
		return
	}
	for _, g := range s.games {
		if g.head.InPlay {
			beforeMs = min(beforeMs, cmp.Or(g.head.SinceMs, g.head.AdmittedMs))
		}
	}
	for len(s.outages) > 0 && endOf(s.outages[0]) < beforeMs {
		s.outages = s.outages[1:]
	}
}

// drop ends the tenure once the work in hand is done. It returns the revision of each game whose
// latest write it is sure of.
func (s *shard) drop() map[common.Hash]uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.serving, s.dropped = false, true
	for s.waiting.Len() > 0 {
		s.idle.Wait()
	}
	revs := map[common.Hash]uint64{}
	for id, g := range s.games {
		if g.failedMs == 0 {
			revs[id] = g.head.Rev
		}
		s.setHead(g, packed.Head{})
		g.stopTimer()
	}
	s.games = nil
	if s.r.shards[s.number].CompareAndSwap(s, nil) {
		metrics.Leases.Dec()
	}
	return revs
}

// setHead notes a game's stored head. It needs s.mu.
func (s *shard) setHead(g *game, h packed.Head) {
	if h.InPlay != g.head.InPlay {
		change := int64(1)
		if !h.InPlay {
			change = -1
		}
		s.r.inPlay.Add(change)
		metrics.Games.Add(float64(change))
	}
	g.head = h
}
