package mark

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/tachiai-go/keeper/internal/store"
)

// Mark is the open mark of one store. It is safe for concurrent use, and does nothing once closed.
type Mark struct {
	boot uint64
	// signing is set once the store is on record as the one that signs.
	signing atomic.Bool

	// mu keeps the files from being unmapped while they are in use.
	mu       sync.RWMutex
	identity string
	keys     []*keyMark
}

func (m *Mark) each(visit func(*keyMark)) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	for _, k := range m.keys {
		visit(k)
	}
}

// Raise notes that a shard has had so many writes. Call it before showing what the last of them wrote.
func (m *Mark) Raise(shard int, writes uint64) {
	m.each(func(k *keyMark) { raise(&k.shards[shard].writes, writes) })
}

// Reach notes that a shard's clock has shown an instant.
func (m *Mark) Reach(shard int, ms int64) {
	m.each(func(k *keyMark) { raise(&k.shards[shard].reachedMs, uint64(ms)) })
}

// Note records a lease that the store has confirmed. Owned says that this process holds it.
func (m *Mark) Note(shard int, l store.Lease, owned bool) {
	m.each(func(k *keyMark) {
		s := &k.shards[shard]
		raise(&s.writes, l.Tally.Writes)
		raise(&s.beat, l.Beat)
		raise(&s.reachedMs, uint64(max(l.AliveMs, l.Tally.StampedMs)))
		if owned {
			s.token.Store(l.Token)
		} else if token := s.token.Load(); token != l.Token {
			s.token.CompareAndSwap(token, 0)
		}
	})
}

// Writes returns how many writes a shard is known to have had, by any replica that shares the mark.
func (m *Mark) Writes(shard int) (writes uint64) {
	m.each(func(k *keyMark) { writes = max(writes, k.shards[shard].writes.Load()) })
	return writes
}

// Beat returns the highest beat that a shard's lease is known to have had.
func (m *Mark) Beat(shard int) (beat uint64) {
	m.each(func(k *keyMark) { beat = max(beat, k.shards[shard].beat.Load()) })
	return beat
}

// Followed reports whether the mark has followed every write under a lease: its owner wrote the
// mark in this boot, and the store has not been exported since.
func (m *Mark) Followed(shard int, l store.Lease) (followed bool) {
	m.each(func(k *keyMark) { followed = followed || m.boot != 0 && k.shards[shard].token.Load() == l.Token })
	return followed
}

// Signs puts the store on record as the one that signs, which supersedes the one before it. Call it
// before the store takes a game or a stamp. A store that is started by mistake and does neither
// leaves the right one unharmed.
func (m *Mark) Signs() error {
	if m.signing.Load() {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, k := range m.keys {
		last, err := readName(k.dir, signerName)
		if err == nil && last != "" && last != m.identity {
			err = amend(k.dir, last, func(r *record) { r.superseded.Store(1) })
		}
		if err == nil {
			err = writeName(k.dir, signerName, m.identity)
		}
		if err != nil {
			return fmt.Errorf("writing the store's mark: %w", err)
		}
	}
	m.signing.Store(true)
	return nil
}

// Rename follows a store that has taken a new identity. The old mark stays, to catch other old copies.
func (m *Mark) Rename(identity string) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.identity = identity
	for _, k := range m.keys {
		err = errors.Join(err, k.use(identity, m.boot))
	}
	return err
}

// Started lets other keepers check their stores.
func (m *Mark) Started() { m.each(func(k *keyMark) { _ = k.start.Unlock() }) }

// Close writes the mark to disk and gives up its locks.
func (m *Mark) Close() (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, k := range m.keys {
		if k.file != nil {
			err = errors.Join(err, k.close())
		}
		err = errors.Join(err, k.live.Unlock(), k.start.Unlock())
	}
	m.keys = nil
	return err
}
