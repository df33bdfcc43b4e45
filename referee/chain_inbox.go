package referee

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
)

// inbox holds the sightings that a shard's owner has yet to apply. It lives in the store, so a
// sighting survives a restart, and whoever takes the shard applies it before stamping anything.
type inbox map[common.Hash]docket.Sighting

func inboxRegister(shard int) string { return fmt.Sprintf("inbox/%d", shard) }

func (r insider) Observe(ctx context.Context, id common.Hash, seen docket.Sighting) error {
	shard := store.ShardOf(id)
	if s := r.shards[shard].Load(); s != nil && s.healthy() {
		return s.apply(id, seen)
	}
	_, err := editRegister(ctx, r.store, inboxRegister(shard), func(box *inbox) {
		if *box == nil {
			*box = inbox{}
		}
		if seen.ConfirmedBlock >= (*box)[id].ConfirmedBlock {
			(*box)[id] = seen
		}
	})
	return err
}

func (s *shard) apply(id common.Hash, seen docket.Sighting) error {
	for _, write := range []func(*change, docket.Sighting) error{(*change).adopt, (*change).conclude} {
		err := s.work(id, func(c *change) error {
			undo := *c
			err := write(c, seen)
			if err != nil {
				*c = undo
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// collect applies the sightings that were left in the inbox, without holding up the heartbeat.
func (s *shard) collect() {
	if s.r.chain == nil || !s.hasServed() {
		return
	}
	go func() {
		if err := s.drainInbox(); err != nil && s.r.life.Err() == nil {
			s.r.trouble().Err(err).Int("shard", s.number).Msg("cannot apply what was seen on chain")
		}
	}()
}

func (s *shard) drainInbox() error {
	// A shard collects only after its recovery, so that never finds the lock taken.
	if s.r.chain == nil || !s.draining.TryLock() {
		return nil
	}
	defer s.draining.Unlock()
	name := inboxRegister(s.number)
	box, err := editRegister(s.r.life, s.r.store, name, func(*inbox) {})
	if err != nil || len(box) == 0 {
		return err
	}
	for id, seen := range box {
		// One damaged game must not keep the shard's others from being refereed.
		if err := s.apply(id, seen); err != nil && !errors.Is(err, packed.ErrCorrupt) {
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
