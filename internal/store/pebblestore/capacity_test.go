package pebblestore

import (
	"crypto/rand"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/storetest"
	"github.com/tachiai-go/keeper/test/testkit"
)

// BenchmarkManyGames fills 2.5 GB of disk with 100,000 games of 150 entries, adds ten entries to
// each in turn, and reopens the store to read every head. Run it with -benchtime 1x.
func BenchmarkManyGames(b *testing.B) {
	const games, writers, entry, head = 100_000, 64, 145, 80
	dir := b.TempDir()
	s := testkit.Must(Open(dir, zerolog.Nop()))
	last := make([]store.Write, games)
	extend := func(by int) {
		var all errgroup.Group
		for first := range writers {
			all.Go(func() (err error) {
				for i := first; i < games && err == nil; i += writers {
					w, data := &last[i], make([]byte, head+by*entry)
					_, _ = rand.Read(data)
					if w.Head == nil {
						w.Game = common.Hash(data)
						w.Index = []string{storetest.Row("", w.Game)}
					}
					w.Prev, w.Head, w.Entries = w.Head, slices.Clone(data[:head]), slices.Collect(slices.Chunk(data[head:], entry))
					err = storetest.Write(b.Context(), s, *w)
					w.Keep, w.Entries, w.Index = w.Keep+by, nil, nil
				}
				return err
			})
		}
		if err := all.Wait(); err != nil {
			b.Fatal(err)
		}
	}
	extend(150)

	var before, after syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &before)
	start := time.Now()
	for range 10 {
		extend(1)
	}
	b.ReportMetric(10*games/time.Since(start).Seconds(), "appends/s")
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &after)
	b.ReportMetric(float64(after.Utime.Nano()+after.Stime.Nano()-before.Utime.Nano()-before.Stime.Nano())/1000/(10*games), "cpu-µs/append")
	b.ReportMetric(float64(after.Maxrss)/1024, "peak-MiB")
	if err := s.Close(); err != nil {
		b.Fatal(err)
	}

	start = time.Now()
	s = testkit.Must(Open(dir, zerolog.Nop()))
	defer s.Close()
	for shard := range store.Shards {
		var ids []common.Hash
		for _, row := range testkit.Must(s.Scan(b.Context(), shard, "", "", games)) {
			ids = append(ids, common.HexToHash(row))
		}
		testkit.Must(s.Heads(b.Context(), ids))
	}
	b.ReportMetric(time.Since(start).Seconds(), "s/reopen")
}
