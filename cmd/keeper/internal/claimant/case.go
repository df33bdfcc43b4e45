// Package claimant is a player's side of settlement: it sets the history that the player holds against
// what the chain holds, says what to do, and makes the call. It needs no keeper. Start with [Player.Open].
package claimant

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Case is one game as a player sees it at one block.
type Case struct {
	Chain settle.GameState
	// Best is the history on which the game stands: the player's own, unless the chain has a better one
	// or is in forced play. State is the state after it.
	Best  transcript.History
	State transcript.State
	// Seat is that of the player's key, and Empty with no key.
	Seat goban.Color
	// Evidence is set once the referee is found to have signed two histories.
	Evidence *attest.Evidence

	// contradiction is evidence that the referee's declared flag was false.
	contradiction *attest.Evidence
	client        *settle.Client
	key           attest.Signer
	held          transcript.History // the player's own, which may be behind the anchor or cut off by it
}

// review reads the chain's side of a game. The player's history and seat key may each be nil.
func review(ctx context.Context, client *settle.Client, id common.Hash, held *transcript.History, key attest.Signer) (*Case, error) {
	g, err := client.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	c := &Case{Chain: g, client: client, key: key}
	if err := c.choose(ctx, held); err != nil {
		return nil, err
	}
	c.State, err = c.Best.Replay()
	if err != nil || key == nil {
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

// choose sets Best. It reads logs only if the chain holds something that the player's history lacks.
func (c *Case) choose(ctx context.Context, held *transcript.History) error {
	g := c.Chain
	if held == nil || !g.Anchor.On(*held) {
		record, err := c.client.Rebuild(ctx, g)
		if err == nil {
			c.adopt(record, held)
		}
		return err
	}
	c.held, c.Best = *held, *held
	if g.Status == settle.Forced || g.Status == settle.Settled && g.Anchor.Seq > 0 && g.Anchor.Seq == g.Settlement.Entries {
		c.Best = upTo(*held, g.Anchor.Seq)
	}
	best := g.Candidate
	if best == nil {
		return nil
	}
	s, err := held.Replay()
	if err != nil || !planner.FalselyDeclared(s, g) && (settle.Anchor{Seq: best.Seq, Transcript: best.Transcript}).On(*held) {
		return err
	}
	if best.Declared || s.Rank().Outranks(best.Rank) {
		// The logs may convict the referee, but an answer with a deadline must not wait long for them.
		ctx, cancel := context.WithTimeout(ctx, optionalLogsTime)
		defer cancel()
		if record, unread := c.client.Rebuild(ctx, g); unread == nil {
			c.examine(record)
		}
		return nil
	}
	record, err := c.client.Rebuild(ctx, g)
	if err == nil {
		c.adopt(record, held)
	}
	return err
}

const optionalLogsTime = 10 * time.Second

// adopt takes the chain's history as the best.
func (c *Case) adopt(record settle.Record, held *transcript.History) {
	c.Best = *cmp.Or(record.Candidate, &record.Anchor)
	c.held = *cmp.Or(held, &c.Best)
	if record.Declaration != nil && len(c.Best.Entries) == 0 {
		c.Best = c.held // a declared game's entries never reach the chain
	}
	c.examine(record)
}

// examine looks for an equivocation in all that the referee has put on chain.
func (c *Case) examine(record settle.Record) {
	c.compare(record.Submitted...)
	if record.Declaration == nil {
		return
	}
	for _, h := range append([]transcript.History{c.held}, record.Submitted...) {
		if c.contradiction == nil {
			c.contradiction = attest.FindContradiction(h, *record.Declaration)
		}
	}
	c.Evidence = cmp.Or(c.Evidence, c.contradiction)
}

func upTo(h transcript.History, seq uint32) transcript.History {
	if int(seq) < len(h.Entries) {
		h.Entries, h.Approvals = h.Entries[:seq:seq], transcript.Approvals{}
	}
	return h
}

// compare looks for an equivocation between any two of the given histories and the player's own.
func (c *Case) compare(others ...transcript.History) {
	all := append([]transcript.History{c.held}, others...)
	for i, a := range all {
		for _, b := range all[:i] {
			if c.Evidence == nil {
				c.Evidence = attest.FindEquivocation(a, b)
			}
		}
	}
}
