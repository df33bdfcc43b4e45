package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/claimant"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/sender"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// payerFlags name the nodes, and the account that pays for calls, for settle, deploy and registry.
type payerFlags struct {
	RPC    string `name:"rpc" required:"" env:"KEEPER_RPC" placeholder:"URL" help:"The chain's node, or several separated by commas."`
	MaxFee gwei   `placeholder:"GWEI" help:"The most to offer for a unit of gas. Unless set, fees follow the chain's."`
	accountFlags
}

// nodes gives up soon on a node that is down, since --rpc may be mistyped, but outlasts a rate limit.
func (f payerFlags) nodes(chainID uint64) (*node.Pool, error) {
	return node.New(f.RPC, node.Config{ChainID: chainID, Timeout: 15 * time.Second, Patience: 2 * time.Second, ThrottledPatience: 30 * time.Second})
}

// dial connects to a channel. Close the pool that it returns.
func (f payerFlags) dial(ctx context.Context, domain transcript.Domain) (*node.Pool, *settle.Client, error) {
	nodes, err := f.nodes(domain.ChainID)
	if err != nil {
		return nil, nil, err
	}
	client, err := settle.New(ctx, nodes, domain)
	if err != nil {
		nodes.Close()
		return nil, nil, err
	}
	return nodes, client, nil
}

// session returns nil if no account is given.
func (f payerFlags) session(ctx context.Context, nodes *node.Pool, confirmation node.Confirmation) (*sender.Session, error) {
	payer, err := f.account(ctx)
	if payer == nil {
		return nil, err
	}
	chainID, err := nodes.ChainID(ctx)
	if errors.Is(err, node.ErrWrongChain) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("cannot reach the node: check --rpc: %w", err)
	}
	return &sender.Session{Nodes: nodes, ChainID: chainID.Uint64(), Account: payer, MaxFee: f.MaxFee.wei, Confirmation: confirmation, Progress: os.Stderr}, nil
}

// neededSession is session for a command that cannot do without an account.
func (f payerFlags) neededSession(ctx context.Context, nodes *node.Pool, confirmation node.Confirmation) (*sender.Session, error) {
	session, err := f.session(ctx, nodes, confirmation)
	if session == nil && err == nil {
		err = claimant.ErrNoAccount
	}
	return session, err
}
