package policy

import (
	"math/big"
	"time"
)

// The figures follow settle/contracts/gas.md.
const (
	// worstGas answers a dispute with the costliest history that the rules allow.
	worstGas = 8_000_000
	// gameGas answers, acknowledges and resolves a dispute over a game of 300 moves that ends in a count.
	gameGas = 1_600_000
	// The balance counts as low while it has less than headroomGas beyond the reserve.
	headroomGas = 25_000_000
	// A small account may spend up to budgetGas a day on games that are not rated.
	budgetGas = 10_000_000
)

// Funds is what the account holds, and what it answers for.
type Funds struct {
	// Balance is in wei. Price is what the keeper would offer for a unit of gas, which allows for the base fee to double.
	Balance, Price *big.Int
	// RatedGames counts the rated games that are not settled.
	RatedGames int
}

// PriceOf returns the wei that so much gas could cost.
func (f Funds) PriceOf(gas int) *big.Int { return new(big.Int).Mul(f.Price, big.NewInt(int64(gas))) }

// Reserve is the wei that would defend all the rated games at once. Only rated games may spend it.
func (f Funds) Reserve() *big.Int {
	if f.RatedGames == 0 {
		return new(big.Int)
	}
	return f.PriceOf(worstGas + gameGas*f.RatedGames)
}

// CoversAnother reports whether the balance holds the reserve for one more rated game.
func (f Funds) CoversAnother() bool {
	f.RatedGames++
	return f.Balance.Cmp(f.Reserve()) >= 0
}

// Advised is the balance under which the account counts as low.
func (f Funds) Advised() *big.Int { return new(big.Int).Add(f.Reserve(), f.PriceOf(headroomGas)) }

// Keep returns the wei that a call must leave in the account.
func (f Funds) Keep(rated, defends bool) *big.Int {
	switch {
	case rated && defends:
		return new(big.Int)
	case rated:
		return f.PriceOf(worstGas) // once settled, the game needs no share of the reserve
	case defends:
		return f.Reserve()
	}
	return larger(f.Reserve(), f.PriceOf(worstGas))
}

// DailyBudget is the default for what a day's defence of games that are not rated may cost: a tenth of
// the balance beyond the reserve. Where that would not buy a few answers, it is up to half.
func (f Funds) DailyBudget() *big.Int {
	spare := larger(new(big.Int).Sub(f.Balance, f.Reserve()), new(big.Int))
	few, half := f.PriceOf(budgetGas), new(big.Int).Rsh(spare, 1)
	if few.Cmp(half) > 0 {
		few = half
	}
	return larger(spare.Div(spare, big.NewInt(10)), few)
}

// Spending is what has lately gone on defending games that are not rated. It drains by one daily
// budget a day. Its JSON is stored, so that a restart does not refill the budget.
type Spending struct {
	Wei  *big.Int `json:"wei"`
	AtMs int64    `json:"atMs"`
}

// At returns the spending that still counts at a later time.
func (s Spending) At(now time.Time, daily *big.Int) Spending {
	nowMs := now.UnixMilli()
	drained := new(big.Int).Mul(daily, big.NewInt(max(0, nowMs-s.AtMs)))
	drained.Div(drained, big.NewInt((24 * time.Hour).Milliseconds()))
	s.AtMs = nowMs
	return s.Add(drained.Neg(drained))
}

// Add returns the spending with more wei in it. A refund is negative.
func (s Spending) Add(wei *big.Int) Spending {
	sum := new(big.Int).Set(wei)
	if s.Wei != nil {
		sum.Add(sum, s.Wei)
	}
	return Spending{Wei: larger(sum, new(big.Int)), AtMs: s.AtMs}
}

// Allows reports whether a further cost stays within the daily budget.
func (s Spending) Allows(wei, daily *big.Int) bool { return s.Add(wei).Wei.Cmp(daily) <= 0 }

func larger(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
