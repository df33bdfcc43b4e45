package store

import "github.com/tachiai-go/keeper/transcript"

// Lease says who owns a shard, and for which times its games must not be charged. It has no expiry:
// a replica takes over a lease that it has watched stand still. Stores keep it as JSON.
type Lease struct {
	// Token is drawn at random, below 2^53, by each new owner. It is 0 before the first.
	Token uint64 `json:"token"`
	// Beat rises with every swap. Acked is the last Beat that the store confirmed to an owner, so a
	// store that later shows a lower Beat has gone backwards.
	Beat  uint64 `json:"beat"`
	Acked uint64 `json:"acked"`
	// Owner names a process, and is empty once that has let go. URL is where it takes requests.
	Owner string `json:"owner,omitempty"`
	URL   string `json:"url,omitempty"`
	// AliveMs is the instant up to which the owner has dealt with everything that reached it.
	AliveMs int64    `json:"aliveMs"`
	Outages []Outage `json:"outages,omitempty"`
	// Stale means that the shard's games may lack entries. The next owner freezes them.
	Stale bool `json:"stale,omitempty"`
	// FloorMs bars terms with an earlier start, since the store may have forgotten their games.
	FloorMs int64 `json:"floorMs,omitempty"`
}

// Outage is a time when the referee was out, and the grace that followed it.
type Outage struct {
	FromMs  int64 `json:"fromMs"`
	ToMs    int64 `json:"toMs"`
	GraceMs int64 `json:"graceMs,omitempty"`
}

// MetaRegister holds a store's Meta, as JSON.
const MetaRegister = "meta"

// Meta is what all replicas of a store must agree on.
type Meta struct {
	// ID is part of every results cursor. It changes if the feed may have lost rows.
	ID     string            `json:"id"`
	Domain transcript.Domain `json:"domain"`
	// CreatedMs bars terms with an earlier start, unless their referee is NewKey: a key that was
	// made with the store, and so has signed nothing that the store lacks.
	CreatedMs int64  `json:"createdMs"`
	NewKey    string `json:"newKey,omitempty"`
	// Referee is the key that took new games at the latest start.
	Referee string `json:"referee,omitempty"`
	// Secret lets replicas know each other's requests.
	Secret string `json:"secret"`
}
