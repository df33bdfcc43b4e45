package game

import (
	"slices"

	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Snapshot is a game as one durable write left it. It never changes, so readers take no lock.
// A snapshot with no Doc is a game that does not exist, and has only State.ID.
type Snapshot struct {
	Head  packed.Schedule
	Doc   *Document
	State transcript.State
	// Recent is some of the last entries, perhaps none. Their deadlines leave pauses out.
	Recent []wire.Entry
	// Stored is the head in the store, which the next write must find there.
	Stored []byte
	// replayed says that State was made by applying every entry, and that Recent has them all.
	replayed bool
}

// Exists reports whether the keeper has the game.
func (g *Snapshot) Exists() bool { return g.Doc != nil }

// Replayed reports whether the snapshot has the game's whole history.
func (g *Snapshot) Replayed() bool { return g.replayed && len(g.Recent) == int(g.State.Seq) }

// Status says whether the game takes steps.
func (g *Snapshot) Status() wire.Status {
	switch chain := g.Doc.Chain.Status; {
	case chain == wire.Settled, g.State.Result != nil && chain != wire.Forced:
		return wire.Finished
	case g.Doc.HeldMs != 0:
		return wire.OnChain
	case g.Doc.Frozen || g.Doc.Mirror:
		return wire.Frozen
	}
	return wire.Live
}

// MayStamp reports whether this is a ranked game of this keeper's that is not frozen.
func (g *Snapshot) MayStamp() bool { return g.Doc.Terms.Ranked() && !g.Doc.Frozen && !g.Doc.Mirror }

// InPlay reports whether this keeper may yet stamp the game.
func (g *Snapshot) InPlay() bool {
	return g.Exists() && g.MayStamp() && g.State.Result == nil && g.Doc.FinalMs == 0
}

// Result is the chain's result if it has one. Where the history agrees it is the history's, which has the margin.
func (g *Snapshot) Result() *transcript.Result {
	own, chain := g.State.Result, g.Doc.Chain.Result
	if chain == nil || own != nil && own.Winner == chain.Winner && own.Reason == chain.Reason {
		return own
	}
	return chain
}

// apply appends an entry to a snapshot that is not yet shared.
func (g *Snapshot) apply(e transcript.Entry) error {
	next, err := g.State.Apply(e)
	if err != nil {
		return err
	}
	g.State = next
	live := wire.Entry{Game: next.ID, Entry: e, Line: next.Line, Due: next.Due, Clocks: next.Clocks, Result: next.Result}
	if next.Clocks.AtMs != 0 && next.Result == nil {
		live.DeadlineMs = new(next.Clocks.AtMs + next.BudgetMs())
	}
	g.Recent = append(g.Recent, live)
	return nil
}

// History needs a snapshot whose Recent has every entry.
func (g *Snapshot) History(d transcript.Domain) transcript.History {
	entries := make([]transcript.Entry, len(g.Recent))
	for i, e := range g.Recent {
		entries[i] = e.Entry
	}
	return transcript.History{
		Version: transcript.Version, Domain: d, Terms: g.Doc.Terms, Signatures: g.Doc.Signatures,
		Entries: entries, Approvals: g.Doc.Approvals,
	}
}

// maxRecent keeps a whole history from staying in memory.
const maxRecent = 8

// Trimmed returns the snapshot with few enough entries to be kept for long.
func (g *Snapshot) Trimmed() *Snapshot {
	if len(g.Recent) <= maxRecent {
		return g
	}
	trimmed := *g
	trimmed.Recent = slices.Clone(g.Recent[len(g.Recent)-1:])
	return &trimmed
}

// IsSmall reports whether the game exists and is cheap to keep in memory.
func (g *Snapshot) IsSmall() bool {
	return g.Exists() && g.Doc.Peer == nil && len(g.Doc.Branches)+len(g.Doc.Evidence) == 0 && g.countPremoves() <= 16
}
