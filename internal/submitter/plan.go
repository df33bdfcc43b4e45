package submitter

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// move is a call that the contract would take.
type move struct {
	settle.Call
	// defends marks a call without which a player could be wronged, or a live game would stand
	// still. The keeper pays for those whatever its policy.
	defends bool
}

// plan returns the calls that take a game further, in the order in which to send them. It is pure.
func plan(c docket.Case, g settle.Game) ([]move, error) {
	contested := g.Status == settle.Dispute || g.Status == settle.Forced
	if len(c.Evidence) > 0 {
		evidence := c.Evidence[0]
		if g.Status != settle.Unopened {
			evidence.Signatures = transcript.Signatures{} // nobody has checked or bounded them
		}
		return []move{{settle.Report(&evidence), contested}}, nil
	}
	call, err := settle.Next(c.History, g)
	if errors.Is(err, settle.ErrMissesAnchor) {
		return nil, nil // the referee adopts the anchor once that is confirmed
	} else if err != nil {
		return nil, err
	}

	var moves []move
	switch finished := c.State.Result != nil; {
	case call == nil:
	case call.Name == "resolve":
		moves = append(moves, move{*call, c.Refereed && !g.Candidate.Finished})
	case call.Name == "claim", call.Name == "force":
		moves = append(moves, move{*call, false})
	case call.Name == "submit" && !finished && g.Acknowledged:
		// The game returns to play whichever history wins, so its every move need not go on chain.
	default:
		moves = append(moves, move{*call, contested && (g.Candidate == nil || g.Candidate.Transcript != c.State.Transcript)})
	}
	if g.Expired() || g.Epoch != c.Settlement.Epoch || (call != nil && call.Name == "agree") {
		return moves, nil
	}
	h := c.History
	switch {
	case g.Status == settle.Dispute && c.Acknowledge != nil && !g.Acknowledged && c.State.Result == nil:
		moves = append(moves, move{settle.Acknowledge(h.Domain, h.Terms, c.Acknowledge), true})
	case g.Status == settle.Forced && c.Reopen != nil:
		moves = append(moves, move{settle.Reopen(h.Domain, h.Terms, c.Reopen), true})
	}
	return moves, nil
}

// settlementOf writes the channel's state as the API does.
func settlementOf(g settle.Game) wire.Settlement {
	s := wire.Settlement{
		Status: wire.ChainStatus(g.Status.String()), Epoch: g.Epoch, DeadlineMs: 1000 * g.DeadlineS,
		Acknowledged: g.Acknowledged, Overdue: g.Overdue(),
	}
	if g.Status != settle.Unopened {
		s.Anchor = new(wire.Position(g.Anchor))
	}
	if best := g.Candidate; best != nil {
		s.Candidate = &wire.Candidate{Position: wire.Position{Seq: best.Seq, Transcript: best.Transcript}, Support: best.Support, Finished: best.Finished}
	}
	if g.Settlement != nil {
		s.Result, s.Rated = &g.Settlement.Result, g.Settlement.Rated
	}
	return s
}

// gameOf undoes [settlementOf], as far as [plan] needs.
func gameOf(id common.Hash, s wire.Settlement, nowS int64) settle.Game {
	g := settle.Game{
		ID: id, NowS: nowS, Epoch: s.Epoch, DeadlineS: s.DeadlineMs / 1000, Acknowledged: s.Acknowledged,
		Anchor: settle.Anchor{Transcript: id},
	}
	_ = g.Status.UnmarshalText([]byte(s.Status)) // any other word leaves it unopened
	if s.Anchor != nil {
		g.Anchor = settle.Anchor(*s.Anchor)
	}
	if best := s.Candidate; best != nil {
		g.Candidate = &settle.Candidate{Rank: transcript.Rank{Support: best.Support, Finished: best.Finished, Seq: best.Seq}, Transcript: best.Transcript}
	}
	return g
}
