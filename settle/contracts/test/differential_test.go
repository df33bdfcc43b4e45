package contracts_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var games = flag.Int("games", scaled(120), "random games to compare between Go and the contract, each with 8 mutants")

// replayAlike checks that Go and the contract both refuse packed entries, or reach the same state.
// It returns the contract's refusal.
func (c chain) replayAlike(terms transcript.Terms, packed []byte) string {
	c.t.Helper()
	var s transcript.State
	entries, err := calldata.Unpack(packed, terms.Board.Size, 1)
	if err == nil {
		s, err = transcript.History{Domain: c.Domain, Terms: terms, Entries: entries}.Replay()
	}
	out, refusal := c.try(settle.Call{Name: "replay", To: c.Domain.VerifyingContract, Data: channel.PackReplay(calldata.Terms(terms), packed)})
	if (err != nil) != (refusal != "") {
		c.t.Fatalf("Go says %v and the contract %q of %+v with entries %x", err, refusal, terms, packed)
	}
	if err == nil {
		want := s.Attestation()
		if !terms.Ranked() {
			want.Clocks = transcript.Clocks{}
		}
		got := testkit.Must(channel.UnpackReplay(out))
		if got.State != calldata.Attestation(want) || got.Support.Uint64() != uint64(s.Rank().Support) {
			c.t.Fatalf("the contract reaches %+v, and Go %+v with rank %+v", got, want, s.Rank())
		}
	}
	return refusal
}

func TestAgreesWithGoOnRandomAndMutatedHistories(t *testing.T) {
	c, seen := newChain(t), map[string]int{}
	for seed := range uint64(*games) {
		random := fixture.Random
		if seed%4 >= 2 {
			random = fixture.RandomTerritory
		}
		g, r := random(c.Domain, seed, seed%2 == 1), rand.New(rand.NewPCG(seed, 1))
		terms := g.History.Terms
		if refusal := c.replayAlike(terms, testkit.Must(calldata.Pack(g.History.Entries, terms.Board.Size))); refusal != "" {
			t.Fatalf("seed %d is valid, but both refuse it: %s", seed, refusal)
		}
		seen[fmt.Sprint("reason ", g.State.Attestation().Reason)]++
		if result := g.State.Result; result != nil && result.Reason <= transcript.MoveLimit {
			seen[c.countsAsGo(g)]++
		} else if result != nil && result.Reason == transcript.Time && g.State.Forced == 0 {
			c.expect("", declareAny(g, g.Last()))
			seen["declared"]++
		} else if terms.Ranked() && g.State.Seq > 0 {
			c.expect("NotDeclarable", declareAny(g, g.Last()))
		}
		if g.State.Forced > 0 {
			c.expect("UnstampedEntry", c.dispute(g))
		} else {
			c.expect("", c.dispute(g))
		}
		for range 8 {
			entries := mutate(r, g)
			packed, err := calldata.Pack(entries, terms.Board.Size)
			if err != nil {
				continue
			}
			if g.State.Forced == 0 {
				c.signaturesAlike(g, entries)
			}
			if len(packed) > 0 && r.IntN(6) == 0 {
				packed[len(packed)-1-r.IntN(min(len(packed), 40))] ^= 1 << r.IntN(8)
			}
			seen[c.replayAlike(terms, packed)]++
		}
	}
	t.Log(seen)
	for _, outcome := range []string{
		"", "MalformedEntry", "GameOver", "NotYourTurn", "WrongPhase", "Occupied", "Suicide", "BadProposal", "BadStamp", "OutOfTime", "EarlyFlag",
		"reason 0", "reason 1", "reason 2", "reason 3", "reason 128", "reason 129", "reason 131",
		"declared", "area", "territory", "the proposer's button", "the other seat's button",
	} {
		if seen[outcome] == 0 {
			t.Errorf("no history came to %q, so the comparison is too weak", outcome)
		}
	}
}

// signaturesAlike checks that submit takes entries with the signatures of g exactly when Go does.
func (c chain) signaturesAlike(g *fixture.SignedGame, entries []transcript.Entry) {
	c.t.Helper()
	h := g.History
	h.Entries = slices.Clone(entries)
	signed := map[goban.Color]bool{goban.Empty: true}
	for i, e := range slices.Backward(h.Entries) {
		h.Entries[i].Seq = uint32(i + 1)
		if signed[e.Step.Seat] {
			h.Entries[i].Signature = nil
		}
		if i < len(entries)-1 || e.Stamp == nil {
			h.Entries[i].Attestation = nil
		}
		signed[e.Step.Seat] = true
	}
	s, err := attest.Verifier{Sparse: true}.History(h)
	_, refusal := c.try(c.dispute(&fixture.SignedGame{History: h, State: g.State}))
	if valid := err == nil && s.Forced == 0; valid != (refusal == "") {
		c.t.Fatalf("Go says %v with %d forced steps, and submit %q", err, s.Forced, refusal)
	}
}

// mutate changes one entry, and mostly ends the history there, so that the change alone decides.
func mutate(r *rand.Rand, g *fixture.SignedGame) []transcript.Entry {
	entries, size := slices.Clone(g.History.Entries), g.State.Board.Size()
	if len(entries) == 0 {
		return entries
	}
	i := r.IntN(len(entries))
	if r.IntN(3) == 0 {
		i = max(0, len(entries)-1-r.IntN(3))
	}
	before, e := prefix(g.History, i).State, &entries[i]
	var stamp transcript.Stamp
	if e.Stamp != nil {
		stamp = *e.Stamp
		e.Stamp = &stamp
	}
	anywhere := func() goban.Point { return goban.PointAt(r.IntN(size*size), size) }
	switch r.IntN(12) {
	case 0:
		e.Step.Seat = e.Step.Seat.Opponent()
	case 1:
		e.Step = fixture.Step(before.Due, []string{"pass", "propose", "accept", "resume", "resign", "start", "flag", "abort"}[r.IntN(8)])
	case 2:
		e.Step = transcript.Step{Seat: before.Due, Kind: transcript.Play, Point: anywhere()}
	case 3, 4: // an empty point that is illegal, if there is one
		for _, index := range r.Perm(size * size) {
			p := goban.PointAt(index, size)
			if _, err := before.Board.Play(before.Due, p); err != nil && before.Board.At(p) == goban.Empty {
				e.Step = transcript.Step{Seat: before.Due, Kind: transcript.Play, Point: p}
				break
			}
		}
	case 5:
		if at := slices.IndexFunc(entries, func(e transcript.Entry) bool { return e.Step.Kind == transcript.Propose }); at >= 0 {
			i, entries[at].Step.Dead = at, append(slices.Clone(entries[at].Step.Dead), anywhere())
		}
	case 6: // on and around the last instant in time
		stamp.AtMs = before.Clocks.AtMs + before.BudgetMs() + int64(stamp.RefundMs) + stamp.PauseMs + r.Int64N(3) - 1
	case 7: // on and around an interval that is all forgiven
		stamp.AtMs = before.Clocks.AtMs + int64(stamp.RefundMs) + stamp.PauseMs + r.Int64N(3) - 1
	case 8:
		stamp.RefundMs = before.Clocks.Of(before.Due).QuotaMs + uint16(r.IntN(2))
	case 9:
		if e.Stamp == nil {
			e.Stamp = &transcript.Stamp{AtMs: before.Clocks.AtMs + r.Int64N(2)}
		} else {
			e.Stamp = nil
		}
	case 10:
		return slices.Delete(entries, i, i+1)
	case 11:
		return append(entries, *e)
	}
	if r.IntN(4) > 0 {
		return entries[:i+1]
	}
	return entries
}

func TestAgreesWithGoOnTermsAtTheirLimits(t *testing.T) {
	const month = 30 * 24 * 3600 * 1000
	c, r, seen := newChain(t), rand.New(rand.NewPCG(1, 2)), map[string]int{}
	among := func(values ...int64) int64 { return values[r.IntN(len(values))] }
	for range 5 * *games {
		terms := fixture.Terms()
		terms.Clock = fixture.RandomClock(r)
		clock, parties := &terms.Clock, []*common.Address{&terms.Black.Wallet, &terms.Black.Key, &terms.White.Wallet, &terms.White.Key, &terms.Referee, &terms.Matchmaker}
		for range 1 + r.IntN(2) {
			stage := &byoyomi.Stage{}
			if len(clock.Stages) > 0 {
				stage = &clock.Stages[r.IntN(len(clock.Stages))]
			}
			switch r.IntN(10) {
			case 0, 1:
				*parties[r.IntN(6)] = *parties[r.IntN(6)]
			case 2:
				terms.Board.Size, terms.Board.Handicap = uint8(among(0, 4, 5, 19, 20)), uint8(among(0, 1, 2, 9, 10, 127))
				terms.Board.Territory = r.IntN(2) == 0
			case 3:
				terms.Board.KomiHalves = int16(among(-32768, -163, -162, 162, 163))
			case 4:
				terms.StartAtMs, terms.ResponseWindowS = among(0, 1<<48-1, 1<<48), uint32(among(minWindowS, 7*24*3600, 7*24*3600+1))
			case 5:
				clock.Stages = slices.Repeat([]byoyomi.Stage{*stage}, int(among(0, 8, 9)))
			case 6:
				clock.LagGainMs = uint16(among(1000, 1001))
			case 7, 8:
				times := []*uint32{&stage.TimeMs, &stage.IncrementMs, &stage.CapMs, &clock.DelayMs, &clock.ScoringMs}
				*times[r.IntN(5)] = uint32(among(0, 1, int64(stage.TimeMs), month, month+1))
			case 9:
				stage.Moves, stage.Periods = uint16(among(0, 1, 65535)), uint8(among(0, 1, 255))
			}
		}
		seen[c.replayAlike(terms, nil)]++
	}
	if len(seen) != 5 {
		t.Errorf("want valid terms and four kinds of invalid ones, got %v", seen)
	}
	short := c.newGame(func(t *transcript.Terms) { t.ResponseWindowS = minWindowS - 1 })
	c.expect("InvalidSchedule", c.dispute(short))
}

func TestReadsPackedEntriesStrictly(t *testing.T) {
	c, terms := newChain(t), fixture.Terms()
	const (
		stamp, short = "0000000000010000000000000000", "0000010000"
		start        = "47" + stamp
		passes       = "42" + stamp + "32" + short
		last         = "47ffffffffffff0000000000000000"
	)
	for _, tc := range []struct{ what, packed, want string }{
		{"kind 0", "40" + stamp, "MalformedEntry"},
		{"kind 10", "4a" + stamp, "MalformedEntry"},
		{"a referee's step with a seat", "57" + stamp, "MalformedEntry"},
		{"both forms of stamp", start + "62" + stamp, "MalformedEntry"},
		{"the head's top bit", "82", "MalformedEntry"},
		{"half a point", "0100", "MalformedEntry"},
		{"a play that is a byte short", start + "210000" + short[2:], "MalformedEntry"},
		{"a stamp at zero", "42" + stamp[12:] + "000000000000", "BadStamp"},
		{"a short stamp first", "210000" + short, "BadStamp"},
		{"a short stamp after a forced step", start + "02" + "32" + short, "BadStamp"},
		{"a short stamp that reaches 2^48", last + "210000" + short, "BadStamp"},
		{"a short stamp just below it", last + "2100000000000000", ""},
		{"the point after the last", start + "210051" + short, "OffBoard"},
		{"a spare bit in a proposal", passes + "23" + "0000000000000000000002" + short, "BadProposal"},
		{"an empty proposal", passes + "23" + "0000000000000000000000" + short, ""},
	} {
		if got := c.replayAlike(terms, common.FromHex(tc.packed)); got != tc.want {
			t.Errorf("%s: the refusal is %q, want %q", tc.what, got, tc.want)
		}
	}
}

// Crowded small boards repeat positions often, and by longer cycles than a simple ko.
func TestAgreesWithGoOnEveryRepetition(t *testing.T) {
	c, repetitions := newChain(t), 0
	for seed := range uint64(*games) {
		g, r := c.newGame(casual, func(t *transcript.Terms) { t.Board.Size = 5 }), rand.New(rand.NewPCG(seed, 3))
		for g.State.Phase == transcript.Playing {
			for index := range 25 {
				step := transcript.Step{Seat: g.State.Due, Kind: transcript.Play, Point: goban.PointAt(index, 5)}
				if _, err := g.State.Board.Play(step.Seat, step.Point); errors.Is(err, goban.ErrSuperko) {
					repetitions++
					packed := testkit.Must(calldata.Pack(append(slices.Clip(g.History.Entries), transcript.Entry{Step: step}), 5))
					if refusal := c.replayAlike(g.History.Terms, packed); refusal != "Superko" {
						t.Fatalf("seed %d: a repetition is refused with %q", seed, refusal)
					}
				}
			}
			if err := g.Add(fixture.RandomMove(r, g.State), nil); err != nil {
				t.Fatal(err)
			}
		}
		c.replayAlike(g.History.Terms, testkit.Must(calldata.Pack(g.History.Entries, 5)))
	}
	t.Log(repetitions, "repetitions")
	if repetitions < *games/4 {
		t.Error("too few for a comparison")
	}
}
