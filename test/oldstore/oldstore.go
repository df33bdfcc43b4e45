// Package oldstore spares tests the wait for a store to grow old. Call [Age] while no keeper runs.
package oldstore

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/pebblestore"
)

// Age dates a store's last heartbeats two minutes earlier, as if its keeper had been down that long.
func Age(s store.Store) error {
	leases, err := s.Leases(context.Background())
	for shard := 0; err == nil && shard < len(leases); shard++ {
		next := leases[shard]
		next.Beat, next.AliveMs = next.Beat+1, next.AliveMs-(2*time.Minute).Milliseconds()
		err = s.SwapLease(context.Background(), shard, leases[shard], next)
	}
	return err
}

// AgeFolder is [Age] for the embedded store in a data folder.
func AgeFolder(data string) error {
	s, err := pebblestore.Open(filepath.Join(data, "store"), zerolog.Nop())
	if err != nil {
		return err
	}
	return errors.Join(Age(s), s.Close())
}
