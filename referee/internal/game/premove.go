package game

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// A list holds at most so many premoves, and its proposals name at most so many points in all.
const maxPremoves, maxPremovePoints = 64, 400

// CheckPremoves checks the signatures of a list, and raises any v of 0 or 1.
func (g *Snapshot) CheckPremoves(p *wire.Premoves) error {
	points := 0
	for _, s := range p.Steps {
		points += len(s.Step.Dead)
	}
	switch {
	case p.Seat == goban.Empty:
		return transcript.BadRequest.Errorf(`premoves need a seat, "black" or "white"`)
	case len(p.Steps) > maxPremoves:
		return wire.TooLarge.Errorf("a list holds at most %d premoves", maxPremoves)
	case points > maxPremovePoints:
		return wire.TooLarge.Errorf("the proposals in a list name at most %d points in all", maxPremovePoints)
	case !g.Doc.Terms.Ranked():
		return transcript.WrongPhase.Errorf("a casual game has no clock to save, and takes no premoves")
	}
	p.Steps, p.Signature = slices.Clone(p.Steps), attest.Normalize(p.Signature)
	lines := make([]common.Hash, len(p.Steps))
	for i := range p.Steps {
		s := &p.Steps[i]
		if s.Step.Seat != p.Seat || premoveOn(p.Steps[:i], s.Parent) != nil {
			return transcript.BadRequest.Errorf("premove %d must be %v's, and the only one on its parent", i+1, p.Seat)
		}
		line, err := g.checkStep(s)
		if err != nil {
			return err
		}
		lines[i] = line
	}
	if key := g.Doc.Terms.Player(p.Seat).Key; !attest.SignedBy(key, g.State.Digests().Premoves(p.Nonce, lines), p.Signature) {
		return transcript.BadSignature.Errorf("%v's key %v did not sign this list: sign Premoves(game, nonce, lines) with the line after each step", p.Seat, key)
	}
	return nil
}

// Premove replaces a seat's secret list of premoves with one that has a higher nonce. The list must
// have passed [Snapshot.CheckPremoves].
type Premove struct{ wire.Premoves }

func (e Premove) happen(d *draft) error {
	if !d.Exists() {
		return NotFound(d.State.ID)
	}
	if err := d.catchUp(); err != nil {
		return err
	}
	p := e.Premoves
	held := d.premovesOf(p.Seat)
	switch {
	case held != nil && slices.Equal(held.Signature, p.Signature):
		return nil
	case held != nil && p.Nonce <= held.Nonce:
		return wire.Conflict.Errorf("a list with nonce %d or higher is held already: sign this one with a higher nonce", p.Nonce)
	case d.Status() == wire.Finished:
		return transcript.GameOver.Errorf("the game has ended, %s", d.Result().Text)
	case d.Status() == wire.Frozen:
		return d.takesStep(transcript.Step{})
	case d.Doc.Guest && d.Room.Crowded && len(p.Steps) > 0:
		return wire.Full.Errorf("this keeper's store is short of space, so it takes no premoves in this game: send each step in its turn")
	}
	others := slices.DeleteFunc(slices.Clone(d.Doc.Premoves), func(o wire.Premoves) bool { return o.Seat == p.Seat })
	d.edit().Premoves = append(others, p)
	// If the line came while the list was on its way, the step is an ordinary one and is charged.
	if s := premoveOn(p.Steps, d.State.Line); s != nil && p.Seat == d.State.Due {
		_ = d.play(wire.Submission{SignedStep: *s})
	}
	return nil
}

// playPremoves plays, at no cost, the steps that were signed for the line that has just been made.
func (d *draft) playPremoves() {
	for held := d.premovesOf(d.State.Due); held != nil; held = d.premovesOf(d.State.Due) {
		s := premoveOn(held.Steps, d.State.Line)
		if s == nil || d.stamp(transcript.Entry{Step: s.Step, Signature: s.Signature}, transcript.Stamp{AtMs: d.State.Clocks.AtMs}) != nil {
			return
		}
	}
}

// dropPremoves empties the lists of a finished game. Their nonces stay, in case forced play reopens it.
func (d *draft) dropPremoves() {
	if d.countPremoves() == 0 {
		return
	}
	lists := slices.Clone(d.Doc.Premoves)
	for i := range lists {
		lists[i].Steps = nil
	}
	d.edit().Premoves = lists
}

func (g *Snapshot) countPremoves() (count int) {
	for _, list := range g.Doc.Premoves {
		count += len(list.Steps)
	}
	return count
}

func (g *Snapshot) premovesOf(seat goban.Color) *wire.Premoves {
	if i := slices.IndexFunc(g.Doc.Premoves, func(p wire.Premoves) bool { return p.Seat == seat }); i >= 0 {
		return &g.Doc.Premoves[i]
	}
	return nil
}

func premoveOn(steps []wire.SignedStep, parent common.Hash) *wire.SignedStep {
	if i := slices.IndexFunc(steps, func(s wire.SignedStep) bool { return s.Parent == parent }); i >= 0 {
		return &steps[i]
	}
	return nil
}
