package chain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

var healthy, down = chaintest.Faults{}, chaintest.Faults{Down: true}

// undo reorganises away the head block and its transactions, once the keeper has seen it.
func (g *table) undo(seen func(wire.Settlement) bool) {
	g.t.Helper()
	testkit.Eventually(g.t, "the keeper to see the head", func() bool { return seen(g.view().Settlement) })
	g.k.node.Set(down) // or it would send again before the pool is dropped
	g.Reorg(1)
	g.DropPool()
	g.k.node.Set(healthy)
}

// mineWhenSent mines one block, once a transaction is waiting.
func (w *world) mineWhenSent() {
	w.t.Helper()
	testkit.Eventually(w.t, "the keeper to send", func() bool { return w.Pending() > 0 })
	w.Mine(1)
}

func is(status wire.ChainStatus) func(wire.Settlement) bool {
	return func(s wire.Settlement) bool { return s.Status == status }
}

func TestAReorgRemovesADispute(t *testing.T) {
	w := newWorld(t)
	g := w.keeper(func(k *keeper) { k.chain.Account = nil }).table(casual).play("E5", "C3")
	g.dispute(g.history())
	g.undo(is(wire.Dispute))
	g.untilStatus(wire.Live, wire.Unopened)
	g.play("G7")
}

func TestAReorgRemovesTheAnswerAndTheAcknowledge(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3", "G7")
	g.dispute(g.upTo(2))
	for !g.onChain().Acknowledged { // the pool may hold the second call back for a block
		w.mineWhenSent()
	}
	g.undo(func(s wire.Settlement) bool { return s.Acknowledged })
	want(t, "acknowledged after the reorg", g.onChain().Acknowledged, false)
	g.untilCandidate()
	w.until("the acknowledgement", func() bool { return g.onChain().Acknowledged })
}

func TestAReorgRemovesAResolveAndTheGameStaysHeld(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3")
	h := g.history()
	g.k.stop()
	g.dispute(h)
	w.pass(window)
	g.k.start()
	w.mineWhenSent()
	g.undo(is(wire.Forced))
	testkit.Eventually(t, "the keeper to see the reorg", func() bool { return g.view().Settlement.Overdue })
	want(t, "status", g.view().Status, wire.OnChain)
	g.untilStatus(wire.Live, wire.Active)
}

func TestAReorgRemovesAForcedStepBeforeTheRefereeTakesIt(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3")
	h := g.history()
	g.k.stop()
	g.toForcedPlay(h)
	g.force("G7")
	g.k.start()
	g.undo(func(s wire.Settlement) bool { return s.Anchor != nil && s.Anchor.Seq == 3 })
	want(t, "entries", g.view().Seq, 2)
	g.untilStatus(wire.Live, wire.Active)
	g.play("G3").sound()
	want(t, "entries", g.view().Seq, 3)
}

func TestAReorgRemovesAReopenBeforeTheRefereeStamps(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3")
	h := g.history()
	g.k.stop()
	g.toForcedPlay(h)
	w.Mine(confirmations)
	g.k.start()
	w.mineWhenSent()
	g.undo(func(s wire.Settlement) bool {
		want(t, "status", g.view().Status, wire.OnChain)
		return s.Status == wire.Active
	})
	g.untilStatus(wire.Live, wire.Active)
	want(t, "status on chain", g.onChain().Status, settle.Active)
}

func TestAReorgRemovesASettlementBeforeItIsInTheFeed(t *testing.T) {
	w := newWorld(t)
	g := w.keeper(waitsForApproval).table().play("E5", "resign")
	g.approve(goban.White)
	w.until("the settlement", func() bool { return g.onChain().Status == settle.Settled })
	g.undo(func(s wire.Settlement) bool { return s.Settling })
	wantAll(t, "the feed", g.k.feed(g.id), "finished B+R")
	g.settles("B+R")
	wantAll(t, "the feed", g.k.feed(g.id), "finished B+R", "settled B+R")
}

func TestAReorgBeyondTheConfirmations(t *testing.T) {
	deep := func(g *table, from uint64) {
		g.k.node.Set(down)
		g.Reorg(int(g.Head().Number.Uint64() - from))
		g.DropPool()
		g.k.node.Set(healthy)
	}
	t.Run("that removes a settlement has the game settled again", func(t *testing.T) {
		w := newWorld(t)
		from := w.Head().Number.Uint64()
		g := w.keeper(waitsForApproval).table().play("E5", "resign")
		g.approve(goban.White)
		g.settles("B+R")
		deep(g, from)
		w.until("two more rows", func() bool { return len(g.k.feed(g.id)) == 4 })
		wantAll(t, "the feed", g.k.feed(g.id), "finished B+R", "settled B+R", "reverted B+R", "settled B+R")
		g.settles("B+R")
	})
	t.Run("that removes a forced step freezes the game", func(t *testing.T) {
		w := newWorld(t)
		g := w.keeper().table().play("E5", "C3")
		h := g.history()
		g.k.stop()
		g.toForcedPlay(h)
		from := w.Head().Number.Uint64()
		g.force("G7")
		g.k.start()
		g.untilStatus(wire.Live, wire.Active)
		g.play("C7")

		g.k.stop()
		deep(g, from)
		g.force("G3")
		g.k.start()
		w.until("the other step", func() bool { return g.view().Transcript == g.onChain().Anchor.Transcript })
		g.k.idle()
		// Reopened, the referee would stamp seq 4 a second time, with one forced step again.
		want(t, "status on chain", g.onChain().Status, settle.Forced)
		want(t, "frozen", testkit.Must(g.k.Referee.Case(t.Context(), g.id)).InPlay, false)
	})
}

func TestADisputeInBlocksThatALaggingNodeHasNotShownIsNotMissed(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3", "G7")
	g.k.idle()
	g.k.node.Set(chaintest.Faults{LogsUpTo: w.Head().Number.Uint64()})
	g.dispute(g.upTo(2))
	g.untilAcknowledged()
}

func TestAStalledNodeStopsAdmissionsAndLiveGamesGoOn(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	g := k.table().play("E5")
	k.node.Set(chaintest.Faults{StalledAt: w.Head().Number.Uint64()})
	w.Mine(5)
	testkit.Eventually(t, "the keeper to complain", func() bool { return k.complains("stalled") })
	wantError(t, k.admit(w.terms()), wire.Unavailable)
	want(t, "the game shows the keeper blind", g.view().Settlement.BlindSinceMs != 0, true)
	g.play("C3", "resign")

	k.node.Set(healthy)
	g.settlesByReplay("W+R")
	want(t, "blind since", g.view().Settlement.BlindSinceMs, 0)
	k.table()
}

func TestAfterALongAbsenceOnANodeThatCapsItsLogRangeNothingIsMissed(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(pays(policy.None))
	live, over := k.table().play("E5", "C3", "G7"), k.table().play("E5", "resign")
	stale, agreed := live.upTo(2), &fixture.SignedGame{History: over.history(), State: testkit.Must(over.history().Replay())}
	k.idle()
	k.stop()
	live.dispute(stale)
	tx := w.Send(testkit.Must(settle.Agree(agreed.Approve(goban.White).History))).TxHash
	w.Mine(150)

	k.node.Set(chaintest.Faults{MaxRange: 10})
	k.start()
	want(t, "what the referee knows as it starts", live.view().Settlement.Status, wire.Dispute)
	live.untilAcknowledged()
	w.until("the old log", func() bool { return over.view().Settlement.Tx == tx })
}

func (k *keeper) complains(phrase string) bool {
	_, problems := k.Health()
	return slices.ContainsFunc(problems, func(p string) bool { return strings.Contains(p, phrase) })
}
