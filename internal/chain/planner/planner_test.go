package planner_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

const deadlineS = 100

// The contracts' own tests send the planner's calls to the channel. This one checks which it picks.
func TestNext(t *testing.T) {
	start := fixture.NewGame(fixture.Domain, fixture.Terms())
	stale := start.Fork().Play("E5", "C3")
	live := stale.Fork().Play("G7")
	flagged, resigned, invented := live.Fork().Play("flag"), live.Fork().Play("resign"), stale.Fork().Play("flag")
	aborted, approved := start.Fork().Play("abort"), flagged.Fork().Approve(goban.White)
	id, sig := start.State.ID, transcript.Signature{1}

	unopened := settle.GameState{ID: id, Anchor: settle.Anchor{Transcript: id}}
	active := settle.GameState{ID: id, Status: settle.Active, Epoch: 2, Anchor: unopened.Anchor}
	dispute := func(g *fixture.SignedGame) settle.GameState {
		best := &settle.Candidate{Rank: g.State.Rank(), Transcript: g.State.Transcript}
		return settle.GameState{ID: id, Status: settle.Dispute, Epoch: 1, DeadlineS: deadlineS, Anchor: unopened.Anchor, Candidate: best}
	}
	declared := func(g *fixture.SignedGame, winner goban.Color) settle.GameState {
		s := dispute(g)
		s.Candidate.Support, s.Candidate.Declared, s.Candidate.Winner, s.Candidate.StartedAtMs = 0, true, winner, g.State.Clocks.StartedAtMs
		return s
	}
	forced := func(g *fixture.SignedGame) settle.GameState {
		return settle.GameState{ID: id, Status: settle.Forced, Epoch: 1, DeadlineS: deadlineS, Anchor: settle.Anchor{Seq: g.State.Seq, Transcript: g.State.Transcript}}
	}
	expired := func(s settle.GameState) settle.GameState { s.NowS = deadlineS; return s }
	acknowledged := func(s settle.GameState) settle.GameState { s.Acknowledged = true; return s }
	step := live.History.Entries[2]

	// In want, a star marks a call that defends, and an exclamation mark one with a deadline.
	for _, test := range []struct {
		name  string
		game  *fixture.SignedGame
		held  planner.Case
		chain settle.GameState
		want  string
	}{
		{"a live game", live, planner.Case{}, unopened, ""},
		{"an approved game", approved, planner.Case{Revision: 2}, unopened, "agree"},
		{"an aborted game", aborted, planner.Case{Revision: 2}, unopened, "submit"},
		{"a flag", flagged, planner.Case{Revision: 2}, unopened, "declare"},
		{"a flag on the first channel", flagged, planner.Case{Revision: 1}, unopened, "submit"},
		{"a flag in a later epoch", flagged, planner.Case{Revision: 2}, active, "submit"},
		{"a stale dispute", live, planner.Case{Epoch: 1, Acknowledge: sig}, dispute(stale), "answer*! acknowledge*!"},
		{"a signature of another epoch", stale, planner.Case{Acknowledge: sig}, dispute(stale), ""},
		{"an acknowledged dispute", live, planner.Case{}, acknowledged(dispute(stale)), ""},
		{"a flag in an acknowledged dispute", flagged, planner.Case{}, acknowledged(dispute(stale)), "answer*!"},
		{"an acknowledged dispute on another branch", live, planner.Case{}, acknowledged(dispute(invented)), "answer*!"},
		{"a live game's deadline", live, planner.Case{Refereed: true}, expired(dispute(stale)), "resolve*"},
		{"a true declaration", flagged, planner.Case{}, declared(flagged, goban.Black), ""},
		{"its deadline", approved, planner.Case{}, expired(declared(flagged, goban.Black)), "resolve"},
		{"a declaration with the wrong winner", flagged, planner.Case{}, declared(flagged, goban.White), "contest*!"},
		{"a flag declared on a resignation's transcript", resigned, planner.Case{}, declared(resigned, goban.Black), "contest*!"},
		{"a false declaration of an approved game", approved, planner.Case{}, expired(declared(flagged, goban.White)), "agree*"},
		{"a false declaration of a live game", live, planner.Case{Epoch: 1, Dispute: sig}, declared(invented, goban.White), "contest*!"},
		{"the same with no seat key", live, planner.Case{}, declared(invented, goban.White), ""},
		{"evidence", live, planner.Case{Evidence: attest.FindEquivocation(live.History, invented.History)}, dispute(invented), "report*!"},
		{"forced play", stale, planner.Case{Epoch: 1, Reopen: sig}, forced(stale), "reopen*!"},
		{"a step to force", stale, planner.Case{Frozen: true, Force: &step, Epoch: 1, Reopen: sig}, forced(stale), "force*!"},
		{"a step that is forced already", live, planner.Case{Frozen: true, Force: &step}, forced(live), ""},
		{"forced play's deadline", stale, planner.Case{}, expired(forced(stale)), "claim"},
		{"a frozen game's deadline", stale, planner.Case{Frozen: true, Force: &step}, expired(forced(stale)), ""},
	} {
		test.held.History, test.held.State = test.game.History, test.game.State
		var got []string
		for _, call := range testkit.Must(planner.Next(test.held, test.chain)) {
			got = append(got, fmt.Sprint(call.Kind)+map[bool]string{true: "*"}[call.Defends]+map[int64]string{deadlineS: "!"}[call.DeadlineS])
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %v, want %q", test.name, got, test.want)
		}
	}

	held := planner.Case{History: stale.History, State: stale.State}
	if call, notBeforeS, _ := planner.Upcoming(held, forced(stale)); call.Kind != planner.Claim || notBeforeS != deadlineS {
		t.Errorf("the upcoming call is %v at %d", call.Kind, notBeforeS)
	}
	held.Frozen = true
	if call, _, _ := planner.Upcoming(held, forced(stale)); call != nil {
		t.Errorf("a frozen game is to get %v", call.Kind)
	}
}
