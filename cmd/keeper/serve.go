package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/web"
)

type serveCmd struct {
	settings
	storeFlags
}

func (serveCmd) Help() string {
	return `With no settings it listens on loopback, keeps its games in ./keeper-data, makes a referee key there, and uses no chain.

Examples:

	keeper serve
	keeper serve --config configs/keeper.yaml`
}

func (c *serveCmd) Run(ctx context.Context) (err error) {
	log := c.logger()
	cfg, apiCfg := c.refereeConfig(log), c.apiConfig(log)
	apiCfg.Page = web.Handler()

	store, err := c.openStore(ctx, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if err := c.loadKeys(&cfg, c.Data); err != nil {
		return err
	}
	servers, err := c.listen(log)
	if err != nil {
		return err
	}
	defer servers.close()

	cfg.Store, cfg.URL = store, servers.advertised
	ref, err := referee.New(ctx, cfg)
	if err != nil {
		return err
	}
	// The games are handed over before the listeners close, or their clocks would run unheard.
	defer func() { err = errors.Join(err, ref.Close()) }()
	if err := ref.Start(); err != nil {
		return err
	}
	log.Info().Stringer("referee", cfg.Key.Address()).Bool("newKey", cfg.KeyIsNew).Msg("refereeing")
	fmt.Println("listening on", servers.url)
	return servers.serve(ctx, api.New(ref, apiCfg), operatorRoutes(store))
}
