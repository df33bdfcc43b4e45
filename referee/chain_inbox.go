package referee

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/referee/internal/game"
)

// inbox holds the facts that a shard's owner has yet to apply. It lives in the store, so a
// fact survives a restart, and whoever takes the shard applies it before stamping anything.
type inbox map[common.Hash]onchain.Fact

func inboxRegister(shard int) string { return fmt.Sprintf("inbox/%d", shard) }

// Observe records what was seen of a game on chain, and returns the game's case once that is durable.
// It may be called on any replica, and before Start. If another replica owns the game, it acts on the
// fact within a heartbeat, and until then the case does not show it.
func (r *Referee) Observe(ctx context.Context, id common.Hash, seen onchain.Fact) (onchain.Case, error) {
	if err := r.deliver(ctx, id, seen); err != nil {
		return onchain.Case{}, err
	}
	return r.Case(ctx, id)
}

func (r *Referee) deliver(ctx context.Context, id common.Hash, seen onchain.Fact) error {
	shard := store.ShardOf(id)
	s := r.shards[shard].Load()
	if s != nil && s.lease.Fresh() {
		return s.apply(id, seen)
	}
	_, err := store.Edit(ctx, r.store, inboxRegister(shard), func(box *inbox) {
		if *box == nil {
			*box = inbox{}
		}
		if seen.ConfirmedBlock >= (*box)[id].ConfirmedBlock {
			(*box)[id] = seen
		}
	})
	return err
}

func (s *shard) apply(id common.Hash, seen onchain.Fact) error {
	for _, e := range []game.Event{game.Adopt{Seen: seen}, game.Conclude{Seen: seen}} {
		if _, err := s.work(id, e); err != nil {
			return err
		}
	}
	return nil
}

// collect applies the facts that were left in the inbox, without holding up the heartbeat.
func (s *shard) collect() {
	if s.r.chain == nil {
		return
	}
	go func() {
		err := s.drainInbox()
		if err != nil && s.r.life.Err() == nil {
			s.r.trouble.Error().Err(err).Int("shard", s.lease.Shard).Msg("cannot apply what was seen on chain")
		}
	}()
}

func (s *shard) drainInbox() error {
	// A shard collects only after its recovery, so that never finds the lock taken.
	if s.r.chain == nil || !s.draining.TryLock() {
		return nil
	}
	defer s.draining.Unlock()
	name := inboxRegister(s.lease.Shard)
	box, err := store.Read[inbox](s.r.life, s.r.store, name)
	if err != nil || len(box) == 0 {
		return err
	}
	for id, seen := range box {
		// One damaged game must not keep the shard's others from being refereed.
		err := s.apply(id, seen)
		if err != nil && !errors.Is(err, packed.ErrCorrupt) {
			return err
		}
	}
	_, err = store.Edit(s.r.life, s.r.store, name, func(now *inbox) {
		for id, seen := range box {
			if reflect.DeepEqual((*now)[id], seen) {
				delete(*now, id)
			}
		}
	})
	return err
}
