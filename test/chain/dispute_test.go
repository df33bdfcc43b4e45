package chain_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestAStaleDisputeIsAnsweredOnFirstSightWhateverTheKeeperPaysFor(t *testing.T) {
	w := newWorld(t)
	g := w.keeper(pays(policy.None)).table().play("E5", "C3", "G7", "C7", "resign")
	g.dispute(g.upTo(2))
	testkit.Eventually(t, "an answer with no further block", func() bool { return w.Pending() == 1 })
	g.untilCandidate()

	w.until("resolve to be the next call", func() bool { return g.next().Call == "resolve" })
	w.pass(window)
	g.k.idle()
	want(t, "transactions paid for", w.spent(), 1)
	w.until("the keeper to let the game rest", func() bool {
		return len(testkit.Must(g.k.Cases(t.Context(), onchain.Unsettled, common.Hash{}, 1))) == 1
	})
	next := g.next()
	w.Send(settle.Call{To: *next.To, Data: next.Data})
	g.settles("W+R")
	wantAll(t, "the feed", g.k.feed(g.id), "finished W+R", "unsettled W+R settle_none", "settled W+R")
}

func TestTheClockRunsThroughAnAcknowledgedDispute(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table(slow).play("E5", "C3", "G7")
	g.dispute(g.upTo(2))
	g.untilAcknowledged()
	want(t, "the candidate's length", g.onChain().Candidate.Seq, 3)

	w.pass(window / 2)
	g.play("C7")
	g.k.idle()
	want(t, "the candidate's length after another move", g.onChain().Candidate.Seq, 3)
	deadline := *g.view().DeadlineMs
	w.pass(window)
	g.untilStatus(wire.Live, wire.Active)
	want(t, "Black's deadline", *g.view().DeadlineMs, deadline)
	want(t, "the pause", testkit.Must(g.step("G3")).Stamp.PauseMs, 0)

	g.play("resign").settlesByReplay("B+R")
	g.sound()
}

func TestAFlagThatFallsInADisputeIsSubmittedInIt(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3")
	g.dispute(g.history())
	g.untilAcknowledged()
	w.pass(61 * time.Second)
	g.settlesByReplay("W+T")
	wantAll(t, "events", g.events(), "Opened", "Submitted", "Acknowledged", "Submitted", "Resolved", "Settled")
}

func TestAnOverdueDisputeHoldsTheGameAcrossARestart(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(func(k *keeper) { k.chain.Account = nil })
	g := k.table(slow).play("E5", "C3")
	g.dispute(g.history())
	g.untilStatus(wire.Live, wire.Dispute)
	want(t, "the next call", g.next().Call, "acknowledge") // which nobody sends
	w.pass(window)
	g.untilStatus(wire.OnChain, wire.Dispute)

	k.stop()
	k.node.Set(down)
	k.start()
	w.pass(20 * time.Hour)
	_, err := g.step("G7")
	wantError(t, err, wire.HeldOnChain)

	// Any wallet can relay what the keeper does not pay for.
	k.node.Set(healthy)
	for _, name := range []string{"resolve", "reopen"} {
		w.until(name, func() bool { return g.next().Call == name })
		w.Send(settle.Call{To: *g.next().To, Data: g.next().Data})
	}
	g.untilStatus(wire.Live, wire.Active)
	want(t, "a pause that covers the hold", testkit.Must(g.step("G7")).Stamp.PauseMs >= (20*time.Hour).Milliseconds(), true)
	g.sound()
}

func TestAnOverdueDisputeBeforeWhiteHasMovedIsVoid(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5")
	h := g.history()
	g.k.stop()
	g.dispute(h)
	w.pass(window)
	g.k.start()
	g.settles("Void")
}

func TestAFrozenGameIsAnsweredForButNotAcknowledgedReopenedOrClaimed(t *testing.T) {
	w := newWorld(t)
	first := w.keeper().table().play("E5", "C3", "G7")
	h, stale := first.history(), first.upTo(2)
	first.k.stop()

	g := w.keeper().mirror(h) // the same key, and a store that may lack entries
	want(t, "status", g.view().Status, wire.Frozen)
	g.dispute(stale)
	g.untilCandidate()
	g.k.idle()
	w.pass(window)
	g.untilStatus(wire.OnChain, wire.Forced)
	g.k.idle()
	w.pass(window)
	g.k.idle()
	wantAll(t, "events", g.events(), "Opened", "Submitted", "Submitted", "Resolved")
}

func TestADisputeThatShowsAttestationsWhichTheStoreLacksFreezesTheGame(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3")
	lost := &fixture.SignedGame{History: g.history(), State: testkit.Must(g.history().Replay())}
	g.dispute(lost.Play("G7").History)
	g.untilStatus(wire.Frozen, wire.Dispute)
	g.k.idle()
	want(t, "acknowledged", g.onChain().Acknowledged, false)
}

func TestACasualGameStandsStillInADisputeAndIsAnsweredFor(t *testing.T) {
	w := newWorld(t)
	g := w.keeper(pays(policy.None)).table(casual).play("E5", "C3", "G7", "C7")
	g.dispute(g.upTo(2))
	g.untilCandidate()
	_, err := g.step("G3")
	wantError(t, err, wire.HeldOnChain)

	w.pass(window)
	w.Send(settle.Resolve(w.Channel.Domain, g.terms))
	g.force("G3")
	reopen := g.digests().Reopen(g.onChain().Epoch, g.onChain().Anchor.Transcript)
	w.Send(settle.ReopenCasual(w.Channel.Domain, g.terms, fixture.Sign(fixture.BlackKey, reopen), fixture.Sign(fixture.WhiteKey, reopen)))
	g.untilStatus(wire.Live, wire.Active)
	want(t, "seq", testkit.Must(g.step("E3")).Seq, 6)
	g.sound()
}

func TestAMirrorDefendsAGameWhoseRefereeIsDown(t *testing.T) {
	w := newWorld(t)
	home := w.keeper(pays(policy.None)).table().play("E5", "C3", "G7", "C7", "resign")
	h, stale := home.history(), home.upTo(2)
	home.k.stop()

	// The dispute is older than the upload, so no new log tells the mirror of it.
	k := w.keeper(elsewhere)
	home.dispute(stale)
	k.idle()
	g := k.mirror(h)
	g.settlesByReplay("W+R")
	wantAll(t, "the mirror's feed", k.feed(g.id))
}

func TestUploadsDuringADisputeAreAnsweredInTimeButNotOneByOne(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(elsewhere)
	game := fixture.NewGame(w.Channel.Domain, w.terms(casual)).Play("E5", "C3")
	g := k.mirror(game.History)
	g.dispute(g.upTo(1))
	g.untilCandidate()
	for _, point := range []string{"G7", "C7"} {
		k.mirror(game.Play(point).History)
		k.idle()
	}
	want(t, "transactions paid for", w.spent(), 1)
	w.pass(window * 3 / 4)
	g.untilCandidate()
}

func TestARetiringKeyAcknowledgesAndFinishesItsGamesAndTakesNoMore(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	g := k.table(slow).play("E5", "C3")
	k.stop()
	k.referee.Key, k.referee.Retiring = attest.NewKey(), []attest.Signer{fixture.Referee}
	k.start()
	wantError(t, k.admit(w.terms()), wire.WrongReferee)

	g.dispute(g.history())
	g.untilAcknowledged()
	g.play("resign").approve(goban.Black)
	w.pass(window)
	g.settles("W+R")
}

func TestAnOldDisputeAcknowledgeOrReopenSentAgainIsRefused(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(func(k *keeper) { k.chain.Account = nil })
	g := k.table(slow).play("E5", "C3")
	h := g.history()
	relay := func(name string) settle.Call {
		var next wire.NextCall
		w.until(name, func() bool {
			next = g.next()
			return next.Call == name && next.NotBeforeMs == 0 && next.To != nil
		})
		call := settle.Call{Name: name, To: *next.To, Data: next.Data}
		w.Send(call)
		return call
	}

	dispute, acknowledge := g.dispute(h), relay("acknowledge")
	w.pass(window)
	relay("resolve")
	g.refuses(dispute, "DisputeNotSigned")

	g.dispute(h)
	g.refuses(acknowledge, "BadSignature")
	w.pass(window)
	g.untilStatus(wire.OnChain, wire.Dispute)
	relay("resolve")
	reopen := relay("reopen")

	g.toForcedPlay(h) // on the very same anchor
	g.refuses(reopen, "BadSignature")
}

func TestEquivocationStrikesTheRefereeAndVoidsTheGame(t *testing.T) {
	// A mirror is shown both histories.
	for name, form := range map[string]struct {
		links int
		show  func(k *keeper, one, other *fixture.SignedGame)
	}{
		"two attestations of one seq": {0, func(k *keeper, one, other *fixture.SignedGame) {
			k.mirror(one.History)
			k.mirror(other.History)
		}},
		"a later attestation on another branch": {1, func(k *keeper, one, other *fixture.SignedGame) {
			// The chain carries only the last attestation, so the twin is never published.
			k.mirror(one.History).dispute(other.Play("C7").History)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			k := w.keeper(elsewhere)
			one := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5", "C3")
			other := one.Fork().Play("G3")
			form.show(k, one.Play("G7"), other)

			g := &table{w, k, one.State.ID, one.History.Terms}
			g.settles("Void")
			want(t, "struck", testkit.Must(w.Channel.Struck(t.Context(), fixture.Referee.Address())), true)
			evidence := testkit.Must(k.Evidence(t.Context(), g.id)).Evidence[0]
			wantError(t, evidence.Verify(), nil)
			want(t, "links", len(evidence.Links), form.links)
		})
	}
}

func TestEquivocationInASettledGameStillStrikesTheReferee(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(elsewhere)
	one := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5")
	other := one.Fork().Play("C3")
	w.Send(testkit.Must(settle.Agree(one.Play("resign").Approve(goban.White).History)))
	g := k.mirror(one.History)
	g.settles("B+R")
	k.mirror(other.History)
	w.until("the report", func() bool { return testkit.Must(w.Channel.Struck(t.Context(), fixture.Referee.Address())) })
	k.idle()
	want(t, "transactions paid for", w.spent(), 1)
	g.settles("B+R")
}

func TestStrangersCannotSpendTheKeepersMoneyOnAnEquivocationOfTheirOwn(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(elsewhere, pays(policy.Rated))
	one := fixture.NewGame(w.Channel.Domain, w.terms(rated)).Play("E5")
	k.mirror(one.Fork().Play("C3").History)
	g := k.mirror(one.Play("C7").History)
	k.idle()
	want(t, "transactions paid for", w.spent(), 0)
	want(t, "the next call", g.next().Call, "report")
}
