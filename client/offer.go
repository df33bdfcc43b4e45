package client

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// responseWindowS gives a player an hour for each answer in a dispute.
const responseWindowS = 3600

// RankedClock gives exactly so long for each turn. With a minute it is the preset turn-60.
func RankedClock(turn time.Duration) byoyomi.Clock { return byoyomi.PerTurn(turn) }

// ByoyomiClock gives main time and then Japanese byo-yomi. With a preset's numbers it is that preset.
func ByoyomiClock(main time.Duration, periods uint8, period time.Duration) byoyomi.Clock {
	return byoyomi.Japanese(main, periods, period)
}

// Preset returns the clock that this keeper offers under a name, such as "byoyomi-rapid".
func (k *Keeper) Preset(name string) (byoyomi.Clock, error) {
	var names []string
	for _, p := range k.Info().Presets {
		if p.Name != name {
			names = append(names, p.Name)
			continue
		}
		if shipped, ok := byoyomi.Presets()[name]; ok && !shipped.Equal(p.Clock) {
			return byoyomi.Clock{}, untrue(fmt.Errorf("its preset %s is not the clock that goes by that name", name))
		}
		return p.Clock, nil
	}
	return byoyomi.Clock{}, fmt.Errorf("the keeper has no preset %q: use one of %s", name, strings.Join(names, ", "))
}

// Player names the wallet that signs the terms and the key that signs the steps. They may be the same.
func Player(wallet, key attest.Signer) transcript.Player {
	return transcript.Player{Wallet: wallet.Address(), Key: key.Address()}
}

// Offer is terms with the signatures collected so far. It travels as JSON.
type Offer struct {
	Domain     transcript.Domain     `json:"domain"`
	Terms      transcript.Terms      `json:"terms"`
	Signatures transcript.Signatures `json:"signatures"`
}

// Offer returns unsigned terms for a ranked game that starts now, by the keeper's clock: 19×19, komi
// 7.5, area scoring, a response window of an hour or the keeper's least, and a fresh salt. Change
// Terms before anyone signs: name a Matchmaker for a rated game, clear the Referee for a casual one,
// or set Board.Territory (and the komi, usually 6.5) for Japanese rules.
func (k *Keeper) Offer(black, white transcript.Player, clock byoyomi.Clock) *Offer {
	info := k.Info()
	o := &Offer{Domain: info.Domain, Terms: transcript.Terms{
		Black: black, White: white, Referee: info.Referee,
		Board: transcript.Board{Size: 19, KomiHalves: 15}, Clock: clock,
		StartAtMs: k.Now().UnixMilli(), ResponseWindowS: max(responseWindowS, info.MinResponseWindowS),
	}}
	rand.Read(o.Terms.Salt[:])
	return o
}

// ID returns the id that the game will have.
func (o *Offer) ID() common.Hash { return o.Domain.GameID(o.Terms) }

// Sign adds each signer's signature in its place: as a seat's wallet, or as the matchmaker. Read
// terms that came from someone else before signing them.
func (o *Offer) Sign(ctx context.Context, signers ...attest.Signer) error {
	s, err := transcript.NewState(o.Domain, o.Terms)
	if err != nil {
		return err
	}
	for _, signer := range signers {
		var places []*transcript.Signature
		for place, address := range map[*transcript.Signature]common.Address{
			&o.Signatures.Black: o.Terms.Black.Wallet, &o.Signatures.White: o.Terms.White.Wallet, &o.Signatures.Matchmaker: o.Terms.Matchmaker,
		} {
			if address == signer.Address() {
				places = append(places, place)
			}
		}
		if len(places) == 0 {
			return fmt.Errorf("%v is neither a wallet nor the matchmaker of these terms", signer.Address())
		}
		sig, err := signer.Sign(ctx, s.ID)
		if err != nil {
			return err
		}
		for _, place := range places {
			*place = sig
		}
	}
	return nil
}

// Admit signs the offer with any signers given, hands it to the keeper and returns the game's id.
// Anyone may do so, more than once.
func (k *Keeper) Admit(ctx context.Context, o *Offer, signers ...attest.Signer) (common.Hash, error) {
	if err := k.serves(o.Domain); err != nil {
		return common.Hash{}, err
	}
	if err := o.Sign(ctx, signers...); err != nil {
		return common.Hash{}, err
	}
	body := wire.Admission{Terms: o.Terms, Signatures: o.Signatures}
	if err := k.call(ctx, request{method: http.MethodPost, path: "/v1/games", body: body}, nil); err != nil {
		return common.Hash{}, err
	}
	return o.ID(), nil
}

func (k *Keeper) serves(d transcript.Domain) error {
	if ours := k.Info().Domain; d != ours {
		return transcript.InvalidTerms.Errorf("the terms are for channel %v on chain %d, and this keeper serves %v on chain %d",
			d.VerifyingContract, d.ChainID, ours.VerifyingContract, ours.ChainID)
	}
	return nil
}
