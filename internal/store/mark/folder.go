// Package mark remembers, outside a store, how far that store has got. A store cannot tell that it
// has been replaced by an older copy of itself, but its mark can. Get a [Folder] from [In], and
// call [Folder.Open] before the first write.
//
// Each referee key has a folder for each chain and channel. It holds a file for each store that the
// key has served, the name of the store that signed last, and two locks.
package mark

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"
)

// Folder is where a machine keeps its marks. The zero Folder keeps none.
type Folder struct {
	Path string
	// Boot names this boot of the machine, or is 0 where the system has no such name.
	Boot uint64
}

// In returns the folder of marks under dir. If dir is empty it uses the user's state directory.
func In(dir string) (Folder, error) {
	if dir == "" {
		state := os.Getenv("XDG_STATE_HOME")
		if !filepath.IsAbs(state) {
			home, err := os.UserHomeDir()
			if err != nil {
				return Folder{}, fmt.Errorf("no place for the store's mark: %w", err)
			}
			state = filepath.Join(home, ".local", "state")
		}
		dir = filepath.Join(state, "tachiai")
	}
	return Folder{Path: filepath.Join(dir, "marks"), Boot: bootID()}, nil
}

func bootID() uint64 {
	id, err := os.ReadFile("/proc/sys/kernel/random/boot_id")
	if err != nil {
		return 0
	}
	sum := sha256.Sum256(bytes.TrimSpace(id))
	return binary.BigEndian.Uint64(sum[:]) | 1
}

func (f Folder) of(d transcript.Domain, key common.Address) string {
	return filepath.Join(f.Path, fmt.Sprintf("%x-%d-%x", key[:], d.ChainID, d.VerifyingContract[:]))
}

// Exported notes that a store's games may go on elsewhere, so its marks no longer show it to be the newest.
func (f Folder) Exported(identity string) error {
	if f.Path == "" {
		return nil
	}
	keys, err := os.ReadDir(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, key := range keys {
		err = errors.Join(err, amend(filepath.Join(f.Path, key.Name()), identity, (*record).forgetOwners))
	}
	return err
}
