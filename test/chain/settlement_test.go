package chain_test

import (
	"testing"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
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

func TestFlagsAreDeclaredAndResolvedInOneBatchAfterTheWindow(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	games := []*table{k.table().play("E5"), k.table().play("E5"), k.table().play("E5")}
	w.pass(61 * time.Second)
	for _, g := range games {
		g.untilCandidate()
	}
	k.idle()
	next := games[0].next()
	want(t, "declared", next.Status == wire.Dispute && next.Declared, true)
	want(t, "the next call", next.Call, "resolve")
	want(t, "its time", next.NotBeforeMs, 1000*games[0].onChain().DeadlineS)
	w.pass(window)
	for _, g := range games {
		g.settles("B+T")
	}
	wantAll(t, "events", games[0].events(), "Opened", "Declared", "Resolved", "Settled")
	want(t, "transactions paid for", w.spent(), 3+1)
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
	k := w.keeper(func(k *keeper) { k.chain.Account = account.FromKey(attest.NewKey()) })
	w.until("the keeper to complain", func() bool { return k.complains("KEEPER_ACCOUNT_KEY") })
}

func TestAWindowTooShortForTheConfirmationsIsRefused(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(func(k *keeper) { k.chain.Confirmations.Blocks, k.chain.BlockTime = 30, 12*time.Second })
	shortest := k.Info().MinResponseWindowS
	want(t, "the shortest window", shortest, (2*30+8)*12)
	wantError(t, k.admit(w.terms(func(t *transcript.Terms) { t.ResponseWindowS = shortest - 1 })), transcript.InvalidTerms)
	k.table(func(t *transcript.Terms) { t.ResponseWindowS = shortest })
}

func realTime(k *keeper) { k.referee.Clock, k.referee.Heartbeat = nil, 0 }

func TestReplicasShareTheWorkOfADispute(t *testing.T) {
	w := newWorld(t)
	leader := w.keeper(realTime, func(k *keeper) { k.referee.URL = "http://one" })
	other := w.keeper(realTime, func(k *keeper) {
		k.referee.Store, k.chain.Store, k.referee.URL = leader.referee.Store, leader.referee.Store, "http://two"
	})
	// The game's owner must be the replica that does not watch.
	var g *table
	w.until("a game on the other replica", func() bool {
		if other.Leads() {
			leader, other = other, leader
		}
		terms := w.terms(slow)
		g = &table{w, other, w.Channel.Domain.GameID(terms), terms}
		if !leader.Leads() || other.admit(terms) != nil {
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
	for range 30 { // more than the sender lets wait at once
		backlog = append(backlog, k.table().play("resign"))
	}
	k.node.Set(down)
	testkit.Eventually(t, "the keeper to lose its node", func() bool { return k.complains("are failing") })
	for _, g := range backlog {
		g.approve(goban.Black)
	}
	disputed.dispute(disputed.history())

	// A node that came back in the middle of a round would show the dispute only in the next.
	k.stop()
	k.node.Set(healthy)
	k.start()
	testkit.Eventually(t, "the keeper to send", func() bool { return w.Pending() > 1 })
	w.Mine(1)
	first := testkit.Must(w.Client.TransactionInBlock(t.Context(), w.Head().Hash(), 0))
	want(t, "the game of the first transaction", testkit.Must(w.Client.TransactionReceipt(t.Context(), first.Hash())).Logs[0].Topics[1], disputed.id)
	for _, g := range backlog {
		g.settles("W+R")
	}
	want(t, "transactions paid for", w.spent(), 31)
}
