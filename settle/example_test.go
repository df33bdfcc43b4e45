package settle_test

import (
	"fmt"
	"log"
	"os"

	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// A game lost on time has no approval from its loser, so it goes by replay. With a node at hand,
// settle.Dial and Client.Game give the state, and Client.Send sends the call.
func ExampleNext() {
	data, err := os.ReadFile("../testdata/vectors/valid/per-turn-flag.json")
	if err != nil {
		log.Fatal(err)
	}
	history, err := transcript.ParseHistory(data)
	if err != nil {
		log.Fatal(err)
	}
	id := history.Domain.GameID(history.Terms)

	call, err := settle.Next(history, settle.Game{ID: id, Status: settle.Unopened, Anchor: settle.Anchor{Transcript: id}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(call.Name, call.To)
	// Output: submit 0x0000000000000000000000000000000000000000
}
