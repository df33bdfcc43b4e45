package challenge

import (
	"bytes"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	// lifeMs is how long a challenge lasts after it was last posted. Its maker posts it again while waiting.
	lifeMs = int64(time.Hour / time.Millisecond)
	// holdMs is how long a take holds the seat after it was last sent, so that a taker who has left
	// is not put into a game. The SDKs send it every ten seconds.
	holdMs = 30_000
	// leadMs allows for a taker whose estimate of the keeper's time runs ahead.
	leadMs = 60_000
)

var (
	errGone  = wire.NotFound.Errorf("no such challenge: it has expired or was withdrawn, or the link is incomplete")
	errTaken = wire.Conflict.Errorf("someone else has taken this challenge")
)

// record is a challenge as it is stored. Its methods are pure: they see only their arguments.
type record struct {
	Terms       transcript.Terms `json:"terms"`
	Owner       owner            `json:"owner"`
	ExpiresAtMs int64            `json:"expiresAtMs"`
	// The taker's signature is shown to nobody until the other seat has signed too. So a take that
	// is withdrawn cannot be used later to start a game in the taker's absence.
	Take        *wire.SignedTake     `json:"take,omitempty"`
	HeldUntilMs int64                `json:"heldUntilMs,omitempty"`
	Answer      transcript.Signature `json:"answer,omitempty"`
}

func (r *record) status(nowMs int64) wire.ChallengeStatus {
	switch {
	case r.Answer != nil:
		return wire.ChallengeAgreed
	case r.Take != nil && nowMs < r.HeldUntilMs:
		return wire.ChallengeTaken
	}
	return wire.ChallengeOpen
}

func (r *record) view(id common.Hash, nowMs int64) wire.Challenge {
	c := wire.Challenge{ID: id, Terms: r.Terms, Status: r.status(nowMs), NowMs: nowMs, ExpiresAtMs: r.ExpiresAtMs}
	if c.Status != wire.ChallengeOpen {
		c.Take = &r.Take.Take
	}
	if c.Status == wire.ChallengeAgreed {
		c.Signatures = &transcript.Signatures{Black: r.Take.Signature, White: r.Answer}
		if r.Take.Seat == goban.White {
			c.Signatures = &transcript.Signatures{Black: r.Answer, White: r.Take.Signature}
		}
	}
	return c
}

// has reports whether this very take is stored, and so has been checked.
func (r *record) has(t wire.SignedTake) bool {
	return r.Take != nil && r.Take.Take == t.Take && bytes.Equal(r.Take.Signature, t.Signature)
}

// take gives the seat to a take whose signature has been checked.
func (r *record) take(t wire.SignedTake, nowMs int64) error {
	status, lapsesAtMs := r.status(nowMs), t.StartAtMs+wire.TakeLifeMs
	same := r.Take != nil && r.Take.Take == t.Take
	switch {
	case status != wire.ChallengeOpen && !same:
		return errTaken
	case status == wire.ChallengeAgreed:
		return nil
	case nowMs >= lapsesAtMs:
		return wire.Lapsed.Errorf("the other player has not answered in ten minutes: take the challenge again to go on waiting")
	case t.StartAtMs > nowMs+leadMs:
		return transcript.InvalidTerms.Errorf("startAtMs %d is ahead of this keeper's time, %d: a challenge starts at once", t.StartAtMs, nowMs)
	}
	r.Take, r.HeldUntilMs = &t, min(nowMs+holdMs, lapsesAtMs)
	return nil
}

// accept adds the other seat's checked signature to a take. The take's hold may have just run out:
// the signer saw it held, and signs only once.
func (r *record) accept(t wire.Take, signature transcript.Signature, nowMs int64) error {
	switch {
	case r.Take == nil || r.Take.Take != t:
		return errTakerLeft
	case r.Answer != nil:
		return nil
	case nowMs >= t.StartAtMs+wire.TakeLifeMs:
		return errTakerLeft
	}
	r.Answer = signature
	return nil
}

var errTakerLeft = wire.Conflict.Errorf("the player who took this challenge has left")

// withdraw ends the challenge if a key that it names has signed, and frees the seat if the taker's has.
func (r *record) withdraw(digest common.Hash, signature transcript.Signature) error {
	signedBy := func(p transcript.Player) bool { return attest.SignedBy(p.Key, digest, signature) }
	switch {
	case r.Answer != nil:
		return wire.Conflict.Errorf("both players have signed, so it is a game now: abort that instead")
	case signedBy(r.Terms.Black) || signedBy(r.Terms.White):
		r.ExpiresAtMs = 0
	case r.Take != nil && signedBy(r.Take.Player):
		r.Take, r.HeldUntilMs = nil, 0
	default:
		return transcript.BadSignature.Errorf("no key of this challenge signed Abort with its id")
	}
	return nil
}
