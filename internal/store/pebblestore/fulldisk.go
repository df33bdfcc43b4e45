package pebblestore

import (
	"errors"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/cockroachdb/pebble/v2/vfs"
	"github.com/rs/zerolog"
)

var errDiskFull = errors.New("the disk is full: free some space, and the store will go on")

// patientFS waits for space where a file system would refuse, because Pebble ends the process if
// it cannot write its log. A failed sync is not repeated: the kernel may have dropped the pages, and
// would then report success.
type patientFS struct {
	vfs.FS
	log     zerolog.Logger
	waiting atomic.Int32
}

func (p *patientFS) full() bool { return p.waiting.Load() > 0 }

func (p *patientFS) err() error {
	if p.full() {
		return errDiskFull
	}
	return nil
}

func noSpace(err error) bool { return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) }

func (p *patientFS) retry(try func() error) error {
	err := try()
	if !noSpace(err) {
		return err
	}
	if p.waiting.Add(1) == 1 {
		p.log.Error().Err(err).Msg(errDiskFull.Error())
	}
	for ; noSpace(err); err = try() {
		time.Sleep(100 * time.Millisecond)
	}
	if p.waiting.Add(-1) == 0 {
		p.log.Info().Msg("the disk has space again")
	}
	return err
}

func (p *patientFS) file(open func() (vfs.File, error)) (f vfs.File, err error) {
	if err := p.retry(func() error { f, err = open(); return err }); err != nil {
		return nil, err
	}
	return patientFile{f, p}, nil
}

func (p *patientFS) Create(name string, c vfs.DiskWriteCategory) (vfs.File, error) {
	return p.file(func() (vfs.File, error) { return p.FS.Create(name, c) })
}

func (p *patientFS) ReuseForWrite(from, to string, c vfs.DiskWriteCategory) (vfs.File, error) {
	return p.file(func() (vfs.File, error) { return p.FS.ReuseForWrite(from, to, c) })
}

func (p *patientFS) Rename(from, to string) error {
	return p.retry(func() error { return p.FS.Rename(from, to) })
}

func (p *patientFS) Unwrap() vfs.FS { return p.FS }

type patientFile struct {
	vfs.File
	disk *patientFS
}

func (f patientFile) Write(b []byte) (written int, err error) {
	err = f.disk.retry(func() error {
		n, err := f.File.Write(b[written:])
		written += n
		return err
	})
	return written, err
}
