package pebblestore

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/common"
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
	registers = 'r' // name → value
)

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
