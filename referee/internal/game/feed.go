package game

import (
	"cmp"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Row is a row of the results feed as it is stored. Its cursor is filled in when it is read.
type Row struct {
	wire.Result
	AtMs int64 `json:"atMs"`
	// Tag goes into the row's cursor. A store that has lost the row and reused its number has
	// another tag there. Version 1 stored none.
	Tag string `json:"tag,omitempty"`
}

// report adds a row to the feed, in the same write as what it reports.
func (d *draft) report(kind string, result transcript.Result, rated bool, why wire.Why) {
	if d.Doc.Mirror || d.Doc.Reported {
		return
	}
	doc := d.edit() // rows are written with the document
	doc.Chain.Told = ""
	d.change.Rows = append(d.change.Rows, Row{AtMs: d.Now.Ms, Result: wire.Result{
		Game: d.State.ID, Type: kind, Terms: d.Doc.Terms, Result: result, Moves: d.State.Moves,
		InScoring:   result.Reason == transcript.Time && d.Doc.FlaggedInScoring,
		StartedAtMs: cmp.Or(d.State.Clocks.StartedAtMs, d.Doc.Terms.StartAtMs), Rated: rated, Why: why,
	}})
}

// reportFinished reports a history's last entry.
func (d *draft) reportFinished() {
	rated, why := d.Doc.Terms.Rated() && d.State.Result.Reason != transcript.Void, wire.WithoutChain
	if d.HasChain {
		rated, why = rated && (d.Rates == nil || d.Rates(d.Doc.Terms)), ""
	}
	d.report("finished", *d.State.Result, rated, why)
}

// reportSettled reports the chain's result. If no history ends in it, the game has had no finished row, and gets one first.
func (d *draft) reportSettled() {
	if d.State.Result == nil {
		d.report("finished", *d.Result(), d.Doc.Chain.Rated, "")
	}
	d.report("settled", *d.Result(), d.Doc.Chain.Rated, "")
}

// reportUnsettled says once why the keeper has left a finished game unsettled, and again if the reason changes.
func (d *draft) reportUnsettled() {
	chain := d.Doc.Chain
	left := chain.Seen.Done == d.stage() && d.State.Result != nil && d.Doc.FinalMs == 0
	why := chain.Seen.Why
	if left && why != "" && why != chain.Told {
		d.report("unsettled", *d.State.Result, false, why)
		d.edit().Chain.Told = why
	}
}
