package watcher

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// Register names the register of the store that holds the cursor.
const Register = "watcher"

const cursorVersion = 1

// cursor is the last confirmed block whose changes have all been dealt with.
type cursor struct {
	Version int    `json:"version"`
	Block   uint64 `json:"block"`
	// Hash is zero in the middle of catching up.
	Hash common.Hash `json:"hash,omitzero"`

	stored []byte
}

func loadCursor(ctx context.Context, from store.Store) (c *cursor, err error) {
	c = &cursor{Version: cursorVersion}
	if c.stored, err = from.Get(ctx, Register); err == nil && c.stored != nil {
		err = json.Unmarshal(c.stored, c)
	}
	if c.Version != cursorVersion {
		err = fmt.Errorf("it has version %d, and this keeper reads version %d: upgrade it", c.Version, cursorVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the chain's cursor: %w", err)
	}
	return c, nil
}

// Commit moves the durable cursor. Call it once all that the polls so far reported has been dealt
// with durably; a later watcher reports again whatever came after it.
func (w *Watcher) Commit(ctx context.Context) error {
	next := cursor{Version: cursorVersion, Block: uint64(w.confirmed.Number), Hash: w.confirmed.Hash}
	if w.unread < w.unreadEnd {
		next.Block, next.Hash = w.unread-1, common.Hash{}
	}
	var err error
	if next.stored, err = json.Marshal(next); err == nil && !bytes.Equal(next.stored, w.cursor.stored) {
		err = w.Store.Swap(ctx, Register, w.cursor.stored, next.stored)
	}
	if err != nil {
		// The write may have landed, or another replica's. Either is a sound place to go on from.
		w.cursor = nil
		return fmt.Errorf("writing the chain's cursor: %w", err)
	}
	*w.cursor = next
	return nil
}
