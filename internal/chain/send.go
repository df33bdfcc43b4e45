package chain

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/chain/sender"
	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	// resolveBatch is the most games in one resolve.
	resolveBatch = 50
	// farDeadlineS is given to a call that cannot come too late, but for which players are waiting.
	farDeadlineS = 1 << 48
)

var defaultMaxFee = big.NewInt(200 * params.GWei)

// send hands the tasks to the sender, and deals with what has come of earlier ones.
func (l *leader) send(ctx context.Context, tasks []task) error {
	if l.cfg.Account == nil || !l.sendDue && len(tasks) == 0 {
		return nil
	}
	stage, cancel := context.WithTimeout(ctx, stageTimeout)
	defer cancel()
	funds, known := l.reserve.funds()
	if !known {
		// Only the defence of a rated game may go ahead with no regard to the reserve.
		tasks = slices.DeleteFunc(tasks, func(t task) bool { return !t.rated || !t.Defends })
		funds = policy.Funds{Balance: new(big.Int), Price: new(big.Int)}
	}
	unloaded := l.budget.open(stage, l.cfg, funds)
	jobs, overBudget := l.budget.pick(l.jobsOf(tasks, funds), funds)

	s := sender.Sender{Node: l.nodes, ChainID: l.domain.ChainID, Account: l.cfg.Account, Store: l.cfg.Store, MaxFee: cmp.Or(l.cfg.MaxFee, defaultMaxFee)}
	report, err := s.Step(stage, l.view.Head.Header(), l.view.Confirmed.Header(), jobs)
	for _, o := range report.Outcomes {
		l.conclude(o)
	}
	if report.Price != nil {
		l.health.setUnmined(report.Unmined)
	}
	if report.Balance != nil {
		l.setFunds(report.Balance, report.Price)
		metrics.WaitingTransactions.Set(float64(report.Waiting))
		if report.Waiting+report.Unconfirmed == 0 {
			l.budget.refundUnsent()
		}
	}
	if report.Balance != nil && l.view.Moved { // other rounds hold only some of the tasks
		l.health.setUnpaid(unpaidOf(report, overBudget))
	}
	l.sendDue = err != nil
	if err != nil {
		for _, t := range tasks {
			l.pending[t.game] = true
		}
	}
	return l.health.note(sending, errors.Join(err, unloaded, l.budget.save(ctx, l.cfg.Store)))
}

// jobsOf gives each task its priority and its money, and gathers the games to be resolved into batches.
func (l *leader) jobsOf(tasks []task, funds policy.Funds) (jobs []sender.Job) {
	type class struct{ rated, defends bool }
	jobOf := func(c class, call settle.Call, deadlineS int64, games ...common.Hash) sender.Job {
		job := sender.Job{Call: call, Games: games, Keep: funds.Keep(c.rated, c.defends)}
		if c.defends {
			job.DeadlineS, job.First = cmp.Or(deadlineS, farDeadlineS), c.rated
		}
		if c.rated && deadlineS != 0 && l.cfg.MaxFee == nil {
			job.MaxFee = sender.NoCeiling()
		}
		return job
	}
	// A rated game's settlement goes ahead of other games'.
	slices.SortStableFunc(tasks, func(a, b task) int { return cmp.Compare(b.rank(), a.rank()) })
	resolving := map[class][]task{}
	for _, t := range tasks {
		c := class{t.rated, t.Defends}
		if t.Kind == planner.Resolve {
			resolving[c] = append(resolving[c], t)
		} else {
			jobs = append(jobs, jobOf(c, t.Call.Call, t.DeadlineS, t.game))
		}
	}
	for c, all := range resolving {
		for some := range slices.Chunk(all, resolveBatch) {
			var games []common.Hash
			var terms []transcript.Terms
			for _, t := range some {
				games, terms = append(games, t.game), append(terms, t.terms)
			}
			jobs = append(jobs, jobOf(c, settle.Resolve(l.domain, terms...), 0, games...))
		}
	}
	return jobs
}

func (t task) rank() int {
	if t.rated {
		return 1
	}
	return 0
}

// conclude logs the end of a job, and squares the budget with what it really cost.
func (l *leader) conclude(o sender.Outcome) {
	l.budget.recordCost(o)
	log := l.cfg.Log.With().Str("call", o.Name).Interface("games", o.Games).Logger()
	if r := o.Receipt; r != nil {
		status := "ok"
		if o.Err != nil {
			status = "failed"
		}
		log = log.With().Stringer("tx", r.TxHash).Uint64("gas", r.GasUsed).Logger()
		metrics.Transactions.WithLabelValues(o.Name, status).Inc()
	}
	revert, reverted := errors.AsType[*settle.Revert](o.Err)
	refused := reverted || errors.Is(o.Err, sender.ErrUnsendable)
	if refused {
		for _, id := range o.Games {
			l.notesOf(id).refusals.add(l.view.Head.Number)
		}
	}
	switch {
	case o.Err == nil:
		log.Info().Msg("call confirmed")
		return
	case reverted && slices.Contains([]string{"WrongStatus", "DoesNotOutrank", "NotFirstEpoch"}, revert.Name):
		log.Info().AnErr("cause", o.Err).Msg("call not needed: another came first")
		return
	case refused && len(o.Games) == 1 && !o.Urgent:
		l.notesOf(o.Games[0]).Refused(time.Now())
	}
	log.Warn().Err(o.Err).Msg("call failed; it is made again if the game still needs it")
}

func unpaidOf(r sender.Report, overBudget bool) unpaid {
	u := unpaid{capped: r.Capped, overBudget: overBudget}
	for _, job := range r.Unaffordable {
		u.overBudget = u.overBudget || job.Pay != nil
		u.noMoney = u.noMoney || job.Pay == nil
	}
	return u
}
