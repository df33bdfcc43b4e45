package chain_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain"
	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/fakeclock"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

// The scenarios run the keeper's referee and chain service against the contracts on a real EVM, which
// they reach over HTTP. Blocks are mined while a test waits, and game clocks move only when it says.

const (
	confirmations = 3
	window        = time.Hour
	startGrace    = 30 * time.Second
)

type world struct {
	*chaintest.Chain
	t     *testing.T
	clock *fakeclock.Clock
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{chaintest.New(t), t, fakeclock.New(time.Now())}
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
	chain   chain.Config
	service *chain.Service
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
	k.chain = chain.Config{
		URL: k.node.URL, Channel: w.Channel.Domain.VerifyingContract, ChainID: devchain.ID, Store: store,
		Account: account.FromKey(chaintest.Account), Settle: policy.All,
		Confirmations: node.Confirmation{Blocks: confirmations}, BlockTime: 100 * time.Millisecond, Poll: 25 * time.Millisecond, Log: log,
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

func pays(p policy.Settle) func(*keeper) { return func(k *keeper) { k.chain.Settle = p } }

func (k *keeper) start() {
	ctx, cancel := context.WithCancel(context.Background())
	s := testkit.Must(chain.New(ctx, k.chain))
	k.service, k.referee.Domain = s, s.Domain()
	r := testkit.Must(referee.New(ctx, k.referee))
	s.Prime(ctx, r)
	if err := r.Start(); err != nil {
		panic(err)
	}
	var running sync.WaitGroup
	running.Go(func() { s.Run(ctx) })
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

// tick mines a block, and returns once the keeper has had a whole round since.
func (k *keeper) tick() {
	k.w.t.Helper()
	k.w.Mine(1)
	polls, limit := k.node.Polls(), time.Now().Add(2*time.Minute)
	for k.node.Polls() < polls+2 {
		if time.Now().After(limit) {
			k.w.t.Fatal("the keeper has stopped polling")
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// idle gives the keeper time to do what it should not.
func (k *keeper) idle() {
	k.w.t.Helper()
	for range 2*confirmations + 2 {
		k.tick()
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
			types = append(types, strings.TrimSpace(row.Type+" "+row.Result.Text+" "+string(row.Why)))
		}
	}
	return types
}

// pass moves the referees' time and the chain's.
func (w *world) pass(d time.Duration) {
	w.Skip(d)
	w.clock.Jump(d)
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
