// Package watcher follows a channel's logs to learn which games have changed. It keeps no game's
// state: the caller reads that from the contract, so undoing a reorg is only reading again.
package watcher

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/settle"
)

const (
	// margin is how far below the confirmed block the watcher goes by hashes. A node that lacks a
	// block must refuse a query by its hash, where for a range it may answer that there are no logs.
	margin = 64
	// page is how many older blocks one poll catches up on.
	page = 1000
)

// Watcher is for one goroutine. Set the exported fields, and make a new one after another replica
// may have moved the cursor.
type Watcher struct {
	Node    *ethclient.Client
	Channel *settle.Client
	Store   store.Store
	// Confirmations is how many blocks must follow one before it counts as final.
	Confirmations uint64

	cursor *cursor
	// recent is a run of blocks, each its successor's parent, that ends at the head.
	recent    []block
	confirmed block
	// The blocks from unread up to, and not including, unreadEnd are still to be caught up on.
	unread, unreadEnd uint64
}

// View is the chain as one poll found it.
type View struct {
	// Head and Confirmed hold a number, a time and a base fee, and no more.
	Head, Confirmed *types.Header
	// Changed holds the games with a log that has appeared, been confirmed or been removed since the
	// last poll. The value is the transaction that settled the game, once that is confirmed.
	Changed map[common.Hash]common.Hash
	// Lost means that the watcher could not join the head to what it knew, as after a long absence.
	// It will catch up, but any open game may be near a deadline meanwhile.
	Lost bool
	// Undone counts the blocks that a reorg removed though they were confirmed.
	Undone uint64
	// Behind counts the blocks that are still to be caught up on.
	Behind uint64
}

// block takes its hash from the node, since not every chain hashes a header as Ethereum does.
type block struct {
	Number  hexutil.Uint64 `json:"number"`
	Hash    common.Hash    `json:"hash"`
	Parent  common.Hash    `json:"parentHash"`
	Time    hexutil.Uint64 `json:"timestamp"`
	BaseFee *hexutil.Big   `json:"baseFeePerGas"`

	events []settle.Event
}

func (b block) header() *types.Header {
	return &types.Header{Number: new(big.Int).SetUint64(uint64(b.Number)), Time: uint64(b.Time), BaseFee: b.BaseFee.ToInt()}
}

// Poll reads the blocks since the last poll. After an error nothing has been passed.
func (w *Watcher) Poll(ctx context.Context) (v View, err error) {
	if w.cursor == nil {
		if w.cursor, err = loadCursor(ctx, w.Store); err != nil {
			return v, err
		}
	}
	head, err := w.block(ctx, "eth_getBlockByNumber", "latest")
	if err != nil {
		return v, err
	}
	if len(w.recent) == 0 && uint64(head.Number) < w.cursor.Block {
		return v, fmt.Errorf("the node is at block %d, behind block %d that the keeper has read", head.Number, w.cursor.Block)
	}
	v.Changed = map[common.Hash]common.Hash{}
	// A head that is known, or older than all that is, comes from a node that lags.
	if len(w.recent) == 0 || (w.index(head.Hash) < 0 && head.Number >= w.recent[0].Number) {
		if err := w.advance(ctx, head, &v); err != nil {
			return View{}, err
		}
	} else if w.unread < w.unreadEnd {
		if err := w.catchUp(ctx, &v); err != nil {
			return View{}, err
		}
	}
	v.Head, v.Confirmed, v.Behind = w.recent[len(w.recent)-1].header(), w.confirmed.header(), w.unreadEnd-w.unread
	return v, nil
}

func (w *Watcher) index(hash common.Hash) int {
	return slices.IndexFunc(w.recent, func(b block) bool { return b.Hash == hash })
}

// advance makes head the end of the recent blocks.
func (w *Watcher) advance(ctx context.Context, head block, v *View) error {
	branch, joined, err := w.walkBack(ctx, head)
	if err != nil {
		return err
	}
	var reading errgroup.Group
	reading.SetLimit(8)
	for i := range branch {
		reading.Go(func() (err error) {
			branch[i].events, err = w.eventsOf(ctx, branch[i])
			return err
		})
	}
	if err := reading.Wait(); err != nil {
		return err
	}
	kept := w.index(branch[0].Parent) + 1
	for _, b := range w.recent[kept:] {
		if v.note(b.events, false); b.Number <= w.confirmed.Number && (joined || b.Number >= branch[0].Number) {
			v.Undone++
		}
	}
	if v.Lost = !joined; v.Lost && w.cursor.Block > 0 {
		if w.unread == w.unreadEnd {
			w.unread = max(w.cursor.Block, uint64(w.confirmed.Number)) + 1
		}
		w.unreadEnd = max(w.unread, uint64(branch[0].Number))
	}

	w.recent = append(w.recent[:kept], branch...)
	last := max(0, len(w.recent)-1-int(w.Confirmations))
	for i, b := range w.recent {
		if i >= kept || (i <= last && b.Number > w.confirmed.Number) {
			v.note(b.events, i <= last)
		}
	}
	w.confirmed, w.recent = w.recent[last], w.recent[max(0, last-margin):]
	if w.unread < w.unreadEnd && !v.Lost {
		_ = w.catchUp(ctx, v) // the next poll at this head reports its error
	}
	return nil
}

// walkBack returns the blocks that lead to head from one that is known, oldest first.
func (w *Watcher) walkBack(ctx context.Context, b block) (branch []block, joined bool, err error) {
	for {
		branch = append(branch, b)
		depth := uint64(len(branch))
		// Coming from the cursor, the run must also reach back to the confirmed block.
		joined = joined || w.index(b.Parent) >= 0 || (len(w.recent) == 0 && b.Hash == w.cursor.Hash)
		enough := len(w.recent) > 0 || depth > w.Confirmations
		firstRun := len(w.recent) == 0 && w.cursor.Block == 0
		if ((joined || firstRun) && enough) || depth > w.Confirmations+margin || b.Number == 0 {
			slices.Reverse(branch)
			return branch, joined, nil
		}
		if b, err = w.block(ctx, "eth_getBlockByHash", b.Parent); err != nil {
			return nil, false, err
		}
	}
}

// catchUp reads a page of the blocks that an absence left unread.
func (w *Watcher) catchUp(ctx context.Context, v *View) error {
	last := min(w.unread+page, w.unreadEnd) - 1
	end, err := w.block(ctx, "eth_getBlockByNumber", hexutil.Uint64(last))
	if err == nil {
		_, err = w.eventsOf(ctx, end) // fails unless the node has logs that far
	}
	if err != nil {
		return err
	}
	events, err := w.Channel.Events(ctx, w.unread, last)
	if err != nil {
		return err
	}
	v.note(events, true)
	w.unread = last + 1
	return nil
}

func (v *View) note(events []settle.Event, confirmed bool) {
	for _, e := range events {
		tx := v.Changed[e.Game]
		if confirmed && e.Settlement != nil {
			tx = e.Log.TxHash
		}
		v.Changed[e.Game] = tx
	}
}

func (w *Watcher) block(ctx context.Context, method string, which any) (block, error) {
	var b *block
	if err := w.Node.Client().CallContext(ctx, &b, method, which, false); err != nil {
		return block{}, fmt.Errorf("reading block %v: %w", which, settle.Explain(err))
	}
	if b == nil {
		return block{}, fmt.Errorf("the node lacks block %v", which)
	}
	return *b, nil
}

func (w *Watcher) eventsOf(ctx context.Context, b block) ([]settle.Event, error) {
	logs, err := w.Node.FilterLogs(ctx, ethereum.FilterQuery{BlockHash: &b.Hash, Addresses: []common.Address{w.Channel.Domain.VerifyingContract}})
	events := make([]settle.Event, len(logs))
	for i := 0; err == nil && i < len(logs); i++ {
		events[i], err = settle.DecodeEvent(logs[i])
	}
	if err != nil {
		return nil, fmt.Errorf("reading the logs of block %d: %w", b.Number, settle.Explain(err))
	}
	return events, nil
}
