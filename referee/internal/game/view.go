package game

import (
	"reflect"

	"github.com/tachiai-go/keeper/internal/wire"
)

// View returns the game as the API shows it.
func (g *Snapshot) View(s *Situation) wire.Game {
	state := &g.State
	view := wire.Game{
		ID: state.ID, Domain: s.Domain, Terms: g.Doc.Terms, Signatures: g.Doc.Signatures,
		Status: g.Status(), Mirror: g.Doc.Mirror, Held: g.InDoubt(&s.Now),
		Seq: state.Seq, Line: state.Line, Transcript: state.Transcript, Phase: state.Phase, Due: state.Due,
		Board: state.Board.Rows(), Moves: state.Moves, Passes: state.Passes, Resumed: state.Resumed, Proposal: state.Proposal,
		Prisoners: state.Prisoners(), Clocks: state.Clocks, Countdown: g.Countdown(s),
		Result: g.Result(), Approvals: g.Doc.Approvals, Settlement: g.Settlement(s),
	}
	if view.Status == wire.Live && g.InPlay() && isStale(&g.Head, &s.Now) {
		view.Status, view.DeadlineMs = wire.Frozen, nil // its next event will store that
	}
	if view.Status == wire.Live && g.missedDeadline(g.Doc.Chain.Seen, s.Now.Ms) != 0 {
		view.Status, view.DeadlineMs = wire.OnChain, nil // likewise
	}
	if g.asksSeats(s) {
		c := g.confirmed(&s.Now)
		view.Confirm = &wire.Confirm{Nonce: c.Nonce, Seats: c.Seats}
	}
	return view
}

// Countdown returns the due seat's time.
func (g *Snapshot) Countdown(s *Situation) wire.Countdown {
	lastMs := g.State.Clocks.AtMs
	c := wire.Countdown{NowMs: max(s.Now.Ms, lastMs)}
	if lastMs != 0 && g.Status() == wire.Live {
		pauses := g.pauses(s)
		c.DeadlineMs = new(pauses.Deadline(lastMs, g.State.BudgetMs()))
		c.PauseMs, c.PausedUntilMs = pauses.Paused(lastMs, c.NowMs), pauses.Until(c.NowMs)
	}
	return c
}

// WithPauses returns copies of some of the game's entries, their deadlines moved by the pauses known so far.
func (g *Snapshot) WithPauses(s *Situation, entries ...wire.Entry) []wire.Entry {
	pauses, moved := g.pauses(s), append([]wire.Entry{}, entries...)
	for i, e := range moved {
		if e.DeadlineMs != nil && len(pauses) > 0 {
			moved[i].DeadlineMs = new(pauses.Deadline(e.Clocks.AtMs, *e.DeadlineMs-e.Clocks.AtMs))
		}
	}
	return moved
}

// Differs reports a change that readers can see and that is no entry. Premoves are not one.
func (g *Snapshot) Differs(old *Snapshot) bool {
	a, b := g.Doc, old.Doc
	return a != b && (a.Frozen != b.Frozen || a.HeldMs != b.HeldMs || g.Head.WholeMs != old.Head.WholeMs ||
		!reflect.DeepEqual(a.Confirmed, b.Confirmed) ||
		!reflect.DeepEqual(a.Chain.Settlement, b.Chain.Settlement) || !reflect.DeepEqual(a.Approvals, b.Approvals))
}
