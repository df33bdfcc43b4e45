// Package settle is a client of the channel and registry contracts. It needs a node and no keeper.
//
// [Dial] a channel, read where a game stands with [Client.Game], and let [Next] pick the call that
// moves it on. A [Call] is an address and bytes, so any wallet can send it; [Client.Send] is the
// plain way. [Client.Rebuild] recovers a game from the chain's logs.
package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/transcript"
)

var (
	channel  = binding.NewChannel()
	registry = binding.NewRegistry()
)

// Node is what a client needs of a chain. An [*ethclient.Client] is one.
type Node interface {
	bind.Backend
	ethereum.ChainIDReader
	ethereum.ChainStateReader
}

// Client talks to one channel and its registry. Treat its fields as read-only.
type Client struct {
	Node Node
	// Domain is the one in which this channel's games are signed.
	Domain   transcript.Domain
	Registry common.Address
	// MinResponseWindowS is the shortest window that the channel lets terms name.
	MinResponseWindowS uint32
}

// Dial connects to a node's URL and calls [New]. An HTTP request is given up after a minute.
// [Client.Close] ends the connection.
func Dial(ctx context.Context, url string, domain transcript.Domain) (*Client, error) {
	connection, err := rpc.DialOptions(ctx, url, rpc.WithHTTPClient(&http.Client{Timeout: time.Minute}))
	if err != nil {
		return nil, fmt.Errorf("cannot reach the node: check --rpc, an http(s) or ws(s) URL: %w", Explain(err))
	}
	c, err := New(ctx, ethclient.NewClient(connection), domain)
	if err != nil {
		connection.Close()
	}
	return c, err
}

// New checks that the node is on the domain's chain, and that a channel is at the domain's address.
// A ChainID of 0 stands for whichever chain the node is on.
func New(ctx context.Context, node Node, domain transcript.Domain) (*Client, error) {
	chainID, err := chainOf(ctx, node)
	if err != nil {
		return nil, err
	}
	address := domain.VerifyingContract
	if domain.ChainID != 0 && domain.ChainID != chainID {
		return nil, fmt.Errorf("wrong chain id: the node at --rpc is on chain %d, and the channel is on chain %d", chainID, domain.ChainID)
	}
	code, err := node.CodeAt(ctx, address, nil)
	if err != nil {
		return nil, fmt.Errorf("asking the node at --rpc for the channel: %w", Explain(err))
	}
	if len(code) == 0 {
		return nil, fmt.Errorf("no code at %v on chain %d: check --channel and --rpc, or run keeper deploy", address, chainID)
	}
	c := &Client{Node: node, Domain: transcript.NewDomain(chainID, address)}
	if c.Registry, err = view(ctx, node, address, nil, channel.PackRegistry(), channel.UnpackRegistry); err == nil {
		c.MinResponseWindowS, err = view(ctx, node, address, nil, channel.PackMinResponseWindowS(), channel.UnpackMinResponseWindowS)
	}
	if err != nil {
		return nil, fmt.Errorf("the contract at %v does not answer as a channel: check --channel: %w", address, err)
	}
	return c, nil
}

// Deploy makes a channel, which makes its registry, in one transaction that the account pays for.
// The owner edits the registry; the channel has none.
func Deploy(ctx context.Context, node Node, account attest.Signer, owner common.Address, minResponseWindowS uint32) (*Client, error) {
	if owner == (common.Address{}) {
		return nil, errors.New("the registry's owner cannot be the zero address")
	}
	chainID, err := chainOf(ctx, node)
	if err != nil {
		return nil, err
	}
	code := append(common.FromHex(binding.ChannelMetaData.Bin), channel.PackConstructor(owner, minResponseWindowS)...)
	receipt, err := send(ctx, node, chainID, account, nil, code)
	if err != nil {
		return nil, fmt.Errorf("deploying: %w", err)
	}
	c, err := New(ctx, node, transcript.NewDomain(chainID, receipt.ContractAddress))
	if err != nil {
		return nil, fmt.Errorf("the channel was deployed at %v, but: %w", receipt.ContractAddress, err)
	}
	return c, nil
}

// Close ends the node's connection, if it has one.
func (c *Client) Close() {
	if node, ok := c.Node.(interface{ Close() }); ok {
		node.Close()
	}
}

func chainOf(ctx context.Context, node Node) (uint64, error) {
	id, err := node.ChainID(ctx)
	if err != nil {
		return 0, fmt.Errorf("cannot reach the node: check --rpc: %w", Explain(err))
	}
	return id.Uint64(), nil
}

// view calls a contract at a block, or at the latest if that is nil.
func view[T any](ctx context.Context, node Node, to common.Address, block *big.Int, data []byte, unpack func([]byte) (T, error)) (T, error) {
	out, err := node.CallContract(ctx, ethereum.CallMsg{To: &to, Data: data}, block)
	if err != nil {
		return *new(T), Explain(err)
	}
	return unpack(out)
}
