package game

import (
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// Two attestations convict a referee only if they have the same count of forced steps. So a game
// that was frozen for lost writes can be stamped again once one more step has been forced on chain.
// In a trusted matchmaker's game the keeper pays for that step, if both seats ask.

// rescuable reports whether the game is frozen for lost writes, and stands at the anchor in forced play.
func (g *Snapshot) rescuable(s *Situation) bool {
	chain := &g.Doc.Chain
	return g.Doc.LostWrites && s.Trusted && g.State.Result == nil &&
		chain.Status == wire.Forced && chain.Anchor != nil && chain.Anchor.Transcript == g.State.Transcript
}

// keepToForce keeps the due seat's step, if it is legal, so that the keeper can force it.
func (d *draft) keepToForce(step wire.SignedStep) error {
	c := d.confirmed(&d.Now)
	if c.Step == nil && step.Step.Seat == d.State.Due {
		trial := *d
		err := trial.add(transcript.Entry{Seq: d.State.Seq + 1, Step: step.Step})
		d.needsReplay = trial.needsReplay
		if err != nil {
			return err
		}
		c.Step = &step
		d.edit().Confirmed = &c
	}
	return wire.HeldOnChain.Errorf("the game is in forced play: once both seats have confirmed its head, the keeper forces the due step and reopens it")
}

// StepToForce returns the step that both seats have asked the keeper to force, or nil.
func (g *Snapshot) StepToForce(s *Situation) *wire.SignedStep {
	c := g.confirmed(&s.Now)
	if g.rescuable(s) && len(c.Seats) == 2 {
		return c.Step
	}
	return nil
}

// thaw lets the referee stamp the game again, if a step has been forced since both seats asked. The
// caller has checked that the history ends at the anchor, which is confirmed in forced play at an epoch.
func (d *draft) thaw(epoch uint32) {
	c := d.Doc.Confirmed
	if !d.Doc.LostWrites || c == nil || len(c.Seats) < 2 || !d.hasKey() || d.State.Forced <= c.Forced {
		return
	}
	// Each forced step adds one epoch. Any other epoch would mean that the game was reopened meanwhile,
	// and then a lost attestation could have the present count.
	if epoch-c.Epoch != d.State.Forced-c.Forced {
		return
	}
	doc := d.edit()
	doc.Frozen, doc.LostWrites, doc.Confirmed = false, false, nil
	d.Head.SafeMs = safeFrom(&d.Now)
	d.Head.WholeMs = d.Head.SafeMs
}

// safeFrom returns an instant that no loss of writes so far comes after.
func safeFrom(now *timeline.Now) int64 { return max(now.Ms, now.FloorMs) }
