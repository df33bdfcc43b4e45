package store

import (
	"context"
	"fmt"
)

// Portable is a store that can be copied whole.
type Portable interface {
	Store
	// EachGame calls visit once for each game, with the write that would make it in an empty store:
	// its head, document, entries and index rows as of one instant. It stops at visit's first error.
	EachGame(ctx context.Context, visit func(Write) error) error
	// Registers returns every register.
	Registers(ctx context.Context) (map[string][]byte, error)
	// RestoreResults extends the feed with rows that are numbered already, from where it ends.
	RestoreResults(ctx context.Context, rows []Result) error
}

// CheckVersion refuses a format that this release cannot read.
func CheckVersion(version int) error {
	if version < 1 || version > Version {
		return fmt.Errorf("it has format %d, and this keeper reads formats up to %d: use the release that wrote it, or a later one", version, Version)
	}
	return nil
}
