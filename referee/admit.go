package referee

import (
	"context"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/transcript"
)

// Admit takes a game. If it has the game already, it returns that and created is false.
func (r *Referee) Admit(ctx context.Context, a wire.Admission) (_ wire.Game, created bool, _ error) {
	id := r.cfg.Domain.GameID(a.Terms)
	if err := r.Owns(id); err != nil {
		return wire.Game{}, false, err
	}
	sigs := attest.NormalizeSignatures(r.cfg.Domain, a.Terms, a.Signatures)
	start, err := r.verifier(ctx).Terms(r.cfg.Domain, a.Terms, sigs)
	if err != nil {
		return wire.Game{}, false, err
	}
	admit := game.Admit{Newcomer: game.Newcomer{Start: start, Signatures: sigs, Refusal: r.offers(start, sigs)}}
	if admit.Refusal == nil {
		admit.Refusal = r.reserve(a.Terms)
	}
	if a.Terms.Referee.Hex() != r.meta.NewKey {
		admit.FloorMs = r.meta.CreatedMs // the key may have stamped older terms for another store
	}
	o := r.originOf(ctx, a.Terms, id)
	o.created = &created
	view, err := r.viewOf(r.happen(id, admit, o))
	return view, created, err
}

// offers says why this keeper plays no games on such terms, if it does not.
func (r *Referee) offers(start transcript.State, sigs transcript.Signatures) error {
	t, referee := start.Terms, r.cfg.Key.Address()
	switch {
	case !t.Ranked():
	case t.Referee != referee:
		return wire.WrongReferee.Errorf("the terms name referee %v, but this keeper takes new games as %v", t.Referee, referee)
	case len(r.cfg.Matchmakers) > 0 && !slices.Contains(r.cfg.Matchmakers, t.Matchmaker):
		return transcript.InvalidTerms.Errorf("ranked games here need one of this keeper's matchmakers to sign them")
	case (t.Rated() || !r.cfg.AnyClock) && !slices.ContainsFunc(slices.Collect(maps.Values(r.cfg.Presets)), t.Clock.Equal):
		return transcript.InvalidTerms.Errorf("the clock is not one of this keeper's presets: copy one from GET /v1/info")
	}
	return r.defends(t, sigs)
}

// defends says why this keeper could not defend a new game on such terms, if it could not. Every way
// of creating a game asks it.
func (r *Referee) defends(t transcript.Terms, sigs transcript.Signatures) error {
	if least := r.minResponseWindowS(); t.ResponseWindowS < least {
		return transcript.InvalidTerms.Errorf("responseWindowS is %d; this keeper needs at least %d", t.ResponseWindowS, least)
	}
	return r.chainAdmits(t, sigs)
}

// trusts reports whether a trusted matchmaker signed the terms. Those of Config.Matchmakers are
// trusted. With no list, those that the chain's registry allows are. With neither, nobody is.
func (r *Referee) trusts(t transcript.Terms) bool {
	if len(r.cfg.Matchmakers) > 0 {
		return slices.Contains(r.cfg.Matchmakers, t.Matchmaker)
	}
	return t.Rated() && r.registryTrusts(t)
}

// stillTrusts matters to a stored game only where the referee can be struck or must pay.
func (r *Referee) stillTrusts(g *game.Snapshot) bool {
	return g.Exists() && r.chain != nil && r.trusts(g.Doc.Terms)
}

// originOf asks, outside the game's queue, what must be known to give a new game its place.
func (r *Referee) originOf(ctx context.Context, t transcript.Terms, id common.Hash) origin {
	if r.trusts(t) {
		return origin{trusted: true}
	}
	// A store that does not answer this will not take the write either.
	status, _ := r.store.Status(ctx, store.ShardOf(id))
	return origin{crowded: status.Crowded}
}

func (r *Referee) room(crowded bool) game.Room {
	room := game.Room{MaxTrusted: int64(r.cfg.MaxGames), MaxGuest: int64(r.cfg.MaxGuestGames), Crowded: crowded}
	if room.MaxGuest == 0 {
		room.MaxGuest = max(1, room.MaxTrusted/10)
		if !r.trustsAnyone() {
			room.MaxGuest = room.MaxTrusted // nobody is trusted, so guests have the whole keeper
		}
	}
	for place := range room.Used {
		room.Used[place] = r.used[place].Load()
	}
	return room
}
