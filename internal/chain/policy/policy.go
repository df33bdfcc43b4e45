// Package policy decides which calls a keeper pays for, and with what money. It is pure: it reads no
// chain and no clock. Start with [Policy.Decide].
package policy

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Settle says which games the keeper pays to settle. It does not limit their defence.
type Settle string

// Rated games are those that the registry would rate, since anyone can name a matchmaker.
const (
	None  Settle = "none"
	Rated Settle = "rated"
	All   Settle = "all"
)

// RefusedFor is how long a game stays declined as [wire.Refused]. The fault may have been a node's.
const RefusedFor = time.Hour

const (
	// A settlement that the contract refuses is tried every retryAfter, and declined after maxRefusals times.
	retryAfter, maxRefusals = 5 * time.Minute, 3
	// In the lastBlocks of a window no answer is put off.
	lastBlocks = 4
)

// Policy holds the operator's settings, and the registry as it was last read.
type Policy struct {
	Settle Settle
	// HasAccount is false for a keeper that only watches.
	HasAccount bool
	// ApprovalWait is how long a finished game waits for the approvals that make it cheap to settle.
	ApprovalWait, BlockTime time.Duration
	// Registry is nil until it has been read.
	Registry *Registry
}

// Memory is what earlier decisions left to know about a game. Losing it costs at most one call.
type Memory struct {
	// readyAt is when the game was first found ready to be put on chain.
	readyAt   time.Time
	refusedAt time.Time
	refusals  int
	answered  answer
}

// answer notes a history that the keeper offered to a dispute.
type answer struct {
	epoch uint32
	// against is the candidate that it was to replace, and leftS what remained of the window.
	against common.Hash
	leftS   int64
}

// Refused notes that the contract turned one of the game's calls down, or that no node could ever take it.
func (m *Memory) Refused(now time.Time) {
	if now.Sub(m.refusedAt) >= retryAfter {
		m.refusedAt = now
		m.refusals++
	}
}

// Action is what to do with a call.
type Action uint8

// A call that waits is decided again at the next block. One that is declined is left to others.
const (
	Pay Action = iota
	Wait
	Decline
)

// Decide says what to do with a planned call, and gives a reason if it declines. It updates m.
func (p Policy) Decide(call planner.Call, c onchain.Case, g settle.GameState, m *Memory, now time.Time) (Action, wire.Why) {
	switch {
	case !p.HasAccount && call.DeadlineS != 0:
		return Wait, "" // the operator may relay it, and is shown its deadline
	case !p.HasAccount:
		return Decline, wire.NoAccount
	case call.Kind == planner.Answer && !c.Refereed && p.answersLater(g, m):
		return Wait, ""
	case call.Defends:
		return Pay, ""
	case p.Registry == nil && p.Settle == Rated && c.History.Terms.Rated():
		return Wait, ""
	}
	if why := p.unpaid(call, c, g); why != "" {
		return Decline, why
	}
	switch {
	case m.refusals >= maxRefusals && now.Sub(m.refusedAt) < RefusedFor:
		return Decline, wire.Refused
	case now.Sub(m.refusedAt) < retryAfter:
		return Wait, ""
	case call.Kind == planner.Agree && g.Status == settle.Dispute:
		return Wait, "" // the same history is the candidate, and resolving it costs less
	case (call.Kind == planner.Submit || call.Kind == planner.Declare) && p.awaitsApproval(c, m, now):
		return Wait, ""
	}
	return Pay, ""
}

// unpaid says why the keeper does not pay for a call that defends nobody, if it does not.
func (p Policy) unpaid(call planner.Call, c onchain.Case, g settle.GameState) wire.Why {
	if why := p.Unsettled(c.History.Terms); why != "" {
		return why
	}
	switch result := c.State.Result; {
	case call.Kind == planner.Force:
		return wire.LeftToOthers // each replays the game, and its seats could upload a step at every block
	case call.Kind != planner.Report && c.Mirror && g.DeadlineS == 0:
		return wire.LeftToOthers // its own keeper settles it
	case call.Kind == planner.Claim && result != nil && (result.Winner == g.Due || result.Winner == goban.Empty):
		return wire.Contradicted
	}
	return ""
}

// Unsettled says why the keeper does not pay to settle games on these terms, if it does not.
func (p Policy) Unsettled(t transcript.Terms) wire.Why {
	switch {
	case !p.HasAccount:
		return wire.NoAccount
	case p.Settle == None:
		return wire.SettlesNone
	case p.Settle == All:
		return ""
	}
	return p.Registry.Unrated(t)
}

// answersLater spaces out the answers in a game that takes uploads. Uploads cost nothing, so its seats
// could give the keeper a longer history at every block. The first answer goes at once. Each later one
// waits until a quarter as much of the window is left as at the one before, or only a few blocks.
func (p Policy) answersLater(g settle.GameState, m *Memory) bool {
	last, next := m.answered, answer{epoch: g.Epoch, against: g.Candidate.Transcript, leftS: g.DeadlineS - g.NowS}
	again := last.epoch == next.epoch && last.against != next.against
	if again && 4*next.leftS > last.leftS && time.Duration(next.leftS)*time.Second > lastBlocks*p.BlockTime {
		return true
	}
	m.answered = next
	return false
}

func (p Policy) awaitsApproval(c onchain.Case, m *Memory, now time.Time) bool {
	if result := c.State.Result; result == nil || result.Reason == transcript.Void {
		return false // a void game cannot be agreed
	}
	if m.readyAt.IsZero() {
		m.readyAt = now
	}
	return now.Sub(m.readyAt) < p.ApprovalWait
}

// contestEpoch is that of a contest. No other dispute has it.
const contestEpoch = 2

// ReportsLater reports whether to keep the evidence against a false declaration back for now. A report
// voids the game, so the keeper first contests the declaration and settles the true result. It reports
// as soon as that result is settled, or is no longer the candidate.
func ReportsLater(c onchain.Case, g settle.GameState) bool {
	if g.Candidate == nil || c.State.Result == nil {
		return false
	}
	return planner.FalselyDeclared(c.State, g) && !g.Expired() || g.Epoch == contestEpoch && g.Candidate.Transcript == c.State.Transcript
}

// EndsAContest reports whether a call leads to the report that [ReportsLater] put off, in a game that the
// keeper would not pay to settle. Such a call counts as defence, or the referee would stay unstruck.
func (p Policy) EndsAContest(call planner.Call, c onchain.Case, g settle.GameState) bool {
	resolves := call.Kind == planner.Resolve && g.Epoch == contestEpoch
	reports := call.Kind == planner.Report && g.Epoch > contestEpoch
	return len(c.Evidence) > 0 && (resolves || reports) && p.Unsettled(c.History.Terms) != ""
}
