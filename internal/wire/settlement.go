package wire

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/transcript"
)

// ChainStatus is where a game stands in the channel.
type ChainStatus string

// NoChain is the status on a keeper that has no chain; the rest are the channel's.
const (
	NoChain  ChainStatus = "none"
	Unopened ChainStatus = "unopened"
	Active   ChainStatus = "active"
	Dispute  ChainStatus = "dispute"
	Forced   ChainStatus = "forced"
	Settled  ChainStatus = "settled"
)

// Settlement is what the keeper has seen of a game on chain.
type Settlement struct {
	Status       ChainStatus        `json:"status" enum:"none,unopened,active,dispute,forced,settled"`
	Epoch        uint32             `json:"epoch"`
	DeadlineMs   int64              `json:"deadlineMs,omitempty" doc:"The end of the response window, in the chain's time."`
	Acknowledged bool               `json:"acknowledged,omitempty"`
	Overdue      bool               `json:"overdue,omitempty"`
	Anchor       *Position          `json:"anchor,omitempty"`
	Candidate    *Candidate         `json:"candidate,omitempty" doc:"The best history that a dispute has seen."`
	Declared     bool               `json:"declared,omitempty" doc:"The candidate is a flag that the referee has declared, with no replay."`
	Settling     bool               `json:"settling,omitempty" doc:"The game's settlement is mined, and is waiting for its confirmations."`
	Result       *transcript.Result `json:"result,omitempty"`
	Rated        bool               `json:"rated,omitempty"`
	Tx           common.Hash        `json:"tx,omitzero" doc:"The transaction that settled the game."`
	BlindSinceMs int64              `json:"blindSinceMs,omitempty" doc:"Present while the keeper cannot see the chain: when it last could. The rest may be out of date, so read the chain yourself."`
}

// Why is the reason for which a keeper will not settle a game. Anyone else still can.
type Why string

// These follow from the keeper's settings.
const (
	WithoutChain Why = "no_chain"
	NoAccount    Why = "no_account"
	SettlesNone  Why = "settle_none"
)

// Under --settle rated, these say why the game is not rated.
const (
	NoMatchmaker         Why = "no_matchmaker"
	MatchmakerNotAllowed Why = "matchmaker_not_allowed"
	RefereeNotAllowed    Why = "referee_not_allowed"
	PresetNotAllowed     Why = "preset_not_allowed"
	RefereeStruck        Why = "referee_struck"
)

// These follow from the game.
const (
	// StepsLost means that the keeper may have lost some of its steps, and so does not claim it.
	StepsLost Why = "frozen"
	// Contradicted means that the only result that the chain would still give is not the history's.
	Contradicted Why = "contradicted"
	// Refused means that the contract has turned the keeper's call down several times.
	Refused Why = "refused"
	// LeftToOthers means that the call is for a seat, or for the game's own keeper, to pay for.
	LeftToOthers Why = "left_to_others"
)

// Mendable reports whether a change to the registry or the keeper's settings could still settle the game.
func (w Why) Mendable() bool {
	return slices.Contains([]Why{NoAccount, SettlesNone, MatchmakerNotAllowed, RefereeNotAllowed, PresetNotAllowed, Refused}, w)
}

// Position names a history by its length and its hash.
type Position struct {
	Seq        uint32      `json:"seq"`
	Transcript common.Hash `json:"transcript"`
}

// Candidate is a history's position, and its rank in a dispute.
type Candidate struct {
	Position
	Support  uint32 `json:"support"`
	Finished bool   `json:"finished"`
}

// NextCall is a game's settlement, and the call that takes it further if there is one.
type NextCall struct {
	Settlement
	Call        string          `json:"call,omitempty" doc:"The channel's function that data calls."`
	To          *common.Address `json:"to,omitempty"`
	Data        hexutil.Bytes   `json:"data,omitempty"`
	NotBeforeMs int64           `json:"notBeforeMs,omitempty" doc:"The call does nothing before this instant of the chain's time."`
}
