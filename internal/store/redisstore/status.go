package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/tachiai-go/keeper/internal/store"
)

// Status implements [store.Store]. A server is crowded once half of its memory is in use, and nearly full at three quarters.
func (s *Store) Status(ctx context.Context, shard int) (store.Status, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	master, err := s.servers.master(ctx, shard)
	if err != nil {
		return store.Status{}, fmt.Errorf("redis: %w", err)
	}
	info := master.InfoMap(ctx, "server", "memory")
	if errors.As(info.Err(), new(redis.Error)) {
		return store.Status{}, nil // some hosts hide INFO
	}
	if info.Err() != nil {
		return store.Status{}, fmt.Errorf("redis: %w", info.Err())
	}
	bytes := func(name string) uint64 {
		n, _ := strconv.ParseUint(info.Item("Memory", name), 10, 64)
		return n
	}
	used, limit := bytes("used_memory"), cmp.Or(bytes("maxmemory"), bytes("total_system_memory"), math.MaxUint64)
	return store.Status{Run: info.Item("Server", "run_id"), Crowded: used > limit/2, NearlyFull: used > limit/4*3}, nil
}
