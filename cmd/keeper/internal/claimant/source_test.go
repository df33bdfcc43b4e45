package claimant

import (
	"reflect"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
)

func TestAFreshHistoryIsTakenOnlyIfItLosesNothing(t *testing.T) {
	start := fixture.NewGame(fixture.Domain, fixture.Terms())
	base := start.Fork().Play("E5", "C3")
	held := base.Fork().Play("G7")
	longer, won, fork := held.Fork().Play("G3"), held.Fork().Play("resign"), base.Fork().Play("A1", "A2", "flag")
	approved, unbacked := won.Fork().Approve(goban.White), held.Fork()
	if err := unbacked.Add(fixture.Step(goban.White, "A1"), nil); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct{ held, fresh, anchor, want *fixture.SignedGame }{
		"it goes on":                       {held, longer, start, longer},
		"it is older":                      {held, base, start, held},
		"it is a longer branch":            {held, fork, start, held},
		"it has an approval":               {won, approved, start, approved},
		"it lacks an approval":             {approved, won, start, approved},
		"it replaces a step never forced":  {unbacked, longer, start, longer},
		"it replaces a step that was":      {unbacked, longer, unbacked, unbacked},
		"the chain took its branch":        {held, fork, fork, fork},
		"the held one is approved even so": {approved, fork, fork, approved},
	} {
		anchor := settle.Anchor{Seq: test.anchor.State.Seq, Transcript: test.anchor.State.Transcript}
		if got := better(test.held.History, test.fresh.History, anchor); !reflect.DeepEqual(got, test.want.History) {
			t.Errorf("%s: got %d entries, with approvals %v", name, len(got.Entries), got.Approvals)
		}
	}
}
