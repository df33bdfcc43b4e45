package settle

import (
	"errors"
	"fmt"

	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/transcript"
)

// ErrMissesAnchor means that the chain has committed to entries that a history lacks.
// [Client.Rebuild] finds them.
var ErrMissesAnchor = errors.New("the history does not pass through the game's anchor")

// Next picks the cheapest call that moves a game towards its settlement, given a verified history
// and the chain's state. It returns nil when there is none for now: the game is settled, is being
// played, or is waiting for a deadline or a signature. It is pure and signs nothing, so it never
// starts a dispute on an unfinished game, acknowledges or reopens.
func Next(h transcript.History, g Game) (*Call, error) {
	s, err := h.Replay()
	switch {
	case err != nil:
		return nil, err
	case s.ID != g.ID:
		return nil, fmt.Errorf("the history is of game %v, not %v", s.ID, g.ID)
	case g.Status == Settled:
		return nil, nil
	case g.Status != Unopened:
		h.Signatures = transcript.Signatures{} // the channel reads them once
	}

	resolvable := g.Status == Dispute && g.Expired()
	// Approvals settle a game in any state; only resolving the very same history costs less.
	if call, unapproved := agree(h, s); unapproved == nil && (!resolvable || g.Candidate.Transcript != s.Transcript) {
		return &call, nil
	}
	if backed := anchor.Backed(h, g.Anchor.Seq); g.Status != Forced && len(backed.Entries) < len(h.Entries) {
		return Next(backed, g) // the channel would refuse the rest
	}
	var call Call
	switch {
	case resolvable:
		call = Resolve(h.Domain, h.Terms)
	case g.Status == Forced && g.Expired():
		call = Claim(h.Domain, h.Terms)
	case g.Status == Forced:
		if s.Seq <= g.Anchor.Seq || h.Entries[g.Anchor.Seq].Stamp != nil || len(h.Entries[g.Anchor.Seq].Signature) == 0 || !g.Anchor.On(h) {
			return nil, nil
		}
		h.Entries = h.Entries[:g.Anchor.Seq+1]
		call, err = Force(h)
	case g.Status == Dispute && !s.Rank().Outranks(g.Candidate.Rank), g.Status != Dispute && s.Result == nil:
		return nil, nil
	case !g.Anchor.On(h):
		return nil, ErrMissesAnchor
	default:
		call, err = Submit(h, nil)
	}
	if err != nil {
		return nil, err
	}
	return &call, nil
}
