package pebblestore

import (
	"bytes"
	"errors"
	"iter"
	"sync/atomic"

	"github.com/cockroachdb/pebble/v2"

	"github.com/tachiai-go/keeper/internal/store/batch"
)

// synced is the store as one sync left it.
type synced struct {
	snapshot *pebble.Snapshot
	tallies  allTallies
	// users counts the reads in hand, plus one until the next sync.
	users atomic.Int64
}

func (s *Store) newSynced() *synced {
	now := &synced{snapshot: s.db.NewSnapshot(), tallies: s.state.tallies}
	now.users.Store(1)
	return now
}

func (s *synced) release() {
	if s.users.Add(-1) == 0 {
		_ = s.snapshot.Close() // it has no error to give
	}
}

// publish replaces what readers see. It reports false if the store was closed.
func (s *Store) publish(next *synced) bool {
	s.mu.Lock()
	last := s.synced
	s.synced = next
	s.mu.Unlock()
	if last != nil {
		last.release()
	}
	return last != nil
}

// view is one read of the store. Its errors gather in err, which read returns.
type view struct {
	*synced
	err error
}

func (s *Store) read(use func(*view) error) error {
	s.mu.RLock()
	v := &view{synced: s.synced}
	if v.synced == nil {
		s.mu.RUnlock()
		return batch.ErrClosed
	}
	v.users.Add(1)
	s.readers.Add(1)
	s.mu.RUnlock()
	defer s.readers.Done()
	defer v.release()
	err := use(v)
	return errors.Join(v.err, err)
}

// get stops at the newest file that has the key. An iterator would open every level.
func (v *view) get(key []byte) []byte {
	value, err := valueOf(v.snapshot, key)
	v.err = errors.Join(v.err, err)
	return value
}

// valueOf returns nil for a key that is absent.
func valueOf(from pebble.Reader, key []byte) ([]byte, error) {
	value, closer, err := from.Get(key)
	if errors.Is(err, pebble.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return bytes.Clone(value), closer.Close()
}

// iterate lends an iterator over the keys that have a prefix. Without those bounds, a read would
// wade through the deleted keys that follow.
func (v *view) iterate(prefix []byte, use func(*pebble.Iterator)) {
	it, err := v.snapshot.NewIter(&pebble.IterOptions{LowerBound: prefix, UpperBound: successor(prefix)})
	if err == nil {
		use(it)
		err = it.Close()
	}
	v.err = errors.Join(v.err, err)
}

// each yields the keys that have a prefix, from a key on, and their values. Both are lent for one turn.
func (v *view) each(prefix, from []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		v.iterate(prefix, func(it *pebble.Iterator) {
			for ok := it.SeekGE(from); ok && yield(it.Key(), it.Value()); {
				ok = it.Next()
			}
		})
	}
}

// successor is the first key past all that have a prefix. No table's byte is 0xff.
func successor(prefix []byte) []byte {
	end := bytes.Clone(prefix)
	for end[len(end)-1] == 0xff {
		end = end[:len(end)-1]
	}
	end[len(end)-1]++
	return end
}
