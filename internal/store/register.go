package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// Read returns the JSON in a register, or the zero value if the register is empty.
func Read[T any](ctx context.Context, s Store, name string) (T, error) {
	value, _, err := read[T](ctx, s, name)
	return value, err
}

func read[T any](ctx context.Context, s Store, name string) (value T, raw []byte, _ error) {
	raw, err := s.Get(ctx, name)
	if err == nil && raw != nil {
		err = json.Unmarshal(raw, &value)
	}
	if err != nil {
		return value, nil, fmt.Errorf("reading %s from the store: %w", name, err)
	}
	return value, raw, nil
}

// Edit changes the JSON in a register. It starts again if another replica got there first.
func Edit[T any](ctx context.Context, s Store, name string, edit func(*T)) (T, error) {
	for {
		value, prev, err := read[T](ctx, s, name)
		if err != nil {
			return value, err
		}
		edit(&value)
		next, err := json.Marshal(value)
		if err != nil || bytes.Equal(prev, next) {
			return value, err
		}
		err = s.Swap(ctx, name, prev, next)
		if !errors.Is(err, ErrConflict) {
			return value, err
		}
	}
}
