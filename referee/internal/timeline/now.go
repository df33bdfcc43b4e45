// Package timeline is a shard's time: the present, and the times before it that nobody is charged
// for. Package lease makes a [Now], and package game decides by it. Everything here is pure.
package timeline

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// Now is an instant of a shard's time, with all that is known of the time before it.
type Now struct {
	Ms int64
	// HeardMs is the instant up to which every step sent to the keeper has arrived, or has had its
	// delay recorded below. It trails Ms while the proxy or another replica has yet to be heard from.
	HeardMs int64

	// Outages are credited to every turn that they fall in. Stalls are shorter, and are credited
	// where they can have delayed a step. A game is credited only one of the Silences.
	Outages, Stalls, Silences Outages
	Gaps                      []store.Gap
	// Nonce changes with each owner of the shard. Seats sign it to confirm a game's head.
	Nonce common.Hash
	// FloorMs bars terms with an earlier start, since the store may have forgotten their games.
	FloorMs int64
	Orders
}

// Orders hold for every shard of a store. They are kept in a register.
type Orders struct {
	// Paused stops every clock.
	Paused bool `json:"paused,omitempty"`
	// ReleasedMs is the operator's word that the store lost nothing in any gap up to this instant.
	ReleasedMs int64 `json:"releasedMs,omitempty"`
	// StaleBeforeMs means that the store has lost writes made before this instant.
	StaleBeforeMs int64 `json:"staleBeforeMs,omitempty"`
	// ForeignBeforeMs means that another store has had the referee key before this instant.
	ForeignBeforeMs int64 `json:"foreignBeforeMs,omitempty"`
	// DroppedBeforeMs means that retention may have dropped games that ended before this instant.
	DroppedBeforeMs int64 `json:"droppedBeforeMs,omitempty"`
}

// Doubt returns the first doubted gap that came after a game was last known to be whole, and
// whether the operator has released the game from it and from every later one.
func (n *Now) Doubt(wholeMs int64) (first *store.Gap, released bool) {
	for i := range n.Gaps {
		if gap := &n.Gaps[i]; gap.Doubted && gap.ToMs > wholeMs {
			if first == nil {
				first = gap
			}
			released = gap.ToMs <= n.ReleasedMs
		}
	}
	return first, released
}

// LostIn returns the gap that a stamp lies strictly inside. The store then had no such stamp, and
// no later owner can have made it, so the store has lost it.
func (n *Now) LostIn(stampMs int64) (store.Gap, bool) {
	i := slices.IndexFunc(n.Gaps, func(g store.Gap) bool { return g.KnownMs != 0 && g.KnownMs < stampMs && stampMs < g.ToMs })
	if i < 0 {
		return store.Gap{}, false
	}
	return n.Gaps[i], true
}
