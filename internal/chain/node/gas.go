package node

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
)

// Pricer is a node that may advise on fees.
type Pricer interface {
	ethereum.GasPricer
	ethereum.GasPricer1559
}

// Tip returns a first tip in wei a gas. It never fails: with no advice from the node it guesses, and
// the sender raises a tip that proves too low.
func Tip(ctx context.Context, n Pricer, baseFee *big.Int) *big.Int {
	tip, _ := AdvisedTip(ctx, n, baseFee)
	return tip
}

// AdvisedTip is [Tip], and also reports whether the tip is the node's advice rather than a guess.
func AdvisedTip(ctx context.Context, n Pricer, baseFee *big.Int) (_ *big.Int, advised bool) {
	if tip, err := n.SuggestGasTipCap(ctx); err == nil {
		return tip, true
	}
	price, err := n.SuggestGasPrice(ctx)
	if err == nil && price.Cmp(baseFee) > 0 {
		return price.Sub(price, baseFee), true
	}
	const leastTip = params.GWei / 1000 // what go-ethereum's block builder asks for
	return new(big.Int).Add(new(big.Int).Div(baseFee, big.NewInt(10)), big.NewInt(leastTip)), false
}

const estimating = "eth_estimateGas"

// EstimateGas is eth_estimateGas. Some nodes say that a sound call reverts, and to believe that would
// leave the call unmade. So a revert that the node's own eth_call does not bear out is the node's failure.
func (p *Pool) EstimateGas(ctx context.Context, msg ethereum.CallMsg) (uint64, error) {
	return call(ctx, p, estimating, func(ctx context.Context, c *ethclient.Client) (uint64, error) {
		gas, err := c.EstimateGas(ctx, msg)
		reason, reverted := RevertData(err)
		if !reverted {
			return gas, err
		}
		_, called := c.CallContract(ctx, msg, nil)
		_, revertsToo := RevertData(called)
		switch {
		case called != nil && len(reason) > 0:
			return 0, err
		case revertsToo:
			return 0, called // it may give the reason
		case called != nil:
			return 0, errorf(causeOf(called), "it reverts with no reason, and eth_call fails: %v", called)
		}
		gas, err = c.EstimateGas(ctx, msg) // a new block may have come between the two
		if _, reverted := RevertData(err); reverted {
			return 0, errorf(Refused, "it reverts, though eth_call does not")
		}
		return gas, err
	})
}

// GasLimit adds a margin to an estimate, for a reorg or another call that leaves this one more to write.
//
// Osaka refuses a limit above 2^24 (EIP-7825). From Amsterdam on that bounds only execution, and new
// state is paid for on top (EIP-8037). An estimate above 2^24 shows that the chain has no such cap. It
// gets a thin margin, so that the transaction still fits a block.
func GasLimit(estimate uint64) uint64 {
	if estimate > params.MaxTxGas {
		return estimate + estimate/100
	}
	return min(estimate+estimate/4+50_000, params.MaxTxGas)
}
