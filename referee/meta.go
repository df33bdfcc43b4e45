package referee

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/lease"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// openMeta marks a new store, and refuses one that is another keeper's.
func (r *Referee) openMeta(ctx context.Context) (err error) {
	key := r.cfg.Key.Address().Hex()
	fresh := store.Meta{ID: lease.NewStoreID(), Domain: r.cfg.Domain, CreatedMs: r.wallMs(), Secret: rand.Text()}
	if r.cfg.KeyIsNew {
		fresh.NewKey = key
	}
	var refusal error
	r.meta, err = store.Edit(ctx, r.store, store.MetaRegister, func(m *store.Meta) {
		if m.ID == "" {
			*m = fresh
		}
		refusal = r.fits(*m)
		if refusal == nil {
			m.Referee = key
		}
	})
	return cmp.Or(err, refusal)
}

func (r *Referee) fits(m store.Meta) error {
	if has, wants := m.Domain, r.cfg.Domain; has != wants {
		return fmt.Errorf("the store holds games for chain %d and channel %v, not chain %d and channel %v: use those, or another store",
			has.ChainID, has.VerifyingContract, wants.ChainID, wants.VerifyingContract)
	}
	// Replicas with different keys would freeze each other's games.
	if last := common.HexToAddress(m.Referee); m.Referee != "" && !r.store.Exclusive() && !r.knows(last) {
		return fmt.Errorf("the store's replicas referee as %v: %s", last, giveTheKey)
	}
	return nil
}

const giveTheKey = "give that key as the referee key or a retiring one, or name it in lost-keys, which freezes its games"

func (r *Referee) knows(key common.Address) bool {
	return r.keys[key] != nil || slices.Contains(r.cfg.Lost, key)
}

// checkKeys refuses to run without the key of a game in play, since that game would be frozen for good.
func (r *Referee) checkKeys(ctx context.Context) error {
	for n := range store.Shards {
		for after := ""; ; {
			rows, err := r.store.Scan(ctx, n, game.InPlayRows, after, 1)
			if err != nil {
				return err
			}
			if len(rows) == 0 {
				break
			}
			key := game.RefereeOfRow(rows[0])
			if !r.knows(key) {
				return fmt.Errorf("the store has games in play under referee %v: %s", key, giveTheKey)
			}
			after = game.InPlayRowsOf(key) + "~"
		}
	}
	return nil
}
