package referee

import (
	"cmp"
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/transcript"
)

// Chain is what a referee asks of the service that watches the chain.
type Chain = onchain.Service

// UseChain gives the referee its chain. Call it before Start.
func (r *Referee) UseChain(c Chain) { r.chain, r.rules.HasChain, r.rules.Rates = c, true, c.Rates }

// defaultMinResponseWindowS is the channel's default minimum.
const defaultMinResponseWindowS = 300

func (r *Referee) minResponseWindowS() uint32 {
	if r.chain == nil {
		return defaultMinResponseWindowS
	}
	return r.chain.MinResponseWindowS()
}

// newestRevision is that of the channel which keeper deploy makes.
const newestRevision = 2

func (r *Referee) channelRevision() int {
	if r.chain == nil {
		return newestRevision
	}
	return r.chain.Revision()
}

// chainAdmits says why the chain's service takes on no such game, if it does not.
func (r *Referee) chainAdmits(t transcript.Terms, sigs transcript.Signatures) error {
	if r.chain == nil {
		return nil
	}
	return cmp.Or(r.chain.Supports(t, sigs), r.chain.Admits())
}

// reserve sets money aside for a game that is to be played here, or says why it cannot. The
// matchmaker's signature must have been checked, or anyone could tie the money up.
func (r *Referee) reserve(t transcript.Terms) error {
	if r.chain == nil {
		return nil
	}
	return r.chain.Reserve(t)
}

// registryTrusts reports whether the registry allows the terms' matchmaker.
func (r *Referee) registryTrusts(t transcript.Terms) bool { return r.chain != nil && r.chain.Trusts(t) }

func (r *Referee) blindSinceMs() int64 {
	if r.chain == nil {
		return 0
	}
	return r.chain.BlindSinceMs()
}

// verifier takes the chain's word for a contract wallet's signature.
func (r *Referee) verifier(ctx context.Context) attest.Verifier {
	if r.chain == nil {
		return attest.Verifier{}
	}
	return r.chain.Verifier(ctx)
}

// Cases lists up to limit games of a list, in the order of their ids, after a given one.
func (r *Referee) Cases(ctx context.Context, list onchain.List, after common.Hash, limit int) ([]common.Hash, error) {
	return r.scan(ctx, game.ChainRows(list), game.ChainRow(list, after), limit)
}

// Case returns what it takes to defend and settle a game.
func (r *Referee) Case(ctx context.Context, id common.Hash) (onchain.Case, error) {
	g, err := r.loadExisting(ctx, id, 0)
	if errors.Is(err, packed.ErrCorrupt) {
		err = wire.NotFound.Errorf("%w", err)
	}
	if err != nil {
		return onchain.Case{}, err
	}
	return g.Case(r.situation(g)), nil
}

// NextCall returns where a game's settlement stands, and the call that takes it further.
func (r *Referee) NextCall(ctx context.Context, id common.Hash) (wire.NextCall, error) {
	c, err := r.Case(ctx, id)
	if err != nil || r.chain == nil {
		return wire.NextCall{Settlement: c.Settlement}, err
	}
	return r.chain.NextCall(c)
}
