package referee

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/store"
)

// leaseKeeper is the state of the loop that, once a heartbeat, renews this replica's leases and
// takes those that it should have. Leases only spread the work: the store's fence keeps it safe.
type leaseKeeper struct {
	// turn is held for a whole round, and guards the fields down to seen.
	turn    turn
	stop    func() bool
	closed  bool
	watches [store.Shards]leaseWatch
	// calmUntil keeps a replica that others took a lease from, and may be unable to reach, from taking it back.
	calmUntil, nextChores time.Duration

	seen atomic.Pointer[seenLeases]
	// rewound is set by a game that found the store behind.
	rewound    [store.Shards]atomic.Bool
	complaints [store.Shards]atomic.Pointer[complaint]
	// started is set once the replica is about to take requests. Until then no clock may run.
	started atomic.Bool
	noise   zerolog.BurstSampler
}

// turn is a lock that may be held across calls to the store. Waiting for a mutex would stop
// virtual time.
type turn struct {
	once sync.Once
	held chan struct{}
}

func (t *turn) take() {
	t.once.Do(func() { t.held = make(chan struct{}, 1) })
	t.held <- struct{}{}
}

func (t *turn) give() { <-t.held }

// seenLeases is the last reading of the leases, for requests to consult.
type seenLeases struct {
	leases [store.Shards]store.Lease
	// These are running times. A lease's AliveMs need not advance whenever the lease changes.
	readAt                time.Duration
	changedAt, advancedAt [store.Shards]time.Duration
}

func (r *Referee) startLeases() error {
	k := &r.leases
	k.noise.Burst, k.noise.Period = 5, time.Second
	err := r.round(true)
	if err != nil {
		return err
	}
	for _, s := range r.held() {
		<-s.recovered
	}
	k.started.Store(true)
	for _, s := range r.held() {
		<-s.recovered
		s.open()
	}
	return r.round(false) // makes the outage durable, and shows this replica to be healthy
}

func (r *Referee) held() (shards []*shard) {
	for n := range r.shards {
		if s := r.shards[n].Load(); s != nil {
			shards = append(shards, s)
		}
	}
	return shards
}

// round does one heartbeat's work, and schedules the next.
func (r *Referee) round(first bool) error {
	k := &r.leases
	k.turn.take()
	defer k.turn.give()
	if k.closed {
		return nil
	}
	if k.stop != nil {
		k.stop()
	}
	k.stop = r.cfg.Clock.AfterFunc(r.cfg.Heartbeat, func() {
		if err := r.round(false); err != nil {
			r.trouble().Err(err).Msg("cannot write a heartbeat; clocks are paused")
		}
	})
	seen, err := r.readLeases()
	if err != nil {
		return err
	}
	complaints := r.heardOut(seen)
	wanted := r.wanted(seen, complaints, first)
	var errs [store.Shards]error
	var all sync.WaitGroup
	for n, lease := range seen.leases {
		w, s := &k.watches[n], r.shards[n].Load()
		if s != nil && lease.Token != s.token && !w.rewound {
			k.calmUntil = seen.readAt + r.beats(10*takeoverAfter)
		}
		if s == nil && !wanted[n] {
			if !w.rewound {
				w.vouched = nil
			}
			continue
		}
		// An owner that cannot be reached goes on beating, though it has failed its games.
		var unheard time.Duration
		if c := complaints[n]; c != nil {
			unheard = seen.advancedAt[n] - c.since
		}
		all.Go(func() { errs[n] = r.tend(n, lease, unheard) })
	}
	all.Wait()
	if seen.readAt >= k.nextChores {
		k.nextChores = seen.readAt + r.beats(20*takeoverAfter)
		if !first {
			for _, s := range r.held() {
				s.forgetOutages()
			}
			go r.chores()
		}
	}
	return errors.Join(slices.CompactFunc(errs[:], func(a, b error) bool { return (a == nil) == (b == nil) })...)
}

func (r *Referee) readLeases() (*seenLeases, error) {
	leases, err := r.store.Leases(r.life)
	if err != nil {
		return nil, err
	}
	_, now := r.cfg.Clock.Now()
	seen, last := &seenLeases{leases: leases, readAt: now}, r.leases.seen.Load()
	for n, l := range leases {
		seen.changedAt[n], seen.advancedAt[n] = now, now
		if last != nil && l.AliveMs == last.leases[n].AliveMs {
			seen.advancedAt[n] = last.advancedAt[n]
		} else if last != nil {
			seen.advancedAt[n] = min(now, last.readAt+r.cfg.Heartbeat) // a late reading is no later news
		}
		// After a gap in the readings the owner may have been cut off too, and gets its full time again.
		if last != nil && now-last.readAt < r.beats(takeoverAfter/2) && l.Token == last.leases[n].Token && l.Beat == last.leases[n].Beat {
			seen.changedAt[n] = last.changedAt[n]
		}
		r.leases.watches[n].observe(l, r.leases.rewound[n].Swap(false), now)
		if last != nil && !slices.Equal(l.Outages, last.leases[n].Outages) {
			defer r.hub.hintAll()
		}
	}
	r.leases.seen.Store(seen)
	return seen, nil
}

// tend renews, gives up or takes one lease.
func (r *Referee) tend(n int, lease store.Lease, unheard time.Duration) error {
	switch w, s := &r.leases.watches[n], r.shards[n].Load(); {
	case s == nil:
	case w.rewound:
		w.vouched = s.drop()
		nowMs, _ := s.time()
		w.reachedMs = max(w.reachedMs, nowMs)
	case lease.Token != s.token:
		s.drop()
		r.hub.hintAll() // readers may have been shown this replica's last, stale, view
		r.cfg.Log.Info().Int("shard", n).Msg("another replica has taken the shard")
		return nil
	case s.abandoned():
		s.drop()
	default:
		return r.beat(s, lease, r.name)
	}
	return r.take(n, lease, unheard)
}

// beat records how far the shard's owner has been alive. An empty owner lets the lease go.
func (r *Referee) beat(s *shard, lease store.Lease, owner string) error {
	w, next := &r.leases.watches[s.number], lease
	next.Beat, next.Acked, next.Owner = lease.Beat+1, w.acked, owner
	if s.hasServed() {
		next.Stale, w.vouched = false, nil
	}
	next.AliveMs, next.Outages = s.progress()
	if err := r.store.SwapLease(r.life, s.number, lease, next); err != nil {
		return unlessConflict(err)
	}
	w.acked = next.Beat
	s.confirm(next)
	if owner != "" {
		s.collect()
	}
	return nil
}

// take fences the last owner out, and reads the shard's games in. The outage begins at the last
// heartbeat, or as long before it as the owner went unheard.
func (r *Referee) take(n int, lease store.Lease, unheard time.Duration) error {
	w, next := &r.leases.watches[n], lease
	next.Token, next.Beat, next.Acked = 1+rand.Uint64N(1<<53-1), lease.Beat+1, w.acked
	next.Owner, next.URL = r.name, r.cfg.URL
	nowMs := max(r.wallMs(), lease.AliveMs)
	if unheard > 0 && lease.Token != 0 {
		next.Outages = outages(lease.Outages).with(store.Outage{FromMs: lease.AliveMs - unheard.Milliseconds(), ToMs: lease.AliveMs})
	}
	if lease.Token == 0 {
		next.AliveMs = nowMs
	}
	if w.rewound {
		r.cfg.Log.Error().Int("shard", n).Msg("the store has gone backwards; freezing the games that may have lost entries")
		next.Beat, next.Stale = max(w.acked, lease.Beat)+rewindLeap, true
		next.FloorMs = max(lease.FloorMs, nowMs+1, w.reachedMs+1)
		if err := r.renameStore(); err != nil {
			return err
		}
	}
	if err := r.store.SwapLease(r.life, n, lease, next); err != nil {
		return unlessConflict(err)
	}
	w.acked, w.rewound = next.Beat, false
	s := r.newShard(n, next)
	s.inherited = lease.Token != 0
	r.shards[n].Store(s)
	metrics.Leases.Inc()
	metrics.Takeovers.Inc()
	go s.recover(next.Stale, w.vouched)
	return nil
}

// unlessConflict drops the error of a race that the next round will see the outcome of.
func unlessConflict(err error) error {
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

func (r *Referee) releaseLeases() error {
	k := &r.leases
	k.turn.take()
	defer k.turn.give()
	if k.closed = true; k.stop != nil {
		k.stop()
	}
	held := r.held()
	for _, s := range held {
		s.drop()
		<-s.recovered
	}
	leases, err := r.store.Leases(r.life)
	if err != nil {
		return err
	}
	var all errgroup.Group
	for _, s := range held {
		if l := leases[s.number]; l.Token == s.token && l.Beat >= k.watches[s.number].acked {
			all.Go(func() error { return r.beat(s, l, "") })
		}
	}
	return all.Wait()
}

// trouble logs an error, but only a few a second: when the store is lost, every game has one.
func (r *Referee) trouble() *zerolog.Event {
	log := r.cfg.Log.Sample(&r.leases.noise)
	return log.Error()
}
