package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/referee"
)

const refereeKeyVariable = "KEEPER_REFEREE_KEY"

// loadKeys fills in the referee's keys, making one in the data folder if none is given or there.
func (s *settings) loadKeys(cfg *referee.Config, data string) error {
	if s.RefereeKeyFile != "" && os.Getenv(refereeKeyVariable) != "" {
		return fmt.Errorf("both %s and referee-key-file give a referee key: use one", refereeKeyVariable)
	}
	key, err := loadKey(s.RefereeKeyFile, refereeKeyVariable)
	if key == nil && err == nil {
		key, cfg.KeyIsNew, err = keyInFolder(data)
	}
	if err != nil {
		return fmt.Errorf("the referee key: %w", err)
	}
	cfg.Key = key
	for _, file := range s.RetiringKeyFiles {
		old, err := attest.LoadKey(file)
		if err != nil {
			return fmt.Errorf("retiring-key-files: %w", err)
		}
		cfg.Retiring = append(cfg.Retiring, old)
	}
	return nil
}

// keyInFolder returns the referee key of a data folder, and makes one if it has none.
func keyInFolder(data string) (key *attest.Key, isNew bool, err error) {
	file := filepath.Join(data, "referee.key")
	key, err = attest.LoadKey(file)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, false, err
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return nil, false, err
	}
	key = attest.NewKey()
	return key, true, key.Save(file)
}
