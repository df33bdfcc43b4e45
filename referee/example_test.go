package referee_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/referee"
)

// A referee with no store keeps its games in memory.
func Example() {
	ref, err := referee.New(context.Background(), referee.Config{Key: attest.NewKey()})
	if err == nil {
		err = ref.Start()
	}
	if err != nil {
		log.Fatal(err)
	}
	defer ref.Close()

	ready, _ := ref.Health()
	fmt.Println(ready, len(ref.Info().Presets))
	// Output: true 8
}
