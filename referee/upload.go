package referee

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// Upload verifies a history whole and keeps it if it is better than the one held, so that this
// keeper can defend the game on chain. It never makes the keeper stamp on an uploaded entry.
func (r *Referee) Upload(ctx context.Context, h transcript.History) (wire.Game, error) {
	if d := r.cfg.Domain; h.Domain != d {
		return wire.Game{}, transcript.InvalidTerms.Errorf("the history is not for this keeper's domain: chain %d, channel %v", d.ChainID, d.VerifyingContract)
	}
	id := h.Domain.GameID(h.Terms)
	if err := r.Owns(id); err != nil {
		return wire.Game{}, err
	}
	if r.keys[h.Terms.Referee] != nil && len(h.Entries) == 0 {
		// Held as frozen, bare terms would let anyone who saw them spoil the game.
		g, _, err := r.Admit(ctx, wire.Admission{Terms: h.Terms, Signatures: h.Signatures})
		return g, err
	}
	end, err := r.verifier(ctx).History(h)
	if err != nil {
		return wire.Game{}, err
	}
	upload, o := r.uploadOf(h, end), r.originOf(ctx, h.Terms, id)
	g, err := r.happen(id, upload, o)
	// The entries are stored only after the order, since they would no longer prove anything.
	if lost, proved := errors.AsType[*game.LostWrites](err); proved {
		if err := r.freezeBefore(lost.BeforeMs, id); err != nil {
			return wire.Game{}, err
		}
		g, err = r.happen(id, upload, o)
	}
	return r.viewOf(g, err)
}

func (r *Referee) uploadOf(h transcript.History, end transcript.State) game.Upload {
	start, _ := transcript.NewState(h.Domain, h.Terms)
	return game.Upload{Newcomer: game.Newcomer{Start: start, Signatures: h.Signatures, Refusal: r.defends(h.Terms, h.Signatures)}, History: h, End: end}
}

// freezeBefore freezes every game, on every replica, that was in play before an instant.
func (r *Referee) freezeBefore(ms int64, proof common.Hash) error {
	r.cfg.Log.Error().Stringer("game", proof).Msg("an upload proves that the store has lost writes; the games then in play are frozen")
	// The order comes last, because it stops the same proof from counting again.
	if err := r.leases.ExpireCursors(); err != nil {
		return err
	}
	return r.leases.Order(func(o *timeline.Orders) { o.StaleBeforeMs = max(o.StaleBeforeMs, ms) })
}
