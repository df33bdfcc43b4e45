package wire

import (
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
	Settling     bool               `json:"settling,omitempty" doc:"The game's settlement is mined, and is waiting for its confirmations."`
	Result       *transcript.Result `json:"result,omitempty"`
	Rated        bool               `json:"rated,omitempty"`
	Tx           common.Hash        `json:"tx,omitzero" doc:"The transaction that settled the game."`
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
