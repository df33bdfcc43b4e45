package redisstore

import (
	"context"
	"encoding/json"

	"github.com/redis/go-redis/v9"

	"github.com/tachiai-go/keeper/internal/store"
)

var (
	leaseScript = newScript(`
		local lease = redis.call('HMGET', KEYS[1], 'token', 'beat')
		local token, beat = lease[1] or '0', lease[2] or '0'
		if token == ARGV[3] and beat == ARGV[4] then return 0 end
		if token ~= ARGV[1] or beat ~= ARGV[2] then return 1 end
		redis.call('HSET', KEYS[1], 'token', ARGV[3], 'beat', ARGV[4], 'json', ARGV[5])
		return 0`)
	swapScript = newScript(`
		local now = redis.call('HGET', KEYS[1], ARGV[1]) or ''
		if now == ARGV[3] then return 0 end
		if now ~= ARGV[2] then return 1 end
		if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[1]) else redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
		return 0`)
)

// field returns a field of a hash, or nil.
func (s *Store) field(ctx context.Context, slot int, hash, name string) ([]byte, error) {
	cmd := redis.NewCmd(ctx, "hget", key(slot, hash), name)
	if err := s.do(slot, cmd); err != nil {
		return nil, err
	}
	return bytesOf(cmd.Val()), nil
}

// Leases implements [store.Store].
func (s *Store) Leases(ctx context.Context) (all [store.Shards]store.Lease, err error) {
	err = atOnce(store.Shards, func(shard int) error {
		value, err := s.field(ctx, shard, leaseKey, "json")
		if value == nil {
			return err
		}
		return json.Unmarshal(value, &all[shard])
	})
	return all, err
}

// SwapLease implements [store.Store].
func (s *Store) SwapLease(ctx context.Context, shard int, prev, next store.Lease) error {
	value, err := json.Marshal(next)
	if err != nil {
		return err
	}
	return verdict(s.eval(ctx, shard, leaseScript, leaseScript.call(1, key(shard, leaseKey), prev.Token, prev.Beat, next.Token, next.Beat, value)))
}

// Get implements [store.Store].
func (s *Store) Get(ctx context.Context, name string) ([]byte, error) {
	return s.field(ctx, global, registersKey, name)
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
