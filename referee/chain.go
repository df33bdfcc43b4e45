package referee

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// chainRecord is the part of a game's document that comes from the chain.
type chainRecord struct {
	wire.Settlement
	Seen docket.Sighting `json:"seen,omitzero"`
	// HeldBlock is the last head that was seen to hold the game.
	HeldBlock   uint64               `json:"heldBlock,omitempty"`
	Acknowledge transcript.Signature `json:"acknowledge,omitempty"`
	Reopen      transcript.Signature `json:"reopen,omitempty"`
}

// allows reports whether the channel could still take a history.
func (c chainRecord) allows(h transcript.History) bool {
	return c.Status != wire.Settled && (c.Anchor == nil || passes(h, *c.Anchor))
}

func passes(h transcript.History, p wire.Position) bool { return anchor.On(h, p.Seq, p.Transcript) }

// backed returns as much of a history as the confirmed anchor leaves no doubt of.
func (c chainRecord) backed(h transcript.History) transcript.History {
	return anchor.Backed(h, cmp.Or(c.Seen.Confirmed.Anchor, &wire.Position{}).Seq)
}

func docketRows(list docket.List) string { return chainRows + string(list) + "/" }

func docketRow(list docket.List, game common.Hash) string {
	return fmt.Sprintf("%s%x", docketRows(list), game[:])
}

func (n *snapshot) stage() docket.Stage {
	switch {
	case len(n.doc.Evidence) > 0 && n.state.Result != nil:
		return "finished, equivocated"
	case len(n.doc.Evidence) > 0:
		return "equivocated"
	case n.state.Result != nil:
		return "finished"
	}
	return "taken"
}

func (n *snapshot) docket() docket.List {
	done, timed := n.doc.Chain.Seen.Done == n.stage(), n.doc.Chain.DeadlineMs != 0
	switch {
	case timed && !done, !timed && n.doc.HeldMs != 0:
		return docket.Contested
	case !done && (n.doc.FinalMs == 0 || len(n.doc.Evidence) > 0):
		return docket.Routine
	case n.doc.FinalMs != 0:
		return ""
	case n.state.Result == nil:
		return docket.Unfinished
	}
	return docket.Unsettled
}

func (r insider) Cases(ctx context.Context, list docket.List, after common.Hash, limit int) ([]common.Hash, error) {
	return r.scan(ctx, docketRows(list), docketRow(list, after), limit)
}

func (r insider) Case(ctx context.Context, id common.Hash) (docket.Case, error) {
	n, err := r.whole(ctx, id)
	if errors.Is(err, packed.ErrCorrupt) {
		err = wire.NotFound.Errorf("%w", err)
	}
	if err != nil {
		return docket.Case{}, err
	}
	c := docket.Case{
		History: n.history(r.cfg.Domain), State: n.state, Evidence: n.doc.Evidence, Stage: n.stage(),
		Settlement: r.settlement(n), Seen: n.doc.Chain.Seen,
		Mirror: n.doc.Mirror, Refereed: n.mayStamp(), InPlay: n.inPlay(), Held: n.doc.HeldMs != 0,
	}
	if c.Refereed { // it may have been frozen since it signed
		c.Acknowledge, c.Reopen = n.doc.Chain.Acknowledge, n.doc.Chain.Reopen
	}
	return c, nil
}

// NextCall returns where a game's settlement stands, and the call that takes it further.
func (r *Referee) NextCall(ctx context.Context, id common.Hash) (wire.NextCall, error) {
	c, err := insider{r}.Case(ctx, id)
	if err != nil || r.chain == nil {
		return wire.NextCall{Settlement: c.Settlement}, err
	}
	return r.chain.NextCall(c)
}
