package chain

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/chain/sender"
	"github.com/tachiai-go/keeper/internal/store"
)

const (
	budgetRegister = "budget"
	// maxBudgetJobs bounds the estimates of gas that strangers' disputes can cost in one round.
	maxBudgetJobs = 32
)

// budget limits what the keeper spends on defending mirrors and games that are not rated, since anyone can
// upload such a game and dispute it. A call is charged the most that it can cost, and refunded the rest later.
type budget struct {
	loaded, unsaved bool
	spent           policy.Spending
	daily           *big.Int
	charged         map[budgetKey]*big.Int
}

type budgetKey struct {
	call string
	game common.Hash
}

// open brings the budget up to date. If the store cannot be read, the budget pays for nothing.
func (b *budget) open(ctx context.Context, cfg Config, funds policy.Funds) (err error) {
	if !b.loaded {
		b.spent, err = store.Read[policy.Spending](ctx, cfg.Store, budgetRegister)
		b.loaded, b.charged = err == nil, map[budgetKey]*big.Int{}
	}
	b.daily = cmp.Or(cfg.DefenceBudget, funds.DailyBudget())
	b.spent = b.spent.At(time.Now(), b.daily)
	return err
}

// pick puts the defence of those games under the budget, earliest deadline first. It
// leaves out the jobs that plainly do not fit, and reports whether there were any.
func (b *budget) pick(jobs []sender.Job, funds policy.Funds) (picked []sender.Job, overBudget bool) {
	slices.SortStableFunc(jobs, func(a, b sender.Job) int { return cmp.Compare(a.DeadlineS, b.DeadlineS) })
	n := 0
	for _, job := range jobs {
		if job.First || job.DeadlineS == 0 {
			picked = append(picked, job)
			continue
		}
		key := budgetKey{job.Call.Name, job.Games[0]}
		leastGas := 50_000 + 100*len(job.Call.Data)
		if b.charged[key] == nil && (!b.loaded || !b.spent.Allows(funds.PriceOf(leastGas), b.daily)) {
			overBudget = true
			continue
		}
		n++
		if n <= maxBudgetJobs {
			job.Pay = func(wei *big.Int) bool { return b.charge(key, wei) }
			picked = append(picked, job)
		}
	}
	return picked, overBudget
}

func (b *budget) charge(key budgetKey, wei *big.Int) bool {
	if !b.spent.Allows(wei, b.daily) {
		return false
	}
	b.spent, b.unsaved = b.spent.Add(wei), true
	b.charged[key] = new(big.Int).Add(wei, cmp.Or(b.charged[key], new(big.Int)))
	return true
}

// recordCost refunds what a finished job did not use.
func (b *budget) recordCost(o sender.Outcome) {
	if len(o.Games) == 0 {
		return
	}
	key := budgetKey{o.Name, o.Games[0]}
	charged := b.charged[key]
	if charged != nil && o.Receipt != nil {
		b.spent, b.unsaved = b.spent.Add(new(big.Int).Sub(o.Cost(), charged)), true
	}
	delete(b.charged, key)
}

// refundUnsent is for when no transaction is under way. Any charge left is then for one that was never signed or stored.
func (b *budget) refundUnsent() {
	for _, wei := range b.charged {
		b.spent, b.unsaved = b.spent.Add(new(big.Int).Neg(wei)), true
	}
	clear(b.charged)
}

func (b *budget) save(ctx context.Context, s store.Store) error {
	if !b.unsaved {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, stageTimeout)
	defer cancel()
	_, err := store.Edit(ctx, s, budgetRegister, func(stored *policy.Spending) { *stored = b.spent })
	b.unsaved = err != nil
	return err
}
