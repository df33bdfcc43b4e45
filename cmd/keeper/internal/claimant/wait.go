package claimant

import (
	"context"
	"fmt"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/settle"
)

const (
	shortestPause, longestPause = time.Second / 2, 10 * time.Second
	// reloadTime is all that a slow or dead keeper may take out of each look at the chain.
	reloadTime = 3 * time.Second
)

// Wait makes every call that needs nothing from the user, each when its time comes. It returns when
// the game's settlement is confirmed, or at once when the game is back in play or needs this player's
// step, since a clock is then running. It outlasts a node that is away.
func (p *Player) Wait(ctx context.Context) error {
	if err := p.checkPayer(); err != nil {
		return err
	}
	w := waiter{Player: p, began: p.Case.Chain}
	for {
		pause, done, err := w.look(ctx)
		if done {
			return nil
		}
		if err != nil && ctx.Err() == nil {
			w.say("%v; trying again", err)
		}
		if err := sleep(ctx, pause); err != nil {
			return fmt.Errorf("stopped waiting, and the game's deadlines still run: %w", err)
		}
	}
}

type waiter struct {
	*Player
	began settle.GameState
	// settledAt is the block at which the game was first seen settled, or 0.
	settledAt uint64
	// epoch is the highest seen. undoneAt is the block from which the game has shown a lower one, or 0.
	epoch    uint32
	undoneAt uint64
	// toldOf is the deadline that the user was last told of.
	toldOf   int64
	lastSaid string
}

// look reads the game, makes the call that is due, and says how long to pause.
func (w *waiter) look(ctx context.Context) (pause time.Duration, done bool, _ error) {
	w.reload(ctx)
	// This comes before the reading, so that a settlement is read again once its block is confirmed.
	confirmed, unfollowed := w.Payer.Follow(ctx, max(w.settledAt, w.undoneAt))
	w.epoch = max(w.epoch, w.Case.Chain.Epoch)
	err := w.review(ctx)
	g := w.Case.Chain
	pause = min(max(time.Duration(g.DeadlineS-g.NowS)*time.Second/20, shortestPause), longestPause)
	if err != nil {
		return pause, false, err
	}
	mayReturn := w.mayReturn(confirmed)
	call, err := w.Case.unasked(ctx)
	if call != nil {
		err = w.Send(ctx, *call)
		if err == nil {
			return 0, false, nil
		}
	}
	if err != nil {
		return pause, false, err
	}
	if g.Status == settle.Settled {
		return pause, w.isFinal(confirmed), unfollowed
	}
	w.settledAt = 0
	// With no seat key, any new turn of forced play may be the user's own.
	mayBeDue := g.Due == w.Case.Seat || w.Case.Seat == goban.Empty && g.Epoch != w.began.Epoch
	if g.DeadlineS == 0 || g.Status == settle.Forced && mayBeDue {
		// A reorg may have removed the very call that this waits on, and the sender is restoring it.
		return pause, !w.Payer.Restoring() && !mayReturn, unfollowed
	}
	if w.toldOf != g.DeadlineS {
		w.toldOf = g.DeadlineS
		if w.Case.contestable() {
			_, advice := w.Case.Advice()
			w.say("%s", advice)
		}
		w.say("%v: waiting up to %v for the deadline", g.Status, time.Duration(g.DeadlineS-g.NowS)*time.Second)
	}
	return pause, false, unfollowed
}

// mayReturn reports whether a reorg has removed a dispute in blocks that are not yet confirmed. Its
// transaction is then most likely waiting to be mined again. confirmed says whether undoneAt is.
func (w *waiter) mayReturn(confirmed bool) bool {
	switch g := w.Case.Chain; {
	case g.Epoch >= w.epoch || g.DeadlineS != 0:
		w.undoneAt = 0
		return false
	case w.undoneAt == 0:
		w.undoneAt = g.Block
		return true
	}
	return !confirmed && !w.Payer.Idle()
}

// isFinal reports whether a settled game needs no more watching. confirmed says whether settledAt is.
func (w *waiter) isFinal(confirmed bool) bool {
	switch {
	case w.began.Status == settle.Settled && len(w.Sent) == 0, w.settledAt != 0 && confirmed:
		return true
	case w.settledAt == 0:
		w.settledAt = w.Case.Chain.Block
	case w.Payer.Idle():
		w.say("the chain is making no blocks, so the settlement is mined but not confirmed")
		return true
	default:
		w.say("settled: waiting for confirmation (--confirmations %v)", w.Payer.Confirmation)
	}
	return false
}

// reload takes up a better history, since a ranked game plays on through a dispute. A source that
// fails changes nothing.
func (w *waiter) reload(ctx context.Context) {
	if w.held == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, reloadTime)
	defer cancel()
	if id, fresh, _ := w.Source.load(ctx); fresh != nil && id == w.id {
		w.Case.compare(*fresh)
		w.held = new(better(*w.held, *fresh, w.Case.Chain.Anchor))
	}
}

// say prints a line of progress, unless it repeats the last.
func (w *waiter) say(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); line != w.lastSaid {
		w.lastSaid = line
		fmt.Fprintln(w.Progress, line)
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
