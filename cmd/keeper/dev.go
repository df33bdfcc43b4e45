package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/cmd/keeper/internal/dev"
)

type devCmd struct {
	settings
	RPCListen  string          `name:"rpc-listen" default:"127.0.0.1:8545" placeholder:"ADDR" help:"Where to serve the chain's JSON-RPC, over HTTP and WebSocket (${default})."`
	Data       string          `placeholder:"DIR" help:"Where to make the folder for the store and keys, which is removed on exit. By default, among the system's temporary files."`
	Settlement settlementFlags `kong:"embed,set='settle=all',set='confirmations=1',set='approval_wait=2s'"`
}

func (devCmd) Help() string {
	return `Runs keeper serve with a chain in the process, the contracts deployed, funded accounts, and bots that play. It admits a response window of 5 s. Nothing outlives it.

Examples:

	keeper dev
	keeper dev --listen 127.0.0.1:0 --rpc-listen 127.0.0.1:0 --any-clock`
}

func (c *devCmd) Run(ctx context.Context) (err error) {
	if c.Data != "" {
		if err := os.MkdirAll(c.Data, 0o700); err != nil {
			return fmt.Errorf("--data: %w", err)
		}
	}
	folder, err := os.MkdirTemp(c.Data, "keeper-dev-")
	if err != nil {
		return fmt.Errorf("--data: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	world, err := dev.New(ctx, folder, c.RPCListen)
	if err != nil {
		return err
	}
	defer world.Close()

	serve := serveCmd{settings: c.settings, Settlement: c.Settlement, storeFlags: storeFlags{Data: folder}, nodeFlags: nodeFlags{
		RPC: world.RPC, Channel: world.Channel.Domain.VerifyingContract, accountFlags: accountFlags{AccountKeyFile: world.KeyFile("keeper")}, BlockTime: time.Second,
	}}
	p, err := serve.parts(ctx)
	if err != nil {
		return err
	}
	p.chain.MinResponseWindowS, p.api.Bot = dev.ResponseWindowS, &world.Bot
	p.referee.KeyIsNew = true // no key has signed for a channel this new
	p.referee.Presets = map[string]byoyomi.Clock{dev.ShortPreset: dev.ShortClock}
	maps.Copy(p.referee.Presets, c.Presets)
	if len(c.Matchmakers) > 0 {
		p.referee.Matchmakers = append(p.referee.Matchmakers, world.Matchmaker.Address())
	}

	keys := p.referee
	if err := serve.loadKeys(&keys, folder); err != nil {
		return err
	}
	if err := world.Allow(ctx, keys); err != nil {
		return err
	}
	world.Describe(os.Stdout)

	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	running.Go(func() { world.Chain.Run(ctx) })
	p.listening = func(url string, api http.Handler) http.Handler {
		running.Go(func() { world.Exhibit(ctx, url, os.Stdout, p.referee.Log) })
		return world.Handler(ctx, url, api)
	}
	serve.State = filepath.Join(folder, "state") // the mark goes with the store, since nothing outlives the command
	return serve.serve(ctx, p)
}
