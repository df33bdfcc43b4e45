package referee

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/tachiai-go/keeper/internal/store/packed"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
)

// noEntries asks load for the head and the document alone.
const noEntries = math.MaxInt32

// load reads a game from the store, with at least the entries after a seq.
func (r *Referee) load(ctx context.Context, id common.Hash, after uint32) (*game.Snapshot, error) {
	stored, err := r.stored(ctx, id, after)
	if err != nil {
		return nil, err
	}
	g, err := game.Decode(r.cfg.Domain, id, stored)
	if errors.Is(err, game.ErrNeedsReplay) {
		return r.replay(ctx, id)
	}
	if err == nil && len(g.Recent) != int(g.State.Seq-min(after, g.State.Seq)) {
		return nil, fmt.Errorf("game %v does not have the entries that its head counts: %w", id, packed.ErrCorrupt)
	}
	return g, err
}

// replay reads a game by applying all its entries.
func (r *Referee) replay(ctx context.Context, id common.Hash) (*game.Snapshot, error) {
	stored, err := r.stored(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	return game.Replay(r.cfg.Domain, id, stored)
}

func (r *Referee) stored(ctx context.Context, id common.Hash, after uint32) (store.Record, error) {
	stored, err := r.store.Load(ctx, id, int(min(after, noEntries)))
	r.leases.Saw(store.ShardOf(id), stored.Writes)
	return stored, err
}

// loadExisting is like load, but refuses a game that does not exist.
func (r *Referee) loadExisting(ctx context.Context, id common.Hash, after uint32) (*game.Snapshot, error) {
	g, err := r.load(ctx, id, after)
	if err == nil && !g.Exists() {
		return nil, game.NotFound(id)
	}
	return g, err
}

// read returns a game from memory if this replica surely has its head, and otherwise from the store.
// If the caller has an earlier snapshot, the one returned has the entries since then where it can.
func (r *Referee) read(ctx context.Context, id common.Hash, earlier *game.Snapshot) (*game.Snapshot, error) {
	if s := r.shardOf(id); s != nil {
		if g := s.peek(id, earlier); g != nil {
			return g, nil
		}
	}
	if earlier == nil {
		return r.loadExisting(ctx, id, noEntries)
	}
	stored, err := r.stored(ctx, id, earlier.State.Seq)
	if err != nil {
		return nil, err
	}
	if slices.Equal(stored.Head, earlier.Stored) {
		return earlier, nil
	}
	if g, err := game.Decode(r.cfg.Domain, id, stored); err == nil && g.Exists() {
		return g, nil
	}
	return r.loadExisting(ctx, id, earlier.State.Seq)
}

// peek returns the game's snapshot if it is awake, or the earlier one if that is still current.
func (s *shard) peek(id common.Hash, earlier *game.Snapshot) *game.Snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.lease.Fresh() {
		return nil
	}
	a := s.awake[id]
	switch idle, known := s.schedules[id]; {
	case a != nil && a.snapshot != nil && a.snapshot.Exists():
		return a.snapshot
	case a == nil && known && earlier != nil && earlier.Head == idle.Schedule:
		return earlier
	}
	return nil
}

// entriesAfter returns the entries after a seq and the snapshot that they lead to, which may be newer than g.
func (r *Referee) entriesAfter(ctx context.Context, g *game.Snapshot, after uint32) (_ *game.Snapshot, _ []wire.Entry, err error) {
	if after < g.State.Seq-uint32(len(g.Recent)) {
		g, err = r.loadExisting(ctx, g.State.ID, after)
		if err != nil {
			return nil, nil, err
		}
	}
	wanted := int(g.State.Seq - min(after, g.State.Seq))
	return g.Trimmed(), g.WithPauses(r.situation(g), g.Recent[len(g.Recent)-wanted:]...), nil
}

// situation is what a view of a game depends on.
func (r *Referee) situation(g *game.Snapshot) *game.Situation {
	return &game.Situation{Rules: &r.rules, Now: r.leases.Now(store.ShardOf(g.State.ID)), Trusted: r.stillTrusts(g), BlindSinceMs: r.blindSinceMs()}
}

func (r *Referee) viewOf(g *game.Snapshot, err error) (wire.Game, error) {
	if err != nil {
		return wire.Game{}, err
	}
	return g.View(r.situation(g)), nil
}

// scan returns the games of the first index rows after a given one, across all shards.
func (r *Referee) scan(ctx context.Context, prefix, after string, limit int) ([]common.Hash, error) {
	var all []string
	for n := range store.Shards {
		rows, err := r.store.Scan(ctx, n, prefix, after, limit)
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	slices.Sort(all)
	return idsOfRows(all[:min(limit, len(all))]), nil
}

func idsOfRows(rows []string) []common.Hash {
	ids := make([]common.Hash, len(rows))
	for i, row := range rows {
		ids[i] = game.IDOfRow(row)
	}
	return ids
}
