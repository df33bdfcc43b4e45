package wire

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Info describes a keeper.
type Info struct {
	Region             string             `json:"region"`
	Referee            common.Address     `json:"referee"`
	Retiring           []common.Address   `json:"retiring" doc:"Old keys that only finish their games."`
	Domain             transcript.Domain  `json:"domain"`
	NowMs              int64              `json:"nowMs"`
	Presets            []Preset           `json:"presets"`
	AnyClock           bool               `json:"anyClock" doc:"Unrated games may use any valid clock."`
	MinResponseWindowS uint32             `json:"minResponseWindowS"`
	ChannelRevision    int                `json:"channelRevision,omitempty" doc:"2 if the channel takes territory scoring and standing keys, or there is no chain; else 1. Absent until the keeper has reached its node."`
	Capacity           Capacity           `json:"capacity"`
	Peers              []Peer             `json:"peers"`
	Bot                *transcript.Player `json:"bot,omitempty" doc:"Under keeper dev: the opponent that POST /dev/games seats as White."`
}

// Preset is a clock that a keeper offers.
type Preset struct {
	Name  string        `json:"name"`
	ID    common.Hash   `json:"id"`
	Clock byoyomi.Clock `json:"clock"`
}

// Capacity counts the ranked games in play on the replica that answers.
type Capacity struct {
	Games    int `json:"games"`
	MaxGames int `json:"maxGames"`
}

// Peer is a keeper of another region.
type Peer struct {
	Region  string         `json:"region"`
	URL     string         `json:"url"`
	Referee common.Address `json:"referee"`
}

// Admission asks a keeper to take a game.
type Admission struct {
	Terms      transcript.Terms      `json:"terms"`
	Signatures transcript.Signatures `json:"signatures"`
}

// SignedStep is a step signed on the line that it makes from Parent.
type SignedStep struct {
	Parent    common.Hash          `json:"parent" doc:"The line before the step."`
	Step      transcript.Step      `json:"step"`
	Signature transcript.Signature `json:"signature"`
}

// Submission is a step sent to be played now.
type Submission struct {
	SignedStep
	ThinkMs  *int64               `json:"thinkMs,omitempty" minimum:"0" doc:"The time since the sender saw the previous entry; the rest is refunded, up to the seat's quota."`
	Approval transcript.Signature `json:"approval,omitempty" doc:"The seat's approval of the result, with a step that ends the game."`
}

// Approval is a seat's signature of the result.
type Approval struct {
	Seat      goban.Color          `json:"seat"`
	Signature transcript.Signature `json:"signature"`
}

// Confirmation is a seat's word that it holds nothing past a game's head.
type Confirmation struct {
	Seat       goban.Color          `json:"seat"`
	Transcript common.Hash          `json:"transcript"`
	Nonce      common.Hash          `json:"nonce"`
	Signature  transcript.Signature `json:"signature"`
}

// Abort is a signed request to void a game before White has moved.
type Abort struct {
	Signature transcript.Signature `json:"signature"`
}

// Premoves replaces a seat's list of premoves. An empty list withdraws them.
type Premoves struct {
	Seat      goban.Color          `json:"seat"`
	Nonce     uint64               `json:"nonce"`
	Steps     []SignedStep         `json:"steps"`
	Signature transcript.Signature `json:"signature"`
}

// PremoveReceipt confirms the list that a keeper holds.
type PremoveReceipt struct {
	Nonce uint64 `json:"nonce"`
	Count int    `json:"count"`
}

// GameQuery selects games. Its zero value selects the newest.
type GameQuery struct {
	Status Status
	// Player is a wallet.
	Player common.Address
	IDs    []common.Hash
	// After is the last game of the page before.
	After common.Hash
	Limit int
}

// Games is a page of games, newest first.
type Games struct {
	Games []Game      `json:"games"`
	Next  common.Hash `json:"next,omitzero" doc:"Pass as after for the next page; absent on the last."`
}

// Entries is a run of entries.
type Entries struct {
	Entries []Entry `json:"entries"`
}

// Results is a page of the results feed.
type Results struct {
	Results []Result `json:"results"`
	Next    string   `json:"next" doc:"Pass as after for the next page, even if this one is empty."`
}

// EvidenceList holds the equivocations that a keeper has seen in a game.
type EvidenceList struct {
	Evidence []attest.Evidence    `json:"evidence"`
	Branches []transcript.History `json:"branches,omitempty" doc:"Histories that the keeper held until forced play or a better upload cut them off."`
}

// Health is the answer of the health routes.
type Health struct {
	Status   string   `json:"status" enum:"ok,degraded"`
	Problems []string `json:"problems,omitempty"`
}
