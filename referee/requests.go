package referee

import (
	"context"
	"math"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/transcript"
)

// Step plays a signed step, timed at this call, and returns its durable entry. The same step on the
// same parent gets the stored entry again.
func (r *Referee) Step(ctx context.Context, id common.Hash, sub wire.Submission) (wire.Entry, error) {
	if sub.ThinkMs != nil && *sub.ThinkMs < 0 {
		return wire.Entry{}, transcript.BadRequest.Errorf("thinkMs cannot be negative")
	}
	if r.isBulky(id) {
		if err := pacerOf(ctx).Work(); err != nil {
			return wire.Entry{}, err
		}
	}
	g, err := r.happen(id, game.Step{Submission: sub}, origin{})
	if err != nil {
		return wire.Entry{}, err
	}
	return r.entryOf(ctx, g, sub.SignedStep)
}

// Premove replaces a seat's secret list of premoves with one that has a higher nonce.
func (r *Referee) Premove(ctx context.Context, id common.Hash, p wire.Premoves) (wire.PremoveReceipt, error) {
	if err := r.Owns(id); err != nil {
		return wire.PremoveReceipt{}, err
	}
	// The signatures are checked outside the game's queue, where they would hold up the other seat.
	g, err := r.read(ctx, id, nil)
	if err == nil {
		err = g.CheckPremoves(&p)
	}
	if err == nil {
		_, err = r.happen(id, game.Premove{Premoves: p}, r.originOf(ctx, g.Doc.Terms, id))
	}
	return wire.PremoveReceipt{Nonce: p.Nonce, Count: len(p.Steps)}, err
}

// Approve stores a seat's approval of a game's result.
func (r *Referee) Approve(_ context.Context, id common.Hash, a wire.Approval) (wire.Game, error) {
	return r.viewOf(r.happen(id, game.Approve{Approval: a}, origin{}))
}

// Abort voids a ranked game before White has moved, at the signed request of its matchmaker or, in
// an unrated game, of either seat.
func (r *Referee) Abort(_ context.Context, id common.Hash, a wire.Abort) (wire.Game, error) {
	return r.viewOf(r.happen(id, game.Abort{Abort: a}, origin{}))
}

// Confirm takes a seat's word that it holds nothing past a game's head. Once both seats have given
// it, a game that was held for doubt goes on.
func (r *Referee) Confirm(_ context.Context, id common.Hash, c wire.Confirmation) (wire.Game, error) {
	return r.viewOf(r.happen(id, game.Confirm{Confirmation: c}, origin{}))
}

// ErrTooSoon answers a request that comes after a flag is due, while a delay that would excuse the
// seat may yet come to light. Make the same call again: that is known within about a second.
var ErrTooSoon = game.ErrTooSoon

// bulkyBytes is the size from which an uploaded game takes much longer to wake than a step to check.
const bulkyBytes = 32 << 10

// isBulky reports whether uploads have made a game costly to wake. No clock runs in such a game, so
// its steps can wait.
func (r *Referee) isBulky(id common.Hash) bool {
	s := r.shardOf(id)
	if s == nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.schedules[id]
	return g.Size >= bulkyBytes && !g.InPlay
}

// entryOf returns the entry that a step made, or says what stands in its place.
func (r *Referee) entryOf(ctx context.Context, g *game.Snapshot, step wire.SignedStep) (wire.Entry, error) {
	line, _ := step.Step.Line(step.Parent, g.State.Board.Size())
	// A step that is sent again is nearly always one of the last few. A refusal must rest on one whole
	// read of the store, since memory may be behind it and the game may grow between reads.
	for _, back := range []uint32{0, 8, math.MaxUint32} {
		if back > 0 {
			err := pacerOf(ctx).Work()
			if err == nil {
				g, err = r.loadExisting(ctx, g.State.ID, g.State.Seq-min(back, g.State.Seq))
			}
			if err != nil {
				return wire.Entry{}, err
			}
		}
		for _, e := range g.Recent {
			if e.Line == line && e.Step.Kind.ByPlayer() {
				return g.WithPauses(r.situation(g), e)[0], nil
			}
		}
		if back > 0 && len(g.Recent) == int(g.State.Seq) {
			break
		}
	}
	before := g.State.ID
	for _, e := range g.Recent {
		if before == step.Parent && e.Step.Kind.ByPlayer() {
			return wire.Entry{}, withHead(g, wire.Conflict.Errorf("entry %d, %v, stands on that parent: read the game and play from its head", e.Seq, e.Step))
		}
		before = e.Line
	}
	if before == step.Parent {
		return wire.Entry{}, &NotOwnerError{} // the store is ahead of this replica, which has just lost the shard
	}
	return wire.Entry{}, withHead(g, wire.UnknownParent.Errorf("the game never had the line %v: read the game and sign on its head's line", step.Parent))
}

// Awaits reports, cheaply, whether a step on that parent could be the next entry of a game.
// A caller that sheds load must let such a step through.
func (r *Referee) Awaits(id, parent common.Hash) bool {
	s := r.shardOf(id)
	if s == nil {
		return true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if a := s.awake[id]; a != nil && a.last == nil && a.snapshot != nil {
		return a.snapshot.Exists() && a.snapshot.Status() != wire.Finished && a.snapshot.State.Line == parent
	}
	return true
}
