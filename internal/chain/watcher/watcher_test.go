package watcher_test

import (
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/watcher"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

type rig struct {
	*chaintest.Chain
	t       *testing.T
	node    *chaintest.Node
	store   *memstore.Store
	watcher *watcher.Watcher
}

// The cases share a chain. Each gets a new watcher, with two confirmations, that has read it so far.
func TestWatcher(t *testing.T) {
	chain := chaintest.New(t)
	for name, test := range map[string]func(*rig){
		"every state of a game has the fingerprint that the chain gives it": everyState,
		"a reorg changes the head, and a deep one is reported":              reorgs,
		"catching up keeps its progress through failures and a restart":     catchingUp,
		"a reorg that changes only the winner is seen":                      anotherWinner,
		"a game's state must match its fingerprint":                         mixedAges,
		"a node that lags moves nothing back":                               lagging,
	} {
		t.Run(name, func(t *testing.T) {
			r := &rig{Chain: chain, t: t, store: memstore.New(), node: chain.Node()}
			r.Mine(5)
			r.restart()
			r.poll()
			test(r)
		})
	}
}

func (r *rig) restart() {
	pool := testkit.Must(node.New(r.node.URL, node.Config{}))
	r.t.Cleanup(pool.Close)
	r.watcher = watcher.New(pool, testkit.Must(settle.New(r.t.Context(), pool, r.Channel.Domain)), r.store, node.Confirmation{Blocks: 2})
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

// reads checks a game's status at the head and in the confirmed block.
func (r *rig) reads(game common.Hash, head, confirmed settle.Status, changed bool) watcher.Reading {
	r.t.Helper()
	got := testkit.Must(r.watcher.Read(r.t.Context(), []common.Hash{{1}, game, {2}}))[game]
	if got.Head.Status != head || got.Confirmed.Status != confirmed || got.Changed != changed {
		r.t.Fatalf("got %v, confirmed %v, changed %v; want %v, %v, %v", got.Head.Status, got.Confirmed.Status, got.Changed, head, confirmed, changed)
	}
	return got
}

func (r *rig) settle() (game, tx common.Hash) {
	g := fixture.NewGame(r.Channel.Domain, fixture.Terms()).Play("E5", "resign").Approve(goban.White)
	return g.State.ID, r.Send(testkit.Must(settle.Agree(g.History))).TxHash
}

func everyState(r *rig) {
	r.node.Set(chaintest.Faults{NoLogs: true})
	g := fixture.NewGame(r.Channel.Domain, fixture.Terms()).Play("E5", "C3")
	d, terms, id, digests := r.Channel.Domain, g.History.Terms, g.State.ID, g.State.Digests()
	submit := func(epoch uint32) settle.Call {
		return testkit.Must(settle.Submit(g.History, fixture.Sign(fixture.BlackKey, digests.Dispute(epoch))))
	}
	was := settle.Unopened
	step := func(call settle.Call, status settle.Status) {
		r.t.Helper()
		r.Send(call)
		r.poll()
		r.reads(id, status, was, true)
		r.Mine(2)
		r.poll()
		r.reads(id, status, status, true)
		before := r.node.Requests()
		r.reads(id, status, status, false)
		if n := r.node.Requests() - before; n != 1 {
			r.t.Fatalf("after %s, a game that has not changed took %d requests", call.Name, n)
		}
		was = status
	}
	step(settle.Open(d, terms, g.History.Signatures), settle.Active)
	step(submit(0), settle.Dispute)
	g.Play("G7")
	step(submit(1), settle.Dispute)
	step(settle.Acknowledge(d, terms, fixture.Sign(fixture.Referee, digests.Acknowledge(1))), settle.Dispute)
	r.Skip(time.Hour)
	step(settle.Resolve(d, terms), settle.Active)
	step(submit(2), settle.Dispute)
	r.Skip(time.Hour)
	step(settle.Resolve(d, terms), settle.Forced)
	r.Skip(time.Hour)
	step(settle.Claim(d, terms), settle.Settled)
}

func reorgs(r *rig) {
	for _, following := range []int{0, 3} {
		game, _ := r.settle()
		r.Mine(following)
		r.poll()
		r.reads(game, settle.Settled, map[int]settle.Status{0: settle.Unopened, 3: settle.Settled}[following], true)
		r.Reorg(1 + following)
		r.DropPool()
		if v, deep := r.poll(), following > 0; v.DeepReorg != deep || slices.Contains(v.Recheck, game) != deep {
			r.t.Fatalf("after %d blocks: %+v", following, v)
		}
		r.reads(game, settle.Unopened, settle.Unopened, true)
	}
}

// The channel records no history for a casual game that is agreed, so these two differ only in their result.
func anotherWinner(r *rig) {
	terms := fixture.Terms()
	terms.Referee, terms.Clock = common.Address{}, byoyomi.Clock{}
	g := fixture.NewGame(r.Channel.Domain, terms)
	agree := func(steps ...string) {
		r.Send(testkit.Must(settle.Agree(g.Fork().Play(steps...).Approve(goban.Black, goban.White).History)))
		r.poll()
	}
	agree("resign")
	r.reads(g.State.ID, settle.Settled, settle.Unopened, true)
	r.Reorg(1)
	r.DropPool()
	agree("E5", "resign")
	r.Mine(2)
	r.poll()
	for _, changed := range []bool{true, false} {
		got := r.reads(g.State.ID, settle.Settled, settle.Settled, changed)
		if head, confirmed := got.Head.Settlement.Result.Text, got.Confirmed.Settlement.Result.Text; head != "B+R" || confirmed != "B+R" {
			r.t.Fatalf("got %s, confirmed %s; want B+R", head, confirmed)
		}
	}
}

func catchingUp(r *rig) {
	r.Mine(60)
	old, tx := r.settle()
	r.Mine(20)
	fresh, _ := r.settle()
	r.node.Set(chaintest.Faults{MaxRange: 5, PerBlock: 5})
	var named []common.Hash
	for n, behind := 0, uint64(1); behind > 0; n++ {
		v, _ := r.watcher.Poll(r.t.Context())
		named, behind = append(named, v.Named...), v.Behind
		if n == 0 && !slices.Contains(named, fresh) || n > 40 {
			r.t.Fatalf("poll %d: %d blocks behind, and named %v", n, behind, named)
		}
		r.Mine(1)
	}
	r.node.Set(chaintest.Faults{})
	r.poll()
	if got := r.reads(old, settle.Settled, settle.Settled, true); got.SettledBy != tx || !slices.Contains(named, old) {
		r.t.Fatalf("settled by %v, want %v", got.SettledBy, tx)
	}

	missed, _ := r.settle()
	r.Mine(30)
	r.restart()
	if v := r.poll(); !slices.Equal(slices.Compact(v.Named), []common.Hash{missed}) {
		r.t.Fatalf("a restart named %v, want only %v", v.Named, missed)
	}
}

func lagging(r *rig) {
	shown := r.Head().Number.Uint64()
	r.Mine(5)
	head := r.poll().Head
	r.node.Set(chaintest.Faults{StalledAt: shown})
	if v := r.poll(); v.Head.Hash != head.Hash || v.Moved {
		r.t.Fatalf("the head went back from %v to %v", head.Number, v.Head.Number)
	}
	r.restart()
	if _, err := r.watcher.Poll(r.t.Context()); err == nil {
		r.t.Fatal("a node behind the cursor was believed")
	}
}

// Behind one URL, a server that is up to date may give the fingerprint, and one that lags the state.
func mixedAges(r *rig) {
	before := hexutil.EncodeUint64(r.Head().Number.Uint64())
	game, _ := r.settle()
	r.poll()
	r.node.Set(chaintest.Faults{Refuse: func(method string, params []any) (int, string) {
		if method == "eth_call" && params[0].(map[string]any)["to"] != nil {
			params[1] = before
		}
		return 0, ""
	}})
	if readings, err := r.watcher.Read(r.t.Context(), []common.Hash{game}); err == nil || len(readings) > 0 {
		r.t.Fatalf("the game was read as %v: %v", readings[game].Head.Status, err)
	}
	r.node.Set(chaintest.Faults{})
	r.reads(game, settle.Settled, settle.Unopened, true)
}
