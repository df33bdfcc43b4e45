// Package docket holds what passes between the referee and the submitter: what was seen of a game
// on chain, what it takes to defend it, and the lists of games that need either.
package docket

import (
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// List is a docket of games that the chain has not finished with.
type List string

// A game is on one docket at most.
const (
	// Contested games have a deadline to meet or to wait for, or are still held after one.
	Contested List = "contested"
	// Routine games have been taken, have finished or have gained evidence since they were last dealt with.
	Routine List = "routine"
	// Unfinished and Unsettled games need nothing unless the channel logs something of them.
	Unfinished List = "unfinished"
	Unsettled  List = "unsettled"
)

// Sighting is a game as the channel showed it at one moment. A later one replaces it.
type Sighting struct {
	// Head can stop play. Only Confirmed, which no reorg is expected to undo, moves entries,
	// resumes play or settles the game.
	Head           wire.Settlement `json:"head,omitzero"`
	Confirmed      wire.Settlement `json:"confirmed,omitzero"`
	HeadBlock      uint64          `json:"headBlock,omitempty"`
	ConfirmedBlock uint64          `json:"confirmedBlock,omitempty"`
	// Anchor and Candidate are the confirmed anchor's and the head's candidate's entries, with the
	// signatures that the logs hold. They are needed only where the game's history lacks them.
	Anchor    []transcript.Entry `json:"anchor,omitempty"`
	Candidate []transcript.Entry `json:"candidate,omitempty"`
	// Done, if it is the game's stage, says that the keeper has no call to make or to wait for.
	Done Stage `json:"done,omitempty"`
}

// Stage changes whenever a game may have come to need a call.
type Stage string

// Case is what it takes to defend and settle a game.
type Case struct {
	History  transcript.History
	State    transcript.State
	Evidence []attest.Evidence
	Stage    Stage
	// Settlement is what the keeper shows, and Seen the last sighting applied, without its entries.
	Settlement wire.Settlement
	Seen       Sighting
	// Mirror marks another keeper's game, and Refereed one that this keeper signs for. InPlay marks
	// one that it may yet stamp, and Held one that takes no steps for the chain's sake.
	Mirror, Refereed, InPlay, Held bool
	// Acknowledge and Reopen are for Settlement.Epoch, and nil where the referee may not sign them.
	Acknowledge, Reopen transcript.Signature
}
