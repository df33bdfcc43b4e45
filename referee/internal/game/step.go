package game

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Step is a player's signed step. One that is not on the game's head changes nothing, and is not
// refused either: the caller looks for it among the stored entries.
type Step struct{ wire.Submission }

func (e Step) happen(d *draft) error {
	if !d.Exists() {
		return NotFound(d.State.ID)
	}
	if _, err := d.checkStep(&e.SignedStep); err != nil || e.Parent != d.State.Line {
		return err
	}
	if d.rescuable(d.Situation) {
		return d.keepToForce(e.SignedStep)
	}
	return d.play(e.Submission)
}

// checkStep checks the signature of a player's step, and returns the line that it is signed on.
func (g *Snapshot) checkStep(s *wire.SignedStep) (common.Hash, error) {
	line, err := s.Step.Line(s.Parent, g.State.Board.Size())
	key := g.Doc.Terms.Player(s.Step.Seat).Key
	s.Signature = attest.Normalize(s.Signature)
	switch {
	case err != nil:
	case !s.Step.Kind.ByPlayer():
		err = transcript.BadRequest.Errorf("only the referee takes a %v step", s.Step.Kind)
	case s.Parent == common.Hash{} || len(s.Signature) == 0:
		err = transcript.BadRequest.Errorf("a step needs a signature and a parent: the game's line before it, at first the game's id")
	case !attest.SignedBy(key, g.State.Digests().Step(line), s.Signature):
		err = transcript.BadSignature.Errorf("%v's key %v did not sign this: sign Step(game, line) with the line after the step, %v", s.Step.Seat, key, line)
	}
	return line, err
}

// play appends a checked step whose parent is the head, and the premoves that follow from it.
func (d *draft) play(sub wire.Submission) error {
	if err := d.catchUp(); err != nil {
		return err
	}
	if err := d.takesStep(sub.Step); err != nil {
		return err
	}
	ranked := d.Doc.Terms.Ranked()
	stamp := d.stampNow(sub.Step, sub.ThinkMs)
	if ranked && sub.Step.Seat == d.State.Due && d.isLate(stamp) {
		// The step is late even after the refund that it claimed. Flag now, with that refund.
		if err := d.flag(stamp); err != nil {
			return err
		}
		return d.takesStep(sub.Step)
	}
	if err := d.stepFits(sub.Step); err != nil {
		return err
	}
	return d.try(func() (err error) {
		e := transcript.Entry{Seq: d.State.Seq + 1, Step: sub.Step, Signature: sub.Signature}
		if ranked {
			d.spendSilence()
			err = d.stamp(e, stamp)
		} else {
			err = d.add(e)
		}
		if err == nil && len(sub.Approval) > 0 {
			err = d.approve(wire.Approval{Seat: sub.Step.Seat, Signature: sub.Approval})
		}
		if err == nil {
			d.playPremoves()
		}
		return err
	})
}

// takesStep says why the game takes no step now, if it does not.
func (d *draft) takesStep(step transcript.Step) error {
	terms, result := &d.Doc.Terms, d.Result()
	switch status := d.Status(); {
	case status == wire.OnChain:
		return wire.HeldOnChain.Errorf("the game is held on chain: follow it there, or wait until it is active again")
	case status == wire.Frozen:
		return wire.GameFrozen.Errorf("this keeper holds the game but will not stamp it: play at its referee, or open a dispute and play on chain")
	case result != nil && result.Reason == transcript.Time && result.Winner == step.Seat.Opponent():
		return transcript.OutOfTime.Errorf("%v's time ran out before this step came, and the game has ended, %s", step.Seat, result.Text)
	case status == wire.Finished:
		return transcript.GameOver.Errorf("the game has ended, %s", result.Text)
	case d.InDoubt(&d.Now):
		return wire.Held.Errorf("the keeper cannot tell that it has the whole game, so the clock is paused until both seats confirm the head or the operator releases it; send the same step again")
	case d.Now.Ms < terms.StartAtMs:
		return wire.NotStarted.Errorf("the game starts in %d ms; send the step then", terms.StartAtMs-d.Now.Ms)
	case d.lapsed():
		return wire.Lapsed.Errorf("nobody moved within 15 minutes of startAtMs: sign new terms")
	}
	return nil
}
