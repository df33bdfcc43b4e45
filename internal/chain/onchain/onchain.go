// Package onchain holds what passes between the referee and the chain service. Start with
// [Referee.Observe]: the service gives the referee a [Fact] about a game, and gets back the [Case] from
// which it plans its calls.
package onchain

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// List is an index of games that are not settled. Its name is part of the stored format.
type List string

// A game that is not settled is on exactly one of these.
const (
	// Contested games have a deadline to meet or to wait for, or are still held after one.
	Contested List = "contested"
	// Routine games have been admitted, have finished or have changed since the service last dealt with them.
	Routine List = "routine"
	// Unfinished and Unsettled games need nothing until they change on chain.
	Unfinished List = "unfinished"
	Unsettled  List = "unsettled"
)

// A game may also be on one of these.
const (
	// Rated games are those for which the account keeps a reserve.
	Rated List = "rated"
	// Declined games name a matchmaker, and would be settled if the registry or a setting were mended.
	Declined List = "declined"
)

// Fact is a game as the channel showed it at one moment. A later one replaces it.
type Fact struct {
	// Head can stop play. Only Confirmed, which no reorg is expected to undo, moves entries,
	// resumes play or settles the game.
	Head           wire.Settlement `json:"head,omitzero"`
	Confirmed      wire.Settlement `json:"confirmed,omitzero"`
	HeadBlock      uint64          `json:"headBlock,omitempty"`
	ConfirmedBlock uint64          `json:"confirmedBlock,omitempty"`
	// Anchor and Candidate are the entries of the confirmed anchor and of the head's candidate, with
	// the signatures that the logs hold. Declaration takes the place of either if that is a declared
	// flag. They are given only where the game's history lacks them.
	Anchor      []transcript.Entry        `json:"anchor,omitempty"`
	Candidate   []transcript.Entry        `json:"candidate,omitempty"`
	Declaration *attest.SignedAttestation `json:"declaration,omitempty"`
	// Rated means that the registry would rate the game.
	Rated bool `json:"rated,omitempty"`
	// Done, while it is the game's stage, says that the keeper has no call to make or to wait for.
	// If the game is then over and not settled, Why gives the reason.
	Done Stage    `json:"done,omitempty"`
	Why  wire.Why `json:"why,omitempty"`
}

// Stage changes whenever a game may have come to need a call.
type Stage string

// Case is what it takes to defend and settle a game.
type Case struct {
	History  transcript.History
	State    transcript.State
	Evidence []attest.Evidence
	Stage    Stage
	// Settlement is what the keeper shows. Seen is the last fact applied, without its entries.
	Settlement wire.Settlement
	Seen       Fact
	// Mirror marks another keeper's game, and Refereed one that this keeper signs for. InPlay marks
	// one that it may yet stamp, and Held one that takes no steps because of the chain.
	Mirror, Refereed, InPlay, Held bool
	// Frozen marks a game of this keeper's whose newest entries the store may have lost.
	Frozen bool
	// Force is the step that the keeper has agreed to force for a frozen game's due seat, or nil.
	Force *transcript.Entry
	// Acknowledge and Reopen are for Settlement.Epoch, and nil where the referee may not sign them.
	Acknowledge, Reopen transcript.Signature
}

// Service is what a referee asks of the chain. Only the functions of Verifier wait for a node, so
// the rest may be called from inside a game's queue.
type Service interface {
	// Verifier checks the signatures of contract wallets, which only the chain can.
	Verifier(ctx context.Context) attest.Verifier
	// Supports says why the channel could never open such a game, if it could not.
	Supports(t transcript.Terms, sigs transcript.Signatures) error
	// Admits says why the keeper takes no new game at all now, if it does not.
	Admits() error
	// Reserve sets money aside for a rated game that the keeper is to referee, or says why it cannot.
	Reserve(t transcript.Terms) error
	// Trusts reports whether the registry allows the terms' matchmaker at their start.
	Trusts(t transcript.Terms) bool
	// Rates reports whether the registry would rate the game. Until it has been read, any matchmaker will do.
	Rates(t transcript.Terms) bool
	// Revision is the channel's, or 0 until the node has answered.
	Revision() int
	// MinResponseWindowS is the shortest window in which this keeper can answer a dispute.
	MinResponseWindowS() uint32
	// BlindSinceMs is when the keeper last saw the chain, if that is too long ago, and otherwise 0.
	BlindSinceMs() int64
	// NextCall returns the call that takes a game's settlement further.
	NextCall(c Case) (wire.NextCall, error)
	// Problems lists what an operator should look at.
	Problems() []string
}

// Referee is what the service asks of a referee.
type Referee interface {
	UseChain(s Service)
	Info() wire.Info
	Leads() bool
	Game(ctx context.Context, game common.Hash) (wire.Game, error)
	// Cases pages through a list in the order of the games' ids.
	Cases(ctx context.Context, list List, after common.Hash, limit int) ([]common.Hash, error)
	Case(ctx context.Context, game common.Hash) (Case, error)
	// Observe makes a fact durable and returns the case. If another replica owns the game, the case
	// does not show the fact until that replica has applied it.
	Observe(ctx context.Context, game common.Hash, f Fact) (Case, error)
}
