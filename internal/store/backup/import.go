package backup

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store"
)

// importRegister holds the checksum of an export from the first write of its import until the last.
const importRegister = "import"

// gamesAtOnce lets games share syncs.
const gamesAtOnce = 32

var errNotEmpty = errors.New("the store is not empty: import into a new folder or an empty Redis")

// CheckWhole refuses a store whose import has not finished.
func CheckWhole(ctx context.Context, s store.Store) error {
	mark, err := s.Get(ctx, importRegister)
	if mark != nil {
		return errors.New("an import into this store has not finished: run keeper import again with the same file, or delete the store")
	}
	return err
}

// Import fills an empty store, or finishes an interrupted import of the same file. The summary is
// what Check said of the file. If it says Live, the next keeper freezes the games that were in play.
func Import(ctx context.Context, s store.Portable, from io.Reader, checked Summary) error {
	if err := begin(ctx, s, checked.SHA256); err != nil {
		return err
	}
	leases, err := s.Leases(ctx)
	if err != nil {
		return err
	}
	im := &importer{store: s, stale: checked.Live, leases: leases}
	im.games, im.failed = errgroup.WithContext(ctx)
	im.games.SetLimit(gamesAtOnce)
	summary, err := read(from, func(r record) error { return im.apply(ctx, r) })
	if writeErr := im.games.Wait(); writeErr != nil {
		err = writeErr
	}
	if err == nil && summary.SHA256 != checked.SHA256 {
		err = errors.New("the file changed while it was read")
	}
	if err == nil {
		err = s.Swap(ctx, importRegister, []byte(checked.SHA256), nil)
	}
	if err != nil {
		return fmt.Errorf("%w; no keeper will use the store until the same import is run again", err)
	}
	return nil
}

func begin(ctx context.Context, s store.Portable, checksum string) error {
	registers, err := s.Registers(ctx)
	switch mark := registers[importRegister]; {
	case err != nil || string(mark) == checksum:
		return err
	case mark != nil:
		return errors.New("the store holds part of another export: finish that import, or delete the store")
	case len(registers) > 0:
		return errNotEmpty
	}
	if err := s.EachGame(ctx, func(store.Write) error { return errNotEmpty }); err != nil {
		return err
	}
	return s.Swap(ctx, importRegister, nil, []byte(checksum))
}

// importer makes only writes that can be repeated.
type importer struct {
	store store.Portable
	stale bool
	// leases are the target's own, which are zero unless an earlier try got that far.
	leases  [store.Shards]store.Lease
	games   *errgroup.Group
	failed  context.Context
	results []store.Result
	// state waits for the games, whose writes a new lease would fence.
	state *state
}

func (im *importer) apply(ctx context.Context, r record) error {
	if r.Result == nil || len(im.results) == resultsPage {
		if err := im.flushResults(ctx); err != nil {
			return err
		}
	}
	switch {
	case r.SHA256 != "":
		if err := im.games.Wait(); err != nil {
			return err
		}
		return im.restoreLeases(ctx)
	case r.Game != nil:
		g := r.Game
		w := store.Write{Game: g.ID, Token: im.leases[store.ShardOf(g.ID)].Token, Head: g.Head, Doc: g.Doc, Entries: g.Entries, Index: g.Rows}
		im.games.Go(func() error {
			_, err := im.store.Write(ctx, w)
			return err
		})
	case r.Dropped != 0:
		return im.store.DropResults(ctx, r.Dropped)
	case r.Result != nil:
		im.results = append(im.results, store.Result(*r.Result))
	case r.Register != nil:
		return im.restoreRegister(ctx, *r.Register)
	default:
		im.state = r.State
	}
	return im.failed.Err()
}

func (im *importer) flushResults(ctx context.Context) error {
	rows := im.results
	im.results = nil
	if len(rows) == 0 {
		return nil
	}
	return im.store.RestoreResults(ctx, rows)
}

func (im *importer) restoreRegister(ctx context.Context, r register) error {
	if im.stale && r.Name == store.MetaRegister {
		// The feed may have had more rows, whose numbers will be used again: expire every cursor.
		// An identity of its own keeps a trial of the backup from putting the real store behind its mark.
		var meta store.Meta
		if err := json.Unmarshal(r.Value, &meta); err != nil {
			return fmt.Errorf("the register %s: %w", r.Name, err)
		}
		meta.ID, meta.Fork = rand.Text()[:10], rand.Text()
		r.Value, _ = json.Marshal(meta)
	}
	prev, err := im.store.Get(ctx, r.Name)
	if err != nil {
		return err
	}
	return im.store.Swap(ctx, r.Name, prev, r.Value)
}

// restoreLeases keeps each lease's last heartbeat, from which the next owner credits the outage.
func (im *importer) restoreLeases(ctx context.Context) error {
	for shard, lease := range im.state.Leases {
		prev := im.leases[shard]
		lease.Owner, lease.URL, lease.Beat = "", "", max(lease.Beat, prev.Beat)+1
		lease.Exported, lease.Imported, lease.Raise = false, true, lease.Tally
		if im.stale {
			lease.Stale, lease.FloorMs = true, max(lease.FloorMs, lease.AliveMs+1, time.Now().UnixMilli()+1)
		}
		if err := im.store.SwapLease(ctx, shard, prev, lease); err != nil {
			return err
		}
	}
	return nil
}
