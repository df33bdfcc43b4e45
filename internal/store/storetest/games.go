package storetest

import (
	"errors"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store"
)

func appendsAndLoads(s *suite) {
	s.equal(s.load(ID(1), 0).Head == nil, true)
	s.play(ID(1), 3)
	s.play(ID(17), 1)
	want := After(3)
	s.equal(s.load(ID(1), 0), want)
	for skip, entries := range map[int][][]byte{2: want.Entries[2:], 3: nil, 1 << 62: nil} {
		s.equal(s.load(ID(1), skip), store.Record{Head: want.Head, Doc: want.Doc, Entries: entries})
	}
	heads, err := s.store.Heads(s.Context(), []common.Hash{ID(17), ID(33), ID(1)})
	s.ok(err)
	s.equal(heads, [][]byte{After(1).Head, nil, want.Head})
	s.equal(heads[1] == nil, true)
	heads, err = s.store.Heads(s.Context(), nil)
	s.ok(err)
	s.equal(len(heads), 0)

	s.ok(s.write(store.Write{Game: ID(1), Prev: want.Head, Head: []byte("h"), Doc: []byte("d"), Keep: 3}))
	s.equal(s.load(ID(1), 0), store.Record{Head: []byte("h"), Doc: []byte("d"), Entries: want.Entries})
	s.ok(s.write(store.Write{Game: ID(2), Head: []byte("h")}))
	s.equal(s.load(ID(2), 0), store.Record{Head: []byte("h")})
}

func repeats(s *suite) {
	w := Step(ID(1), 1)
	w.Results = [][]byte{[]byte("r")}
	for range 3 {
		s.ok(s.write(w))
	}
	s.equal(s.load(ID(1), 0), After(1))
	rows, _ := s.results(0, 10)
	s.equal(rows, []store.Result{{Number: 1, Data: []byte("r")}})
}

func conflicts(s *suite) {
	s.is(s.write(Step(ID(1), 2)), store.ErrConflict)
	s.play(ID(1), 3)
	for _, n := range []int{1, 2, 5} {
		w := Step(ID(1), n)
		w.Index, w.Results = []string{Row("a/", ID(1))}, [][]byte{{1}}
		s.is(s.write(w), store.ErrConflict)
	}
	s.equal(s.load(ID(1), 0), After(3))
	s.equal(len(s.scan(1, "", "", 10)), 0)
	rows, _ := s.results(0, 10)
	s.equal(len(rows), 0)
}

func fences(s *suite) {
	s.play(ID(1), 1)
	const token = 1<<53 - 1
	s.ok(s.store.SwapLease(s.Context(), 1, store.Lease{}, store.Lease{Token: token, Beat: 1}))
	w := Step(ID(1), 2)
	for _, w.Token = range []uint64{0, token - 1} {
		s.is(s.write(w), store.ErrFenced)
	}
	s.is(s.write(Step(ID(1), 1)), store.ErrFenced)
	s.equal(s.load(ID(1), 0), After(1))
	w.Token = token
	s.ok(s.write(w))
	s.ok(s.write(Step(ID(2), 1)))
}

func counts(s *suite) {
	s.play(ID(17), 2)
	w := Step(ID(1), 1)
	w.After, w.StampedMs = 3, 1<<47
	s.is(s.write(w), store.ErrBehind)
	w.After = 2
	for range 2 {
		writes, err := s.store.Write(s.Context(), w)
		s.ok(err)
		s.equal(writes, uint64(3))
	}
	s.ok(s.write(Step(ID(1), 2)))
	s.equal(s.load(ID(33), 0).Writes, uint64(4))
	s.equal(s.leases()[2].Tally, store.Tally{})

	first := store.Lease{Beat: 1, Tally: store.Tally{Writes: 99}}
	s.ok(s.store.SwapLease(s.Context(), 1, store.Lease{}, first))
	s.equal(s.leases()[1].Tally, store.Tally{Writes: 4, StampedMs: 1 << 47})
	s.ok(s.store.SwapLease(s.Context(), 1, first, store.Lease{Beat: 2, Raise: store.Tally{Writes: 1 << 40, StampedMs: 5}}))
	s.ok(s.store.Close())
	s.store = s.open()
	s.ok(s.write(Step(ID(1), 3)))
	s.equal(s.leases()[1].Tally, store.Tally{Writes: 1<<40 + 1, StampedMs: 1 << 47})
}

func cutsAndDeletes(s *suite) {
	id := ID(1)
	s.play(id, 5)
	cut := store.Write{Game: id, Prev: After(5).Head, Head: []byte("cut"), Keep: 2, Cut: true, Entries: [][]byte{[]byte("e")}}
	s.ok(s.write(cut))
	s.equal(s.load(id, 0).Entries, append(After(2).Entries, []byte("e")))
	s.ok(s.write(store.Write{Game: id, Prev: cut.Head, Head: []byte("none"), Cut: true, Index: []string{Row("a/", id)}}))
	s.equal(s.load(id, 0), store.Record{Head: []byte("none"), Doc: After(1).Doc})

	s.play(ID(17), 2)
	for range 2 {
		s.ok(s.write(store.Write{Game: id, Prev: []byte("none"), Unindex: []string{Row("a/", id)}}))
		s.ok(s.write(store.Write{Game: ID(17), Prev: After(2).Head}))
	}
	s.equal(s.load(ID(17), 0), store.Record{})
	s.equal(len(s.scan(1, "", "", 10)), 0)
	s.ok(s.write(store.Write{Game: ID(17), Head: []byte("again")}))
	s.equal(s.load(ID(17), 0), store.Record{Head: []byte("again")})
}

func longGame(s *suite) {
	g := After(1200)
	s.ok(s.write(store.Write{Game: ID(1), Head: g.Head, Doc: g.Doc, Entries: g.Entries}))
	s.ok(s.write(Step(ID(1), 1201)))
	s.equal(s.load(ID(1), 0), After(1201))
}

func scans(s *suite) {
	var a, b []string
	for _, n := range []int{1, 17, 33, 2} {
		w := Step(ID(n), 1)
		w.Index = []string{Row("b/", w.Game), Row("a/", w.Game)}
		s.ok(s.write(w))
		a, b = append(a, w.Index[1]), append(b, w.Index[0])
	}
	s.equal(s.scan(1, "a/", "", 10), a[:3])
	s.equal(s.scan(1, "a/", "", 2), a[:2])
	s.equal(s.scan(1, "a/", a[0], 10), a[1:3])
	s.equal(s.scan(1, "b/", a[0], 10), b[:3])
	s.equal(s.scan(1, a[1], "", 10), a[1:2])
	s.equal(s.scan(2, "", "", 10), []string{a[3], b[3]})
	s.equal(len(s.scan(1, "a/", b[0], 10))+len(s.scan(1, "c/", "", 10))+len(s.scan(1, "", "", 0)), 0)

	w := Step(ID(17), 2)
	w.Unindex, w.Index = []string{a[1], b[1]}, []string{b[1]}
	s.ok(s.write(w))
	s.equal(s.scan(1, "", "", 10), []string{a[0], a[2], b[0], b[1], b[2]})
}

func oneRacerWins(s *suite) {
	for name, try := range map[string]func(racer int) error{
		"write": func(racer int) error {
			return s.write(store.Write{Game: ID(1), Head: value("head", racer), Entries: [][]byte{{1}}})
		},
		"lease": func(racer int) error {
			return s.store.SwapLease(s.Context(), 2, store.Lease{}, store.Lease{Token: uint64(racer + 1), Beat: 1})
		},
		"register": func(racer int) error { return s.store.Swap(s.Context(), "r", nil, value("r", racer)) },
	} {
		var wins atomic.Int32
		var racers errgroup.Group
		for racer := range 32 {
			racers.Go(func() error {
				err := try(racer)
				if errors.Is(err, store.ErrConflict) {
					return nil
				}
				wins.Add(1)
				return err
			})
		}
		s.ok(racers.Wait())
		if wins.Load() != 1 {
			s.Errorf("%s: %d winners", name, wins.Load())
		}
	}
	s.equal(len(s.load(ID(1), 0).Entries), 1)
}

func wholeWrites(s *suite) {
	const steps = 40
	var returned atomic.Int32
	var writer errgroup.Group
	writer.Go(func() error {
		defer returned.Store(-1)
		for n := 1; n <= steps; n++ {
			if err := s.write(Step(ID(1), n)); err != nil {
				return err
			}
			returned.Store(int32(n))
		}
		return nil
	})
	for least := 0; least >= 0; least = int(returned.Load()) {
		g := s.load(ID(1), 0)
		s.equal(g, After(max(least, len(g.Entries))))
	}
	s.ok(writer.Wait())
}
