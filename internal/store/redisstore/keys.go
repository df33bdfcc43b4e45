package redisstore

import (
	"encoding/hex"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

// A slot is a group of keys with one hash tag, which a script may change together. Each shard has
// one, and what belongs to no shard is in the last.
const (
	global = store.Shards
	slots  = store.Shards + 1
)

// The shards' tags hash to evenly spaced slots of a Cluster, so its masters get even shares.
var tags = [slots]string{
	"0.13", "1.18", "2.20", "3.8", "4.67", "5.229", "6.43", "7.48",
	"8.20", "9.38", "a.148", "b.29", "c.2", "d.79", "e.18", "f.59",
	"all",
}

// The keys of a shard.
const (
	leaseKey   = "lease"  // hash: token, beat, json, and the tally: writes, stamped
	indexKey   = "index"  // sorted set of rows
	gamesKey   = "games"  // sorted set of ids
	outboxKey  = "outbox" // stream of results on their way to the feed: us (the server's time), data
	gamePart   = "g:"     // hash: head, doc, and "+" before each of the game's index rows
	entryPart  = "e:"     // list of entries
	barrierKey = "barrier"
)

// The global keys.
const (
	formatKey    = "format"
	registersKey = "registers" // hash
	feedKey      = "feed"      // stream whose ids are the rows' numbers
	feedStateKey = "feedstate" // hash: last, dropped, taken (how far each outbox is in the feed)
)

const hintChannel = "tachiai:hints"

func key(slot int, name string) string { return "tachiai:{" + tags[slot] + "}:" + name }

func gameKey(part string, game common.Hash) string {
	return key(store.ShardOf(game), part+hex.EncodeToString(game[:]))
}
