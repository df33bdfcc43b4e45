package referee

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	// defaultMinResponseWindowS is the channel's default minimum.
	defaultMinResponseWindowS = 300
	// maxLead bounds how long a scheduled game can hold a place.
	maxLead = 366 * 24 * time.Hour
)

// Admit takes a game. If it has the game already, it returns that and created is false.
func (r *Referee) Admit(ctx context.Context, a wire.Admission) (_ wire.Game, created bool, _ error) {
	id := r.cfg.Domain.GameID(a.Terms)
	if err := r.owns(id); err != nil {
		return wire.Game{}, false, err
	}
	sigs := normalized(id, a.Terms, a.Signatures)
	start, err := r.verifier(ctx).Terms(r.cfg.Domain, a.Terms, sigs)
	if err != nil {
		return wire.Game{}, false, err
	}
	refusal := r.offers(start)
	n, err := r.upsert(id, func(c *change) error {
		if c.exists() {
			return nil
		}
		if refusal == nil {
			refusal = c.admit(start, sigs)
		}
		created = refusal == nil
		return refusal
	})
	if err != nil {
		return wire.Game{}, false, err
	}
	return r.view(n), created, nil
}

// normalized raises a v of 0 or 1, but not in a contract wallet's signature, which is opaque.
func normalized(id common.Hash, t transcript.Terms, sigs transcript.Signatures) transcript.Signatures {
	ifECDSA := func(wallet common.Address, sig transcript.Signature) transcript.Signature {
		if raised := attest.Normalize(sig); !slices.Equal(raised, sig) && attest.SignedBy(wallet, id, raised) {
			return raised
		}
		return sig
	}
	return transcript.Signatures{
		Black: ifECDSA(t.Black.Wallet, sigs.Black), White: ifECDSA(t.White.Wallet, sigs.White), Matchmaker: attest.Normalize(sigs.Matchmaker),
	}
}

// verifier takes the chain's word for a contract wallet's signature.
func (r *Referee) verifier(ctx context.Context) attest.Verifier {
	if r.chain == nil {
		return attest.Verifier{}
	}
	return attest.Verifier{Wallet: func(wallet common.Address, game common.Hash, _ transcript.Signature) error {
		opened, err := r.chain.Opened(ctx, game)
		if err == nil && !opened {
			err = transcript.BadSignature.Errorf("wallet %v did not sign game %v by ECDSA: sign these terms in this domain or, for a contract wallet, open the game on chain first", wallet, game)
		}
		return err
	}}
}

// offers says why this keeper does not take games on such terms, if it does not.
func (r *Referee) offers(start transcript.State) error {
	t, referee := start.Terms, r.cfg.Key.Address()
	switch {
	case t.Ranked() && t.Referee != referee:
		return wire.WrongReferee.Errorf("the terms name referee %v, but this keeper takes new games as %v", t.Referee, referee)
	case t.ResponseWindowS < r.minResponseWindowS():
		return transcript.InvalidTerms.Errorf("responseWindowS is %d; this keeper needs at least %d", t.ResponseWindowS, r.minResponseWindowS())
	case !t.Ranked():
	case len(r.cfg.Matchmakers) > 0 && !slices.Contains(r.cfg.Matchmakers, t.Matchmaker):
		return transcript.InvalidTerms.Errorf("ranked games here need one of this keeper's matchmakers to sign them")
	case (t.Rated() || !r.cfg.AnyClock) && !slices.ContainsFunc(slices.Collect(maps.Values(r.cfg.Presets)), t.Clock.Equal):
		return transcript.InvalidTerms.Errorf("the clock is not one of this keeper's presets: copy one from GET /v1/info")
	}
	if r.chain != nil {
		return r.chain.Admits()
	}
	return nil
}

func (r *Referee) minResponseWindowS() uint32 {
	if r.chain == nil {
		return defaultMinResponseWindowS
	}
	return r.chain.MinResponseWindowS()
}

// admit makes a game that this keeper may stamp, unless it is too late or could have been stamped before.
func (c *change) admit(start transcript.State, sigs transcript.Signatures) error {
	t, meta, floorMs := start.Terms, c.r.meta, c.ticket.shard.floorMs
	if t.Referee.Hex() != meta.NewKey {
		floorMs = max(floorMs, meta.CreatedMs)
	}
	switch {
	case c.nowMs >= t.LapsesAtMs():
		return wire.Lapsed.Errorf("startAtMs %d is 15 minutes or more before this keeper's time, %d: sign new terms, dated in Unix milliseconds", t.StartAtMs, c.nowMs)
	case t.StartAtMs > c.nowMs+maxLead.Milliseconds():
		return transcript.InvalidTerms.Errorf("startAtMs %d is more than a year after this keeper's time, %d", t.StartAtMs, c.nowMs)
	case t.Ranked() && t.StartAtMs < floorMs:
		return wire.Lapsed.Errorf("this keeper's store knows nothing before %d, so it cannot tell whether this game was played: sign new terms", floorMs)
	case t.Ranked() && c.r.inPlay.Load() >= int64(c.r.cfg.MaxGames):
		return wire.Full.Errorf("this keeper has all the games that it can time: try again, or use one of its peers")
	}
	c.create(start, sigs)
	return nil
}

func (c *change) create(start transcript.State, sigs transcript.Signatures) {
	c.state, c.head.AdmittedMs = start, c.nowMs
	c.doc = &document{Terms: start.Terms, Signatures: sigs, ReadyMs: c.nowMs}
}
