package node

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/ethclient"
)

// datedCall has its own record of failures, so that a plain eth_call, whose age nothing shows, clears none.
const datedCall = "eth_call with no recipient"

// Run runs code as a constructor at a block, so nothing has to be deployed. The code must return the
// block's time in its first word, and Run returns the rest. A node that gives an earlier time is
// [Stale], and is asked last for everything until it gives a right one.
func (p *Pool) Run(ctx context.Context, code []byte, at Block) ([]byte, error) {
	return call(ctx, p, datedCall, func(ctx context.Context, c *ethclient.Client) ([]byte, error) {
		out, err := c.CallContract(ctx, ethereum.CallMsg{Data: code}, new(big.Int).SetUint64(at.Number))
		switch {
		case err != nil:
			return nil, err
		case len(out) < common.HashLength:
			return nil, errorf(Refused, "it gave only %d bytes", len(out))
		case new(big.Int).SetBytes(out[:common.HashLength]).Uint64() < at.Time:
			return nil, errorf(Stale, "it answered for block %d from an older block", at.Number)
		}
		return out[common.HashLength:], nil
	})
}

// CheckState is a [Pool.Run] that only asks whether a node has a block's state.
func (p *Pool) CheckState(ctx context.Context, at Block) error {
	_, err := p.Run(ctx, program.New().Op(vm.TIMESTAMP).Push(0).Op(vm.MSTORE).Return(0, common.HashLength).Bytes(), at)
	return err
}

// stale needs the pool's mutex.
func (n *upstream) stale() bool {
	f := n.failing[datedCall]
	return f != nil && f.cause == Stale
}

// IsStale reports whether the nodes answered from an older block than the one asked for.
func IsStale(err error) bool { return err != nil && causeOf(err) == Stale }
