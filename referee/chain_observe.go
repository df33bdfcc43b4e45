package referee

import (
	"slices"

	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// A sighting is applied in two writes, [change.adopt] and then [change.conclude], so that the feed
// has a game that forced steps finished before it has the game settled. The game is held between them.

func (c *change) outdated(seen docket.Sighting) bool {
	return seen.ConfirmedBlock < c.doc.Chain.Seen.ConfirmedBlock
}

// adopt takes in the entries that the chain showed. It drops entries only if the history does not
// pass through the confirmed anchor.
func (c *change) adopt(seen docket.Sighting) error {
	if c.outdated(seen) || len(seen.Anchor)+len(seen.Candidate) == 0 {
		return nil
	}
	held, err := c.heldHistory()
	if err != nil {
		return err
	}
	shown := held
	for _, shown.Entries = range [][]transcript.Entry{seen.Candidate, seen.Anchor} {
		if _, err := shown.Replay(); err != nil {
			c.r.cfg.Log.Error().Err(err).Stringer("game", c.state.ID).Msg("the chain's logs hold a history that does not replay")
			return nil
		}
		c.compare(held, shown)
		if c.mayStamp() && slices.ContainsFunc(shown.Entries[sharedPrefix(held, shown):], isStamped) {
			c.freeze("the chain shows attestations that the store lacks")
		}
	}
	shared := sharedPrefix(held, shown)
	if shared == len(seen.Anchor) {
		return nil
	}
	c.doubtForcedSteps(held.Entries[shared:])
	c.hold(c.nowMs)
	return c.replace(held, shown)
}

func isStamped(e transcript.Entry) bool { return e.Stamp != nil }
func isForced(e transcript.Entry) bool  { return e.Stamp == nil }

// doubtForcedSteps freezes a game if entries that the chain does not have include a forced step,
// which takes a reorg beyond the confirmations. To stamp on could be to stamp a seq a second time
// with the same count of forced steps.
func (c *change) doubtForcedSteps(unanchored []transcript.Entry) {
	if c.mayStamp() && slices.ContainsFunc(unanchored, isForced) {
		c.freeze("a reorg removed a forced step that had been confirmed")
	}
}

func (c *change) hold(sinceMs int64) {
	if c.doc.HeldMs == 0 {
		c.edit().HeldMs = min(c.nowMs, sinceMs)
	}
}

// heldSince returns from when a state of the channel has kept the game from taking steps, or 0.
func (c *change) heldSince(s wire.Settlement) int64 {
	beganMs := s.DeadlineMs - 1000*int64(c.doc.Terms.ResponseWindowS)
	switch known := c.doc.Chain.Settlement; {
	case s.Status == wire.Forced && known.Status == wire.Dispute && !known.Acknowledged:
		return min(beganMs, known.DeadlineMs)
	case s.Status == wire.Forced, s.Status == wire.Dispute && !c.doc.Terms.Ranked():
		return beganMs
	case s.Overdue:
		return s.DeadlineMs
	}
	return 0
}

// conclude records a sighting: it holds, releases or settles the game, and signs the referee's answer.
func (c *change) conclude(seen docket.Sighting) error {
	if c.outdated(seen) {
		return nil
	}
	held, anchored := transcript.History{}, true
	if anchor := seen.Confirmed.Anchor; seen.Head.Anchor != nil || anchor != nil || c.state.Forced > 0 {
		var err error
		if held, err = c.heldHistory(); err != nil {
			return err
		}
		if anchor == nil {
			c.doubtForcedSteps(held.Entries)
		} else if anchored = passes(held, *anchor); anchored {
			c.doubtForcedSteps(held.Entries[anchor.Seq:])
		}
	}
	final := seen.Confirmed.Status == wire.Settled && anchored
	c.holdOrRelease(seen, anchored, final)

	doc := c.edit()
	seen.Anchor, seen.Candidate = nil, nil
	shown := seen.Head
	if final {
		shown = seen.Confirmed
	} else if shown.Status == wire.Settled {
		shown = c.settling()
	}
	doc.Chain = chainRecord{Settlement: shown, Seen: seen, HeldBlock: doc.Chain.HeldBlock}
	switch {
	case final && doc.FinalMs == 0:
		doc.FinalMs = c.nowMs
		c.report("settled", *c.result(), shown.Rated)
	case !final && doc.FinalMs != 0:
		if doc.FinalMs = 0; c.inPlay() {
			c.freeze("a reorg removed a settlement that had been confirmed")
		}
	case !final && anchored:
		c.answer(seen, held)
	}
	return nil
}

// settling is what to show while the chain's last word may yet be taken back.
func (c *change) settling() wire.Settlement {
	shown := c.doc.Chain.Settlement
	if shown.Status == wire.Settled {
		shown = wire.Settlement{Status: wire.Active}
	}
	shown.Settling = true
	return shown
}

// holdOrRelease holds a game at first sight, and lets it go only once blocks that show it free are
// confirmed, so neither a reorg nor a lagging node can start its clock.
func (c *change) holdOrRelease(seen docket.Sighting, anchored, final bool) {
	headMs, confirmedMs := c.heldSince(seen.Head), c.heldSince(seen.Confirmed)
	switch {
	case headMs != 0:
		c.edit().Chain.HeldBlock = seen.HeadBlock
		c.hold(headMs)
	case confirmedMs != 0:
		c.hold(confirmedMs)
	case !anchored:
		c.hold(c.nowMs)
	case c.doc.HeldMs != 0 && (final || seen.ConfirmedBlock > c.doc.Chain.HeldBlock):
		doc := c.edit()
		pause := store.Outage{FromMs: doc.HeldMs, ToMs: c.nowMs, GraceMs: c.r.cfg.ReconnectGrace.Milliseconds()}
		doc.Holds, doc.HeldMs, doc.ReadyMs = outages(doc.Holds).with(pause), 0, c.nowMs
	}
}

// answer signs what keeps a game with this referee, if it is ready to stamp the game or has finished it.
func (c *change) answer(seen docket.Sighting, held transcript.History) {
	if !c.mayStamp() || c.r.keys[c.doc.Terms.Referee] == nil {
		return
	}
	var err error
	chain, head, digests := &c.edit().Chain, seen.Head, c.state.Digests()
	// In forced play a Flag lies past the anchor. It may have been stamped blind, and must not settle.
	flagged := c.state.Result != nil && c.state.Result.Reason == transcript.Time
	switch {
	case head.Status == wire.Dispute && !head.Overdue && passes(held, head.Candidate.Position):
		chain.Acknowledge, err = c.sign(digests.Acknowledge(head.Epoch))
	case head.Status == wire.Forced && !flagged && seen.Confirmed.Epoch == head.Epoch:
		chain.Reopen, err = c.sign(digests.Reopen(head.Epoch, seen.Confirmed.Anchor.Transcript))
	}
	if err != nil { // the sighting stands, and the next one tries again
		c.r.trouble().Err(err).Stringer("game", c.state.ID).Msg("cannot sign an answer to a dispute")
	}
}
