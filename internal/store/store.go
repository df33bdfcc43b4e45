// Package store is the contract between the referee and its storage. A store keeps opaque bytes and
// decides one thing: whether a write stands on the current head and comes from the current owner.
// Start with Write and Load of [Store], on a store from pebblestore, redisstore or memstore.
package store

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"
)

// Version is the format of a store and of the values in it. An older store is raised to it when
// opened. A newer one is refused, untouched.
const Version = 2

// Shards is how many groups the games fall into. A replica leases a shard as a whole.
const Shards = 16

// ShardOf returns the shard of a game.
func ShardOf(game common.Hash) int { return int(game[0]) % Shards }

// These errors mean that a write did not happen. After any other error it may have happened, or may yet.
var (
	ErrConflict = errors.New("store: the value is not the one that the write expected")
	ErrFenced   = errors.New("store: the shard has another owner")
	ErrBehind   = errors.New("store: the shard has lost writes that it had confirmed")
)

// Store is safe for concurrent use by every replica of a keeper.
//
// A write is atomic, and returns nil only once it would survive a power cut and a failover. A write
// that finds its own outcome in place returns nil and changes nothing, so it may be repeated. A read
// sees every write that has returned, and none that could still be lost. No call blocks for more
// than a few seconds, whatever its context.
type Store interface {
	// Write changes one game, and returns how many writes its shard has then had.
	Write(ctx context.Context, w Write) (writes uint64, err error)
	// Load returns a game as of one instant, leaving out its first skip entries. A game that is
	// not stored has a nil Head.
	Load(ctx context.Context, game common.Hash, skip int) (Record, error)
	// Heads returns the head of each game, or nil. The games are of one shard.
	Heads(ctx context.Context, games []common.Hash) ([][]byte, error)
	// Scan returns, in byte order, up to limit rows of a shard's index that have the prefix and
	// come after the given row.
	Scan(ctx context.Context, shard int, prefix, after string, limit int) ([]string, error)

	// Results returns up to limit rows of the feed with numbers above after, and the highest number
	// that was dropped. Rows are numbered from 1 with no gap, one game's in the order written.
	Results(ctx context.Context, after uint64, limit int) (rows []Result, dropped uint64, err error)
	// DropResults forgets the rows up to and including a number.
	DropResults(ctx context.Context, through uint64) error

	// Leases returns each shard's lease; the zero Lease if it was never taken.
	Leases(ctx context.Context) ([Shards]Lease, error)
	// SwapLease stores next if the shard's lease has the Token and Beat of prev.
	SwapLease(ctx context.Context, shard int, prev, next Lease) error

	// Get returns a named register, or nil.
	Get(ctx context.Context, name string) ([]byte, error)
	// Swap sets a register to next if it holds prev. Nil means absent, in both.
	Swap(ctx context.Context, name string, prev, next []byte) error

	// Watch calls hint, which must not block, after another process writes with that topic. Hints
	// may be lost or spurious. Watch itself does not block.
	Watch(topic string, hint func()) (stop func())
	// Status describes the server that holds a shard.
	Status(ctx context.Context, shard int) (Status, error)
	// Exclusive reports whether no other process can have the store open.
	Exclusive() bool
	Close() error
}

// Write is a compare-and-append on one game.
type Write struct {
	Game common.Hash
	// Token must be that of the shard's lease, or the write is fenced.
	Token uint64
	// After is how many writes the shard is known to have had. A shard with fewer is behind.
	After uint64
	// StampedMs is the newest stamp that the write makes, or 0.
	StampedMs int64
	// Prev must be the stored head, nil for a new game, or the write conflicts. Head replaces it,
	// and is never used for two different writes. A nil Head deletes the game.
	Prev, Head []byte
	// Doc, unless nil, replaces the game's document.
	Doc []byte
	// Entries go after the first Keep stored ones. Cut says that more than Keep are stored, and must go.
	Keep    int
	Cut     bool
	Entries [][]byte
	// Index and Unindex are rows to add to and remove from the shard's index. Each is ASCII, and
	// ends in the game's id as 64 hex digits.
	Index, Unindex []string
	// Results are rows for the feed.
	Results [][]byte
	// Topics are hinted to watchers once the write is made.
	Topics []string
}

// Record is a game as it is stored.
type Record struct {
	Head, Doc []byte
	Entries   [][]byte
	// Writes is how many writes the game's shard had had when it was read.
	Writes uint64
}

// Status is what a store can tell of itself. The zero value says nothing.
type Status struct {
	// Run names this run of the server. It changes when the server restarts or another takes its place.
	Run string
	// Crowded means that the space left should be kept for the games that are under way, and for new
	// ones that matter most. NearlyFull means that it should be kept for those that matter most alone.
	Crowded, NearlyFull bool
}

// Result is a row of the feed.
type Result struct {
	Number uint64
	Data   []byte
}
