package client

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/transcript"
)

// Join takes the seat whose steps key signs, in a game at any stage. ctx bounds only the joining.
// It starts from the journal's history if there is one, and holds the keeper's to that.
func (k *Keeper) Join(ctx context.Context, game common.Hash, key attest.Signer) (*Game, error) {
	if key == nil {
		return nil, errors.New("a seat needs its key: use Watch to follow a game without one")
	}
	return k.openGame(ctx, game, key, k.guard.journal)
}

// Watch follows a game without a seat. ctx bounds only the first download.
func (k *Keeper) Watch(ctx context.Context, game common.Hash) (*Game, error) {
	return k.openGame(ctx, game, nil, "")
}

func (k *Keeper) openGame(ctx context.Context, id common.Hash, key attest.Signer, j journal) (*Game, error) {
	saved, err := j.histories(id)
	if err != nil {
		return nil, err
	}
	h, err := k.anchoredHistory(ctx, id)
	lost := errors.Is(err, NotFound) && len(saved) > 0
	if lost {
		h, err = saved[0].History, nil
	}
	if err != nil {
		return nil, err
	}
	g, err := k.newGame(ctx, h, key)
	if err != nil {
		return nil, err
	}
	g.journal = j
	g.life, g.stop = context.WithCancelCause(context.WithoutCancel(ctx))
	if len(saved) > 0 {
		if err := g.restore(saved); err != nil {
			return nil, err
		}
	}
	if err := g.mergeKeepers(ctx, h); err != nil {
		return nil, err
	}
	if s := g.State(); s.Result != nil && (lost || len(h.Entries) < int(s.Seq)) {
		// A caller may close a finished game at once, before follow could do this. If it fails, follow tries again.
		_ = g.upload(ctx)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.savedAs == "" {
		if err := g.save(); err != nil {
			return nil, err
		}
	}
	g.joined = true
	g.approveIfOwed()
	g.following.Go(g.follow)
	return g, nil
}

// newGame returns the game of a history's terms, before its first entry.
func (k *Keeper) newGame(ctx context.Context, h transcript.History, key attest.Signer) (*Game, error) {
	first, err := k.verifierOf(ctx, h).Terms(h.Domain, h.Terms, h.Signatures)
	if err != nil {
		return nil, untrue(err)
	}
	h.Entries, h.Approvals = []transcript.Entry{}, transcript.Approvals{}
	g := &Game{
		keeper: k, id: first.ID, key: key, history: h, states: []transcript.State{first},
		seenAt: time.Now(), changed: make(chan struct{}), answerNeeded: make(chan struct{}, 1),
	}
	switch {
	case key == nil:
	case key.Address() == h.Terms.Black.Key:
		g.seat = goban.Black
	case key.Address() == h.Terms.White.Key:
		g.seat = goban.White
	default:
		return nil, fmt.Errorf("%v has no seat in game %v: Black's key is %v and White's is %v", key.Address(), g.id, h.Terms.Black.Key, h.Terms.White.Key)
	}
	return g, nil
}

// restore takes up the journal's newest history, and the branches that forced play cut off.
func (g *Game) restore(saved []savedHistory) error {
	newest := saved[0]
	g.followed, g.savedAs = g.journal.has(g.id, followedMark), newest.name
	for _, old := range saved[1:] {
		if !anchor.On(newest.History, old.head.Seq, old.head.Transcript) {
			g.cut = append(g.cut, old.History)
		}
	}
	return g.merge(newest.History, false)
}
