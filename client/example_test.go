package client_test

import (
	"context"
	"fmt"
	"log"
	"net/http/httptest"
	"time"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/referee"
)

// A ranked game with both seats in one program.
func Example() {
	ctx := context.Background()
	url, stop := serve()
	defer stop()
	keeper, err := client.Dial(ctx, url)
	check(err)

	b, w := attest.NewKey(), attest.NewKey()
	offer := keeper.Offer(client.Player(b, b), client.Player(w, w), client.RankedClock(time.Minute))
	id, err := keeper.Admit(ctx, offer, b, w)
	check(err)

	black, err := keeper.Join(ctx, id, b)
	check(err)
	defer black.Close()
	white, err := keeper.Join(ctx, id, w)
	check(err)
	defer white.Close()

	check(black.Play(ctx, "Q16"))
	_, err = white.Turn(ctx)
	check(err)
	fmt.Println(white.Play(ctx, "Q16"))
	check(white.Resign(ctx))

	for update, err := range black.Updates(ctx) {
		check(err)
		fmt.Println(update.Entry.Seq, update.Entry.Step)
	}
	fmt.Println(black.State().Result.Text)
	// Output:
	// occupied: white Q16: the point holds a stone; choose another move
	// 1 black Q16
	// 2 white resign
	// B+R
}

// A matchmaker co-signs a rated game, aborts it when nobody comes, and reads the feed.
func ExampleKeeper_Results() {
	ctx := context.Background()
	url, stop := serve()
	defer stop()
	keeper, err := client.Dial(ctx, url)
	check(err)
	clock, err := keeper.Preset("byoyomi-rapid")
	check(err)

	matchmaker, b, w := attest.NewKey(), attest.NewKey(), attest.NewKey()
	offer := keeper.Offer(client.Player(b, b), client.Player(w, w), clock)
	offer.Terms.Matchmaker = matchmaker.Address()
	check(offer.Sign(ctx, b, w)) // each player does this on their own device
	id, err := keeper.Admit(ctx, offer, matchmaker)
	check(err)
	check(keeper.Abort(ctx, id, matchmaker))

	for outcome, err := range keeper.Results(ctx, client.ResultQuery{Matchmaker: matchmaker.Address(), Follow: true}) {
		check(err)
		fmt.Println(outcome.Type, outcome.Result.Text, outcome.Rated)
		break
	}
	// Output: finished Void false
}

func ExampleChooseRegion() {
	// Each player measures these with Keeper.RoundTrips, and sends them to the matchmaker.
	black := client.RoundTrips{"tokyo": 8 * time.Millisecond, "oregon": 100 * time.Millisecond, "frankfurt": 230 * time.Millisecond}
	white := client.RoundTrips{"tokyo": 240 * time.Millisecond, "oregon": 140 * time.Millisecond, "frankfurt": 9 * time.Millisecond}
	fmt.Println(client.ChooseRegion(black, white))
	// Output: oregon true
}

// serve stands in for keeper serve.
func serve() (url string, stop func()) {
	ref, err := referee.New(context.Background(), referee.Config{Key: attest.NewKey(), KeyIsNew: true, StartGrace: time.Minute})
	check(err)
	check(ref.Start())
	server := httptest.NewServer(api.New(ref, api.Config{}))
	return server.URL, func() { check(ref.Close()); server.Close() }
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
