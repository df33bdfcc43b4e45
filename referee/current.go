package referee

import (
	"bytes"
	"errors"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/game"
)

// giveUpAfter, in heartbeats, is how long work waits in the queue of a game whose store is failing.
const giveUpAfter = 12

// current returns the game as the store has it, and settles any write whose outcome is unknown.
func (t *ticket) current() (*game.Snapshot, error) {
	s, a := t.shard, t.game
	if a.snapshot != nil {
		return a.snapshot, nil
	}
	if a.failedMs != 0 && s.lease.Now().Ms-t.work.AtMs > giveUpAfter*s.r.cfg.Heartbeat.Milliseconds() {
		return nil, errors.New("the store is not answering")
	}
	g, err := s.r.load(s.r.life, t.id, noEntries)
	if err == nil {
		err = t.vet(g)
	}
	// A write that failed may yet land, unseen. Moving the head makes sure that it no longer can.
	switch {
	case err != nil:
	case a.unsure && g.Exists():
		change, _ := game.Decide(g, game.Rewrite{}, t.situation(g, origin{}))
		g, err = t.commit(g, change)
	case a.firstWrite != nil:
		g, err = t.commit(g, a.firstWrite) // if the game's first write failed, repeat it
	default:
		t.publish(g.Trimmed())
	}
	if err != nil || a.failedMs == 0 {
		return g, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lease.Credit(a.failedMs)
	s.forgetFailure(a)
	return g, nil
}

// vet refuses a game from the store that is older than the shard knows it to be.
func (t *ticket) vet(g *game.Snapshot) error {
	s := t.shard
	s.mu.Lock()
	known := s.schedules[t.id]
	s.mu.Unlock()
	// The shard knows every game in play. One that it does not has lost its ending, or is the next owner's.
	revived := g.Head.InPlay && !known.InPlay && !t.game.unsure && s.lease.HasServed()
	deleted := t.game.unsure && !g.Exists() && (!known.InPlay || known.ExpiresMs != 0 && known.ExpiresMs <= t.work.AtMs)
	switch {
	case revived, g.Head.Rev < known.Rev && !deleted:
		if err := s.lease.Check(); err != nil {
			return err
		}
		return s.lease.Suspect()
	case !g.Exists() && !s.lease.Fresh():
		return s.lease.Check() // after a gap in the heartbeats, the game may have been lost whole
	}
	return nil
}

// replay returns the same game with its whole history.
func (t *ticket) replay(g *game.Snapshot) (*game.Snapshot, error) {
	whole, err := t.shard.r.replay(t.shard.r.life, t.id)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(whole.Stored, g.Stored) {
		return nil, errors.Join(store.ErrConflict, t.shard.lease.Check())
	}
	t.publish(whole.Trimmed())
	return whole, nil
}
