package watcher_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/devchain/chaintest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/internal/watcher"
	"github.com/tachiai-go/keeper/settle"
)

type rig struct {
	*chaintest.Chain
	t       *testing.T
	node    *chaintest.Node
	store   *memstore.Store
	watcher *watcher.Watcher
}

// newRig returns a watcher with two confirmations that has read the chain so far.
func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{Chain: chaintest.New(t), t: t, store: memstore.New()}
	r.node = r.Node()
	r.Mine(5)
	if r.restart(); !r.poll().Lost {
		t.Fatal("a watcher with no cursor claims to know the past")
	}
	return r
}

func (r *rig) restart() {
	node := testkit.Must(ethclient.Dial(r.node.URL))
	channel := testkit.Must(settle.New(r.t.Context(), node, r.Channel.Domain))
	r.watcher = &watcher.Watcher{Node: node, Channel: channel, Store: r.store, Confirmations: 2}
}

func (r *rig) poll() watcher.View {
	r.t.Helper()
	v, err := r.watcher.Poll(r.t.Context())
	if err == nil {
		err = r.watcher.Commit(r.t.Context())
	}
	if err != nil {
		r.t.Fatal(err)
	}
	return v
}

func (r *rig) settle() (game, tx common.Hash) {
	g := fixture.NewGame(r.Channel.Domain, fixture.Terms()).Play("E5", "resign").Approve(goban.White)
	return g.State.ID, r.Send(testkit.Must(settle.Agree(g.History))).TxHash
}

// sees polls, and checks that just this game has changed, with that transaction.
func (r *rig) sees(game, tx common.Hash) watcher.View {
	r.t.Helper()
	v := r.poll()
	if got, changed := v.Changed[game]; !changed || got != tx || len(v.Changed) != 1 {
		r.t.Fatalf("changed: %v; want %v with %v", v.Changed, game, tx)
	}
	return v
}

func (r *rig) seesNothing() watcher.View {
	r.t.Helper()
	v := r.poll()
	if len(v.Changed) > 0 {
		r.t.Fatalf("changed: %v", v.Changed)
	}
	return v
}

func TestALogIsReportedAtFirstSightAndOnceConfirmed(t *testing.T) {
	r := newRig(t)
	game, tx := r.settle()
	r.sees(game, common.Hash{})
	r.Mine(1)
	r.seesNothing()
	r.Mine(1)
	if v := r.sees(game, tx); v.Head.Number.Uint64()-v.Confirmed.Number.Uint64() != 2 || v.Lost {
		t.Fatalf("view: %+v", v)
	}
	r.Mine(1)
	r.seesNothing()
}

func TestAReorgReportsTheGamesThatItTouched(t *testing.T) {
	for name, undone := range map[string]int{"within the confirmations": 0, "beyond them": 3} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			game, _ := r.settle()
			r.Mine(1 + undone)
			r.poll()
			r.Reorg(2 + undone)
			r.DropPool()
			if v := r.sees(game, common.Hash{}); v.Undone != uint64(undone) {
				t.Fatalf("%d confirmed blocks were undone", v.Undone)
			}
		})
	}
}

func TestARestartGoesOnFromTheCursor(t *testing.T) {
	r := newRig(t)
	r.settle()
	r.Mine(3)
	game, tx := r.settle()
	r.poll()
	r.Mine(10)
	if r.restart(); r.sees(game, tx).Lost {
		t.Fatal("a short absence lost the watcher")
	}
}

func TestALongAbsenceShowsTheHeadFirstAndThenPagesWithinTheRangeLimit(t *testing.T) {
	r := newRig(t)
	r.Mine(20)
	old, tx := r.settle()
	r.Mine(80)
	fresh, _ := r.settle()
	r.node.Set(chaintest.Faults{MaxRange: 10})
	for range 2 { // a restart in the middle skips nothing
		r.restart()
		if v := r.sees(fresh, common.Hash{}); !v.Lost || v.Behind == 0 {
			t.Fatalf("view: %+v", v)
		}
	}
	if v := r.sees(old, tx); v.Behind != 0 {
		t.Fatalf("still %d blocks behind", v.Behind)
	}
}

func TestBlocksThatALaggingNodeHasNotShownAreNotPassed(t *testing.T) {
	r := newRig(t)
	shown := r.Head().Number.Uint64()
	game, tx := r.settle()
	r.Mine(3)
	r.node.Set(chaintest.Faults{LogsUpTo: shown})
	if _, err := r.watcher.Poll(t.Context()); err == nil {
		t.Fatal("the watcher took a missing block for an empty one")
	}
	r.node.Set(chaintest.Faults{})
	head := r.sees(game, tx).Head.Number

	r.node.Set(chaintest.Faults{StalledAt: shown})
	if v := r.seesNothing(); v.Head.Number.Cmp(head) != 0 {
		t.Fatalf("the head went back from %v to %v", head, v.Head.Number)
	}
	r.restart()
	if _, err := r.watcher.Poll(t.Context()); err == nil {
		t.Fatal("a node behind the cursor was believed")
	}
}
