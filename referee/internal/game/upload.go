package game

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Upload is a verified history. The keeper keeps it if it is better than the one held, so that it can
// defend the game on chain. It never stamps on an uploaded entry.
type Upload struct {
	Newcomer
	History transcript.History
	// End is the state that the history leads to.
	End transcript.State
}

func (e Upload) happen(d *draft) error {
	h := e.History
	held, err := d.history()
	if err != nil {
		return err
	}
	lacking := h.Entries[sharedPrefix(held, h):]
	if n := len(lacking); h.Terms.Ranked() && n > 0 && lacking[n-1].Stamp == nil {
		return transcript.BadRequest.Errorf("the history ends in forced steps, which a keeper takes from the chain alone: leave them out")
	}
	ours := slices.Contains(d.Keys, h.Terms.Referee)
	if err := d.proveLoss(lacking); ours && err != nil {
		return err
	}
	return d.try(func() error {
		created := !d.Exists()
		if created {
			if err := d.createUploaded(e.Newcomer, ours); err != nil {
				return err
			}
		}
		if err := d.merge(held, h, e.End); err != nil {
			return err
		}
		// A game that this keeper refereed can grow only by what it has stamped itself.
		if !created && (ours || d.State.Transcript == d.before.State.Transcript) {
			return nil
		}
		d.edit().Uploaded = true
		return d.fits()
	})
}

func (d *draft) createUploaded(n Newcomer, ours bool) error {
	err := d.create(n)
	t := &d.Doc.Terms
	d.Doc.Mirror = t.Ranked() && !ours
	expired := d.Doc.Guest && d.Now.Ms >= t.StartAtMs+d.GuestExpiry.Milliseconds()
	d.Doc.Reported = expired || t.StartAtMs < d.Now.DroppedBeforeMs
	return err
}

// merge takes from a verified history whatever the game lacks.
func (d *draft) merge(held, h transcript.History, end transcript.State) error {
	d.compare(held, h)
	if sharedPrefix(held, h) < len(h.Entries) {
		// A branch with fewer forced steps is one that the chain cut off.
		if d.MayStamp() && end.Forced >= d.State.Forced {
			d.freezeForLostWrites("an upload shows attestations that the store lacks")
		}
		better, err := d.outranked(held, h, end)
		if err != nil {
			return err
		}
		if better && d.Doc.Chain.allows(h) {
			if err := d.replace(held, h); err != nil {
				return err
			}
		}
	}
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		// An approval of a result other than the one held is left out.
		_ = d.approve(wire.Approval{Seat: seat, Signature: *h.Approvals.Of(seat)})
	}
	return nil
}

// outranked reports whether h, which leads to end, is better than the history held. Forced steps
// count only as far as the chain has been seen to have them.
func (d *draft) outranked(held, h transcript.History, end transcript.State) (_ bool, err error) {
	chain, best := d.Doc.Chain, d.State
	if chain.Seen.Confirmed.Status != "" {
		best, err = chain.backed(held).Replay()
		if err != nil {
			return false, err
		}
	}
	if d.HasChain && len(held.Entries) > 0 && end.Forced > best.Forced && len(chain.backed(h).Entries) < len(h.Entries) {
		return false, transcript.BadRequest.Errorf("the history has forced steps that this keeper has not seen on chain: send it again once they are confirmed")
	}
	return end.Forced > best.Forced || end.Forced == best.Forced && end.Rank().Outranks(best.Rank()), nil
}

// compare keeps the evidence if the referee attested both histories. One proof is enough.
func (d *draft) compare(held, other transcript.History) {
	if len(d.Doc.Evidence) > 0 || !d.Doc.Terms.Ranked() {
		return
	}
	for _, entries := range append([][]transcript.Entry{held.Entries}, d.Doc.Branches...) {
		held.Entries = entries
		if e := attest.FindEquivocation(held, other); e != nil {
			d.edit().Evidence = []attest.Evidence{*e}
			d.change.Warnings = append(d.change.Warnings, "referee "+d.Doc.Terms.Referee.Hex()+" has signed two histories")
			return
		}
	}
}

// maxBranches bounds what the seats of a casual game can make a keeper store.
const maxBranches = 4

// replace makes h the game's history. It must be the first thing that a change appends. Entries
// that h does not share are kept as a branch.
func (d *draft) replace(held, h transcript.History) (err error) {
	doc, shared := d.edit(), sharedPrefix(held, h)
	if shared < len(held.Entries) {
		doc.Cuts = append(slices.Clip(doc.Cuts), uint32(shared))
		doc.Branches = append(slices.Clip(doc.Branches[max(0, len(doc.Branches)+1-maxBranches):]), held.Entries)
		doc.Approvals, doc.FinalMs = transcript.Approvals{}, 0
		held.Entries = held.Entries[:shared]
		d.State, err = held.Replay()
		if err != nil {
			return err
		}
		d.change.Kept, doc.FlaggedInScoring = d.State.Seq, false
		if !d.before.InPlay() && d.MayStamp() && d.Head.SafeMs < d.Now.FloorMs {
			d.freezeForLostWrites("the store went backwards while the game seemed over")
		}
	}
	for _, e := range h.Entries[shared:] {
		inScoring := d.State.Phase == transcript.Scoring
		if err := d.add(e); err != nil {
			return err
		}
		doc.FlaggedInScoring = inScoring && e.Step.Kind == transcript.Flag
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
