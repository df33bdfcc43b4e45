package settle_test

import (
	"fmt"
	"log"
	"os"

	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// A game lost on time has no approval from its loser, so the referee's Flag is declared, and resolved
// after the response window. With a node at hand, settle.Dial and Client.Send send the call.
func ExampleDeclare() {
	data, err := os.ReadFile("../testdata/vectors/valid/per-turn-flag.json")
	if err != nil {
		log.Fatal(err)
	}
	history, err := transcript.ParseHistory(data)
	if err != nil {
		log.Fatal(err)
	}
	call, err := settle.Declare(history)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(call.Name, call.To)
	// Output: declare 0x0000000000000000000000000000000000000000
}
