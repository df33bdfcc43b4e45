package submitter

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/inside"
	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/watcher"
)

const (
	// page bounds the routine games of one round, so that none is long and answers are never late for them.
	page = 128
	// readers is how many games are looked at together.
	readers = 8
)

// term is one replica's spell as the leader.
type term struct {
	*Submitter
	*link
	referee inside.Referee
	watcher *watcher.Watcher
	files   *lru.Cache[common.Hash, *file]
	answers *lru.Cache[common.Hash, answer]
	// scanning holds a token for each scan that is under way.
	scanning chan struct{}

	view watcher.View
	// changed holds the games that the watcher has reported and the referee has not been told of.
	changed map[common.Hash]common.Hash
	routine bookmark
	// sweep holds the dockets still to be gone through after the watcher was lost.
	sweep []bookmark
	// quiet means that another round at the same head would find nothing new.
	quiet bool
}

func (s *Submitter) newTerm(r inside.Referee, l *link) *term {
	// These fail only for a size below 1.
	files, _ := lru.NewWithEvict(1<<14, func(_ common.Hash, f *file) { f.scan.abandon() })
	answers, _ := lru.New[common.Hash, answer](1 << 14)
	return &term{
		Submitter: s, link: l, referee: r, files: files, answers: answers, scanning: make(chan struct{}, scanners),
		changed: map[common.Hash]common.Hash{}, routine: bookmark{list: docket.Routine},
		watcher: &watcher.Watcher{Node: l.node, Channel: l.channel, Store: s.cfg.Store, Confirmations: s.cfg.Confirmations},
	}
}

// prime tells the referee of the chain, and sends nothing.
func (t *term) prime(ctx context.Context) error {
	defer t.end()
	if _, err := t.poll(ctx); err != nil {
		return err
	}
	games, err := t.agenda(ctx)
	if err == nil {
		_, err = t.attendAll(ctx, games)
	}
	return err
}

// end stops the term's scans. The term may be nil.
func (t *term) end() {
	if t != nil {
		t.files.Purge()
	}
}

func (t *term) round(ctx context.Context) error {
	moved, err := t.poll(ctx)
	if err != nil || (t.quiet && !moved) {
		return err
	}
	t.quiet = true
	games, err := t.agenda(ctx)
	if err != nil {
		t.quiet = false
		return err
	}
	tasks, failed := t.attendAll(ctx, games)
	failed = errors.Join(failed, t.send(ctx, tasks))
	if len(t.changed)+len(t.sweep) == 0 {
		failed = errors.Join(failed, t.watcher.Commit(ctx))
	}
	return failed
}

// poll reports whether the chain has anything new.
func (t *term) poll(ctx context.Context) (moved bool, _ error) {
	v, err := t.watcher.Poll(ctx)
	if err != nil {
		return false, err
	}
	moved = t.view.Head == nil || v.Head.Number.Cmp(t.view.Head.Number) != 0 || len(v.Changed) > 0 || v.Lost
	caughtUp := t.view.Behind > 0 && v.Behind == 0
	t.view = v
	t.sawHead(v.Head, v.Confirmed)
	metrics.ChainBehind.Set(float64(v.Behind))
	if v.Undone > 0 {
		t.cfg.Log.Error().Uint64("blocks", v.Undone).Msg("a reorg removed confirmed blocks: raise --confirmations")
	}
	if v.Lost {
		t.files.Purge()
		t.sweep = []bookmark{{list: docket.Unfinished}, {list: docket.Unsettled}}
	} else if caughtUp {
		t.sweep = nil // the logs have named every game that it could find
	}
	for id, tx := range v.Changed {
		t.changed[id] = cmp.Or(tx, t.changed[id])
		t.files.Remove(id)
	}
	return moved, nil
}

// agenda lists the games of this round, those that may have a deadline first.
func (t *term) agenda(ctx context.Context) (games []common.Hash, _ error) {
	for contested, more := (bookmark{list: docket.Contested}), true; more; {
		ids, err := contested.next(ctx, t.referee)
		if err != nil {
			return nil, err
		}
		games, more = append(games, ids...), len(ids) == page
	}
	metrics.Contested.Set(float64(len(games)))
	games = slices.AppendSeq(games, maps.Keys(t.changed))

	if len(t.sweep) > 0 {
		ids, err := t.sweep[0].next(ctx, t.referee)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			if _, listed := t.changed[id]; !listed {
				t.changed[id], games = common.Hash{}, append(games, id)
			}
		}
		if t.quiet = false; len(ids) < page {
			t.sweep = t.sweep[1:]
		}
	}
	ids, err := t.routine.next(ctx, t.referee)
	t.quiet = t.quiet && len(ids) < page
	return append(games, ids...), err
}

// bookmark goes through a docket a page at a time, and starts again after the last.
type bookmark struct {
	list  docket.List
	after common.Hash
}

func (b *bookmark) next(ctx context.Context, r inside.Referee) ([]common.Hash, error) {
	ids, err := r.Cases(ctx, b.list, b.after, page)
	if len(ids) == page {
		b.after = ids[page-1]
	} else if err == nil {
		b.after = common.Hash{}
	}
	return ids, err
}

// attendAll returns the tasks of the games that it could attend to. The others come up again.
func (t *term) attendAll(ctx context.Context, games []common.Hash) (tasks []task, _ error) {
	// A round that runs out of time still sends what it has.
	ctx, cancel := context.WithTimeout(ctx, roundTimeout/2)
	defer cancel()
	var group errgroup.Group
	var mu sync.Mutex
	group.SetLimit(readers)
	settledBy, taken := maps.Clone(t.changed), map[common.Hash]bool{}
	for _, id := range games {
		if taken[id] {
			continue
		}
		taken[id] = true
		group.Go(func() error {
			found, awaited, err := t.attend(ctx, id, settledBy[id])
			mu.Lock()
			defer mu.Unlock()
			switch tasks = append(tasks, found...); {
			case awaited:
				t.changed[id], t.quiet = settledBy[id], false
			case err == nil:
				delete(t.changed, id)
			}
			return err
		})
	}
	err := group.Wait()
	return tasks, err
}
