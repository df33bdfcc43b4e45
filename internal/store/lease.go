package store

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/tachiai-go/keeper/transcript"
)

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
	// Silences are times when every player lost the keeper at once. A game is credited only one.
	Silences []Outage `json:"silences,omitempty"`
	// Stalls are the latest short times for which a step may have been held up.
	Stalls []Outage `json:"stalls,omitempty"`
	// OwnerStalls counts the times that the owner has stood still, so that other replicas can credit them too.
	OwnerStalls uint64 `json:"ownerStalls,omitempty"`
	// Gaps are the latest times between one owner and the next.
	Gaps []Gap `json:"gaps,omitempty"`
	// Stale means that the shard's games may lack entries. The next owner freezes them.
	Stale bool `json:"stale,omitempty"`
	// FloorMs bars terms with an earlier start, since the store may have forgotten their games.
	FloorMs int64 `json:"floorMs,omitempty"`

	// Run is the server's Status.Run, as the owner last saw it.
	Run string `json:"run,omitempty"`
	// Version is the store's version when the owner took the lease. Version 1 wrote none.
	Version int `json:"version,omitempty"`
	// Exported and Imported say what was done to the store since the last owner.
	Exported bool `json:"exported,omitempty"`
	Imported bool `json:"imported,omitempty"`
	// Summarized means that every game of the shard has its summary, which version 1 did not store.
	Summarized bool `json:"summarized,omitempty"`

	// The store itself keeps Tally, and SwapLease ignores it. To raise it, set Raise.
	Tally Tally `json:"tally,omitzero"`
	Raise Tally `json:"-"`
}

// Tally sums up the writes to a shard's games. Neither number ever falls, unless the store loses writes.
type Tally struct {
	Writes    uint64 `json:"writes"`
	StampedMs int64  `json:"stampedMs"`
}

// Max returns the higher of each number.
func (t Tally) Max(o Tally) Tally {
	return Tally{max(t.Writes, o.Writes), max(t.StampedMs, o.StampedMs)}
}

// Gap is the time from a shard's last heartbeat until its next owner started.
type Gap struct {
	FromMs int64 `json:"fromMs"`
	ToMs   int64 `json:"toMs"`
	// KnownMs is the newest stamp or heartbeat that the store had once the last owner was fenced out,
	// or 0 until that is read. A stamp between it and ToMs is one that the store has lost.
	KnownMs int64 `json:"knownMs,omitempty"`
	// Doubted means that nothing showed the store to be whole after the gap.
	Doubted bool `json:"doubted,omitempty"`
}

// Outage is a time when the referee was out, and the grace that followed it.
type Outage struct {
	FromMs  int64 `json:"fromMs"`
	ToMs    int64 `json:"toMs"`
	GraceMs int64 `json:"graceMs,omitempty"`
}

// EndMs is when the grace ends.
func (o Outage) EndMs() int64 { return o.ToMs + o.GraceMs }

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
	// Fork is set on a store that was found to be an old copy, and gives it an identity of its own.
	Fork string `json:"fork,omitempty"`
}

// Identity names a store. Its exports, imports and copies have the same name.
func (m Meta) Identity() string {
	sum := sha256.Sum256([]byte(m.Secret + m.Fork))
	return hex.EncodeToString(sum[:16])
}
