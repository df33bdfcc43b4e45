package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/tachiai-go/keeper/internal/store/mark"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/backup"
	"github.com/tachiai-go/keeper/internal/store/pebblestore"
	"github.com/tachiai-go/keeper/internal/store/redisstore"
)

// storeFlags choose a store.
type storeFlags struct {
	Data  string `group:"Store" default:"keeper-data" placeholder:"DIR" help:"The folder of the embedded store, and of a referee key made on first run (${default})."`
	State string `group:"Store" placeholder:"DIR" help:"Where to keep the mark that shows a store to have gone backwards. Never back it up or restore it. Unless set, tachiai in $XDG_STATE_HOME, or in ~/.local/state."`

	Redis          string `group:"Store" placeholder:"URL" help:"Keep the games in Redis, which replicas share: redis://HOST:PORT, rediss:// for TLS, ?master_name=NAME for Sentinel. Give one with a password as KEEPER_REDIS."`
	RedisUnchecked bool   `group:"Store" help:"Take Redis's persistence and eviction settings on trust, where the host hides them."`
	RedisReplicas  *uint8 `group:"Store" placeholder:"N" help:"How many Redis replicas must have each write. Unless set, all that are up, and at least one if there are any."`
	RedisCA        string `group:"Store" name:"redis-ca" placeholder:"FILE" help:"The authority of Redis's certificate, if the system does not trust it."`
	RedisCert      string `group:"Store" placeholder:"FILE" help:"A client certificate for Redis."`
	RedisCertKey   string `group:"Store" placeholder:"FILE" help:"That certificate's key."`
}

func (f storeFlags) folder() string { return filepath.Join(f.Data, "store") }

// marks returns the folder of marks.
func (f storeFlags) marks() (mark.Folder, error) {
	folder, err := mark.In(f.State)
	if err != nil {
		return folder, fmt.Errorf("%w: give --state a folder outside the data folder", err)
	}
	return folder, nil
}

// openStore opens a store that is fit to serve from.
func (f storeFlags) openStore(ctx context.Context, log zerolog.Logger) (store.Portable, error) {
	s, err := f.openAnyStore(ctx, log)
	if err != nil {
		return nil, err
	}
	if err := backup.CheckWhole(ctx, s); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (f storeFlags) openAnyStore(ctx context.Context, log zerolog.Logger) (store.Portable, error) {
	if f.Redis == "" {
		return pebblestore.Open(f.folder(), log)
	}
	options := redisstore.Options{Unchecked: f.RedisUnchecked, CAFile: f.RedisCA, CertFile: f.RedisCert, KeyFile: f.RedisCertKey, Log: log}
	if f.RedisReplicas != nil {
		options.Replicas = new(int(*f.RedisReplicas))
	}
	if f.RedisUnchecked {
		log.Warn().Msg("Redis's settings are not checked: unless it syncs every write and evicts nothing, entries can be lost")
	}
	return redisstore.Open(ctx, f.Redis, options)
}
