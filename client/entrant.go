package client

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// grantLead dates a standing key a little early, for terms that were drawn up just before it.
const grantLead = 15 * time.Minute

// Entrant is a player who can sign terms. With only a Key it is a guest, whose key is also its wallet.
type Entrant struct {
	// Key signs the steps.
	Key attest.Signer
	// Grant, from [Keeper.Grant], lets Key sign terms in the wallet's place.
	Grant *attest.Grant
	// Wallet signs the terms that no Grant covers.
	Wallet attest.Signer
}

// Player returns the entrant as terms name it.
func (e Entrant) Player() transcript.Player {
	switch {
	case e.Grant != nil:
		return transcript.Player{Wallet: e.Grant.Wallet, Key: e.Key.Address()}
	case e.Wallet != nil:
		return Player(e.Wallet, e.Key)
	}
	return Player(e.Key, e.Key)
}

// Grant has a wallet sign once for many games: from now, for up to 31 days, key may sign the terms of
// the host's ranked games. The host is their matchmaker, or the referee if they have none. A grant
// cannot be revoked. It travels as JSON, and is no secret.
func (k *Keeper) Grant(ctx context.Context, wallet attest.Signer, key, host common.Address, lasts time.Duration) (*attest.Grant, error) {
	const longest = 31 * 24 * time.Hour
	info := k.Info()
	if info.ChannelRevision == 1 {
		return nil, transcript.InvalidTerms.Errorf("this keeper serves the first channel, which has no standing keys: have the wallet sign each game")
	}
	now := k.Now()
	from := now.Add(-max(0, min(grantLead, longest-lasts)))
	grant, err := attest.NewGrant(ctx, wallet, info.Domain, transcript.StandingKey{
		Wallet: wallet.Address(), Key: key, Host: host, FromMs: from.UnixMilli(), UntilMs: now.Add(lasts).UnixMilli(),
	})
	if err != nil {
		return nil, err
	}
	return &grant, nil
}

// SignAs adds an entrant's signature in its seat: by its standing key if that covers the terms, and
// otherwise by its wallet. Read terms that came from someone else before signing them.
func (o *Offer) SignAs(ctx context.Context, e Entrant) error {
	seat := seatOf(o.Terms, e.Player())
	if seat == goban.Empty {
		return fmt.Errorf("the terms do not seat wallet %v with key %v", e.Player().Wallet, e.Key.Address())
	}
	switch {
	case e.Grant == nil && e.Wallet == nil:
		return o.Sign(ctx, e.Key)
	case e.Grant == nil || (e.Wallet != nil && e.Grant.Covers(o.Terms, seat) != nil):
		return o.Sign(ctx, e.Wallet)
	}
	if err := o.Terms.Validate(); err != nil {
		return err
	}
	envelope, err := e.Grant.SignTerms(ctx, e.Key, o.Domain, o.Terms)
	if err == nil {
		*o.signatureOf(seat) = envelope
	}
	return err
}

func (o *Offer) signatureOf(seat goban.Color) *transcript.Signature {
	if seat == goban.Black {
		return &o.Signatures.Black
	}
	return &o.Signatures.White
}

// seatOf returns [goban.Empty] unless the terms name both the player's wallet and its key.
func seatOf(t transcript.Terms, p transcript.Player) goban.Color {
	switch p {
	case t.Black:
		return goban.Black
	case t.White:
		return goban.White
	}
	return goban.Empty
}
