package pebblestore

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// A key's first byte names its table. Numbers are big-endian.
const (
	heads     = 'h' // game → count of entries (4 bytes), head
	docs      = 'd' // game → document
	entries   = 'e' // game, position from 0 (4 bytes) → entry
	index     = 'i' // shard, row
	gameRows  = 'x' // game, row: the index again, by game
	results   = 'f' // number (8 bytes) → row of the feed
	dropped   = 'g' // → highest number dropped from the feed (8 bytes)
	leases    = 'l' // shard → JSON
	tallies   = 't' // → for each shard, its writes and its newest stamp (8 bytes each)
	registers = 'r' // name → value
)

// endOfFiles returns the key at which a file that begins with first must end. The tables after
// heads are small, and share their files.
func endOfFiles(first []byte) []byte {
	for _, end := range []byte{entries, entries + 1, heads, heads + 1} {
		if len(first) == 0 || first[0] < end {
			return []byte{end}
		}
	}
	return nil
}

// gameKey builds a key in buf, which may be nil.
func gameKey(buf []byte, table byte, game common.Hash) []byte {
	return append(append(buf[:0], table), game[:]...)
}

func entryKey(buf []byte, game common.Hash, position int) []byte {
	return binary.BigEndian.AppendUint32(gameKey(buf, entries, game), uint32(position))
}

func indexKey(shard int, row string) []byte { return append([]byte{index, byte(shard)}, row...) }

func gameRowKey(game common.Hash, row string) []byte {
	return append(gameKey(nil, gameRows, game), row...)
}

func resultKey(number uint64) []byte { return binary.BigEndian.AppendUint64([]byte{results}, number) }

func registerKey(name string) []byte { return append([]byte{registers}, name...) }

func splitHead(value []byte) (count int, head []byte) {
	if len(value) < 4 {
		return 0, nil
	}
	return int(binary.BigEndian.Uint32(value)), value[4:]
}

type allTallies [store.Shards]store.Tally

func (all *allTallies) appendTo(b []byte) []byte {
	for _, t := range all {
		b = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(b, t.Writes), uint64(t.StampedMs))
	}
	return b
}

// decodeTallies gives zeros for a store that has none yet.
func decodeTallies(value []byte) (all allTallies) {
	for shard := 0; shard < len(all) && len(value) >= 16; shard, value = shard+1, value[16:] {
		all[shard] = store.Tally{Writes: binary.BigEndian.Uint64(value), StampedMs: int64(binary.BigEndian.Uint64(value[8:]))}
	}
	return all
}
