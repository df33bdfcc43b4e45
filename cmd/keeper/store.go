package main

import (
	"context"
	"path/filepath"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/pebblestore"
)

// storeFlags choose a store.
type storeFlags struct {
	Data string `group:"Store" default:"keeper-data" placeholder:"DIR" help:"The folder of the embedded store, and of a referee key made on first run (${default})."`
}

func (f storeFlags) openStore(_ context.Context, log zerolog.Logger) (store.Portable, error) {
	return pebblestore.Open(filepath.Join(f.Data, "store"), log)
}
