package client

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// approvalWait is how long Close waits for an approval to reach the keeper.
const approvalWait = 5 * time.Second

// Game is a checked copy of a game that keeps itself current until Close.
type Game struct {
	keeper *Keeper
	id     common.Hash
	// A spectator has no key and no seat.
	key  attest.Signer
	seat goban.Color
	// life ends when the game is closed or a check fails, and its cause says which.
	life      context.Context
	stop      context.CancelCauseFunc
	following sync.WaitGroup

	mu      sync.Mutex
	history transcript.History
	// states[n] is the state after n entries.
	states []transcript.State
	// seenAt is when the last entry came, from which a think is measured.
	seenAt  time.Time
	cut     []transcript.History
	summary Summary
	clock   wire.Clock
	changed chan struct{}
	// joined is set once the keeper has had the chance to get a lost ending back. No approval goes before.
	joined bool
	// approval is nil until one is owed. It returns once sending that has ended.
	approval func() error

	// journal is empty for a spectator. savedAs names the history in it.
	journal journal
	savedAs string
	// followed is set once this copy, or the journal that it came from, has seen the game while the
	// keeper was sure of it. Until then the copy is only as new as the keeper's, and can confirm nothing.
	followed       bool
	keeperIsBehind bool
	answerNeeded   chan struct{}

	premoves premoves
}

// Close stops following the game; it does not resign. If the seat's approval of the result is on
// its way, Close waits a few seconds for it and reports its failure.
func (g *Game) Close() (err error) {
	g.mu.Lock()
	approval := g.approval
	g.mu.Unlock()
	if approval != nil {
		defer time.AfterFunc(approvalWait, func() { g.stop(ErrClosed) }).Stop()
		err = approval()
	}
	g.stop(ErrClosed)
	g.following.Wait()
	// Forced play may yet cut a Flag off, and bring a signed line back.
	if r := g.State().Result; r != nil && r.Reason != transcript.Time {
		g.keeper.guard.forget(g.id)
	}
	return err
}

// Seat returns the seat taken, or [goban.Empty] for a spectator.
func (g *Game) Seat() goban.Color { return g.seat }

// State returns the game after its last checked entry.
func (g *Game) State() transcript.State {
	g.mu.Lock()
	defer g.mu.Unlock()
	return *g.head()
}

func (g *Game) head() *transcript.State { return &g.states[len(g.states)-1] }

// History returns all that has been checked, ready for keeper verify, keeper settle or [Keeper.Mirror].
func (g *Game) History() transcript.History {
	g.mu.Lock()
	defer g.mu.Unlock()
	h := g.history
	h.Entries = slices.Clone(h.Entries)
	return h
}

// CutOff returns the histories that forced play has replaced. Only the chain can confirm that it
// did, so keep them until the game is settled.
func (g *Game) CutOff() []transcript.History {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.cut)
}

// Status returns the keeper's last word on whether it takes steps, and on the game's settlement.
// The first is empty while the stream is not open.
func (g *Game) Status() (Status, ChainStatus) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.summary.Status == StatusLive && g.head().Result != nil {
		return StatusFinished, g.summary.Settlement.Status
	}
	return g.summary.Status, g.summary.Settlement.Status
}

// TimeLeft returns how long the due seat has before its flag falls, with all its periods and any
// pause that the keeper has announced. A stopped clock reports false, and the whole budget.
func (g *Game) TimeLeft() (left time.Duration, running bool) {
	nowMs := g.keeper.Now().UnixMilli()
	g.mu.Lock()
	defer g.mu.Unlock()
	s := g.head()
	if s.Clocks.AtMs == 0 || s.Result != nil {
		return time.Duration(s.BudgetMs()) * time.Millisecond, false
	}
	usedMs := nowMs - s.Clocks.AtMs
	if c := g.clock; c.Seq == s.Seq {
		if c.DeadlineMs == nil && c.NowMs != 0 {
			return time.Duration(s.BudgetMs()) * time.Millisecond, false
		}
		// PauseMs counts up to the reading, and the pause may have gone on since.
		usedMs -= c.PauseMs + max(0, min(nowMs, c.PausedUntilMs)-c.NowMs)
	}
	return time.Duration(max(0, s.BudgetMs()-max(0, usedMs))) * time.Millisecond, true
}

// Changed returns a channel that is closed at the next change of the state or the status, and when
// the game stops with an [Game.Err]. Take it before reading what may change.
func (g *Game) Changed() <-chan struct{} {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.changed
}

// announce wakes all who wait for a change. It needs mu.
func (g *Game) announce() {
	close(g.changed)
	g.changed = make(chan struct{})
}

// Err returns nil while the game is followed, and then why it is not: [ErrClosed], [ErrUntrue], an
// [*EquivocationError] with its evidence, [ErrNeedsChain], or a refusal.
func (g *Game) Err() error { return context.Cause(g.life) }

// Wait returns the game once it is over.
func (g *Game) Wait(ctx context.Context) (transcript.State, error) {
	return g.await(ctx, func(*transcript.State) bool { return false })
}

// await returns the state once the game is over or ready returns true. It calls ready under mu.
func (g *Game) await(ctx context.Context, ready func(*transcript.State) bool) (transcript.State, error) {
	for {
		g.mu.Lock()
		s, changed, said := *g.head(), g.changed, g.summary.Settlement.Result
		settledEarly := said != nil && g.summary.Seq <= s.Seq
		isReady := ready(&s)
		g.mu.Unlock()
		switch err := g.Err(); {
		case err != nil && (s.Result == nil || failedCheck(err)):
			return s, err
		case s.Result != nil:
			return s, nil
		case settledEarly:
			return s, transcript.GameOver.Errorf("the keeper says that the chain has settled the game, %s", said.Text)
		case isReady:
			return s, nil
		}
		select {
		case <-changed:
		case <-g.life.Done():
		case <-ctx.Done():
			return s, context.Cause(ctx)
		}
	}
}

// Update is a checked entry and the state after it.
type Update struct {
	Entry transcript.Entry
	State transcript.State
}

// Updates gives every entry from the first, as they come, and ends with the game. After forced play
// has cut a branch off, it goes on from the cut: an entry then replaces that seq and all after it.
func (g *Game) Updates(ctx context.Context) iter.Seq2[Update, error] {
	return func(yield func(Update, error) bool) {
		given := []common.Hash{g.id}
		for {
			var next *Update
			_, err := g.await(ctx, func(*transcript.State) bool {
				for len(given) > len(g.states) || given[len(given)-1] != g.states[len(given)-1].Transcript {
					given = given[:len(given)-1]
				}
				if n := len(given); n < len(g.states) {
					next = &Update{g.history.Entries[n-1], g.states[n]}
				}
				return next != nil
			})
			if next == nil {
				if err != nil {
					yield(Update{}, err)
				}
				return
			}
			given = append(given, next.State.Transcript)
			if !yield(*next, nil) {
				return
			}
		}
	}
}
