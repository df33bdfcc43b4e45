package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/bench"
	"github.com/tachiai-go/keeper/internal/store"
)

// The flags read no variables, since KEEPER_REDIS and KEEPER_URL may name a keeper in real use.
type benchCmd struct {
	Clients uint   `env:"-" default:"64" help:"Clients, each with one step in flight."`
	Games   uint   `env:"-" help:"Games: 192 unless given, or 100,000 with --capacity."`
	Moves   uint   `env:"-" help:"Moves in each game: 390 unless given, or 150 with --capacity."`
	Dir     string `env:"-" type:"existingdir" default:"." help:"Where to make the throwaway stores. Its disk decides what a sync costs."`
	Redis   string `env:"-" xor:"target" placeholder:"URL" help:"Keep the games in this empty Redis, and leave them there. The floor stays on Pebble."`
	URL     string `env:"-" xor:"target,capacity" help:"Measure this running keeper. It is left with unrated games that flag later."`

	Capacity  bool          `env:"-" group:"Capacity" xor:"capacity" help:"Hold many live games under a steady load, then kill and restart the keeper."`
	Rate      uint          `env:"-" group:"Capacity" default:"3000" help:"Steps a second."`
	Duration  time.Duration `env:"-" group:"Capacity" default:"30s" help:"How long the load lasts."`
	Streams   uint          `env:"-" group:"Capacity" default:"1000" help:"Games with an open stream."`
	FlagAfter time.Duration `env:"-" group:"Capacity" help:"Give every game this long for a turn, and at the end wait for all their flags. It must outlast the run."`

	JSON       bool   `help:"Print one line of JSON."`
	ServeFloor string `env:"-" hidden:""`
}

func (benchCmd) Help() string {
	return `Plays signed 19×19 games at a real keeper over loopback HTTP, and the same steps at the floor: a bare handler that recovers one signature, signs one digest and makes one synced append.

Examples:

	keeper bench
	keeper bench --capacity --games 10000 --json`
}

func (c benchCmd) Run(ctx context.Context) error {
	if c.ServeFloor != "" {
		tuneCollector()
		return bench.ServeFloor(ctx, c.ServeFloor)
	}
	if c.Clients == 0 || c.Rate == 0 || c.Duration < time.Second {
		return usageError{errors.New("--clients and --rate must be above 0, and --duration at least 1s")}
	}
	dir, err := os.MkdirTemp(c.Dir, "keeper-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	o := bench.Options{
		Dir: dir, Redis: c.Redis, URL: c.URL, Progress: os.Stderr,
		Clients: int(c.Clients), Rate: int(c.Rate), Duration: c.Duration, Streams: int(c.Streams), FlagAfter: c.FlagAfter,
		OpenStore: func() (store.Store, error) {
			return storeFlags{Data: dir, Redis: c.Redis}.openStore(ctx, zerolog.Nop())
		},
	}
	var report fmt.Stringer
	if c.Capacity {
		o.Games, o.Moves = int(cmp.Or(c.Games, 100_000)), int(cmp.Or(c.Moves, 150))
		report, err = o.Capacity(ctx)
	} else {
		o.Games, o.Moves = int(cmp.Or(c.Games, max(192, c.Clients))), int(cmp.Or(c.Moves, 390))
		report, err = o.Speed(ctx)
	}
	switch {
	case err != nil:
	case c.JSON:
		err = printJSON(report)
	default:
		_, err = fmt.Println(report)
	}
	return err
}
