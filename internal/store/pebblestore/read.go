package pebblestore

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"

	"github.com/cockroachdb/pebble/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

func (v *view) dropped() uint64 {
	if value := v.get([]byte{dropped}); len(value) == 8 {
		return binary.BigEndian.Uint64(value)
	}
	return 0
}

func (v *view) game(id common.Hash, skip int) (store.Record, error) {
	count, head := splitHead(v.get(gameKey(nil, heads, id)))
	if head == nil {
		return store.Record{}, nil
	}
	g := store.Record{Head: head, Doc: v.get(gameKey(nil, docs, id))}
	if skip >= count {
		return g, nil
	}
	g.Entries = make([][]byte, 0, min(count-skip, 2048))
	for _, entry := range v.each(gameKey(nil, entries, id), entryKey(nil, id, skip)) {
		g.Entries = append(g.Entries, bytes.Clone(entry))
	}
	if skip+len(g.Entries) != count {
		return store.Record{}, fmt.Errorf("game %s has %d of its %d entries", id, skip+len(g.Entries), count)
	}
	return g, nil
}

// Load implements [store.Store].
func (s *Store) Load(_ context.Context, game common.Hash, skip int) (g store.Record, err error) {
	err = s.read(func(v *view) (err error) {
		g, err = v.game(game, skip)
		g.Writes = v.tallies[store.ShardOf(game)].Writes
		return err
	})
	return g, err
}

// Heads implements [store.Store].
func (s *Store) Heads(_ context.Context, games []common.Hash) ([][]byte, error) {
	found := make([][]byte, len(games))
	return found, s.read(func(v *view) error {
		// Recovery asks for heads in the order of their keys, which one iterator reads fastest.
		v.iterate([]byte{heads}, func(it *pebble.Iterator) {
			for i := 0; i < len(games) && it.Error() == nil; i++ {
				if it.SeekPrefixGE(gameKey(nil, heads, games[i])) {
					_, found[i] = splitHead(bytes.Clone(it.Value()))
				}
			}
		})
		return nil
	})
}

// Scan implements [store.Store].
func (s *Store) Scan(_ context.Context, shard int, prefix, after string, limit int) (rows []string, err error) {
	err = s.read(func(v *view) error {
		for key := range v.each(indexKey(shard, prefix), indexKey(shard, after+"\x00")) {
			if len(rows) == limit {
				break
			}
			rows = append(rows, string(key[2:]))
		}
		return nil
	})
	return rows, err
}

// Results implements [store.Store].
func (s *Store) Results(_ context.Context, after uint64, limit int) (rows []store.Result, gone uint64, err error) {
	err = s.read(func(v *view) error {
		gone = v.dropped()
		for key, data := range v.each([]byte{results}, append(resultKey(after), 0)) {
			if len(rows) == limit {
				break
			}
			rows = append(rows, store.Result{Number: binary.BigEndian.Uint64(key[1:]), Data: bytes.Clone(data)})
		}
		return nil
	})
	return rows, gone, err
}

// Leases implements [store.Store].
func (s *Store) Leases(context.Context) (all [store.Shards]store.Lease, err error) {
	err = s.read(func(v *view) error {
		counted := decodeTallies(v.get([]byte{tallies}))
		for shard := range all {
			if value := v.get([]byte{leases, byte(shard)}); value != nil {
				if err := json.Unmarshal(value, &all[shard]); err != nil {
					return fmt.Errorf("the lease of shard %d: %w", shard, err)
				}
			}
			all[shard].Tally = counted[shard]
		}
		return nil
	})
	return all, err
}

// Get implements [store.Store].
func (s *Store) Get(_ context.Context, name string) (value []byte, err error) {
	err = s.read(func(v *view) error {
		value = v.get(registerKey(name))
		return nil
	})
	return value, err
}

// Registers implements [store.Portable].
func (s *Store) Registers(context.Context) (map[string][]byte, error) {
	all := map[string][]byte{}
	return all, s.read(func(v *view) error {
		for key, value := range v.each([]byte{registers}, nil) {
			all[string(key[1:])] = bytes.Clone(value)
		}
		return nil
	})
}

// EachGame implements [store.Portable]. It takes a new view for each game, so a slow visitor pins no files.
func (s *Store) EachGame(ctx context.Context, visit func(store.Write) error) error {
	for from := []byte{heads}; ctx.Err() == nil; {
		var w store.Write
		err := s.read(func(v *view) error {
			for key := range v.each([]byte{heads}, from) {
				w.Game = common.BytesToHash(key[1:])
				g, err := v.game(w.Game, 0)
				w.Head, w.Doc, w.Entries = g.Head, g.Doc, g.Entries
				prefix := gameRowKey(w.Game, "")
				for key := range v.each(prefix, prefix) {
					w.Index = append(w.Index, string(key[len(prefix):]))
				}
				return err
			}
			return nil
		})
		if err != nil || w.Head == nil {
			return err
		}
		if err := visit(w); err != nil {
			return err
		}
		from = append(gameKey(nil, heads, w.Game), 0)
	}
	return ctx.Err()
}
