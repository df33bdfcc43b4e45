package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/redisstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/audit"
	"github.com/tachiai-go/keeper/test/testkit"
)

var (
	wantMishaps  = flag.Int64("mishaps", 0, "how many kills and pauses to make; each region makes at least one of each kind")
	siegeRegions = flag.String("regions", "pebble,redis,sentinel", "the stores of the regions that they are spread over")
)

// sureOutage is long enough for a keeper to count a stall as an outage.
const sureOutage = 1200 * time.Millisecond

// siegeTally adds up all regions.
type siegeTally struct {
	mishaps   atomic.Int64
	mu        sync.Mutex
	counts    map[string]int
	takeovers map[string][]time.Duration
}

func (y *siegeTally) add(name string, n int) {
	y.mu.Lock()
	defer y.mu.Unlock()
	y.counts[name] += n
}

func (y *siegeTally) took(name string, since time.Time) {
	y.mu.Lock()
	defer y.mu.Unlock()
	y.takeovers[name] = append(y.takeovers[name], time.Since(since).Round(10*time.Millisecond))
}

func TestThePromisesHoldThroughKillsAndPauses(t *testing.T) {
	testkit.Binary(t)
	tally := &siegeTally{counts: map[string]int{}, takeovers: map[string][]time.Duration{}}
	var all sync.WaitGroup
	for kind := range strings.SplitSeq(*siegeRegions, ",") {
		all.Go(func() { t.Run(kind, func(t *testing.T) { newSiege(t, kind, tally).run() }) })
	}
	all.Wait()
	for _, name := range slices.Sorted(maps.Keys(tally.counts)) {
		t.Logf("%7d %s", tally.counts[name], name)
	}
	for name, times := range tally.takeovers {
		slices.Sort(times)
		t.Logf("%s: %d times, median %v, 99th percentile %v, longest %v", name, len(times), times[len(times)/2], times[len(times)*99/100], times[len(times)-1])
	}
}

// siege is one region under load and mishaps.
type siege struct {
	*testing.T
	kind    string
	tally   *siegeTally
	ledger  *audit.Ledger
	urls    replicaURLs
	keepers []*testkit.Process
	flags   []string
	// redis, group and leases are nil where the store has no such thing.
	redis  *testkit.RedisServer
	group  *testkit.RedisGroup
	leases store.Store
}

func newSiege(t *testing.T, kind string, tally *siegeTally) *siege {
	// Unlike in virtual time, a timer here can be late by up to what the keeper takes for an outage.
	s := &siege{T: t, kind: kind, tally: tally, ledger: &audit.Ledger{Grace: 500 * time.Millisecond, Slack: 750 * time.Millisecond, FlagDelay: time.Second}}
	s.flags = []string{"--any-clock", "--start-grace", "2s", "--reconnect-grace", s.ledger.Grace.String(), "--log-level", "warn", "--data", t.TempDir()}
	replicas, url := 2, ""
	switch kind {
	case "redis":
		s.redis = testkit.Redis(t)
		url = s.redis.URL
	case "sentinel":
		s.group = testkit.RedisSentinel(t)
		url = s.group.URL
	default:
		replicas = 1
	}
	if url != "" {
		s.flags, s.leases = append(s.flags, "--redis", url), testkit.Must(redisstore.Open(t.Context(), url, redisstore.Options{}))
		t.Cleanup(func() { _ = s.leases.Close() })
	}
	for i := range replicas {
		s.urls, s.keepers = append(s.urls, "http://127.0.0.1:"+testkit.FreePort(t)), append(s.keepers, nil)
		s.start(i)
	}
	return s
}

func (s *siege) start(i int) {
	env := []string{"KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee")}
	s.keepers[i] = testkit.Keeper(s.T, env, append([]string{"serve", "--listen", strings.TrimPrefix(s.urls[i], "http://")}, s.flags...)...)
}

func (s *siege) run() {
	// A busy machine stalls a keeper of its own accord, so any credit may have a cause.
	s.ledger.Cause(time.Now(), time.Now().Add(24*time.Hour))
	ctx, stop := context.WithCancel(s.Context())
	var players sync.WaitGroup
	defer players.Wait()
	defer stop()
	load := audit.Load{Keeper: s.urls, Ledger: s.ledger, Turn: 2 * time.Second, Patience: 3 * time.Second}
	for range 4 {
		players.Go(func() { load.Play(ctx, rand.New(rand.NewPCG(rand.Uint64(), 0))) })
	}

	mishaps := []func(){s.killKeeper, s.pauseKeeper}
	switch {
	case s.redis != nil:
		mishaps = append(mishaps, s.killRedis)
	case s.group != nil:
		mishaps = append(mishaps, s.failOver)
	}
	for i := 0; s.tally.mishaps.Add(1) <= *wantMishaps || i < len(mishaps); i++ {
		time.Sleep(s.ledger.Grace + rand.N(time.Second))
		mishaps[i%len(mishaps)]()
		s.awaitReady()
	}
	time.Sleep(load.Turn)
	stop()
	players.Wait()

	time.Sleep(load.Turn)
	testkit.Eventually(s.T, "every flag to fall", func() bool {
		var live wire.Games
		return s.urls.ask(s.Context(), http.MethodGet, "?status=live", nil, &live) == nil && len(live.Games) == 0
	})
	report := s.ledger.Check(s.Context(), s.urls)
	for _, v := range report.Violations {
		s.Error(v)
	}
	if report.Counts["turns with a pause"] == 0 {
		s.Error("no mishap touched a game")
	}
	for name, n := range report.Counts {
		s.tally.add("audited: "+name, n)
	}
}

// awaitReady fails at once if a keeper has ended by itself.
func (s *siege) awaitReady() {
	for i, url := range s.urls {
		testkit.Eventually(s.T, url+" to be ready", func() bool {
			err := askAt(s.Context(), http.MethodGet, url+"/readyz", nil, new(wire.Health))
			if errors.Is(err, syscall.ECONNREFUSED) {
				s.keepers[i].Kill()
				s.Fatalf("the keeper at %s has ended, with status %d", url, s.keepers[i].Wait())
			}
			return err == nil
		})
	}
}

func (s *siege) count(mishap string) { s.tally.add(fmt.Sprintf("%s: %s", s.kind, mishap), 1) }

// blackout lets so long pass with no game refereed.
func (s *siege) blackout(lasts time.Duration) {
	from := time.Now()
	time.Sleep(lasts)
	for shard := 0; shard < store.Shards && lasts >= sureOutage; shard++ {
		s.ledger.Outage(shard, from, time.Now())
	}
}

// orphan watches the shards of a replica that has stopped, until they are all taken or so long has
// passed. It reports whether it had any and they were.
func (s *siege) orphan(i int, limit time.Duration) (taken bool) {
	from, lastHeld := time.Now(), map[int]time.Time{}
	for held := true; held && time.Since(from) < limit; time.Sleep(50 * time.Millisecond) {
		asked := time.Now()
		leases, err := s.leases.Leases(s.Context())
		held = err != nil
		for shard, l := range leases {
			if err == nil && l.URL == s.urls[i] {
				held, lastHeld[shard] = true, asked
			}
		}
		taken = !held
	}
	for shard, to := range lastHeld {
		if taken || to.Sub(from) >= sureOutage {
			s.ledger.Outage(shard, from, to)
		}
	}
	return taken && len(lastHeld) > 0
}

func (s *siege) killKeeper() {
	s.count("keeper killed")
	i, at := rand.IntN(len(s.keepers)), time.Now()
	s.keepers[i].Kill()
	if s.leases == nil {
		s.blackout(rand.N(2 * time.Second))
	} else if s.orphan(i, time.Minute) {
		s.tally.took("takeover from a killed replica", at)
	}
	s.start(i)
}

func (s *siege) pauseKeeper() {
	s.count("keeper paused")
	i, at := rand.IntN(len(s.keepers)), time.Now()
	s.keepers[i].Signal(syscall.SIGSTOP)
	if s.leases == nil {
		s.blackout(rand.N(3 * time.Second))
	} else if s.orphan(i, rand.N(6*time.Second)) {
		s.tally.took("takeover from a paused replica", at)
	}
	s.keepers[i].Signal(syscall.SIGCONT)
}

func (s *siege) killRedis() {
	s.count("Redis killed")
	s.redis.Kill()
	s.blackout(rand.N(3 * time.Second))
	s.redis.Restart(s.T)
}

func (s *siege) failOver() {
	s.count("Redis master killed, and failed over")
	old, at := s.group.Master(s.T), time.Now()
	old.Kill()
	s.blackout(sureOutage) // the Sentinels wait longer than this
	testkit.Eventually(s.T, "a new master", func() bool { return s.group.Master(s.T) != old })
	s.awaitReady()
	s.tally.took("play after a Sentinel failover", at)
	old.Restart(s.T)
	testkit.Eventually(s.T, "the old master to follow the new", func() bool {
		return strings.Count(s.group.Master(s.T).Client.Info(s.Context(), "replication").Val(), "state=online") == 2
	})
}
