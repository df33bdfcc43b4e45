package watcher

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
)

const (
	// maxBatch games take about 12 M gas to check, and their ids fit the 48 KiB of a constructor.
	maxBatch = 1000
	// minBatch games are read one by one if the node will not check them together.
	minBatch = 32
	// parallelReads bounds the requests in flight.
	parallelReads = 4
	// A settled game is remembered for reorgMargin blocks, in case a deep reorg removes its settlement.
	reorgMargin = 256
	// forgetAfterS is how long any other game is remembered once nobody reads it.
	forgetAfterS = 24 * 60 * 60
)

// tracked is what the node last said of a game.
type tracked struct {
	// confirmed has a Block of 0 while it is unknown.
	head, confirmed settle.GameState
	// headSince is the block at which head was first seen as it is.
	headSince uint64
	settledBy common.Hash
	// changed is set until Read has reported it.
	changed bool
	// record is from the game's logs, and search is a reading of them that is under way.
	record *settle.Record
	search *search
	// failure is the last search's, and failures counts those in a row. The next waits until retryAt.
	failure  error
	failures int
	retryAt  time.Time
}

// Reading is where a game stands.
type Reading struct {
	// Head is as of the latest block. Confirmed is as of its own Block, which is an old one if the
	// node would not show a newer, and 0 if it has shown none.
	Head, Confirmed settle.GameState
	// SettledBy is the transaction that settled the game, if a log has named it.
	SettledBy common.Hash
	// Changed means that the game differs from its last reading or, at its first, that it is open.
	Changed bool

	game *tracked
}

// Batch returns how many games one request can check.
func (w *Watcher) Batch() int { return w.batch }

// OneByOne reports whether the node is refusing to check several games in one request.
func (w *Watcher) OneByOne() bool { return w.oneByOne }

func (w *Watcher) track(id common.Hash) *tracked {
	if w.games[id] == nil {
		w.games[id] = &tracked{head: unopened(id), confirmed: unopened(id), headSince: w.head.Number}
		w.games[id].head.NowS = int64(w.head.Time)
	}
	return w.games[id]
}

// Read says where games stand as of the last poll. It costs a request for each batch of them, and
// one for each that has changed. With an error it still returns those that it could read.
func (w *Watcher) Read(ctx context.Context, ids []common.Hash) (map[common.Hash]Reading, error) {
	games := make([]*tracked, len(ids))
	for i, id := range ids {
		games[i] = w.track(id)
	}
	current, failed := w.refresh(ctx, games, w.head, func(g *tracked) *settle.GameState { return &g.head })

	var differing []*tracked
	for _, g := range current {
		// A game never returns to an earlier state, so one that is the same at both blocks was so in between.
		if g.head.Status == settle.Unopened || g.confirmed.Block != 0 && fingerprintOf(g.head) == fingerprintOf(g.confirmed) {
			g.confirmed = at(g.head, w.confirmed)
		} else if w.hasConfirmed() && g.confirmed.Block < w.confirmed.Number {
			differing = append(differing, g)
		}
	}
	_, err := w.refresh(ctx, differing, w.confirmed, func(g *tracked) *settle.GameState { return &g.confirmed })
	if err != nil && w.confirmation.Tag != 0 && !node.IsTransient(err) {
		// The safe or finalized block can be older than the state that a node keeps.
		w.confirmByAge(differing)
		err = nil
	}

	readings := make(map[common.Hash]Reading, len(current))
	for _, g := range current {
		readings[g.head.ID] = Reading{Head: g.head, Confirmed: g.confirmed, SettledBy: g.settledBy, Changed: g.changed, game: g}
		g.changed = false
	}
	for _, g := range games {
		if g.head.Status == settle.Unopened && g.settledBy == (common.Hash{}) && !g.changed {
			g.search.stop()
			delete(w.games, g.head.ID)
		}
	}
	return readings, errors.Join(failed, err)
}

// confirmByAge counts a game's state as confirmed once the block at which it was first seen is.
func (w *Watcher) confirmByAge(games []*tracked) {
	for _, g := range games {
		if g.headSince <= w.confirmed.Number {
			g.confirmed, g.changed = at(g.head, w.confirmed), true
		}
	}
}

func at(g settle.GameState, b node.Block) settle.GameState {
	g.Block, g.NowS = b.Number, int64(b.Time)
	return g
}

// refresh brings one state of each game up to a block, and returns the games for which it could.
func (w *Watcher) refresh(ctx context.Context, games []*tracked, b node.Block, state func(*tracked) *settle.GameState) (current []*tracked, _ error) {
	stale, current, failed := w.sift(ctx, games, b, state)
	group, reading := errgroup.WithContext(ctx) // after one failure the rest would most likely fail too
	group.SetLimit(parallelReads)
	done := make([]*tracked, len(stale))
	for i, s := range stale {
		g := s.game
		group.Go(func() error {
			if err := reading.Err(); err != nil {
				return err
			}
			now, err := w.channel.GameAt(ctx, g.head.ID, b.Header())
			if err != nil {
				return err
			}
			// This answer does not show its age, and may come from a server that lags.
			if s.expected != nil && fingerprintOf(now) != *s.expected {
				return fmt.Errorf("eth_call gave two states of game %v at block %d", g.head.ID, b.Number)
			}
			if fingerprintOf(now) != fingerprintOf(*state(g)) {
				g.changed = true
				if state(g) == &g.head {
					g.headSince = b.Number
				}
			}
			*state(g), done[i] = now, g
			return nil
		})
	}
	failed = errors.Join(failed, group.Wait())
	return append(current, slices.DeleteFunc(done, func(g *tracked) bool { return g == nil })...), failed
}

// unread is a game that must be read. expected is nil if the node would give no fingerprint.
type unread struct {
	game     *tracked
	expected *fingerprint
}

// sift parts the games whose state at a block is the one known from those that must be read.
// With an error, some games are in neither list.
func (w *Watcher) sift(ctx context.Context, games []*tracked, b node.Block, state func(*tracked) *settle.GameState) (stale []unread, current []*tracked, _ error) {
	atHead := b.Hash == w.head.Hash
	for len(games) > 0 {
		batch := games[:min(w.batch, len(games))]
		ids := make([]common.Hash, len(batch))
		for i, g := range batch {
			ids[i] = g.head.ID
		}
		prints, err := w.fingerprints(ctx, ids, b)
		if err != nil && atHead && len(batch) > minBatch && !node.IsThrottled(err) && !node.IsStale(err) {
			w.batch = max(minBatch, len(batch)/2)
		}
		if err != nil && (node.IsTransient(err) || len(batch) > minBatch || ctx.Err() != nil) {
			return stale, current, err
		}
		if atHead {
			w.oneByOne = err != nil
		}
		if err == nil && len(batch) == w.batch {
			w.batch = min(maxBatch, w.batch+w.batch/8)
		}
		for i, g := range batch {
			switch {
			case err != nil:
				stale = append(stale, unread{game: g})
			case prints[i] != fingerprintOf(*state(g)):
				stale = append(stale, unread{g, &prints[i]})
			default:
				*state(g) = at(*state(g), b)
				current = append(current, g)
			}
		}
		games = games[len(batch):]
	}
	return stale, current, nil
}

// Forget drops a game that the keeper does not hold.
func (w *Watcher) Forget(id common.Hash) {
	if g := w.games[id]; g != nil {
		g.search.stop()
		delete(w.games, id)
	}
}

// doubtAll has every game's confirmed state read again, and returns the games.
func (w *Watcher) doubtAll() (ids []common.Hash) {
	for id, g := range w.games {
		g.confirmed, g.headSince = unopened(id), w.head.Number
		ids = append(ids, id)
	}
	return ids
}

func (w *Watcher) prune() {
	if w.head.Number < w.prunedAt+reorgMargin {
		return
	}
	w.prunedAt = w.head.Number
	for id, g := range w.games {
		settled := g.confirmed.Status == settle.Settled && g.confirmed.Block+reorgMargin < w.confirmed.Number
		if settled || g.head.NowS+forgetAfterS < int64(w.head.Time) {
			w.Forget(id)
		}
	}
}
