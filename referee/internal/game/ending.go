package game

import (
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Approve is a seat's approval of a game's result.
type Approve struct{ wire.Approval }

func (e Approve) happen(d *draft) error {
	if !d.Exists() {
		return NotFound(d.State.ID)
	}
	return d.approve(e.Approval)
}

func (d *draft) approve(a wire.Approval) error {
	if a.Seat == goban.Empty {
		return transcript.BadRequest.Errorf(`an approval needs a seat, "black" or "white"`)
	}
	sig := attest.Normalize(a.Signature)
	if err := (attest.Verifier{}).Approval(d.State, a.Seat, sig); err != nil {
		return err
	}
	if len(*d.Doc.Approvals.Of(a.Seat)) == 0 {
		*d.edit().Approvals.Of(a.Seat) = sig
		d.reconsider()
	}
	return nil
}

// Abort is a request to void a ranked game before White has moved. Its matchmaker must sign it or,
// in an unrated game, either seat.
type Abort struct{ wire.Abort }

func (e Abort) happen(d *draft) error {
	if !d.Exists() {
		return NotFound(d.State.ID)
	}
	terms := &d.Doc.Terms
	signer, ok := attest.Recover(d.State.Digests().Abort(), attest.Normalize(e.Signature))
	switch {
	case terms.Rated() && (!ok || signer != terms.Matchmaker):
		return transcript.BadSignature.Errorf("only matchmaker %v can abort this game, by signing Abort(game)", terms.Matchmaker)
	case !terms.Rated() && signer != terms.Black.Key && signer != terms.White.Key:
		return transcript.BadSignature.Errorf("only a seat's key can abort this game, by signing Abort(game)")
	case !terms.Ranked():
		return transcript.WrongPhase.Errorf("a casual game has no referee to abort it; resign instead")
	}
	if err := d.catchUp(); err != nil {
		return err
	}
	return d.abort()
}

func (d *draft) abort() error {
	step := transcript.Step{Kind: transcript.Abort}
	switch result := d.Result(); {
	case result != nil && result.Reason == transcript.Void:
		return nil
	case d.Status() == wire.Live && d.Now.Ms < d.Doc.Terms.StartAtMs:
		// The Abort is stamped at startAtMs. A new store admits terms dated after it was made, which
		// is safe only because no earlier store can have stamped them.
		if !d.Doc.Aborting {
			d.edit().Aborting = true
		}
		return nil
	case d.Status() == wire.Finished:
		return transcript.GameOver.Errorf("the game has ended, %s", result.Text)
	}
	if err := d.takesStep(step); err != nil {
		return err
	}
	return d.stamp(transcript.Entry{Step: step}, d.stampNow(step, nil))
}
