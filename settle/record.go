package settle

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/transcript"
)

// Record is a game as the chain's logs tell it. Its histories are sparse (see [attest.Verifier]): they
// have only the signatures that the channel checked.
type Record struct {
	// Anchor is the committed history, forced steps included.
	Anchor transcript.History
	// Candidate is the history that a dispute is about to commit, or nil.
	Candidate *transcript.History
	// Submitted holds every history that has been a candidate, oldest first.
	Submitted []transcript.History
}

// Rebuild recovers an opened game from the logs up to the block at which g was read.
func (c *Client) Rebuild(ctx context.Context, g Game) (r Record, err error) {
	if g.Status == Unopened {
		return r, fmt.Errorf("game %v was never opened on this channel, so the chain has no record of it", g.ID)
	}
	opened := func(events []Event) bool { return len(events) > 0 && events[0].Name == binding.ChannelOpenedEventName }
	events, err := c.scan(ctx, 0, g.Block, []common.Hash{g.ID}, opened)
	if err != nil {
		return r, err
	}
	incomplete := fmt.Errorf("the node at --rpc lacks some of game %v's logs: try again, or try another node", g.ID)
	if !opened(events) {
		return r, incomplete
	}
	for _, e := range events {
		if err := r.apply(c.Domain, e); err != nil {
			return Record{}, err
		}
	}
	if !g.Anchor.On(r.Anchor) {
		return Record{}, incomplete
	}
	if best := g.Candidate; best != nil && (r.Candidate == nil || !(Anchor{best.Seq, best.Transcript}).On(*r.Candidate)) {
		return Record{}, incomplete
	}
	return r, nil
}

// apply adds a game's next event to its record, which begins as the zero Record.
func (r *Record) apply(d transcript.Domain, e Event) error {
	if e.Settlement != nil {
		r.Candidate = nil
	}
	size := r.Anchor.Terms.Board.Size
	switch body := e.body.(type) {
	case *binding.ChannelOpened:
		sigs := body.Signatures
		*r = Record{Anchor: transcript.History{
			Version: transcript.Version, Domain: d, Terms: calldata.ReadTerms(body.Terms), Entries: []transcript.Entry{},
			Signatures: transcript.Signatures{Black: sigs.Black, White: sigs.White, Matchmaker: orNil(sigs.Matchmaker)},
		}}
	case *binding.ChannelSubmitted:
		entries, err := calldata.Unpack(body.History.Entries, size, 1)
		if err != nil || size == 0 || len(entries) < len(r.Anchor.Entries) {
			return misfit(e)
		}
		tail := entries[len(r.Anchor.Entries):]
		placeSignatures(tail, body.History)
		h := r.Anchor
		h.Entries = slices.Concat(h.Entries, tail)
		r.Candidate, r.Submitted = &h, append(slices.Clip(r.Submitted), h)
	case *binding.ChannelResolved:
		if r.Candidate == nil {
			return misfit(e)
		}
		r.Anchor, r.Candidate = *r.Candidate, nil
	case *binding.ChannelForced:
		entries, err := calldata.Unpack(body.Entry, size, body.Seq)
		if err != nil || len(entries) != 1 || int(body.Seq) != len(r.Anchor.Entries)+1 {
			return misfit(e)
		}
		entries[0].Signature = body.Signature
		r.Anchor.Entries = slices.Concat(r.Anchor.Entries, entries)
	}
	return nil
}

// placeSignatures signs the entries after the anchor. A signature with no place among them was not
// checked by the channel, and may be anything.
func placeSignatures(tail []transcript.Entry, h binding.History) {
	unplaced := map[goban.Color][]byte{goban.Black: h.LastSteps.Black, goban.White: h.LastSteps.White}
	for i, e := range slices.Backward(tail) {
		tail[i].Signature = unplaced[e.Step.Seat]
		delete(unplaced, e.Step.Seat)
		if i == len(tail)-1 && e.Stamp != nil {
			tail[i].Attestation = h.Attestation
		}
	}
}

func misfit(e Event) error {
	return fmt.Errorf("the %s log of game %v in block %d does not follow from the logs before it: some are missing", e.Name, e.Game, e.Log.BlockNumber)
}

func orNil(b []byte) []byte {
	if len(b) == 0 {
		return nil
	}
	return b
}
