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

// Upload verifies a history whole and keeps it if it is better than the one held, so that this
// keeper can defend the game on chain. It never makes the keeper stamp on an uploaded entry.
func (r *Referee) Upload(ctx context.Context, h transcript.History) (wire.Game, error) {
	if d := r.cfg.Domain; h.Domain != d {
		return wire.Game{}, transcript.InvalidTerms.Errorf("the history is not for this keeper's domain: chain %d, channel %v", d.ChainID, d.VerifyingContract)
	}
	if err := r.owns(h.Domain.GameID(h.Terms)); err != nil {
		return wire.Game{}, err
	}
	end, err := r.verifier(ctx).History(h)
	if err != nil {
		return wire.Game{}, err
	}
	ours := r.keys[h.Terms.Referee] != nil
	if ours && len(h.Entries) == 0 {
		// Held as frozen, bare terms would let anyone who saw them spoil the game.
		g, _, err := r.Admit(ctx, wire.Admission{Terms: h.Terms, Signatures: h.Signatures})
		return g, err
	}
	return r.viewOf(r.upsert(end.ID, func(c *change) error {
		held, err := c.heldHistory()
		if err != nil {
			return err
		}
		if last := len(h.Entries); h.Terms.Ranked() && last > sharedPrefix(held, h) && h.Entries[last-1].Stamp == nil {
			return transcript.BadRequest.Errorf("the history ends in forced steps, which a keeper takes from the chain alone: leave them out")
		}
		if !c.exists() {
			start, _ := transcript.NewState(h.Domain, h.Terms)
			c.create(start, h.Signatures)
			c.doc.Mirror = h.Terms.Ranked() && !ours
		}
		return c.merge(held, h, end)
	}))
}

// merge takes from a verified history whatever the game lacks.
func (c *change) merge(held, h transcript.History, end transcript.State) error {
	c.compare(held, h)
	if sharedPrefix(held, h) < len(h.Entries) {
		// A branch with fewer forced steps is one that the chain cut off.
		if c.mayStamp() && end.Forced >= c.state.Forced {
			c.freeze("an upload shows attestations that the store lacks")
		}
		better, err := c.outranked(held, h, end)
		if err != nil {
			return err
		}
		if better && c.doc.Chain.allows(h) {
			if err := c.replace(held, h); err != nil {
				return err
			}
		}
	}
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		// An approval of a result other than the one held is left out.
		_ = c.approve(wire.Approval{Seat: seat, Signature: *h.Approvals.Of(seat)})
	}
	return nil
}

// outranked reports whether h, which leads to end, is better than the history held. Forced steps
// count only as far as the chain has been seen to have them.
func (c *change) outranked(held, h transcript.History, end transcript.State) (_ bool, err error) {
	chain, best := c.doc.Chain, c.state
	if chain.Seen.Confirmed.Status != "" {
		if best, err = chain.backed(held).Replay(); err != nil {
			return false, err
		}
	}
	if c.r.chain != nil && len(held.Entries) > 0 && end.Forced > best.Forced && len(chain.backed(h).Entries) < len(h.Entries) {
		return false, transcript.BadRequest.Errorf("the history has forced steps that this keeper has not seen on chain: send it again once they are confirmed")
	}
	return end.Forced > best.Forced || end.Forced == best.Forced && end.Rank().Outranks(best.Rank()), nil
}

// heldHistory returns the history as stored; it is empty for a new game.
func (c *change) heldHistory() (transcript.History, error) {
	n, err := c.r.load(c.r.life, c.ticket.game.id, 0)
	if err != nil || !n.exists() {
		return transcript.History{}, err
	}
	return n.history(c.r.cfg.Domain), nil
}

// compare keeps the evidence if the referee attested both histories. One proof is enough.
func (c *change) compare(held, other transcript.History) {
	if len(c.doc.Evidence) > 0 || !c.doc.Terms.Ranked() {
		return
	}
	for _, entries := range append([][]transcript.Entry{held.Entries}, c.doc.Branches...) {
		held.Entries = entries
		if e := attest.FindEquivocation(held, other); e != nil {
			c.edit().Evidence = []attest.Evidence{*e}
			c.r.cfg.Log.Warn().Stringer("game", c.state.ID).Stringer("referee", c.doc.Terms.Referee).Msg("a referee has signed two histories")
			return
		}
	}
}

// maxBranches bounds what the seats of a casual game can make a keeper store.
const maxBranches = 4

// replace makes h the game's history. It must be the first thing that a change appends. Entries
// that h does not share are kept as a branch.
func (c *change) replace(held, h transcript.History) (err error) {
	doc, shared := c.edit(), sharedPrefix(held, h)
	if shared < len(held.Entries) {
		doc.Cuts = append(slices.Clip(doc.Cuts), uint32(shared))
		doc.Branches = append(slices.Clip(doc.Branches[max(0, len(doc.Branches)+1-maxBranches):]), held.Entries)
		doc.Approvals, doc.FinalMs = transcript.Approvals{}, 0
		held.Entries = held.Entries[:shared]
		if c.state, err = held.Replay(); err != nil {
			return err
		}
		c.kept = c.state.Seq
		if !c.before.inPlay() && c.mayStamp() && c.head.AdmittedMs < c.ticket.shard.floorMs {
			c.freeze("the store went backwards while the game seemed over")
		}
	}
	for _, e := range h.Entries[shared:] {
		if err := c.apply(e); err != nil {
			return err
		}
	}
	return nil
}

// sharedPrefix counts the entries that two valid histories of one game begin with alike.
func sharedPrefix(a, b transcript.History) (n int) {
	size := int(b.Terms.Board.Size)
	for ; n < min(len(a.Entries), len(b.Entries)); n++ {
		x, y := a.Entries[n], b.Entries[n]
		xLine, _ := x.Step.Line(common.Hash{}, size)
		yLine, _ := y.Step.Line(common.Hash{}, size)
		if x.Link(xLine) != y.Link(yLine) {
			break
		}
	}
	return n
}
