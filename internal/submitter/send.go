package submitter

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/sender"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// batch is the most games in one resolve.
const batch = 50

// send hands the tasks to the sender, and logs what has come of earlier ones.
func (t *term) send(ctx context.Context, tasks []task) error {
	jobs := t.jobsOf(tasks)
	metrics.DisputeDeadline.Reset()
	if nearest := nearestDeadline(tasks); nearest != 0 {
		metrics.DisputeDeadline.WithLabelValues().Set(float64(nearest - int64(t.view.Head.Time)))
	}
	if t.cfg.Account == nil {
		return nil
	}
	s := sender.Sender{
		Node: t.node, ChainID: t.domain.ChainID, Account: t.cfg.Account, Store: t.cfg.Store,
		Confirmations: t.cfg.Confirmations, MaxFee: t.cfg.MaxFee,
	}
	report, err := s.Step(ctx, t.view.Head, jobs)
	if report.Balance != nil {
		t.noteSpending(report)
	}
	for _, o := range report.Outcomes {
		t.log(o)
		if _, refused := errors.AsType[*settle.Revert](o.Err); (refused && !overtaken(o) || errors.Is(o.Err, sender.ErrUnsendable)) && len(o.Games) == 1 {
			if f, known := t.files.Peek(o.Games[0]); known {
				f.refusedAt = time.Now()
			}
		}
	}
	return err
}

func nearestDeadline(tasks []task) (nearest int64) {
	for _, task := range tasks {
		if task.deadlineS != 0 && (nearest == 0 || task.deadlineS < nearest) {
			nearest = task.deadlineS
		}
	}
	return nearest
}

// jobsOf gathers the games to be resolved into batches.
func (t *term) jobsOf(tasks []task) (jobs []sender.Job) {
	resolving := map[bool][]task{}
	for _, task := range tasks {
		if task.Name == "resolve" {
			resolving[task.defends] = append(resolving[task.defends], task)
		} else {
			jobs = append(jobs, sender.Job{Call: task.Call, Games: []common.Hash{task.game}, DeadlineS: task.deadlineS})
		}
	}
	for defends, all := range resolving {
		for some := range slices.Chunk(all, batch) {
			var job sender.Job
			var terms []transcript.Terms
			for _, task := range some {
				job.Games, terms = append(job.Games, task.game), append(terms, task.terms)
			}
			if job.Call = settle.Resolve(t.domain, terms...); defends {
				// It cannot come too late, but players are waiting: it goes behind the answers alone.
				job.DeadlineS = 1 << 48
			}
			jobs = append(jobs, job)
		}
	}
	return jobs
}

func (t *term) log(o sender.Outcome) {
	log := t.cfg.Log.With().Str("call", o.Name).Interface("games", o.Games).Logger()
	if r := o.Receipt; r != nil {
		log = log.With().Stringer("tx", r.TxHash).Uint64("gas", r.GasUsed).Logger()
		metrics.Transactions.WithLabelValues(o.Name, map[bool]string{true: "ok", false: "failed"}[o.Err == nil]).Inc()
	}
	switch {
	case o.Err == nil:
		log.Info().Msg("call confirmed")
	case overtaken(o):
		log.Info().AnErr("cause", o.Err).Msg("call not needed: another came first")
	default:
		log.Warn().Err(t.redact(o.Err)).Msg("call failed; it is made again if the game still needs it")
	}
}

// overtaken reports whether a call failed only because another party's had done its work.
func overtaken(o sender.Outcome) bool {
	revert, ok := errors.AsType[*settle.Revert](o.Err)
	return ok && (revert.Name == "WrongStatus" || revert.Name == "DoesNotOutrank")
}
