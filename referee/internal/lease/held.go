package lease

import (
	"container/list"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/store"
)

// Held is one shard under one fencing token, and the clock that its games are stamped by. A replica
// that gets a lease back has a new Held.
type Held struct {
	Shard int
	Token uint64

	m     *Manager
	games Games
	nonce common.Hash
	// inherited is set if the shard has had an owner before.
	inherited bool
	// recovered is closed once the games have been read in, or could not be.
	recovered chan struct{}
	// written is the shard's count of writes when it was taken, plus those confirmed since.
	written atomic.Uint64

	mu sync.Mutex
	// A shard is serving from the end of its recovery until it is dropped: its lease was lost or let go.
	serving, served, dropped bool
	// epoch plus the running time is the shard's time.
	epoch time.Duration
	// lease is what the next heartbeat will write, except that Beat and AliveMs are the last ones written.
	lease store.Lease
	// working holds the arrival times of the work in hand, oldest first. idle is signalled as it empties.
	working list.List
	idle    sync.Cond
}

func (m *Manager) newHeld(shard int, l store.Lease, inherited bool) *Held {
	h := &Held{Shard: shard, Token: l.Token, m: m, nonce: nonceOf(shard, l.Token), inherited: inherited, recovered: make(chan struct{}), lease: l}
	h.idle.L = &h.mu
	h.written.Store(l.Tally.Writes)
	m.Saw(shard, max(l.Tally.Writes, m.mark.Writes(shard)))
	// The last owner's clock may have been ahead of this one, and stamps never fall. An outage that
	// it recorded must be in the past too, or no clock would run until this one had caught up.
	reachedMs := l.AliveMs
	if n := len(l.Outages); n > 0 {
		reachedMs = max(reachedMs, l.Outages[n-1].ToMs)
	}
	if n := len(l.Gaps); n > 0 {
		reachedMs = max(reachedMs, l.Gaps[n-1].ToMs)
	}
	wall, running := m.cfg.Clock.Now()
	h.epoch = max(time.Duration(wall.UnixNano()), time.Duration(reachedMs)*time.Millisecond) - running
	return h
}

func (h *Held) recover(stale bool, known map[common.Hash]uint64) {
	err := h.closeGaps()
	if err == nil {
		err = h.games.Recover(stale, known)
	}
	if err != nil {
		h.m.cfg.Trouble.Error().Err(err).Int("shard", h.Shard).Msg("cannot take the shard's games over")
		h.Abandon()
	}
	close(h.recovered)
	if h.m.started.Load() {
		h.open()
	}
}

// open credits the time for which a recovered shard had no referee, and starts its timers.
func (h *Held) open() {
	h.mu.Lock()
	if h.dropped || h.served {
		h.mu.Unlock()
		return
	}
	if nowMs, _ := h.now(); h.inherited {
		h.credit(h.lease.AliveMs, nowMs, h.m.cfg.Grace)
	}
	h.serving, h.served, h.lease.Stale = true, true, false
	h.mu.Unlock()
	h.games.Review()
}

// Work is one piece of work on one of the shard's games.
type Work struct {
	// AtMs is when it arrived.
	AtMs  int64
	place *list.Element
}

// Begin gives work its time. Heartbeats claim no later time until [Held.End]. It returns false if
// the shard takes no work, which during recovery it takes only from recovery.
func (h *Held) Begin(recovering bool) (Work, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.dropped || !h.serving && !recovering {
		return Work{}, false
	}
	nowMs, _ := h.now()
	return Work{nowMs, h.working.PushBack(nowMs)}, true
}

// End finishes work. If a clock ran meanwhile and the work was slow, the seat could not see its
// turn begin, so that time is credited.
func (h *Held) End(w Work, clockRan bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	nowMs, _ := h.now()
	switch took := time.Duration(nowMs-w.AtMs) * time.Millisecond; {
	case !clockRan:
	case took > h.m.beats(2):
		h.credit(w.AtMs, nowMs, 0)
	case took >= h.m.beats(stallAfter):
		h.stall(w.AtMs, nowMs, 0)
	}
	h.working.Remove(w.place)
	if h.working.Len() == 0 {
		h.idle.Broadcast()
	}
}

// progress returns the lease for the next heartbeat. It claims that the referee was alive up to the
// arrival of the oldest work that is not finished.
func (h *Held) progress() store.Lease {
	h.mu.Lock()
	defer h.mu.Unlock()
	aliveMs, _ := h.now()
	if oldest := h.working.Front(); oldest != nil {
		aliveMs = oldest.Value.(int64)
	}
	next := h.lease
	if h.serving {
		next.AliveMs = max(next.AliveMs, aliveMs)
	}
	return next
}

// confirm notes a heartbeat that has become durable.
func (h *Held) confirm(l store.Lease) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.now() // an outage lasts until the beat that ends it is written
	h.lease.Beat, h.lease.AliveMs = l.Beat, max(h.lease.AliveMs, l.AliveMs)
}

func (h *Held) edit(change func(*store.Lease)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	change(&h.lease)
}

// Summarized reports whether every game of the shard has its summary.
func (h *Held) Summarized() (yes bool) {
	h.edit(func(l *store.Lease) { yes = l.Summarized })
	return yes
}

// SetSummarized records that it has.
func (h *Held) SetSummarized() { h.edit(func(l *store.Lease) { l.Summarized = true }) }

// Fresh reports whether the shard is serving on a recent heartbeat.
func (h *Held) Fresh() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	nowMs, _ := h.now()
	return h.serving && nowMs-h.lease.AliveMs <= h.m.beats(outageAfter).Milliseconds()
}

// HasServed reports whether the shard's recovery is over.
func (h *Held) HasServed() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.served
}

// Abandon stops the shard from taking work. The next round takes the lease afresh, or leaves it to its new owner.
func (h *Held) Abandon() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.serving, h.dropped = false, true
}

func (h *Held) isDropped() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.dropped
}

// drop gives the shard up once the work in hand is done, and returns what [Games.Stop] does.
func (h *Held) drop() map[common.Hash]uint64 {
	h.mu.Lock()
	h.serving, h.dropped = false, true
	for h.working.Len() > 0 {
		h.idle.Wait()
	}
	h.mu.Unlock()
	if h.m.held[h.Shard].CompareAndSwap(h, nil) {
		metrics.Leases.Dec()
	}
	return h.games.Stop()
}
