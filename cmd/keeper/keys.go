package main

import (
	"fmt"
	"os"

	"github.com/tachiai-go/keeper/attest"
)

// loadKey returns the key in a file or else in a variable, and nil if neither is given. No flag
// takes a key itself, since other users can read a command line.
func loadKey(file, variable string) (*attest.Key, error) {
	if file != "" {
		return attest.LoadKey(file)
	}
	text := os.Getenv(variable)
	if text == "" {
		return nil, nil
	}
	key, err := attest.ParseKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", variable, err)
	}
	return key, nil
}
