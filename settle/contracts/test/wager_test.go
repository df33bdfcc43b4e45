package contracts_test

import (
	"bytes"
	"encoding/json"
	"math/big"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// The names of the keys that call the wager.
const black, white = "black wallet", "white wallet"

// wager is examples/Wager.sol, deployed beside a channel.
type wager struct {
	chain
	abi     abi.ABI
	address common.Address
}

func newWager(t *testing.T) wager {
	var built struct {
		ABI      abi.ABI
		Bytecode hexutil.Bytes
	}
	if err := json.Unmarshal(testkit.Must(os.ReadFile("testdata/wager.json")), &built); err != nil {
		t.Fatal(err)
	}
	c := newChain(t)
	c.allowAll(c.newGame(rated).History.Terms)
	address, _, err := bind.DeployContract(c.as("stranger"), built.Bytecode, c.miner(), testkit.Must(built.ABI.Pack("", c.Domain.VerifyingContract)))
	if err != nil {
		t.Fatal(err)
	}
	return wager{c, built.ABI, address}
}

// call sends a transaction, unless the wager would refuse it. It returns the refusal's name.
func (w wager) call(from string, value int64, method string, args ...any) string {
	w.t.Helper()
	opts, data := w.as(from), testkit.Must(w.abi.Pack(method, args...))
	opts.Value = big.NewInt(value)
	_, err := w.Node.CallContract(w.t.Context(), ethereum.CallMsg{From: opts.From, To: &w.address, Value: opts.Value, Data: data}, nil)
	if revert, ok := ethclient.RevertErrorData(err); ok {
		for name, e := range w.abi.Errors {
			if bytes.HasPrefix(revert, e.ID[:4]) {
				return name
			}
		}
		return "the channel's refusal"
	}
	tx := testkit.Must(bind.NewBoundContract(w.address, w.abi, nil, w.miner(), nil).RawTransact(opts, data))
	if testkit.Must(w.Node.TransactionReceipt(w.t.Context(), tx.Hash())).Status != 1 {
		w.t.Fatalf("%s failed", method)
	}
	return ""
}

func (w wager) stake(from string, value int64, g *fixture.SignedGame, want string) {
	w.t.Helper()
	if got := w.call(from, value, "stake", calldata.Terms(g.History.Terms), calldata.Signatures(g.History.Signatures)); got != want {
		w.t.Fatalf("the %s stakes %d: the refusal is %q, want %q", from, value, got, want)
	}
}

// collect checks how much leaves the wager, or the refusal.
func (w wager) collect(from string, g *fixture.SignedGame, wantPaid int64, want string) {
	w.t.Helper()
	before := w.balance()
	got := w.call(from, 0, "collect", calldata.Terms(g.History.Terms))
	if paid := before - w.balance(); got != want || paid != wantPaid {
		w.t.Fatalf("the %s collects %d with refusal %q, want %d and %q", from, paid, got, wantPaid, want)
	}
}

func (w wager) balance() int64 {
	return testkit.Must(w.backend.Client().BalanceAt(w.t.Context(), w.address, nil)).Int64()
}

// upcoming returns a rated game that starts in a minute.
func (w wager) upcoming(edits ...func(*transcript.Terms)) *fixture.SignedGame {
	nowS := int64(testkit.Must(w.Node.HeaderByNumber(w.t.Context(), nil)).Time)
	return w.newGame(append([]func(*transcript.Terms){rated, func(t *transcript.Terms) { t.StartAtMs = (nowS + 60) * 1000 }}, edits...)...)
}

func (w wager) staked(edits ...func(*transcript.Terms)) *fixture.SignedGame {
	g := w.upcoming(edits...)
	w.stake(black, 100, g, "")
	w.stake(white, 100, g, "")
	return g
}

func TestAWagerWaitsForTheResultHoweverLongItTakes(t *testing.T) {
	w := newWager(t)
	other := w.staked()
	g := w.staked().Play("E5", "C3", "flag")
	w.waitUntil(g.History.Terms.StartAtMs/1000 + 365*24*3600)
	w.collect(black, g, 0, "NotSettled")

	// Neither an invented flag nor the true one pays while it is only a candidate.
	w.send(declareAny(g, invent(g, 2, goban.Black)))
	w.collect(black, g, 0, "NotSettled")
	w.send(submit(g))
	w.collect(white, g, 0, "NotSettled")

	w.resolve(g)
	w.collect(black, g, 0, "NothingOwed")
	w.collect("stranger", g, 0, "NotAPlayer")
	w.collect(white, g, 200, "")
	w.collect(white, g, 0, "NothingOwed")
	w.collect(black, g, 0, "NothingOwed")

	w.send(agree(other.Play("E5", "resign").Approve(goban.White)))
	w.collect(black, other, 200, "")
}

func TestAWagerWithNoRatedWinnerGivesTheStakesBack(t *testing.T) {
	w := newWager(t)
	draw := w.staked(func(t *transcript.Terms) { t.Board.KomiHalves = 0 }).Play("pass", "pass", "propose", "accept")
	neverPlayed, aborted := w.staked(), w.staked().Play("abort")
	unrated := w.staked(func(t *transcript.Terms) { t.Clock.DelayMs++ }).Play("resign")
	for text, games := range map[string][]*fixture.SignedGame{"0": {draw}, "Void": {neverPlayed, aborted}, "W+R": {unrated}} {
		for _, g := range games {
			w.commit(g)
			w.settled(g, text)
			for _, seat := range []string{white, black} {
				w.collect(seat, g, 100, "")
				w.collect(seat, g, 0, "NothingOwed")
			}
		}
	}
}

func TestAWagerIsMatchedOnlyBeforeItsGame(t *testing.T) {
	w := newWager(t)
	w.stake(black, 100, w.upcoming(func(t *transcript.Terms) { t.Matchmaker = common.Address{} }), "NotRated")
	unsigned := w.upcoming()
	unsigned.History.Signatures.White = nil
	w.stake(black, 100, unsigned, "the channel's refusal")

	g := w.upcoming()
	w.stake("stranger", 100, g, "NotAPlayer")
	w.stake(black, 0, g, "WrongStake")
	w.stake(black, 100, g, "")
	w.is(g, settle.Active, 0)
	w.stake(black, 100, g, "WrongStake")
	w.stake(white, 99, g, "WrongStake")
	w.waitUntil(g.History.Terms.StartAtMs / 1000)
	w.stake(white, 100, g, "TooLate")
	w.collect(white, g, 0, "NothingOwed")
	w.collect(black, g, 100, "")

	early := w.upcoming()
	w.stake(black, 100, early, "")
	w.send(agree(early.Play("resign").Approve(goban.Black)))
	w.stake(white, 100, early, "TooLate")
	w.collect(black, early, 100, "")
}
