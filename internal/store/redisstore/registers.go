package redisstore

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/redis/go-redis/v9"

	"github.com/tachiai-go/keeper/internal/store"
)

var (
	leaseScript = newScript(`
		local lease = redis.call('HMGET', KEYS[1], 'token', 'beat', 'writes', 'stamped')
		local token, beat = lease[1] or '0', lease[2] or '0'
		if token == ARGV[3] and beat == ARGV[4] then return 0 end
		if token ~= ARGV[1] or beat ~= ARGV[2] then return 1 end
		redis.call('HSET', KEYS[1], 'token', ARGV[3], 'beat', ARGV[4], 'json', ARGV[5])
		if tonumber(ARGV[6]) > tonumber(lease[3] or 0) then redis.call('HSET', KEYS[1], 'writes', ARGV[6]) end
		if tonumber(ARGV[7]) > tonumber(lease[4] or 0) then redis.call('HSET', KEYS[1], 'stamped', ARGV[7]) end
		return 0`)
	swapScript = newScript(`
		local now = redis.call('HGET', KEYS[1], ARGV[1]) or ''
		if now == ARGV[3] then return 0 end
		if now ~= ARGV[2] then return 1 end
		if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[1]) else redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
		return 0`)
)

// Leases implements [store.Store].
func (s *Store) Leases(ctx context.Context) (all [store.Shards]store.Lease, err error) {
	err = atOnce(store.Shards, func(shard int) error {
		cmd := redis.NewSliceCmd(ctx, "hmget", key(shard, leaseKey), "json", "writes", "stamped")
		if err := s.do(shard, cmd); err != nil {
			return err
		}
		var fields struct {
			JSON    string `redis:"json"`
			Writes  uint64 `redis:"writes"`
			Stamped int64  `redis:"stamped"`
		}
		if err := cmd.Scan(&fields); err != nil {
			return err
		}
		err := json.Unmarshal([]byte(cmp.Or(fields.JSON, "{}")), &all[shard])
		all[shard].Tally = store.Tally{Writes: fields.Writes, StampedMs: fields.Stamped}
		return err
	})
	return all, err
}

// SwapLease implements [store.Store].
func (s *Store) SwapLease(ctx context.Context, shard int, prev, next store.Lease) error {
	value, err := json.Marshal(next)
	if err != nil {
		return err
	}
	call := leaseScript.call(1, key(shard, leaseKey), prev.Token, prev.Beat, next.Token, next.Beat, value, next.Raise.Writes, next.Raise.StampedMs)
	return verdict(s.eval(ctx, shard, leaseScript, call))
}

// Get implements [store.Store].
func (s *Store) Get(ctx context.Context, name string) ([]byte, error) {
	cmd := redis.NewCmd(ctx, "hget", key(global, registersKey), name)
	if err := s.do(global, cmd); err != nil {
		return nil, err
	}
	return bytesOf(cmd.Val()), nil
}

// Swap implements [store.Store].
func (s *Store) Swap(ctx context.Context, name string, prev, next []byte) error {
	return verdict(s.eval(ctx, global, swapScript, swapScript.call(1, key(global, registersKey), name, prev, next)))
}

// Registers implements [store.Portable].
func (s *Store) Registers(ctx context.Context) (map[string][]byte, error) {
	cmd := redis.NewMapStringStringCmd(ctx, "hgetall", key(global, registersKey))
	if err := s.do(global, cmd); err != nil {
		return nil, err
	}
	all := map[string][]byte{}
	for name, value := range cmd.Val() {
		all[name] = []byte(value)
	}
	return all, nil
}
