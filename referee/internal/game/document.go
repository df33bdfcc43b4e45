package game

import (
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Document is all of a game that is not an entry, as JSON. An ordinary step leaves it alone.
// Snapshots share its slices, so an edit replaces them.
type Document struct {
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
	// LostWrites says that lost writes are the only reason for Frozen, so forced play can end it.
	LostWrites bool `json:"lostWrites,omitempty"`
	// Confirmed is what the seats have said of a head that is in doubt.
	Confirmed *Confirmed `json:"confirmed,omitempty"`
	// SilenceMs is an instant of the one silence that the game has been credited, or 0.
	SilenceMs int64 `json:"silenceMs,omitempty"`

	// Guest marks a game that no trusted matchmaker signed, and Uploaded one that took entries from an upload.
	Guest    bool `json:"guest,omitempty"`
	Uploaded bool `json:"uploaded,omitempty"`
	// Reported marks a game that the feed may have reported before the keeper dropped it.
	Reported bool `json:"reported,omitempty"`

	Chain ChainRecord `json:"chain,omitzero"`
	// HeldMs is since when the chain has kept the game from taking steps, or 0. Holds are the past times for
	// which the chain, doubt or a full store did so.
	HeldMs int64          `json:"heldMs,omitempty"`
	Holds  []store.Outage `json:"holds,omitempty"`

	// Cuts has, for each time that entries were dropped, how many were kept. Branches has the latest
	// histories so dropped.
	Cuts     []uint32             `json:"cuts,omitempty"`
	Branches [][]transcript.Entry `json:"branches,omitempty"`
	Evidence []attest.Evidence    `json:"evidence,omitempty"`

	// FlaggedInScoring says that the history's Flag fell during scoring.
	FlaggedInScoring bool `json:"flaggedInScoring,omitempty"`

	// Peer is what has been reported of a game with peer clocks.
	Peer *wire.JudgedReport `json:"peer,omitempty"`

	// FinishedMs is when the game last became finished. Version 1 did not store it.
	FinishedMs int64 `json:"finishedMs,omitempty"`
	// FinalMs is since when nobody can dispute the game; retention runs from then.
	FinalMs int64 `json:"finalMs,omitempty"`
}
