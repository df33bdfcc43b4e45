package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Challenge is unrated terms that wait for a second player: one seat is zero, and so is StartAtMs.
// The taker adds those two and nothing else. It travels as JSON.
type Challenge struct {
	Domain transcript.Domain `json:"domain"`
	Terms  transcript.Terms  `json:"terms"`
}

// ID returns the digest of the terms. A link needs nothing else, and nobody can change the terms
// behind it. A keeper's page takes challenges at /#/challenges/ID.
func (c *Challenge) ID() common.Hash { return c.Domain.GameID(c.Terms) }

// OpenSeat returns the seat that a taker gets.
func (c *Challenge) OpenSeat() goban.Color { return wire.OpenSeat(c.Terms) }

func (c *Challenge) path(rest string) string { return "/v1/challenges/" + c.ID().Hex() + rest }

// Challenge returns a challenge with the maker in a seat, on the terms of [Keeper.Offer]. Change its
// Terms, give it to [Keeper.PostChallenge], send its ID to someone, and call [Keeper.AwaitChallenge].
func (k *Keeper) Challenge(maker transcript.Player, seat goban.Color, clock byoyomi.Clock) *Challenge {
	o := k.Offer(maker, transcript.Player{}, clock)
	if seat == goban.White {
		o.Terms.Black, o.Terms.White = o.Terms.White, o.Terms.Black
	}
	o.Terms.StartAtMs = 0
	return &Challenge{o.Domain, o.Terms}
}

// PostChallenge has the keeper carry a challenge for an hour. It asks once.
func (k *Keeper) PostChallenge(ctx context.Context, c *Challenge) error {
	if err := k.serves(c.Domain); err != nil {
		return err
	}
	return k.once(ctx, c.post(), nil)
}

func (c *Challenge) post() request {
	return request{method: http.MethodPost, path: "/v1/challenges", body: wire.NewChallenge{Terms: c.Terms}}
}

// ReadChallenge fetches a challenge, and checks that its terms are those of its id. Its error is
// [NotFound] once the challenge has expired or been withdrawn.
func (k *Keeper) ReadChallenge(ctx context.Context, id common.Hash) (*Challenge, error) {
	var said wire.Challenge
	if err := k.call(ctx, request{path: "/v1/challenges/" + id.Hex()}, &said); err != nil {
		return nil, err
	}
	c := &Challenge{k.Info().Domain, said.Terms}
	if c.ID() != id {
		return nil, untrue(fmt.Errorf("the terms are those of challenge %v, not %v", c.ID(), id))
	}
	if err := c.checkOpen(); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Challenge) checkOpen() error {
	if c.OpenSeat() == goban.Empty || c.Terms.Rated() || c.Terms.StartAtMs != 0 {
		return transcript.InvalidTerms.Errorf("this is not an open challenge to an unrated game")
	}
	return nil
}

// AwaitChallenge keeps a posted challenge alive until someone takes it, signs with that one taker,
// and returns the id of the admitted game.
func (k *Keeper) AwaitChallenge(ctx context.Context, c *Challenge, maker Entrant) (common.Hash, error) {
	if err := c.checkOpen(); err != nil {
		return common.Hash{}, err
	}
	return k.meet(ctx, c, maker, seatOf(c.Terms, maker.Player()))
}

// TakeChallenge takes the open seat, waits for the maker, and returns the id of the admitted game.
// Read the terms first. Its error is [Conflict] if someone else has the seat, and [Lapsed] after ten
// minutes with no answer.
func (k *Keeper) TakeChallenge(ctx context.Context, c *Challenge, taker Entrant) (common.Hash, error) {
	if err := c.checkOpen(); err != nil {
		return common.Hash{}, err
	}
	return k.meet(ctx, c, taker, c.OpenSeat())
}

// WithdrawChallenge ends a challenge if key is the maker's, and frees the seat if it is the taker's.
// Its error is [Conflict] once both have signed.
func (k *Keeper) WithdrawChallenge(ctx context.Context, c *Challenge, key attest.Signer) error {
	sig, err := key.Sign(ctx, c.Domain.Digests(c.ID()).Abort())
	if err != nil {
		return err
	}
	err = k.call(ctx, request{method: http.MethodPost, path: c.path("/withdraw"), body: wire.Abort{Signature: sig}}, nil)
	if errors.Is(err, NotFound) {
		return nil
	}
	return err
}

// Rematch offers the opponent of a game another, or accepts their offer, and returns the new game's
// id. It is unrated, on the same board and clock, and the colours change unless there is a handicap.
// Its error is [NotFound] if the opponent declines, and [Lapsed] after ten minutes with no answer.
func (k *Keeper) Rematch(ctx context.Context, played transcript.Terms, as Entrant) (common.Hash, error) {
	c := k.rematchOf(played)
	if err := k.PostChallenge(ctx, c); err != nil {
		return common.Hash{}, err
	}
	return k.meet(ctx, c, as, seatOf(c.Terms, as.Player()))
}

// RematchOffered returns the seat, in the game that was played, of the player who offers a rematch,
// or [goban.Empty].
func (k *Keeper) RematchOffered(ctx context.Context, played transcript.Terms) (goban.Color, error) {
	var said wire.Challenge
	err := k.call(ctx, request{path: k.rematchOf(played).path("")}, &said)
	switch {
	case errors.Is(err, NotFound):
		return goban.Empty, nil
	case err != nil || said.Status != wire.ChallengeTaken || said.Take == nil:
		return goban.Empty, err
	}
	return seatOf(played, said.Take.Player), nil
}

// DeclineRematch declines the opponent's offer of a rematch, or withdraws one's own.
func (k *Keeper) DeclineRematch(ctx context.Context, played transcript.Terms, key attest.Signer) error {
	return k.WithdrawChallenge(ctx, k.rematchOf(played), key)
}

// rematchOf derives a challenge from a game, as the opponent does, so neither has to be told its id.
func (k *Keeper) rematchOf(played transcript.Terms) *Challenge {
	info, t := k.Info(), played
	t.Matchmaker, t.StartAtMs = common.Address{}, 0
	t.Salt = crypto.Keccak256Hash(info.Domain.GameID(played).Bytes(), []byte("rematch"))
	if t.Board.Handicap == 0 {
		t.Black, t.White = t.White, t.Black
	}
	if t.Ranked() {
		t.Referee = info.Referee
	}
	if StarPoints(played) != nil {
		copy(t.Salt[:], starMark)
	}
	return &Challenge{info.Domain, t}
}
