package settle_test

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/devchain"
	"github.com/tachiai-go/keeper/internal/devchain/chaintest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/inside"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/internal/submitter"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/referee"
)

// The scenarios run the keeper's referee and submitter against the contracts on a real EVM, which
// they reach over HTTP. Blocks are mined while a test waits, and game clocks move only when it says.

const (
	confirmations = 3
	window        = time.Hour
	startGrace    = 30 * time.Second
)

type world struct {
	*chaintest.Chain
	t     *testing.T
	clock *clock
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{chaintest.New(t), t, &clock{start: time.Now(), timers: map[*func()]time.Duration{}}}
	w.Mine(confirmations)
	return w
}

// until mines blocks until cond holds. A test that must mine none uses [testkit.Eventually].
func (w *world) until(what string, cond func() bool) {
	w.t.Helper()
	testkit.Eventually(w.t, what, func() bool {
		if cond() {
			return true
		}
		time.Sleep(40 * time.Millisecond)
		w.Mine(1)
		return false
	})
}

// keeper can be stopped, and started again with other settings on the same store.
type keeper struct {
	*referee.Referee
	w       *world
	node    *chaintest.Node
	referee referee.Config
	chain   submitter.Config
	stop    func()
}

// keeper starts one that pays for every game, unless an edit says otherwise.
func (w *world) keeper(edits ...func(*keeper)) *keeper {
	k := &keeper{w: w, node: w.Node(), stop: func() {}}
	store, log := memstore.New(), zerolog.New(zerolog.NewTestWriter(w.t))
	k.referee = referee.Config{
		Store: store, Key: fixture.Referee, KeyIsNew: true, AnyClock: true, StartGrace: startGrace,
		Clock: w.clock, Heartbeat: 1000 * time.Hour, Log: log,
	}
	k.chain = submitter.Config{
		URL: k.node.URL, Channel: w.Channel.Domain.VerifyingContract, ChainID: devchain.ID, Store: store,
		Account: chaintest.Account, Policy: submitter.All, MaxFee: big.NewInt(100 * params.GWei),
		Confirmations: confirmations, BlockTime: 100 * time.Millisecond, Log: log,
	}
	for _, edit := range edits {
		edit(k)
	}
	w.t.Cleanup(func() { k.stop() })
	k.start()
	return k
}

// elsewhere makes a keeper one of another region.
func elsewhere(k *keeper) { k.referee.Key = attest.NewKey() }

func pays(p submitter.Policy) func(*keeper) { return func(k *keeper) { k.chain.Policy = p } }

func (k *keeper) start() {
	ctx, cancel := context.WithCancel(context.Background())
	s := testkit.Must(submitter.New(ctx, k.chain))
	k.referee.Domain = s.Domain()
	r := testkit.Must(referee.New(ctx, k.referee))
	s.Prime(ctx, inside.Of(r))
	if err := r.Start(); err != nil {
		panic(err)
	}
	var running sync.WaitGroup
	running.Go(func() { s.Run(ctx, inside.Of(r)) })
	k.Referee, k.stop = r, sync.OnceFunc(func() {
		cancel()
		running.Wait()
		if err := r.Close(); err != nil {
			k.w.t.Error(err)
		}
		s.Close()
	})
	testkit.Eventually(k.w.t, "the keeper to be ready", func() bool { ready, _ := r.Health(); return ready })
}

// idle gives the keeper time to do what it should not: it mines some blocks, one by one, and lets
// the keeper poll after each.
func (k *keeper) idle() {
	k.w.t.Helper()
	polls := make(chan struct{}, 1)
	k.node.Set(chaintest.Faults{After: func(method string) {
		if method == "eth_getBlockByNumber" {
			select {
			case polls <- struct{}{}:
			default:
			}
		}
	}})
	defer k.node.Set(chaintest.Faults{})
	for range 2*confirmations + 2 {
		k.w.Mine(1)
		<-polls
		<-polls
	}
}

// spent counts the transactions that the keepers' account has had mined.
func (w *world) spent() uint64 {
	return testkit.Must(w.Client.NonceAt(w.t.Context(), chaintest.Account.Address(), nil))
}

// feed returns the types of a game's rows in the results feed.
func (k *keeper) feed(game common.Hash) (types []string) {
	for _, row := range testkit.Must(k.Results(k.w.t.Context(), "", common.Address{}, 0)).Results {
		if row.Game == game {
			types = append(types, row.Type+" "+row.Result.Text)
		}
	}
	return types
}

// clock is the referees' time.
type clock struct {
	mu      sync.Mutex
	start   time.Time
	running time.Duration
	timers  map[*func()]time.Duration
}

func (c *clock) Now() (time.Time, time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.start.Add(c.running), c.running
}

func (c *clock) AfterFunc(d time.Duration, f func()) func() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.timers[&f] = c.running + d
	return func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		_, set := c.timers[&f]
		delete(c.timers, &f)
		return set
	}
}

// pass moves the referees' time and the chain's.
func (w *world) pass(d time.Duration) {
	w.Skip(d)
	c := w.clock
	var due []func()
	c.mu.Lock()
	c.running += d
	for f, at := range c.timers {
		if at <= c.running {
			due = append(due, *f)
			delete(c.timers, f)
		}
	}
	c.mu.Unlock()
	for _, f := range due {
		f()
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantAll(t *testing.T, what string, got []string, wanted ...string) {
	t.Helper()
	if !slices.Equal(got, wanted) {
		t.Fatalf("%s: got %q, want %q", what, got, wanted)
	}
}

func wantError(t *testing.T, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Fatalf("got the error %v, want %v", got, wanted)
	}
}
