package contracts_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var search = flag.Int("search", 0, "rounds of search for moves that cost more gas than testdata/worst.txt")

const worstFile = "testdata/worst.txt"

func readWorst() []string {
	return strings.Split(strings.TrimSpace(string(testkit.Must(os.ReadFile(worstFile)))), "\n")
}

// costliest stamps steps in the way that costs most: eight stages of 255 periods, which both seats run
// through one by one, and a refund and a pause on every stamp. With forced, each later step is forced
// instead and followed by a Start, which doubles the entries. Under territory scoring, a proposal also
// makes the empty points neutral.
func (c chain) costliest(salt string, steps []string, forced bool, scoring func(*transcript.Terms)) *fixture.SignedGame {
	g := c.newGame(fixed(salt), scoring, func(t *transcript.Terms) {
		stage := byoyomi.Stage{TimeMs: 0x010101, IncrementMs: 0x010101, Moves: 1, Periods: 255}
		t.Clock = byoyomi.Clock{Stages: slices.Repeat([]byoyomi.Stage{stage}, 8), DelayMs: 1, ScoringMs: 1, LagGainMs: 1000}
	}).Play("start")
	for i, text := range steps {
		if g.History.Terms.Board.Territory && strings.HasPrefix(text, "propose") {
			text = "propose" + everyPoint(g.State.Board, 1)
		}
		if forced && i >= 16 && i < len(steps)-1 {
			unstamped(g, text).Play("start")
			continue
		}
		stamp := transcript.Stamp{RefundMs: min(999, g.State.Clocks.Of(g.State.Due).QuotaMs), PauseMs: 0x1111111111}
		stamp.AtMs = g.State.Clocks.AtMs + g.State.BudgetMs() + int64(stamp.RefundMs) + stamp.PauseMs
		if err := g.Add(fixture.Step(g.State.Due, text), &stamp); err != nil {
			c.t.Fatal(err)
		}
	}
	return g
}

// everyPoint lists the stones on the board, and all of its empty points but the first few.
func everyPoint(b goban.Board, spared int) (text string) {
	for i := range b.Size() * b.Size() {
		p := goban.PointAt(i, b.Size())
		if b.At(p) == goban.Empty && spared > 0 {
			spared--
			continue
		}
		text += " " + p.String()
	}
	return text
}

// delayed makes each turn longer than the first of eight banks, but never draws on it, so that a check
// of the time could walk the stages at every step.
func (c chain) delayed(salt string, steps []string) *fixture.SignedGame {
	g := c.newGame(fixed(salt), func(t *transcript.Terms) {
		t.Clock = byoyomi.Clock{Stages: slices.Repeat([]byoyomi.Stage{{TimeMs: 1}}, 8), DelayMs: 1000}
	}).Play("start")
	for _, text := range steps {
		if err := g.Add(fixture.Step(g.State.Due, text), &transcript.Stamp{AtMs: g.State.Clocks.AtMs + 1000, PauseMs: 1}); err != nil {
			c.t.Fatal(err)
		}
	}
	return g
}

// style is what a seat looks for in a move: weights for friends beside it, foes beside it, stones
// captured, the smaller chains that it joins, and a point's parity; and how often it passes.
type style struct {
	weights [5]float64
	sample  int
	pass    float64
}

func randomStyle(r *rand.Rand) (s style) {
	for i := range s.weights {
		s.weights[i] = r.NormFloat64()
	}
	s.sample, s.pass = 1<<r.IntN(6), []float64{0, 0, 0, 0.3, 1}[r.IntN(5)]
	return s
}

func (st style) move(r *rand.Rand, s transcript.State) string {
	best, top := "pass", -1e9
	if s.Passes == 0 && r.Float64() < st.pass {
		return best
	}
	for range st.sample {
		step := fixture.RandomMove(r, s)
		if step.Kind == transcript.Pass {
			continue
		}
		p, after := step.Point, testkit.Must(s.Board.Play(s.Due, step.Point))
		score, largest := st.weights[4]*float64((p.Col+p.Row)%2), 0
		for _, n := range []goban.Point{{Col: p.Col - 1, Row: p.Row}, {Col: p.Col + 1, Row: p.Row}, {Col: p.Col, Row: p.Row - 1}, {Col: p.Col, Row: p.Row + 1}} {
			switch colour := s.Board.At(n); {
			case colour == s.Due:
				score, largest = score+st.weights[0], max(largest, len(s.Board.Chain(n)))
			case colour != goban.Empty && after.At(n) == goban.Empty:
				score += st.weights[2] * float64(len(s.Board.Chain(n)))
			case colour != goban.Empty:
				score += st.weights[1]
			}
		}
		score += st.weights[3] * float64(len(after.Chain(p))-largest)
		if score > top {
			best, top = p.String(), score
		}
	}
	return best
}

// playOut keeps some steps and plays on in two random styles. It ends at the move limit, or just short
// of it in a proposal that every stone is dead, which makes the largest count.
func playOut(r *rand.Rand, s transcript.State, kept []string) (steps []string, entries []transcript.Entry) {
	styles, stop := [2]style{randomStyle(r), randomStyle(r)}, 3*361-2*r.IntN(2)
	if r.IntN(2) == 0 {
		styles[1] = styles[0]
	}
	for s.Result == nil {
		text := "pass"
		switch {
		case len(steps) < len(kept):
			text = kept[len(steps)]
		case s.Proposal != nil:
			text = "accept"
		case s.Phase == transcript.Scoring:
			text = "propose" + everyPoint(s.Board, 361)
		case s.Moves < stop:
			text = styles[s.Due-goban.Black].move(r, s)
		}
		e := transcript.Entry{Seq: s.Seq + 1, Step: fixture.Step(s.Due, text)}
		s, steps, entries = testkit.Must(s.Apply(e)), append(steps, text), append(entries, e)
	}
	return steps, entries
}

// The search climbs: each round keeps a random part of the costliest game so far, often none, and plays on.
func TestSearchForCostlierMoves(t *testing.T) {
	if *search == 0 {
		t.Skip("give -search a number of rounds")
	}
	c, r := newChain(t), rand.New(rand.NewPCG(uint64(*search), 4))
	start := c.newGame(fixed("search"), func(t *transcript.Terms) { t.Referee, t.Matchmaker = [20]byte{}, [20]byte{} }).State
	evm := &runtime.Config{GasLimit: params.MaxTxGas, State: testkit.Must(state.New(types.EmptyRootHash, state.NewDatabaseForTesting()))}
	for _, address := range []common.Address{c.Domain.VerifyingContract, c.replayer()} {
		evm.State.SetCode(address, c.code(address), tracing.CodeChangeUnspecified)
	}

	best, top := readWorst(), uint64(0)
	for round := range *search {
		keep := max(0, r.IntN(3*len(best)/2)-len(best)/2)
		if round == 0 {
			keep = len(best)
		}
		steps, entries := playOut(r, start, best[:keep])
		_, left, err := runtime.Call(c.Domain.VerifyingContract, channel.PackReplay(calldata.Terms(start.Terms), testkit.Must(calldata.Pack(entries, 19))), evm)
		if err != nil {
			t.Fatalf("the contract fails on a legal game: %v\n%v", err, steps)
		}
		if gas := params.MaxTxGas - left; gas > top {
			best, top = steps, gas
			t.Logf("round %d: %d steps replay for %d gas", round, len(steps), gas)
		}
	}
	if err := os.WriteFile(worstFile, []byte(strings.Join(best, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}
