package game_test

import (
	"testing"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// seeForcedPlay shows the referee a confirmed block in which the game is in forced play at the end of h.
func (t *table) seeForcedPlay(h transcript.History, epoch uint32) {
	end := testkit.Must(h.Replay())
	forced := wire.Settlement{
		Status: wire.Forced, Epoch: epoch, DeadlineMs: t.Now.Ms + 1000*int64(h.Terms.ResponseWindowS),
		Anchor: &wire.Position{Seq: end.Seq, Transcript: end.Transcript},
	}
	seen := onchain.Fact{Head: forced, Confirmed: forced, HeadBlock: uint64(epoch), ConfirmedBlock: uint64(epoch), Anchor: h.Entries}
	t.happen(game.Adopt{Seen: seen})
	t.happen(game.Conclude{Seen: seen})
}

func TestAFrozenGameIsRescuedOnlyWhenThatIsSafe(t *testing.T) {
	const epoch = 2
	both := []string{"black", "white"}
	for name, c := range map[string]struct {
		askers              []string
		guest, losesKey     bool
		epochAfterStep      uint32
		wantForced, wantRun bool
	}{
		"both seats ask":                  {askers: both, epochAfterStep: epoch + 1, wantForced: true, wantRun: true},
		"only the due seat asks":          {askers: both[:1], epochAfterStep: epoch + 1},
		"only the other seat asks":        {askers: both[1:], epochAfterStep: epoch + 1},
		"no trusted matchmaker signed":    {askers: both, guest: true, epochAfterStep: epoch + 1},
		"the referee's key is lost":       {askers: both, losesKey: true, epochAfterStep: epoch + 1, wantForced: true},
		"the game was reopened meanwhile": {askers: both, epochAfterStep: epoch + 4, wantForced: true},
	} {
		t.Run(name, func(t *testing.T) {
			var g table
			g.admit([]string{"rated", "chain"})
			g.Trusted = !c.guest
			g.step("black", []string{"C3"})
			g.step("white", []string{"B2"})
			g.happen(game.Freeze{})
			h := g.load(true).History(fixture.Domain)
			g.seeForcedPlay(h, epoch)

			g.step("black", []string{"D4"})
			for _, seat := range c.askers {
				g.confirm(seat)
			}
			asked := g.load(true).Case(&g.Situation)
			if (asked.Force != nil) != c.wantForced || !asked.Frozen || asked.State.Seq != 2 {
				t.Fatalf("at entry %d, frozen is %v and the step to force is %+v\n%s", asked.State.Seq, asked.Frozen, asked.Force, &g.out)
			}

			// Whether or not the keeper would, someone forces the step.
			forced := &fixture.SignedGame{History: h, State: asked.State}
			if err := forced.Add(fixture.Step(forced.State.Due, "D4"), nil); err != nil {
				t.Fatal(err)
			}
			if c.losesKey {
				g.Keys = nil
			}
			g.seeForcedPlay(forced.History, c.epochAfterStep)
			after := g.load(true)
			if after.State.Forced != 1 || after.Doc.Frozen == c.wantRun {
				t.Errorf("after %d forced steps, frozen is %v\n%s", after.State.Forced, after.Doc.Frozen, &g.out)
			}
		})
	}
}
