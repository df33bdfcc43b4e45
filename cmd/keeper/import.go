package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/tachiai-go/keeper/internal/store/backup"
)

type importCmd struct {
	File   string `arg:"" help:"A file made by keeper export."`
	Freeze bool   `help:"Treat it as a live export. Needed if any keeper has run on the old store since the export."`
	JSON   bool   `help:"Print one line of JSON."`
	settingsFile
	storeFlags
}

func (importCmd) Help() string {
	return `The file is checked whole before anything is written, and the store must be empty. Run an interrupted import again to finish it. Never start a keeper on the old store afterwards.

Example:

	keeper import --redis redis://127.0.0.1:6379 games.export`
}

func (c importCmd) Run(ctx context.Context) (err error) {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	summary, err := backup.Check(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return fmt.Errorf("%s is read twice, so it cannot be a pipe: %w", c.File, err)
	}
	s, err := c.openAnyStore(ctx, storeLog())
	if err != nil {
		return err
	}
	summary.Live = summary.Live || c.Freeze
	if err := errors.Join(backup.Import(ctx, s, file, summary), s.Close()); err != nil {
		return err
	}
	return reportBackup("imported", c.File, summary, c.JSON)
}
