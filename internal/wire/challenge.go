package wire

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// ChallengeStatus says how far a challenge has come.
type ChallengeStatus string

// A challenge goes back from taken to open if its taker leaves.
const (
	ChallengeOpen   ChallengeStatus = "open"
	ChallengeTaken  ChallengeStatus = "taken"  // one seat has signed, and waits for the other
	ChallengeAgreed ChallengeStatus = "agreed" // both have signed
)

// TakeLifeMs is how long after its startAtMs a take may be accepted. It ends well before the terms
// lapse, which leaves time to admit and start the game.
const TakeLifeMs = 10 * 60 * 1000

// Challenge is terms that wait for a second player.
type Challenge struct {
	ID          common.Hash            `json:"id" doc:"The digest of the terms as they stand here, so a link with this id fixes them."`
	Terms       transcript.Terms       `json:"terms" doc:"startAtMs is 0, and the open seat has zero addresses. A rematch has no open seat."`
	Status      ChallengeStatus        `json:"status" enum:"open,taken,agreed"`
	Take        *Take                  `json:"take,omitempty" doc:"Present unless the challenge is open."`
	Signatures  *transcript.Signatures `json:"signatures,omitempty" doc:"Present once agreed. Send them with the completed terms to POST /v1/games."`
	NowMs       int64                  `json:"nowMs"`
	ExpiresAtMs int64                  `json:"expiresAtMs"`
}

// NewChallenge asks a keeper to carry a challenge, or to carry it for longer.
type NewChallenge struct {
	Terms transcript.Terms `json:"terms" doc:"Unrated terms with startAtMs 0, and zero addresses in the open seat."`
}

// Take is all that a taker may add to a challenge's terms.
type Take struct {
	Seat      goban.Color       `json:"seat"`
	Player    transcript.Player `json:"player"`
	StartAtMs int64             `json:"startAtMs"`
}

// SignedTake takes a challenge. The taker repeats it to show that it is still waiting.
type SignedTake struct {
	Take
	Signature transcript.Signature `json:"signature" doc:"The taker's signature of the completed terms."`
}

// Acceptance is the other seat's answer to a take.
type Acceptance struct {
	Game      common.Hash          `json:"game" doc:"The digest of the completed terms."`
	Signature transcript.Signature `json:"signature"`
}

// OpenSeat returns the seat that a challenge's terms leave open, or [goban.Empty] for a rematch.
func OpenSeat(challenge transcript.Terms) goban.Color {
	switch (transcript.Player{}) {
	case challenge.Black:
		return goban.Black
	case challenge.White:
		return goban.White
	}
	return goban.Empty
}

// Complete returns the terms of the game that the take makes of a challenge. It refuses a take that
// would replace a player whom the challenge names.
func (t Take) Complete(challenge transcript.Terms) (transcript.Terms, error) {
	terms, open := challenge, OpenSeat(challenge)
	switch {
	case t.Seat == goban.Black && open == goban.Black:
		terms.Black = t.Player
	case t.Seat == goban.White && open == goban.White:
		terms.White = t.Player
	case open != goban.Empty || t.Player != challenge.Player(t.Seat) || t.Player == transcript.Player{}:
		return terms, transcript.InvalidTerms.Errorf("the challenge does not offer that seat to that player")
	}
	terms.StartAtMs = t.StartAtMs
	return terms, terms.Validate()
}
