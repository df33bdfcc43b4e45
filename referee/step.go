package referee

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Step plays a signed step, timed at this call, and returns its durable entry. The same step on the
// same parent gets the stored entry again.
func (r *Referee) Step(ctx context.Context, id common.Hash, sub wire.Submission) (wire.Entry, error) {
	if sub.ThinkMs != nil && *sub.ThinkMs < 0 {
		return wire.Entry{}, transcript.BadRequest.Errorf("thinkMs cannot be negative")
	}
	var line common.Hash
	n, err := r.update(id, func(c *change) (err error) {
		if line, err = c.checkStep(&sub.SignedStep); err != nil || sub.Parent != c.state.Line {
			return err
		}
		return c.play(sub)
	})
	if err != nil {
		return wire.Entry{}, err
	}
	return r.entryOn(ctx, n, sub.Parent, line)
}

// checkStep checks the signature of a player's step, and returns the line that it is signed on.
func (n *snapshot) checkStep(s *wire.SignedStep) (common.Hash, error) {
	line, err := s.Step.Line(s.Parent, n.state.Board.Size())
	key := n.doc.Terms.Player(s.Step.Seat).Key
	s.Signature = attest.Normalize(s.Signature)
	switch {
	case err != nil:
	case !s.Step.Kind.ByPlayer():
		err = transcript.BadRequest.Errorf("only the referee takes a %v step", s.Step.Kind)
	case s.Parent == common.Hash{} || len(s.Signature) == 0:
		err = transcript.BadRequest.Errorf("a step needs a signature and a parent: the game's line before it, at first the game's id")
	case !attest.SignedBy(key, n.state.Digests().Step(line), s.Signature):
		err = transcript.BadSignature.Errorf("%v's key %v did not sign this: sign Step(game, line) with the line after the step, %v", s.Step.Seat, key, line)
	}
	return line, err
}

// play appends a checked step whose parent is the head, and the premoves that follow from it.
func (c *change) play(sub wire.Submission) error {
	c.catchUp()
	if err := c.takesStep(sub.Step); err != nil {
		return err
	}
	e, undo := transcript.Entry{Seq: c.state.Seq + 1, Step: sub.Step, Signature: sub.Signature}, *c
	var err error
	if c.doc.Terms.Ranked() {
		stamp := c.stampNow(sub.Step, sub.ThinkMs)
		if sub.Step.Seat == c.state.Due && c.isLate(stamp) {
			// Its own claim of lag was too small to save it, so the rest of its quota does not.
			_ = c.stamp(transcript.Entry{Step: transcript.Step{Kind: transcript.Flag}}, stamp)
			return c.takesStep(sub.Step)
		}
		err = c.stamp(e, stamp)
	} else {
		err = c.apply(e)
	}
	if err == nil && len(sub.Approval) > 0 {
		err = c.approve(wire.Approval{Seat: sub.Step.Seat, Signature: sub.Approval})
	}
	if err != nil {
		*c = undo
		return err
	}
	c.playPremoves()
	return nil
}

// takesStep says why the game takes no step now, if it does not.
func (c *change) takesStep(step transcript.Step) error {
	terms, result := &c.doc.Terms, c.result()
	switch status := c.status(); {
	case status == wire.OnChain:
		return wire.HeldOnChain.Errorf("the game is held on chain: follow it there, or wait until it is active again")
	case status == wire.Frozen:
		return wire.GameFrozen.Errorf("this keeper holds the game but will not stamp it: play at its referee, or open a dispute and play on chain")
	case result != nil && result.Reason == transcript.Time && result.Winner == step.Seat.Opponent():
		return transcript.OutOfTime.Errorf("%v's time ran out before this step came, and the game has ended, %s", step.Seat, result.Text)
	case status == wire.Finished:
		return transcript.GameOver.Errorf("the game has ended, %s", result.Text)
	case c.nowMs < terms.StartAtMs:
		return wire.NotStarted.Errorf("the game starts in %d ms; send the step then", terms.StartAtMs-c.nowMs)
	case c.lapsed():
		return wire.Lapsed.Errorf("nobody moved within 15 minutes of startAtMs: sign new terms")
	}
	return nil
}

// stampNow returns the stamp for a step that arrived with this change. The due seat's own step is
// refunded the lag that it claims; any other step allows that seat its whole quota.
func (c *change) stampNow(step transcript.Step, thinkMs *int64) transcript.Stamp {
	lastMs := c.state.Clocks.AtMs
	stamp := transcript.Stamp{AtMs: max(c.nowMs, lastMs)}
	if lastMs == 0 {
		return stamp
	}
	stamp.PauseMs = c.pauses(c.outages).paused(lastMs, stamp.AtMs)
	lag := stamp.AtMs - lastMs - stamp.PauseMs
	switch {
	case step.Seat != c.state.Due:
	case thinkMs == nil:
		lag = 0
	default:
		lag = max(0, lag-*thinkMs)
	}
	stamp.RefundMs = uint16(min(lag, int64(c.state.Clocks.Of(c.state.Due).QuotaMs)))
	return stamp
}

func (c *change) isLate(s transcript.Stamp) bool {
	lastMs := c.state.Clocks.AtMs
	return lastMs != 0 && s.AtMs-lastMs-s.PauseMs-int64(s.RefundMs) > c.state.BudgetMs()
}

// entryOn returns the entry that made a line from its parent, or says what stands there instead.
func (r *Referee) entryOn(ctx context.Context, n *snapshot, parent, line common.Hash) (wire.Entry, error) {
	for _, e := range n.recent {
		if e.Line == line && e.Step.Kind.ByPlayer() {
			return r.withPauses(n, e)[0], nil
		}
	}
	n, err := r.whole(ctx, n.state.ID)
	if err != nil {
		return wire.Entry{}, err
	}
	before := n.state.ID
	for _, e := range n.recent {
		switch {
		case e.Line == line:
			return r.withPauses(n, e)[0], nil
		case before == parent && e.Step.Kind.ByPlayer():
			return wire.Entry{}, n.explain(wire.Conflict.Errorf("entry %d, %v, stands on that parent: read the game and play from its head", e.Seq, e.Step))
		}
		before = e.Line
	}
	if before == parent {
		return wire.Entry{}, &NotOwnerError{} // the store is ahead of this replica, which has just lost the shard
	}
	return wire.Entry{}, n.explain(wire.UnknownParent.Errorf("the game never had the line %v: read the game and sign on its head's line", parent))
}

func (r insider) Awaits(id, parent common.Hash) bool {
	s := r.shards[store.ShardOf(id)].Load()
	if s == nil {
		return true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.games[id]
	return g == nil || g.loaded == nil || g.last != nil || g.loaded.state.Line == parent
}
