package claimant

import (
	"context"
	"slices"

	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Next returns the call that is due and needs no new signature, or nil.
func (c *Case) Next() (*planner.Call, error) { return c.plan(nil) }

// plan is [Case.Next], with a seat's Dispute signature for a contest if there is one.
func (c *Case) plan(dispute transcript.Signature) (*planner.Call, error) {
	// The player's own history goes first: its approvals count even if it was cut off.
	for _, h := range []transcript.History{c.held, c.Best} {
		s, err := h.Replay()
		if err != nil {
			return nil, err
		}
		calls, err := planner.Next(planner.Case{History: h, State: s, Revision: c.client.Revision, Epoch: c.Chain.Epoch, Dispute: dispute}, c.Chain)
		if err != nil {
			return nil, err
		}
		if len(calls) > 0 {
			return &calls[0], nil
		}
	}
	return nil, nil
}

// contestable reports whether a declared flag should be contested: the history does not end in it,
// and it does not merely say that a player whose history is out of date has won.
func (c *Case) contestable() bool {
	g := c.Chain
	if g.Expired() || !planner.FalselyDeclared(c.State, g) {
		return false
	}
	return g.Candidate.Winner != c.Seat || c.State.Result != nil || c.contradiction != nil
}

// unasked returns the call that --wait makes now, or nil. Besides those of [Case.Next], it contests a
// false declaration with an unfinished history, and reports the referee that made one.
func (c *Case) unasked(ctx context.Context) (_ *planner.Call, err error) {
	var dispute transcript.Signature
	if c.contestable() && c.key != nil {
		dispute, err = c.key.Sign(ctx, c.State.Digests().Dispute(c.Chain.Epoch))
		if err != nil {
			return nil, err
		}
	}
	call, err := c.plan(dispute)
	if err != nil || c.contradiction == nil || c.settlesTruly(call) {
		return call, err
	}
	if c.Chain.Status == settle.Settled {
		if struck, err := c.client.Struck(ctx, c.Best.Terms.Referee); struck || err != nil {
			return nil, err
		}
	}
	calls, err := planner.Next(planner.Case{History: c.Best, State: c.State, Evidence: c.contradiction}, c.Chain)
	if err != nil {
		return nil, err
	}
	return &calls[0], nil
}

// settlesTruly reports whether the player's finished history is on its way to being the result. A
// report would void the game until then, so it waits.
func (c *Case) settlesTruly(next *planner.Call) bool {
	held, err := c.held.Replay()
	if err != nil || held.Result == nil {
		return false
	}
	if best := c.Chain.Candidate; best != nil && !best.Declared && best.Transcript == held.Transcript {
		return true
	}
	return next != nil && slices.Contains([]planner.Kind{planner.Agree, planner.Contest, planner.Answer}, next.Kind)
}
