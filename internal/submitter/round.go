package submitter

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/sender"
	"github.com/tachiai-go/keeper/internal/watcher"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	// page bounds the routine games of one round, so that none is long and answers are never late for them.
	page = 128
	// readers is how many games are looked at together.
	readers = 8
	// batch is the most games in one resolve.
	batch = 50
)

// term is one replica's spell as the leader.
type term struct {
	*Submitter
	*link
	referee *referee.Referee
	watcher *watcher.Watcher
	files   *lru.Cache[common.Hash, *file]

	view watcher.View
	// changed holds the games that the watcher has reported and the referee has not been told of.
	changed map[common.Hash]common.Hash
	// routine is where the routine docket's next page begins.
	routine common.Hash
	// sweep holds the listings still to be gone through after the watcher was lost.
	sweep []wire.GameQuery
	// quiet means that another round at the same head would find nothing new.
	quiet bool
}

func (s *Submitter) newTerm(r *referee.Referee, l *link) *term {
	files, _ := lru.New[common.Hash, *file](1 << 14) // fails only for a size below 1
	return &term{
		Submitter: s, link: l, referee: r, files: files, changed: map[common.Hash]common.Hash{},
		watcher: &watcher.Watcher{Node: l.node, Channel: l.channel, Store: s.cfg.Store, Confirmations: s.cfg.Confirmations},
	}
}

// prime tells the referee of the chain, and sends nothing.
func (t *term) prime(ctx context.Context) error {
	if _, err := t.poll(ctx); err != nil {
		return err
	}
	games, err := t.agenda(ctx)
	if err == nil {
		_, err = t.attendAll(ctx, games)
	}
	return err
}

func (t *term) round(ctx context.Context) error {
	moved, err := t.poll(ctx)
	if err != nil || (t.quiet && !moved) {
		return err
	}
	t.quiet = true
	games, err := t.agenda(ctx)
	if err != nil {
		t.quiet = false
		return err
	}
	tasks, failed := t.attendAll(ctx, games)
	failed = errors.Join(failed, t.send(ctx, tasks))
	if len(t.changed)+len(t.sweep) == 0 {
		failed = errors.Join(failed, t.watcher.Commit(ctx))
	}
	return failed
}

// poll reports whether the chain has anything new.
func (t *term) poll(ctx context.Context) (moved bool, _ error) {
	v, err := t.watcher.Poll(ctx)
	if err != nil {
		return false, err
	}
	moved = t.view.Head == nil || v.Head.Number.Cmp(t.view.Head.Number) != 0 || len(v.Changed) > 0 || v.Lost
	t.view = v
	t.sawHead(v.Head, v.Confirmed)
	metrics.ChainBehind.Set(float64(v.Behind))
	if v.Undone > 0 {
		t.cfg.Log.Error().Uint64("blocks", v.Undone).Msg("a reorg removed confirmed blocks: raise --confirmations")
	}
	if v.Lost {
		t.files.Purge()
		// Finished games are many, and catching up on the logs covers them, so they come last.
		t.sweep = []wire.GameQuery{{Status: wire.Live}, {Status: wire.Frozen}, {Status: wire.Finished}}
	}
	for id, tx := range v.Changed {
		t.changed[id] = cmp.Or(tx, t.changed[id])
		t.files.Remove(id)
	}
	return moved, nil
}

// agenda lists the games of this round, those that may have a deadline first.
func (t *term) agenda(ctx context.Context) (games []common.Hash, _ error) {
	for after := (common.Hash{}); ; after = games[len(games)-1] {
		ids, err := t.referee.Cases(ctx, referee.Contested, after, page)
		if err != nil {
			return nil, err
		}
		if games = append(games, ids...); len(ids) < page {
			break
		}
	}
	metrics.Contested.Set(float64(len(games)))
	games = slices.AppendSeq(games, maps.Keys(t.changed))

	for swept := 0; swept < page && len(t.sweep) > 0; t.quiet = false {
		t.sweep[0].Limit = page
		listed, err := t.referee.Games(ctx, t.sweep[0])
		if errors.Is(err, wire.CursorExpired) {
			t.sweep[0].After = common.Hash{}
		}
		if err != nil {
			return nil, err
		}
		for _, g := range listed.Games {
			if g.Settlement.Status != wire.Settled {
				t.changed[g.ID], games = t.changed[g.ID], append(games, g.ID)
			}
		}
		if swept, t.sweep[0].After = swept+len(listed.Games), listed.Next; listed.Next == (common.Hash{}) {
			t.sweep = t.sweep[1:]
		}
	}

	ids, err := t.referee.Cases(ctx, referee.Routine, t.routine, page)
	if t.routine = (common.Hash{}); len(ids) == page {
		t.routine, t.quiet = ids[page-1], false
	}
	return append(games, ids...), err
}

// attendAll returns the tasks of the games that it could attend to. The others come up again.
func (t *term) attendAll(ctx context.Context, games []common.Hash) (tasks []task, _ error) {
	// A round that runs out of time still sends what it has.
	ctx, cancel := context.WithTimeout(ctx, roundTimeout/2)
	defer cancel()
	var group errgroup.Group
	var mu sync.Mutex
	group.SetLimit(readers)
	settledBy, taken := maps.Clone(t.changed), map[common.Hash]bool{}
	for _, id := range games {
		if taken[id] {
			continue
		}
		taken[id] = true
		group.Go(func() error {
			found, awaited, err := t.attend(ctx, id, settledBy[id])
			mu.Lock()
			defer mu.Unlock()
			switch tasks = append(tasks, found...); {
			case awaited:
				t.changed[id], t.quiet = settledBy[id], false
			case err == nil:
				delete(t.changed, id)
			}
			return err
		})
	}
	err := group.Wait()
	return tasks, err
}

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
	revert, _ := errors.AsType[*settle.Revert](o.Err)
	switch {
	case o.Err == nil:
		log.Info().Msg("call confirmed")
	case revert != nil && slices.Contains([]string{"WrongStatus", "DoesNotOutrank"}, revert.Name):
		log.Info().Str("revert", revert.Name).Msg("call not needed: another came first")
	default:
		log.Warn().Err(t.redact(o.Err)).Msg("call failed; it is made again if the game still needs it")
	}
}
