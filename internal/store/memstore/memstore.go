// Package memstore is a store in memory, for replaying records and for tests in virtual time.
// Several referees may share one, as replicas share Redis. Start with [New].
package memstore

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// Store implements [store.Store].
type Store struct {
	mu        sync.Mutex
	games     map[common.Hash]store.Record
	index     [store.Shards][]string
	leases    [store.Shards]store.Lease
	results   []store.Result
	dropped   uint64
	registers map[string][]byte
	watchers  map[*func()]string
}

// New returns an empty store.
func New() *Store {
	return &Store{games: map[common.Hash]store.Record{}, registers: map[string][]byte{}, watchers: map[*func()]string{}}
}

// Write implements [store.Store].
func (s *Store) Write(_ context.Context, w store.Write) (uint64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	shard, g := store.ShardOf(w.Game), s.games[w.Game]
	lease := &s.leases[shard]
	switch {
	case lease.Token != w.Token:
		return 0, store.ErrFenced
	case lease.Tally.Writes < w.After:
		return 0, store.ErrBehind
	case bytes.Equal(g.Head, w.Head):
		return lease.Tally.Writes, nil
	case !bytes.Equal(g.Head, w.Prev):
		return 0, store.ErrConflict
	}
	lease.Tally = lease.Tally.Max(store.Tally{Writes: lease.Tally.Writes + 1, StampedMs: w.StampedMs})
	if w.Doc != nil {
		g.Doc = w.Doc
	}
	s.games[w.Game] = store.Record{Head: w.Head, Doc: g.Doc, Entries: slices.Concat(g.Entries[:w.Keep], w.Entries)}
	if w.Head == nil {
		delete(s.games, w.Game)
	}
	for _, row := range w.Unindex {
		if i, found := slices.BinarySearch(s.index[shard], row); found {
			s.index[shard] = slices.Delete(s.index[shard], i, i+1)
		}
	}
	for _, row := range w.Index {
		if i, found := slices.BinarySearch(s.index[shard], row); !found {
			s.index[shard] = slices.Insert(s.index[shard], i, row)
		}
	}
	for _, data := range w.Results {
		s.results = append(s.results, store.Result{Number: s.dropped + uint64(len(s.results)) + 1, Data: data})
	}
	for hint, topic := range s.watchers {
		if slices.Contains(w.Topics, topic) {
			(*hint)()
		}
	}
	return lease.Tally.Writes, nil
}

// Load implements [store.Store].
func (s *Store) Load(_ context.Context, game common.Hash, skip int) (store.Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.games[game]
	g.Entries = g.Entries[min(skip, len(g.Entries)):]
	g.Writes = s.leases[store.ShardOf(game)].Tally.Writes
	return g, nil
}

// Heads implements [store.Store].
func (s *Store) Heads(_ context.Context, games []common.Hash) ([][]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	heads := make([][]byte, len(games))
	for i, id := range games {
		heads[i] = s.games[id].Head
	}
	return heads, nil
}

// Scan implements [store.Store].
func (s *Store) Scan(_ context.Context, shard int, prefix, after string, limit int) (rows []string, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i, _ := slices.BinarySearch(s.index[shard], max(prefix, after+"\x00"))
	for _, row := range s.index[shard][i:] {
		if len(rows) == limit || !strings.HasPrefix(row, prefix) {
			break
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Results implements [store.Store].
func (s *Store) Results(_ context.Context, after uint64, limit int) ([]store.Result, uint64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	rows := s.resultsAfter(after)
	return slices.Clone(rows[:min(limit, len(rows))]), s.dropped, nil
}

func (s *Store) resultsAfter(number uint64) []store.Result {
	return s.results[min(max(number, s.dropped)-s.dropped, uint64(len(s.results))):]
}

// DropResults implements [store.Store].
func (s *Store) DropResults(_ context.Context, through uint64) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results, s.dropped = s.resultsAfter(through), max(s.dropped, through)
	return nil
}

// Leases implements [store.Store].
func (s *Store) Leases(context.Context) ([store.Shards]store.Lease, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	leases := s.leases
	for i := range leases {
		leases[i].Outages = slices.Clone(leases[i].Outages)
	}
	return leases, nil
}

// SwapLease implements [store.Store].
func (s *Store) SwapLease(_ context.Context, shard int, prev, next store.Lease) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch l := s.leases[shard]; {
	case l.Token == next.Token && l.Beat == next.Beat:
	case l.Token != prev.Token || l.Beat != prev.Beat:
		return store.ErrConflict
	default:
		next.Outages = slices.Clone(next.Outages)
		next.Tally, next.Raise = l.Tally.Max(next.Raise), store.Tally{}
		s.leases[shard] = next
	}
	return nil
}

// Get implements [store.Store].
func (s *Store) Get(_ context.Context, name string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.registers[name], nil
}

// Swap implements [store.Store].
func (s *Store) Swap(_ context.Context, name string, prev, next []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now := s.registers[name]; !bytes.Equal(now, prev) && !bytes.Equal(now, next) {
		return store.ErrConflict
	}
	s.registers[name] = next
	return nil
}

// Watch implements [store.Store].
func (s *Store) Watch(topic string, hint func()) func() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watchers[&hint] = topic
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.watchers, &hint)
	}
}

// Status implements [store.Store]. A store in memory cannot outlive a restart, so it has one run.
func (*Store) Status(context.Context, int) (store.Status, error) {
	return store.Status{Run: "memory"}, nil
}

// Exclusive implements [store.Store].
func (*Store) Exclusive() bool { return false }

// Close implements [store.Store]. The contents stay, so a test can open another referee on them.
func (*Store) Close() error { return nil }
