package settle

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/node"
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
	// Declaration is the flag that was declared, if one was. The chain never sees a declared game's
	// entries, so while it stands Candidate is nil, and if it settles the game Anchor is empty.
	Declaration *attest.SignedAttestation
}

// Rebuild recovers an opened game from the logs up to the block at which g was read. It checks them
// against g, and if some are missing asks the client's other nodes.
func (c *Client) Rebuild(ctx context.Context, g GameState) (r Record, err error) {
	if g.Status == Unopened {
		return r, fmt.Errorf("game %v was never opened on this channel, so the chain has no record of it", g.ID)
	}
	pool, ok := c.Node.(*node.Pool)
	if !ok {
		return c.rebuild(ctx, g)
	}
	err = pool.Ask(ctx, func(ctx context.Context) (err error) {
		r, err = c.rebuild(ctx, g)
		return err
	})
	return r, err
}

func (c *Client) rebuild(ctx context.Context, g GameState) (r Record, _ error) {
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
	if !r.explains(g) {
		return Record{}, incomplete
	}
	return r, nil
}

// explains reports whether the record accounts for the game's anchor and candidate.
func (r *Record) explains(g GameState) bool {
	declared := func(a Anchor) bool {
		return r.Declaration != nil && a == Anchor{r.Declaration.Attestation.Seq, r.Declaration.Attestation.Transcript}
	}
	best := g.Candidate
	switch {
	case !g.Anchor.On(r.Anchor):
		return g.Status == Settled && declared(g.Anchor)
	case best == nil:
		return true
	case best.Declared:
		return declared(Anchor{best.Seq, best.Transcript})
	}
	return r.Candidate != nil && Anchor{best.Seq, best.Transcript}.On(*r.Candidate)
}

// Declaration returns the flag that was declared in a game, or nil if none was.
func (c *Client) Declaration(ctx context.Context, g GameState) (*attest.SignedAttestation, error) {
	r, err := c.Rebuild(ctx, g)
	return r.Declaration, err
}

// apply adds a game's next event to its record, which begins as the zero Record.
func (r *Record) apply(d transcript.Domain, e Event) error {
	if e.Settlement != nil {
		r.Candidate = nil
	}
	if e.Declaration != nil {
		r.Declaration = e.Declaration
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
		if r.Candidate != nil {
			r.Anchor, r.Candidate = *r.Candidate, nil
		} else if r.Declaration == nil {
			return misfit(e)
		}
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
