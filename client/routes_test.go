package client_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestPresetsByNameAndByNumbersAgree(t *testing.T) {
	withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
		for name, clock := range map[string]byoyomi.Clock{
			"turn-60": client.RankedClock(time.Minute), "byoyomi-rapid": client.ByoyomiClock(5*time.Minute, 5, 30*time.Second),
		} {
			if !testkit.Must(keeper.Preset(name)).Equal(clock) {
				t.Errorf("%s differs", name)
			}
		}
	})
}

func TestTermsAreDatedByTheKeepersClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keeper := testkit.Must(client.Dial(t.Context(), "http://keeper.test", via(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			answer(w, wire.Info{Domain: fixture.Domain, NowMs: 5000, MinResponseWindowS: 7200})
		}))))
		time.Sleep(time.Second)
		if terms := offerAt(keeper).Terms; terms.StartAtMs != 6000 || terms.ResponseWindowS != 7200 || terms.Salt == offerAt(keeper).Terms.Salt {
			t.Errorf("got %+v", terms)
		}
	})
}

func TestGamesAreListedReadAndMirrored(t *testing.T) {
	withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
		ctx := t.Context()
		var ids, listed []common.Hash
		var black *client.Game
		for range 5 {
			time.Sleep(time.Second)
			black, _ = seatBoth(t, keeper, offerAt(keeper))
			ids = slices.Insert(ids, 0, black.State().ID)
		}
		for _, q := range []client.GameQuery{{Status: client.StatusLive, Player: fixture.WhiteWallet.Address(), Limit: 2}, {IDs: ids[:2]}} {
			for game, err := range keeper.Games(ctx, q) {
				wantError(t, err, nil)
				listed = append(listed, game.ID)
			}
		}
		if !slices.Equal(listed, append(ids, ids[:2]...)) {
			t.Errorf("listed %v of %v", listed, ids)
		}

		time.AfterFunc(20*time.Second, func() { _ = black.Play(ctx, "E5") })
		if entries := testkit.Must(keeper.Entries(ctx, ids[0], 0, time.Minute)); len(entries) != 1 {
			t.Errorf("the long poll gave %v", entries)
		}
		synctest.Wait()
		if !bytes.Contains(testkit.Must(keeper.SGF(ctx, ids[0])), []byte("B[ee]")) || len(testkit.Must(keeper.Evidence(ctx, ids[0]))) > 0 ||
			testkit.Must(keeper.Settlement(ctx, ids[0])).Status != client.ChainNone || testkit.Must(keeper.Health(ctx)).Status != "ok" || keeper.Ready(ctx) != nil {
			t.Error("a record, the evidence, the settlement or the health is wrong")
		}

		mirror := testkit.Must(client.Dial(ctx, "http://mirror.test", via(newHouse(t, fixture.Key("mirror")).start())))
		wantError(t, mirror.Mirror(ctx, black.History()), nil)
		if s := testkit.Must(mirror.Summary(ctx, ids[0])); s.Seq != 1 || s.Status != client.StatusFrozen {
			t.Errorf("the mirror holds %+v", s)
		}
	})
}

func TestOneStreamFollowsManyGamesThroughARestart(t *testing.T) {
	withHouse(t, func(t *testing.T, h *house, keeper *client.Keeper) {
		ctx := t.Context()
		one, _ := seatBoth(t, keeper, offerAt(keeper))
		two, _ := seatBoth(t, keeper, offerAt(keeper))
		go func() {
			_ = one.Play(ctx, "E5")
			h.stop()
			time.Sleep(time.Second)
			h.start()
			_ = two.Play(ctx, "C3")
		}()
		for _, events := range []func(func(client.Event, error) bool){
			keeper.Events(ctx, one.State().ID, two.State().ID), keeper.PlayerEvents(ctx, fixture.BlackWallet.Address()),
		} {
			seen := map[string]bool{}
			for event, err := range events {
				wantError(t, err, nil)
				if event.Entry != nil {
					seen[event.Entry.Step.String()] = true
				}
				if seen["black E5"] && seen["black C3"] {
					break
				}
			}
		}
	})
}

func TestAMatchmakerAbortsANoShowAndMissesNoResult(t *testing.T) {
	withHouse(t, func(t *testing.T, h *house, keeper *client.Keeper) {
		ctx := t.Context()
		rated := func() (black *client.Game) {
			offer := offerAt(keeper)
			offer.Terms.Matchmaker = fixture.Matchmaker.Address()
			wantError(t, offer.Sign(ctx, fixture.Matchmaker), nil)
			black, _ = seatBoth(t, keeper, offer)
			return black
		}
		noShow := rated().State().ID
		wantError(t, keeper.Abort(ctx, noShow, fixture.BlackKey), transcript.BadSignature)
		wantError(t, keeper.Abort(ctx, noShow, fixture.Matchmaker), nil)
		unrated, _ := seatBoth(t, keeper, offerAt(keeper))
		wantError(t, unrated.Resign(ctx), nil)

		var got []string
		query := client.ResultQuery{Matchmaker: fixture.Matchmaker.Address()}
		for outcome, err := range keeper.Results(ctx, query) {
			wantError(t, err, nil)
			got, query.After = append(got, fmt.Sprint(outcome.Result.Text, outcome.Rated)), outcome.Cursor
		}
		later := rated()
		go func() {
			h.stop()
			time.Sleep(10 * time.Minute)
			h.start()
			_ = later.Resign(ctx)
		}()
		query.Follow = true
		for outcome, err := range keeper.Results(ctx, query) {
			wantError(t, err, nil)
			got = append(got, fmt.Sprint(outcome.Result.Text, outcome.Rated))
			break
		}
		if fmt.Sprint(got) != "[Voidfalse W+Rtrue]" {
			t.Errorf("got %v", got)
		}
		for _, err := range keeper.Results(ctx, client.ResultQuery{After: "another-1"}) {
			wantError(t, err, client.CursorExpired)
		}
	})
}

func TestPlayersMeetInTheRegionWithTheLowestWorstRoundTrip(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		houses := map[string]*house{}
		for _, region := range []string{"east", "middle", "west"} {
			houses[region] = newHouse(t, fixture.Key(region))
			houses[region].api = api.Config{Region: region, Peers: []api.Peer{
				{Region: "middle", URL: "http://middle"}, {Region: "west", URL: "http://west"}, {Region: "down", URL: "http://down"},
			}}
			houses[region].start()
		}
		houses["down"] = newHouse(t, nil)
		from := func(delayMs map[string]time.Duration) *client.Keeper {
			return testkit.Must(client.Dial(t.Context(), "http://east", via(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				time.Sleep(delayMs[r.Host] * time.Millisecond)
				houses[r.Host].ServeHTTP(w, r)
			}))))
		}
		a, b := from(map[string]time.Duration{"east": 5, "middle": 80, "west": 120}), from(map[string]time.Duration{"east": 110, "middle": 70, "west": 5})
		trips := a.RoundTrips(t.Context())
		region, _ := client.ChooseRegion(trips, b.RoundTrips(t.Context()))
		if fmt.Sprint(trips) != "map[east:5ms middle:80ms west:120ms]" || region != "middle" {
			t.Fatalf("from %v it chose %s", trips, region)
		}
		if referee := offerAt(testkit.Must(a.Region(t.Context(), region))).Terms.Referee; referee != fixture.Key("middle").Address() {
			t.Errorf("the terms name %v", referee)
		}
		if _, ok := client.ChooseRegion(trips, client.RoundTrips{"south": 1}); ok {
			t.Error("it chose a region that one player cannot reach")
		}
	})
}
