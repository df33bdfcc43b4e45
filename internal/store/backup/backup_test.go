package backup_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/store/mark"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/backup"
	"github.com/tachiai-go/keeper/internal/store/pebblestore"
	"github.com/tachiai-go/keeper/internal/store/redisstore"
	"github.com/tachiai-go/keeper/internal/store/storetest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func pebble(t testing.TB) store.Portable {
	s := testkit.Must(pebblestore.Open(t.TempDir(), zerolog.Nop()))
	t.Cleanup(func() { ok(t, s.Close()) })
	return s
}

func redis(t testing.TB) store.Portable {
	s := testkit.Must(redisstore.Open(t.Context(), testkit.Redis(t).URL, redisstore.Options{}))
	t.Cleanup(func() { ok(t, s.Close()) })
	return s
}

// fill gives each game two entries and a result, and drops the first result.
func fill(t testing.TB, s store.Portable, games int) store.Portable {
	for n := range games {
		id, g := storetest.ID(n), storetest.After(2)
		ok(t, storetest.Write(t.Context(), s, store.Write{
			Game: id, Head: g.Head, Doc: g.Doc, Entries: g.Entries, Index: []string{storetest.Row("a/", id)}, Results: [][]byte{id[:]},
		}))
	}
	_, _, err := s.Results(t.Context(), 0, 1)
	ok(t, errors.Join(err, s.DropResults(t.Context(), 1), s.Swap(t.Context(), store.MetaRegister, nil, []byte(`{"id":"first","secret":"s"}`))))
	ok(t, s.SwapLease(t.Context(), 1, store.Lease{}, store.Lease{Token: 7, Beat: 9, AliveMs: 5, Outages: []store.Outage{{FromMs: 1, ToMs: 2}}}))
	return s
}

func export(t testing.TB, s store.Portable) []byte {
	var file bytes.Buffer
	testkit.Must(backup.Export(t.Context(), s, mark.Folder{}, &file))
	return file.Bytes()
}

func restore(ctx context.Context, s store.Portable, file []byte) error {
	summary, err := backup.Check(bytes.NewReader(file))
	if err != nil {
		return err
	}
	return backup.Import(ctx, s, bytes.NewReader(file), summary)
}

// same compares stores through the methods that a referee uses.
func same(t *testing.T, want, got store.Store, games int) {
	t.Helper()
	contents := func(s store.Store) []any {
		rows, dropped, err := s.Results(t.Context(), 0, 2*games)
		all := []any{rows, dropped, err, testkit.Must(s.Get(t.Context(), store.MetaRegister)), testkit.Must(s.Leases(t.Context()))}
		for n := range games {
			all = append(all, testkit.Must(s.Load(t.Context(), storetest.ID(n), 0)), testkit.Must(s.Scan(t.Context(), n%store.Shards, "", "", games)))
		}
		return all
	}
	if diff := cmp.Diff(contents(want), contents(got), cmpopts.IgnoreFields(store.Lease{}, "Beat", "Exported", "Imported"), cmpopts.EquateEmpty()); diff != "" {
		t.Fatal(diff)
	}
}

func TestAStoreMovesToRedisAndBackWhole(t *testing.T) {
	t.Parallel()
	const games = 520 // more than a page of results
	first, second, third := fill(t, pebble(t), games), redis(t), pebble(t)
	ok(t, restore(t.Context(), second, export(t, first)))
	ok(t, restore(t.Context(), third, export(t, second)))
	same(t, first, second, games)
	same(t, first, third, games)
	if err := restore(t.Context(), third, export(t, first)); !strings.Contains(fmt.Sprint(err), "not empty") {
		t.Errorf("into a full store: %v", err)
	}
}

func TestAFileThatIsNotWholeIsRefused(t *testing.T) {
	file := export(t, fill(t, pebble(t), 2))
	for i := range len(file) - 1 {
		altered := bytes.Clone(file)
		altered[i] ^= 1
		for _, bad := range [][]byte{file[:i], altered} {
			if _, err := backup.Check(bytes.NewReader(bad)); err == nil {
				t.Fatalf("accepted, though spoilt at byte %d:\n%s", i, bad)
			}
		}
	}
	for text, want := range map[string]string{
		strings.Replace(string(file), "export 2", "export 3", 1): "format 3",
		string(file) + string(file):                              "damaged",
		"\x1f\x8b":                                               "unpack",
	} {
		if _, err := backup.Check(strings.NewReader(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// failing lets only so many writes through.
type failing struct {
	store.Portable
	left atomic.Int32
}

func (f *failing) try(write func() error) error {
	if f.left.Add(-1) < 0 {
		return io.ErrClosedPipe
	}
	return write()
}

func (f *failing) Write(ctx context.Context, w store.Write) (uint64, error) {
	return 0, f.try(func() error { return storetest.Write(ctx, f.Portable, w) })
}

func (f *failing) Swap(ctx context.Context, name string, prev, next []byte) error {
	return f.try(func() error { return f.Portable.Swap(ctx, name, prev, next) })
}

func (f *failing) SwapLease(ctx context.Context, shard int, prev, next store.Lease) error {
	return f.try(func() error { return f.Portable.SwapLease(ctx, shard, prev, next) })
}

func TestAnInterruptedImportIsNoStoreUntilItIsRunAgain(t *testing.T) {
	t.Parallel()
	source := fill(t, pebble(t), 3)
	file, other := export(t, source), export(t, fill(t, pebble(t), 2))
	// The writes are the mark, three games, a register, the leases and the unmarking.
	for _, writes := range []int32{1, 3, 4, 5, 8, 5 + store.Shards} {
		target := &failing{Portable: pebble(t)}
		target.left.Store(writes)
		if err := restore(t.Context(), target, file); !errors.Is(err, io.ErrClosedPipe) {
			t.Fatalf("after %d writes: %v", writes, err)
		}
		if backup.CheckWhole(t.Context(), target) == nil || restore(t.Context(), target.Portable, other) == nil {
			t.Fatalf("after %d writes the store can be used", writes)
		}
		ok(t, errors.Join(restore(t.Context(), target.Portable, file), backup.CheckWhole(t.Context(), target)))
		same(t, source, target, 3)
	}
}

func TestALiveExportIsImportedAsStale(t *testing.T) {
	operator := httptest.NewServer(backup.Handler(fill(t, pebble(t), 2)))
	defer operator.Close()
	var file bytes.Buffer
	answer, err := http.Get(operator.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	if summary := testkit.Must(backup.Check(io.TeeReader(answer.Body, &file))); !summary.Live || summary.Games != 2 {
		t.Errorf("got %+v", summary)
	}
	target, nowMs := pebble(t), time.Now().UnixMilli()
	ok(t, restore(t.Context(), target, file.Bytes()))
	for shard, lease := range testkit.Must(target.Leases(t.Context())) {
		if !lease.Stale || lease.FloorMs <= nowMs {
			t.Errorf("shard %d has %+v", shard, lease)
		}
	}
	var meta store.Meta
	ok(t, json.Unmarshal(testkit.Must(target.Get(t.Context(), store.MetaRegister)), &meta))
	if meta.ID == "first" || meta.ID == "" || meta.Secret != "s" {
		t.Errorf("got %+v", meta)
	}
}

func FuzzCheck(f *testing.F) {
	file := export(f, fill(f, pebble(f), 2))
	whole := testkit.Must(backup.Check(bytes.NewReader(file)))
	f.Add(file)
	f.Add(bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n")))
	f.Add([]byte("tachiai export 1\n{\"game\":{},\"dropped\":18446744073709551615}\nnull\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		// No mutation can mend the checksum, so all that passes must be the same export.
		if got, err := backup.Check(bytes.NewReader(data)); err == nil && got != whole {
			t.Errorf("accepted as %+v", got)
		}
	})
}
