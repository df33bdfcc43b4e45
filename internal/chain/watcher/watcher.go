// Package watcher learns where games stand in the channel. Call [Watcher.Poll] for the newest block,
// and then [Watcher.Read] for the games of interest.
//
// Only the contract's state is believed. Logs merely say which games to read first, so a node that
// leaves one out delays the watcher and does not deceive it. Every step keeps what it has done when
// a later one fails.
package watcher

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/settle"
)

// Watcher is for one goroutine, except where a method says otherwise.
type Watcher struct {
	node         *node.Pool
	channel      *settle.Client
	store        store.Store
	confirmation node.Confirmation

	// cursor is nil until it has been read from the store.
	cursor *cursor
	// confirmed is zero until the node has named such a block. confirmedFor is the head at which it did.
	head, confirmed node.Block
	confirmedFor    common.Hash

	logs logReader
	// games holds the opened games that have been read. Any other game counts as unopened.
	games    map[common.Hash]*tracked
	prunedAt uint64
	// batch is how many games one eth_call checks. It shrinks on a node that refuses so many.
	batch    int
	oneByOne bool
	searches searchLimits
}

// New returns a watcher that goes on from the store's cursor. Close it when another replica takes over.
func New(pool *node.Pool, channel *settle.Client, s store.Store, c node.Confirmation) *Watcher {
	return &Watcher{
		node: pool, channel: channel, store: s, confirmation: c,
		logs: logReader{span: maxSpan}, games: map[common.Hash]*tracked{}, batch: maxBatch, searches: newSearchLimits(),
	}
}

// Close stops the searches for logs that are under way.
func (w *Watcher) Close() {
	for _, g := range w.games {
		g.search.stop()
	}
}

// View is the chain as one poll found it.
type View struct {
	// Head is zero if no poll has succeeded yet, and Confirmed if the node has not named such a block.
	Head, Confirmed node.Block
	// Moved means that Head or Confirmed is new.
	Moved bool
	// Named lists the games that logs have named since the last poll. A game can be named more than once.
	Named []common.Hash
	// Recheck lists the games that a reorg of confirmed blocks may have changed.
	Recheck []common.Hash
	// DeepReorg means that a block which was confirmed is no longer on the chain.
	DeepReorg bool
	// RegistryChanged means that the registry has logged something.
	RegistryChanged bool
	// Behind counts the blocks whose logs are still to be read.
	Behind uint64
}

// Poll reads the newest block and some logs. The view is valid even with an error: it holds whatever was learnt.
func (w *Watcher) Poll(ctx context.Context) (View, error) {
	var v View
	err := w.readHead(ctx, &v)
	if err == nil {
		err = errors.Join(w.readConfirmed(ctx, &v), w.readLogs(ctx, &v))
		w.prune()
	}
	v.Head, v.Confirmed, v.Behind = w.head, w.confirmed, w.behind()
	return v, err
}

func (w *Watcher) readHead(ctx context.Context, v *View) error {
	if w.cursor == nil {
		c, err := loadCursor(ctx, w.store)
		if err != nil {
			return err
		}
		w.cursor, w.logs.confirmedTo = c, max(w.logs.confirmedTo, c.Block)
	}
	head, err := w.node.Head(ctx)
	switch {
	case err != nil:
		return fmt.Errorf("reading the latest block: %w", err)
	case w.head.Number == 0 && head.Number < w.cursor.Block:
		return fmt.Errorf("the node is at block %d, behind block %d that the keeper has read", head.Number, w.cursor.Block)
	case head.Number < w.head.Number || head.Hash == w.head.Hash:
		return nil // a lower head comes from a node that lags
	}
	w.head, v.Moved = head, true
	return nil
}

func (w *Watcher) readConfirmed(ctx context.Context, v *View) error {
	if w.confirmedFor == w.head.Hash {
		return nil
	}
	next, err := w.node.Confirmed(ctx, w.head, w.confirmation)
	if err != nil {
		return fmt.Errorf("reading the block for --confirmations %v: %w", w.confirmation, err)
	}
	if next.Number >= w.confirmed.Number && next.Hash != w.confirmed.Hash {
		stands, err := w.stillConfirmed(ctx, next)
		if err != nil {
			return fmt.Errorf("checking block %d: %w", w.confirmed.Number, err)
		}
		if !stands {
			v.DeepReorg, v.Recheck = true, w.doubtAll()
		}
		w.confirmed, v.Moved = next, true
	}
	w.confirmedFor = w.head.Hash
	return nil
}

// stillConfirmed reports whether the last confirmed block is an ancestor of the next one.
func (w *Watcher) stillConfirmed(ctx context.Context, next node.Block) (bool, error) {
	switch {
	case !w.hasConfirmed():
		return true, nil
	case next.Number <= w.confirmed.Number+1:
		return next.Parent == w.confirmed.Hash, nil
	}
	now, err := w.node.BlockByNumber(ctx, rpc.BlockNumber(w.confirmed.Number))
	return now.Hash == w.confirmed.Hash, err
}

func (w *Watcher) hasConfirmed() bool { return w.confirmed.Hash != common.Hash{} }
