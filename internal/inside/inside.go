// Package inside holds what a referee and the rest of a keeper ask of each other, and no other
// program may. Kept out of package referee's surface, it is free to change.
package inside

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/wire"
)

// Referee is what the submitter and the API ask of a referee.
type Referee interface {
	// UseChain gives the referee its chain. Call it before Start.
	UseChain(c Chain)
	// Leads reports whether this is the replica that does a keeper's singular jobs, such as sending
	// transactions. Two may both believe so for a moment, so such jobs still swap on the store.
	Leads() bool
	// Cases lists up to limit games of a docket, in the order of their ids, after a given one.
	Cases(ctx context.Context, list docket.List, after common.Hash, limit int) ([]common.Hash, error)
	// Case returns a game's case.
	Case(ctx context.Context, game common.Hash) (docket.Case, error)
	// Observe records what was seen of a game on chain, and returns once that is durable. It may be
	// called on any replica, and before Start; the game's owner acts on it within a heartbeat.
	Observe(ctx context.Context, game common.Hash, seen docket.Sighting) error

	// Awaits reports, cheaply, whether a step on that parent could be the next entry of a game.
	// A caller that sheds load must let such a step through.
	Awaits(game, parent common.Hash) bool
	// OwnerUnreachable says that a request for a game has failed for so long to reach the owner at
	// a URL. Since that replica may think that all is well, this one takes its place.
	OwnerUnreachable(game common.Hash, url string, waited time.Duration)
	// ReplicaSecret is known to the replicas of one store and to nobody else.
	ReplicaSecret() string
}

// Chain is what a referee asks of the submitter.
type Chain interface {
	// Admits says why no new game can be taken now, if none can.
	Admits() error
	// Opened reports whether a game is open in a confirmed block, which vouches for its signatures.
	Opened(ctx context.Context, game common.Hash) (bool, error)
	// MinResponseWindowS is the shortest window in which this keeper can answer a dispute.
	MinResponseWindowS() uint32
	// NextCall returns the call that takes a game's settlement further.
	NextCall(c docket.Case) (wire.NextCall, error)
	// Problems lists what an operator should look at.
	Problems() []string
}

// Of returns the inside of a *referee.Referee. That package sets it, and so exports nothing for it.
var Of func(referee any) Referee
