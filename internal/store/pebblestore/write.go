package pebblestore

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/cockroachdb/pebble/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/batch"
)

// remembered is how many games each of the two generations of tips holds.
const remembered = 200_000

// change is a game's write, unless other is set. A step thus needs no closure.
type change struct {
	write store.Write
	// writes is where the write leaves its shard's count.
	writes *uint64
	other  func(*pebble.Batch) error
}

// tip is what a write needs to know of a game. It has no pointer, so the collector skips the maps.
type tip struct {
	head  [sha256.Size]byte
	count int
}

// writerState is the store as it stands after the batch under construction.
type writerState struct {
	tips, oldTips       map[common.Hash]tip
	leases              [store.Shards]store.Lease
	tallies             allTallies
	lastResult, dropped uint64
	registers           map[string][]byte // those set in this batch
	key, value          []byte            // scratch
}

func (s *Store) loadState() (err error) {
	st := &s.state
	st.tips, st.registers = map[common.Hash]tip{}, map[string][]byte{}
	st.key = make([]byte, 0, 64)
	st.leases, err = s.Leases(context.Background())
	if err != nil {
		return err
	}
	for shard, l := range st.leases {
		st.tallies[shard] = l.Tally
	}
	s.publish(s.newSynced())
	return s.read(func(v *view) error {
		st.dropped = v.dropped()
		st.lastResult = st.dropped
		v.iterate([]byte{results}, func(it *pebble.Iterator) {
			if it.Last() {
				st.lastResult = binary.BigEndian.Uint64(it.Key()[1:])
			}
		})
		return nil
	})
}

func (s *Store) do(c change) error {
	err := s.queue.Do(c)
	if errors.Is(err, batch.ErrStalled) && s.disk.full() {
		return s.disk.err()
	}
	return err
}

// commit makes a group of changes with one sync. Each checks before it touches the batch. The
// errors of Set and Delete are dropped, as only an indexed batch has any.
func (s *Store) commit(changes []change, errs []error) {
	st, b := &s.state, s.db.NewBatch()
	defer b.Close()
	for i := range changes {
		if c := &changes[i]; c.other != nil {
			errs[i] = c.other(b)
		} else {
			errs[i] = s.apply(b, &c.write)
			*c.writes = st.tallies[store.ShardOf(c.write.Game)].Writes
		}
	}
	if !b.Empty() {
		st.value = st.tallies.appendTo(st.value[:0])
		_ = b.Set([]byte{tallies}, st.value, nil)
		if err := b.Commit(pebble.Sync); err != nil {
			// Pebble itself ends the process for a failed write; writerState is now ahead of the disk.
			panic(fmt.Errorf("pebble: commit: %w", err))
		}
		s.publish(s.newSynced())
	}
	clear(st.registers)
	if len(st.tips) >= remembered {
		st.tips, st.oldTips = map[common.Hash]tip{}, st.tips
	}
}

// Write implements [store.Store].
func (s *Store) Write(_ context.Context, w store.Write) (uint64, error) {
	writes := new(uint64)
	if err := s.do(change{write: w, writes: writes}); err != nil {
		return 0, err
	}
	return *writes, nil
}

func (s *Store) apply(b *pebble.Batch, w *store.Write) error {
	st, shard := &s.state, store.ShardOf(w.Game)
	if st.leases[shard].Token != w.Token {
		return store.ErrFenced
	}
	tally := &st.tallies[shard]
	if tally.Writes < w.After {
		return store.ErrBehind
	}
	was, err := s.tip(w.Game)
	next := tip{sha256.Sum256(w.Head), w.Keep + len(w.Entries)}
	switch {
	case err != nil || was.head == next.head:
		return err
	case was.head != sha256.Sum256(w.Prev):
		return store.ErrConflict
	case w.Head == nil:
		next.count = 0
		_ = b.Delete(gameKey(st.key, heads, w.Game), nil)
		_ = b.Delete(gameKey(st.key, docs, w.Game), nil)
	default:
		st.value = append(binary.BigEndian.AppendUint32(st.value[:0], uint32(next.count)), w.Head...)
		_ = b.Set(gameKey(st.key, heads, w.Game), st.value, nil)
		if w.Doc != nil {
			_ = b.Set(gameKey(st.key, docs, w.Game), w.Doc, nil)
		}
		for i, entry := range w.Entries {
			_ = b.Set(entryKey(st.key, w.Game, w.Keep+i), entry, nil)
		}
	}
	// One by one, because many range deletions slow every read.
	for i := next.count; i < was.count; i++ {
		_ = b.Delete(entryKey(st.key, w.Game, i), nil)
	}
	for _, row := range w.Unindex {
		_ = b.Delete(indexKey(shard, row), nil)
		_ = b.Delete(gameRowKey(w.Game, row), nil)
	}
	for _, row := range w.Index {
		_ = b.Set(indexKey(shard, row), nil, nil)
		_ = b.Set(gameRowKey(w.Game, row), nil, nil)
	}
	for _, data := range w.Results {
		st.lastResult++
		_ = b.Set(resultKey(st.lastResult), data, nil)
	}
	st.tips[w.Game] = next
	*tally = tally.Max(store.Tally{Writes: tally.Writes + 1, StampedMs: w.StampedMs})
	return nil
}

func (s *Store) tip(game common.Hash) (tip, error) {
	if t, ok := s.state.tips[game]; ok {
		return t, nil
	}
	if t, ok := s.state.oldTips[game]; ok {
		return t, nil
	}
	value, err := valueOf(s.db, gameKey(s.state.key, heads, game))
	count, head := splitHead(value)
	return tip{sha256.Sum256(head), count}, err
}

// DropResults implements [store.Store].
func (s *Store) DropResults(_ context.Context, through uint64) error {
	return s.do(change{other: func(b *pebble.Batch) error {
		st := &s.state
		if through <= st.dropped {
			return nil
		}
		_ = b.DeleteRange(resultKey(st.dropped), append(resultKey(through), 0), nil)
		st.dropped, st.lastResult = through, max(st.lastResult, through)
		return b.Set([]byte{dropped}, binary.BigEndian.AppendUint64(nil, through), nil)
	}})
}

// RestoreResults implements [store.Portable].
func (s *Store) RestoreResults(_ context.Context, rows []store.Result) error {
	return s.do(change{other: func(b *pebble.Batch) error {
		for _, row := range rows {
			_ = b.Set(resultKey(row.Number), row.Data, nil)
			s.state.lastResult = max(s.state.lastResult, row.Number)
		}
		return nil
	}})
}

// SwapLease implements [store.Store].
func (s *Store) SwapLease(_ context.Context, shard int, prev, next store.Lease) error {
	value, err := json.Marshal(next)
	if err != nil {
		return err
	}
	return s.do(change{other: func(b *pebble.Batch) error {
		switch l := s.state.leases[shard]; {
		case l.Token == next.Token && l.Beat == next.Beat:
			return nil
		case l.Token != prev.Token || l.Beat != prev.Beat:
			return store.ErrConflict
		}
		s.state.leases[shard], s.state.tallies[shard] = next, s.state.tallies[shard].Max(next.Raise)
		return b.Set([]byte{leases, byte(shard)}, value, nil)
	}})
}

// Swap implements [store.Store].
func (s *Store) Swap(_ context.Context, name string, prev, next []byte) error {
	return s.do(change{other: func(b *pebble.Batch) (err error) {
		now, ok := s.state.registers[name]
		if !ok {
			now, err = valueOf(s.db, registerKey(name))
		}
		switch {
		case err != nil || bytes.Equal(now, next):
			return err
		case !bytes.Equal(now, prev):
			return store.ErrConflict
		}
		s.state.registers[name] = next
		if next == nil {
			return b.Delete(registerKey(name), nil)
		}
		return b.Set(registerKey(name), next, nil)
	}})
}
