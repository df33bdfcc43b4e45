package referee

import (
	"container/heap"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// timers is a heap of the instants at which a shard's games may need a tick. A timer may be early,
// and is then set again, so an ordinary step leaves the heap alone. The shard's mu guards it.
type timers struct {
	heap []timer
	// wakeMs is when the one real timer goes off, or 0. cancel stops that timer.
	wakeMs int64
	cancel func() bool
	// backlog is set while more games are due than are being ticked. No real timer is needed then.
	backlog bool
}

type timer struct {
	atMs int64
	game common.Hash
}

func (q *timers) Len() int           { return len(q.heap) }
func (q *timers) Less(i, j int) bool { return q.heap[i].atMs < q.heap[j].atMs }
func (q *timers) Swap(i, j int)      { q.heap[i], q.heap[j] = q.heap[j], q.heap[i] }
func (q *timers) Push(t any)         { q.heap = append(q.heap, t.(timer)) }

func (q *timers) Pop() any {
	last := q.heap[len(q.heap)-1]
	q.heap = q.heap[:len(q.heap)-1]
	return last
}

func (q *timers) stop() {
	if q.cancel != nil {
		q.cancel()
	}
	*q = timers{}
}

const (
	// retryMs is how soon a flag is tried again that had to wait for the proxy or another replica.
	retryMs = 25
	// ticksAtOnce lets flags share syncs, without a crowd of them starving the steps.
	ticksAtOnce = 32
)

// setTimer makes sure that a game whose queue has emptied is ticked in time. Its last work arrived at
// lastMs. It needs s.mu.
func (s *shard) setTimer(id common.Hash, a *awakeGame, lastMs int64) {
	now := s.lease.Now()
	switch {
	case a.failedMs != 0:
		s.tickAt(id, now.Ms+s.r.cfg.Heartbeat.Milliseconds())
	case a.snapshot != nil:
		dueMs := a.snapshot.DueMs(&game.Situation{Rules: &s.r.rules, Now: now})
		if dueMs <= lastMs { // it was due then too, and had to wait
			dueMs = now.Ms + retryMs
		}
		s.tickAt(id, dueMs)
	}
	s.arm(now.Ms)
}

// tickAt adds a timer, unless the game has one that is no later. It needs s.mu.
func (s *shard) tickAt(id common.Hash, atMs int64) {
	g, known := s.schedules[id]
	if atMs == game.Never || g.timerMs != 0 && g.timerMs <= atMs {
		return
	}
	if known {
		g.timerMs = atMs
		s.schedules[id] = g
	}
	heap.Push(&s.timers, timer{atMs, id})
}

// arm sets the real timer for the first of the heap. It needs s.mu.
func (s *shard) arm(nowMs int64) {
	q := &s.timers
	if s.orders == nil || q.backlog || q.Len() == 0 || q.wakeMs != 0 && q.wakeMs <= q.heap[0].atMs {
		return
	}
	if q.cancel != nil {
		q.cancel()
	}
	// A day bounds the wait, which for a far-off start would overflow a Duration.
	q.wakeMs = nowMs + min(max(1, q.heap[0].atMs-nowMs), 24*time.Hour.Milliseconds())
	q.cancel = s.r.cfg.Clock.AfterFunc(time.Duration(q.wakeMs-nowMs)*time.Millisecond, s.fire)
}

// fire ticks the games that are due.
func (s *shard) fire() {
	for due := s.takeDue(); len(due) > 0; due = s.takeDue() {
		var all sync.WaitGroup
		for _, id := range due {
			if t := s.enqueue(id, false); t != nil {
				// A failure is logged, and sets the timer again.
				all.Go(func() { _, _ = t.run(game.Tick{}, origin{}) })
			}
		}
		all.Wait()
	}
}

// takeDue takes some games off the heap that need a tick now.
func (s *shard) takeDue() (due []common.Hash) {
	s.mu.Lock()
	defer s.mu.Unlock()
	q, now := &s.timers, s.lease.Now()
	for q.Len() > 0 && q.heap[0].atMs <= now.Ms {
		if len(due) == ticksAtOnce {
			q.backlog = true
			return due
		}
		if t := heap.Pop(q).(timer); s.isDue(t, &now) {
			due = append(due, t.game)
		}
	}
	q.wakeMs, q.backlog = 0, false
	s.arm(now.Ms)
	return due
}

// isDue sets a timer again if it went off early. Seeing that needs no load. It needs s.mu.
func (s *shard) isDue(t timer, now *timeline.Now) bool {
	g, known := s.schedules[t.game]
	current := known && g.timerMs == t.atMs
	if current {
		g.timerMs = 0
		s.schedules[t.game] = g
	}
	if a := s.awake[t.game]; a != nil && a.failedMs != 0 {
		return current || !known
	}
	if !current {
		return false
	}
	dueMs := game.EarliestDueMs(&g.Schedule, now)
	if dueMs > now.Ms {
		s.tickAt(t.game, dueMs)
	}
	return dueMs <= now.Ms
}

// Review implements [lease.Games]. It sets every timer afresh when the shard starts to serve, and
// when the orders change.
func (s *shard) Review() {
	if !s.lease.HasServed() {
		return
	}
	s.collect()
	s.summarizeOnce()
	s.mu.Lock()
	defer s.mu.Unlock()
	q, now := &s.timers, s.lease.Now()
	if s.orders == nil || s.orders.ReleasedMs != now.ReleasedMs || s.orders.StaleBeforeMs != now.StaleBeforeMs {
		q.heap = slices.Grow(q.heap, len(s.schedules))
		for id, g := range s.schedules {
			s.tickAt(id, game.EarliestDueMs(&g.Schedule, &now))
		}
		s.orders = new(now.Orders)
	}
	if q.Len() > 2*len(s.schedules)+1024 {
		q.heap = slices.DeleteFunc(q.heap, func(t timer) bool { return s.schedules[t.game].timerMs != t.atMs && s.awake[t.game] == nil })
		heap.Init(q)
	}
	// A step of the system clock moves the shard's time, but not the real timer.
	q.wakeMs = 0
	s.arm(now.Ms)
}
