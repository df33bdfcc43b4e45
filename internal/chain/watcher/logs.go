package watcher

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
)

const (
	// maxSpan is the most blocks in one query. Providers' limits run from 10 blocks upwards.
	maxSpan = 2000
	// overlap is how many blocks are read again with each new one. Some nodes have a block before its logs.
	overlap = 4
	// queriesPerPoll and logsTimeout keep catching up from delaying the reading of games.
	queriesPerPoll = 6
	logsTimeout    = 5 * time.Second
)

// logReader reads each block's logs when the block is new, and again when it is confirmed.
type logReader struct {
	// freshTo and confirmedTo are the last blocks read in those two ways. freshFor is the head that freshTo reached.
	freshTo, confirmedTo uint64
	freshFor             common.Hash
	// span is how many blocks to ask for, and accepted how often the node has taken that many.
	span     uint64
	accepted int
}

func (w *Watcher) readLogs(ctx context.Context, v *View) error {
	ctx, cancel := context.WithTimeout(ctx, logsTimeout)
	defer cancel()
	l, head := &w.logs, w.head.Number
	if l.confirmedTo == 0 {
		l.confirmedTo = w.confirmed.Number // a new store has no games in older blocks
	}
	// Usually one query covers both the new block and the newly confirmed one.
	if l.freshFor != w.head.Hash && w.hasConfirmed() && l.confirmedTo < head && head-l.confirmedTo <= min(l.span, 16) {
		_, err := w.readRange(ctx, l.confirmedTo+1, head, v)
		if err == nil {
			l.freshTo, l.freshFor, l.confirmedTo = head, w.head.Hash, max(l.confirmedTo, w.confirmed.Number)
		}
		return err
	}
	return errors.Join(w.readFresh(ctx, v), w.readOld(ctx, v))
}

// readFresh reads the blocks that are not yet confirmed.
func (w *Watcher) readFresh(ctx context.Context, v *View) error {
	l, head := &w.logs, w.head.Number
	if l.freshFor == w.head.Hash {
		return nil
	}
	if !w.hasConfirmed() && l.freshTo == 0 {
		l.freshTo = head
	}
	first := max(min(l.freshTo, head)+1, overlap) - overlap
	first = min(max(first, w.confirmed.Number+1), head)
	for range queriesPerPoll {
		last, err := w.readRange(ctx, first, head, v)
		if err != nil {
			return err
		}
		l.freshTo, first = last, last+1
		if last == head {
			l.freshFor = w.head.Hash
			break
		}
	}
	return nil
}

// readOld reads the confirmed blocks after the cursor.
func (w *Watcher) readOld(ctx context.Context, v *View) error {
	for l, n := &w.logs, 0; n < queriesPerPoll && l.confirmedTo < w.confirmed.Number; n++ {
		last, err := w.readRange(ctx, l.confirmedTo+1, w.confirmed.Number, v)
		if err != nil {
			return err
		}
		l.confirmedTo = last
	}
	return nil
}

func (w *Watcher) behind() uint64 {
	return w.confirmed.Number - min(w.logs.confirmedTo, w.confirmed.Number)
}

// readRange reads from first towards last, and returns the last block that the node let it read.
func (w *Watcher) readRange(ctx context.Context, first, last uint64, v *View) (uint64, error) {
	l := &w.logs
	asked := min(l.span, last+1-first)
	last = first + asked - 1
	logs, err := w.node.FilterLogs(ctx, ethereum.FilterQuery{
		FromBlock: new(big.Int).SetUint64(first), ToBlock: new(big.Int).SetUint64(last),
		Addresses: []common.Address{w.channel.Domain.VerifyingContract, w.channel.Registry},
	})
	if err != nil {
		// A range can also be too wide to be answered in time. Only a rate limit says nothing of its width.
		if !node.IsThrottled(err) {
			l.span, l.accepted = max(1, asked/2), 0
		}
		return 0, fmt.Errorf("reading the logs of blocks %d to %d: %w", first, last, err)
	}
	if asked == l.span {
		l.accepted++
	}
	if l.accepted == 8 {
		l.span, l.accepted = min(2*l.span, maxSpan), 0
	}
	for _, log := range logs {
		if log.Address == w.channel.Registry {
			v.RegistryChanged = true
			continue
		}
		e, err := settle.DecodeEvent(log)
		if err != nil || e.Game == (common.Hash{}) {
			continue // the log is about no game
		}
		v.Named = append(v.Named, e.Game)
		if e.Settlement != nil {
			w.track(e.Game).settledBy = log.TxHash
		}
	}
	return last, nil
}
