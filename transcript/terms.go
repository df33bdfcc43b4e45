package transcript

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
)

// Domain is the EIP-712 domain that binds every signature to one channel contract on one chain.
type Domain struct {
	Name              string         `json:"name"`
	Version           string         `json:"version"`
	ChainID           uint64         `json:"chainId"`
	VerifyingContract common.Address `json:"verifyingContract"`
}

// NewDomain returns the domain of a channel. A keeper with no chain uses chain 1 and the zero address.
func NewDomain(chainID uint64, channel common.Address) Domain {
	return Domain{Name: "Tachiai", Version: "1", ChainID: chainID, VerifyingContract: channel}
}

// Terms are what both wallets sign. Their digest is the game's id.
type Terms struct {
	Black Player `json:"black"`
	White Player `json:"white"`
	// Referee is zero in a casual game.
	Referee common.Address `json:"referee"`
	// Matchmaker is zero in an unrated game.
	Matchmaker common.Address `json:"matchmaker"`
	Board      Board          `json:"board"`
	Clock      byoyomi.Clock  `json:"clock"`
	// StartAtMs is the earliest start, in Unix time.
	StartAtMs int64 `json:"startAtMs"`
	// ResponseWindowS is how long each answer in a dispute may take.
	ResponseWindowS uint32      `json:"responseWindowS"`
	Salt            common.Hash `json:"salt"`
}

// Player names the wallet that signs the terms and the key that signs everything else.
type Player struct {
	Wallet common.Address `json:"wallet"`
	Key    common.Address `json:"key"`
}

// Board is the game's size, handicap, komi and way of counting.
type Board struct {
	Size     uint8 `json:"size"`
	Handicap uint8 `json:"handicap"`
	// KomiHalves is twice the komi, handicap compensation included.
	KomiHalves int16 `json:"komiHalves"`
	// Territory counts territory and prisoners, as Japanese and Korean rules do, in place of area.
	Territory bool `json:"territory,omitempty"`
}

// Signature is 65 bytes of ECDSA, r‖s‖v. A wallet's signature of the terms may be longer: a
// contract wallet's, or the envelope of a [StandingKey].
type Signature = hexutil.Bytes

// Signatures holds the signatures of a game's id.
type Signatures struct {
	Black      Signature `json:"black"`
	White      Signature `json:"white"`
	Matchmaker Signature `json:"matchmaker,omitempty"`
}

const (
	maxInstantMs       = 1<<48 - 1
	maxResponseWindowS = 7 * 24 * 60 * 60
	lapseMs            = 15 * 60 * 1000
)

// Ranked reports whether a referee times the game.
func (t Terms) Ranked() bool { return t.Referee != common.Address{} }

// Rated reports whether the game names a matchmaker.
func (t Terms) Rated() bool { return t.Matchmaker != common.Address{} }

// Host returns the address that a [StandingKey] must name to sign these terms: the matchmaker, or
// the referee if there is none. It is zero in a casual game.
func (t Terms) Host() common.Address {
	if t.Rated() {
		return t.Matchmaker
	}
	return t.Referee
}

// LapsesAtMs is the instant from which no keeper starts the game.
func (t Terms) LapsesAtMs() int64 { return t.StartAtMs + lapseMs }

// Player returns the player in a seat, or the zero Player for no seat.
func (t Terms) Player(seat goban.Color) Player {
	switch seat {
	case goban.Black:
		return t.Black
	case goban.White:
		return t.White
	}
	return Player{}
}

// Validate returns an [InvalidTerms] error unless the protocol allows t. The shortest response
// window is the channel's to set, and is not checked here.
func (t Terms) Validate() error {
	for _, a := range []common.Address{t.Black.Wallet, t.Black.Key, t.White.Wallet, t.White.Key} {
		switch a {
		case common.Address{}:
			return InvalidTerms.Errorf("each player needs a wallet and a key that are not zero")
		case t.Referee:
			return InvalidTerms.Errorf("the referee cannot be a player's wallet or key")
		}
	}
	size, komi := int(t.Board.Size), int(t.Board.KomiHalves)
	switch {
	case t.Black.Wallet == t.White.Wallet || t.Black.Key == t.White.Key:
		return InvalidTerms.Errorf("the players need different wallets and different keys")
	case t.Rated() && !t.Ranked():
		return InvalidTerms.Errorf("a game with a matchmaker needs a referee")
	case size < goban.MinSize || size > goban.MaxSize:
		return InvalidTerms.Errorf("board.size is %d; use %d to %d", size, goban.MinSize, goban.MaxSize)
	case t.Board.Handicap == 1 || t.Board.Handicap > 9:
		return InvalidTerms.Errorf("board.handicap is %d; use 0, or 2 to 9", t.Board.Handicap)
	case max(komi, -komi) > 2*size*size:
		return InvalidTerms.Errorf("board.komiHalves is %d; keep it within ±%d", komi, 2*size*size)
	case t.StartAtMs < 0 || t.StartAtMs > maxInstantMs:
		return InvalidTerms.Errorf("startAtMs is %d; use Unix milliseconds, below 2^48", t.StartAtMs)
	case t.ResponseWindowS > maxResponseWindowS:
		return InvalidTerms.Errorf("responseWindowS is %d; use at most %d (7 days)", t.ResponseWindowS, maxResponseWindowS)
	case t.Ranked() && len(t.Clock.Stages) == 0:
		return InvalidTerms.Errorf("a game with a referee needs a clock with at least one stage")
	}
	if err := t.Clock.Validate(); err != nil {
		return InvalidTerms.Errorf("clock: %w", err)
	}
	return nil
}
