package contracts_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// members returns the three members that rate a game, by list.
func members(t transcript.Terms) []common.Hash {
	return []common.Hash{common.BytesToHash(t.Matchmaker[:]), common.BytesToHash(t.Referee[:]), transcript.PresetID(t.Clock)}
}

func (c chain) allowAll(t transcript.Terms) {
	for list, id := range members(t) {
		c.sendAs(owner, c.Allow(settle.List(list), settle.Member{ID: id, UntilMs: settle.Forever}))
	}
}

func TestAGameIsRatedIfAllThreeWereAllowedAtItsStart(t *testing.T) {
	var c chain
	expect := func(startAtMs int64, want bool) {
		t.Helper()
		g := c.newGame(rated, func(t *transcript.Terms) { t.StartAtMs = startAtMs }).Play("resign").Approve(goban.Black)
		foreseen := testkit.Must(c.Rated(t.Context(), g.History.Terms))
		c.send(agree(g))
		if got := c.settled(g, "W+R").Rated; got != want || foreseen != want {
			t.Fatalf("a game from %d: rated %v, foreseen %v, want %v", startAtMs, got, foreseen, want)
		}
	}
	terms := fixture.Terms()
	rated(&terms)
	for i, id := range members(terms) {
		c = newChain(t)
		list := settle.List(i)
		for other, id := range members(terms) {
			if other != i {
				c.sendAs(owner, c.Allow(settle.List(other), settle.Member{ID: id, UntilMs: settle.Forever}))
			}
		}
		expect(1000, false)
		c.sendAs(owner, c.Allow(list, settle.Member{ID: id, FromMs: 1000, UntilMs: 5000}))
		c.sendAs(owner, c.End(list, id, 2000))
		c.sendAs(owner, c.Allow(list, settle.Member{ID: id, FromMs: 3000, UntilMs: 4000}))
		expect(999, false)
		expect(1000, true)
		expect(1999, true)
		expect(2000, false)
		expect(3000, true)
		if got := testkit.Must(c.Members(t.Context(), list)); !slices.Equal(got, []settle.Member{{ID: id, FromMs: 3000, UntilMs: 4000}}) {
			t.Errorf("list %d holds %v", list, got)
		}
	}

	c.allowAll(terms)
	aborted := c.newGame(rated).Play("abort")
	c.commit(aborted)
	unmatched := c.newGame().Play("resign")
	c.commit(unmatched)
	if c.settled(aborted, "Void").Rated || c.settled(unmatched, "W+R").Rated {
		t.Error("a void game, or one with no matchmaker, is rated")
	}
	expect(1000, true)
	base := c.newGame()
	c.send(settle.Report(pair(base.Fork().Play("E5"), base.Fork().Play("C3"))))
	expect(1000, false)
}

// The model is the set of allowed instants: allow adds to it, and end takes away all from a time on.
func TestAMembersSpansAreAllThatWasAllowedAndNotEnded(t *testing.T) {
	const horizon = 24
	c, r := newChain(t), rand.New(rand.NewPCG(1, 7))
	terms := c.newGame(rated).History.Terms
	c.allowAll(terms)
	terms.Clock.DelayMs++
	id, allowed, most := transcript.PresetID(terms.Clock), make([]bool, horizon+4), 0
	for range scaled(40) {
		at := 1 + r.IntN(horizon)
		if r.IntN(6) > 0 {
			until := at + 1 + r.IntN(3)
			c.sendAs(owner, c.Allow(settle.Presets, settle.Member{ID: id, FromMs: uint64(at), UntilMs: uint64(until)}))
			copy(allowed[at:], slices.Repeat([]bool{true}, until-at))
		} else {
			at = 1 + r.IntN(at)
			_, err := c.Send(t.Context(), owner, c.End(settle.Presets, id, uint64(at)))
			if (err == nil) != slices.Contains(allowed[at:], true) {
				t.Fatalf("ending %v at %d gives %v", allowed, at, err)
			}
			clear(allowed[at:])
		}
		var want []binding.IRegistrySpan
		for ms, ok := range allowed {
			terms.StartAtMs = int64(ms)
			if testkit.Must(c.Rated(t.Context(), terms)) != ok {
				t.Fatalf("at %d, rated is not as in %v", ms, allowed)
			}
			if ok && !allowed[ms-1] {
				want = append(want, binding.IRegistrySpan{FromMs: uint64(ms), UntilMs: uint64(ms + slices.Index(allowed[ms:], false))})
			}
		}
		registry := binding.NewRegistry()
		out, _ := c.try(settle.Call{Name: "spansOf", To: c.Registry, Data: registry.PackSpansOf(uint8(settle.Presets), id)})
		if got := testkit.Must(registry.UnpackSpansOf(out)); !slices.Equal(got, want) {
			t.Fatalf("the spans are %v, want %v", got, want)
		}
		most = max(most, len(want))
	}
	if listed := testkit.Must(c.Members(t.Context(), settle.Presets)); len(listed) != 2 || most < 3 {
		t.Errorf("the list is %v, and a member had at most %d spans", listed, most)
	}
}

func TestOnlyTheOwnerEditsTheRegistryAndOnlyTheChannelStrikes(t *testing.T) {
	c := newChain(t)
	referee := members(fixture.Terms())[settle.Referees]
	member := settle.Member{ID: referee, FromMs: 10, UntilMs: 20}
	c.sendAs(owner, c.Allow(settle.Referees, member))
	c.expect("OwnableUnauthorizedAccount", c.Allow(settle.Referees, member))
	c.expect("OwnableUnauthorizedAccount", c.End(settle.Referees, referee, 15))

	for _, tc := range []struct {
		want string
		call settle.Call
	}{
		{"NotChannel", settle.Call{To: c.Registry, Data: binding.NewRegistry().PackStrike(referee, fixture.Referee.Address())}},
		{"InvalidMember", c.Allow(settle.Matchmakers, settle.Member{UntilMs: 20})},
		{"InvalidMember", c.Allow(settle.Referees, settle.Member{ID: common.MaxHash, UntilMs: 20})},
		{"EmptySpan", c.Allow(settle.Referees, settle.Member{ID: referee, FromMs: 20, UntilMs: 20})},
		{"NothingToEnd", c.End(settle.Referees, referee, 20)},
		{"NothingToEnd", c.End(settle.Matchmakers, referee, 15)},
	} {
		_, err := c.Send(t.Context(), owner, tc.call)
		if revert, ok := errors.AsType[*settle.Revert](err); !ok || revert.Name != tc.want {
			t.Errorf("got %v, want %s", err, tc.want)
		}
	}
}
