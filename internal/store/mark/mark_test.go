package mark_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/mark"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/test/testkit"
)

const shard = 3

var lease = store.Lease{Token: 7, Beat: 5}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func storeWith(t *testing.T, l store.Lease) store.Store {
	s := memstore.New()
	ok(t, s.SwapLease(t.Context(), shard, store.Lease{}, l))
	return s
}

func tryOpen(t *testing.T, f mark.Folder, s store.Store, identity string) (*mark.Mark, mark.Finding, error) {
	return f.Open(t.Context(), s, identity, fixture.Domain, []common.Address{fixture.Referee.Address()})
}

func open(t *testing.T, f mark.Folder, s store.Store, identity string) (*mark.Mark, mark.Finding) {
	t.Helper()
	m, found, err := tryOpen(t, f, s, identity)
	ok(t, err)
	t.Cleanup(func() { ok(t, m.Close()) })
	m.Started()
	return m, found
}

// served returns a folder in which a keeper, since stopped, has owned the lease of store "a".
func served(t *testing.T, boot uint64) mark.Folder {
	f := mark.Folder{Path: t.TempDir(), Boot: boot}
	m, _ := open(t, f, storeWith(t, lease), "a")
	m.Note(shard, lease, true)
	ok(t, errors.Join(m.Signs(), m.Close()))
	return f
}

func TestAMarkVouchesOnlyInTheBootThatWroteIt(t *testing.T) {
	for name, c := range map[string]struct {
		wrote, reads uint64
		want         bool
	}{
		"the same boot":            {1, 1, true},
		"another boot":             {1, 2, false},
		"a system that names none": {0, 0, false},
	} {
		f := served(t, c.wrote)
		f.Boot = c.reads
		// Opening it once in the new boot must not make the old mark look fresh.
		for range 2 {
			m, found := open(t, f, storeWith(t, lease), "a")
			if m.Followed(shard, lease) != c.want || found.Backwards {
				t.Errorf("%s: vouches is %v, with %+v", name, !c.want, found)
			}
			ok(t, m.Close())
		}
	}
}

func TestAMarkDoesNotVouchForAnotherOwnerOrAfterAnExport(t *testing.T) {
	f := served(t, 1)
	m, _ := open(t, f, storeWith(t, lease), "a")
	if m.Followed(shard, store.Lease{Token: lease.Token + 1}) {
		t.Error("it vouches for another owner's lease")
	}
	ok(t, f.Exported("a"))
	if m.Followed(shard, lease) {
		t.Error("it vouches for an exported store")
	}
}

func TestAStoreBehindItsMarkHasGoneBackwards(t *testing.T) {
	for name, c := range map[string]struct {
		boot, lostWrites, lostBeats uint64
		want                        bool
	}{
		"a lost write":                     {1, 1, 0, true},
		"a lost write, after a reboot":     {2, 1, 0, true},
		"a lost heartbeat":                 {1, 0, 1, false},
		"a lost heartbeat, after a reboot": {2, 0, 1, true},
	} {
		f := served(t, 1)
		m, _ := open(t, f, storeWith(t, lease), "a")
		m.Raise(shard, c.lostWrites)
		ok(t, m.Close())
		f.Boot = c.boot
		_, found := open(t, f, storeWith(t, store.Lease{Token: lease.Token, Beat: lease.Beat - c.lostBeats}), "a")
		if found.Backwards != c.want {
			t.Errorf("%s: %+v", name, found)
		}
	}
}

func TestOneKeyServesOneStore(t *testing.T) {
	f := served(t, 1)
	m, found := open(t, f, memstore.New(), "b")
	if !found.Foreign {
		t.Errorf("a new store under an old key: %+v", found)
	}
	if _, _, err := tryOpen(t, f, storeWith(t, lease), "a"); !errors.Is(err, mark.ErrSecondStore) {
		t.Errorf("a second live store: %v", err)
	}
	ok(t, errors.Join(m.Signs(), m.Close()))
	if _, found := open(t, f, storeWith(t, lease), "a"); !found.Backwards {
		t.Errorf("a superseded store: %+v", found)
	}
}

func TestAMarkThatIsCutShortIsRefused(t *testing.T) {
	f := served(t, 1)
	ok(t, os.Truncate(testkit.Must(filepath.Glob(filepath.Join(f.Path, "*", "a.mark")))[0], 8))
	if _, _, err := tryOpen(t, f, storeWith(t, lease), "a"); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}
