package referee

import (
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// document is all of a game that is not an entry, as JSON. An ordinary step leaves it alone.
// Snapshots share its slices, so an edit replaces them.
type document struct {
	Terms      transcript.Terms      `json:"terms"`
	Signatures transcript.Signatures `json:"signatures"`
	Approvals  transcript.Approvals  `json:"approvals,omitzero"`

	// ReadyMs is when the game was admitted or reopened; the start grace runs from then.
	ReadyMs int64 `json:"readyMs"`
	// Aborting records a signed Abort that came before the game's start.
	Aborting bool `json:"aborting,omitempty"`
	// Premoves has each seat's secret list.
	Premoves []wire.Premoves `json:"premoves,omitempty"`

	// Neither a Mirror nor a Frozen game is ever stamped.
	Mirror bool `json:"mirror,omitempty"`
	Frozen bool `json:"frozen,omitempty"`

	Chain chainRecord `json:"chain,omitzero"`
	// HeldMs is since when the chain has kept the game from taking steps, or 0. Holds are the past such times.
	HeldMs int64          `json:"heldMs,omitempty"`
	Holds  []store.Outage `json:"holds,omitempty"`

	// Cuts has, for each time that entries were dropped, how many were kept. Branches has the latest
	// histories so dropped.
	Cuts     []uint32             `json:"cuts,omitempty"`
	Branches [][]transcript.Entry `json:"branches,omitempty"`
	Evidence []attest.Evidence    `json:"evidence,omitempty"`

	// Peer is what has been reported of a game with peer clocks.
	Peer *wire.JudgedReport `json:"peer,omitempty"`

	// FinalMs is since when nobody can dispute the game; retention runs from then.
	FinalMs int64 `json:"finalMs,omitempty"`
}
