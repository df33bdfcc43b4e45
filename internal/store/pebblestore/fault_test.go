package pebblestore

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/cockroachdb/pebble/v2/vfs"
	"github.com/cockroachdb/pebble/v2/vfs/errorfs"
	"github.com/google/go-cmp/cmp"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store/storetest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func openOn(t *testing.T, files vfs.FS) *Store {
	t.Helper()
	s := testkit.Must(open(files, "/data/store", zerolog.Nop()))
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

func TestAPowerCutKeepsAllThatWasAcknowledgedOrRead(t *testing.T) {
	files := vfs.NewCrashableMem()
	s := openOn(t, files)
	var acked [8]atomic.Int32
	var stop atomic.Bool
	var writers sync.WaitGroup
	defer writers.Wait()
	defer stop.Store(true)
	for game := range acked {
		writers.Go(func() {
			for n := 1; n <= 3000 && !stop.Load(); n++ {
				if err := storetest.Write(t.Context(), s, storetest.Step(storetest.ID(game), n)); err != nil {
					t.Error(err)
					return
				}
				acked[game].Store(int32(n))
			}
		})
	}
	testkit.Eventually(t, "a write", func() bool { return acked[0].Load() > 0 })
	for cut := range 6 {
		var least [len(acked)]int
		for game := range acked {
			least[game] = max(int(acked[game].Load()), len(storetest.Load(t, s, storetest.ID(game)).Entries))
		}
		after := openOn(t, files.CrashClone(vfs.CrashCloneCfg{UnsyncedDataPercent: cut % 3 * 40, RNG: rand.New(rand.NewPCG(uint64(cut), 0))}))
		for game, n := range least {
			g := storetest.Load(t, after, storetest.ID(game))
			if !reflect.DeepEqual(g, storetest.After(max(n, len(g.Entries)))) {
				t.Fatalf("cut %d: game %d has %d entries and head %q; %d were known", cut, game, len(g.Entries), g.Head, n)
			}
		}
	}
}

func TestAWriteIsNotReadUntilItIsSynced(t *testing.T) {
	var hold atomic.Bool
	syncing, release := make(chan struct{}), make(chan struct{})
	s := openOn(t, errorfs.Wrap(vfs.NewMem(), errorfs.InjectorFunc(func(op errorfs.Op) error {
		if op.Kind == errorfs.OpFileSyncData && strings.HasSuffix(op.Path, ".log") && hold.Swap(false) {
			close(syncing)
			<-release
		}
		return nil
	})))
	id, written := storetest.ID(1), make(chan error)
	hold.Store(true)
	go func() { written <- storetest.Write(t.Context(), s, storetest.Step(id, 1)) }()
	<-syncing
	testkit.Eventually(t, "Pebble itself to show the write", func() bool { return testkit.Must(valueOf(s.db, gameKey(nil, heads, id))) != nil })
	if g := storetest.Load(t, s, id); g.Head != nil {
		t.Error("a read saw a write that was not synced")
	}
	close(release)
	if err := <-written; err != nil {
		t.Fatal(err)
	}
}

func TestAFullDiskGivesErrorsUntilThereIsSpace(t *testing.T) {
	t.Parallel()
	var full atomic.Bool
	s := openOn(t, errorfs.Wrap(vfs.NewMem(), errorfs.InjectorFunc(func(op errorfs.Op) error {
		if full.Load() && (op.Kind == errorfs.OpFileWrite || op.Kind == errorfs.OpCreate) {
			return &os.PathError{Op: "write", Path: op.Path, Err: syscall.ENOSPC}
		}
		return nil
	})))
	id := storetest.ID(1)
	write := func(n int) error { return storetest.Write(t.Context(), s, storetest.Step(id, n)) }
	if err := write(1); err != nil {
		t.Fatal(err)
	}
	full.Store(true)
	for range 2 {
		if err := write(2); !errors.Is(err, errDiskFull) {
			t.Errorf("on a full disk: %v", err)
		}
	}
	if diff := cmp.Diff(storetest.After(1), storetest.Load(t, s, id)); diff != "" {
		t.Error(diff)
	}
	full.Store(false)
	testkit.Eventually(t, "writes to go on", func() bool { return write(2) == nil && write(3) == nil })
	if diff := cmp.Diff(storetest.After(3), storetest.Load(t, s, id)); diff != "" {
		t.Error(diff)
	}
}

func TestANewerStoreIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, formatFile), []byte("tachiai store 3\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(dir, zerolog.Nop()); err == nil || !strings.Contains(err.Error(), "format 3") {
		t.Errorf("got %v", err)
	}
	if files := testkit.Must(os.ReadDir(dir)); len(files) != 1 {
		t.Errorf("the folder now has %v", files)
	}
}
