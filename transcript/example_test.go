package transcript_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Black moves, and White lets a minute go by.
func Example() {
	const now = 1_800_000_000_000
	state, err := transcript.NewState(transcript.NewDomain(1, common.Address{}), transcript.Terms{
		Black:     transcript.Player{Wallet: common.Address{1}, Key: common.Address{2}},
		White:     transcript.Player{Wallet: common.Address{3}, Key: common.Address{4}},
		Referee:   common.Address{5},
		Board:     transcript.Board{Size: 19, KomiHalves: 15},
		Clock:     byoyomi.PerTurn(time.Minute),
		StartAtMs: now, ResponseWindowS: 3600,
	})
	if err != nil {
		log.Fatal(err)
	}

	move := transcript.Step{Seat: goban.Black, Kind: transcript.Play, Point: goban.Point{Col: 16, Row: 16}}
	state, _ = state.Apply(transcript.Entry{Seq: 1, Step: move, Stamp: &transcript.Stamp{AtMs: now}})
	fmt.Printf("after %v, %v has %d ms\n", move, state.Due, state.BudgetMs())

	flag := transcript.Step{Kind: transcript.Flag}
	_, err = state.Apply(transcript.Entry{Seq: 2, Step: flag, Stamp: &transcript.Stamp{AtMs: now + 60_000}})
	fmt.Println("too early:", errors.Is(err, transcript.EarlyFlag))

	state, _ = state.Apply(transcript.Entry{Seq: 2, Step: flag, Stamp: &transcript.Stamp{AtMs: now + 60_001}})
	fmt.Println(state.Result.Text)
	// Output:
	// after black Q16, white has 60000 ms
	// too early: true
	// B+T
}
