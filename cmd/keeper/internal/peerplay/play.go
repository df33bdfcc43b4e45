package peerplay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

var errEnded = errors.New("the game has ended")

// play starts the clocks and takes the chooser's steps until the session ends, writing each step to
// moves. A chooser that fails resigns, and its fault is returned with the last view.
func (t *table) play(ctx context.Context, chooser bot.Chooser, moves io.Writer) (peerclock.View, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go t.connect(ctx)

	var fault error
	for shown := 0; ; {
		view, changed := t.Session.Watch()
		for entries := view.Verdict.History.Entries; shown < len(entries); shown++ {
			fmt.Fprintf(moves, "%4d  %v\n", shown+1, entries[shown].Step)
		}
		switch {
		case view.Done:
			t.serving.Lock()
			defer t.serving.Unlock()
			return view, errors.Join(fault, t.Session.Err())
		case view.Due && fault == nil && ctx.Err() == nil:
			fault = t.takeTurn(ctx, chooser, view)
			if fault != nil {
				fault = fmt.Errorf("%v's %w", view.State.Due, fault)
				_ = t.Session.Play(transcript.Step{Seat: view.State.Due, Kind: transcript.Resign}) // the game may have ended
			}
		default:
			<-changed
		}
	}
}

// takeTurn returns nil too if the game ended before the step was taken.
func (t *table) takeTurn(ctx context.Context, chooser bot.Chooser, view peerclock.View) error {
	thinking, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() {
		for thinking.Err() == nil {
			now, changed := t.Session.Watch()
			if result := now.Verdict.Result; !now.Due && result != nil && result.Reason == transcript.Time {
				stop(bot.ErrFlagged)
			} else if !now.Due {
				stop(errEnded)
			}
			select {
			case <-changed:
			case <-thinking.Done():
			}
		}
	}()

	turn := bot.Turn{State: view.State, Entries: view.Verdict.History.Entries}
	if view.Running == view.State.Due {
		turn.Left = max(view.Left, time.Millisecond) // 0 would mean no clock
	}
	step, err := chooser.Choose(thinking, turn)
	if cause := context.Cause(thinking); cause != nil && errors.Is(err, cause) {
		return nil
	} else if err != nil {
		return err
	}
	step.Seat = view.State.Due
	err = t.Session.Play(step)
	if err != nil && !errors.Is(err, transcript.GameOver) {
		return fmt.Errorf("step was refused: %w", err)
	}
	return nil
}
