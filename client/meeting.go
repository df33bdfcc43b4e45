package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
)

const (
	// repeatTake is well inside the 30 s for which a keeper holds a taker's seat.
	repeatTake = 10 * time.Second
	// repostWithin is how near its expiry a maker posts a challenge again.
	repostWithin = 30 * time.Minute
)

// meeting is one seat's way from a challenge to its game. The terms are always built here, from the
// challenge that the caller chose, and the keeper's copy of them is never read.
type meeting struct {
	keeper    *Keeper
	challenge *Challenge
	entrant   Entrant
	seat      goban.Color

	// take and accepted are each signed once at most, so one call cannot be led into many games.
	take     *wire.SignedTake
	accepted *wire.Acceptance
}

func (k *Keeper) meet(ctx context.Context, c *Challenge, as Entrant, seat goban.Color) (common.Hash, error) {
	if seat == goban.Empty {
		return common.Hash{}, fmt.Errorf("the challenge does not seat wallet %v with key %v", as.Player().Wallet, as.Key.Address())
	}
	m := &meeting{keeper: k, challenge: c, entrant: as, seat: seat}
	said, err := m.send(ctx, request{path: c.path("")})
	for err == nil {
		switch {
		case said.Take != nil && said.Take.Seat == seat && said.Take.Player != as.Player():
			return common.Hash{}, Conflict.Errorf("someone else has taken this challenge")
		case said.Take != nil && said.Signatures != nil:
			return m.admit(ctx, said)
		}
		said, err = m.advance(ctx, said)
	}
	return common.Hash{}, err
}

// advance sends what this seat owes, and returns the challenge after its next change or a wait.
func (m *meeting) advance(ctx context.Context, said wire.Challenge) (_ wire.Challenge, err error) {
	switch isMaker := m.challenge.OpenSeat() == m.seat.Opponent(); {
	case said.Take != nil && said.Take.Seat != m.seat:
		said, err = m.accept(ctx, *said.Take)
	case !isMaker:
		said, err = m.sendTake(ctx, said.Take)
	case said.ExpiresAtMs-said.NowMs < repostWithin.Milliseconds():
		said, err = m.send(ctx, m.challenge.post())
	}
	switch {
	case errors.Is(err, Conflict): // the other side moved first
		if err := sleep(ctx, 100*time.Millisecond); err != nil {
			return said, err
		}
		return m.send(ctx, request{path: m.challenge.path("")})
	case err != nil || said.Signatures != nil:
		return said, err
	}
	query := url.Values{"unless": {string(said.Status)}, "waitMs": {fmt.Sprint(repeatTake.Milliseconds())}}
	return m.send(ctx, request{path: m.challenge.path(""), query: query, silence: repeatTake + silence})
}

// sendTake takes the seat or holds on to it. An earlier run's take that the keeper still has is used again.
func (m *meeting) sendTake(ctx context.Context, earlier *wire.Take) (wire.Challenge, error) {
	if m.take == nil {
		take := wire.Take{Seat: m.seat, Player: m.entrant.Player(), StartAtMs: m.keeper.Now().UnixMilli()}
		if earlier != nil {
			take.StartAtMs = earlier.StartAtMs
		}
		offer, err := m.sign(ctx, take)
		if err != nil {
			return wire.Challenge{}, err
		}
		m.take = &wire.SignedTake{Take: take, Signature: *offer.signatureOf(m.seat)}
	}
	return m.send(ctx, request{method: http.MethodPost, path: m.challenge.path("/take"), body: m.take})
}

func (m *meeting) accept(ctx context.Context, take wire.Take) (wire.Challenge, error) {
	if m.accepted == nil {
		offer, err := m.sign(ctx, take)
		if err != nil {
			return wire.Challenge{}, err
		}
		m.accepted = &wire.Acceptance{Game: offer.ID(), Signature: *offer.signatureOf(m.seat)}
	}
	if terms, _ := take.Complete(m.challenge.Terms); m.challenge.Domain.GameID(terms) != m.accepted.Game {
		return wire.Challenge{}, errors.New("the player with whom you signed has left: make a new challenge")
	}
	return m.send(ctx, request{method: http.MethodPost, path: m.challenge.path("/accept"), body: m.accepted})
}

// sign signs the challenge as a take completes it, if that game starts now. The device's own clock
// has a say, since a keeper that lied about the time could have a player sign for a day when they are away.
func (m *meeting) sign(ctx context.Context, take wire.Take) (*Offer, error) {
	terms, err := take.Complete(m.challenge.Terms)
	start, now := time.UnixMilli(take.StartAtMs), m.keeper.Now()
	switch {
	case err != nil:
		return nil, err
	case start.After(now.Add(2*time.Minute)) || now.Sub(start).Milliseconds() > wire.TakeLifeMs:
		return nil, untrue(errors.New("it passed on a game that does not start now"))
	case time.Until(start) > 24*time.Hour:
		return nil, errors.New("the keeper's clock is over a day ahead of this device's: check the date")
	}
	offer := &Offer{Domain: m.challenge.Domain, Terms: terms}
	return offer, offer.SignAs(ctx, m.entrant)
}

func (m *meeting) admit(ctx context.Context, said wire.Challenge) (common.Hash, error) {
	terms, err := said.Take.Complete(m.challenge.Terms)
	if err != nil {
		return common.Hash{}, untrue(err)
	}
	return m.keeper.Admit(ctx, &Offer{Domain: m.challenge.Domain, Terms: terms, Signatures: *said.Signatures})
}

// send waits out the keeper's outages.
func (m *meeting) send(ctx context.Context, r request) (said wire.Challenge, err error) {
	err = retry(ctx, func() error { return m.keeper.once(ctx, r, &said) })
	return said, err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
