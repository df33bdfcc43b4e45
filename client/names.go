package client

import (
	"errors"
	"fmt"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// These are what a keeper says. Unlike the state of a [Game], nothing in them is checked.
type (
	// Info describes a keeper: its region, referee, domain, presets, capacity and peers.
	Info = wire.Info
	// Preset is a clock that a keeper offers.
	Preset = wire.Preset
	// Peer is a keeper of another region.
	Peer = wire.Peer
	// Health lists a keeper's problems.
	Health = wire.Health
	// Summary is a game as it stands.
	Summary = wire.Game
	// Status says whether a keeper takes steps in a game.
	Status = wire.Status
	// GameQuery selects games by status, wallet or id. Its Limit is the size of a page.
	GameQuery = wire.GameQuery
	// Entry is a history's entry, with the line, clocks and result after it.
	Entry = wire.Entry
	// Event has one field set: a game, an entry, or a reading of a game's clock.
	Event = wire.Event
	// Outcome is a row of the results feed.
	Outcome = wire.Result
	// Settlement is where a game stands on chain, and the call that takes it further.
	Settlement = wire.NextCall
	// ChainStatus is a game's status in the channel contract.
	ChainStatus = wire.ChainStatus
	// Problem is a keeper's refusal. It wraps its code, so errors.Is(err, client.Lapsed) tests for one.
	Problem = wire.Problem
)

// The values of [Status].
const (
	StatusLive     = wire.Live
	StatusOnChain  = wire.OnChain
	StatusFrozen   = wire.Frozen
	StatusFinished = wire.Finished
)

// The values of [ChainStatus].
const (
	ChainNone     = wire.NoChain
	ChainUnopened = wire.Unopened
	ChainActive   = wire.Active
	ChainDispute  = wire.Dispute
	ChainForced   = wire.Forced
	ChainSettled  = wire.Settled
)

// The values of an [Outcome]'s Type.
const (
	// OutcomeFinished is the referee's result. The chain may yet overrule it.
	OutcomeFinished = "finished"
	// OutcomeSettled is the chain's result.
	OutcomeSettled = "settled"
	// OutcomeUnsettled says that this keeper will not pay to settle the game, and Why. Anyone else still can.
	OutcomeUnsettled = "unsettled"
	// OutcomeReverted withdraws the game's settled row, whose block the chain has dropped.
	OutcomeReverted = "reverted"
)

// The codes that a keeper adds to the protocol's, such as [transcript.Superko]. Each is an error.
const (
	NotFound      = wire.NotFound
	Conflict      = wire.Conflict
	UnknownParent = wire.UnknownParent
	NotStarted    = wire.NotStarted
	OnChain       = wire.HeldOnChain
	Frozen        = wire.GameFrozen
	CursorExpired = wire.CursorExpired
	TooLarge      = wire.TooLarge
	WrongReferee  = wire.WrongReferee
	Lapsed        = wire.Lapsed
	RateLimited   = wire.RateLimited
	Full          = wire.Full
	Unavailable   = wire.Unavailable
)

var (
	// ErrUntrue wraps the failed check of something that a keeper sent. A [Game] stops at it, and
	// its History holds all that was sound.
	ErrUntrue = errors.New("the keeper sent something that fails the checks")
	// ErrNeedsChain stops a ranked [Game] at a step with no stamp, if the keeper was dialled without [WithAnchors].
	ErrNeedsChain = errors.New("the keeper says that this step was forced on chain, and only the chain can show that: dial with client.WithAnchors")
	// ErrSigned refuses a second step on one line. Send the first again, as [Game.Turn] does, or resign.
	ErrSigned = errors.New("this seat has signed another step on this line")
	// ErrClosed is the error of a [Game] after Close.
	ErrClosed = errors.New("the game has been closed")
)

// EquivocationError stops a [Game] whose referee has signed two histories. It wraps [ErrUntrue].
type EquivocationError struct {
	// Evidence, saved as JSON, is what keeper settle reports to the chain.
	Evidence *attest.Evidence
}

func (e *EquivocationError) Error() string {
	return fmt.Sprintf("referee %v signed two histories, at entries %d and %d: save the evidence and report it with keeper settle",
		e.Evidence.Terms.Referee, e.Evidence.Earlier.Attestation.Seq, e.Evidence.Later.Attestation.Seq)
}

func (e *EquivocationError) Unwrap() error { return ErrUntrue }

func untrue(err error) error { return fmt.Errorf("%w: %w", ErrUntrue, err) }

// failedCheck reports whether an error means that the keeper's history cannot be taken, even in a finished game.
func failedCheck(err error) bool { return errors.Is(err, ErrUntrue) || errors.Is(err, ErrNeedsChain) }

func refusedAs(err error, codes ...transcript.Code) bool {
	for _, code := range codes {
		if errors.Is(err, code) {
			return true
		}
	}
	return false
}
