package chain

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/chain/watcher"
	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
)

const (
	// stageTimeout bounds each stage of a round, so that one which hangs does not stop the next.
	stageTimeout = 15 * time.Second
	// routinePage and pendingPage bound the games of one round that have no known deadline.
	routinePage, pendingPage = 128, 512
	// parallelGames is how many games are dealt with at once.
	parallelGames = 8
)

// leader is the state of the replica that watches and sends. It is dropped when another takes over.
type leader struct {
	*Service
	channel *settle.Client
	watcher *watcher.Watcher
	view    watcher.View
	policy  policy.Policy
	notes   *lru.Cache[common.Hash, *notes]
	budget  budget

	// pending holds the games to deal with as soon as possible, even if no new block comes.
	pending           map[common.Hash]bool
	routine, declined pager
	// retryAt says when to try again the games that were declined because their calls were refused.
	retryAt map[common.Hash]time.Time
	// idle goes round the games that need nothing, to find any change that no log has named.
	idle [2]pager
	// sendDue means that the sender has not yet had a good turn at this block.
	sendDue bool
	// asked and read count the games that this round wanted from the channel, and those that it got.
	asked, read int
}

func (s *Service) newLeader(channel *settle.Client) *leader {
	remembered, _ := lru.New[common.Hash, *notes](1 << 14) // fails only for a size below 1
	return &leader{
		Service: s, channel: channel, notes: remembered, pending: map[common.Hash]bool{}, retryAt: map[common.Hash]time.Time{},
		watcher: watcher.New(s.nodes, channel, s.cfg.Store, s.cfg.Confirmations),
		policy:  policy.Policy{Settle: s.cfg.Settle, HasAccount: s.cfg.Account != nil, ApprovalWait: s.cfg.ApprovalWait, BlockTime: s.cfg.BlockTime},
		routine: pager{list: onchain.Routine}, declined: pager{list: onchain.Declined, hurry: true},
		idle: [2]pager{{list: onchain.Unfinished, hurry: true}, {list: onchain.Unsettled, hurry: true}},
	}
}

// close does nothing to a nil leader.
func (l *leader) close() {
	if l != nil {
		l.watcher.Close()
		l.health.stoppedLeading()
	}
}

// round does what is due at one tick.
func (l *leader) round(ctx context.Context) error {
	polled := l.health.note(following, l.poll(ctx))
	if l.view.Head.Number == 0 {
		return polled
	}
	l.asked, l.read = 0, 0
	tasks, failed := l.dealWithGames(ctx)
	sent := l.send(ctx, tasks)
	failed = errors.Join(failed, l.checkIdleGames(ctx))
	if len(l.pending) == 0 {
		failed = errors.Join(failed, l.watcher.Commit(ctx))
	}
	// The keeper is blind if it can read no game at all. One game's trouble does not make it so.
	if l.asked > 0 && l.read == 0 {
		return errors.Join(polled, sent, l.health.note(readingStates, failed))
	}
	var probed error
	if l.read > 0 {
		_ = l.health.note(readingStates, nil)
	} else {
		probed = l.probe(ctx, l.channel, l.view.Moved)
	}
	return errors.Join(polled, sent, probed, l.health.note(dealing, failed))
}

// firstLook tells the referee of the games in play that have changed on chain, and sends nothing.
func (l *leader) firstLook(ctx context.Context) {
	// An error in the logs leaves the head good, so the look goes on.
	_ = l.health.note(following, l.poll(ctx))
	if l.view.Head.Number == 0 {
		return
	}
	var err error
	for unfinished := &l.idle[0]; unfinished.hurry && err == nil; {
		err = l.check(ctx, unfinished)
	}
	_, failed := l.dealWithGames(ctx)
	_ = l.health.note(dealing, errors.Join(err, failed))
}

func (l *leader) readGames(ctx context.Context, ids []common.Hash) (map[common.Hash]watcher.Reading, error) {
	readings, err := l.watcher.Read(ctx, ids)
	l.asked, l.read = l.asked+len(ids), l.read+len(readings)
	return readings, err
}

func (l *leader) poll(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, stageTimeout)
	defer cancel()
	v, err := l.watcher.Poll(ctx)
	fellBehind := v.Behind > 0 && l.view.Behind == 0
	l.view, l.sendDue = v, l.sendDue || v.Moved
	l.health.sawBlocks(v.Head, v.Confirmed)
	metrics.ChainBehind.Set(float64(v.Behind))
	for _, id := range unique(slices.Concat(v.Named, v.Recheck)) {
		// Other keepers may share the channel, and their games must cost this one no requests.
		if _, err := l.referee.Game(ctx, id); errors.Is(err, wire.NotFound) {
			l.watcher.Forget(id)
		} else {
			l.pending[id] = true
		}
	}
	if v.DeepReorg {
		l.cfg.Log.Error().Uint64("block", v.Confirmed.Number).Msg("a reorg removed confirmed blocks: raise --confirmations")
	}
	for i := range l.idle {
		l.idle[i].due = l.idle[i].due || v.Moved
		if fellBehind || v.DeepReorg {
			l.idle[i].restart()
		}
	}
	if v.RegistryChanged || v.DeepReorg {
		l.rereadRegistry()
	}
	if registry := l.registry.Load(); registry != l.policy.Registry {
		l.policy.Registry = registry
		l.declined.restart()
	}
	return err
}

// agenda lists the games of this round. Rated games come first, so that a flood of strangers' disputes
// cannot use up the round's time. Within each kind, those that may have a deadline come first.
func (l *leader) agenda(ctx context.Context) (games []common.Hash, err error) {
	if l.view.Moved {
		games, err = all(ctx, l.referee, onchain.Contested)
		metrics.Contested.Set(float64(len(games)))
		l.retryRefused()
	}
	pending := l.reserve.ratedFirst(slices.Collect(maps.Keys(l.pending)))
	games = append(games, pending[:min(len(pending), pendingPage)]...)
	l.routine.due = l.view.Moved
	for _, p := range []*pager{&l.routine, &l.declined} {
		if !p.due && !p.hurry {
			continue
		}
		ids, unlisted := p.page(ctx, l.referee, routinePage)
		if unlisted == nil {
			p.turn(ids, routinePage)
		}
		games, err = append(games, ids...), errors.Join(err, unlisted)
	}
	l.routine.hurry = l.routine.after != common.Hash{}
	return l.reserve.ratedFirst(unique(games)), err
}

// dealWithGames returns the calls to pay for. A game that it cannot deal with stays pending.
func (l *leader) dealWithGames(ctx context.Context) (tasks []task, _ error) {
	ctx, cancel := context.WithTimeout(ctx, stageTimeout)
	defer cancel()
	games, unlisted := l.agenda(ctx)
	// Reading gets only part of the time, so that the games that were read can still be answered for.
	reading, stop := context.WithTimeout(ctx, stageTimeout*2/3)
	defer stop()
	readings, unread := l.readGames(reading, games)

	var group errgroup.Group
	var mu sync.Mutex
	group.SetLimit(parallelGames)
	results := map[common.Hash]result{}
	for _, id := range games {
		r, read := readings[id]
		if read && !r.Changed && !l.pending[id] && r.Head.NowS < l.notesOf(id).idleUntilS {
			continue
		}
		l.pending[id] = true
		if !read {
			continue
		}
		group.Go(func() error {
			result, err := l.dealWith(ctx, r)
			result.again = result.again || err != nil
			mu.Lock()
			defer mu.Unlock()
			results[id] = result
			return err
		})
	}
	failed := group.Wait()
	for id, result := range results {
		tasks = append(tasks, result.tasks...)
		if !result.again {
			delete(l.pending, id)
		}
		if !result.again || result.peril != "" {
			l.health.setPeril(id, result.peril)
		}
		if !result.again || result.undefended {
			l.health.setUndefended(id, result.undefended)
		}
		if result.why == wire.Refused {
			l.retryAt[id] = time.Now().Add(policy.RefusedFor)
		}
		if result.notHeld {
			l.watcher.Forget(id)
		}
	}
	if l.view.Moved {
		l.showNearestDeadline(results)
	}
	return tasks, errors.Join(unlisted, unread, failed)
}

// checkIdleGames reads the next page of each list of idle games. That takes two requests a block,
// however many games there are.
func (l *leader) checkIdleGames(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, stageTimeout)
	defer cancel()
	for i := range l.idle {
		p := &l.idle[i]
		if p.due || p.hurry {
			err = errors.Join(err, l.check(ctx, p))
		}
	}
	l.health.setOneByOne(l.watcher.OneByOne())
	return err
}

func (l *leader) check(ctx context.Context, p *pager) error {
	limit := l.watcher.Batch()
	ids, err := p.page(ctx, l.referee, limit)
	if err != nil {
		return err
	}
	readings, err := l.readGames(ctx, ids)
	for id, r := range readings {
		if r.Changed {
			l.pending[id] = true
		}
	}
	if len(readings) == len(ids) {
		p.turn(ids, limit)
	}
	return err
}

func (l *leader) showNearestDeadline(results map[common.Hash]result) {
	var deadlines []int64
	for _, r := range results {
		if r.owedByS != 0 {
			deadlines = append(deadlines, r.owedByS)
		}
	}
	if len(deadlines) == 0 {
		metrics.DisputeDeadline.Reset()
		return
	}
	metrics.DisputeDeadline.WithLabelValues().Set(float64(slices.Min(deadlines) - int64(l.view.Head.Time)))
}
