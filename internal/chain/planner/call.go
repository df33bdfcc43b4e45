package planner

import "github.com/tachiai-go/keeper/settle"

// Call is a call that the channel would take, and why it is made.
type Call struct {
	settle.Call
	Kind Kind
	// Defends marks a call without which a player could be wronged, or a live game would stand still.
	Defends bool
	// DeadlineS is when a call that defends comes too late, in Unix time. It is 0 if the call cannot.
	DeadlineS int64
}

// Kind tells calls apart. Submit, Answer and Contest all call the channel's submit.
type Kind uint8

const (
	// Agree settles an approved result at once.
	Agree Kind = iota + 1
	// Declare puts a flag on chain with no replay.
	Declare
	// Submit starts a dispute on a finished history.
	Submit
	// Answer replaces a dispute's candidate with a better history.
	Answer
	// Contest replaces a declared flag with a history.
	Contest
	// Acknowledge tells a dispute that the referee is running.
	Acknowledge
	// Resolve ends a dispute after its deadline.
	Resolve
	// Force plays a step on chain.
	Force
	// Reopen returns a game from forced play to its referee.
	Reopen
	// Claim settles a game against the seat that let a deadline of forced play pass.
	Claim
	// Report strikes a referee that equivocated.
	Report
)

func (k Kind) String() string {
	return [...]string{"none", "agree", "declare", "submit", "answer", "contest", "acknowledge", "resolve", "force", "reopen", "claim", "report"}[k]
}
