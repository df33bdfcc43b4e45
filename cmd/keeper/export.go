package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/operator"
	"github.com/tachiai-go/keeper/internal/store/backup"
	"github.com/tachiai-go/keeper/internal/store/pebblestore"
)

type exportCmd struct {
	File     string `arg:"" help:"The new file, made with mode 0600. An existing one is never replaced."`
	Operator string `placeholder:"URL" help:"Take a live export from a running keeper, at its --operator-listen address."`
	JSON     bool   `help:"Print one line of JSON."`
	tokenFlags
	settingsFile
	storeFlags
}

func (exportCmd) Help() string {
	return `The file has every game and result, but not the referee key. Stop the keeper first to move its games; importing a live export freezes those in play.

Examples:

	keeper export --data keeper-data games.export
	keeper export --config keeper.yaml games.export
	keeper export --operator http://127.0.0.1:9090 nightly.export`
}

func (c exportCmd) Run(ctx context.Context) error {
	summary, err := backup.Save(c.File, func(to io.Writer) (backup.Summary, error) {
		if c.Operator != "" {
			return c.exportLive(ctx, to)
		}
		return c.exportStore(ctx, to)
	})
	if err != nil {
		return err
	}
	return reportBackup("exported", c.File, summary, c.JSON)
}

// exportLive copies an export from a running keeper, and checks it on the way.
func (c exportCmd) exportLive(ctx context.Context, to io.Writer) (backup.Summary, error) {
	token, err := c.token()
	if err != nil {
		return backup.Summary{}, err
	}
	body, err := operator.At(c.Operator, token).Export(ctx)
	if err != nil {
		return backup.Summary{}, err
	}
	defer body.Close()
	summary, err := backup.Check(io.TeeReader(body, to))
	if err != nil {
		return summary, fmt.Errorf("the keeper's export: %w", err)
	}
	return summary, nil
}

func (c exportCmd) exportStore(ctx context.Context, to io.Writer) (_ backup.Summary, err error) {
	if _, err := os.Stat(c.folder()); c.Redis == "" && errors.Is(err, fs.ErrNotExist) {
		return backup.Summary{}, fmt.Errorf("there is no store in %s: name one with --data, --redis, --config or --operator", c.Data)
	}
	s, err := c.openStore(ctx, storeLog())
	if errors.Is(err, pebblestore.ErrInUse) {
		err = backup.ErrInUse
	}
	if err != nil {
		return backup.Summary{}, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	marks, err := c.marks()
	if err != nil {
		return backup.Summary{}, err
	}
	return backup.Export(ctx, s, marks, to)
}

func storeLog() zerolog.Logger { return (&settings{LogLevel: "warn"}).logger() }

func reportBackup(verb, file string, s backup.Summary, asJSON bool) error {
	if asJSON {
		return printJSON(struct {
			File string `json:"file"`
			backup.Summary
		}{file, s})
	}
	fmt.Printf("%s: %s (games %d, entries %d, results %d)\n", file, verb, s.Games, s.Entries, s.Results)
	if s.Live {
		fmt.Println("It counts as live: a keeper that starts from it freezes the ranked games in play.")
	}
	return nil
}
