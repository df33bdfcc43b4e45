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
	if file := filepath.Join(data, "referee.key"); key == nil && err == nil {
		if key, err = attest.LoadKey(file); errors.Is(err, fs.ErrNotExist) {
			key, cfg.KeyIsNew = attest.NewKey(), true
			if err = os.MkdirAll(data, 0o700); err == nil {
				err = key.Save(file)
			}
		}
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
