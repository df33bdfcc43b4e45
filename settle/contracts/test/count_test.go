package contracts_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// replay returns the state that the contract reaches.
func (c chain) replay(terms transcript.Terms, entries []transcript.Entry) binding.Attestation {
	c.t.Helper()
	packed := testkit.Must(calldata.Pack(entries, terms.Board.Size))
	out, refusal := c.try(settle.Call{Name: "replay", To: c.Domain.VerifyingContract, Data: channel.PackReplay(calldata.Terms(terms), packed)})
	if refusal != "" {
		c.t.Fatalf("the contract refuses the history: %s", refusal)
	}
	return testkit.Must(channel.UnpackReplay(out)).State
}

// counts checks the contract's count against a result such as "B+3.5". The contract gives only a
// winner, so the margin is added to the komi, which must make a draw.
func (c chain) counts(h transcript.History, result string) {
	c.t.Helper()
	winner, halves := goban.Empty, int16(0)
	if colour, margin, ok := strings.Cut(result, "+"); ok {
		winner, halves = goban.Black, int16(2*testkit.Must(strconv.ParseFloat(margin, 64)))
		if colour == "W" {
			winner, halves = goban.White, -halves
		}
	}
	if got := c.replay(h.Terms, h.Entries).Winner; got != uint8(winner) {
		c.t.Fatalf("the contract's winner is %d, want %s", got, result)
	}
	h.Terms.Board.KomiHalves += halves
	if h.Terms.Validate() != nil {
		return // no komi is that large
	}
	if got := c.replay(h.Terms, h.Entries).Winner; got != uint8(goban.Empty) {
		c.t.Fatalf("the contract's margin is not that of %s: %+v", result, h)
	}
}

// countsAsGo compares the margins of a counted game, and says what kind of count it was.
func (c chain) countsAsGo(g *fixture.SignedGame) string {
	c.t.Helper()
	c.counts(g.History, g.State.Result.Text)
	resume := slices.IndexFunc(g.History.Entries, func(e transcript.Entry) bool { return e.Step.Kind == transcript.Resume })
	switch {
	case !g.History.Terms.Board.Territory:
		return "area"
	case g.State.Button == goban.Empty:
		return "territory"
	case g.State.Button == prefix(g.History, resume+1).State.Due:
		return "the proposer's button"
	}
	return "the other seat's button"
}

// Short games on a small board put passes, proposals and resumes everywhere, up to the move limit.
func TestAgreesWithGoOnEveryTerritoryMargin(t *testing.T) {
	c, seen := newChain(t), map[transcript.Reason]int{}
	for seed := range uint64(scaled(300)) {
		r, terms := rand.New(rand.NewPCG(seed, 8)), fixture.Terms()
		casual(&terms)
		terms.Board = transcript.Board{Size: 5, Handicap: []uint8{0, 0, 2, 3}[r.IntN(4)], Territory: true}
		h := transcript.History{Domain: c.Domain, Terms: terms}
		s, passFrom := testkit.Must(h.Replay()), []int{0, 20, 70, 73}[r.IntN(4)]
		for s.Result == nil {
			step := fixture.RandomMove(r, s)
			switch {
			case s.Phase == transcript.Scoring:
				step = fixture.Step(s.Due, []string{"propose", "propose", "accept", "resume"}[r.IntN(4)])
			case r.IntN(10) == 0 || s.Moves >= passFrom && r.IntN(3) > 0:
				step = fixture.Step(s.Due, "pass")
			}
			for i := 0; step.Kind == transcript.Propose && i < 4; i++ {
				p := goban.PointAt(r.IntN(25), 5)
				step.Dead = append(append(step.Dead, p), s.Board.Chain(p)...)
			}
			e := transcript.Entry{Seq: s.Seq + 1, Step: step}
			if next, err := s.Apply(e); err == nil {
				s, h.Entries = next, append(h.Entries, e)
			}
		}
		c.counts(h, s.Result.Text)
		seen[s.Result.Reason]++
	}
	if len(seen) != 3 {
		t.Errorf("want all three kinds of count, got %v", seen)
	}
}
