package chain_test

import (
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestRefereeDownForcedPlayAndAClaim(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3")
	h := g.history()
	g.k.stop()
	g.toForcedPlay(h)
	g.force("G7")
	w.pass(window)
	w.Send(settle.Claim(h.Domain, h.Terms))

	g.k.start()
	g.settles("B+F")
	want(t, "reason", g.view().Result.Reason, transcript.Abandonment)
	want(t, "entries", g.view().Seq, 3)
	wantAll(t, "the feed", g.k.feed(g.id), "finished B+F", "settled B+F")
	g.sound()
}

func TestAGameThatForcedPlayEndsIsFinishedAndThenSettledInTheFeed(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3")
	h := g.history()
	g.k.stop()
	g.toForcedPlay(h)
	g.force("G7", "resign")
	w.Mine(confirmations)

	g.k.start()
	g.settles("B+R")
	wantAll(t, "the feed", g.k.feed(g.id), "finished B+R", "settled B+R")
}

func TestRefereeBackReopensAndTheGameSettlesWithForcedStepsInItsHistory(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table().play("E5", "C3", "G7", "C7")
	stale := g.upTo(2)
	g.k.stop()
	g.toForcedPlay(stale)
	g.force("G3", "E3")

	g.k.start()
	_, err := g.step("E7")
	wantError(t, err, wire.HeldOnChain)
	g.untilStatus(wire.Live, wire.Active)
	want(t, "branches kept", len(testkit.Must(g.k.Evidence(t.Context(), g.id)).Branches), 1)

	w.pass(startGrace + time.Millisecond)
	v := g.view()
	want(t, "entries, with a Start", v.Seq, 5)
	want(t, "Black's time", *v.DeadlineMs-v.NowMs, time.Minute.Milliseconds())
	g.play("E7", "resign").settlesByReplay("B+R")
	want(t, "forced steps", testkit.Must(g.history().Replay()).Forced, 2)
	g.sound()
}

func TestAReopenWithNoForcedStepDropsNothingAndChargesNobody(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table(slow).play("E5", "C3", "G7")
	g.k.node.Set(down)
	g.toForcedPlay(g.upTo(2))
	g.k.node.Set(healthy)
	testkit.Eventually(t, "the hold", func() bool { return g.view().Status == wire.OnChain })
	w.pass(10 * time.Minute)
	g.untilStatus(wire.Live, wire.Active)

	v := g.view()
	want(t, "entries", v.Seq, 3)
	want(t, "White's time, having run until the deadline", *v.DeadlineMs-v.NowMs, (10*time.Hour - window).Milliseconds())
	g.play("resign").settlesByReplay("B+R")
	g.sound()
}

// blindFlag returns a game in forced play, whose referee has flagged Black without seeing that.
func blindFlag(w *world, edits ...func(*transcript.Terms)) *table {
	g := w.keeper(offersSlow).table(append(edits, slow)...).play("E5", "C3")
	g.k.node.Set(down)
	g.dispute(g.history())
	w.pass(10*time.Hour - time.Minute)
	w.Send(settle.Resolve(w.Channel.Domain, g.terms))
	w.pass(2 * time.Minute)
	want(w.t, "the referee's result", g.view().Result.Text, "W+T")

	g.k.node.Set(healthy)
	g.untilStatus(wire.OnChain, wire.Forced)
	g.k.idle()
	want(w.t, "transactions paid for", w.spent(), 0)
	want(w.t, "the next call", g.next().Call, "claim")
	return g
}

func TestAFlagStampedBlindDuringForcedPlayNeverSettles(t *testing.T) {
	t.Run("a forced step cuts it off and the game is reopened", func(t *testing.T) {
		g := blindFlag(newWorld(t))
		flagged := g.history()
		g.force("G7")
		g.untilStatus(wire.Live, wire.Active)
		g.refuses(testkit.Must(settle.Submit(flagged, nil)), "MissesAnchor")
		g.play("resign").settlesByReplay("B+R")
		wantAll(t, "the feed", g.k.feed(g.id), "finished W+T", "finished B+R", "settled B+R")
		g.sound()
	})
	t.Run("with no forced step the game ends in a claim", func(t *testing.T) {
		g := blindFlag(newWorld(t))
		g.pass(window)
		g.settles("W+F")
	})
}
