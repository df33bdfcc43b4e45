// Package bot seats programs in games. A [Chooser] picks steps and knows no transport, [Play] drives
// one through a keeper's game, and [Simple] is the one that is built in.
package bot

import (
	"context"
	"errors"
	"time"

	"github.com/tachiai-go/keeper/transcript"
)

// ErrFlagged is the cause with which a choice is cancelled when its seat's flag has fallen.
var ErrFlagged = errors.New("the flag fell")

// Chooser picks the due seat's next step, in play and in scoring.
type Chooser interface {
	// Choose returns soon after ctx ends, with its cause unless the chooser is itself at fault.
	Choose(ctx context.Context, t Turn) (transcript.Step, error)
}

// Turn is all that a choice may depend on.
type Turn struct {
	State transcript.State
	// Entries led to State. Only their steps are read.
	Entries []transcript.Entry
	// Left is how long the seat has before its flag falls, or 0 in an untimed game.
	Left time.Duration
}
