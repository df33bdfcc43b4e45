package referee

import (
	"cmp"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
)

func (r *Referee) viewOf(n *snapshot, err error) (wire.Game, error) {
	if err != nil {
		return wire.Game{}, err
	}
	return r.view(n), nil
}

func (r *Referee) view(n *snapshot) wire.Game {
	s := &n.state
	return wire.Game{
		ID: s.ID, Domain: r.cfg.Domain, Terms: n.doc.Terms, Signatures: n.doc.Signatures,
		Status: n.status(), Mirror: n.doc.Mirror, Seq: s.Seq, Line: s.Line, Transcript: s.Transcript,
		Phase: s.Phase, Due: s.Due, Board: s.Board.Rows(), Moves: s.Moves, Passes: s.Passes, Resumed: s.Resumed, Proposal: s.Proposal,
		Clocks: s.Clocks, Countdown: r.countdown(n),
		Result: n.result(), Approvals: n.doc.Approvals, Settlement: r.settlement(n),
	}
}

func (r *Referee) settlement(n *snapshot) wire.Settlement {
	s := n.doc.Chain.Settlement
	if r.chain == nil {
		s.Status = wire.NoChain
	}
	s.Status = cmp.Or(s.Status, wire.Unopened)
	return s
}

func (r *Referee) countdown(n *snapshot) wire.Countdown {
	nowMs, all := r.timeOf(store.ShardOf(n.state.ID))
	lastMs := n.state.Clocks.AtMs
	c := wire.Countdown{NowMs: max(nowMs, lastMs)}
	if lastMs != 0 && n.status() == wire.Live {
		pauses := n.pauses(all)
		c.DeadlineMs = new(pauses.deadline(lastMs, n.state.BudgetMs()))
		c.PauseMs, c.PausedUntilMs = pauses.paused(lastMs, c.NowMs), pauses.until(c.NowMs)
	}
	return c
}

// withPauses returns copies of the entries, their deadlines moved by the pauses known so far.
func (r *Referee) withPauses(n *snapshot, entries ...wire.Entry) []wire.Entry {
	_, all := r.timeOf(store.ShardOf(n.state.ID))
	pauses, moved := n.pauses(all), append([]wire.Entry{}, entries...)
	for i, e := range moved {
		if e.DeadlineMs != nil && len(pauses) > 0 {
			moved[i].DeadlineMs = new(pauses.deadline(e.Clocks.AtMs, *e.DeadlineMs-e.Clocks.AtMs))
		}
	}
	return moved
}
