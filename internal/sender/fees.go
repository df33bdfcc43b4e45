package sender

import (
	"math/big"

	"github.com/ethereum/go-ethereum/core/types"
)

// Routine work leaves enough in the account for reserveGas, which answers a few disputes over long
// games. The balance counts as low well before that.
const reserveGas, advisedGas = 5_000_000, 25_000_000

// fees are a transaction's tip and fee cap, in wei a gas.
type fees struct{ tip, limit *big.Int }

func (f fees) cost(gas uint64) *big.Int {
	return new(big.Int).Mul(f.limit, new(big.Int).SetUint64(gas))
}

// market leaves room for the base fee to double.
func (p *step) market(tip *big.Int) *big.Int {
	return new(big.Int).Add(new(big.Int).Lsh(p.head.BaseFee, 1), tip)
}

func (p *step) priceOf(gas uint64) *big.Int {
	offer, _ := p.firstFees(true)
	return offer.cost(gas)
}

// firstFees returns a first offer, and whether the head block would have taken it. Routine work
// starts at no more than half the ceiling, so that it can be raised when an answer waits behind it.
func (p *step) firstFees(urgent bool) (fees, bool) {
	ceiling := p.MaxFee
	if !urgent {
		ceiling = new(big.Int).Rsh(ceiling, 1)
	}
	offer := fees{minOf(p.tip, ceiling), minOf(p.market(p.tip), ceiling)}
	return offer, new(big.Int).Add(p.head.BaseFee, p.tip).Cmp(ceiling) <= 0
}

// raise lifts tip and cap by a quarter, or to the market if that is higher. It fails if the ceiling
// leaves less than the tenth more, of both, that nodes ask of a replacement.
func (p *step) raise(tx *types.Transaction) (fees, bool) {
	tip := maxOf(more(tx.GasTipCap(), 4), p.tip)
	limit := minOf(maxOf(more(tx.GasFeeCap(), 4), p.market(tip)), p.MaxFee)
	tip = minOf(tip, limit)
	return fees{tip, limit}, tip.Cmp(more(tx.GasTipCap(), 10)) >= 0 && limit.Cmp(more(tx.GasFeeCap(), 10)) >= 0
}

// more returns x and an nth of it, rounded up.
func more(x *big.Int, n int64) *big.Int {
	part := new(big.Int).Div(x, big.NewInt(n))
	return part.Add(part, x).Add(part, big.NewInt(1))
}

func minOf(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func maxOf(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
