package chain_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain"
	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var slowClock = byoyomi.PerTurn(10 * time.Hour)

// forRatedGames has the default policy, and a preset for the slow games.
func forRatedGames(k *keeper) {
	k.chain.Settle = policy.Rated
	offersSlow(k)
}

func offersSlow(k *keeper) { k.referee.Presets = map[string]byoyomi.Clock{"slow": slowClock} }

func (w *world) allow(list settle.List, member common.Hash) {
	w.Send(w.Channel.Allow(list, settle.Member{ID: member, FromMs: 1, UntilMs: settle.Forever}))
}

func padded(s attest.Signer) common.Hash { return common.BytesToHash(s.Address().Bytes()) }

func newRatedWorld(t *testing.T) *world {
	w := newWorld(t)
	w.fillRegistry()
	return w
}

// fillRegistry has games rated on the usual clock and on the slow one.
func (w *world) fillRegistry() {
	w.allow(settle.Matchmakers, padded(fixture.Matchmaker))
	w.allow(settle.Referees, padded(fixture.Referee))
	w.allow(settle.Presets, transcript.PresetID(fixture.Terms().Clock))
	w.allow(settle.Presets, transcript.PresetID(slowClock))
	w.Mine(1)
}

func (k *keeper) untilFeed(game common.Hash, rows ...string) {
	k.w.t.Helper()
	k.w.until("the feed", func() bool { return len(k.feed(game)) >= len(rows) })
	wantAll(k.w.t, "the feed", k.feed(game), rows...)
}

// ratedInFeed returns what the game's first row says.
func (k *keeper) ratedInFeed(game common.Hash) bool {
	for _, row := range testkit.Must(k.Results(k.w.t.Context(), "", common.Address{}, 0)).Results {
		if row.Game == game {
			return row.Rated
		}
	}
	k.w.t.Fatal("the game is not in the feed")
	return false
}

func (g *table) resignAndApprove() *table {
	g.play("E5", "resign").approve(goban.White)
	return g
}

func TestHealthAndTheFeedNameWhatTheRegistryLacksUntilItIsMended(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(forRatedGames, waitsForApproval, func(k *keeper) { k.chain.Matchmakers = []common.Address{fixture.Matchmaker.Address()} })
	g, friendly := k.table(rated, slow).resignAndApprove(), k.table().resignAndApprove()
	k.untilFeed(friendly.id, "finished B+R", "unsettled B+R no_matchmaker")
	want(t, "rated in the finished row", k.ratedInFeed(g.id), false)
	listed := testkit.Must(chain.Unsettled(t.Context(), k.Referee, fixture.Referee.Address()))
	want(t, "the key's unsettled games", len(listed), 2)
	want(t, "another key's", len(testkit.Must(chain.Unsettled(t.Context(), k.Referee, fixture.Matchmaker.Address()))), 0)

	rows := []string{"finished B+R"}
	for _, lack := range []struct {
		list       settle.List
		member     common.Hash
		named, why string
	}{
		{settle.Matchmakers, padded(fixture.Matchmaker), "matchmaker " + fixture.Matchmaker.Address().Hex(), "matchmaker_not_allowed"},
		{settle.Referees, padded(fixture.Referee), "referee " + fixture.Referee.Address().Hex(), "referee_not_allowed"},
		{settle.Presets, transcript.PresetID(slowClock), "preset slow", "preset_not_allowed"},
	} {
		rows = append(rows, "unsettled B+R "+lack.why)
		k.untilFeed(g.id, rows...)
		want(t, "health names "+lack.named, k.complains(lack.named+" is not in the registry"), true)
		want(t, "transactions paid for", w.spent(), 0)
		w.allow(lack.list, lack.member)
	}
	k.untilFeed(g.id, append(rows, "settled B+R")...)
	want(t, "rated", g.view().Settlement.Rated, true)
	want(t, "a complaint about the registry", k.complains("registry"), false)
	want(t, "rated in the next game's finished row", k.ratedInFeed(k.table(rated, slow).resignAndApprove().id), true)

	// Another party's settlement is as good as the keeper's.
	w.Send(settle.Call{To: *friendly.next().To, Data: friendly.next().Data})
	k.untilFeed(friendly.id, "finished B+R", "unsettled B+R no_matchmaker", "settled B+R")
}

func TestAStruckRefereeSaysSoAndTakesNoRatedGame(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames)
	g := k.table(rated, slow)
	one := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5")
	other := one.Fork().Play("C3")
	w.Send(settle.Report(attest.FindEquivocation(one.Play("C7").History, other.History)))
	w.until("the complaint", func() bool { return k.complains(fixture.Referee.Address().Hex() + " is struck") })
	wantError(t, k.admit(w.terms(rated)), wire.Unavailable)
	g.resignAndApprove()
	k.untilFeed(g.id, "finished B+R", "unsettled B+R referee_struck")
	want(t, "rated in the finished row", k.ratedInFeed(g.id), false)
}

func TestTheRegistrysMatchmakersAreTrustedWhenNoneIsListed(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, func(k *keeper) { k.referee.MaxGuestGames = 1 })
	k.table()
	wantError(t, k.admit(w.terms()), wire.Full)
	k.table(rated)
	w.Send(w.Channel.End(settle.Matchmakers, padded(fixture.Matchmaker), 2))
	w.until("the matchmaker to be a guest", func() bool { return errors.Is(k.admit(w.terms(rated)), wire.Full) })
}

func TestAFollowerKeepsNoOutdatedSpans(t *testing.T) {
	w := newWorld(t)
	before, matchmaker := hexutil.EncodeUint64(w.Head().Number.Uint64()), padded(fixture.Matchmaker)
	w.Send(w.Channel.Allow(settle.Matchmakers, settle.Member{ID: matchmaker, FromMs: 100, UntilMs: settle.Forever}))
	first := w.keeper(realTime, func(k *keeper) { k.referee.URL = "http://one" })
	w.until("the first to lead", first.Leads)
	var lagged atomic.Bool
	second := w.keeper(realTime, func(k *keeper) {
		k.referee.Store, k.chain.Store, k.referee.URL = first.referee.Store, first.chain.Store, "http://two"
		k.node.Set(chaintest.Faults{Refuse: func(method string, params []any) (int, string) {
			if method == "eth_call" && strings.Contains(fmt.Sprint(params[0]), matchmaker.Hex()[2:]) && !lagged.Swap(true) {
				params[1] = before
			}
			return 0, ""
		}})
	})
	want(t, "an answer lagged", lagged.Load(), true)
	w.until("the follower to trust the matchmaker", func() bool { return second.service.Trusts(w.terms(rated)) })

	// An earlier span leaves the last one as it was, and only the leader reads the log that tells of it.
	early := w.terms(rated, func(t *transcript.Terms) { t.StartAtMs = 15 })
	w.Send(w.Channel.Allow(settle.Matchmakers, settle.Member{ID: matchmaker, FromMs: 10, UntilMs: 20}))
	first.idle()
	first.stop()
	w.until("the new leader to know the span", func() bool { return second.service.Trusts(early) })
}

func TestAnAbortedRatedGameIsSettled(t *testing.T) {
	w := newRatedWorld(t)
	g := w.keeper(forRatedGames, waitsForApproval).table(rated).play("E5")
	testkit.Must(g.k.Abort(t.Context(), g.id, wire.Abort{Signature: fixture.Sign(fixture.Matchmaker, g.digests().Abort())}))
	g.settlesByReplay("Void")
	wantAll(t, "the feed", g.k.feed(g.id), "finished Void", "settled Void")
}

// fund sends wei to an account.
func (w *world) fund(to common.Address, wei *big.Int) {
	ctx, from := w.t.Context(), account.FromKey(chaintest.Outsider)
	wantError(w.t, w.Eager().SendTransaction(ctx, testkit.Must(from.SignTx(ctx, types.NewTx(&types.DynamicFeeTx{
		ChainID: big.NewInt(devchain.ID), Nonce: testkit.Must(w.Client.PendingNonceAt(ctx, from.Address())), To: &to, Value: wei,
		Gas: params.TxGas, GasTipCap: big.NewInt(params.GWei), GasFeeCap: big.NewInt(100 * params.GWei),
	})))), nil)
}

// priceOf returns what the keeper counts on gas to cost while the node gives a base fee of 1 gwei.
func priceOf(gas int64) *big.Int { return big.NewInt(gas * 2 * params.GWei) }

var steadyFee = chaintest.Faults{BaseFee: big.NewInt(params.GWei), Refuse: func(method string, _ []any) (int, string) {
	if method == "eth_maxPriorityFeePerGas" || method == "eth_gasPrice" {
		return -32601, "the method does not exist"
	}
	return 0, ""
}}

// strangersDispute uploads a casual game, and disputes it with a stale history.
func (k *keeper) strangersDispute() *table {
	game := fixture.NewGame(k.w.Channel.Domain, k.w.terms(casual)).Play("E5", "C3", "G7", "C7")
	g := k.mirror(game.History)
	g.dispute(g.upTo(2))
	return g
}

func TestTheReserveBoundsRatedGamesAndStrangersCannotSpendIt(t *testing.T) {
	w := newRatedWorld(t)
	payer := attest.NewKey()
	// The reserve for two games is 11.2 M gas, and for three 12.8 M. The guessed tip adds a twentieth.
	w.fund(payer.Address(), priceOf(11_850_000))
	k := w.keeper(forRatedGames, waitsForApproval, func(k *keeper) {
		k.node.Set(steadyFee)
		k.chain.Account, k.chain.DefenceBudget = account.FromKey(payer), big.NewInt(params.Ether)
	})
	g := k.table(rated, slow).play("E5", "C3", "G7", "resign")
	k.table(rated, slow)
	wantError(t, k.admit(w.terms(rated)), wire.Unavailable)
	want(t, "health says that no rated game is admitted", k.complains("no rated game is admitted"), true)

	k.strangersDispute()
	w.until("the complaint", func() bool { return k.complains("not rated are going unanswered") })
	k.idle()
	want(t, "transactions paid for", testkit.Must(w.Client.NonceAt(t.Context(), payer.Address(), nil)), 0)
	g.dispute(g.upTo(2))
	g.settlesByReplay("B+R")

	w.fund(payer.Address(), big.NewInt(params.Ether))
	k.table(rated)
}

func TestTheBudgetForOtherDefenceRunsOutAndSurvivesARestart(t *testing.T) {
	w := newRatedWorld(t)
	budget := priceOf(600_000)
	k := w.keeper(forRatedGames, func(k *keeper) { k.node.Set(steadyFee); k.chain.DefenceBudget = budget })
	before := testkit.Must(w.Client.BalanceAt(t.Context(), chaintest.Account.Address(), nil))
	k.tick() // with a first round behind it, the keeper finds all five disputes at one block
	k.node.Set(down)
	for range 5 {
		k.strangersDispute()
	}
	k.node.Set(steadyFee)
	testkit.Eventually(t, "the complaint", func() bool { return k.complains("--defence-budget") })
	k.stop()
	answered := uint64(w.Pending())
	want(t, "some disputes are answered, and not all", answered > 0 && answered < 5, true)
	k.start()
	k.idle()
	want(t, "answers after the restart", w.spent(), answered)
	after := testkit.Must(w.Client.BalanceAt(t.Context(), chaintest.Account.Address(), nil))
	want(t, "spending within the budget", before.Sub(before, after).Cmp(budget) <= 0, true)

	g := k.table(rated, slow).play("E5", "C3", "G7")
	g.dispute(g.upTo(2))
	g.untilAcknowledged()
}

func TestARatedDeadlineOutranksThePriceUnlessTheOperatorSetsOne(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, waitsForApproval)
	g, later := k.table(rated).play("E5", "C3", "G7", "resign"), k.table(rated).play("E5", "C3", "G7", "resign")
	k.node.Set(chaintest.Faults{BaseFee: big.NewInt(300 * params.GWei)})
	// The answer to this one is offered at 200 gwei, and so stands in the way with its nonce.
	stranger := k.strangersDispute()
	k.idle()
	g.dispute(g.upTo(2))
	g.untilCandidate()
	want(t, "the stranger's candidate", stranger.onChain().Candidate.Seq, 2)

	k.stop()
	k.chain.MaxFee = big.NewInt(200 * params.GWei)
	k.start()
	later.dispute(later.upTo(2))
	k.idle()
	want(t, "the candidate under --max-fee", later.onChain().Candidate.Seq, 2)
	want(t, "health names --max-fee", k.complains("--max-fee"), true)
	k.node.Set(healthy)
	later.untilCandidate()
}

func TestTheKeeperDoesNotClaimAgainstItsOwnResult(t *testing.T) {
	w := newRatedWorld(t)
	g := w.keeper(forRatedGames, waitsForApproval).table(rated).play("E5", "C3", "G7", "resign")
	stale := g.upTo(2)
	g.k.stop()
	g.toForcedPlay(stale)
	w.pass(window)
	g.k.start()
	g.k.untilFeed(g.id, "finished B+R", "unsettled B+R contradicted")
	want(t, "transactions paid for", w.spent(), 0)
	// The loser's approval still mends it.
	g.approve(goban.White)
	g.settles("B+R")
}
