package referee

import (
	"context"
	"fmt"
	"reflect"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// inbox holds the sightings that a shard's owner has yet to apply. It lives in the store, so a
// sighting survives a restart, and whoever takes the shard applies it before stamping anything.
type inbox map[common.Hash]Sighting

func inboxRegister(shard int) string { return fmt.Sprintf("inbox/%d", shard) }

// Observe records what was seen of a game on chain, and returns once that is durable. It may be
// called on any replica, and before Start. A game that this keeper does not hold is ignored.
func (r *Referee) Observe(ctx context.Context, id common.Hash, seen Sighting) error {
	heads, err := r.store.Heads(ctx, []common.Hash{id})
	if err != nil || heads[0] == nil {
		return err
	}
	shard := store.ShardOf(id)
	_, err = editRegister(ctx, r.store, inboxRegister(shard), func(box *inbox) {
		if *box == nil {
			*box = inbox{}
		}
		(*box)[id] = seen
	})
	if s := r.shards[shard].Load(); err == nil && s != nil && s.hasServed() {
		return s.drainInbox()
	}
	return err
}

// collect applies the sightings that another replica left, without holding up the heartbeat.
func (s *shard) collect() {
	if s.r.cfg.Chain == nil || s.r.store.Exclusive() || !s.hasServed() {
		return
	}
	go func() {
		if err := s.drainInbox(); err != nil && s.r.life.Err() == nil {
			s.r.trouble().Err(err).Int("shard", s.number).Msg("cannot apply what was seen on chain")
		}
	}()
}

func (s *shard) drainInbox() error {
	if s.r.cfg.Chain == nil {
		return nil
	}
	s.draining.Lock()
	defer s.draining.Unlock()
	name := inboxRegister(s.number)
	box, err := editRegister(s.r.life, s.r.store, name, func(*inbox) {})
	if err != nil || len(box) == 0 {
		return err
	}
	for id, seen := range box {
		err := s.work(id, func(c *change) error {
			undo := *c
			err := c.observe(seen)
			if err != nil {
				*c = undo
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	_, err = editRegister(s.r.life, s.r.store, name, func(now *inbox) {
		for id, seen := range box {
			if reflect.DeepEqual((*now)[id], seen) {
				delete(*now, id)
			}
		}
	})
	return err
}
