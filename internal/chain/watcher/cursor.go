package watcher

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/tachiai-go/keeper/internal/store"
)

// Register names the register of the store that holds the cursor.
const Register = "watcher"

const cursorVersion = 1

// cursor is the last confirmed block whose logs have all been dealt with.
type cursor struct {
	Version int    `json:"version"`
	Block   uint64 `json:"block"`

	stored []byte
}

func loadCursor(ctx context.Context, from store.Store) (*cursor, error) {
	stored, err := from.Get(ctx, Register)
	c := &cursor{Version: cursorVersion, stored: stored}
	if err == nil && stored != nil {
		err = json.Unmarshal(stored, c)
	}
	if c.Version != cursorVersion {
		err = fmt.Errorf("it has version %d, and this keeper reads version %d: upgrade it", c.Version, cursorVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the chain's cursor: %w", err)
	}
	return c, nil
}

// Commit stores how far the logs have been read. Call it once the games that they named have been
// dealt with. A later watcher reads on from there.
func (w *Watcher) Commit(ctx context.Context) (err error) {
	if w.cursor == nil {
		return nil
	}
	next := cursor{Version: cursorVersion, Block: w.logs.confirmedTo}
	next.stored, err = json.Marshal(next)
	if err == nil && !bytes.Equal(next.stored, w.cursor.stored) {
		err = w.store.Swap(ctx, Register, w.cursor.stored, next.stored)
	}
	if err != nil {
		// This write may have landed, or another replica's. The next poll reads whichever did.
		w.cursor = nil
		return fmt.Errorf("writing the chain's cursor: %w", err)
	}
	w.cursor = &next
	return nil
}
