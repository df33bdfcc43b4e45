package contracts_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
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
	c := newChain(t)
	expect := func(startAtMs int64, want bool) {
		t.Helper()
		g := c.newGame(rated, func(t *transcript.Terms) { t.StartAtMs = startAtMs }).Play("resign").Approve(goban.Black)
		foreseen := testkit.Must(c.Rated(t.Context(), g.History.Terms))
		c.send(agree(g))
		if got := c.settled(g, "W+R").Rated; got != want || foreseen != want {
			t.Fatalf("a game from %d: rated %v, foreseen %v, want %v", startAtMs, got, foreseen, want)
		}
	}
	terms := c.newGame(rated).History.Terms
	expect(1000, false)
	for i, id := range members(terms) {
		list := settle.List(i)
		c.allowAll(terms)
		c.sendAs(owner, c.Allow(list, settle.Member{ID: id, FromMs: 1000, UntilMs: 5000}))
		c.sendAs(owner, c.End(list, id, 2000))
		expect(999, false)
		expect(1000, true)
		expect(1999, true)
		expect(2000, false)
		if got := testkit.Must(c.Members(t.Context(), list)); !slices.Equal(got, []settle.Member{{ID: id, FromMs: 1000, UntilMs: 2000}}) {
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
