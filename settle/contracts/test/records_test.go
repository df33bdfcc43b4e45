package contracts_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/replay"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/transcript"
)

func TestAgreesWithGoOnRealRecords(t *testing.T) {
	files := testkit.Must(filepath.Glob(filepath.Join(testkit.Shared(t, "games"), "*", "*.sgf")))
	c, played, costs := newChain(t), 0, []uint64{}
	options := replay.Options{Domain: c.Domain, Black: fixture.BlackKey, White: fixture.WhiteKey, Referee: fixture.Referee}
	for o := range replay.Files(t.Context(), files, options) {
		if o.Err != nil {
			continue // outside the rules, so it has no history
		}
		played++
		g, terms := &fixture.Game{History: o.History, State: o.End}, o.History.Terms
		c.replayAlike(terms, testkit.Must(calldata.Pack(g.History.Entries, terms.Board.Size)))
		c.expect("", c.dispute(g))

		// The gas table's flagged game is of random moves; here are real ones, cut off at the same length.
		if n := 301; terms.Board.Size == 19 && terms.Ranked() && len(g.History.Entries) > n && prefix(g.History, n).State.Phase == transcript.Playing {
			flagged := prefix(g.History, n).Play("flag")
			costs = append(costs, c.send(submit(flagged))+c.resolve(flagged))
		}
	}
	if played < len(files)*3/4 || len(costs) == 0 {
		t.Fatalf("only %d games of %d files were played, and %d were long", played, len(files), len(costs))
	}
	slices.Sort(costs)
	t.Logf("%d games agree; %d flagged after 300 moves settle for %d gas at the median and %d at most", played, len(costs), costs[len(costs)/2], slices.Max(costs))
	if slices.Max(costs) > flaggedLimit {
		t.Errorf("a real game of 300 moves is over the limit of %d gas", flaggedLimit)
	}
}
