// Command game plays a short ranked game at a keeper: go run ./examples/game http://127.0.0.1:8080
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
)

func main() {
	ctx := context.Background()
	keeper, err := client.Dial(ctx, os.Args[len(os.Args)-1])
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
	turn := func(g *client.Game) *client.Game { _, err := g.Turn(ctx); check(err); return g }

	check(turn(black).Play(ctx, "Q16"))
	check(turn(white).Play(ctx, "D4"))
	check(turn(black).Pass(ctx))
	check(turn(white).Pass(ctx))
	check(turn(black).Propose(ctx)) // no stone is dead
	check(turn(white).Accept(ctx))
	fmt.Println(white.State().Result.Text) // W+7.5
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
