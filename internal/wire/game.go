// Package wire holds the JSON of the HTTP API, shared by the keeper and its Go client. Start with
// [Game] and [Entry], which most routes answer with; [ProblemOf] makes a refusal of an error.
package wire

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Status says whether a keeper takes steps in a game.
type Status string

// Only a Live game takes steps.
const (
	Live     Status = "live"
	OnChain  Status = "on_chain" // overdue, in forced play, or casual and in a dispute
	Frozen   Status = "frozen"   // a mirror, or a game whose head may be stale
	Finished Status = "finished"
)

// Game is a game as it stands.
type Game struct {
	ID         common.Hash           `json:"id"`
	Domain     transcript.Domain     `json:"domain"`
	Terms      transcript.Terms      `json:"terms"`
	Signatures transcript.Signatures `json:"signatures"`
	Status     Status                `json:"status" enum:"live,on_chain,frozen,finished"`
	Mirror     bool                  `json:"mirror,omitempty" doc:"Another keeper referees this game."`
	Held       bool                  `json:"held,omitempty" doc:"The keeper cannot tell that its store is the newest. The clock is paused, and steps get the code held."`
	Confirm    *Confirm              `json:"confirm,omitempty" doc:"Present while the keeper asks both seats to confirm the head."`
	Seq        uint32                `json:"seq"`
	Line       common.Hash           `json:"line"`
	Transcript common.Hash           `json:"transcript"`
	Phase      transcript.Phase      `json:"phase" enum:"play,scoring,over"`
	Due        goban.Color           `json:"due"`
	Board      []string              `json:"board" doc:"Rows from the top: X black, O white, . empty. Dead stones stay on after a count."`
	Moves      int                   `json:"moves"`
	Passes     int                   `json:"passes"`
	Resumed    bool                  `json:"resumed"`
	Proposal   []goban.Point         `json:"proposal" doc:"The stones proposed dead, or null."`
	Prisoners  transcript.Prisoners  `json:"prisoners" doc:"The stones that each seat has captured."`
	Clocks     transcript.Clocks     `json:"clocks"`
	Countdown
	Result     *transcript.Result   `json:"result" doc:"The chain's result once the game is settled, else the history's, or null."`
	Approvals  transcript.Approvals `json:"approvals,omitzero"`
	Settlement Settlement           `json:"settlement"`
}

// Confirm asks the seats to sign Head(game, transcript, nonce), if they hold nothing past that transcript.
type Confirm struct {
	Nonce common.Hash   `json:"nonce"`
	Seats []goban.Color `json:"seats" doc:"The seats that have confirmed."`
}

// Countdown is the due seat's time on the keeper's clock.
type Countdown struct {
	NowMs         int64  `json:"nowMs"`
	DeadlineMs    *int64 `json:"deadlineMs" doc:"The last instant in time, with no refund; null unless a clock is running."`
	PauseMs       int64  `json:"pauseMs" doc:"How much of the time since the last stamp is not charged."`
	PausedUntilMs int64  `json:"pausedUntilMs,omitempty" doc:"Present while a pause lasts: when it ends."`
}

// Clock is the event that a stream sends every few seconds.
type Clock struct {
	Game common.Hash `json:"game"`
	Seq  uint32      `json:"seq"`
	Countdown
}

// Entry is a history's entry, with what a thin client would otherwise compute.
type Entry struct {
	Game common.Hash `json:"game"`
	transcript.Entry
	Line       common.Hash        `json:"line"`
	Due        goban.Color        `json:"due"`
	Clocks     transcript.Clocks  `json:"clocks"`
	DeadlineMs *int64             `json:"deadlineMs"`
	Result     *transcript.Result `json:"result"`
}

// Event is one server-sent event; one field is set. A stream sends each game first, and then its
// entries. If forced play cuts a branch off, it sends the game and then entries again from the cut,
// so an entry with a seq that the reader holds replaces that entry and all after it.
type Event struct {
	Game  *Game
	Entry *Entry
	Clock *Clock
}

// Result is a row of the results feed.
type Result struct {
	Cursor      string            `json:"cursor"`
	Game        common.Hash       `json:"game"`
	Type        string            `json:"type" enum:"finished,settled,unsettled,reverted" doc:"A game's last row stands. unsettled: the keeper will not settle it, though anyone else may. reverted: a deep reorg has withdrawn its settled row."`
	Terms       transcript.Terms  `json:"terms"`
	Result      transcript.Result `json:"result"`
	Moves       int               `json:"moves"`
	InScoring   bool              `json:"inScoring,omitempty" doc:"The flag fell during scoring."`
	StartedAtMs int64             `json:"startedAtMs"`
	Rated       bool              `json:"rated" doc:"Finished: the game is not void, and the registry would rate it or, with no chain, it names a matchmaker. Settled: the registry's word."`
	Why         Why               `json:"why,omitempty" doc:"Why no settled row will come from this keeper: in an unsettled row or, with no chain, in the finished one."`
}
