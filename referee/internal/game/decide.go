// Package game makes a referee's decisions. It is pure: it reads no clock and no store, and it holds
// no key. Start with [Decide], which takes a game, an event and the time, and returns what to store,
// sign and announce. The files in testdata show it at work.
package game

import (
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// Rules are a keeper's settings, as far as they bear on a game.
type Rules struct {
	Domain transcript.Domain
	// Keys has the addresses that this replica can sign for.
	Keys                       []common.Address
	StartGrace, ReconnectGrace time.Duration
	// GuestExpiry is how long a guest's game must be left alone to count as abandoned.
	GuestExpiry time.Duration
	HasChain    bool
	// Rates reports whether the registry, as it was last read, would rate a game. It is nil with no chain.
	Rates func(transcript.Terms) bool
}

// Situation is all that a decision depends on, besides the game and the event.
type Situation struct {
	*Rules
	// Now.Ms is when the event arrived.
	Now timeline.Now
	// Trusted says that a trusted matchmaker signed the game.
	Trusted bool
	Room    Room
	// BlindSinceMs, unless 0, is since when the keeper has not seen the chain. It is only shown.
	BlindSinceMs int64
}

// Event is something that happens to a game: an [Admit], a [Step], a [Tick] and so on.
type Event interface {
	// happen changes the draft. If it refuses the event, what it changed before that still stands.
	happen(d *draft) error
}

// Change is the outcome of an event. None of it may be shown until it is stored.
type Change struct {
	// Next is the game to be, with the new entries in Recent. If it does not exist, the game is deleted.
	Next Snapshot
	// Kept is how many of the stored entries stay.
	Kept uint32
	// Attest has the attestations to sign, one for each entry that was stamped.
	Attest []transcript.Attestation
	// Acknowledge and Reopen, unless zero, are digests to sign for the chain.
	Acknowledge, Reopen common.Hash
	// Rows go into the results feed.
	Rows []Row
	// Frozen, unless empty, says why the game was frozen. Warnings are for the operator too.
	Frozen   string
	Warnings []string
}

// These errors mean that nothing was decided, and that the same event should be tried again.
var (
	// ErrNeedsReplay asks for the snapshot that [Replay] makes.
	ErrNeedsReplay = errors.New("the decision needs the game's whole history")
	// ErrTooSoon means that a flag is due, but a delay that would excuse the seat may yet come to light.
	ErrTooSoon = wire.Unavailable.Errorf("the keeper is checking that nothing delayed this step; send it again")
)

// Decide returns the change that an event makes to a game, or nil if it makes none. An event that is
// refused may still make one: a late step lets the flag fall.
func Decide(g *Snapshot, e Event, s *Situation) (*Change, error) {
	d := &draft{Snapshot: *g, Situation: s, before: g, change: Change{Kept: g.State.Seq}}
	d.Recent = nil
	if d.Exists() {
		d.followOrders()
	}
	refusal := e.happen(d)
	switch {
	case d.needsReplay:
		return nil, ErrNeedsReplay
	case len(d.Recent) == 0 && d.Doc == g.Doc && !d.rewrite:
		return nil, refusal
	case d.Exists():
		d.finish()
	}
	d.change.Next = d.Snapshot
	return &d.change, refusal
}

// draft is a private copy of a game, on its way to becoming a [Change].
type draft struct {
	Snapshot
	*Situation
	before *Snapshot
	change Change
	// rewrite asks for a write even if nothing has changed.
	rewrite     bool
	needsReplay bool
}

// edit returns the document to write to.
func (d *draft) edit() *Document {
	if d.Doc == d.before.Doc {
		d.Doc = new(*d.Doc)
	}
	return d.Doc
}

// try runs a part of a decision, and takes it back if it fails.
func (d *draft) try(part func() error) error {
	undo := *d
	if d.Doc != d.before.Doc {
		d.Doc = new(*d.Doc)
	}
	err := part()
	if err != nil {
		undo.needsReplay = d.needsReplay
		*d = undo
	}
	return err
}

// add appends an entry.
func (d *draft) add(e transcript.Entry) error {
	err := d.apply(e)
	d.needsReplay = d.needsReplay || errors.Is(err, goban.ErrPastUnknown)
	return err
}

// stamp appends an entry that this referee will attest.
func (d *draft) stamp(e transcript.Entry, stamp transcript.Stamp) error {
	e.Seq, e.Stamp = d.State.Seq+1, &stamp
	if err := d.add(e); err != nil {
		return err
	}
	d.change.Attest = append(d.change.Attest, d.State.Attestation())
	return nil
}

// history returns the history as stored, which is empty for a new game.
func (d *draft) history() (transcript.History, error) {
	switch {
	case !d.before.Exists():
		return transcript.History{}, nil
	case !d.before.Replayed():
		d.needsReplay = true
		return transcript.History{}, ErrNeedsReplay
	}
	return d.before.History(d.Domain), nil
}

// finish does what follows from any change: the feed's row for an ending, and the new head.
func (d *draft) finish() {
	if d.State.Result != nil && d.State.Transcript != d.before.State.Transcript {
		d.reportFinished()
		if !d.HasChain {
			d.edit().FinalMs = d.Now.Ms
		}
	}
	if d.Status() == wire.Finished && (!d.before.Exists() || d.before.Status() != wire.Finished) {
		d.edit().FinishedMs = d.Now.Ms
	}
	if d.State.Result != nil {
		d.dropPremoves()
	}
	d.Head.Rev++
	d.Head.InPlay = d.InPlay()
	_, d.Head.SinceMs, d.Head.WaitMs = d.duty(d.StartGrace)
	d.Head.Place, d.Head.ExpiresMs = d.place(), d.expiresMs()
}

// Rewrite stores a game again as it is. That gives it a new head, on which no earlier write can land.
type Rewrite struct{}

func (Rewrite) happen(d *draft) error {
	d.rewrite = d.Exists()
	return nil
}

// Summarize stores a game of version 1 again, with a summary and with each entry's outcome.
type Summarize struct{}

func (Summarize) happen(d *draft) error {
	if !d.Exists() {
		return nil
	}
	if _, err := d.history(); err != nil {
		return err
	}
	d.rewrite, d.change.Kept, d.Recent = true, 0, d.before.Recent
	return nil
}

// NotFound is the refusal for a game that a keeper does not have.
func NotFound(id common.Hash) error {
	return wire.NotFound.Errorf("this keeper has no game %v: admit it, or ask the keeper that referees it", id)
}
