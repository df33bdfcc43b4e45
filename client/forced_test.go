package client_test

import (
	"slices"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestABotWaitsOutForcedPlayAndGoesOnFromTheCut(t *testing.T) {
	withHouse(t, func(t *testing.T, h *house, _ *client.Keeper) {
		ctx := t.Context()
		var onChain *fixture.SignedGame
		keeper := testkit.Must(client.Dial(ctx, "http://keeper.test", via(h), anchoredAt(func() transcript.State { return onChain.State })))
		black, white := seatBoth(t, keeper, offerAt(keeper))
		wantError(t, black.Play(ctx, "E5"), nil)
		onChain = &fixture.SignedGame{History: black.History(), State: black.State()}
		wantError(t, due(t, white).Play(ctx, "C3"), nil)
		wantError(t, due(t, black).Play(ctx, "G7"), nil)

		// On chain White has forced another move in place of C3.
		wantError(t, onChain.Add(fixture.Step(goban.White, "C7"), nil), nil)
		observe := func(status wire.ChainStatus, epoch uint32) {
			seen := wire.Settlement{Status: status, Epoch: epoch, Anchor: &wire.Position{Seq: 2, Transcript: onChain.State.Transcript}}
			testkit.Must(h.referee.Observe(ctx, onChain.State.ID, onchain.Fact{
				Head: seen, Confirmed: seen, HeadBlock: uint64(epoch), ConfirmedBlock: uint64(epoch), Anchor: onChain.History.Entries,
			}))
		}
		observe(wire.Forced, 3)
		ends := make(chan error, 2)
		time.Sleep(time.Second)
		for _, game := range []*client.Game{black, white} {
			go func() { _, err := bot.Play(ctx, game, bot.Simple{}); ends <- err }()
		}
		time.Sleep(5 * time.Minute)
		if status, _ := black.Status(); status != client.StatusOnChain || black.State().Transcript != onChain.State.Transcript {
			t.Fatalf("the game is %s, at entry %d", status, black.State().Seq)
		}

		observe(wire.Active, 4)
		wantError(t, <-ends, nil)
		wantError(t, <-ends, nil)
		end := testkit.Must(testkit.Must(keeper.History(ctx, onChain.State.ID)).Replay())
		if end.Result.Reason != transcript.AgreedCount || end.Forced != 1 || end.Transcript != black.State().Transcript ||
			!slices.ContainsFunc(black.CutOff(), func(h transcript.History) bool { return len(h.Entries) == 3 }) {
			t.Errorf("it ended %+v, with %d forced steps and %d branches cut off", end.Result, end.Forced, len(black.CutOff()))
		}
	})
}
