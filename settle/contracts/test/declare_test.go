package contracts_test

import (
	"testing"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func declare(g *fixture.SignedGame) settle.Call { return testkit.Must(settle.Declare(g.History)) }

// invent returns the referee's word, with no history behind it, that a flag fell at that seq.
func invent(g *fixture.SignedGame, seq uint32, winner goban.Color, edits ...func(*transcript.Attestation)) attest.SignedAttestation {
	a := g.State.Attestation()
	a.Seq, a.Winner, a.Reason = seq, uint8(winner), transcript.Time
	a.Transcript[0]++
	for _, edit := range edits {
		edit(&a)
	}
	return attest.SignedAttestation{Attestation: a, Signature: fixture.Sign(fixture.Referee, g.State.Digests().Attestation(a))}
}

// declareAny makes the call whatever the attestation says, which settle.Declare will not.
func declareAny(g *fixture.SignedGame, last attest.SignedAttestation) settle.Call {
	h := g.History
	return settle.Call{Name: "declare", To: h.Domain.VerifyingContract, Data: channel.PackDeclare(
		calldata.Terms(h.Terms), calldata.Signatures(h.Signatures), calldata.Attestation(last.Attestation), last.Signature)}
}

func (c chain) declared(g *fixture.SignedGame) bool {
	out, _ := c.try(settle.Call{Name: "declared", To: c.Domain.VerifyingContract, Data: channel.PackDeclared(g.State.ID)})
	return testkit.Must(channel.UnpackDeclared(out))
}

func TestADeclaredFlagSettlesAsItsReplayWould(t *testing.T) {
	c := newChain(t)
	c.allowAll(c.newGame(rated).History.Terms)
	for _, opened := range []bool{false, true} {
		g := c.newGame(rated).Play("E5", "C3", "flag")
		if opened {
			c.send(open(g))
		}
		c.send(declare(g))
		state := c.is(g, settle.Dispute, 1)
		if best := state.Candidate; !c.declared(g) || state.DeadlineS != state.NowS+3600 || best.Transcript != g.State.Transcript || best.Rank != (transcript.Rank{Finished: true, Seq: 3}) {
			t.Fatalf("the declaration left %+v with candidate %+v", state, best)
		}
		c.expect("WrongStatus", declare(g))
		c.waitUntil(state.DeadlineS)
		c.expect("DeadlinePassed", c.dispute(prefix(g.History, 2)))
		c.resolve(g)
		if s := c.settled(g, "W+T"); s.Entries != 3 || s.StartedAtMs != g.State.Clocks.StartedAtMs || !s.Rated || c.declared(g) {
			t.Errorf("settled as %+v", s)
		}
		c.expect("WrongStatus", declare(g))
	}
}

func TestOnlyTheRefereesUnforcedFlagOfThisGameIsDeclared(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5", "C3")
	for _, edit := range []func(*transcript.Attestation){
		func(a *transcript.Attestation) { a.Reason = transcript.Unfinished },
		func(a *transcript.Attestation) { a.Reason = transcript.Resignation },
		func(a *transcript.Attestation) { a.Reason = transcript.Abandonment },
		func(a *transcript.Attestation) { a.Winner = 0 },
		func(a *transcript.Attestation) { a.Winner = 3 },
		func(a *transcript.Attestation) { a.Forced = 1 },
		func(a *transcript.Attestation) { a.Seq = 1 << 16 },
		func(a *transcript.Attestation) { a.Clocks.Black.RemainingMs = 1 << 48 },
		func(a *transcript.Attestation) { a.Clocks.White.RemainingMs = 1 << 48 },
		func(a *transcript.Attestation) { a.Clocks.UsedMs = 1 << 48 },
		func(a *transcript.Attestation) { a.Clocks.AtMs = 1 << 48 },
		func(a *transcript.Attestation) { a.Clocks.StartedAtMs = 1 << 48 },
		func(a *transcript.Attestation) { a.Game = c.newGame().State.ID },
	} {
		c.expect("NotDeclarable", declareAny(g, invent(g, 3, goban.White, edit)))
	}
	c.expect("", declareAny(g, invent(g, 1<<16-1, goban.White, func(a *transcript.Attestation) { a.Clocks.AtMs = 1<<48 - 1 })))
	flag := invent(g, 3, goban.White)
	c.expect("", declareAny(g, flag))
	forged := flag
	forged.Signature = fixture.Sign(fixture.WhiteKey, g.State.Digests().Attestation(flag.Attestation))
	c.expect("BadSignature", declareAny(g, forged))
	unsigned := g.Fork()
	unsigned.History.Signatures.Black = nil
	c.expect("BadSignature", declareAny(unsigned, flag))

	untimed := c.newGame(casual)
	noSigner := invent(untimed, 1, goban.White)
	noSigner.Signature = append(make([]byte, 64), 27)
	c.expect("BadSignature", declareAny(untimed, noSigner))

	c.send(c.dispute(g))
	c.expect("WrongStatus", declareAny(g, flag))
	c.send(c.acknowledge(g))
	c.resolve(g)
	c.expect("NotFirstEpoch", declareAny(g, flag))
}

func TestAContestBeginsAnOrdinaryDisputeWithAFullWindow(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5", "C3", "flag")
	empty := prefix(g.History, 0)
	early := c.dispute(empty)
	c.send(declare(g))
	c.send(c.acknowledge(g))
	c.expect("DisputeNotSigned", early)
	c.expect("DisputeNotSigned", submit(empty))
	c.expect("", submit(g))

	c.waitUntil(c.game(g).DeadlineS - 2)
	c.send(c.dispute(empty))
	state := c.is(g, settle.Dispute, 2)
	if c.declared(g) || state.Acknowledged || state.DeadlineS != state.NowS+3600 || state.Candidate.Rank != (transcript.Rank{}) {
		t.Fatalf("the contest left %+v with candidate %+v", state, state.Candidate)
	}
	c.expect("WrongStatus", declare(g))
	c.expect("DoesNotOutrank", c.dispute(empty))
	c.send(submit(g))
	if now := c.is(g, settle.Dispute, 2); now.DeadlineS != state.DeadlineS {
		t.Error("the answer moved the deadline")
	}
	c.resolve(g)
	c.settled(g, "W+T")
	c.rebuilds(g)
}

func TestAnInventedFlagSettlesNothingAgainstAPlayerWhoLooks(t *testing.T) {
	c := newChain(t)
	won := func() *fixture.SignedGame {
		g := c.newGame().Play("E5", "resign")
		c.send(declareAny(g, invent(g, 40, goban.White)))
		return g
	}
	contested := won()
	c.commit(contested)
	c.settled(contested, "B+R")

	agreed := won()
	c.send(agree(agreed.Approve(goban.White)))
	c.settled(agreed, "B+R")

	reported := won()
	c.send(settle.Report(attest.FindContradiction(reported.History, invent(reported, 40, goban.White))))
	c.settled(reported, "Void")
	if c.declared(agreed) || c.declared(reported) || !testkit.Must(c.Struck(t.Context(), fixture.Referee.Address())) {
		t.Error("a settled game is still declared, or the referee is not struck")
	}
}

func TestAgreesWithGoOnEveryPairOfAttestations(t *testing.T) {
	c := newChain(t)
	g := c.newGame().Play("E5")
	var all []attest.SignedAttestation
	for seq := range uint32(2) {
		for forced := range uint32(2) {
			for _, reason := range []transcript.Reason{transcript.Unfinished, transcript.AgreedCount, transcript.Void} {
				all = append(all, invent(g, 1+3*seq, goban.Empty, func(a *transcript.Attestation) { a.Forced, a.Reason = forced, reason }))
			}
		}
	}
	proofs := 0
	for _, earlier := range all {
		for _, later := range all {
			e := &attest.Evidence{Domain: c.Domain, Terms: g.History.Terms, Signatures: g.History.Signatures, Earlier: earlier, Later: later}
			want := "NoEquivocation"
			if e.Verify() == nil {
				want, proofs = "", proofs+1
			}
			c.expect(want, settle.Report(e))
		}
	}
	// For each count of forced steps: 6 ordered twins at each of 2 seqs, and 2 endings before 3 later entries.
	if proofs != 2*(2*6+2*3) {
		t.Errorf("%d pairs are proofs", proofs)
	}
}
