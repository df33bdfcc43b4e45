package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/settle/internal/binding"
)

// Event is one of the channel's logs. [Client.Rebuild] reads the terms and entries in them.
type Event struct {
	// Name is Opened, Submitted, Acknowledged, Resolved, Forced, Reopened, Reported or Settled.
	Name string
	Game common.Hash
	// Settlement belongs to Settled alone.
	Settlement *Settlement
	Log        types.Log

	body any
}

// DecodeEvent reads a log of the channel. It does not check the log's address.
func DecodeEvent(log types.Log) (e Event, err error) {
	if len(log.Topics) < 2 {
		return e, errors.New("the log is not about a game")
	}
	contract := channel.GetABI()
	named, err := contract.EventByID(log.Topics[0])
	if err != nil {
		return e, err
	}
	e = Event{Name: named.Name, Game: log.Topics[1], Log: log}
	switch e.Name {
	case binding.ChannelOpenedEventName:
		e.body, err = channel.UnpackOpenedEvent(&log)
	case binding.ChannelSubmittedEventName:
		e.body, err = channel.UnpackSubmittedEvent(&log)
	case binding.ChannelResolvedEventName:
		e.body, err = channel.UnpackResolvedEvent(&log)
	case binding.ChannelForcedEventName:
		e.body, err = channel.UnpackForcedEvent(&log)
	case binding.ChannelSettledEventName:
		var s *binding.ChannelSettled
		if s, err = channel.UnpackSettledEvent(&log); err == nil {
			e.Settlement = newSettlement(s.Winner, s.Reason, s.Entries, int64(s.StartedAtMs), s.Rated)
		}
	}
	return e, err
}

// Events returns the channel's events in the blocks from first to last, in order. With no game named
// it returns every game's. It asks in pages if the node refuses the whole range.
func (c *Client) Events(ctx context.Context, first, last uint64, games ...common.Hash) ([]Event, error) {
	return c.scan(ctx, first, last, games, func([]Event) bool { return false })
}

// scan reads pages from the last block backwards, until it has the first or enough.
func (c *Client) scan(ctx context.Context, first, last uint64, games []common.Hash, enough func([]Event) bool) (events []Event, err error) {
	query := ethereum.FilterQuery{Addresses: []common.Address{c.Domain.VerifyingContract}}
	if len(games) > 0 {
		query.Topics = [][]common.Hash{nil, games}
	}
	for end, span := last+1, last+1-first; end > first && !enough(events); {
		span = min(span, end-first)
		query.FromBlock, query.ToBlock = new(big.Int).SetUint64(end-span), new(big.Int).SetUint64(end-1)
		logs, err := c.Node.FilterLogs(ctx, query)
		if span > 1 && refused(err) {
			span /= 2
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("reading logs of blocks %v to %v from --rpc: %w", query.FromBlock, query.ToBlock, Explain(err))
		}
		page := make([]Event, len(logs))
		for i, log := range logs {
			if page[i], err = DecodeEvent(log); err != nil {
				return nil, fmt.Errorf("log %d of block %d: %w", log.Index, log.BlockNumber, err)
			}
		}
		events, end = slices.Concat(page, events), end-span
	}
	return events, nil
}

// refused reports whether the node turned a query down, as opposed to not answering. Providers word
// their range limits in too many ways to tell those from other refusals.
func refused(err error) bool {
	if answer, ok := errors.AsType[rpc.HTTPError](err); ok {
		return answer.StatusCode == http.StatusBadRequest || answer.StatusCode == http.StatusRequestEntityTooLarge
	}
	_, ok := errors.AsType[rpc.Error](err)
	return ok
}
