// Package contracts_test runs the contracts on go-ethereum's EVM, through package settle.
package contracts_test

import (
	"context"
	"errors"
	"math/big"
	"os"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/ethclient/simulated"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

const minWindowS = 300

var (
	owner, stranger = fixture.Key("registry owner"), fixture.Key("stranger")
	channel         = binding.NewChannel()
)

// scaled returns how many seeded cases to run: n, or ten times that for a release.
func scaled(n int) int {
	if long() {
		return 10 * n
	}
	return n
}

func long() bool { return os.Getenv("KEEPER_TEST_LONG") != "" }

// chain is a channel on a chain that mines each transaction at once.
type chain struct {
	*settle.Client
	t       *testing.T
	backend *simulated.Backend
}

type miningNode struct {
	simulated.Client
	backend *simulated.Backend
}

func (n miningNode) SendTransaction(ctx context.Context, tx *types.Transaction) error {
	defer n.backend.Commit()
	return n.Client.SendTransaction(ctx, tx)
}

// TransactionReceipt spares the tests the second that bind.WaitMined sleeps while the node indexes a block.
func (n miningNode) TransactionReceipt(ctx context.Context, hash common.Hash) (*types.Receipt, error) {
	for {
		if receipt, err := n.Client.TransactionReceipt(ctx, hash); err == nil || ctx.Err() != nil {
			return receipt, err
		}
		time.Sleep(time.Millisecond)
	}
}

func newNode(t *testing.T, chainID int64, alloc types.GenesisAlloc, forks ...func(*params.ChainConfig)) miningNode {
	for _, account := range []*attest.Key{owner, stranger, fixture.BlackWallet, fixture.WhiteWallet} {
		alloc[account.Address()] = types.Account{Balance: new(big.Int).Lsh(big.NewInt(1), 100)}
	}
	backend := simulated.NewBackend(alloc, func(_ *node.Config, eth *ethconfig.Config) {
		rules := *eth.Genesis.Config
		rules.BogotaTime, rules.ChainID = nil, big.NewInt(chainID) // that leaves Osaka
		for _, fork := range forks {
			fork(&rules)
		}
		// A genesis in the future makes each block exactly one second after its parent.
		eth.Genesis.Config, eth.Genesis.Timestamp = &rules, 1<<32
	})
	t.Cleanup(func() { backend.Close() })
	return miningNode{backend.Client(), backend}
}

func newChain(t *testing.T) chain { return deployOn(t, newNode(t, 1337, types.GenesisAlloc{})) }

func deployOn(t *testing.T, n miningNode) chain {
	return chain{testkit.Must(settle.Deploy(t.Context(), n, owner, owner.Address(), minWindowS)), t, n.backend}
}

// transplant returns a new chain with this channel's code in the given domain, and the given storage.
func (c chain) transplant(d transcript.Domain, storage map[common.Hash]common.Hash) chain {
	n := newNode(c.t, int64(d.ChainID), types.GenesisAlloc{
		d.VerifyingContract: {Code: c.code(c.Domain.VerifyingContract), Storage: storage},
		c.Registry:          {Code: c.code(c.Registry)},
		c.replayer():        {Code: c.code(c.replayer())},
	})
	return chain{testkit.Must(settle.New(c.t.Context(), n, d)), c.t, n.backend}
}

// in returns the same chain, reporting to a subtest.
func (c chain) in(t *testing.T) chain {
	c.t = t
	return c
}

func (c chain) miner() miningNode { return miningNode{c.backend.Client(), c.backend} }

// replayer is the first contract that the channel makes.
func (c chain) replayer() common.Address { return crypto.CreateAddress(c.Domain.VerifyingContract, 1) }

func (c chain) code(address common.Address) []byte {
	return testkit.Must(c.Node.CodeAt(c.t.Context(), address, nil))
}

// send has a stranger relay a call, and returns the gas of the whole transaction.
func (c chain) send(call settle.Call) uint64 {
	c.t.Helper()
	return c.sendAs(stranger, call)
}

func (c chain) sendAs(account *attest.Key, call settle.Call) uint64 {
	c.t.Helper()
	if call.To == (common.Address{}) {
		return c.sendToZero(call)
	}
	receipt, err := c.Send(c.t.Context(), account, call)
	if err != nil {
		c.t.Fatal(err)
	}
	return receipt.GasUsed
}

// sendToZero reaches the channel of the vectors' domain. Package settle sends nothing to that address.
func (c chain) sendToZero(call settle.Call) uint64 {
	c.t.Helper()
	c.expect("", call)
	tx := testkit.Must(bind.NewBoundContract(call.To, abi.ABI{}, nil, c.miner(), nil).RawTransact(c.as("stranger"), call.Data))
	return testkit.Must(c.Node.TransactionReceipt(c.t.Context(), tx.Hash())).GasUsed
}

// try runs a call at the latest block and keeps nothing. It returns the output, or the error's name.
func (c chain) try(call settle.Call) (out []byte, refusal string) {
	c.t.Helper()
	out, err := c.Node.CallContract(c.t.Context(), ethereum.CallMsg{From: stranger.Address(), To: &call.To, Data: call.Data, Gas: params.MaxTxGas}, nil)
	if revert, ok := errors.AsType[*settle.Revert](settle.Explain(err)); ok {
		return nil, revert.Name
	}
	if err != nil {
		c.t.Fatalf("%s failed with no named error: %v", call.Name, err)
	}
	return out, ""
}

// expect checks the error with which a call would be refused; "" is none.
func (c chain) expect(want string, call settle.Call) {
	c.t.Helper()
	if _, got := c.try(call); got != want {
		c.t.Fatalf("%s: the refusal is %q, want %q", call.Name, got, want)
	}
}

func (c chain) game(g *fixture.SignedGame) settle.GameState {
	return testkit.Must(c.Game(c.t.Context(), g.State.ID))
}

// is checks a game's status and epoch.
func (c chain) is(g *fixture.SignedGame, status settle.Status, epoch uint32) settle.GameState {
	c.t.Helper()
	got := c.game(g)
	if got.Status != status || got.Epoch != epoch {
		c.t.Fatalf("the game is %v in epoch %d, want %v in epoch %d", got.Status, got.Epoch, status, epoch)
	}
	return got
}

// settled checks a game's result, and that its one Settled event says what the view does.
func (c chain) settled(g *fixture.SignedGame, text string) settle.Settlement {
	c.t.Helper()
	state := c.game(g)
	var announced []settle.Settlement
	for _, e := range testkit.Must(c.Events(c.t.Context(), 0, state.Block, state.ID)) {
		if e.Settlement != nil {
			announced = append(announced, *e.Settlement)
		}
	}
	if s := state.Settlement; s == nil || s.Result.Text != text || len(announced) != 1 || announced[0] != *s {
		c.t.Fatalf("want %s settled once; the game is %v with %+v, and the logs have %+v", text, state.Status, s, announced)
	}
	return *state.Settlement
}

// waitUntil mines an empty block at that time, unless the chain is past it.
func (c chain) waitUntil(unixS int64) {
	c.t.Helper()
	gap := unixS - int64(testkit.Must(c.Node.HeaderByNumber(c.t.Context(), nil)).Time)
	testkit.Eventually(c.t, "an empty pool", func() bool { return gap <= 0 || c.backend.AdjustTime(time.Duration(gap)*time.Second) == nil })
}

// newGame signs terms for this chain, after any edits.
func (c chain) newGame(edits ...func(*transcript.Terms)) *fixture.SignedGame {
	terms := fixture.Terms()
	for _, edit := range edits {
		edit(&terms)
	}
	return fixture.NewGame(c.Domain, terms)
}

func casual(t *transcript.Terms)    { t.Referee = common.Address{} }
func area(*transcript.Terms)        {}
func territory(t *transcript.Terms) { t.Board.Territory = true }
func rated(t *transcript.Terms)     { t.Matchmaker = fixture.Matchmaker.Address() }

// The calls below are signed for the epoch that stands.

func (c chain) dispute(g *fixture.SignedGame) settle.Call {
	return testkit.Must(settle.Submit(g.History, fixture.Sign(fixture.BlackKey, g.State.Digests().Dispute(c.game(g).Epoch))))
}

func (c chain) acknowledge(g *fixture.SignedGame) settle.Call {
	return settle.Acknowledge(c.Domain, g.History.Terms, fixture.Sign(fixture.Referee, g.State.Digests().Acknowledge(c.game(g).Epoch)))
}

func (c chain) reopen(g *fixture.SignedGame) settle.Call {
	state, terms := c.game(g), g.History.Terms
	digest := g.State.Digests().Reopen(state.Epoch, state.Anchor.Transcript)
	if terms.Ranked() {
		return settle.Reopen(c.Domain, terms, fixture.Sign(fixture.Referee, digest))
	}
	return settle.ReopenCasual(c.Domain, terms, fixture.Sign(fixture.BlackKey, digest), fixture.Sign(fixture.WhiteKey, digest))
}

func submit(g *fixture.SignedGame) settle.Call { return testkit.Must(settle.Submit(g.History, nil)) }
func agree(g *fixture.SignedGame) settle.Call  { return testkit.Must(settle.Agree(g.History)) }
func force(g *fixture.SignedGame) settle.Call  { return testkit.Must(settle.Force(g.History)) }
func claim(g *fixture.SignedGame) settle.Call  { return settle.Claim(g.History.Domain, g.History.Terms) }

// resolve waits out the window and ends the dispute.
func (c chain) resolve(g *fixture.SignedGame) uint64 {
	c.t.Helper()
	c.waitUntil(c.game(g).DeadlineS)
	return c.send(settle.Resolve(c.Domain, g.History.Terms))
}

// unstamped adds a step of the due seat as forced play takes it.
func unstamped(g *fixture.SignedGame, step string) *fixture.SignedGame {
	if err := g.Add(fixture.Step(g.State.Due, step), nil); err != nil {
		panic(err)
	}
	return g
}

// prefix returns a game as it was after n entries.
func prefix(h transcript.History, n int) *fixture.SignedGame {
	h.Entries, h.Approvals = h.Entries[:n:n], transcript.Approvals{}
	return &fixture.SignedGame{History: h, State: testkit.Must(h.Replay())}
}

// commit makes a valid history the anchor, by way of forced play for each unstamped step of a ranked game.
func (c chain) commit(g *fixture.SignedGame) {
	c.t.Helper()
	forcing := false
	for i, e := range g.History.Entries {
		switch forced := g.History.Terms.Ranked() && e.Stamp == nil; {
		case forced && !forcing:
			c.send(c.dispute(prefix(g.History, i)))
			c.resolve(g)
			fallthrough
		case forced:
			c.send(force(prefix(g.History, i+1)))
			forcing = true
		case forcing:
			c.send(c.reopen(g))
			forcing = false
		}
	}
	if !forcing {
		c.send(c.dispute(g))
		c.resolve(g)
	}
	if got, want := c.game(g).Anchor, (settle.Anchor{Seq: g.State.Seq, Transcript: g.State.Transcript}); got != want {
		c.t.Fatalf("the anchor is %+v, want %+v", got, want)
	}
}
