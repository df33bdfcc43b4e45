// Package storetest holds every store to the contract of package store. Start with [Run], from the
// store's own tests.
package storetest

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tachiai-go/keeper/internal/store"
)

// Opener opens the same store each time that it is called.
type Opener func() store.Store

// Run runs the suite. Each call of fresh gives a new, empty store.
func Run(t *testing.T, fresh func(*testing.T) Opener) {
	for _, c := range []struct {
		name string
		test func(*suite)
	}{
		{"appends and loads", appendsAndLoads},
		{"a repeated write changes nothing", repeats},
		{"a write on another head conflicts", conflicts},
		{"a former owner is fenced", fences},
		{"counts its writes, and knows when it is behind", counts},
		{"cuts and deletes", cutsAndDeletes},
		{"takes the longest game in one write", longGame},
		{"scans the index in order", scans},
		{"swaps leases", swapsLeases},
		{"swaps registers", swapsRegisters},
		{"one of many racers wins", oneRacerWins},
		{"the feed has no gap under concurrent writes", gaplessFeed},
		{"drops results", dropsResults},
		{"a read sees whole writes", wholeWrites},
		{"keeps everything when reopened", reopens},
		{"hints to another process", hints},
		{"lists all that it holds", lists},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := &suite{T: t, open: fresh(t)}
			s.store = s.open()
			defer func() { s.ok(s.store.Close()) }()
			c.test(s)
		})
	}
}

// ID returns the id of a game in shard n mod 16.
func ID(n int) common.Hash { return common.Hash{byte(n), byte(n >> 8), byte(n >> 16), 0xff, 31: 0xff} }

// Step returns the write that gives a game its nth entry, from 1, under a lease never taken.
// Its values are not text.
func Step(game common.Hash, n int) store.Write {
	w := store.Write{Game: game, Head: value("head", n), Keep: n - 1, Entries: [][]byte{value("entry", n)}}
	if n == 1 {
		w.Doc = value("doc", 1)
	} else {
		w.Prev = value("head", n-1)
	}
	return w
}

// Write makes a write, for a test that has no use for the count.
func Write(ctx context.Context, s store.Store, w store.Write) error {
	_, err := s.Write(ctx, w)
	return err
}

// Load returns a whole game without its shard's count of writes, to compare with [After].
func Load(t testing.TB, s store.Store, game common.Hash) store.Record {
	t.Helper()
	g, err := s.Load(t.Context(), game, 0)
	if err != nil {
		t.Fatal(err)
	}
	g.Writes = 0
	return g
}

// After returns a game as n calls of Step leave it.
func After(n int) (g store.Record) {
	for i := 1; i <= n; i++ {
		g = store.Record{Head: value("head", i), Doc: value("doc", 1), Entries: append(g.Entries, value("entry", i))}
	}
	return g
}

// Row returns a row of the index.
func Row(prefix string, game common.Hash) string { return fmt.Sprintf("%s%x", prefix, game) }

func value(kind string, n int) []byte { return fmt.Appendf(nil, "\x00%s\r\n\xff%d", kind, n) }

type suite struct {
	*testing.T
	store store.Store
	open  Opener
}

func (s *suite) ok(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *suite) is(err, want error) {
	s.Helper()
	if !errors.Is(err, want) {
		s.Fatalf("got error %v, want %v", err, want)
	}
}

func (s *suite) equal(got, want any) {
	s.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(store.Record{}, "Writes")); diff != "" {
		s.Fatalf("(-want +got)\n%s", diff)
	}
}

func (s *suite) write(w store.Write) error { return Write(s.Context(), s.store, w) }

func (s *suite) play(game common.Hash, steps int) {
	s.Helper()
	for n := 1; n <= steps; n++ {
		s.ok(s.write(Step(game, n)))
	}
}

func (s *suite) load(game common.Hash, skip int) store.Record {
	s.Helper()
	g, err := s.store.Load(s.Context(), game, skip)
	s.ok(err)
	return g
}

func (s *suite) scan(shard int, prefix, after string, limit int) []string {
	s.Helper()
	rows, err := s.store.Scan(s.Context(), shard, prefix, after, limit)
	s.ok(err)
	return rows
}

func (s *suite) results(after uint64, limit int) ([]store.Result, uint64) {
	s.Helper()
	rows, dropped, err := s.store.Results(s.Context(), after, limit)
	s.ok(err)
	return rows, dropped
}

func (s *suite) register(name string) []byte {
	s.Helper()
	v, err := s.store.Get(s.Context(), name)
	s.ok(err)
	return v
}

func (s *suite) leases() [store.Shards]store.Lease {
	s.Helper()
	all, err := s.store.Leases(s.Context())
	s.ok(err)
	return all
}
