package chain

import (
	"cmp"
	"reflect"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/watcher"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// factOf words a reading for the referee. Whatever the node would not say is carried over from the last fact.
func (l *leader) factOf(r watcher.Reading, missing watcher.Missing, c onchain.Case) onchain.Fact {
	last := c.Seen
	f := onchain.Fact{
		Head: settlementOf(r.Head), HeadBlock: r.Head.Block, Confirmed: last.Confirmed, ConfirmedBlock: last.ConfirmedBlock,
		Candidate: missing.Candidate, Declaration: missing.Declaration, Rated: last.Rated,
	}
	if r.Confirmed.Block >= last.ConfirmedBlock {
		f.Confirmed, f.ConfirmedBlock, f.Anchor = settlementOf(r.Confirmed), r.Confirmed.Block, missing.Anchor
	}
	if f.Confirmed.Status == wire.Settled {
		f.Confirmed.Tx = cmp.Or(r.SettledBy, last.Confirmed.Tx)
	}
	if l.policy.Registry != nil {
		f.Rated = l.policy.Registry.Unrated(c.History.Terms) == ""
	}
	if sameState(f, last) {
		f.Done, f.Why = last.Done, last.Why
	}
	return f
}

func sameState(a, b onchain.Fact) bool {
	return a.Rated == b.Rated && reflect.DeepEqual(a.Head, b.Head) && reflect.DeepEqual(a.Confirmed, b.Confirmed)
}

func sameRecord(a, b onchain.Fact) bool { return sameState(a, b) && a.Done == b.Done && a.Why == b.Why }

// isBlank reports whether a fact only says that a new game is not on chain, as the referee assumes anyway.
func isBlank(f onchain.Fact, c onchain.Case) bool {
	return f.Head.Status == wire.Unopened && c.Seen.Head.Status == ""
}

// isNews reports whether the referee could act on a fact. It can act on the same state at a later
// block, if it has yet to take the chain's entries, to let the game go, or to get a signature from its key.
func isNews(f onchain.Fact, c onchain.Case, n *notes) bool {
	switch head := f.Head; {
	case isBlank(f, c):
		return false
	case !sameState(f, c.Seen), f.Anchor != nil:
		return true
	case (f.Candidate != nil || f.Declaration != nil) && n.compared != comparison(f, c):
		return true
	case head.Status == wire.Dispute:
		return c.InPlay && !head.Overdue && (c.Acknowledge == nil || c.Held)
	case head.Status == wire.Forced:
		return c.Refereed && !flagged(c) && c.Reopen == nil
	}
	return c.Held
}

// flagged reports whether a game ended on time. Such a game is never reopened.
func flagged(c onchain.Case) bool {
	return c.State.Result != nil && c.State.Result.Reason == transcript.Time
}

func comparison(f onchain.Fact, c onchain.Case) [2]common.Hash {
	shown := f.Confirmed.Anchor
	if f.Head.Candidate != nil {
		shown = &f.Head.Candidate.Position
	}
	return [2]common.Hash{cmp.Or(shown, &wire.Position{}).Transcript, c.State.Transcript}
}

func (n *notes) noteCompared(f onchain.Fact, c onchain.Case) {
	if f.Candidate != nil || f.Declaration != nil {
		n.compared = comparison(f, c)
	}
}

// settlementOf writes the channel's state as the API does.
func settlementOf(g settle.GameState) wire.Settlement {
	s := wire.Settlement{
		Status: wire.ChainStatus(g.Status.String()), Epoch: g.Epoch, DeadlineMs: 1000 * g.DeadlineS,
		Acknowledged: g.Acknowledged, Overdue: g.Overdue(),
	}
	if g.Status != settle.Unopened {
		s.Anchor = new(wire.Position(g.Anchor))
	}
	if best := g.Candidate; best != nil {
		s.Declared = best.Declared
		s.Candidate = &wire.Candidate{Position: wire.Position{Seq: best.Seq, Transcript: best.Transcript}, Support: best.Support, Finished: best.Finished}
	}
	if g.Settlement != nil {
		s.Result, s.Rated = &g.Settlement.Result, g.Settlement.Rated
	}
	return s
}

// stateOf undoes [settlementOf], as far as the planner needs.
func stateOf(id common.Hash, s wire.Settlement, nowS int64) settle.GameState {
	g := settle.GameState{
		ID: id, NowS: nowS, Epoch: s.Epoch, DeadlineS: s.DeadlineMs / 1000, Acknowledged: s.Acknowledged,
		Anchor: settle.Anchor{Transcript: id},
	}
	_ = g.Status.UnmarshalText([]byte(s.Status)) // any other word leaves it unopened
	if s.Anchor != nil {
		g.Anchor = settle.Anchor(*s.Anchor)
	}
	if best := s.Candidate; best != nil {
		rank := transcript.Rank{Support: best.Support, Finished: best.Finished, Seq: best.Seq}
		g.Candidate = &settle.Candidate{Rank: rank, Transcript: best.Transcript, Declared: s.Declared}
	}
	return g
}
