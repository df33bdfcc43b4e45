package referee

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// snapshot is a game as one durable write left it. It never changes, so readers take no lock.
// The zero snapshot is a game that does not exist.
type snapshot struct {
	head  packed.Head
	doc   *document
	state transcript.State
	// recent is the last few entries, or as many as were asked for. Their deadlines leave pauses out.
	recent []wire.Entry
}

func (n *snapshot) exists() bool { return n.doc != nil }

// storedHead returns the bytes that the game's next write must find in the store.
func (n *snapshot) storedHead() []byte {
	if !n.exists() {
		return nil
	}
	return n.head.Encode()
}

func (n *snapshot) status() wire.Status {
	switch chain := n.doc.Chain.Status; {
	case chain == wire.Settled, n.state.Result != nil && chain != wire.Forced:
		return wire.Finished
	case n.doc.HeldMs != 0:
		return wire.OnChain
	case n.doc.Frozen || n.doc.Mirror:
		return wire.Frozen
	}
	return wire.Live
}

// mayStamp reports whether this keeper's history of a ranked game is surely the whole of it.
func (n *snapshot) mayStamp() bool { return n.doc.Terms.Ranked() && !n.doc.Frozen && !n.doc.Mirror }

func (n *snapshot) inPlay() bool {
	return n.exists() && n.mayStamp() && n.state.Result == nil && n.doc.FinalMs == 0
}

// result prefers the chain's word, but the history's text where they agree, since that has the margin.
func (n *snapshot) result() *transcript.Result {
	own, chain := n.state.Result, n.doc.Chain.Result
	if chain == nil || own != nil && own.Winner == chain.Winner && own.Reason == chain.Reason {
		return own
	}
	return chain
}

// apply appends an entry to a snapshot that is not yet shared.
func (n *snapshot) apply(e transcript.Entry) (err error) {
	if n.state, err = n.state.Apply(e); err != nil {
		return err
	}
	s := &n.state
	live := wire.Entry{Game: s.ID, Entry: e, Line: s.Line, Due: s.Due, Clocks: s.Clocks, Result: s.Result}
	if s.Clocks.AtMs != 0 && s.Result == nil {
		live.DeadlineMs = new(s.Clocks.AtMs + s.BudgetMs())
	}
	n.recent = append(n.recent, live)
	return nil
}

// lastOnly asks load for no entries but the last.
const lastOnly = math.MaxUint32

// load reads a game from the store, with the entries after a seq in recent.
func (r *Referee) load(ctx context.Context, id common.Hash, after uint32) (*snapshot, error) {
	stored, err := r.store.Load(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	return r.decode(id, stored, nil, after)
}

// refresh reads only what was appended since base.
func (r *Referee) refresh(ctx context.Context, base *snapshot) (*snapshot, error) {
	id, seq := base.state.ID, base.state.Seq
	stored, err := r.store.Load(ctx, id, int(seq))
	if err != nil {
		return nil, err
	}
	if bytes.Equal(stored.Head, base.storedHead()) {
		return base, nil
	}
	if n, err := r.decode(id, stored, &base.state, seq); err == nil {
		return n, nil
	}
	return r.load(ctx, id, lastOnly) // the branch that base was on has been cut off
}

// decode applies the stored entries, from the empty board or from a state, and checks that they
// lead to the stored head.
func (r *Referee) decode(id common.Hash, stored store.Game, from *transcript.State, after uint32) (*snapshot, error) {
	if stored.Head == nil {
		return &snapshot{}, nil
	}
	n := &snapshot{doc: new(document)}
	err := json.Unmarshal(stored.Doc, n.doc)
	if err == nil {
		n.head, err = packed.DecodeHead(stored.Head)
	}
	if from != nil {
		n.state = *from
	} else if err == nil {
		n.state, err = transcript.NewState(r.cfg.Domain, n.doc.Terms)
	}
	for i := 0; err == nil && i < len(stored.Entries); i++ {
		var e transcript.Entry
		switch e, err = packed.DecodeEntry(stored.Entries[i], n.state.Seq+1, n.state.Board.Size()); {
		case err != nil:
		case e.Seq <= after && i < len(stored.Entries)-1:
			n.state, err = n.state.Apply(e)
		default:
			// A copy, or the last entry would keep the store's whole answer in memory.
			e.Signature, e.Attestation = bytes.Clone(e.Signature), bytes.Clone(e.Attestation)
			err = n.apply(e)
		}
	}
	if err != nil || n.state.ID != id || n.state.Transcript != n.head.Transcript {
		return nil, fmt.Errorf("game %v, after entry %d: %w", id, n.state.Seq, packed.ErrCorrupt)
	}
	return n, nil
}

// history needs a snapshot that was loaded with all its entries.
func (n *snapshot) history(d transcript.Domain) transcript.History {
	entries := make([]transcript.Entry, len(n.recent))
	for i, e := range n.recent {
		entries[i] = e.Entry
	}
	return transcript.History{
		Version: transcript.Version, Domain: d, Terms: n.doc.Terms, Signatures: n.doc.Signatures,
		Entries: entries, Approvals: n.doc.Approvals,
	}
}
