package referee

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Approve stores a seat's approval of a game's result.
func (r *Referee) Approve(_ context.Context, id common.Hash, a wire.Approval) (wire.Game, error) {
	return r.viewOf(r.update(id, func(c *change) error { return c.approve(a) }))
}

func (c *change) approve(a wire.Approval) error {
	if a.Seat == goban.Empty {
		return transcript.BadRequest.Errorf(`an approval needs a seat, "black" or "white"`)
	}
	sig := attest.Normalize(a.Signature)
	if err := (attest.Verifier{}).Approval(c.state, a.Seat, sig); err != nil {
		return err
	}
	if len(*c.doc.Approvals.Of(a.Seat)) == 0 {
		*c.edit().Approvals.Of(a.Seat) = sig
	}
	return nil
}

// Abort voids a ranked game before White has moved, at the signed request of its matchmaker or, in
// an unrated game, of either seat.
func (r *Referee) Abort(_ context.Context, id common.Hash, a wire.Abort) (wire.Game, error) {
	return r.viewOf(r.update(id, func(c *change) error {
		terms := &c.doc.Terms
		signer, ok := attest.Recover(c.state.Digests().Abort(), attest.Normalize(a.Signature))
		switch {
		case terms.Rated() && (!ok || signer != terms.Matchmaker):
			return transcript.BadSignature.Errorf("only matchmaker %v can abort this game, by signing Abort(game)", terms.Matchmaker)
		case !terms.Rated() && signer != terms.Black.Key && signer != terms.White.Key:
			return transcript.BadSignature.Errorf("only a seat's key can abort this game, by signing Abort(game)")
		case !terms.Ranked():
			return transcript.WrongPhase.Errorf("a casual game has no referee to abort it; resign instead")
		}
		return c.abort()
	}))
}

func (c *change) abort() error {
	c.catchUp()
	step := transcript.Step{Kind: transcript.Abort}
	switch result := c.result(); {
	case result != nil && result.Reason == transcript.Void:
		return nil
	case c.status() == wire.Live && c.nowMs < c.doc.Terms.StartAtMs:
		// Nothing is stamped before startAtMs. A new store admits terms dated after it was made, which
		// is safe only because no earlier store can have stamped them.
		if !c.doc.Aborting {
			c.edit().Aborting = true
		}
		return nil
	case c.status() == wire.Finished:
		return transcript.GameOver.Errorf("the game has ended, %s", result.Text)
	}
	if err := c.takesStep(step); err != nil {
		return err
	}
	return c.stamp(transcript.Entry{Step: step}, c.stampNow(step, nil))
}
