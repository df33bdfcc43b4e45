package chain_test

import (
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/transcript"
)

// unstamped goes on from a game as a referee would that pretends a step was forced.
func unstamped(g *fixture.SignedGame, point string) transcript.History {
	g = g.Fork()
	if err := g.Add(fixture.Step(g.State.Due, point), nil); err != nil {
		panic(err)
	}
	return g.Play("start").History
}

func TestAStepThatWasNeverForcedDoesNotDisarmAMirror(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(elsewhere)
	for _, forgeryFirst := range []bool{false, true} {
		game := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5")
		forgery := unstamped(game, "C3")
		game.Play("C3", "G7")
		if forgeryFirst {
			k.mirror(forgery)
			k.idle()
		}
		g := k.mirror(game.History)
		_, err := k.Upload(t.Context(), forgery)
		wantError(t, err, transcript.BadRequest)
		want(t, "the history held", g.view().Transcript, game.State.Transcript)
	}

	// One that holds nothing better answers with what comes before the forgery.
	game := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5", "C3")
	g := k.mirror(unstamped(game, "G7"))
	g.dispute(g.upTo(1))
	w.until("the answer", func() bool { return g.onChain().Candidate.Transcript == game.State.Transcript })
}

func TestAKeeperPaysForNoForcedStep(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	game := fixture.NewGame(w.Channel.Domain, w.terms(casual)).Play("E5", "C3")
	g := &table{w, k, game.State.ID, game.History.Terms}
	g.toForcedPlay(game.History)
	k.idle() // or it might still see the dispute, and pay to resolve that
	k.mirror(game.Play("G7", "C7").History)
	g.untilStatus(wire.OnChain, wire.Forced)
	k.idle()
	want(t, "transactions paid for", w.spent(), 0)

	next := g.next()
	w.Send(settle.Call{Name: next.Call, To: *next.To, Data: next.Data})
	want(t, "the anchor, once a seat has sent the call", g.onChain().Anchor.Seq, 3)
}

func TestAHugeSignatureDoesNotReachATransaction(t *testing.T) {
	w := newWorld(t)
	k := w.keeper(elsewhere)
	wallet := w.Wallet()
	one := fixture.NewGame(w.Channel.Domain, w.terms(func(t *transcript.Terms) { t.Black.Wallet = wallet })).Play("E5")
	w.Send(settle.Open(w.Channel.Domain, one.History.Terms, one.History.Signatures))
	k.idle()
	one.History.Signatures.Black = make([]byte, 140_000)
	k.mirror(one.Fork().Play("C3").History)
	k.mirror(one.Play("C7").History).settles("Void")
}

func TestSlowReadingsOfLogsDoNotHoldUpOtherDisputes(t *testing.T) {
	w := newWorld(t)
	k := w.keeper()
	live := k.table().play("E5", "C3", "G7")
	stuck := make(chan struct{})
	defer close(stuck)
	k.node.Set(chaintest.Faults{GameLogs: func() { <-stuck }})
	for range 10 {
		game := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5")
		k.mirror(game.History).dispute(game.Play("C3").History)
	}
	live.dispute(live.upTo(2))
	live.untilAcknowledged()
	live.untilCandidate()
}
