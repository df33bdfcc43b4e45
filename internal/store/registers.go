package store

import "context"

// Registers is the part of a [Store] that holds small named values, and nothing of any game.
type Registers interface {
	Get(ctx context.Context, name string) ([]byte, error)
	Swap(ctx context.Context, name string, prev, next []byte) error
}
