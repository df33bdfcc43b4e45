package node

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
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
