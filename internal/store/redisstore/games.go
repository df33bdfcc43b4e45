package redisstore

import (
	"context"
	_ "embed" // for the script
	"encoding/hex"
	"math"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/redis/go-redis/v9"

	"github.com/tachiai-go/keeper/internal/store"
)

//go:embed write.lua
var writeSource string

var (
	writeScript = newScript(writeSource)
	loadScript  = newScript(`
		local game = redis.call('HMGET', KEYS[1], 'head', 'doc')
		return {game[1], game[2], redis.call('LRANGE', KEYS[2], ARGV[1], -1),
			ARGV[2] and redis.call('HKEYS', KEYS[1]) or {}, tonumber(redis.call('HGET', KEYS[3], 'writes') or 0)}`)
	headsScript = newScript(`
		local heads = {}
		for i, game in ipairs(KEYS) do heads[i] = redis.call('HGET', game, 'head') end
		return heads`)
)

// verdict reads the reply of a script that swaps.
func verdict(cmd *redis.Cmd, err error) error {
	if err != nil {
		return err
	}
	if cmd.Val() != int64(0) {
		return store.ErrConflict
	}
	return nil
}

// refusals are the write script's, by the number that it returns.
var refusals = map[int64]error{-1: store.ErrConflict, -2: store.ErrFenced, -3: store.ErrBehind}

// Write implements [store.Store].
func (s *Store) Write(ctx context.Context, w store.Write) (uint64, error) {
	shard := store.ShardOf(w.Game)
	plain := w.Prev != nil && w.Head != nil && w.Doc == nil && !w.Cut && len(w.Index)+len(w.Unindex)+len(w.Results) == 0
	keys := []any{key(shard, leaseKey), gameKey(gamePart, w.Game), gameKey(entryPart, w.Game)}
	if !plain {
		keys = append(keys, key(shard, indexKey), key(shard, gamesKey), key(shard, outboxKey))
	}
	call := counted(append(writeScript.call(len(keys), keys...), w.Token, w.After, w.StampedMs, w.Prev, w.Head), w.Entries)
	if !plain {
		keep := -1
		if w.Cut {
			keep = w.Keep
		}
		call = append(call, hex.EncodeToString(w.Game[:]), keep, w.Doc)
		call = counted(counted(counted(call, w.Unindex), w.Index), w.Results)
	}
	cmd, err := s.eval(ctx, shard, writeScript, call, w.Topics...)
	if err != nil {
		return 0, err
	}
	writes, err := cmd.Int64()
	if writes < 0 {
		return 0, refusals[writes]
	}
	return uint64(writes), err
}

func counted[T any](call []any, list []T) []any {
	call = append(call, len(list))
	for _, item := range list {
		call = append(call, item)
	}
	return call
}

// Load implements [store.Store].
func (s *Store) Load(ctx context.Context, game common.Hash, skip int) (store.Record, error) {
	w, err := s.load(ctx, game, skip, false)
	return store.Record{Head: w.Head, Doc: w.Doc, Entries: w.Entries, Writes: w.After}, err
}

func (s *Store) load(ctx context.Context, game common.Hash, skip int, withRows bool) (w store.Write, _ error) {
	call := loadScript.call(3, gameKey(gamePart, game), gameKey(entryPart, game), key(store.ShardOf(game), leaseKey), min(skip, math.MaxInt32))
	if withRows {
		call = append(call, 1)
	}
	cmd, err := s.eval(ctx, store.ShardOf(game), loadScript, call)
	if err != nil {
		return w, err
	}
	reply := cmd.Val().([]any)
	w = store.Write{Game: game, Head: bytesOf(reply[0]), Doc: bytesOf(reply[1]), Entries: listOf(reply[2])}
	if writes, ok := reply[4].(int64); ok && !withRows {
		w.After = uint64(writes)
	}
	for _, field := range listOf(reply[3]) {
		if row, ok := strings.CutPrefix(string(field), "+"); ok {
			w.Index = append(w.Index, row)
		}
	}
	slices.Sort(w.Index)
	return w, nil
}

func listOf(reply any) [][]byte {
	items, _ := reply.([]any)
	list := make([][]byte, len(items))
	for i, item := range items {
		list[i] = bytesOf(item)
	}
	return list
}

// Heads implements [store.Store].
func (s *Store) Heads(ctx context.Context, games []common.Hash) ([][]byte, error) {
	if len(games) == 0 {
		return nil, nil
	}
	call := headsScript.call(len(games))
	for _, game := range games {
		call = append(call, gameKey(gamePart, game))
	}
	cmd, err := s.eval(ctx, store.ShardOf(games[0]), headsScript, call)
	if err != nil {
		return nil, err
	}
	return listOf(cmd.Val()), nil
}

// Scan implements [store.Store].
func (s *Store) Scan(ctx context.Context, shard int, prefix, after string, limit int) ([]string, error) {
	return s.scan(ctx, shard, indexKey, prefix, after, limit)
}

func (s *Store) scan(ctx context.Context, shard int, set, prefix, after string, limit int) ([]string, error) {
	cmd := redis.NewStringSliceCmd(ctx, "zrangebylex", key(shard, set), "["+max(prefix, after+"\x00"), "("+prefix+"\xff", "limit", 0, limit)
	if err := s.do(shard, cmd); err != nil {
		return nil, err
	}
	return cmd.Val(), nil
}

// EachGame implements [store.Portable].
func (s *Store) EachGame(ctx context.Context, visit func(store.Write) error) error {
	// Few at a time, since a keeper's steps wait behind them.
	const page = 16
	for shard, after := 0, ""; shard < store.Shards && ctx.Err() == nil; {
		ids, err := s.scan(ctx, shard, gamesKey, "", after, page)
		if err != nil {
			return err
		}
		games := make([]store.Write, len(ids))
		err = atOnce(len(ids), func(i int) (err error) {
			games[i], err = s.load(ctx, common.HexToHash(ids[i]), 0, true)
			return err
		})
		for _, w := range games {
			if err == nil && w.Head != nil {
				err = visit(w)
			}
		}
		if err != nil {
			return err
		}
		if len(ids) < page {
			shard, after = shard+1, ""
		} else {
			after = ids[page-1]
		}
	}
	return ctx.Err()
}
