package referee

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Chain is what a referee asks of the keeper's submitter, which in turn reports what it sees in the
// channel through [Referee.Observe].
type Chain interface {
	// Admits says why no new game can be taken now, if none can.
	Admits() error
	// Opened reports whether a game is open in a confirmed block, which vouches for its signatures.
	Opened(ctx context.Context, game common.Hash) (bool, error)
	// MinResponseWindowS is the shortest window in which this keeper can answer a dispute.
	MinResponseWindowS() uint32
	// NextCall returns the call that takes a game's settlement further.
	NextCall(c Case) (wire.NextCall, error)
	// Problems lists what an operator should look at.
	Problems() []string
}

// Sighting is a game as the channel showed it at one moment. A later one replaces it.
type Sighting struct {
	// Head can stop play. Only Confirmed, which no reorg is expected to undo, moves entries,
	// resumes play or settles the game.
	Head           wire.Settlement `json:"head,omitzero"`
	Confirmed      wire.Settlement `json:"confirmed,omitzero"`
	HeadBlock      uint64          `json:"headBlock,omitempty"`
	ConfirmedBlock uint64          `json:"confirmedBlock,omitempty"`
	// Anchor and Candidate are the confirmed anchor's and the head's candidate's entries, with the
	// signatures that the logs hold. They are needed only where the game's history lacks them.
	Anchor    []transcript.Entry `json:"anchor,omitempty"`
	Candidate []transcript.Entry `json:"candidate,omitempty"`
	// Done, if it is the game's stage, says that the keeper has no call to make or to wait for.
	Done Stage `json:"done,omitempty"`
}

// Stage changes whenever a game may have come to need a call.
type Stage string

// Case is what it takes to defend and settle a game.
type Case struct {
	History  transcript.History
	State    transcript.State
	Evidence []attest.Evidence
	Stage    Stage
	// Settlement is what the keeper shows, and Seen the last sighting applied, without its entries.
	Settlement wire.Settlement
	Seen       Sighting
	// Mirror marks another keeper's game, and Refereed one that this keeper signs for. InPlay marks
	// one that it may yet stamp, and Held one that takes no steps for the chain's sake.
	Mirror, Refereed, InPlay, Held bool
	// Acknowledge and Reopen are for Settlement.Epoch, and nil where the referee may not sign them.
	Acknowledge, Reopen transcript.Signature
}

// chainRecord is the part of a game's document that comes from the chain.
type chainRecord struct {
	wire.Settlement
	Seen Sighting `json:"seen,omitzero"`
	// HeldBlock is the last head that was seen to hold the game.
	HeldBlock   uint64               `json:"heldBlock,omitempty"`
	Acknowledge transcript.Signature `json:"acknowledge,omitempty"`
	Reopen      transcript.Signature `json:"reopen,omitempty"`
}

// allows reports whether the channel could still take a history.
func (c chainRecord) allows(h transcript.History) bool {
	return c.Status != wire.Settled && (c.Anchor == nil || passes(h, *c.Anchor))
}

func passes(h transcript.History, p wire.Position) bool {
	h.Entries = h.Entries[:min(len(h.Entries), int(p.Seq))]
	s, err := h.Replay()
	return err == nil && s.Transcript == p.Transcript
}

// Docket is a list of games that the chain has not finished with.
type Docket string

// A game is on one docket at most.
const (
	// Contested games have a deadline to meet or to wait for, or are still held after one.
	Contested Docket = "contested"
	// Routine games have been taken, have finished or have gained evidence since they were last dealt with.
	Routine Docket = "routine"
	// Unfinished and Unsettled games need nothing unless the channel logs something of them.
	Unfinished Docket = "unfinished"
	Unsettled  Docket = "unsettled"
)

func (d Docket) prefix() string              { return chainRows + string(d) + "/" }
func (d Docket) row(game common.Hash) string { return fmt.Sprintf("%s%x", d.prefix(), game[:]) }

func (n *snapshot) stage() Stage {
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

func (n *snapshot) docket() Docket {
	done, timed := n.doc.Chain.Seen.Done == n.stage(), n.doc.Chain.DeadlineMs != 0
	switch {
	case timed && !done, !timed && n.doc.HeldMs != 0:
		return Contested
	case !done && (n.doc.FinalMs == 0 || len(n.doc.Evidence) > 0):
		return Routine
	case n.doc.FinalMs != 0:
		return ""
	case n.state.Result == nil:
		return Unfinished
	}
	return Unsettled
}

// Cases lists up to limit games of a docket, in the order of their ids, after a given one.
func (r *Referee) Cases(ctx context.Context, docket Docket, after common.Hash, limit int) ([]common.Hash, error) {
	return r.scan(ctx, docket.prefix(), docket.row(after), limit)
}

// Case returns a game's case.
func (r *Referee) Case(ctx context.Context, id common.Hash) (Case, error) {
	n, err := r.whole(ctx, id)
	if errors.Is(err, errCorrupt) {
		err = wire.NotFound.Errorf("%w", err)
	}
	if err != nil {
		return Case{}, err
	}
	c := Case{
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
	c, err := r.Case(ctx, id)
	if err != nil || r.cfg.Chain == nil {
		return wire.NextCall{Settlement: c.Settlement}, err
	}
	return r.cfg.Chain.NextCall(c)
}
