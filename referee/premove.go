package referee

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const maxPremoves = 64

// Premove replaces a seat's secret list of premoves with one that has a higher nonce.
func (r *Referee) Premove(ctx context.Context, id common.Hash, p wire.Premoves) (wire.PremoveReceipt, error) {
	if err := r.owns(id); err != nil {
		return wire.PremoveReceipt{}, err
	}
	// The signatures are checked outside the game's queue, where they would hold up the other seat.
	n, err := r.read(ctx, id, nil)
	if err == nil {
		err = n.checkPremoves(&p)
	}
	if err == nil {
		_, err = r.update(id, func(c *change) error { return c.setPremoves(p) })
	}
	return wire.PremoveReceipt{Nonce: p.Nonce, Count: len(p.Steps)}, err
}

func (n *snapshot) checkPremoves(p *wire.Premoves) error {
	switch {
	case p.Seat == goban.Empty:
		return transcript.BadRequest.Errorf(`premoves need a seat, "black" or "white"`)
	case len(p.Steps) > maxPremoves:
		return wire.TooLarge.Errorf("a list holds at most %d premoves", maxPremoves)
	case !n.doc.Terms.Ranked():
		return transcript.WrongPhase.Errorf("a casual game has no clock to save, and takes no premoves")
	}
	p.Steps, p.Signature = slices.Clone(p.Steps), attest.Normalize(p.Signature)
	lines := make([]common.Hash, len(p.Steps))
	for i := range p.Steps {
		var err error
		s := &p.Steps[i]
		if s.Step.Seat != p.Seat || premoveOn(p.Steps[:i], s.Parent) != nil {
			return transcript.BadRequest.Errorf("premove %d must be %v's, and the only one on its parent", i+1, p.Seat)
		}
		if lines[i], err = n.checkStep(s); err != nil {
			return err
		}
	}
	if key := n.doc.Terms.Player(p.Seat).Key; !attest.SignedBy(key, n.state.Digests().Premoves(p.Nonce, lines), p.Signature) {
		return transcript.BadSignature.Errorf("%v's key %v did not sign this list: sign Premoves(game, nonce, lines) with the line after each step", p.Seat, key)
	}
	return nil
}

func (c *change) setPremoves(p wire.Premoves) error {
	c.catchUp()
	held := c.premovesOf(p.Seat)
	switch {
	case held != nil && slices.Equal(held.Signature, p.Signature):
		return nil
	case held != nil && p.Nonce <= held.Nonce:
		return wire.Conflict.Errorf("a list with nonce %d or higher is held already: sign this one with a higher nonce", p.Nonce)
	case c.status() == wire.Finished:
		return transcript.GameOver.Errorf("the game has ended, %s", c.result().Text)
	case c.status() == wire.Frozen:
		return c.takesStep(transcript.Step{})
	}
	others := slices.DeleteFunc(slices.Clone(c.doc.Premoves), func(o wire.Premoves) bool { return o.Seat == p.Seat })
	c.edit().Premoves = append(others, p)
	// If the line came while the list was on its way, the step is an ordinary one and is charged.
	if s := premoveOn(p.Steps, c.state.Line); s != nil && p.Seat == c.state.Due {
		_ = c.play(wire.Submission{SignedStep: *s})
	}
	return nil
}

// playPremoves plays, at no cost, the steps that were signed for the line that has just been made.
func (c *change) playPremoves() {
	for held := c.premovesOf(c.state.Due); held != nil; held = c.premovesOf(c.state.Due) {
		s := premoveOn(held.Steps, c.state.Line)
		if s == nil || c.stamp(transcript.Entry{Step: s.Step, Signature: s.Signature}, transcript.Stamp{AtMs: c.state.Clocks.AtMs}) != nil {
			return
		}
	}
}

func (n *snapshot) premovesOf(seat goban.Color) *wire.Premoves {
	if i := slices.IndexFunc(n.doc.Premoves, func(p wire.Premoves) bool { return p.Seat == seat }); i >= 0 {
		return &n.doc.Premoves[i]
	}
	return nil
}

func premoveOn(steps []wire.SignedStep, parent common.Hash) *wire.SignedStep {
	if i := slices.IndexFunc(steps, func(s wire.SignedStep) bool { return s.Parent == parent }); i >= 0 {
		return &steps[i]
	}
	return nil
}
