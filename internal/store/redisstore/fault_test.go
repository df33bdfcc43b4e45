package redisstore

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/storetest"
	"github.com/tachiai-go/keeper/test/testkit"
)

// survives keeps a game going in every shard across a fault. A lost write would make the next conflict.
func survives(t *testing.T, s *Store, fault func()) {
	var acked [store.Shards]atomic.Int32
	var stop atomic.Bool
	var writers sync.WaitGroup
	defer writers.Wait()
	defer stop.Store(true)
	for game := range acked {
		writers.Go(func() {
			for n := 1; !stop.Load(); n++ {
				w := storetest.Step(storetest.ID(game), n)
				w.Results = [][]byte{{byte(game)}}
				testkit.Eventually(t, "a write", func() bool {
					err := storetest.Write(t.Context(), s, w)
					if errors.Is(err, store.ErrConflict) {
						t.Errorf("game %d lost entry %d", game, n-1)
						stop.Store(true)
						return true
					}
					return err == nil
				})
				acked[game].Store(int32(n))
			}
		})
	}
	goesOn := func() {
		for game := range acked {
			from := acked[game].Load()
			testkit.Eventually(t, "play to go on", func() bool { return acked[game].Load() > from+1 || stop.Load() })
		}
	}
	goesOn()
	fault()
	goesOn()
	stop.Store(true)
	writers.Wait()

	var results [store.Shards]int32
	var last uint64
	testkit.Eventually(t, "the feed's end", func() bool {
		rows, _, err := s.Results(t.Context(), last, 2000)
		for _, row := range rows {
			last = row.Number
			results[row.Data[0]]++
		}
		return err == nil && len(rows) == 0
	})
	for game := range acked {
		n := acked[game].Load()
		if g := storetest.Load(t, s, storetest.ID(game)); !cmp.Equal(g, storetest.After(int(n))) || results[game] != n {
			t.Errorf("game %d has %d entries and %d results, not %d", game, len(g.Entries), results[game], n)
		}
	}
}

func TestAKilledServerLosesNothing(t *testing.T) {
	t.Parallel()
	r := testkit.Redis(t)
	survives(t, open(t, r.URL, Options{}), func() { r.Restart(t) })
}

func TestASentinelFailoverLosesNothing(t *testing.T) {
	t.Parallel()
	g := testkit.RedisSentinel(t)
	refused(t, g.Sentinels[0].URL, Options{}, "master_name")
	refused(t, g.Servers[1].URL, Options{}, "is a replica")
	g.Servers[2].Client.ConfigSet(t.Context(), "appendfsync", "no")
	refused(t, g.URL, Options{}, g.Servers[2].Addr+", appendfsync is")
	g.Servers[2].Client.ConfigSet(t.Context(), "appendfsync", "always")
	survives(t, open(t, g.URL, Options{}), g.Master(t).Kill)
}

// The old master stays up, and keeps its other replica, while the new one is promoted.
func TestAFailoverByHandLosesNothing(t *testing.T) {
	t.Parallel()
	g := testkit.RedisSentinel(t)
	survives(t, open(t, g.URL, Options{}), func() {
		testkit.Eventually(t, "a failover to begin", func() bool {
			return g.Sentinels[0].Client.Do(t.Context(), "sentinel", "failover", "keeper").Err() == nil
		})
		g.Sentinels[0].Await(t, `\+switch-master`)
	})
}

func TestAClusterFailoverLosesNothing(t *testing.T) {
	t.Parallel()
	g := testkit.RedisCluster(t, true)
	survives(t, open(t, g.URL, Options{}), g.Servers[0].Kill)
}

func TestWhatAReplicaLacksIsNeitherAcknowledgedNorRead(t *testing.T) {
	t.Parallel()
	master := testkit.Redis(t)
	replica := testkit.Redis(t, "replicaof "+strings.Replace(master.Addr, ":", " ", 1))
	master.Await(t, "Synchronization with replica .* succeeded")
	s, reader, id := open(t, master.URL, Options{}), open(t, master.URL, Options{}), storetest.ID(1)
	testkit.Eventually(t, "a write", func() bool { return storetest.Write(t.Context(), s, storetest.Step(id, 1)) == nil })

	replica.Signal(syscall.SIGSTOP)
	// The second try finds its own outcome in place, and must not take that for safe.
	for range 2 {
		if err := storetest.Write(t.Context(), s, storetest.Step(id, 2)); err == nil {
			t.Error("a write counted that the replica lacks")
		}
	}
	if g, err := reader.Load(t.Context(), id, 0); err == nil {
		t.Errorf("a read showed %d entries", len(g.Entries))
	}
	write(t, open(t, master.URL, Options{Replicas: new(0)}), 2, 1)
	replica.Signal(syscall.SIGCONT)
	testkit.Eventually(t, "writes to go on", func() bool { return storetest.Write(t.Context(), s, storetest.Step(id, 3)) == nil })
}

func TestWritesStopWhileASettingIsUnsafe(t *testing.T) {
	t.Parallel()
	r := testkit.Redis(t)
	s := open(t, r.URL, Options{})
	try := func() error { return storetest.Write(t.Context(), s, storetest.Step(storetest.ID(1), 1)) }
	r.Client.ConfigSet(t.Context(), "appendfsync", "no")
	testkit.Eventually(t, "a refusal", func() bool { return strings.Contains(fmt.Sprint(try()), "appendfsync") })
	r.Client.ConfigSet(t.Context(), "appendfsync", "always")
	testkit.Eventually(t, "writes to go on", func() bool { return try() == nil })
}

func TestAServerOutOfMemoryTakesNoPartOfAWrite(t *testing.T) {
	r := testkit.Redis(t)
	s, id := open(t, r.URL, Options{}), storetest.ID(1)
	write(t, s, 1, 1)
	r.Client.ConfigSet(t.Context(), "maxmemory", "1")
	if err := storetest.Write(t.Context(), s, storetest.Step(id, 2)); !strings.Contains(fmt.Sprint(err), "OOM") {
		t.Errorf("got %v", err)
	}
	r.Client.ConfigSet(t.Context(), "maxmemory", "0")
	if diff := cmp.Diff(storetest.After(1), storetest.Load(t, s, id)); diff != "" {
		t.Error(diff)
	}
}

func TestABacklogOfResultsReachesTheFeedInTheOrderWritten(t *testing.T) {
	t.Parallel()
	s := open(t, testkit.Redis(t).URL, Options{})
	var want, got []string
	for n := range 6 {
		w := storetest.Step(storetest.ID(15*n%2+16*n), 1)
		for range outboxPage * 3 / 4 {
			want = append(want, fmt.Sprint(len(want)))
			w.Results = append(w.Results, []byte(want[len(want)-1]))
		}
		if err := storetest.Write(t.Context(), s, w); err != nil {
			t.Fatal(err)
		}
	}
	var rivals errgroup.Group
	for range 4 {
		rivals.Go(func() error { _, _, err := s.Results(t.Context(), 0, 500); return err })
	}
	rows, _, err := s.Results(t.Context(), 0, 2*len(want))
	for _, row := range rows {
		got = append(got, string(row.Data))
	}
	if err := errors.Join(err, rivals.Wait()); err != nil || !cmp.Equal(want, got) {
		t.Errorf("%v\n%s", err, cmp.Diff(want, got))
	}
}
