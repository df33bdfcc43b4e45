// Package settle is a client of the channel and registry contracts. It needs a node and no keeper, and
// works on both revisions of the channel.
//
// [Dial] a channel, and read where a game stands with [Client.Game]. Functions such as [Agree],
// [Declare] and [Submit] make a [Call], which is an address and bytes, so any wallet can send it;
// [Client.Send] is the plain way. [Client.Rebuild] recovers a game from the chain's logs.
package settle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/transcript"
)

var (
	channel  = binding.NewChannel()
	registry = binding.NewRegistry()
)

// Node is what a client needs of a chain. go-ethereum's ethclient.Client is one.
type Node interface {
	ethereum.ChainIDReader
	ethereum.ContractCaller
	ethereum.GasEstimator
	ethereum.GasPricer
	ethereum.GasPricer1559
	ethereum.TransactionSender
	HeaderByNumber(ctx context.Context, number *big.Int) (*types.Header, error)
	CodeAt(ctx context.Context, contract common.Address, block *big.Int) ([]byte, error)
	NonceAt(ctx context.Context, account common.Address, block *big.Int) (uint64, error)
	BalanceAt(ctx context.Context, account common.Address, block *big.Int) (*big.Int, error)
	FilterLogs(ctx context.Context, q ethereum.FilterQuery) ([]types.Log, error)
	TransactionReceipt(ctx context.Context, tx common.Hash) (*types.Receipt, error)
}

// Client talks to one channel and its registry. Treat its fields as read-only.
type Client struct {
	Node Node
	// Domain is the one in which this channel's games are signed.
	Domain   transcript.Domain
	Registry common.Address
	// MinResponseWindowS is the shortest window that the channel lets terms name.
	MinResponseWindowS uint32
	// Revision is 1 or 2. The second channel adds declared flags, standing keys and territory scoring.
	Revision uint8
}

// Dial calls [New] on one node's URL, or on several separated by commas. Each call goes to the first
// node that works, and is tried again for some seconds if none does. [Client.Close] ends the connections.
func Dial(ctx context.Context, urls string, domain transcript.Domain) (*Client, error) {
	pool, err := node.New(urls, node.Config{ChainID: domain.ChainID, Timeout: 30 * time.Second, Patience: 5 * time.Second})
	if err != nil {
		return nil, err
	}
	c, err := New(ctx, pool, domain)
	if err != nil {
		pool.Close()
	}
	return c, err
}

// New checks that the node is on the domain's chain, and that a channel is at the domain's address.
// A ChainID of 0 stands for whichever chain the node is on.
func New(ctx context.Context, n Node, domain transcript.Domain) (*Client, error) {
	chainID, err := chainOf(ctx, n)
	if err != nil {
		return nil, err
	}
	if domain.ChainID != 0 && domain.ChainID != chainID {
		return nil, fmt.Errorf("%w: the node at --rpc is on chain %d, not chain %d", node.ErrWrongChain, chainID, domain.ChainID)
	}
	c, err := find(ctx, n, chainID, domain.VerifyingContract)
	pool, ok := n.(*node.Pool)
	if err == nil || !ok || node.IsTransient(err) {
		return c, err
	}
	// The node may still be syncing. Reading the head has the pool pass over any that is behind.
	_, _ = pool.Head(ctx)
	unfound := pool.Ask(ctx, func(ctx context.Context) (err error) {
		c, err = find(ctx, n, chainID, domain.VerifyingContract)
		return err
	})
	if unfound != nil {
		return nil, err
	}
	return c, nil
}

func find(ctx context.Context, n Node, chainID uint64, address common.Address) (*Client, error) {
	code, err := n.CodeAt(ctx, address, nil)
	if err != nil {
		return nil, fmt.Errorf("asking the node at --rpc for the channel: %w", Explain(err))
	}
	if len(code) == 0 {
		return nil, fmt.Errorf("no code at %v on chain %d: check --channel and --rpc, or run keeper deploy", address, chainID)
	}
	c := &Client{Node: n, Domain: transcript.NewDomain(chainID, address)}
	if err := c.readSettings(ctx, code); node.IsTransient(err) {
		return nil, fmt.Errorf("asking the node at --rpc for the channel: %w", err)
	} else if err != nil {
		return nil, fmt.Errorf("the contract at %v does not answer as a channel: check --channel: %w", address, err)
	}
	return c, nil
}

func (c *Client) readSettings(ctx context.Context, code []byte) (err error) {
	address := c.Domain.VerifyingContract
	c.Registry, err = view(ctx, c.Node, address, nil, channel.PackRegistry(), channel.UnpackRegistry)
	if err != nil {
		return err
	}
	c.MinResponseWindowS, err = view(ctx, c.Node, address, nil, channel.PackMinResponseWindowS(), channel.UnpackMinResponseWindowS)
	c.Revision = 1
	// The first channel's code lacks the selector of revision(). To call it and see it fail would
	// mistake a failing node for the first channel.
	if err != nil || !bytes.Contains(code, channel.PackRevision()) {
		return err
	}
	revision, err := view(ctx, c.Node, address, nil, channel.PackRevision(), channel.UnpackRevision)
	if err == nil && revision != 2 {
		return fmt.Errorf("it has revision %d, and this program knows 1 and 2", revision)
	}
	c.Revision = 2
	return err
}

// Deployment makes a channel, which makes its registry. The owner edits the registry; the channel has none.
func Deployment(owner common.Address, minResponseWindowS uint32) Call {
	return Call{Name: "deploy", Data: append(common.FromHex(binding.ChannelMetaData.Bin), channel.PackConstructor(owner, minResponseWindowS)...)}
}

// Deploy sends a [Deployment] as [Client.Send] would, and returns a client of the new channel.
func Deploy(ctx context.Context, n Node, payer attest.Signer, owner common.Address, minResponseWindowS uint32) (*Client, error) {
	if owner == (common.Address{}) {
		return nil, errors.New("the registry's owner cannot be the zero address")
	}
	chainID, err := chainOf(ctx, n)
	if err != nil {
		return nil, err
	}
	receipt, err := send(ctx, n, chainID, payer, Deployment(owner, minResponseWindowS))
	if err != nil {
		return nil, fmt.Errorf("deploying: %w", err)
	}
	c, err := New(ctx, n, transcript.NewDomain(chainID, receipt.ContractAddress))
	if err != nil {
		return nil, fmt.Errorf("the channel was deployed at %v, but: %w", receipt.ContractAddress, err)
	}
	return c, nil
}

// Close ends the node's connection, if it has one.
func (c *Client) Close() {
	if n, ok := c.Node.(interface{ Close() }); ok {
		n.Close()
	}
}

func chainOf(ctx context.Context, n Node) (uint64, error) {
	id, err := n.ChainID(ctx)
	if errors.Is(err, node.ErrWrongChain) {
		return 0, err
	} else if err != nil {
		return 0, fmt.Errorf("cannot reach the node: check --rpc: %w", Explain(err))
	}
	return id.Uint64(), nil
}

// view calls a contract at a block, or at the latest if that is nil.
func view[T any](ctx context.Context, n Node, to common.Address, block *big.Int, data []byte, unpack func([]byte) (T, error)) (T, error) {
	out, err := n.CallContract(ctx, ethereum.CallMsg{To: &to, Data: data}, block)
	if err != nil {
		return *new(T), Explain(err)
	}
	return unpack(out)
}
