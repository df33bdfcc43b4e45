package game

import (
	"cmp"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// ChainRecord is the part of a game's document that comes from the chain.
type ChainRecord struct {
	wire.Settlement
	Seen onchain.Fact `json:"seen,omitzero"`
	// HeldBlock is the last head that was seen to hold the game.
	HeldBlock uint64 `json:"heldBlock,omitempty"`
	// Told is the reason in the game's last row of the feed, if that is an unsettled row.
	Told        wire.Why             `json:"told,omitempty"`
	Acknowledge transcript.Signature `json:"acknowledge,omitempty"`
	Reopen      transcript.Signature `json:"reopen,omitempty"`
}

// allows reports whether the channel could still take a history.
func (c ChainRecord) allows(h transcript.History) bool {
	return c.Status != wire.Settled && (c.Anchor == nil || passes(h, *c.Anchor))
}

func passes(h transcript.History, p wire.Position) bool { return anchor.On(h, p.Seq, p.Transcript) }

// backed returns as much of a history as the confirmed anchor leaves no doubt of.
func (c ChainRecord) backed(h transcript.History) transcript.History {
	return anchor.Backed(h, cmp.Or(c.Seen.Confirmed.Anchor, &wire.Position{}).Seq)
}

// ChainRows is the prefix of the index rows of a list.
func ChainRows(list onchain.List) string { return "chain/" + string(list) + "/" }

// ChainRow is a game's row in a list.
func ChainRow(list onchain.List, id common.Hash) string {
	return fmt.Sprintf("%s%x", ChainRows(list), id[:])
}

func (g *Snapshot) chainRows() (rows []string) {
	if list := g.chainList(); list != "" {
		rows = append(rows, ChainRow(list, g.State.ID))
	}
	switch seen := &g.Doc.Chain.Seen; {
	case g.Doc.FinalMs != 0:
	case seen.Rated && seen.Why == "" && !g.Doc.Mirror:
		rows = append(rows, ChainRow(onchain.Rated, g.State.ID))
	case seen.Why.Mendable() && g.Doc.Terms.Rated():
		rows = append(rows, ChainRow(onchain.Declined, g.State.ID))
	}
	return rows
}

// reconsider has the chain's service look again at a game that it could not settle with the right result.
func (d *draft) reconsider() {
	if why := d.Doc.Chain.Seen.Why; why == wire.Contradicted || why == wire.StepsLost {
		d.edit().Chain.Seen.Done = ""
	}
}

// missedDeadline returns the deadline of a dispute, if that has come and no confirmed block has shown
// the referee's acknowledgement. Otherwise it returns 0. It needs no news from the chain, so it stops
// a keeper that has gone blind from stamping entries which forced play could cut off.
func (g *Snapshot) missedDeadline(seen onchain.Fact, nowMs int64) int64 {
	head, confirmed := &seen.Head, &seen.Confirmed
	acknowledged := confirmed.Acknowledged && confirmed.Epoch == head.Epoch
	if head.Status != wire.Dispute || nowMs < head.DeadlineMs || acknowledged || !g.InPlay() {
		return 0
	}
	return head.DeadlineMs
}

func (g *Snapshot) stage() onchain.Stage {
	switch {
	case len(g.Doc.Evidence) > 0 && g.State.Result != nil:
		return "finished, equivocated"
	case len(g.Doc.Evidence) > 0:
		return "equivocated"
	case g.State.Result != nil:
		return "finished"
	}
	return "taken"
}

func (g *Snapshot) chainList() onchain.List {
	done, timed := g.Doc.Chain.Seen.Done == g.stage(), g.Doc.Chain.DeadlineMs != 0
	switch {
	case timed && !done, !timed && g.Doc.HeldMs != 0:
		return onchain.Contested
	case !done && (g.Doc.FinalMs == 0 || len(g.Doc.Evidence) > 0):
		return onchain.Routine
	case g.Doc.FinalMs != 0:
		return ""
	case g.State.Result == nil:
		return onchain.Unfinished
	}
	return onchain.Unsettled
}

// Settlement returns what the keeper has seen of the game on chain.
func (g *Snapshot) Settlement(s *Situation) wire.Settlement {
	shown := g.Doc.Chain.Settlement
	if !s.HasChain {
		shown.Status = wire.NoChain
	}
	shown.Status = cmp.Or(shown.Status, wire.Unopened)
	if shown.Status != wire.Settled {
		shown.BlindSinceMs = s.BlindSinceMs
	}
	return shown
}

// Case returns what it takes to defend and settle the game. The snapshot must have every entry.
func (g *Snapshot) Case(s *Situation) onchain.Case {
	c := onchain.Case{
		History: g.History(s.Domain), State: g.State, Evidence: g.Doc.Evidence, Stage: g.stage(),
		Settlement: g.Settlement(s), Seen: g.Doc.Chain.Seen,
		Mirror: g.Doc.Mirror, Refereed: g.MayStamp(), InPlay: g.InPlay(), Held: g.Doc.HeldMs != 0,
	}
	if g.answersForChain(&s.Now) { // it may have been frozen since it signed
		c.Acknowledge, c.Reopen = g.Doc.Chain.Acknowledge, g.Doc.Chain.Reopen
	} else {
		c.Frozen = g.Doc.Frozen || g.MayStamp()
	}
	if step := g.StepToForce(s); step != nil {
		c.Force = &transcript.Entry{Seq: g.State.Seq + 1, Step: step.Step, Signature: step.Signature}
	}
	return c
}
