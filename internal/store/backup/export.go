package backup

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/internal/store/mark"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
)

const (
	resultsPage = 500
	// quietFor is as long as a replica watches a lease stand still before it takes the owner for dead.
	quietFor = 3 * time.Second
)

// ErrInUse refuses to pass an export off as final while a keeper may be adding to the store.
var ErrInUse = errors.New("a keeper is using the store: stop every replica first, or take a live export with --operator URL")

// Export writes out a store that no keeper is using. The games may go on from the export, so it
// first notes in the store and in its marks that neither shows the store to be the newest any more.
func Export(ctx context.Context, s store.Portable, marks mark.Folder, to io.Writer) (Summary, error) {
	before, err := s.Leases(ctx)
	if err != nil {
		return Summary{}, err
	}
	unchanged := func() error {
		now, err := s.Leases(ctx)
		if err == nil && !slices.EqualFunc(before[:], now[:], func(a, b store.Lease) bool { return a.Token == b.Token && a.Beat == b.Beat }) {
			err = ErrInUse
		}
		return err
	}
	// A keeper that crashed is still named in its leases.
	if !s.Exclusive() && slices.ContainsFunc(before[:], func(l store.Lease) bool { return l.Owner != "" }) {
		for start := time.Now(); time.Since(start) < quietFor; {
			time.Sleep(quietFor / 10)
			if err := errors.Join(unchanged(), ctx.Err()); err != nil {
				return Summary{}, err
			}
		}
	}
	if err := noteExport(ctx, s, marks, &before); err != nil {
		return Summary{}, err
	}
	return export(ctx, s, to, false, unchanged)
}

func noteExport(ctx context.Context, s store.Store, marks mark.Folder, leases *[store.Shards]store.Lease) error {
	meta, err := store.Read[store.Meta](ctx, s, store.MetaRegister)
	if err != nil {
		return err
	}
	if meta.ID == "" {
		return errors.New("no keeper has used this store: check --data or --redis")
	}
	for shard, lease := range leases {
		next := &leases[shard]
		next.Beat, next.Exported = lease.Beat+1, true
		err := s.SwapLease(ctx, shard, lease, *next)
		if errors.Is(err, store.ErrConflict) {
			return ErrInUse
		} else if err != nil {
			return err
		}
	}
	return marks.Exported(meta.Identity())
}

// Handler serves a live export of a running keeper's store. It is for the operator's listener alone.
func Handler(s store.Portable) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		log := zerolog.Ctx(r.Context())
		w.Header().Set("Content-Type", "application/octet-stream")
		summary, err := export(r.Context(), s, w, true, func() error { return nil })
		if err != nil {
			log.Error().Err(err).Msg("a live export failed")
			panic(http.ErrAbortHandler) // the client must not see a clean end
		}
		log.Info().Int("games", summary.Games).Msg("a live export was taken")
	})
}

// export calls lastCheck before it writes the checksum that makes the file whole.
func export(ctx context.Context, s store.Portable, to io.Writer, live bool, lastCheck func() error) (Summary, error) {
	if err := CheckWhole(ctx, s); err != nil {
		return Summary{}, err
	}
	w := writer{bufio.NewWriterSize(to, 1<<16), newTally()}
	if err := w.writeLine(fmt.Appendf(nil, "%s%d", magic, store.Version)); err != nil {
		return Summary{}, err
	}
	// The feed comes after the games, so that a live export has the result of each game that it shows finished.
	for _, part := range []func(context.Context, store.Portable) error{w.games, w.results, w.registers} {
		if err := part(ctx, s); err != nil {
			return Summary{}, err
		}
	}
	leases, err := s.Leases(ctx)
	if err := errors.Join(err, lastCheck()); err != nil {
		return Summary{}, err
	}
	if err := w.write(record{State: &state{live, leases}}); err != nil {
		return Summary{}, err
	}
	if err := w.write(record{SHA256: w.checksum()}); err != nil {
		return Summary{}, err
	}
	return w.Summary, w.to.Flush()
}

type writer struct {
	to *bufio.Writer
	*tally
}

func (w writer) writeLine(line []byte) error {
	w.line(line)
	_, err := w.to.Write(append(line, '\n'))
	return err
}

func (w writer) write(r record) error {
	line, err := json.Marshal(r)
	if err := errors.Join(err, w.add(r)); err != nil {
		return err
	}
	if len(line) >= maxLine {
		return fmt.Errorf("a record of %d bytes is more than an export can hold", len(line))
	}
	return w.writeLine(line)
}

func (w writer) games(ctx context.Context, s store.Portable) error {
	return s.EachGame(ctx, func(g store.Write) error {
		return w.write(record{Game: &storedGame{g.Game, g.Head, g.Doc, g.Entries, g.Index}})
	})
}

func (w writer) results(ctx context.Context, s store.Portable) error {
	for {
		rows, dropped, err := s.Results(ctx, w.lastResult, resultsPage)
		if err == nil && dropped > w.lastResult {
			err = w.write(record{Dropped: dropped})
		}
		for _, row := range rows {
			if err == nil {
				err = w.write(record{Result: (*result)(&row)})
			}
		}
		if err != nil || len(rows) < resultsPage {
			return err
		}
	}
}

func (w writer) registers(ctx context.Context, s store.Portable) error {
	all, err := s.Registers(ctx)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if err == nil {
			err = w.write(record{Register: &register{name, all[name]}})
		}
	}
	return err
}
