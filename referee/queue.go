package referee

import (
	"container/list"
	"errors"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
)

// game is what a shard holds of one game. Its fields are guarded by the shard's mu, and apart from
// last and the timer are written only by the work at the front of the game's queue.
type game struct {
	id   common.Hash
	head packed.Head
	// loaded is nil until the game is needed, and again once it is idle or its last write failed.
	loaded *snapshot
	// failedMs is since when the referee has failed this game, or 0.
	failedMs int64
	// unsure holds from a failed write until that can no longer land. If the write was the game's
	// first, unborn is its change.
	unsure bool
	unborn *change
	usedMs int64
	// last is closed when the newest work in the queue is done. It is nil if the queue is empty.
	last chan struct{}
	stop func() bool
}

// ticket is a place in a game's queue. Its time and its place are given together, so work is done
// in the order of its times: a step that came in time is ahead of the flag, however long it waits.
type ticket struct {
	shard        *shard
	game         *game
	atMs         int64
	ahead, done  chan struct{}
	amongWaiting *list.Element
}

// update runs decide on a copy of a stored game, and commits what it changed. It returns the game
// as it then stands.
func (r *Referee) update(id common.Hash, decide func(*change) error) (*snapshot, error) {
	return r.upsert(id, func(c *change) error {
		if !c.exists() {
			return notFound(id)
		}
		return decide(c)
	})
}

// upsert is update for a game that may not exist yet.
func (r *Referee) upsert(id common.Hash, decide func(*change) error) (*snapshot, error) {
	if s := r.shards[store.ShardOf(id)].Load(); s != nil {
		if t := s.enqueue(id, outageAfter, false); t != nil {
			return t.run(decide)
		}
	}
	return nil, r.notOwner(id)
}

// enqueue returns nil if the shard takes no work, which during recovery it takes only from recovery.
func (s *shard) enqueue(id common.Hash, patience float64, recovering bool) *ticket {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dropped || !s.serving && !recovering {
		return nil
	}
	g := s.games[id]
	if g == nil {
		g = &game{id: id}
		s.games[id] = g
	}
	t := &ticket{shard: s, game: g, atMs: s.now(patience), ahead: g.last, done: make(chan struct{})}
	t.amongWaiting = s.waiting.PushBack(t.atMs)
	g.last, g.usedMs = t.done, t.atMs
	return t
}

// run waits for the ticket's turn and does its work. A refusal may still commit something: a late
// step lets the flag fall.
func (t *ticket) run(decide func(*change) error) (*snapshot, error) {
	defer t.leave()
	if t.ahead != nil {
		<-t.ahead
	}
	n, err := t.current()
	if err != nil {
		return nil, t.fail(err)
	}
	c := t.newChange(n)
	refusal := decide(c)
	if c.dirty() {
		var unborn *change
		if !n.exists() {
			unborn = new(*c)
		}
		if n, err = c.commit(); err != nil {
			t.game.unsure, t.game.unborn = true, unborn
			return nil, t.fail(err)
		}
	}
	return n, n.explain(refusal)
}

// current returns the game as the store has it.
func (t *ticket) current() (*snapshot, error) {
	s, g := t.shard, t.game
	if g.loaded != nil {
		return g.loaded, nil
	}
	if nowMs, _ := s.time(); g.failedMs != 0 && nowMs-t.atMs > s.r.beats(takeoverAfter).Milliseconds() {
		return nil, errors.New("the store is not answering")
	}
	n, err := s.r.load(s.r.life, g.id, lastOnly)
	if err == nil {
		err = t.vet(n)
	}
	// A write that failed may yet land, unseen. Moving the head makes sure that it no longer can.
	// A game that has no head yet gets the one that it was to have.
	switch {
	case err != nil:
	case g.unsure && n.exists():
		n, err = t.newChange(n).commit()
	case g.unborn != nil:
		again := *g.unborn
		again.ticket = t
		n, err = again.commit()
	default:
		t.publish(n)
	}
	if err != nil || g.failedMs == 0 {
		return n, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.credit(g.failedMs, s.now(outageAfter), s.r.cfg.ReconnectGrace)
	g.failedMs, g.unsure, g.unborn = 0, false, nil
	return n, nil
}

// publish shows a durable snapshot to readers.
func (t *ticket) publish(n *snapshot) {
	t.shard.mu.Lock()
	defer t.shard.mu.Unlock()
	t.game.loaded = n
	t.shard.setHead(t.game, n.head)
}

// fail forgets the game, since a write that failed may have landed, and stops charging its shard.
func (t *ticket) fail(err error) error {
	s, g := t.shard, t.game
	s.mu.Lock()
	g.loaded = nil
	switch {
	case errors.Is(err, store.ErrFenced):
		s.serving, s.dropped = false, true
		s.mu.Unlock()
		return &NotOwnerError{}
	case errors.Is(err, packed.ErrCorrupt):
		// Trying again cannot help, and must not pause the other games.
		g.failedMs, g.unsure, g.head.SinceMs = 0, false, 0
	default:
		if g.failedMs == 0 {
			g.failedMs = t.atMs
		}
		s.credit(g.failedMs, s.now(outageAfter), s.r.cfg.ReconnectGrace)
	}
	s.mu.Unlock()
	s.r.trouble().Err(err).Stringer("game", g.id).Msg("cannot referee the game")
	return err
}

// leave lets the next ticket in, and sets the game's timer or forgets the game.
func (t *ticket) leave() {
	s, g := t.shard, t.game
	s.mu.Lock()
	defer s.mu.Unlock()
	nowMs := s.now(outageAfter)
	if g.head.InPlay && nowMs-t.atMs > s.r.beats(2).Milliseconds() {
		s.credit(t.atMs, nowMs, 0) // the next seat's clock ran, but it could not see the step
	}
	close(t.done)
	if s.waiting.Remove(t.amongWaiting); s.waiting.Len() == 0 {
		s.idle.Broadcast()
	}
	if g.last != t.done {
		return
	}
	g.last = nil
	if g.head.InPlay || g.unsure || g.loaded != nil && g.loaded.exists() && g.loaded.status() == wire.Live {
		s.arm(g, nowMs)
	} else {
		g.stopTimer()
		delete(s.games, g.id)
	}
}

// explain adds the head to a refusal that depends on where the game stands.
func (n *snapshot) explain(refusal error) error {
	if refusal == nil || !n.exists() {
		return refusal
	}
	p := wire.ProblemOf(refusal)
	if p.Status != http.StatusConflict {
		return refusal
	}
	p.Seq, p.Line = new(n.state.Seq), new(n.state.Line)
	return p
}

func notFound(id common.Hash) error {
	return wire.NotFound.Errorf("this keeper has no game %v: admit it, or ask the keeper that referees it", id)
}
