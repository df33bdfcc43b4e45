package operation

import (
	"bufio"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/redisstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// pair is two replicas that have shared the shards out.
type pair struct {
	redis    *testkit.RedisServer
	replicas []*testkit.Process
	store    store.Store
}

func newPair(t *testing.T, flags ...string) pair {
	t.Helper()
	p := pair{redis: testkit.Redis(t)}
	for range 2 {
		p.replicas = append(p.replicas, testkit.Keeper(t, withKey, append([]string{"serve", "--listen", "127.0.0.1:0", "--redis", p.redis.URL}, flags...)...))
	}
	p.store = testkit.Must(redisstore.Open(t.Context(), p.redis.URL, redisstore.Options{}))
	t.Cleanup(func() { _ = p.store.Close() })
	testkit.Eventually(t, "even shares", func() bool {
		leases, _ := p.store.Leases(t.Context())
		return len(slices.DeleteFunc(leases[:], func(l store.Lease) bool { return l.URL != p.replicas[1].URL })) == store.Shards/2
	})
	return p
}

func (p pair) ownerOf(g table) (owner, other *testkit.Process) {
	if testkit.Must(p.store.Leases(g.t.Context()))[store.ShardOf(g.State.ID)].URL == p.replicas[0].URL {
		return p.replicas[0], p.replicas[1]
	}
	return p.replicas[1], p.replicas[0]
}

func TestConflictingStepsAtTwoReplicasGetOne200AndOne409(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	for round := range 20 {
		g := sit(t, p.replicas[round%2].URL, time.Minute)
		var answers [2]answer
		var both sync.WaitGroup
		for i, step := range []wire.Submission{g.sign("C3"), g.sign("G7")} {
			both.Go(func() { answers[i] = insist(t, http.MethodPost, g.path(p.replicas[i].URL, "/steps"), step) })
		}
		both.Wait()
		slices.SortFunc(answers[:], func(a, b answer) int { return a.status - b.status })
		if answers[0].status != http.StatusOK || answers[1].status != http.StatusConflict || answers[1].code() != wire.Conflict {
			t.Fatalf("got %s\nand %s", answers[0].body, answers[1].body)
		}
		g.accept(decode[wire.Entry](t, answers[0]).Entry)
		g.intact(p.replicas[0].URL)
		g.intact(p.replicas[1].URL)
	}
}

func TestAStreamWorksFromTheReplicaThatIsNotTheOwner(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	g := sit(t, p.replicas[0].URL, time.Minute)
	owner, other := p.ownerOf(g)
	streams(t, g, other.URL, owner.URL)
}

// streams follows a game at one URL while it is played at another.
func streams(t *testing.T, g table, followAt, playAt string) {
	t.Helper()
	stream, err := (&http.Client{Timeout: time.Minute}).Get(g.path(followAt, "/events"))
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	lines := bufio.NewScanner(stream.Body)
	for _, move := range []string{"C3", "G7", "resign"} {
		attestation := fmt.Sprintf("%x", []byte(g.play(playAt, move).Attestation))
		for !strings.Contains(lines.Text(), attestation) {
			if !lines.Scan() {
				t.Fatalf("the stream ended before %s: %v", move, lines.Err())
			}
		}
	}
}

func TestTheSurvivorFlagsASilentGameAtItsAdjustedTime(t *testing.T) {
	t.Parallel()
	const turn = 5 * time.Second
	p := newPair(t, "--any-clock", "--reconnect-grace", "1s")
	g := sit(t, p.replicas[0].URL, turn)
	owner, survivor := p.ownerOf(g)
	move := g.play(survivor.URL, "C3")
	owner.Kill()
	killed := time.Now()

	// Nobody asks the survivor anything until the flag is in the store.
	testkit.Eventually(t, "the flag", func() bool { return len(testkit.Must(p.store.Load(t.Context(), g.State.ID, 1)).Entries) > 0 })
	flag := g.accept(get[wire.Entries](t, g.path(survivor.URL, "/steps?after=1&waitMs=60000")).Entries[0].Entry)
	if flag.Step.Kind != transcript.Flag {
		t.Fatalf("got %+v", flag)
	}
	// No replica takes a lease that has stood still for less than 3 s, of which one may be before the kill; the grace adds one.
	credited(t, flag, killed, killed.Add(3*time.Second))
	charged := time.Duration(flag.Stamp.AtMs-move.Stamp.AtMs-flag.Stamp.PauseMs) * time.Millisecond
	t.Logf("paused for %d ms, 1000 of them grace, and flagged %v past the turn", flag.Stamp.PauseMs, charged-turn)
	if charged <= turn || charged > turn+2*time.Second {
		t.Errorf("flagged after %v of a turn of %v", charged, turn)
	}
}

func TestSIGTERMHandsTheGamesOver(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	g := sit(t, p.replicas[0].URL, time.Minute)
	owner, other := p.ownerOf(g)
	g.play(owner.URL, "C3")
	stop(t, owner)
	stopped := time.Now()
	for shard, lease := range testkit.Must(p.store.Leases(t.Context())) {
		if lease.Owner != "" && lease.URL == owner.URL {
			t.Errorf("shard %d was left for the other replica to time out", shard)
		}
	}
	next := g.play(other.URL, "G7")
	t.Logf("the next step was answered %v after the exit", time.Since(stopped))
	if next.Stamp.PauseMs == 0 {
		t.Error("the hand-over was charged to the player")
	}
	g.intact(other.URL)
}

func TestAPausedOwnerWakesUpFenced(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	g := sit(t, p.replicas[0].URL, time.Minute)
	owner, other := p.ownerOf(g)
	g.play(owner.URL, "C3")
	rival := table{g.Fork(), t}
	owner.Signal(syscall.SIGSTOP)
	g.play(other.URL, "G7")
	owner.Signal(syscall.SIGCONT)
	rival.refused(owner.URL, "E5", wire.Conflict)
	g.intact(owner.URL)
}

func TestALateStepWaitsForItsVerdictAtEitherReplica(t *testing.T) {
	t.Parallel()
	p := newPair(t, "--any-clock", "--reconnect-grace", "1ms")
	for _, k := range p.replicas {
		g := sit(t, k.URL, time.Second)
		g.play(k.URL, "C3")
		// The flag waits until the other replica has been heard from, so this step finds it due and not yet fallen.
		time.Sleep(time.Until(time.UnixMilli(*get[wire.Game](t, g.path(k.URL, "")).DeadlineMs + 20)))
		a := call(http.MethodPost, g.path(k.URL, "/steps"), g.sign("G7"))
		// A busy machine can stall a keeper, which then rightly takes the step.
		if a.code() != transcript.OutOfTime && decode[wire.Entry](t, a).Stamp.PauseMs == 0 {
			t.Errorf("a late step got %s", a.body)
		}
	}
}
