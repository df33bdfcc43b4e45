package contracts_test

import (
	"slices"
	"testing"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// pair makes what would be evidence from the last attestations of two histories, true or not.
func pair(earlier, later *fixture.SignedGame) *attest.Evidence {
	h := later.History
	e := &attest.Evidence{Domain: h.Domain, Terms: h.Terms, Signatures: h.Signatures, Earlier: earlier.Last(), Later: later.Last()}
	for seq := int(earlier.State.Seq); seq < len(h.Entries); seq++ {
		e.From = prefix(h, int(earlier.State.Seq)).State.Transcript
		e.Links = append(e.Links, h.Entries[seq].Link(prefix(h, seq+1).State.Line))
	}
	return e
}

func TestTwoHistoriesStrikeTheRefereeAndVoidTheGame(t *testing.T) {
	for name, more := range map[string][]string{"twins": nil, "a twin never published": {"C7", "pass", "flag"}} {
		t.Run(name, func(t *testing.T) {
			c := newChain(t)
			base := c.newGame().Play("E5", "C3")
			one, two := base.Fork().Play("A1"), base.Fork().Play("G7").Play(more...)
			for i := range two.History.Entries[:two.State.Seq-1] {
				two.History.Entries[i].Attestation = nil
			}
			evidence := attest.FindEquivocation(one.History, two.History)
			if len(evidence.Links) != len(more) {
				t.Fatalf("the evidence has %d links", len(evidence.Links))
			}
			c.send(c.dispute(one))
			c.send(settle.Report(evidence))
			c.is(one, settle.Settled, 2)
			c.settled(one, "Void")
			if !testkit.Must(c.Struck(t.Context(), fixture.Referee.Address())) {
				t.Error("the referee is not struck")
			}
		})
	}
}

func TestAReportLeavesASettledResultStanding(t *testing.T) {
	c := newChain(t)
	base := c.newGame().Play("E5")
	g := base.Fork().Play("resign").Approve(goban.White)
	c.send(agree(g))
	c.send(settle.Report(pair(g, base.Fork().Play("C3"))))
	c.is(g, settle.Settled, 1)
	c.settled(g, "B+R")
	if !testkit.Must(c.Struck(t.Context(), fixture.Referee.Address())) {
		t.Error("the referee is not struck")
	}
}

func TestAnHonestRefereeCannotBeReported(t *testing.T) {
	c := newChain(t)
	base := c.newGame().Play("E5", "C3")
	long := base.Fork().Play("G7", "C7", "G3")
	edited := func(e *attest.Evidence, edit func(*attest.Evidence)) *attest.Evidence { edit(e); return e }
	for name, e := range map[string]*attest.Evidence{
		"one attestation twice":           pair(base, base),
		"two on one history":              pair(base, long),
		"the same in the wrong order":     pair(long, base),
		"a branch cut off by forced play": pair(long, unstamped(base.Fork(), "A1").Play("A3", "A5")),
		"two games":                       pair(c.newGame().Play("E5", "C4"), base),
		"a link too few": edited(pair(base, long), func(e *attest.Evidence) {
			e.From, e.Links = e.Links[0].After(e.From), e.Links[1:]
		}),
		"a link too many": edited(pair(base, long), func(e *attest.Evidence) {
			e.From, e.Links = prefix(base.History, 1).State.Transcript, slices.Insert(e.Links, 0, base.History.Entries[1].Link(base.State.Line))
		}),
		"links that lead elsewhere": edited(pair(base, long), func(e *attest.Evidence) { e.From[0]++ }),
	} {
		if _, refusal := c.try(settle.Report(e)); refusal != "NoEquivocation" || e.Verify() == nil {
			t.Errorf("%s: the contract says %q, and Go %v", name, refusal, e.Verify())
		}
	}
	forged := pair(base, base)
	forged.Later.Attestation.Reason = transcript.Time
	c.expect("BadSignature", settle.Report(forged))
	forged.Earlier, forged.Later = forged.Later, forged.Earlier
	c.expect("BadSignature", settle.Report(forged))
}
