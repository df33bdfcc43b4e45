package operator

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/tachiai-go/keeper/internal/userfile"
)

// A running keeper leaves a card in its data folder, which says how to reach it. Only the keeper's
// user can read it. The keeper holds a lock on it, so a card left by a crash or copied with the
// folder is never followed. A Unix socket would do the same, but its path may have only about 100 bytes.
const cardFolder = "operator"

type card struct {
	Remote
	// Store is the same for replicas, which may share a folder.
	Store string `json:"store"`
}

// Announce leaves a card in a data folder, until withdraw is called or the process ends.
func Announce(data string, r Remote, store string) (withdraw func(), _ error) {
	folder := filepath.Join(data, cardFolder)
	_, dataErr := os.Stat(data)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	_, stale, _ := readCards(data)
	for _, path := range stale {
		_ = os.Remove(path)
	}
	// The card gets its name only once it is locked, or another keeper could take it for stale.
	name := filepath.Join(folder, rand.Text())
	text, _ := json.Marshal(card{r, store}) // it holds only strings
	if err := userfile.Create(name, userfile.Bytes(text)); err != nil {
		return nil, err
	}
	lock, path := flock.New(name), name+".json"
	withdraw = func() {
		_ = os.Remove(path)
		_ = lock.Close()
		// A keeper on Redis may need the folders for nothing else. Remove leaves one that is not empty.
		_ = os.Remove(folder)
		if errors.Is(dataErr, fs.ErrNotExist) {
			_ = os.Remove(data)
		}
	}
	if err := errors.Join(lock.Lock(), os.Rename(name, path)); err != nil {
		withdraw()
		return nil, err
	}
	return withdraw, nil
}

// Find returns the routes of the keeper that is running with a data folder.
func Find(data string) (Remote, error) {
	cards, _, err := readCards(data)
	if err != nil {
		return Remote{}, fmt.Errorf("run this as the keeper's user: %w", err)
	}
	if len(cards) == 0 {
		return Remote{}, fmt.Errorf("no keeper is running with the data folder %s: name it with --data or --config, or give --operator", data)
	}
	for _, other := range cards {
		if other.Store != cards[0].Store {
			return Remote{}, fmt.Errorf("keepers of different stores share the data folder %s: give each its own --data, or use --operator", data)
		}
	}
	return cards[0].Remote, nil
}

// readCards returns the cards of running keepers, and the paths of the others.
func readCards(data string) (live []card, stale []string, _ error) {
	folder := filepath.Join(data, cardFolder)
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if filepath.Ext(path) != ".json" {
			continue
		}
		lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
		free, _ := lock.TryRLock()
		_ = lock.Close()
		if free {
			stale = append(stale, path)
			continue
		}
		var c card
		text, err := os.ReadFile(path)
		if err == nil && json.Unmarshal(text, &c) == nil {
			live = append(live, c)
		}
	}
	return live, stale, nil
}
