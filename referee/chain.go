package referee

import (
	"cmp"
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Chain is what a referee asks of the channel. Package settle provides it, and reports what it sees
// there through [Referee.Observe].
type Chain interface {
	// Admits says why a new game cannot be taken now, if it cannot.
	Admits(ctx context.Context, game common.Hash) error
	// Opened reports whether a game is open in a confirmed block, which vouches for its signatures.
	Opened(ctx context.Context, game common.Hash) (bool, error)
	// MinResponseWindowS is the shortest window in which this keeper can answer a dispute.
	MinResponseWindowS() uint32
	// NextCall returns the call that takes a game's settlement further.
	NextCall(ctx context.Context, c Case) (wire.NextCall, error)
	// Problems lists what an operator should look at.
	Problems() []string
}

// Sighting is all that was seen of a game on chain at one block. A later one replaces it.
type Sighting struct {
	wire.Settlement
	// Confirmed says that the block is too deep for a reorg. Any sighting can stop play, but only a
	// confirmed one moves entries, resumes play or settles the game.
	Confirmed bool `json:"confirmed,omitempty"`
	// Entries is the anchor's history, as far as the logs hold its signatures.
	Entries []transcript.Entry `json:"entries,omitempty"`
	// HeldSinceMs is when the game became overdue, or a casual game's dispute began.
	HeldSinceMs int64 `json:"heldSinceMs,omitempty"`
}

// Case is what it takes to defend and settle a game.
type Case struct {
	History    transcript.History
	Settlement wire.Settlement
	// Acknowledge and Reopen are for Settlement.Epoch, and nil where the referee may not sign them.
	Acknowledge, Reopen transcript.Signature
	Evidence            []attest.Evidence
}

// chainRecord is the part of a game's document that comes from the chain.
type chainRecord struct {
	wire.Settlement
	Acknowledge transcript.Signature `json:"acknowledge,omitempty"`
	Reopen      transcript.Signature `json:"reopen,omitempty"`
}

// allows reports whether a history passes through the anchor.
func (c chainRecord) allows(h transcript.History) bool {
	if c.Anchor == nil {
		return true
	}
	h.Entries = h.Entries[:min(len(h.Entries), int(c.Anchor.Seq))]
	s, err := h.Replay()
	return err == nil && s.Transcript == c.Anchor.Transcript
}

func (n *snapshot) needsChain() bool {
	status := n.doc.Chain.Status
	return n.doc.FinalMs == 0 && (n.state.Result != nil || status == wire.Dispute || status == wire.Forced || len(n.doc.Evidence) > 0)
}

// Cases lists, oldest first, up to limit games after a given one that are finished, disputed or
// equivocated, and not yet settled.
func (r *Referee) Cases(ctx context.Context, after common.Hash, limit int) ([]common.Hash, error) {
	row := ""
	if after != (common.Hash{}) {
		n, err := r.read(ctx, after, nil)
		if err != nil {
			return nil, err
		}
		row = chainRows + oldestFirst(n.head.AdmittedMs, after)
	}
	return r.scan(ctx, chainRows, row, limit)
}

// Case returns a game's case.
func (r *Referee) Case(ctx context.Context, id common.Hash) (Case, error) {
	n, err := r.whole(ctx, id)
	if err != nil {
		return Case{}, err
	}
	return Case{n.history(r.cfg.Domain), r.settlement(n), n.doc.Chain.Acknowledge, n.doc.Chain.Reopen, n.doc.Evidence}, nil
}

// NextCall returns where a game's settlement stands, and the call that takes it further.
func (r *Referee) NextCall(ctx context.Context, id common.Hash) (wire.NextCall, error) {
	c, err := r.Case(ctx, id)
	if err != nil || r.cfg.Chain == nil {
		return wire.NextCall{Settlement: c.Settlement}, err
	}
	return r.cfg.Chain.NextCall(ctx, c)
}

// observe brings a game into line with the chain.
func (c *change) observe(seen Sighting) error {
	if c.doc.FinalMs != 0 {
		return nil
	}
	holds := seen.Status == wire.Forced || seen.Status == wire.Dispute && (seen.Overdue || !c.doc.Terms.Ranked())
	if !holds && !seen.Confirmed && (c.doc.HeldMs != 0 || seen.Status == wire.Settled) {
		return nil
	}
	doc := c.edit()
	doc.Chain = chainRecord{Settlement: seen.Settlement}
	switch {
	case holds && doc.HeldMs == 0:
		doc.HeldMs = min(c.nowMs, cmp.Or(seen.HeldSinceMs, c.nowMs))
	case !holds && doc.HeldMs != 0:
		hold := store.Outage{FromMs: doc.HeldMs, ToMs: c.nowMs, GraceMs: c.r.cfg.ReconnectGrace.Milliseconds()}
		doc.Holds, doc.HeldMs, doc.ReadyMs = outages(doc.Holds).with(hold), 0, c.nowMs
	}
	if seen.Confirmed {
		if err := c.adoptAnchor(seen.Entries); err != nil {
			return err
		}
	}
	if seen.Status == wire.Settled {
		doc.FinalMs = c.nowMs
		c.report("settled", *c.result(), seen.Rated)
		return nil
	}
	return c.answer(seen)
}

// adoptAnchor drops entries only if the history does not pass through the anchor.
func (c *change) adoptAnchor(entries []transcript.Entry) error {
	held, err := c.heldHistory()
	anchor := held
	anchor.Entries = entries
	shared := sharedPrefix(held, anchor)
	if err != nil || shared == len(entries) {
		return err
	}
	c.compare(held, anchor)
	if c.mayStamp() && slices.ContainsFunc(entries[shared:], func(e transcript.Entry) bool { return e.Stamp != nil }) {
		c.freeze("the chain shows attestations that the store lacks")
	}
	return c.replace(held, anchor)
}

// answer signs what keeps a game with this referee, if it is ready to stamp the game or has finished it.
func (c *change) answer(seen Sighting) (err error) {
	if !c.mayStamp() || c.r.keys[c.doc.Terms.Referee] == nil {
		return nil
	}
	chain, digests := &c.edit().Chain, c.state.Digests()
	flagged := c.state.Result != nil && c.state.Result.Reason == transcript.Time
	switch {
	case seen.Status == wire.Dispute && !seen.Overdue:
		chain.Acknowledge, err = c.sign(digests.Acknowledge(seen.Epoch))
	case seen.Status == wire.Forced && seen.Confirmed && !flagged:
		// A Flag past the anchor may have been stamped blind, during forced play, and must not settle.
		chain.Reopen, err = c.sign(digests.Reopen(seen.Epoch, seen.Anchor.Transcript))
	}
	return err
}
