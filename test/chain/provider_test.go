package chain_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func refusing(method string, code int, message string) chaintest.Faults {
	return chaintest.Faults{Refuse: func(asked string, _ []any) (int, string) {
		if asked == method {
			return code, message
		}
		return 0, ""
	}}
}

// refusingConstructors is a node that runs no eth_call without a recipient.
func refusingConstructors(method string, params []any) (int, string) {
	if method == "eth_call" && params[0].(map[string]any)["to"] == nil {
		return -32602, "missing field to"
	}
	return 0, ""
}

// secondNode adds one that has no faults.
func secondNode(k *keeper) { k.chain.URL += "," + k.w.Node().URL }

func TestADisputeIsAnsweredBehindEachLastingFault(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	for _, c := range []struct {
		faults chaintest.Faults
		named  string
	}{
		{faults: chaintest.Faults{NoLogs: true}},
		{faults: chaintest.Faults{MaxRange: 1}},
		{faults: chaintest.Faults{StateDepth: 1}},
		{faults: steadyFee},
		{refusing("eth_getLogs", -32601, "no such method"), "eth_getLogs"},
		{refusing("eth_estimateGas", -32601, "no such method"), "eth_estimateGas"},
		{refusing("eth_estimateGas", -32000, "execution reverted"), "eth_estimateGas"},
		{chaintest.Faults{NoLogs: true, Refuse: refusingConstructors}, "eth_call with no recipient"},
	} {
		g := k.table(slow).play("E5", "C3", "G7")
		k.idle()
		k.node.Set(c.faults)
		g.dispute(g.upTo(2))
		g.untilAcknowledged()
		g.untilCandidate()
		if c.named != "" {
			w.until("health to name "+c.named, func() bool { return k.complains(c.named) })
		}
		k.node.Set(healthy)
	}
}

func TestAThrottledSendIsNamedAndMadeLaterUnchanged(t *testing.T) {
	w := newWorld(t)
	g := w.keeper(waitsForApproval).table().play("E5", "C3", "G7", "resign")
	g.k.node.Set(refusing("eth_sendRawTransaction", -32005, "limit exceeded"))
	g.dispute(g.upTo(2))
	w.until("health to name the method", func() bool { return g.k.complains("throttling eth_sendRawTransaction") })
	g.k.idle()
	g.k.node.Set(healthy)
	g.untilCandidate()
	want(t, "transactions paid for", w.spent(), 1)
	w.until("health to mend", func() bool { return !g.k.complains("eth_sendRawTransaction") })
}

func TestAfterAnOutageAThrottledKeeperStillCatchesUp(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	var games []*table
	for range 12 {
		games = append(games, k.table(slow).play("E5", "C3", "G7"))
	}
	k.idle()
	k.node.Set(down)
	for _, g := range games {
		g.dispute(g.upTo(2))
	}
	w.Mine(100)
	k.node.Set(chaintest.Faults{PerBlock: 15, MaxRange: 10})
	for _, g := range games {
		g.untilAcknowledged()
	}
}

func TestASecondNodeTakesOverFromOneThatIsDownOrFrozen(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(secondNode)
	for _, faults := range []chaintest.Faults{{StalledAt: w.Head().Number.Uint64()}, down} {
		g := k.table(slow).play("E5", "C3", "G7")
		k.node.Set(faults)
		g.dispute(g.upTo(2))
		g.untilAcknowledged()
		w.until("health to name the node", func() bool { return k.complains("node 1 of --rpc") })
	}
}

func TestASecondNodeTakesOverFromOneWhoseEstimatesRevert(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, waitsForApproval, secondNode)
	g := k.table(rated).play("E5", "C3", "G7", "resign")
	k.node.Set(refusing("eth_estimateGas", -32000, "execution reverted"))
	g.dispute(g.upTo(2))
	g.settlesByReplay("B+R")
	k.untilComplaint("node 1 of --rpc refuses eth_estimateGas")
}

func TestASecondNodeTakesOverFromOneWhoseStateIsOld(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, waitsForApproval, secondNode)
	g := k.table(rated).play("E5", "C3", "G7", "resign")
	k.node.Set(chaintest.Faults{StateUpTo: w.Head().Number.Uint64()})
	g.dispute(g.upTo(2))
	g.settlesByReplay("B+R")
	k.untilComplaint("node 1 of --rpc answers eth_call from an old block")
	k.node.Set(healthy)
	k.untilNoComplaint("old block")
}

func TestAnOnlyNodeWhoseStateIsOldIsNotBelieved(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	g := k.table(slow).play("E5", "C3", "G7")
	k.node.Set(chaintest.Faults{StateUpTo: w.Head().Number.Uint64()})
	g.dispute(g.upTo(2))
	k.idle()
	for range 3 {
		k.tick()
		want(t, "the complaint that makes a keeper blind if it lasts", k.complains("cannot read its games from the channel"), true)
	}
	k.node.Set(healthy)
	g.untilAcknowledged()
}

func TestAKeeperStartsThoughItsFirstNodeHasYetToSyncTheChannel(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(secondNode, func(k *keeper) { k.node.Set(chaintest.Faults{StalledAt: 1, StateUpTo: 1}) })
	k.table().resignAndApprove().settles("B+R")
}

func TestFinalizedBlocksSettleAGameOnANodeThatKeepsNoStateSoOld(t *testing.T) {
	w := newWorld(t)
	const lag = 20
	w.Mine(lag)
	k := w.keeper(waitsForApproval, func(k *keeper) {
		k.node.Set(chaintest.Faults{FinalAfter: lag, StateDepth: 8})
		k.chain.Confirmations = node.Confirmation{Tag: rpc.FinalizedBlockNumber}
	})
	g := k.table().resignAndApprove()
	g.settles("B+R")
	minedAt := testkit.Must(w.Client.TransactionReceipt(t.Context(), g.view().Settlement.Tx)).BlockNumber.Uint64()
	want(t, "the row waited for finality", w.Head().Number.Uint64() >= minedAt+lag, true)
}

func TestABlindKeeperStampsNothingPastADeadlineThatItKnowsOf(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(func(k *keeper) { k.chain.Account = nil })
	stepped, silent := k.table(slow).play("E5", "C3"), k.table(slow).play("E5", "C3")
	for _, g := range []*table{stepped, silent} {
		g.dispute(g.history())
		g.untilStatus(wire.Live, wire.Dispute)
	}
	k.node.Set(down)
	stepped.play("G7")
	w.pass(window + 10*time.Minute)
	_, err := stepped.step("C7")
	wantError(t, err, wire.HeldOnChain)
	w.pass(10 * time.Hour)
	want(t, "entries, with no Flag", silent.view().Seq, 2)
	want(t, "status", silent.view().Status, wire.OnChain)
}
