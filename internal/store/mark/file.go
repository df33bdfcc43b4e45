package mark

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"unsafe"

	"github.com/edsrzf/mmap-go"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/userfile"
)

// record is the content of a mark's file. The file is mapped into memory, so raising a number
// costs a step nothing, outlives the process, and is safe among the replicas of one machine.
type record struct {
	// boot is the Folder.Boot in which the tokens were written.
	boot atomic.Uint64
	// superseded is 1 once another store has signed under the same key.
	superseded atomic.Uint64
	shards     [store.Shards]struct {
		writes, beat, reachedMs atomic.Uint64
		// token is that of the shard's lease while its owner writes this mark, and otherwise 0.
		token atomic.Uint64
	}
}

const recordSize = int(unsafe.Sizeof(record{}))

func (r *record) forgetOwners() {
	for i := range r.shards {
		r.shards[i].token.Store(0)
	}
}

func raise(n *atomic.Uint64, to uint64) {
	for was := n.Load(); was < to && !n.CompareAndSwap(was, to); {
		was = n.Load()
	}
}

// file is a mapped record.
type file struct {
	*record
	memory mmap.MMap
}

func pathOf(dir, identity string) string { return filepath.Join(dir, identity+".mark") }

func openFile(dir, identity string) (*file, error) {
	path := pathOf(dir, identity)
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err != nil || info.Size() != int64(recordSize) {
		return nil, errors.Join(err, fmt.Errorf("%s is damaged: delete it, and the keeper will start with no mark", path))
	}
	memory, err := mmap.Map(f, mmap.RDWR, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &file{(*record)(unsafe.Pointer(&memory[0])), memory}, nil
}

func openOrCreateFile(dir, identity string) (*file, error) {
	f, err := openFile(dir, identity)
	if !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	if err := userfile.Create(pathOf(dir, identity), userfile.Bytes(make([]byte, recordSize))); err != nil {
		return nil, err
	}
	return openFile(dir, identity)
}

func (f *file) close() error { return errors.Join(f.memory.Flush(), f.memory.Unmap()) }

// amend changes a store's record durably, if it has one.
func amend(dir, identity string, change func(*record)) error {
	f, err := openFile(dir, identity)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	change(f.record)
	return f.close()
}
