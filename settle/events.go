package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/transcript"
)

// Event is one of the channel's logs. [Client.Rebuild] reads the terms and entries in them.
type Event struct {
	// Name is Opened, Declared, Submitted, Acknowledged, Resolved, Forced, Reopened, Reported, Settled or Registered.
	Name string
	// Game is zero for Registered, which is about a standing key.
	Game common.Hash
	// Settlement belongs to Settled alone, and Declaration to Declared.
	Settlement  *Settlement
	Declaration *attest.SignedAttestation
	Log         types.Log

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
		s, err = channel.UnpackSettledEvent(&log)
		if err == nil {
			e.Settlement = newSettlement(s.Winner, s.Reason, s.Entries, int64(s.StartedAtMs), s.Rated)
		}
	case binding.ChannelDeclaredEventName:
		var d *binding.ChannelDeclared
		d, err = channel.UnpackDeclaredEvent(&log)
		if err == nil {
			e.Declaration = &attest.SignedAttestation{Attestation: readAttestation(d.Last), Signature: d.Attestation}
		}
	case binding.ChannelRegisteredEventName:
		e.Game = common.Hash{}
	}
	return e, err
}

// Events returns the channel's events in the blocks from first to last, in order. With no game named
// it returns every game's. It asks in pages if the node refuses the whole range.
func (c *Client) Events(ctx context.Context, first, last uint64, games ...common.Hash) ([]Event, error) {
	return c.scan(ctx, first, last, games, func([]Event) bool { return false })
}

// pageTries is how often a page is asked for, so that one throttled request does not waste those before it.
const pageTries = 5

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
		for try := 1; try < pageTries && node.IsTransient(err) && ctx.Err() == nil; try++ {
			logs, err = c.Node.FilterLogs(ctx, query)
		}
		if span > 1 && node.IsRefusal(err) {
			span /= 2
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("reading logs of blocks %v to %v from --rpc: %w", query.FromBlock, query.ToBlock, Explain(err))
		}
		page := make([]Event, len(logs))
		for i, log := range logs {
			page[i], err = DecodeEvent(log)
			if err != nil {
				return nil, fmt.Errorf("log %d of block %d: %w", log.Index, log.BlockNumber, err)
			}
		}
		events, end = slices.Concat(page, events), end-span
	}
	return events, nil
}

func readAttestation(a binding.Attestation) transcript.Attestation {
	seat := func(c binding.SeatClock) byoyomi.SeatClock {
		return byoyomi.SeatClock{Stage: c.Stage, RemainingMs: int64(c.RemainingMs), Moves: c.Moves, Periods: c.Periods, QuotaMs: c.QuotaMs}
	}
	c := a.Clocks
	return transcript.Attestation{
		Game: a.Game, Seq: a.Seq, Forced: a.Forced, Line: a.Line, Transcript: a.Transcript, Winner: a.Winner, Reason: transcript.Reason(a.Reason),
		Clocks: transcript.Clocks{
			Black: seat(c.Black), White: seat(c.White), UsedMs: int64(c.UsedMs), AtMs: int64(c.AtMs), StartedAtMs: int64(c.StartedAtMs),
		},
	}
}
