package main

import (
	"context"
	"errors"
	"net/http"
	"sync"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/internal/chain"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/web"
)

type serveCmd struct {
	settings
	storeFlags
	nodeFlags
	Settlement settlementFlags `kong:"embed,set='settle=rated',set='confirmations=6',set='approval_wait=30s'"`
}

func (serveCmd) Help() string {
	return `With no settings it listens on loopback, keeps its games in ./keeper-data, makes a referee key there, and uses no chain.

Examples:

	keeper serve
	keeper serve --config configs/keeper.yaml`
}

// parts are the settings of a keeper's parts, which keeper dev adds to.
type parts struct {
	referee referee.Config
	api     api.Config
	chain   chain.Config
	// listening, if set, is called with the keeper's URL and its API, and returns what to serve.
	listening func(url string, api http.Handler) http.Handler
}

func (c *serveCmd) Run(ctx context.Context) error {
	p, err := c.parts(ctx)
	if err != nil {
		return err
	}
	return c.serve(ctx, p)
}

func (c *serveCmd) parts(ctx context.Context) (p parts, err error) {
	log := c.logger()
	p.referee, p.api = c.refereeConfig(log), c.apiConfig(log)
	p.api.Page = web.Handler()
	p.chain, err = c.chainConfig(ctx, log)
	return p, err
}

func (c *serveCmd) serve(ctx context.Context, p parts) (err error) {
	tuneCollector()
	tuneScheduler()
	cfg, log := p.referee, p.referee.Log
	store, err := c.openStore(ctx, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	// The node is checked first, so that a mistake in its settings does not use up a new key's first run.
	var service *chain.Service
	p.chain.Store = store
	if p.chain.URL != "" {
		service, err = chain.New(ctx, p.chain)
		if err != nil {
			return err
		}
		defer service.Close()
		cfg.Domain = service.Domain()
	}
	if err := c.loadKeys(&cfg, c.Data); err != nil {
		return err
	}
	if err := checkAccount(p.chain.Account, cfg); err != nil {
		return err
	}
	servers, err := c.listen(log)
	if err != nil {
		return err
	}
	defer servers.close()

	cfg.Marks, err = c.marks()
	if err != nil {
		return err
	}
	cfg.Store, cfg.URL = store, servers.advertised
	var ref *referee.Referee
	if c.PublicURL != "" {
		cfg.Probe = func(ctx context.Context) error { return api.Probe(ctx, string(c.PublicURL), ref) }
	}
	ref, err = referee.New(ctx, cfg)
	if err != nil {
		return err
	}
	// The games are handed over before the listeners close, or their clocks would run unheard.
	defer func() { err = errors.Join(err, ref.Close()) }()
	if service != nil {
		service.Prime(ctx, ref)
	}
	if err := ref.Start(); err != nil {
		return err
	}
	if service != nil {
		var running sync.WaitGroup
		ctx, stop := context.WithCancel(ctx)
		running.Go(func() { service.Run(ctx) })
		defer running.Wait()
		defer stop()
	}
	log.Info().Stringer("referee", cfg.Key.Address()).Bool("newKey", cfg.KeyIsNew).Msg("refereeing")
	handler := api.New(ref, p.api)
	if p.listening != nil {
		handler = p.listening(servers.url, handler)
	}
	return servers.serve(ctx, handler, ref, store, c.Data)
}
