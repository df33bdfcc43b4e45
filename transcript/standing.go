package transcript

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/eip712"
)

const maxStandingMs = 31 * 24 * 60 * 60 * 1000

var standingKeyStruct = eip712.Struct("StandingKey(address wallet,address key,address host,uint64 fromMs,uint64 untilMs)")

// StandingKey is what a wallet signs once, so that a key may sign the terms of many games for it.
// It cannot be revoked, since a loser could then disown a game in progress: choose days, not weeks.
type StandingKey struct {
	Wallet common.Address `json:"wallet"`
	Key    common.Address `json:"key"`
	// Host is the [Terms.Host] of every game that the key may sign.
	Host common.Address `json:"host"`
	// A game's StartAtMs must be FromMs or later, and before UntilMs. They are at most 31 days apart.
	FromMs  int64 `json:"fromMs"`
	UntilMs int64 `json:"untilMs"`
}

// StandingKey returns the digest that the wallet signs.
func (d Domain) StandingKey(k StandingKey) common.Hash {
	return eip712.Digest(d.separator(), standingKeyStruct.Hash(
		eip712.Address(k.Wallet), eip712.Address(k.Key), eip712.Address(k.Host), eip712.Int(k.FromMs), eip712.Int(k.UntilMs)))
}

// Validate returns a [BadSignature] error if no terms could be signed under k.
func (k StandingKey) Validate() error {
	var zero common.Address
	switch {
	case k.Host == zero:
		return BadSignature.Errorf("a standing key needs a host, a matchmaker or a referee: the wallet itself signs a casual game")
	case k.Wallet == zero || k.Key == zero:
		return BadSignature.Errorf("a standing key needs a wallet and a key that are not zero")
	case k.FromMs < 0 || k.UntilMs <= k.FromMs || k.UntilMs-k.FromMs > maxStandingMs:
		return BadSignature.Errorf("the standing key runs from %d to %d ms: it must end after it begins, within 31 days", k.FromMs, k.UntilMs)
	}
	return nil
}

// Covers returns a [BadSignature] error unless k may sign the terms for that seat.
func (k StandingKey) Covers(t Terms, seat goban.Color) error {
	if err := k.Validate(); err != nil {
		return err
	}
	switch {
	case t.Player(seat) != Player{Wallet: k.Wallet, Key: k.Key}:
		return BadSignature.Errorf("the standing key is for wallet %v with key %v, and the terms do not seat them", k.Wallet, k.Key)
	case t.Host() != k.Host:
		return BadSignature.Errorf("%v's standing key is for host %v, but this game's is %v", seat, k.Host, t.Host())
	case t.StartAtMs < k.FromMs || t.StartAtMs >= k.UntilMs:
		return BadSignature.Errorf("%v's standing key runs from %d to %d ms, and the game starts at %d: have the wallet sign a new one", seat, k.FromMs, k.UntilMs, t.StartAtMs)
	}
	return nil
}
