package settle_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/devchain"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/inside"
	"github.com/tachiai-go/keeper/internal/submitter"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/transcript"
)

func waitsForApproval(k *keeper) { k.chain.ApprovalWait = time.Hour }

func TestAnApprovedGameIsAgreed(t *testing.T) {
	w := newWorld(t)
	g := w.keeper(waitsForApproval).table().play("E5", "resign")
	g.k.idle()
	want(t, "the next call with no approval", g.next().Call, "submit")
	g.approve(goban.White)
	want(t, "the next call", g.next().Call, "agree")
	g.settles("B+R")
	wantAll(t, "events", g.events(), "Opened", "Settled")
	wantAll(t, "the feed", g.k.feed(g.id), "finished B+R", "settled B+R")
	receipt := testkit.Must(w.Client.TransactionReceipt(t.Context(), g.view().Settlement.Tx))
	want(t, "the transaction's game", receipt.Logs[0].Topics[1], g.id)
}

func TestFlagsAreSubmittedAndResolvedInOneBatchAfterTheWindow(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	games := []*table{k.table().play("E5"), k.table().play("E5"), k.table().play("E5")}
	w.pass(61 * time.Second)
	for _, g := range games {
		g.untilCandidate()
	}
	k.idle()
	next := games[0].next()
	want(t, "the next call", next.Call, "resolve")
	want(t, "its time", next.NotBeforeMs, 1000*games[0].onChain().DeadlineS)
	w.pass(window)
	for _, g := range games {
		g.settles("B+T")
	}
	want(t, "transactions paid for", w.spent(), 3+1)
}

func TestTheKeeperPaysForRatedGamesOnlyIfTheRegistryRatesThem(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(pays(submitter.Rated), waitsForApproval)
	finish := func(edits ...func(*transcript.Terms)) *table {
		g := k.table(edits...).play("E5", "resign")
		g.approve(goban.White)
		return g
	}
	unlisted := finish(rated)
	k.idle()
	for list, member := range map[settle.List]common.Hash{
		settle.Matchmakers: common.BytesToHash(fixture.Matchmaker.Address().Bytes()),
		settle.Referees:    common.BytesToHash(fixture.Referee.Address().Bytes()),
		settle.Presets:     transcript.PresetID(unlisted.terms.Clock),
	} {
		w.Send(w.Channel.Allow(list, settle.Member{ID: member, FromMs: uint64(unlisted.terms.StartAtMs + 1), UntilMs: settle.Forever}))
	}
	w.pass(time.Second)
	unrated, listed := finish(), finish(rated)
	listed.settles("B+R")
	k.idle()
	want(t, "rated", listed.view().Settlement.Rated, true)
	want(t, "transactions paid for", w.spent(), 1)

	// Another party's settlement is as good as the keeper's.
	w.Send(settle.Call{To: *unrated.next().To, Data: unrated.next().Data})
	unrated.settles("B+R")
}

func TestAKeeperStartsAndPlaysWhileItsNodeIsDownAndSettlesAfterwards(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(func(k *keeper) { k.node.Set(down); k.chain.BlockTime = time.Minute })
	g := k.table().play("E5", "resign")
	g.approve(goban.White)
	want(t, "a complaint", k.complains("--rpc"), true)
	k.node.Set(healthy)
	g.settles("B+R")
}

func TestAnUnfundedAccountShowsInHealth(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(func(k *keeper) { k.chain.Account = attest.NewKey() })
	w.until("the keeper to complain", func() bool { return k.complains("KEEPER_ACCOUNT_KEY") })
}

func TestAWindowTooShortForTheConfirmationsIsRefused(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(func(k *keeper) { k.chain.Confirmations, k.chain.BlockTime = 30, 12*time.Second })
	shortest := k.Info().MinResponseWindowS
	want(t, "the shortest window", shortest, (2*30+8)*12)
	wantError(t, k.admit(w.terms(func(t *transcript.Terms) { t.ResponseWindowS = shortest - 1 })), transcript.InvalidTerms)
	k.table(func(t *transcript.Terms) { t.ResponseWindowS = shortest })
}

func TestAGameWithAContractWalletIsAdmittedOnceItIsOpenOnChain(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	payer := bind.NewKeyedTransactor(testkit.Must(crypto.HexToECDSA(fixture.KeyHex("outsider")[2:])), big.NewInt(devchain.ID))
	wallet, _, err := bind.DeployContract(payer, common.FromHex(binding.TestWalletMetaData.Bin), w.Client, nil)
	wantError(t, err, nil)
	w.Mine(1)
	terms := w.terms(func(t *transcript.Terms) { t.Black.Wallet = wallet })
	h := fixture.NewGame(w.Channel.Domain, terms).History
	w.Send(settle.Call{To: wallet, Data: binding.NewTestWallet().PackApprove(h.Domain.GameID(terms), h.Signatures.Black)})
	wantError(t, k.admit(terms), transcript.BadSignature)

	w.Send(settle.Open(h.Domain, terms, h.Signatures))
	wantError(t, k.admit(terms), transcript.BadSignature) // not yet confirmed
	w.until("admission", func() bool { return k.admit(terms) == nil })
	g := &table{w, k, h.Domain.GameID(terms), terms}
	g.play("E5", "resign").settlesByReplay("B+R")
}

func TestReplicasShareTheWorkOfADispute(t *testing.T) {
	w := newWorld(t)
	realTime := func(k *keeper) { k.referee.Clock, k.referee.Heartbeat = nil, 0 }
	leader := w.keeper(realTime, func(k *keeper) { k.referee.URL = "http://one" })
	other := w.keeper(realTime, func(k *keeper) {
		k.referee.Store, k.chain.Store, k.referee.URL = leader.referee.Store, leader.referee.Store, "http://two"
	})
	// The game's owner must be the replica that does not watch.
	var g *table
	w.until("a game on the other replica", func() bool {
		if inside.Of(other.Referee).Leads() {
			leader, other = other, leader
		}
		terms := w.terms(slow)
		g = &table{w, other, w.Channel.Domain.GameID(terms), terms}
		if !inside.Of(leader.Referee).Leads() || other.admit(terms) != nil {
			return false
		}
		_, first := g.step("E5")
		_, second := g.step("C3")
		return first == nil && second == nil
	})
	g.dispute(g.upTo(1))
	g.untilAcknowledged()

	leader.stop()
	w.pass(window)
	g.untilStatus(wire.Live, wire.Active)
	wantAll(t, "events", g.events(), "Opened", "Submitted", "Submitted", "Acknowledged", "Resolved")
}

func TestAnAnswerGoesAheadOfABacklogOfSettlements(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(waitsForApproval)
	disputed := k.table(slow).play("E5", "C3")
	var backlog []*table
	for range 150 { // more than one round reads
		backlog = append(backlog, k.table().play("resign"))
	}
	k.node.Set(down)
	testkit.Eventually(t, "the keeper to lose its node", func() bool { return k.complains("are failing") })
	for _, g := range backlog {
		g.approve(goban.Black)
	}
	disputed.dispute(disputed.history())

	k.node.Set(healthy)
	testkit.Eventually(t, "the keeper to send", func() bool { return w.Pending() > 1 })
	w.Mine(1)
	first := testkit.Must(w.Client.TransactionInBlock(t.Context(), w.Head().Hash(), 0))
	want(t, "the game of the first transaction", testkit.Must(w.Client.TransactionReceipt(t.Context(), first.Hash())).Logs[0].Topics[1], disputed.id)
	for _, g := range backlog {
		g.settles("W+R")
	}
	want(t, "transactions paid for", w.spent(), 151)
}
