// Package challenge carries open challenges between two players who have not met. Start with [New].
//
// A challenge is terms with one seat open. The maker posts it, a taker fills the seat and signs, and
// the maker signs in answer. The keeper only relays: each player builds the terms on their own
// device before signing, and the game is admitted like any other. Challenges are never listed, so
// only someone with the id can take one. They live in the store's registers, which replicas share.
package challenge

import (
	"context"
	"net/netip"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// maxSignature keeps a register small, and has room for a contract wallet's signature in an envelope.
const maxSignature = 2048

// Desk holds a keeper's challenges. Every call is safe to repeat, and may come to any replica.
type Desk struct {
	referee   *referee.Referee
	registers store.Registers
	domain    transcript.Domain

	mu      sync.Mutex
	waiting map[common.Hash]*waiters
}

// New returns the desk of a referee.
func New(ref *referee.Referee) *Desk {
	return &Desk{referee: ref, registers: ref.Registers(), domain: ref.Info().Domain, waiting: map[common.Hash]*waiters{}}
}

func (d *Desk) nowMs() int64 { return d.referee.Info().NowMs }

// Open starts to carry a challenge, or carries it for another hour.
func (d *Desk) Open(ctx context.Context, terms transcript.Terms, from netip.Addr) (wire.Challenge, error) {
	id, nowMs := d.domain.GameID(terms), d.nowMs()
	if err := d.checkTerms(ctx, id, terms, nowMs); err != nil {
		return wire.Challenge{}, err
	}
	held, _, err := load[record](ctx, d.registers, registerOf(id))
	switch {
	case err != nil:
		return wire.Challenge{}, err
	case held.ExpiresAtMs <= nowMs:
		// An expired challenge stays with the row that it has, or that row's removal would delete it.
		if held.Owner == 0 {
			held.Owner = ownerOf(d.referee.ReplicaSecret(), from)
		}
	case held.Answer != nil:
		return held.view(id, nowMs), nil
	}
	if err := d.enter(ctx, row{ID: id, Owner: held.Owner, UntilMs: nowMs + lifeMs}, nowMs); err != nil {
		return wire.Challenge{}, err
	}
	r, err := edit(ctx, d.registers, registerOf(id), func(r *record) (bool, error) {
		if r.ExpiresAtMs <= nowMs {
			*r = record{Terms: terms, Owner: held.Owner}
		}
		r.ExpiresAtMs = nowMs + lifeMs
		return true, nil
	})
	return r.view(id, nowMs), err
}

// checkTerms refuses a challenge that could never become a game here, so that its maker learns that at once.
func (d *Desk) checkTerms(ctx context.Context, id common.Hash, terms transcript.Terms, nowMs int64) error {
	switch {
	case terms.Rated():
		return transcript.InvalidTerms.Errorf("a challenge is unrated: leave the matchmaker zero")
	case terms.StartAtMs != 0:
		return transcript.InvalidTerms.Errorf("a challenge has startAtMs 0: its taker sets the start")
	}
	anyone := transcript.Player{Wallet: common.BytesToAddress(id[:]), Key: common.BytesToAddress(id[:])}
	trial := wire.Take{Seat: wire.OpenSeat(terms), Player: anyone, StartAtMs: nowMs}
	if trial.Seat == goban.Empty {
		trial.Seat, trial.Player = goban.Black, terms.Black
	}
	game, err := trial.Complete(terms)
	if err != nil {
		return err
	}
	return d.referee.Considers(ctx, game, goban.Empty, nil)
}

// Get returns a challenge as it stands.
func (d *Desk) Get(ctx context.Context, id common.Hash) (wire.Challenge, error) {
	r, err := d.read(ctx, id)
	return r.view(id, d.nowMs()), err
}

// Take holds a seat for a player who has signed the completed terms.
func (d *Desk) Take(ctx context.Context, id common.Hash, t wire.SignedTake) (wire.Challenge, error) {
	r, err := d.read(ctx, id)
	if err == nil && !r.has(t) {
		t.Signature, err = d.checkSignature(ctx, r.Terms, t.Take, t.Seat, t.Signature)
	}
	if err != nil {
		return wire.Challenge{}, err
	}
	r, err = d.change(ctx, id, func(r *record, nowMs int64) error { return r.take(t, nowMs) })
	return r.view(id, d.nowMs()), err
}

// Accept adds the other seat's signature to a take, and so shows both signatures.
func (d *Desk) Accept(ctx context.Context, id common.Hash, a wire.Acceptance) (wire.Challenge, error) {
	r, err := d.read(ctx, id)
	if err != nil {
		return wire.Challenge{}, err
	}
	if r.Take == nil {
		return wire.Challenge{}, errTakerLeft
	}
	take := r.Take.Take
	if game, _ := take.Complete(r.Terms); d.domain.GameID(game) != a.Game {
		return wire.Challenge{}, errTakerLeft
	}
	signature, err := d.checkSignature(ctx, r.Terms, take, take.Seat.Opponent(), a.Signature)
	if err != nil {
		return wire.Challenge{}, err
	}
	r, err = d.change(ctx, id, func(r *record, nowMs int64) error { return r.accept(take, signature, nowMs) })
	if err == nil {
		d.release(ctx, id, r)
	}
	return r.view(id, d.nowMs()), err
}

// Withdraw ends a challenge for its maker, or for either seat of a rematch. For a taker it frees the seat.
func (d *Desk) Withdraw(ctx context.Context, id common.Hash, a wire.Abort) error {
	digest, signature := d.domain.Digests(id).Abort(), attest.Normalize(a.Signature)
	r, err := d.change(ctx, id, func(r *record, _ int64) error { return r.withdraw(digest, signature) })
	if err == nil && r.ExpiresAtMs == 0 {
		d.release(ctx, id, r)
	}
	return err
}

// checkSignature returns a seat's signature of the completed terms, in the form that the channel takes.
func (d *Desk) checkSignature(ctx context.Context, challenge transcript.Terms, t wire.Take, seat goban.Color, signature transcript.Signature) (transcript.Signature, error) {
	game, err := t.Complete(challenge)
	switch {
	case err != nil:
		return nil, err
	case len(signature) == 0 || len(signature) > maxSignature:
		return nil, transcript.BadSignature.Errorf("a signature in a challenge has 1 to %d bytes", maxSignature)
	}
	both := attest.NormalizeSignatures(d.domain, game, transcript.Signatures{Black: signature, White: signature})
	signature = both.Black
	if seat == goban.White {
		signature = both.White
	}
	return signature, d.referee.Considers(ctx, game, seat, signature)
}

func (d *Desk) read(ctx context.Context, id common.Hash) (record, error) {
	r, _, err := load[record](ctx, d.registers, registerOf(id))
	if err == nil && r.ExpiresAtMs <= d.nowMs() {
		return record{}, errGone
	}
	return r, err
}

// change edits a challenge that has not expired, and deletes it if apply ends it.
func (d *Desk) change(ctx context.Context, id common.Hash, apply func(r *record, nowMs int64) error) (record, error) {
	var before, after wire.ChallengeStatus
	r, err := edit(ctx, d.registers, registerOf(id), func(r *record) (bool, error) {
		nowMs := d.nowMs()
		if r.ExpiresAtMs <= nowMs {
			return false, errGone
		}
		before = r.status(nowMs)
		err := apply(r, nowMs)
		after = r.status(nowMs)
		return r.ExpiresAtMs > nowMs, err
	})
	if err == nil && (before != after || r.ExpiresAtMs == 0) {
		d.wake(id)
	}
	return r, err
}
