// Command age makes the store in a data folder two minutes older, for tests that are not written in Go.
package main

import (
	"log"
	"os"

	"github.com/tachiai-go/keeper/test/oldstore"
)

func main() {
	if err := oldstore.AgeFolder(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
