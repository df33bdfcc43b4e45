package chain_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func (k *keeper) untilComplaint(phrase string) {
	k.w.t.Helper()
	k.w.until("health to say "+phrase, func() bool { return k.complains(phrase) })
}

func (k *keeper) untilNoComplaint(phrase string) {
	k.w.t.Helper()
	k.w.until("health to stop saying "+phrase, func() bool { return !k.complains(phrase) })
}

func TestAMirrorOfARatedGameIsDefendedFromTheBudget(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(elsewhere, forRatedGames, func(k *keeper) { k.chain.DefenceBudget = big.NewInt(1) })
	g := k.mirror(fixture.NewGame(w.Channel.Domain, w.terms(rated)).Play("E5", "C3", "G7", "resign").History)
	g.dispute(g.upTo(2))
	k.untilComplaint("--defence-budget")
	k.idle()
	want(t, "transactions paid for", w.spent(), 0)

	k.stop()
	k.chain.DefenceBudget = nil
	k.start()
	g.untilCandidate()
}

func TestHealthNamesAnAnswerThatTheNodeTakesAndDoesNotPassOn(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, waitsForApproval)
	g := k.table(rated).play("E5", "C3", "G7", "resign")
	k.node.Set(chaintest.Faults{NoRelay: true})
	g.dispute(g.upTo(2))
	k.untilComplaint("submit is not being mined")
	k.node.Set(healthy)
	g.untilCandidate()
	k.untilNoComplaint("not being mined")
}

func TestHealthNamesARatedGameWhoseCallKeepsReverting(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, waitsForApproval)
	g := k.table(rated).play("E5", "C3", "G7", "resign")
	k.node.Set(chaintest.Faults{Refuse: func(method string, params []any) (int, string) {
		tried := method == "eth_call" || method == "eth_estimateGas"
		if tried && common.HexToAddress(params[0].(map[string]any)["from"].(string)) == chaintest.Account.Address() {
			return -32000, "execution reverted"
		}
		return 0, ""
	}})
	g.dispute(g.upTo(2))
	k.untilComplaint(g.id.Hex() + " needs a call that keeps being refused")
	k.node.Set(healthy)
	g.untilCandidate()
	k.untilNoComplaint(g.id.Hex())
}

func TestHealthSaysWhenTheRegistryAllowsNoMatchmaker(t *testing.T) {
	w := newWorld(t)
	w.allow(settle.Referees, padded(fixture.Referee))
	w.allow(settle.Presets, transcript.PresetID(slowClock))
	k := w.keeper(forRatedGames)
	const complaint = "no matchmaker is in the registry"
	want(t, "a complaint", k.complains(complaint), true)
	w.allow(settle.Matchmakers, padded(chaintest.Outsider))
	k.untilNoComplaint(complaint)

	strangers := k.table(rated, slow).resignAndApprove()
	k.untilFeed(strangers.id, "finished B+R", "unsettled B+R matchmaker_not_allowed")
	want(t, "a complaint after a stranger's game", k.complains("matchmaker"), false)
	w.Send(w.Channel.End(settle.Matchmakers, padded(chaintest.Outsider), 2))
	k.untilComplaint(complaint)
}

func TestHealthAsksForAnAccountUntilTheRatedGamesAreSettled(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, func(k *keeper) { k.chain.Account = nil })
	g := k.table(rated).resignAndApprove()
	k.untilFeed(g.id, "finished B+R", "unsettled B+R no_account")
	k.stop()
	k.start()
	k.untilComplaint("has no account")
	w.Send(settle.Call{To: *g.next().To, Data: g.next().Data})
	k.untilNoComplaint("has no account")
}

func TestEveryReplicaIsBlindWhileTheChannelCannotBeRead(t *testing.T) {
	w := newWorld(t)
	first := w.keeper(realTime, func(k *keeper) { k.referee.URL = "http://one" })
	second := w.keeper(realTime, func(k *keeper) {
		k.referee.Store, k.chain.Store, k.referee.URL = first.referee.Store, first.chain.Store, "http://two"
	})
	w.until("one of them to lead", func() bool { return first.Leads() != second.Leads() })
	replicas := []*keeper{first, second}
	for _, k := range replicas {
		k.node.Set(refusing("eth_call", -32603, "internal error"))
	}
	for _, k := range replicas {
		w.until("the replica to be blind", func() bool { return k.service.BlindSinceMs() != 0 })
		wantError(t, k.service.Admits(), wire.Unavailable)
		want(t, "a complaint of a stalled head", k.complains("stalled"), false)
	}
	for _, k := range replicas {
		k.node.Set(healthy)
		w.until("the replica to see again", func() bool { return k.service.Admits() == nil })
	}
}

func TestHealthStillNamesAMissingPresetAfterARestart(t *testing.T) {
	w := newRatedWorld(t)
	odd := byoyomi.PerTurn(7 * window)
	k := w.keeper(forRatedGames, func(k *keeper) { k.referee.Presets["odd"] = odd })
	const complaint = "preset odd is not in the registry"
	want(t, "a complaint before any game", k.complains(complaint), false)
	k.table(rated, func(t *transcript.Terms) { t.Clock = odd })
	testkit.Eventually(t, "the use to be stored", func() bool { return testkit.Must(k.chain.Store.Get(t.Context(), "presets")) != nil })
	k.stop()
	k.start()
	want(t, "a complaint after the restart", k.complains(complaint), true)
	w.allow(settle.Presets, transcript.PresetID(odd))
	k.untilNoComplaint(complaint)
}

func TestHealthNamesARatedGameThatMaySettleWrongly(t *testing.T) {
	t.Parallel()
	t.Run("because the chain contradicts it", func(t *testing.T) {
		w := newRatedWorld(t)
		k := w.keeper(forRatedGames, waitsForApproval)
		g := k.table(rated).play("E5", "C3", "G7", "resign")
		stale, complaint := g.upTo(2), g.id.Hex()+" is contradicted"
		k.stop()
		g.toForcedPlay(stale)
		w.pass(window)
		for range 2 {
			k.stop()
			k.start()
			k.untilFeed(g.id, "finished B+R", "unsettled B+R contradicted")
			k.untilComplaint(complaint)
		}
		g.approve(goban.White)
		g.settles("B+R")
		k.untilNoComplaint(g.id.Hex())
	})
	t.Run("because it is flagged and in forced play", func(t *testing.T) {
		g := blindFlag(newRatedWorld(t), rated)
		g.k.untilComplaint(g.id.Hex() + " ended on time but is in forced play")
		g.force("G7")
		g.untilStatus(wire.Live, wire.Active)
		g.k.untilNoComplaint(g.id.Hex())
	})
	t.Run("because it is frozen and in a dispute", func(t *testing.T) {
		w := newRatedWorld(t)
		g := w.keeper(forRatedGames).table(rated).play("E5", "C3")
		lost := &fixture.SignedGame{History: g.history(), State: testkit.Must(g.history().Replay())}
		g.dispute(lost.Play("G7").History)
		g.k.untilComplaint(g.id.Hex() + " is frozen and has gone on chain")
		w.pass(window)
		g.untilStatus(wire.OnChain, wire.Forced)
		w.pass(window)
		g.k.untilNoComplaint(g.id.Hex())
	})
}

func TestEveryReplicaNamesWhatOnlyTheLeaderCanSee(t *testing.T) {
	w := newWorld(t)
	capped := func(k *keeper) { k.chain.MaxFee = big.NewInt(1) }
	first := w.keeper(realTime, capped, func(k *keeper) { k.referee.URL = "http://one" })
	g := first.table(slow).play("E5", "C3")
	second := w.keeper(realTime, capped, func(k *keeper) {
		k.referee.Store, k.chain.Store, k.referee.URL = first.referee.Store, first.chain.Store, "http://two"
	})
	g.dispute(g.upTo(1))
	first.untilComplaint("too high for --max-fee")
	second.untilComplaint("too high for --max-fee")

	first.stop()
	first.chain.MaxFee = nil
	second.stop()
	first.start()
	second.start()
	g.untilCandidate()
	first.untilNoComplaint("--max-fee")
	second.untilNoComplaint("--max-fee")
}
