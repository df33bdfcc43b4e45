// Package pebblestore is the embedded store: one folder, open in one process. Start with [Open].
//
// One goroutine makes every change, many to a sync. Pebble shows a batch to readers before it is
// synced, so reads go through a snapshot that is renewed after each sync.
package pebblestore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"time"

	"github.com/cockroachdb/pebble/v2"
	"github.com/cockroachdb/pebble/v2/bloom"
	"github.com/cockroachdb/pebble/v2/vfs"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/batch"
)

const (
	patience = 3 * time.Second

	// The version lies outside Pebble, since merely opening Pebble rewrites files.
	formatFile = "FORMAT"
	formatLine = "tachiai store %d\n"
)

// ErrInUse means that another process has the folder open.
var ErrInUse = errors.New("another keeper has it open")

// Store implements [store.Portable].
type Store struct {
	dir   string
	db    *pebble.DB
	lock  *pebble.Lock
	disk  *patientFS
	paced pacedFS
	queue *batch.Queue[change]
	state writerState // the queue's goroutine alone uses it

	mu      sync.RWMutex
	synced  *synced // nil once closed
	readers sync.WaitGroup
}

// Open opens the store in a folder, and makes both if need be.
func Open(dir string, log zerolog.Logger) (*Store, error) {
	s, err := open(vfs.Default, dir, log)
	if err != nil {
		return nil, fmt.Errorf("the store in %s: %w", dir, err)
	}
	return s, nil
}

func open(files vfs.FS, dir string, log zerolog.Logger) (*Store, error) {
	current, err := checkFormat(files, dir)
	if err != nil {
		return nil, err
	}
	if err := files.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	s := &Store{dir: dir, disk: &patientFS{FS: files, log: log}}
	s.paced.FS = s.disk
	s.lock, err = pebble.LockDirectory(dir, files)
	if errors.As(err, new(*fs.PathError)) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w: stop that one, or give each its own --data (%w)", ErrInUse, err)
	}
	if !current {
		err = writeFormat(files, dir)
	}
	if err == nil {
		s.db, err = pebble.Open(dir, s.options(log))
	}
	if err != nil {
		return nil, errors.Join(err, s.lock.Close())
	}
	s.paced.db.Store(s.db)
	s.synced, s.queue = s.newSynced(), batch.New(patience, s.commit)
	if err := s.loadState(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) options(log zerolog.Logger) *pebble.Options {
	o := &pebble.Options{
		FS: &s.paced, Lock: s.lock, Logger: logger{log},
		// Named, so that a newer Pebble does not change the files behind the store's version.
		FormatMajorVersion: pebble.FormatTableFormatV6,
		// Memtables count against the cache. Their size also bounds the log that a restart replays.
		CacheSize: 80 << 20, MemTableSize: 16 << 20, MemTableStopWritesThreshold: 4,
		// Game ids are random, so every flush overlaps all of the level below: merge many at a time.
		L0CompactionThreshold: 8, L0StopWritesThreshold: 200, LBaseMaxBytes: 256 << 20,
	}
	o.TargetFileSizes[0] = 8 << 20
	o.Levels[0] = pebble.LevelOptions{BlockSize: 4 << 10, IndexBlockSize: 64 << 10, FilterPolicy: bloom.FilterPolicy(10)}
	// Each table gets files of its own. Waking a game then opens no file of entries, which are most of the store.
	o.Experimental.SpanPolicyFunc = func(first []byte) (pebble.SpanPolicy, []byte, error) {
		return pebble.SpanPolicy{}, endOfFiles(first), nil
	}
	o.Experimental.ReadSamplingMultiplier = -1
	// Nearly every byte is a signature or a hash.
	o.ApplyCompressionSettings(func() pebble.DBCompressionSettings { return pebble.DBCompressionNone })
	return o
}

// checkFormat reports whether the folder is marked as a store of this version, and refuses a newer one.
func checkFormat(files vfs.FS, dir string) (bool, error) {
	f, err := files.Open(files.PathJoin(dir, formatFile))
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer f.Close()
	var version int
	if _, err := fmt.Fscanf(f, formatLine, &version); err != nil {
		return false, fmt.Errorf("its file %s is not a keeper's: %w", formatFile, err)
	}
	return version == store.Version, store.CheckVersion(version)
}

// writeFormat marks a new or older store. Pebble syncs the folder as it opens, but not those above it.
func writeFormat(files vfs.FS, dir string) error {
	for below, above := dir, files.PathDir(dir); above != below; below, above = above, files.PathDir(above) {
		// One that cannot be synced, such as a read-only root, was not made just now.
		if f, err := files.OpenDir(above); err == nil {
			_, _ = f.Sync(), f.Close()
		}
	}
	path := files.PathJoin(dir, formatFile)
	f, err := files.Create(path+".new", vfs.WriteCategoryUnspecified)
	if err != nil {
		return err
	}
	_, err = io.WriteString(f, fmt.Sprintf(formatLine, store.Version))
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return files.Rename(path+".new", path)
}

// Watch implements [store.Store]. No other process writes, so it never hints.
func (*Store) Watch(string, func()) func() { return func() {} }

// Status implements [store.Store]. It names no run, since the files can be replaced whenever no keeper has them open.
func (s *Store) Status(context.Context, int) (store.Status, error) {
	disk, err := s.disk.GetDiskUsage(s.dir)
	if err != nil {
		return store.Status{}, fmt.Errorf("measuring the disk: %w", err)
	}
	spare := min(disk.TotalBytes/4, 2<<30)
	return store.Status{Crowded: disk.AvailBytes < spare, NearlyFull: disk.AvailBytes < spare/2}, nil
}

// Exclusive implements [store.Store].
func (*Store) Exclusive() bool { return true }

// Close implements [store.Store]. On a full disk it leaves the files as a crash would, which loses nothing.
func (s *Store) Close() error {
	s.paced.db.Store(nil)
	if err := s.queue.Close(); err != nil || s.disk.full() {
		return errors.Join(err, s.disk.err())
	}
	if !s.publish(nil) {
		return nil
	}
	s.readers.Wait()
	return errors.Join(s.db.Close(), s.lock.Close())
}

type logger struct{ zerolog.Logger }

func (l logger) Infof(format string, args ...any)  { l.Debug().Msgf("pebble: "+format, args...) }
func (l logger) Errorf(format string, args ...any) { l.Error().Msgf("pebble: "+format, args...) }

// Fatalf must not return, even if the log is switched off.
func (l logger) Fatalf(format string, args ...any) { panic(fmt.Sprintf("pebble: "+format, args...)) }
