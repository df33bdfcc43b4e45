package pebblestore

import (
	"sync/atomic"
	"time"

	"github.com/cockroachdb/pebble/v2"
	"github.com/cockroachdb/pebble/v2/vfs"
)

// A compaction would take a whole core for seconds, and steps would queue behind it. So after each
// stint of work it rests for twice as long.
const stint, maxRest = 500 * time.Microsecond, 4 * time.Millisecond

// maxBacklog is how many flushes may wait for a compaction before it stops resting.
const maxBacklog = 24

// pacedFS slows compactions, and nothing that a write waits for.
type pacedFS struct {
	vfs.FS
	// db is nil while the store opens or closes, when there is no step to make way for.
	db atomic.Pointer[pebble.DB]
}

func (p *pacedFS) Create(name string, c vfs.DiskWriteCategory) (vfs.File, error) {
	f, err := p.FS.Create(name, c)
	if db := p.db.Load(); err != nil || c != "pebble-compaction" || db == nil || db.Metrics().Levels[0].Sublevels > maxBacklog {
		return f, err
	}
	return &pacedFile{f, p, time.Now()}, nil
}

func (p *pacedFS) Unwrap() vfs.FS { return p.FS }

type pacedFile struct {
	vfs.File
	files  *pacedFS
	rested time.Time
}

func (f *pacedFile) Write(b []byte) (int, error) {
	if worked := time.Since(f.rested); worked >= stint && f.files.db.Load() != nil {
		time.Sleep(min(2*worked, maxRest))
		f.rested = time.Now()
	}
	return f.File.Write(b)
}
