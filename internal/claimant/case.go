// Package claimant is a player's side of settlement: it sets the history that the player holds against
// what the chain holds, says what to do, and makes the call. It needs no keeper.
package claimant

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// verifier leaves a contract wallet's signature to the channel, and takes histories that came from logs.
var verifier = attest.Verifier{Sparse: true, Wallet: func(common.Address, common.Hash, transcript.Signature) error { return nil }}

// Case is one game as a player sees it at one block.
type Case struct {
	Chain settle.Game
	// Best is the history on which the game stands: the player's own, unless the chain has a better one
	// or is in forced play. State is the state after it.
	Best  transcript.History
	State transcript.State
	// Seat is that of the player's key, and Empty with no key.
	Seat goban.Color
	// Evidence is set once the referee is found to have signed two histories.
	Evidence *attest.Evidence

	client *settle.Client
	key    attest.Signer
	held   transcript.History // the player's own, which may be behind the anchor or cut off by it
}

// Review reads the chain's side of a game. The player's history and seat key may each be nil.
func Review(ctx context.Context, client *settle.Client, id common.Hash, held *transcript.History, key attest.Signer) (*Case, error) {
	g, err := client.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	c := &Case{Chain: g, client: client, key: key}
	if err := c.choose(ctx, held); err != nil {
		return nil, err
	}
	if c.State, err = c.Best.Replay(); err != nil || key == nil {
		return c, err
	}
	switch terms := c.Best.Terms; key.Address() {
	case terms.Black.Key:
		c.Seat = goban.Black
	case terms.White.Key:
		c.Seat = goban.White
	default:
		return nil, fmt.Errorf("the seat key is %v's, and this game's keys are %v (black) and %v (white): check KEEPER_SEAT_KEY or --seat-key-file",
			key.Address(), terms.Black.Key, terms.White.Key)
	}
	return c, nil
}

// choose sets Best. It reads logs only if the chain holds entries that the player lacks.
func (c *Case) choose(ctx context.Context, held *transcript.History) error {
	g := c.Chain
	anchored, lacksCandidate, outranked := held != nil && g.Anchor.On(*held), false, false
	if anchored {
		c.held, c.Best = *held, *held
		if g.Status == settle.Forced || g.Status == settle.Settled && g.Anchor.Seq > 0 && g.Anchor.Seq == g.Settlement.Entries {
			c.Best = upTo(*held, g.Anchor.Seq)
		}
		if best := g.Candidate; best != nil && !(settle.Anchor{Seq: best.Seq, Transcript: best.Transcript}).On(*held) {
			s, _ := held.Replay()
			lacksCandidate, outranked = true, !s.Rank().Outranks(best.Rank)
		}
		if !lacksCandidate {
			return nil
		}
	}
	record, err := c.client.Rebuild(ctx, g)
	switch {
	case err != nil && anchored && !outranked:
		return nil // an answer with a deadline must not wait for logs that it does not need
	case err != nil:
		return err
	case anchored && !outranked:
	case record.Candidate != nil:
		c.Best = *record.Candidate
	default:
		c.Best = record.Anchor
	}
	if c.held = c.Best; held != nil {
		c.held = *held
	}
	c.Compare(record.Submitted...)
	return nil
}

func upTo(h transcript.History, seq uint32) transcript.History {
	if int(seq) < len(h.Entries) {
		h.Entries, h.Approvals = h.Entries[:seq:seq], transcript.Approvals{}
	}
	return h
}

// Compare looks for an equivocation between any two of the given histories and the player's own.
func (c *Case) Compare(others ...transcript.History) {
	all := append([]transcript.History{c.held}, others...)
	for i, a := range all {
		for _, b := range all[:i] {
			if c.Evidence == nil {
				c.Evidence = attest.FindEquivocation(a, b)
			}
		}
	}
}

// Next returns the call that needs no new signature, if there is one.
func (c *Case) Next() (*settle.Call, error) {
	// The player's own history goes first: its approvals count even if it was cut off.
	call, err := settle.Next(c.held, c.Chain)
	if call == nil && (err == nil || errors.Is(err, settle.ErrMissesAnchor)) {
		return settle.Next(c.Best, c.Chain)
	}
	return call, err
}
