package simulation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/memstore"
)

var errStore = errors.New("the store does not answer")

// disk is the store that the replicas share. It keeps a journal, so that it can lose its latest writes.
type disk struct {
	store.Store // for the calls that no fault touches

	mu      sync.Mutex
	now     *memstore.Store
	journal []written
	// run counts the restarts of the store's server.
	run int
}

type written struct {
	at    time.Time
	apply func(store.Store) error
}

func newDisk() *disk {
	s := memstore.New()
	return &disk{Store: s, now: s}
}

func (d *disk) current() *memstore.Store {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.now
}

func (d *disk) write(apply func(store.Store) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	err := apply(d.now)
	if err == nil {
		d.journal = append(d.journal, written{time.Now(), apply})
	}
	return err
}

// rewind loses the writes of the last while.
func (d *disk) rewind(by time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.now, d.run = memstore.New(), d.run+1
	d.journal = slices.DeleteFunc(d.journal, func(w written) bool { return time.Since(w.at) <= by })
	for _, w := range d.journal {
		_ = w.apply(d.now)
	}
}

// link is one process's faulty connection to the disk.
type link struct {
	*disk
	p *process
}

// reach sends a call on its way, and reports whether it gets there.
func (l link) reach() bool {
	if !l.p.running() {
		return false
	}
	time.Sleep(l.p.latency())
	l.p.mu.Lock()
	defer l.p.mu.Unlock()
	return !l.p.cutOff
}

// answer brings an outcome back.
func (l link) answer(err error) error {
	if !l.p.running() {
		return errStore
	}
	return err
}

// write breaks a write in each way that the store's contract allows.
func (l link) write(what string, land func() error) error {
	w, began := l.p.world, time.Now()
	if !l.reach() {
		return l.answer(errStore)
	}
	struck, wait := w.strikes()
	if !struck {
		return l.answer(land())
	}
	err := errStore
	w.ledger.Cause(began, time.Now().Add(wait))
	switch w.roll(4) {
	case 0:
		w.count(what + " failed and lost")
	case 1:
		w.count(what + " failed but landed")
		_ = land()
	case 2:
		w.count(what + " failed and landed later")
		delay := wait + w.between(0, 2*time.Second)
		w.tasks.Go(func() { time.Sleep(delay); _ = land() })
	case 3:
		w.count(what + " delayed")
		time.Sleep(wait)
		err, wait = land(), 0
	}
	time.Sleep(wait)
	return l.answer(err)
}

func (l link) Write(ctx context.Context, w store.Write) (uint64, error) {
	began := time.Now()
	var writes atomic.Uint64
	err := l.write("game write", func() error {
		return l.disk.write(func(s store.Store) error {
			w := w
			if l.p.unfenced {
				w = unfence(s, w)
			}
			count, err := s.Write(ctx, w)
			writes.CompareAndSwap(0, count) // a rewind applies the write again
			return err
		})
	})
	if errors.Is(err, errStore) && l.p.tokenOf(w.Game) == w.Token {
		l.p.ledger.GameOutage(w.Game, began, time.Now())
	}
	return writes.Load(), err
}

// unfence makes a write pass, whoever owns the shard and whatever the head is.
func unfence(s store.Store, w store.Write) store.Write {
	leases, _ := s.Leases(context.Background())
	game, _ := s.Load(context.Background(), w.Game, 0)
	w.Token, w.Prev, w.Keep = leases[store.ShardOf(w.Game)].Token, game.Head, min(w.Keep, len(game.Entries))
	return w
}

func (l link) SwapLease(ctx context.Context, shard int, prev, next store.Lease) error {
	return l.write("lease write", func() error {
		err := l.disk.write(func(s store.Store) error { return s.SwapLease(ctx, shard, prev, next) })
		if err == nil {
			l.p.leased(shard, next)
		}
		return err
	})
}

func (l link) Swap(ctx context.Context, name string, prev, next []byte) error {
	return l.write("register write", func() error {
		return l.disk.write(func(s store.Store) error { return s.Swap(ctx, name, prev, next) })
	})
}

func read[T any](l link, get func(store.Store) (T, error)) (out T, _ error) {
	if !l.reach() {
		return out, l.answer(errStore)
	}
	if struck, _ := l.p.strikes(); struck && l.p.roll(8) == 0 {
		l.p.count("read failed")
		l.p.ledger.Cause(time.Now(), time.Now())
		return out, l.answer(errStore)
	}
	out, err := get(l.current())
	return out, l.answer(err)
}

func (l link) Load(ctx context.Context, game common.Hash, skip int) (store.Record, error) {
	return read(l, func(s store.Store) (store.Record, error) { return s.Load(ctx, game, skip) })
}

func (l link) Heads(ctx context.Context, games []common.Hash) ([][]byte, error) {
	return read(l, func(s store.Store) ([][]byte, error) { return s.Heads(ctx, games) })
}

func (l link) Leases(ctx context.Context) ([store.Shards]store.Lease, error) {
	return read(l, func(s store.Store) ([store.Shards]store.Lease, error) { return s.Leases(ctx) })
}

// Scan fails as other reads do, but only once the referee has started, or in a storm it never would.
func (l link) Scan(ctx context.Context, shard int, prefix, after string, limit int) ([]string, error) {
	get := func(s store.Store) ([]string, error) { return s.Scan(ctx, shard, prefix, after, limit) }
	if limit == 1 {
		return get(l.current())
	}
	return read(l, get)
}

func (l link) Get(ctx context.Context, name string) ([]byte, error) {
	return l.current().Get(ctx, name)
}

func (l link) Status(context.Context, int) (store.Status, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return store.Status{Run: fmt.Sprint("run ", l.run)}, nil
}
