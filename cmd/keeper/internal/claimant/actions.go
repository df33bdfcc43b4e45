package claimant

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Handover is the outcome of an action that both seats must sign, when the other has yet to.
type Handover struct {
	Action    string
	Signature transcript.Signature
}

func (h *Handover) Error() string {
	return fmt.Sprintf("both seats must sign. Give your opponent this, to add to their own command:\n%s --signature %v", h.Action, h.Signature)
}

// Agree settles the result at once. It approves it with the player's key, if there is one, and takes
// the other seat's approval from the history or from other.
func (c *Case) Agree(ctx context.Context, other transcript.Signature) (settle.Call, error) {
	if call, err := settle.Agree(c.held); err == nil {
		return call, nil
	}
	h, s := c.Best, c.State
	switch {
	case s.Result == nil || s.Result.Reason == transcript.Void:
		return settle.Call{}, c.refuse("there is no win or draw to agree on")
	case s.Result.Reason == transcript.Time && c.Chain.Overdue():
		return settle.Call{}, c.refuse("a Flag is not approved while the game is overdue: the referee may have stamped it blind")
	}
	digest := s.Digests().Approval(s.Line, s.Result.Winner, s.Result.Reason)
	own, err := c.gather(ctx, &h.Approvals, digest, other)
	if err != nil {
		return settle.Call{}, err
	}
	call, err := settle.Agree(h)
	switch {
	case err == nil:
		return call, nil
	case own != nil && (!h.Terms.Ranked() || s.Result.Winner == goban.Empty):
		return call, &Handover{"agree", own}
	}
	return call, c.refuse("%v", err)
}

// gather fills in the player's signature of a digest, and files another's under its signer's seat.
func (c *Case) gather(ctx context.Context, seats *transcript.Approvals, digest common.Hash, other transcript.Signature) (own transcript.Signature, err error) {
	other = attest.Normalize(other)
	if len(other) > 0 {
		switch terms := c.Best.Terms; {
		case attest.SignedBy(terms.Black.Key, digest, other):
			seats.Black = other
		case attest.SignedBy(terms.White.Key, digest, other):
			seats.White = other
		default:
			return nil, errors.New("--signature is neither seat's signature for this action as the game stands: ask for a new one")
		}
	}
	if c.key != nil {
		own, err = c.key.Sign(ctx, digest)
		*seats.Of(c.Seat) = own
	}
	return own, err
}

// Declare puts a Flag on chain with no replay.
func (c *Case) Declare() (settle.Call, error) {
	switch g := c.Chain; {
	case c.client.Revision < 2:
		return settle.Call{}, c.refuse("this game is on the first channel, which takes no declaration")
	case g.Status > settle.Active || g.Epoch != 0:
		return settle.Call{}, c.refuse("a Flag can be declared only in a game that has never been disputed")
	}
	call, err := settle.Declare(c.Best)
	if err != nil {
		return call, c.refuse("%v", err)
	}
	return call, nil
}

// Contest replaces a declared flag with the player's history.
func (c *Case) Contest(ctx context.Context) (settle.Call, error) {
	switch g := c.Chain; {
	case !c.declared() || g.Expired():
		return settle.Call{}, c.refuse("only a declared flag can be contested, and only before its deadline")
	case !planner.FalselyDeclared(c.State, g):
		return settle.Call{}, c.refuse("your history ends in the flag that was declared")
	case c.State.Result != nil:
		return settle.Submit(c.Best, nil)
	}
	return c.submitUnfinished(ctx)
}

func (c *Case) declared() bool { return c.Chain.Candidate != nil && c.Chain.Candidate.Declared }

// Submit puts a finished history on chain, or answers a dispute with a better history.
func (c *Case) Submit(ctx context.Context) (settle.Call, error) {
	switch g := c.Chain; {
	case c.declared():
		return c.Contest(ctx)
	case g.Status == settle.Dispute && g.Expired(), g.Status >= settle.Forced:
		return settle.Call{}, c.refuse("the channel takes no history at this stage")
	case g.Status == settle.Dispute && !c.State.Rank().Outranks(g.Candidate.Rank):
		return settle.Call{}, c.refuse("your history is no better than the dispute's candidate")
	case g.Status != settle.Dispute && c.State.Result == nil:
		return settle.Call{}, c.refuse("the game is unfinished")
	}
	return settle.Submit(c.Best, nil)
}

// Answer is [Case.Submit] for a dispute under way alone.
func (c *Case) Answer(ctx context.Context) (settle.Call, error) {
	if c.Chain.Status != settle.Dispute {
		return settle.Call{}, c.refuse("there is no dispute to answer")
	}
	return c.Submit(ctx)
}

// Dispute starts a dispute on the best history.
func (c *Case) Dispute(ctx context.Context) (settle.Call, error) {
	if c.declared() {
		return c.Contest(ctx)
	}
	if c.Chain.Status > settle.Active {
		return settle.Call{}, c.refuse("a dispute can start only while the game is in play off chain")
	}
	return c.submitUnfinished(ctx)
}

func (c *Case) submitUnfinished(ctx context.Context) (settle.Call, error) {
	sig, err := c.sign(ctx, c.State.Digests().Dispute(c.Chain.Epoch))
	if err != nil {
		return settle.Call{}, err
	}
	return settle.Submit(c.Best, sig)
}

// Force plays a step of the player's seat on chain.
func (c *Case) Force(ctx context.Context, step transcript.Step) (settle.Call, error) {
	if c.Chain.Status != settle.Forced || c.Chain.Expired() {
		return settle.Call{}, c.refuse("a step goes on chain only in forced play, before the deadline")
	}
	if c.key == nil {
		return settle.Call{}, errNoSeatKey
	}
	step.Seat = c.Seat
	e := transcript.Entry{Seq: c.State.Seq + 1, Step: step}
	next, err := c.State.Apply(e)
	if err != nil {
		return settle.Call{}, err
	}
	e.Signature, err = c.sign(ctx, next.Digests().Step(next.Line))
	if err != nil {
		return settle.Call{}, err
	}
	h := c.Best
	h.Entries = append(slices.Clip(h.Entries), e)
	return settle.Force(h)
}

// Reopen ends forced play. In a ranked game other is the referee's signature; in a casual one, the other seat's.
func (c *Case) Reopen(ctx context.Context, other transcript.Signature) (settle.Call, error) {
	h := c.Best
	switch {
	case c.Chain.Status != settle.Forced || c.Chain.Expired():
		return settle.Call{}, c.refuse("a game is reopened only from forced play, before the deadline")
	case h.Terms.Ranked() && len(other) == 0:
		return settle.Call{}, c.refuse("only the referee reopens a ranked game, and its keeper does so when it is back")
	case h.Terms.Ranked():
		return settle.Reopen(h.Domain, h.Terms, attest.Normalize(other)), nil
	case c.key == nil:
		return settle.Call{}, errNoSeatKey
	}
	var seats transcript.Approvals
	own, err := c.gather(ctx, &seats, c.State.Digests().Reopen(c.Chain.Epoch, c.Chain.Anchor.Transcript), other)
	if err != nil {
		return settle.Call{}, err
	}
	if *seats.Of(c.Seat.Opponent()) == nil {
		return settle.Call{}, &Handover{"reopen", own}
	}
	return settle.ReopenCasual(h.Domain, h.Terms, seats.Black, seats.White), nil
}

// Resolve ends a dispute whose deadline has come.
func (c *Case) Resolve() (settle.Call, error) {
	if c.Chain.Status != settle.Dispute || !c.Chain.Expired() {
		return settle.Call{}, c.refuse("only a dispute that has reached its deadline can be resolved")
	}
	return settle.Resolve(c.Best.Domain, c.Best.Terms), nil
}

// Claim settles the game against the seat that let forced play's deadline pass.
func (c *Case) Claim() (settle.Call, error) {
	if c.Chain.Status != settle.Forced || !c.Chain.Expired() {
		return settle.Call{}, c.refuse("a game can be claimed only once a deadline of forced play has passed")
	}
	return settle.Claim(c.Best.Domain, c.Best.Terms), nil
}

// Report strikes the referee. With no evidence yet, it searches every history that the chain has seen.
func (c *Case) Report(ctx context.Context) (settle.Call, error) {
	if c.Evidence == nil && c.Chain.Status != settle.Unopened {
		record, err := c.client.Rebuild(ctx, c.Chain)
		if err != nil {
			return settle.Call{}, err
		}
		c.examine(record)
	}
	if c.Evidence == nil {
		return settle.Call{}, errors.New("found no equivocation: name the evidence, or the referee's other history, with --evidence")
	}
	return settle.Report(c.Evidence), nil
}

var errNoSeatKey = errors.New("this takes your seat's key: set KEEPER_SEAT_KEY or --seat-key-file")

func (c *Case) sign(ctx context.Context, digest common.Hash) (transcript.Signature, error) {
	if c.key == nil {
		return nil, errNoSeatKey
	}
	return c.key.Sign(ctx, digest)
}

// refuse says why an action does not fit, and what does.
func (c *Case) refuse(format string, args ...any) error {
	_, advice := c.Advice()
	return fmt.Errorf("%s. %s", fmt.Sprintf(format, args...), advice)
}
