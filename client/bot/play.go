package bot

import (
	"context"
	"errors"
	"time"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// recheck is how often a step is sent again to a game that is frozen or on chain.
const recheck = 2 * time.Second

var errMovedOn = errors.New("the game moved on")

// Play takes the chooser's steps in the game's seat until the game is over, and keeps an agreement on
// the star points. It waits while the game is frozen or on chain, since the keeper may reopen it. If
// the chooser fails, the game is left as it stands, for the caller to resign.
func Play(ctx context.Context, game *client.Game, chooser Chooser) (transcript.State, error) {
	for {
		var s transcript.State
		kept, err := game.KeepStarPoints(ctx)
		switch {
		case err == nil && !kept && game.Seat() == goban.White:
			return game.Wait(ctx) // for the abort
		case err == nil:
			s, err = game.Turn(ctx)
		}
		if err == nil && s.Result != nil {
			return s, nil
		}
		if err == nil {
			err = takeTurn(ctx, game, chooser, s)
		}
		switch {
		case errors.Is(err, client.OnChain) || errors.Is(err, client.Frozen):
			select {
			case <-game.Changed():
			case <-time.After(recheck):
			case <-ctx.Done():
				return game.State(), context.Cause(ctx)
			}
		case err != nil:
			return game.State(), err
		}
	}
}

// takeTurn returns nil too if the game moved on before the step was taken.
func takeTurn(ctx context.Context, game *client.Game, chooser Chooser, s transcript.State) error {
	thinking, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() {
		for changed := game.Changed(); ; changed = game.Changed() {
			switch now := game.State(); {
			case now.Result != nil && now.Result.Reason == transcript.Time:
				stop(ErrFlagged)
			case movedOn(s, now) || game.Err() != nil:
				stop(errMovedOn)
			}
			select {
			case <-changed:
			case <-thinking.Done():
				return
			}
		}
	}()

	entries := game.History().Entries
	if len(entries) < int(s.Seq) || movedOn(s, game.State()) {
		return nil
	}
	left, _ := game.TimeLeft()
	step, err := chooser.Choose(thinking, Turn{State: s, Entries: entries[:s.Seq], Left: left})
	if cause := context.Cause(thinking); cause != nil && errors.Is(err, cause) {
		return context.Cause(ctx)
	} else if err != nil {
		return err
	}
	err = game.Submit(ctx, s, step)
	if err != nil && !movedOn(s, game.State()) {
		return err
	}
	return nil
}

func movedOn(then, now transcript.State) bool { return now.Line != then.Line || now.Result != nil }
