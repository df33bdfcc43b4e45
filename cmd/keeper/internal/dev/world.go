// Package dev is what keeper dev adds to a keeper: a chain with the contracts on it, funded
// accounts, and bots. Start with [New].
package dev

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// ResponseWindowS is the shortest window that the channel and the keeper admit.
const ResponseWindowS = 5

// ShortPreset names ShortClock, under which a flag falls while one is still watching.
const ShortPreset = "turn-5"

// ShortClock gives five seconds a turn.
var ShortClock = byoyomi.PerTurn(5 * time.Second)

// World is a chain that is set up for a keeper. It mines once Chain is told to run.
type World struct {
	Chain *devchain.Chain
	// RPC is the chain's URL.
	RPC        string
	Channel    *settle.Client
	Matchmaker *attest.Key
	// Bot takes White in the games that visitors ask for.
	Bot transcript.Player

	folder             string
	owner, bot, faucet *attest.Key
	// giving keeps the faucet's nonces in order.
	giving sync.Mutex
}

// New starts the chain, and saves the keys of its funded accounts in a folder.
func New(ctx context.Context, folder, rpcListen string) (_ *World, err error) {
	w := &World{folder: folder, owner: attest.NewKey(), Matchmaker: attest.NewKey(), bot: attest.NewKey(), faucet: attest.NewKey()}
	w.Bot = client.Player(w.bot, w.bot)
	funded := []common.Address{w.faucet.Address()}
	for name, key := range map[string]*attest.Key{"owner": w.owner, "matchmaker": w.Matchmaker, "keeper": attest.NewKey(), "black": attest.NewKey(), "white": attest.NewKey()} {
		if err := key.Save(w.KeyFile(name)); err != nil {
			return nil, err
		}
		funded = append(funded, key.Address())
	}
	w.Chain, err = devchain.New(funded...)
	if err != nil {
		return nil, err
	}
	w.RPC, err = w.Chain.Listen(rpcListen)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("--rpc-listen: %w", err), w.Chain.Close())
	}
	w.Channel, err = settle.Deploy(ctx, w.Chain.Eager(), w.owner, w.owner.Address(), ResponseWindowS)
	if err != nil {
		return nil, errors.Join(err, w.Chain.Close())
	}
	return w, nil
}

// Close stops the chain.
func (w *World) Close() { _ = w.Chain.Close() }

// KeyFile returns where an account's key is saved.
func (w *World) KeyFile(name string) string { return filepath.Join(w.folder, name+".key") }

// Allow puts a referee, its presets and its matchmakers in the registry.
func (w *World) Allow(ctx context.Context, cfg referee.Config) error {
	members := map[common.Hash]settle.List{common.BytesToHash(cfg.Key.Address().Bytes()): settle.Referees}
	for _, matchmaker := range append([]common.Address{w.Matchmaker.Address()}, cfg.Matchmakers...) {
		members[common.BytesToHash(matchmaker.Bytes())] = settle.Matchmakers
	}
	presets := byoyomi.Presets()
	maps.Copy(presets, cfg.Presets)
	for _, clock := range presets {
		members[transcript.PresetID(clock)] = settle.Presets
	}
	for id, list := range members {
		if _, err := w.Channel.Send(ctx, w.owner, w.Channel.Allow(list, settle.Member{ID: id, UntilMs: settle.Forever})); err != nil {
			return err
		}
	}
	w.Chain.Mine(1) // which brings its time up to the clock's
	return nil
}

// Describe says what a visitor needs in order to use the chain.
func (w *World) Describe(out io.Writer) {
	fmt.Fprintf(out, "chain %d at %s\nchannel %v\nregistry %v\n", devchain.ID, w.RPC, w.Channel.Domain.VerifyingContract, w.Channel.Registry)
	fmt.Fprintf(out, "funded keys in %s: black.key, white.key, matchmaker.key, and the registry's owner.key\n", w.folder)
	fmt.Fprintln(out, `gas for any other wallet: POST {"address": "0x…"} to the keeper's /dev/gas`)
}
