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
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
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

// A wallet signs one standing key, and plays a guest who has the challenge's id.
func ExampleKeeper_Challenge() {
	ctx := context.Background()
	url, stop := serve()
	defer stop()
	keeper, err := client.Dial(ctx, url)
	check(err)

	wallet, key := attest.NewKey(), attest.NewKey()
	grant, err := keeper.Grant(ctx, wallet, key.Address(), keeper.Info().Referee, 7*24*time.Hour)
	check(err)
	maker := client.Entrant{Key: key, Grant: grant}
	challenge := keeper.Challenge(maker.Player(), goban.Black, client.RankedClock(time.Minute))
	challenge.Terms.Board = transcript.Board{Size: 13, KomiHalves: 13, Territory: true}
	check(keeper.PostChallenge(ctx, challenge))

	taken := make(chan struct{})
	go func() { // on the guest's device
		defer close(taken)
		offered, err := keeper.ReadChallenge(ctx, challenge.ID())
		check(err)
		fmt.Println("the guest plays", offered.OpenSeat(), "on a board of", offered.Terms.Board.Size)
		_, err = keeper.TakeChallenge(ctx, offered, client.Entrant{Key: attest.NewKey()})
		check(err)
	}()

	id, err := keeper.AwaitChallenge(ctx, challenge, maker)
	check(err)
	<-taken
	game, err := keeper.Join(ctx, id, key)
	check(err)
	defer game.Close()
	fmt.Println("the maker plays", game.Seat())
	// Output:
	// the guest plays white on a board of 13
	// the maker plays black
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
