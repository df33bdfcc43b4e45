package contracts_test

import (
	"slices"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestAFlagSettlesAfterTheWindowAndNotBefore(t *testing.T) {
	c := newChain(t)
	g, other := c.newGame().Play("E5", "C3", "flag"), c.newGame().Play("resign")
	c.send(submit(g))
	state := c.is(g, settle.Dispute, 1)
	if state.DeadlineS != state.NowS+3600 {
		t.Fatalf("the window is %d s", state.DeadlineS-state.NowS)
	}
	c.send(submit(other))

	batch := settle.Resolve(c.Domain, c.newGame().History.Terms, other.History.Terms, g.History.Terms, g.History.Terms)
	c.waitUntil(state.DeadlineS - 2)
	c.send(batch)
	c.is(g, settle.Dispute, 1)
	c.send(batch)
	if s := c.settled(g, "W+T"); s.Entries != 3 || s.StartedAtMs != g.State.Clocks.StartedAtMs || s.Rated {
		t.Errorf("settled as %+v", s)
	}
	c.is(other, settle.Dispute, 1)
	c.expect("WrongStatus", submit(g))
}

func TestAgreeNeedsEachSeatThatDidNotWin(t *testing.T) {
	c := newChain(t)
	level := func(t *transcript.Terms) { t.Board.KomiHalves = 0 }
	for _, tc := range []struct {
		game    *fixture.SignedGame
		needs   []goban.Color
		entries uint32
	}{
		{c.newGame().Play("E5", "flag"), []goban.Color{goban.White}, 2},
		{c.newGame().Play("resign"), []goban.Color{goban.Black}, 1},
		{c.newGame(level).Play("pass", "pass", "propose", "accept"), []goban.Color{goban.Black, goban.White}, 4},
		{c.newGame(casual).Play("E5", "resign"), []goban.Color{goban.Black, goban.White}, 0},
	} {
		g := tc.game.Approve(tc.needs...)
		for _, seat := range tc.needs {
			s, wrong := g.State, g.Fork()
			*wrong.History.Approvals.Of(seat) = fixture.Sign(fixture.SeatKey(seat.Opponent()), s.Digests().Approval(s.Line, s.Result.Winner, s.Result.Reason))
			c.expect("BadSignature", agree(wrong))
		}
		if g.History.Terms.Ranked() {
			wrong := g.Fork()
			wrong.History.Entries[g.State.Seq-1].Attestation = fixture.Sign(stranger, g.State.Digests().Attestation(g.State.Attestation()))
			c.expect("BadSignature", agree(wrong))
		}
		c.send(agree(g))
		c.is(g, settle.Settled, 1)
		if s := c.settled(g, g.State.Result.Text); s.Entries != tc.entries || s.StartedAtMs == 0 {
			t.Errorf("settled as %+v", s)
		}
		c.expect("WrongStatus", agree(g))
	}
}

func TestAgreeSettlesOnlyAWinOrADrawOfItsOwnGame(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("resign")
	for _, edit := range []func(*transcript.Attestation){
		func(a *transcript.Attestation) { a.Reason = transcript.Unfinished },
		func(a *transcript.Attestation) { a.Reason = 4 },
		func(a *transcript.Attestation) { a.Reason = transcript.Abandonment },
		func(a *transcript.Attestation) { a.Reason = transcript.Void },
		func(a *transcript.Attestation) { a.Winner = 3 },
		func(a *transcript.Attestation) { a.Game = c.newGame().State.ID },
	} {
		a, d := g.State.Attestation(), g.State.Digests()
		edit(&a)
		approval := d.Approval(a.Line, goban.Color(a.Winner), a.Reason)
		c.expect("NotAgreeable", settle.Call{Name: "agree", To: c.Domain.VerifyingContract, Data: channel.PackAgree(
			calldata.Terms(g.History.Terms), calldata.Signatures(g.History.Signatures), calldata.Attestation(a), fixture.Sign(fixture.Referee, d.Attestation(a)),
			binding.SeatSignatures{Black: fixture.Sign(fixture.BlackKey, approval), White: fixture.Sign(fixture.WhiteKey, approval)})})
	}
}

func TestAStaleDisputeIsAnsweredBeforeItsDeadline(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5", "C3", "G7", "C7", "white resign")
	stale := prefix(g.History, 2)
	c.expect("DisputeNotSigned", submit(stale))
	c.send(c.dispute(stale))
	c.send(c.acknowledge(g))
	first := c.is(g, settle.Dispute, 1)

	c.expect("DoesNotOutrank", submit(stale))
	c.expect("DoesNotOutrank", submit(prefix(g.History, 1)))
	c.send(submit(prefix(g.History, 4)))
	if now := c.is(g, settle.Dispute, 1); now.DeadlineS != first.DeadlineS || !now.Acknowledged || now.Candidate.Seq != 4 {
		t.Fatalf("a better candidate left %+v", now)
	}
	c.waitUntil(first.DeadlineS - 1)
	c.expect("", submit(g))
	c.waitUntil(first.DeadlineS)
	c.expect("DeadlinePassed", submit(g))
	c.expect("DeadlinePassed", c.acknowledge(g))

	c.resolve(g)
	c.is(g, settle.Active, 2)
	c.expect("MissesAnchor", c.dispute(stale))
	c.expect("MissesAnchor", submit(stale.Fork().Play("A1", "A2", "resign")))
	c.commit(g)
	c.settled(g, "B+R")
	c.rebuilds(g)
}

func TestHistoriesRankBySupportThenFinishThenLength(t *testing.T) {
	c := newChain(t)
	base := c.newGame(casual, func(t *transcript.Terms) { t.Board.Handicap = 3 })
	ascending := []*fixture.SignedGame{
		base.Fork().Play("A1"),
		base.Fork().Play("A1", "A2", "A3"),
		base.Fork().Play("resign"),
		base.Fork().Play("A1", "A2", "A3", "B1"),
		base.Fork().Play("A1", "white resign"),
	}
	for i, g := range ascending {
		c.send(c.dispute(g))
		for _, lower := range ascending[:i+1] {
			c.expect("DoesNotOutrank", submit(lower))
		}
	}
}

func TestADisputeBeforeWhiteHasMovedIsVoidUnlessAcknowledged(t *testing.T) {
	c := newChain(t)
	handicap := func(t *transcript.Terms) { t.Board.Handicap = 2 }
	for _, g := range []*fixture.SignedGame{c.newGame(), c.newGame().Play("E5"), c.newGame(handicap).Play("C3", "G7")} {
		c.send(c.dispute(g))
		c.send(c.acknowledge(g))
		c.resolve(g)
		c.is(g, settle.Active, 2)
		c.commit(g)
		c.settled(g, "Void")
	}
}

func TestForcedPlayEndsInAClaimAgainstTheDueSeat(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5", "C3")
	c.expect("WrongStatus", force(unstamped(g.Fork(), "G7")))
	c.commit(g)
	entered := c.is(g, settle.Forced, 2)

	c.expect("NotOneStep", force(g))
	c.expect("NotOneStep", force(g.Fork().Play("G7")))
	c.expect("NotOneStep", force(unstamped(unstamped(g.Fork(), "G7"), "C7")))
	c.expect("MissesAnchor", force(unstamped(prefix(g.History, 1).Play("C4"), "G7")))
	c.expect("WrongStatus", submit(g.Fork().Play("flag")))
	forged := unstamped(g.Fork(), "G7")
	forged.History.Entries[2].Signature = fixture.Sign(fixture.WhiteKey, forged.State.Digests().Step(forged.State.Line))
	c.expect("BadSignature", force(forged))

	c.send(force(unstamped(g, "G7")))
	state := c.is(g, settle.Forced, 3)
	if state.DeadlineS <= entered.DeadlineS || state.DeadlineS != state.NowS+3600 || state.Due != goban.White {
		t.Fatalf("a forced step left %+v", state)
	}
	reply := force(unstamped(g.Fork(), "C7"))
	c.waitUntil(state.DeadlineS - 1)
	c.expect("DeadlineNotReached", claim(g))
	c.expect("", reply)
	c.waitUntil(state.DeadlineS)
	c.expect("DeadlinePassed", reply)
	c.expect("DeadlinePassed", c.reopen(g))
	c.send(claim(g))
	c.settled(g, "B+F")
	c.expect("WrongStatus", claim(g))
	c.rebuilds(g)
}

func TestAForcedStepCanFinishTheGame(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5", "C3")
	for _, step := range []string{"pass", "pass", "propose C3", "accept"} {
		unstamped(g, step)
	}
	c.commit(g)
	c.settled(g, "B+")
	c.rebuilds(g)
}

func TestAnOldDisputeAcknowledgeOrReopenIsRefused(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5", "C3")
	dispute := c.dispute(g)
	c.send(dispute)
	acknowledge := c.acknowledge(g)
	c.send(acknowledge)
	c.resolve(g)
	c.expect("DisputeNotSigned", dispute)

	c.send(c.dispute(g))
	c.expect("BadSignature", acknowledge)
	c.resolve(g)
	c.is(g, settle.Forced, 4)
	otherAnchor := fixture.Sign(fixture.Referee, g.State.Digests().Reopen(4, prefix(g.History, 1).State.Transcript))
	c.expect("BadSignature", settle.Reopen(c.Domain, g.History.Terms, otherAnchor))
	reopen := c.reopen(g)
	c.send(reopen)
	c.is(g, settle.Active, 5)

	c.commit(g)
	c.is(g, settle.Forced, 7)
	c.expect("BadSignature", reopen)
}

func TestReopenNeedsTheRefereeOrInACasualGameBothKeys(t *testing.T) {
	c := newChain(t)
	sign := func(g *fixture.SignedGame, seat goban.Color) transcript.Signature {
		return fixture.Sign(fixture.SeatKey(seat), g.State.Digests().Reopen(2, g.State.Transcript))
	}
	ranked, g := c.newGame().Play("E5", "C3"), c.newGame(casual).Play("E5", "C3")
	c.commit(ranked)
	c.expect("BadSignature", settle.ReopenCasual(c.Domain, ranked.History.Terms, sign(ranked, goban.Black), sign(ranked, goban.White)))

	c.send(c.dispute(g))
	// A signature that recovers to no address must not pass for the zero referee's.
	c.expect("BadSignature", settle.Acknowledge(c.Domain, g.History.Terms, append(make([]byte, 64), 27)))
	c.resolve(g)
	c.expect("BadSignature", settle.ReopenCasual(c.Domain, g.History.Terms, sign(g, goban.Black), nil))
	c.expect("BadSignature", settle.ReopenCasual(c.Domain, g.History.Terms, nil, sign(g, goban.White)))
	c.send(c.reopen(g))
	c.commit(g.Play("resign"))
	c.settled(g, "W+R")
}

func TestEachSeatThatActsAfterTheAnchorMustSign(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5", "C3")
	c.send(c.dispute(g))
	c.send(c.acknowledge(g))
	c.resolve(g)

	g.Play("G7", "flag")
	for _, strip := range []struct {
		want  string
		entry int
	}{{"", 1}, {"BadSignature", 2}, {"BadSignature", 3}} {
		h := g.History
		h.Entries = slices.Clone(h.Entries)
		h.Entries[strip.entry].Signature, h.Entries[strip.entry].Attestation = nil, nil
		c.expect(strip.want, testkit.Must(settle.Submit(h, nil)))
	}
}
