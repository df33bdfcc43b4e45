package client_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestAGameEndsInACountThatBothSeatsApprove(t *testing.T) {
	for _, casual := range []bool{false, true} {
		withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
			ctx, offer := t.Context(), offerAt(keeper)
			if casual {
				offer.Terms.Referee = common.Address{}
			}
			black, white := seatBoth(t, keeper, offer)
			spectator := testkit.Must(keeper.Watch(ctx, offer.ID()))
			defer spectator.Close()
			for _, pair := range [][2]string{{"E5", "A1"}, {"E6", "A2"}} {
				wantError(t, due(t, black).Play(ctx, pair[0]), nil)
				wantError(t, due(t, white).Play(ctx, pair[1]), nil)
			}
			wantError(t, due(t, black).Pass(ctx), nil)
			wantError(t, due(t, white).Pass(ctx), nil)
			wantError(t, due(t, black).Propose(ctx, "B5"), transcript.BadProposal)
			wantError(t, black.Propose(ctx, "A1"), nil)
			wantError(t, due(t, white).Accept(ctx), nil)
			if s := testkit.Must(spectator.Wait(ctx)); s.Result.Text != "B+73.5" || spectator.Pass(ctx) == nil {
				t.Errorf("the spectator saw %v", s.Result)
			}
			synctest.Wait()

			h := testkit.Must(keeper.History(ctx, offer.ID()))
			if len(h.Approvals.Black) == 0 || len(h.Approvals.White) == 0 {
				t.Errorf("the keeper holds the approvals %v", h.Approvals)
			}
			for _, game := range []*client.Game{black, white, spectator} {
				if diff := cmp.Diff(testkit.Must(attest.Verify(h)).Attestation(), game.State().Attestation()); diff != "" {
					t.Error(diff)
				}
				if diff := cmp.Diff(h.Approvals, game.History().Approvals); diff != "" {
					t.Error(diff)
				}
			}
		})
	}
}

func TestAResumedGameIsPlayedOut(t *testing.T) {
	withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
		ctx := t.Context()
		black, white := seatBoth(t, keeper, offerAt(keeper))
		for _, err := range []error{
			black.Pass(ctx), due(t, white).Pass(ctx), due(t, black).Propose(ctx), due(t, white).Resume(ctx),
			due(t, black).Pass(ctx), due(t, white).Pass(ctx),
		} {
			wantError(t, err, nil)
		}
		if r := testkit.Must(black.Wait(ctx)).Result; r.Reason != transcript.PlayedOut {
			t.Errorf("it ended %+v", r)
		}
	})
}

func TestBotsFinishAGameThroughRestartsAndPayForNone(t *testing.T) {
	withHouse(t, func(t *testing.T, h *house, keeper *client.Keeper) {
		offer := offerAt(keeper)
		offer.Terms.Clock = client.RankedClock(2 * time.Second)
		black, white := seatBoth(t, keeper, offer)
		ends := make(chan error)
		for _, game := range []*client.Game{black, white} {
			go func() {
				_, err := bot.Play(t.Context(), game, bot.Simple{Think: 700 * time.Millisecond})
				ends <- err
			}()
		}
		for n := range 6 {
			time.Sleep(time.Duration(2100+350*n) * time.Millisecond)
			h.stop()
			time.Sleep(20 * time.Second)
			if status, _ := black.Status(); status != "" {
				t.Errorf("with the keeper down the status is %q", status)
			}
			h.start()
		}
		wantError(t, <-ends, nil)
		wantError(t, <-ends, nil)
		var pausedMs int64
		history := testkit.Must(keeper.History(t.Context(), offer.ID()))
		for _, e := range history.Entries {
			pausedMs += e.Stamp.PauseMs
		}
		if s := black.State(); s.Result.Reason != transcript.AgreedCount || pausedMs < 6*20_000 || s.Transcript != testkit.Must(history.Replay()).Transcript {
			t.Errorf("it ended %+v with %d ms of pauses", s.Result, pausedMs)
		}
	})
}

func TestAFlagFallsWhenTheTimeLeftRunsOut(t *testing.T) {
	withHouse(t, func(t *testing.T, h *house, keeper *client.Keeper) {
		black, white := seatBoth(t, keeper, offerAt(keeper))
		wantError(t, black.Play(t.Context(), "E5"), nil)
		time.Sleep(10 * time.Second)
		h.stop()
		time.Sleep(time.Hour)
		h.start()
		time.Sleep(9 * time.Second)
		left, _ := white.TimeLeft()
		start := time.Now()
		s := testkit.Must(bot.Play(t.Context(), white, bot.Simple{Think: time.Hour}))
		if late := time.Since(start) - left; s.Result.Text != "B+T" || late < 0 || late > 10*time.Millisecond || left < 45*time.Second {
			t.Errorf("it ended %s, %v after the %v left", s.Result.Text, late, left)
		}
	})
}

func TestAStepWaitsForAScheduledStart(t *testing.T) {
	withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
		offer := offerAt(keeper)
		offer.Terms.StartAtMs += 100_000
		black, _ := seatBoth(t, keeper, offer)
		wantError(t, black.Play(t.Context(), "E5"), nil)
		if late := black.State().Clocks.StartedAtMs - offer.Terms.StartAtMs; late < 0 || late > 1500 {
			t.Errorf("it started %d ms after its time", late)
		}
	})
}

func TestPremovesCostNothingAndBindTheirLines(t *testing.T) {
	withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
		ctx := t.Context()
		black, white := seatBoth(t, keeper, offerAt(keeper))
		start := white.State()
		wantError(t, white.Premove(ctx, start, "E5", "C3", "G7", "pass"), nil)
		wantError(t, white.Premove(ctx, start, "E4", "C4"), nil)
		wantError(t, white.Premove(ctx, start, "E5", "C4"), client.ErrSigned)
		wantError(t, white.Premove(ctx, start, "D4", "D4"), transcript.Occupied)
		wantError(t, black.Premove(ctx, start, "E5", "C3"), transcript.BadRequest)
		for _, point := range []string{"E5", "G7", "G3"} {
			time.Sleep(time.Second)
			wantError(t, due(t, black).Play(ctx, point), nil)
		}
		entries := due(t, white).History().Entries
		if len(entries) != 5 || fmt.Sprint(entries[1].Step, entries[3].Step) != "white C3 white pass" || entries[3].Stamp.AtMs != entries[2].Stamp.AtMs {
			t.Errorf("the entries are %v", entries)
		}
		wantError(t, white.Premove(ctx, start, "D4", "C4"), client.Conflict)
	})
}

func TestMistakesAreExplained(t *testing.T) {
	withHouse(t, func(t *testing.T, h *house, keeper *client.Keeper) {
		ctx, offer := t.Context(), offerAt(keeper)
		expect := func(text string) func(any, error) {
			return func(_ any, err error) {
				t.Helper()
				if !strings.Contains(fmt.Sprint(err), text) {
					t.Errorf("got %v, with no %q", err, text)
				}
			}
		}
		expect("begin it with http://")(client.Dial(ctx, "localhost:8080"))
		expect("not_found")(client.Dial(ctx, "http://keeper.test/v1", via(h)))
		expect("byoyomi-rapid")(keeper.Preset("rapid"))
		expect("neither a wallet nor the matchmaker")(keeper.Admit(ctx, offer, fixture.BlackKey))
		expect("signatures.white")(keeper.Admit(ctx, offer, fixture.BlackWallet))
		expect("not_found")(keeper.Join(ctx, offer.ID(), fixture.BlackKey))
		black, _ := seatBoth(t, keeper, offer)
		expect("has no seat")(keeper.Join(ctx, offer.ID(), fixture.BlackWallet))
		wantError(t, black.Close(), nil)
		wantError(t, black.Pass(ctx), client.ErrClosed)

		old := offerAt(keeper)
		time.Sleep(16 * time.Minute)
		_, err := keeper.Admit(ctx, old, fixture.BlackWallet, fixture.WhiteWallet)
		wantError(t, err, client.Lapsed)
		h.stop()
		expect("502")(keeper.Summary(ctx, offer.ID()))
	})
}
