package challenge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

func registerOf(id common.Hash) string { return "challenge/" + id.Hex() }

// load returns the JSON in a register and its bytes, or the zero value and nil.
func load[T any](ctx context.Context, registers store.Registers, name string) (value T, raw []byte, err error) {
	raw, err = registers.Get(ctx, name)
	if err == nil && raw != nil {
		err = json.Unmarshal(raw, &value)
	}
	if err != nil {
		return value, nil, fmt.Errorf("reading %s from the store: %w", name, err)
	}
	return value, raw, nil
}

// edit changes the JSON in a register, or deletes it unless change says to keep it. It starts again
// if another request got there first.
func edit[T any](ctx context.Context, registers store.Registers, name string, change func(*T) (keep bool, _ error)) (T, error) {
	for {
		value, prev, err := load[T](ctx, registers, name)
		if err != nil {
			return value, err
		}
		var next []byte
		keep, err := change(&value)
		if err == nil && keep {
			next, err = json.Marshal(value)
		}
		if err != nil || bytes.Equal(prev, next) {
			return value, err
		}
		err = registers.Swap(ctx, name, prev, next)
		if !errors.Is(err, store.ErrConflict) {
			return value, err
		}
		if ctx.Err() != nil {
			return value, ctx.Err()
		}
	}
}
