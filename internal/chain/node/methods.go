package node

import (
	"cmp"
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
)

// ChainID returns the pool's chain, once a node has shown that it is on it. If the chain is not yet
// known and the nodes disagree, nothing says which is right, so that is an error.
func (p *Pool) ChainID(ctx context.Context) (*big.Int, error) {
	unknown := p.chainID.Load() == 0
	return retry(ctx, p, func() (*big.Int, *nodeError) {
		var failed *nodeError
		reached := false
		for _, a := range gather(ctx, p, func(ctx context.Context, n *upstream) (any, *nodeError) { return nil, p.checkChain(ctx, n) }) {
			switch {
			case a.err == nil:
				reached = true
			case a.err.cause == WrongChain && unknown:
				return nil, errorf(WrongChain, "the nodes at --rpc are on different chains (%v)", a.err)
			default:
				failed = moreTelling(failed, a.err)
			}
		}
		if !reached {
			return nil, cmp.Or(failed, errorf(Unreachable, "no node at --rpc has answered"))
		}
		return new(big.Int).SetUint64(p.chainID.Load()), nil
	})
}

// HeaderByNumber returns [Block.Header] of a block, or of [Pool.Head] if number is nil.
func (p *Pool) HeaderByNumber(ctx context.Context, number *big.Int) (_ *types.Header, err error) {
	var b Block
	if number == nil {
		b, err = p.Head(ctx)
	} else {
		b, err = p.BlockByNumber(ctx, rpc.BlockNumber(number.Int64()))
	}
	if err != nil {
		return nil, err
	}
	return b.Header(), nil
}

// CodeAt is eth_getCode.
func (p *Pool) CodeAt(ctx context.Context, contract common.Address, block *big.Int) ([]byte, error) {
	return call(ctx, p, "eth_getCode", func(ctx context.Context, c *ethclient.Client) ([]byte, error) { return c.CodeAt(ctx, contract, block) })
}

// CallContract is eth_call.
func (p *Pool) CallContract(ctx context.Context, msg ethereum.CallMsg, block *big.Int) ([]byte, error) {
	return call(ctx, p, "eth_call", func(ctx context.Context, c *ethclient.Client) ([]byte, error) { return c.CallContract(ctx, msg, block) })
}

// FilterLogs is eth_getLogs.
func (p *Pool) FilterLogs(ctx context.Context, q ethereum.FilterQuery) ([]types.Log, error) {
	return call(ctx, p, "eth_getLogs", func(ctx context.Context, c *ethclient.Client) ([]types.Log, error) { return c.FilterLogs(ctx, q) })
}

// NonceAt is eth_getTransactionCount.
func (p *Pool) NonceAt(ctx context.Context, account common.Address, block *big.Int) (uint64, error) {
	return call(ctx, p, "eth_getTransactionCount", func(ctx context.Context, c *ethclient.Client) (uint64, error) { return c.NonceAt(ctx, account, block) })
}

// BalanceAt is eth_getBalance.
func (p *Pool) BalanceAt(ctx context.Context, account common.Address, block *big.Int) (*big.Int, error) {
	return call(ctx, p, "eth_getBalance", func(ctx context.Context, c *ethclient.Client) (*big.Int, error) {
		return c.BalanceAt(ctx, account, block)
	})
}

// SuggestGasTipCap is eth_maxPriorityFeePerGas. Use [Tip], which also works on a node without it.
func (p *Pool) SuggestGasTipCap(ctx context.Context) (*big.Int, error) {
	return call(ctx, p, "eth_maxPriorityFeePerGas", func(ctx context.Context, c *ethclient.Client) (*big.Int, error) { return c.SuggestGasTipCap(ctx) })
}

// SuggestGasPrice is eth_gasPrice.
func (p *Pool) SuggestGasPrice(ctx context.Context) (*big.Int, error) {
	return call(ctx, p, "eth_gasPrice", func(ctx context.Context, c *ethclient.Client) (*big.Int, error) { return c.SuggestGasPrice(ctx) })
}

// TransactionReceipt is eth_getTransactionReceipt. Its error wraps [ethereum.NotFound] if no node has the receipt.
func (p *Pool) TransactionReceipt(ctx context.Context, tx common.Hash) (*types.Receipt, error) {
	return call(ctx, p, "eth_getTransactionReceipt", func(ctx context.Context, c *ethclient.Client) (*types.Receipt, error) {
		return c.TransactionReceipt(ctx, tx)
	})
}

// SendTransaction gives a transaction to every node, since one that takes it may still fail to pass it on.
// It returns as soon as a node that keeps up with the chain has taken it.
func (p *Pool) SendTransaction(ctx context.Context, tx *types.Transaction) error {
	const method = "eth_sendRawTransaction"
	_, err := retry(ctx, p, func() (_ any, failed *nodeError) {
		answers, asked := everyNode(ctx, p, func(ctx context.Context, n *upstream) (any, *nodeError) {
			return attempt(ctx, p, n, method, func(ctx context.Context, c *ethclient.Client) (any, error) {
				return nil, c.SendTransaction(ctx, tx)
			})
		})
		for range asked {
			select {
			case <-ctx.Done():
				return nil, errorf(Unreachable, "%s: no node has answered", method)
			case a := <-answers:
				switch {
				case p.isBehind(a.node):
					failed = moreTelling(failed, errorf(Behind, "%s is behind the other nodes", a.node.name))
				case a.err == nil || a.err.cause == answered:
					return nil, a.err
				default:
					failed = moreTelling(failed, a.err)
				}
			}
		}
		return nil, failed
	})
	return err
}
