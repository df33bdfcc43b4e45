package sender

import (
	"cmp"
	"math/big"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
)

// NoCeiling is a [Job.MaxFee] that follows the base fee to any height. The tip still stops at a few
// times the market's.
func NoCeiling() *big.Int { return new(big.Int).Lsh(big.NewInt(1), 128) }

// A tip may rise to tipOverAdvice times the node's advice. In case that is too low, it may always reach ordinaryTip.
const tipOverAdvice, ordinaryTip = 4, 2 * params.GWei

// fees are a transaction's tip and fee cap, in wei a gas.
type fees struct{ tip, limit *big.Int }

func (f fees) cost(gas uint64) *big.Int {
	return new(big.Int).Mul(f.limit, new(big.Int).SetUint64(gas))
}

// replaces reports whether both fees are the tenth higher that nodes ask of a replacement.
func (f fees) replaces(tx *types.Transaction) bool {
	return f.tip.Cmp(more(tx.GasTipCap(), 10)) >= 0 && f.limit.Cmp(more(tx.GasFeeCap(), 10)) >= 0
}

// limits bound what a transaction may spend.
type limits struct {
	urgent        bool
	ceiling, keep *big.Int
}

func (p *step) limitsOf(s *slot) limits {
	return limits{s.urgent(), cmp.Or(s.MaxFee, p.MaxFee), cmp.Or(s.Keep, new(big.Int))}
}

// widen returns limits that allow whatever either does. A nil keep allows nothing.
func (l limits) widen(other limits) limits {
	keep := minOf(cmp.Or(l.keep, other.keep), cmp.Or(other.keep, l.keep))
	return limits{l.urgent || other.urgent, maxOf(l.ceiling, other.ceiling), keep}
}

func (l limits) exceeds(other limits) bool {
	return l.ceiling.Cmp(other.ceiling) > 0 || l.keep.Cmp(other.keep) < 0
}

// committed is the most that the waiting transactions can cost.
func (p *step) committed() *big.Int {
	sum := new(big.Int)
	for _, s := range p.waiting() {
		sum.Add(sum, s.Tx.Cost())
	}
	return sum
}

// budget is the most that a transaction may cost. It takes the place of a slot's, unless that is nil.
// If the balance is unknown, only a job that need keep nothing may go ahead.
func (p *step) budget(l limits, replaced *slot) *big.Int {
	if p.Balance == nil {
		if l.keep.Sign() > 0 {
			return new(big.Int)
		}
		return NoCeiling()
	}
	left := new(big.Int).Sub(p.Balance, p.committed())
	if replaced != nil {
		left.Add(left, replaced.Tx.Cost())
	}
	return left.Sub(left, l.keep)
}

// market leaves room for the base fee to double.
func (p *step) market(tip *big.Int) *big.Int {
	return new(big.Int).Add(new(big.Int).Lsh(p.baseFee, 1), tip)
}

// firstFees returns a first offer, and whether the head block would have taken it. Routine work
// starts at no more than half the ceiling, so that it can be raised when an answer waits behind it.
func (p *step) firstFees(l limits) (fees, bool) {
	ceiling := l.ceiling
	if !l.urgent {
		ceiling = new(big.Int).Rsh(ceiling, 1)
	}
	tip := minOf(p.tip, p.highestTip())
	offer := fees{minOf(tip, ceiling), minOf(p.market(tip), ceiling)}
	return offer, new(big.Int).Add(p.baseFee, tip).Cmp(ceiling) <= 0
}

// highestTip keeps a node's bad advice, or a pool that passes nothing on, from giving the account away.
// A tip that is well above the market's and still not mined is not what holds a transaction up.
func (p *step) highestTip() *big.Int {
	most := p.MaxFee
	if p.advised {
		most = minOf(most, maxOf(new(big.Int).Mul(p.tip, big.NewInt(tipOverAdvice)), big.NewInt(ordinaryTip)))
	}
	return maxOf(most, p.baseFee)
}

// higherFees lifts tip and cap by a quarter, or to the market if that is higher, within the ceiling.
func (p *step) higherFees(s *slot, l limits) fees {
	tip := minOf(maxOf(more(s.Tx.GasTipCap(), 4), p.tip), p.highestTip())
	if p.pricedOut(s) {
		tip = maxOf(tip, more(s.Tx.GasTipCap(), 10)) // or the cap could not be raised
	}
	limit := minOf(maxOf(more(s.Tx.GasFeeCap(), 4), p.market(tip)), l.ceiling)
	return fees{minOf(tip, limit), limit}
}

// trim gives up room for the base fee to rise, if that brings an offer within its budget, or within
// the one ether that go-ethereum's RPC lets a transaction cost by default.
func (p *step) trim(offer fees, gas uint64, budget *big.Int) fees {
	least := new(big.Int).Add(more(p.baseFee, 8), offer.tip) // the most that the next block can ask
	for _, most := range []*big.Int{big.NewInt(params.Ether), budget} {
		if limit := new(big.Int).Div(most, new(big.Int).SetUint64(gas)); limit.Cmp(least) >= 0 {
			offer.limit = minOf(offer.limit, limit)
		}
	}
	return offer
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
