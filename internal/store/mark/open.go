package mark

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/transcript"
)

// The files of a key's folder, besides the marks.
const (
	// startLock is held by a keeper from its check of the store until its first heartbeat.
	startLock = "start.lock"
	// liveLock is shared by the keepers that are running, and liveName holds their store's identity.
	liveLock, liveName = "live.lock", "live"
	// signerName holds the identity of the store that signed last.
	signerName = "signer"
)

// ErrSecondStore means that a keeper on this machine is serving another store under the same key.
var ErrSecondStore = errors.New("another keeper is running with this referee key on another store, and the two could sign different histories: stop it, or use its store")

// Finding is what the marks say of a store.
type Finding struct {
	// Backwards means that the store is behind its mark, or that another store has taken its place.
	Backwards bool
	// Foreign means that the key last signed for another store, whose games this one may not know.
	Foreign bool
	// ReachedMs is the latest time that the store is known to have seen.
	ReachedMs int64
}

// keyMark is a store's mark under one key.
type keyMark struct {
	*file
	dir         string
	start, live *flock.Flock
}

// Open compares a store with its mark under each key. It refuses a second live store. The caller
// must call [Mark.Started] after its first heartbeat, since other keepers wait for that.
func (f Folder) Open(ctx context.Context, s store.Store, identity string, d transcript.Domain, keys []common.Address) (*Mark, Finding, error) {
	m := &Mark{boot: f.Boot, identity: identity}
	var found Finding
	if f.Path == "" {
		return m, found, nil
	}
	for _, key := range keys {
		dir := f.of(d, key)
		k := &keyMark{dir: dir, start: flock.New(filepath.Join(dir, startLock)), live: flock.New(filepath.Join(dir, liveLock))}
		m.keys = append(m.keys, k)
		if err := m.check(ctx, k, s, &found); err != nil {
			return nil, found, errors.Join(fmt.Errorf("the store's mark in %s: %w", dir, err), m.Close())
		}
	}
	return m, found, nil
}

func (m *Mark) check(ctx context.Context, k *keyMark, s store.Store, found *Finding) error {
	shared, err := k.lock(ctx)
	if err != nil {
		return err
	}
	live, liveErr := readName(k.dir, liveName)
	signer, signerErr := readName(k.dir, signerName)
	if err := errors.Join(liveErr, signerErr); err != nil {
		return err
	}
	if shared && (s.Exclusive() || live != m.identity) {
		return ErrSecondStore
	}
	if err := k.use(m.identity, m.boot); err != nil {
		return err
	}

	// The mark is read before the store, so a store that another replica is writing is never behind it.
	var writes, beats [store.Shards]uint64
	var followed [store.Shards]bool
	for n := range k.shards {
		writes[n], beats[n] = k.shards[n].writes.Load(), k.shards[n].beat.Load()
		followed[n] = k.shards[n].token.Load() != 0
		found.ReachedMs = max(found.ReachedMs, int64(k.shards[n].reachedMs.Load()))
	}
	leases, err := s.Leases(ctx)
	if err != nil {
		return err
	}
	for n, l := range leases {
		if shared && l.Beat < beats[n] {
			return ErrSecondStore // it is a copy, and has not had the running keeper's heartbeats
		}
		// Lost heartbeats alone are harmless, but only a mark that followed every write can tell that they were alone.
		found.Backwards = found.Backwards || l.Tally.Writes < writes[n] || l.Beat < beats[n] && !followed[n]
		found.ReachedMs = max(found.ReachedMs, l.AliveMs, l.Tally.StampedMs)
	}
	found.Backwards = found.Backwards || k.superseded.Load() != 0
	found.Foreign = found.Foreign || !shared && signer != "" && signer != m.identity
	return nil
}

// lock waits for other keepers to finish starting, and reports whether any is running.
func (k *keyMark) lock(ctx context.Context) (shared bool, _ error) {
	if err := os.MkdirAll(k.dir, 0o700); err != nil {
		return false, fmt.Errorf("%w: give --state a folder that the keeper can write to", err)
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	if _, err := k.start.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return false, fmt.Errorf("waiting for another keeper to start: %w", err)
	}
	alone, err := k.live.TryLock()
	if err := errors.Join(err, k.live.Unlock()); err != nil {
		return false, err
	}
	return !alone, k.live.RLock()
}

// use maps the mark of a store, in place of any other.
func (k *keyMark) use(identity string, boot uint64) error {
	next, err := openOrCreateFile(k.dir, identity)
	if err != nil {
		return err
	}
	if k.file != nil {
		err = k.close()
	}
	k.file = next
	// A power cut may have lost the mark's last writes, or the mark may come from a backup.
	if k.boot.Load() != boot {
		k.forgetOwners()
		k.boot.Store(boot)
	}
	return errors.Join(err, writeName(k.dir, liveName, identity))
}

func readName(dir, file string) (string, error) {
	name, err := os.ReadFile(filepath.Join(dir, file))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(name), err
}

func writeName(dir, file, identity string) error {
	if was, _ := readName(dir, file); was == identity {
		return nil
	}
	return userfile.Replace(filepath.Join(dir, file), userfile.Bytes([]byte(identity)))
}
