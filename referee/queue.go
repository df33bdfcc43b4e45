package referee

import (
	"errors"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/lease"
)

// ticket is a place in a game's queue. Its time and its place are given together, so work is done
// in the order of its times: a step that came in time is ahead of the flag, however long it waits.
type ticket struct {
	shard *shard
	id    common.Hash
	game  *awakeGame
	work  lease.Work
	// ahead is closed when the ticket before this one is done, and is nil if there is none.
	ahead, done chan struct{}
}

// origin is what must be known of a game that an event may create or enlarge.
type origin struct {
	trusted, crowded bool
	// created, unless nil, is set if the event does create the game.
	created *bool
}

// happen has an event happen to a game that this replica owns. It returns the game as it then stands.
func (r *Referee) happen(id common.Hash, e game.Event, o origin) (*game.Snapshot, error) {
	if s := r.shardOf(id); s != nil {
		if t := s.enqueue(id, false); t != nil {
			return t.run(e, o)
		}
	}
	return nil, r.notOwner(id)
}

// work is like happen for the referee's own events, which may come before the shard serves others.
func (s *shard) work(id common.Hash, e game.Event) (*game.Snapshot, error) {
	t := s.enqueue(id, true)
	if t == nil {
		return nil, &NotOwnerError{}
	}
	return t.run(e, origin{})
}

// enqueue returns nil if the shard takes no work.
func (s *shard) enqueue(id common.Hash, recovering bool) *ticket {
	s.mu.Lock()
	defer s.mu.Unlock()
	work, ok := s.lease.Begin(recovering)
	if !ok {
		return nil
	}
	a := s.wake(id)
	t := &ticket{shard: s, id: id, game: a, work: work, ahead: a.last, done: make(chan struct{})}
	a.last = t.done
	return t
}

// run waits for the ticket's turn, decides the event and commits the change.
func (t *ticket) run(e game.Event, o origin) (*game.Snapshot, error) {
	defer t.leave()
	if t.ahead != nil {
		<-t.ahead
	}
	g, err := t.current()
	if err != nil {
		return nil, t.fail(err)
	}
	change, refusal := game.Decide(g, e, t.situation(g, o))
	if errors.Is(refusal, game.ErrNeedsReplay) {
		g, err = t.replay(g)
		if err != nil {
			return nil, t.fail(err)
		}
		change, refusal = game.Decide(g, e, t.situation(g, o))
	}
	existed := g.Exists()
	if change == nil {
		return g, withHead(g, refusal)
	}
	g, err = t.commit(g, change)
	if err != nil {
		return nil, t.fail(err)
	}
	if o.created != nil {
		*o.created = !existed
	}
	return g, withHead(g, refusal)
}

// situation has the ticket's own time, but every outage that is known by now.
func (t *ticket) situation(g *game.Snapshot, o origin) *game.Situation {
	r := t.shard.r
	s := &game.Situation{Rules: &r.rules, Now: t.shard.lease.Now(), Trusted: o.trusted || r.stillTrusts(g), Room: r.room(o.crowded)}
	s.Room.Failing = !g.Exists() && t.shard.firstWrites.Load() > 0
	s.Room.NearlyFull = g.Exists() && g.Doc.Guest && r.trustsAnyone() && t.shard.nearlyFull()
	s.Now.Ms, s.Now.HeardMs = t.work.AtMs, min(s.Now.HeardMs, t.work.AtMs)
	return s
}

// fail forgets the game, since a write that failed may have landed, and stops charging its shard.
func (t *ticket) fail(err error) error {
	s, a := t.shard, t.game
	s.mu.Lock()
	defer s.mu.Unlock()
	a.snapshot = nil
	switch _, known := s.schedules[t.id]; {
	case errors.Is(err, store.ErrFenced):
		s.lease.Abandon()
		return &NotOwnerError{}
	case errors.Is(err, packed.ErrCorrupt):
		// Trying again cannot help, and must not pause the other games.
		s.forgetFailure(a)
	case !known && !a.unsure:
		// No clock runs in this game. Strangers can ask for such games at will, so it must not pause the shard.
	default:
		if a.failedMs == 0 {
			a.failedMs = t.work.AtMs
		}
		s.lease.Credit(a.failedMs)
	}
	s.r.trouble.Error().Err(err).Stringer("game", t.id).Msg("cannot referee the game")
	return err
}

// leave lets the next ticket in. The last ticket sets the game's timer.
func (t *ticket) leave() {
	s, a := t.shard, t.game
	s.mu.Lock()
	defer s.mu.Unlock()
	close(t.done)
	clockRan := s.schedules[t.id].InPlay
	if a.last == t.done {
		a.last = nil
		s.setTimer(t.id, a, t.work.AtMs)
		s.rest(t.id, a)
	}
	s.lease.End(t.work, clockRan)
}

// withHead adds the head to a refusal that depends on where the game stands.
func withHead(g *game.Snapshot, refusal error) error {
	if refusal == nil || !g.Exists() {
		return refusal
	}
	p := wire.ProblemOf(refusal)
	if p.Status != http.StatusConflict {
		return refusal
	}
	p.Seq, p.Line = new(g.State.Seq), new(g.State.Line)
	return p
}
