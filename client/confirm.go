package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// A keeper whose store may have gone back in time holds a game until both seats confirm its last
// entry. This file answers such a keeper: with a confirmation if it has all that this copy has, and
// otherwise with the history.

// Confirm tells a keeper that asks for it that this copy's last entry is the newest that the seat has
// seen. A Game does so by itself, unless it joined a held game with no journal of what came before.
// Call Confirm then only if you know that no entry is missing.
func (g *Game) Confirm(ctx context.Context) error {
	ctx, release := g.within(ctx)
	defer release()
	if g.seat == goban.Empty {
		return errSpectator
	}
	return retry(ctx, func() error { return g.answerKeeper(ctx, true) })
}

// Held reports whether the keeper has paused the game until both seats confirm it, or its operator releases it.
func (g *Game) Held() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.summary.Held && g.summary.Status != ""
}

// answerAgain is how soon a refused answer is tried again, while the keeper still asks for one.
const answerAgain = 5 * time.Second

// answerKeeperWhenNeeded runs for as long as the game is followed.
func (g *Game) answerKeeperWhenNeeded(ctx context.Context) {
	var again <-chan time.Time
	for {
		select {
		case <-g.answerNeeded:
		case <-again:
		case <-ctx.Done():
			return
		}
		err := retry(ctx, func() error { return g.answerKeeper(ctx, false) })
		g.mu.Lock()
		again = nil
		if err != nil && g.isAskedToConfirm(&g.summary) {
			again = time.After(answerAgain)
		}
		g.mu.Unlock()
	}
}

func (g *Game) needAnswer() {
	select {
	case g.answerNeeded <- struct{}{}:
	default:
	}
}

func (g *Game) isAskedToConfirm(said *Summary) bool {
	return g.seat != goban.Empty && said.Confirm != nil && !slices.Contains(said.Confirm.Seats, g.seat)
}

// answerKeeper reads the game afresh, since an event may be older than an entry that came another way.
func (g *Game) answerKeeper(ctx context.Context, insist bool) error {
	if err := g.mergeJournal(); err != nil {
		return err
	}
	before := g.State()
	var said Summary
	err := g.keeper.once(ctx, request{path: gamePath(g.id, "")}, &said)
	if errors.Is(err, NotFound) {
		return g.upload(ctx)
	} else if err != nil {
		return err
	}
	if said.Transcript != before.Transcript && said.Seq >= before.Seq {
		if err := g.reconcile(ctx); err != nil {
			return err
		}
	}

	g.mu.Lock()
	head, followed := *g.head(), g.followed
	isCurrent := said.Seq >= before.Seq && said.Seq <= head.Seq && g.states[said.Seq].Transcript == said.Transcript
	g.mu.Unlock()
	switch {
	case !isCurrent:
		return g.upload(ctx)
	case !g.isAskedToConfirm(&said) || said.Transcript != head.Transcript:
		return nil
	case !followed && !insist && said.Status != StatusOnChain:
		// All that this copy knows came from the keeper that is in doubt. In forced play the chain says where the game stands.
		return nil
	}
	sig, err := g.key.Sign(ctx, head.Digests().Head(head.Transcript, said.Confirm.Nonce))
	if err != nil {
		return temporary{error: err}
	}
	body := wire.Confirmation{Seat: g.seat, Transcript: head.Transcript, Nonce: said.Confirm.Nonce, Signature: sig}
	return g.keeper.once(ctx, request{method: http.MethodPost, path: gamePath(g.id, "/confirmations"), body: body}, nil)
}

// upload gives the keeper this copy's history, but for forced steps at its end, which a keeper takes from the chain alone.
func (g *Game) upload(ctx context.Context) error {
	h := g.History()
	for len(h.Entries) > 0 && needsChain(h.Terms, h.Entries[len(h.Entries)-1]) {
		h.Entries, h.Approvals = h.Entries[:len(h.Entries)-1], transcript.Approvals{}
	}
	if err := g.keeper.once(ctx, request{method: http.MethodPut, path: gamePath(g.id, "/history"), body: h}, nil); err != nil {
		return fmt.Errorf("giving the keeper the history that it lacks: %w", err)
	}
	return nil
}

// markFollowed records that this copy has seen the game while the keeper was sure of it. It needs mu.
func (g *Game) markFollowed() {
	if !g.followed && g.journal != "" {
		// If this fails, a later run merely confirms nothing unasked.
		_ = g.journal.create(g.id, followedMark, struct{}{})
	}
	g.followed = true
}

// JournalFile returns the file in which the journal has the history as it is now, or "" with no journal.
func (g *Game) JournalFile() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.savedAs == "" {
		return ""
	}
	return g.journal.path(g.id, g.savedAs)
}

// save puts the history in the journal, and stops the game if it cannot. It needs mu.
func (g *Game) save() error {
	if g.journal == "" {
		return nil
	}
	name, err := g.journal.saveHistory(g.history, g.head(), g.savedAs)
	if err != nil {
		return g.fail(err)
	}
	g.savedAs = name
	return nil
}

// mergeJournal takes in what another process with the same journal has seen.
func (g *Game) mergeJournal() error {
	saved, err := g.journal.histories(g.id)
	if err != nil || len(saved) == 0 || !saved[0].Terms.Ranked() {
		return err
	}
	return g.merge(saved[0].History, false)
}
