package storetest

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store"
)

func swapsLeases(s *suite) {
	var want [store.Shards]store.Lease
	s.equal(s.leases(), want)
	first := store.Lease{Token: 1<<53 - 1, Beat: 1, Owner: "a", URL: "http://a", AliveMs: 1 << 47, Outages: []store.Outage{{FromMs: 1, ToMs: 2}}}
	second := store.Lease{Token: first.Token, Beat: 2, Acked: 1, Stale: true, FloorMs: 5}
	for range 2 {
		s.ok(s.store.SwapLease(s.Context(), 15, store.Lease{}, first))
	}
	want[15] = first
	s.equal(s.leases(), want)
	s.ok(s.store.SwapLease(s.Context(), 15, first, second))
	for _, prev := range []store.Lease{{}, first, {Token: first.Token - 1, Beat: 2}} {
		s.is(s.store.SwapLease(s.Context(), 15, prev, store.Lease{Token: 7, Beat: 3}), store.ErrConflict)
	}
	want[15] = second
	s.equal(s.leases(), want)
}

func swapsRegisters(s *suite) {
	a, b := value("r", 1), value("r", 2)
	s.is(s.store.Swap(s.Context(), "r", a, b), store.ErrConflict)
	for _, swap := range [][2][]byte{{nil, a}, {nil, a}, {a, b}, {a, b}} {
		s.ok(s.store.Swap(s.Context(), "r", swap[0], swap[1]))
		s.equal(s.register("r"), swap[1])
	}
	s.is(s.store.Swap(s.Context(), "r", nil, a), store.ErrConflict)
	s.is(s.store.Swap(s.Context(), "r", a, nil), store.ErrConflict)
	s.ok(s.store.Swap(s.Context(), "r", b, nil))
	s.equal(s.register("r") == nil, true)
}

// finish writes a game with one result.
func (s *suite) finish(n int) {
	s.Helper()
	w := Step(ID(n), 1)
	w.Results = [][]byte{value("result", n)}
	s.ok(s.write(w))
}

func gaplessFeed(s *suite) {
	const games, steps = 24, 5
	var writers errgroup.Group
	for game := range games {
		writers.Go(func() error {
			for n := 1; n <= steps; n++ {
				w := Step(ID(game), n)
				w.Results = [][]byte{{byte(game), byte(2*n - 1)}, {byte(game), byte(2 * n)}}
				if err := s.write(w); err != nil {
					return err
				}
				// Readers race too, since reading may be what numbers the rows.
				if _, _, err := s.store.Results(s.Context(), 0, 1); err != nil {
					return err
				}
			}
			return nil
		})
	}
	s.ok(writers.Wait())
	var last uint64
	var seen [games]byte
	for rows, _ := s.results(0, 7); len(rows) > 0; rows, _ = s.results(last, 7) {
		for _, row := range rows {
			last++
			seen[row.Data[0]]++
			s.equal(row, store.Result{Number: last, Data: []byte{row.Data[0], seen[row.Data[0]]}})
		}
	}
	s.equal(last, uint64(2*games*steps))
}

func dropsResults(s *suite) {
	for n := 1; n <= 3; n++ {
		s.finish(n)
		rows, _ := s.results(uint64(n-1), 10)
		s.equal(rows, []store.Result{{Number: uint64(n), Data: value("result", n)}})
	}
	s.ok(s.store.DropResults(s.Context(), 2))
	s.ok(s.store.DropResults(s.Context(), 1))
	rows, dropped := s.results(0, 10)
	s.equal(rows, []store.Result{{Number: 3, Data: value("result", 3)}})
	s.equal(dropped, uint64(2))
	rows, _ = s.results(1<<64-1, 10)
	s.equal(len(rows), 0)

	s.ok(s.store.DropResults(s.Context(), 3))
	s.reopen()
	s.finish(4)
	rows, _ = s.results(0, 10)
	s.equal(rows, []store.Result{{Number: 4, Data: value("result", 4)}})
}

func (s *suite) reopen() {
	s.ok(s.store.Close())
	s.store = s.open()
}

func reopens(s *suite) {
	s.play(ID(1), 3)
	s.finish(2)
	s.ok(s.store.Swap(s.Context(), "r", nil, []byte("v")))
	s.ok(s.store.SwapLease(s.Context(), 3, store.Lease{}, store.Lease{Token: 9, Beat: 1}))
	s.reopen()
	s.is(s.write(Step(ID(1), 2)), store.ErrConflict)
	s.is(s.write(Step(ID(3), 1)), store.ErrFenced)
	s.ok(s.write(Step(ID(1), 4)))
	s.equal(s.load(ID(1), 0), After(4))
	s.equal(s.register("r"), []byte("v"))
	s.finish(18)
	rows, _ := s.results(0, 10)
	s.equal(rows, []store.Result{{Number: 1, Data: value("result", 2)}, {Number: 2, Data: value("result", 18)}})
}

func hints(s *suite) {
	if s.store.Exclusive() {
		return
	}
	other := s.open()
	defer other.Close()
	var heard atomic.Int32
	defer other.Watch("topic", func() { heard.Add(1) })()
	other.Watch("topic", func() { s.Error("a hint came after stop") })()
	// Hints may be lost, as they are until the subscription stands.
	for n := 1; heard.Load() == 0; n++ {
		if n > 2000 {
			s.Fatal("no hint came")
		}
		w := Step(ID(1), n)
		w.Topics = []string{"another", "topic"}
		s.ok(s.write(w))
		time.Sleep(10 * time.Millisecond)
	}
}

func lists(s *suite) {
	p, ok := s.store.(store.Portable)
	if !ok {
		return
	}
	want := map[common.Hash]store.Write{}
	var writers errgroup.Group
	for n := range 300 {
		id, g := ID(n*8), After(2)
		first, second := Step(id, 1), Step(id, 2)
		first.Index = []string{Row("live/", id), Row("all/", id)}
		second.Unindex, second.Index = first.Index[:1], []string{Row("over/", id)}
		want[id] = store.Write{Game: id, Head: g.Head, Doc: g.Doc, Entries: g.Entries, Index: []string{Row("all/", id), Row("over/", id)}}
		writers.Go(func() error {
			if err := s.write(first); err != nil {
				return err
			}
			return s.write(second)
		})
	}
	s.ok(writers.Wait())
	s.ok(s.write(store.Write{Game: ID(8), Prev: After(2).Head, Unindex: want[ID(8)].Index}))
	delete(want, ID(8))
	s.ok(p.EachGame(s.Context(), func(w store.Write) error {
		if _, ok := want[w.Game]; !ok {
			return fmt.Errorf("game %s is listed twice, or was deleted", w.Game)
		}
		s.equal(w, want[w.Game])
		delete(want, w.Game)
		return nil
	}))
	s.equal(len(want), 0)

	s.ok(p.Swap(s.Context(), "r", nil, []byte("v")))
	registers, err := p.Registers(s.Context())
	s.ok(err)
	s.equal(registers, map[string][]byte{"r": []byte("v")})

	restored := []store.Result{{Number: 8, Data: []byte("a")}, {Number: 9, Data: []byte("b")}}
	s.ok(p.DropResults(s.Context(), 7))
	for range 2 {
		s.ok(p.RestoreResults(s.Context(), restored))
	}
	s.finish(1)
	rows, dropped := s.results(0, 10)
	s.equal(rows, append(restored, store.Result{Number: 10, Data: value("result", 1)}))
	s.equal(dropped, uint64(7))
}
