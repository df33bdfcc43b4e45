package referee

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/store"
)

// leaseKeeper is the state of the loop that, once a heartbeat, renews this replica's leases and
// takes those that it should have. Leases only spread the work: the store's fence keeps it safe.
type leaseKeeper struct {
	// mu is held for a whole round, and guards the fields down to seen.
	mu      sync.Mutex
	stop    func() bool
	closed  bool
	watches [store.Shards]leaseWatch
	// calmUntil keeps a replica that others took a lease from, and may be unable to reach, from taking it back.
	calmUntil, nextChores time.Duration

	seen atomic.Pointer[seenLeases]
	// rewound is set by a game that found the store behind. waited is how long a request has
	// failed to reach the owner.
	rewound [store.Shards]atomic.Bool
	waited  [store.Shards]atomic.Int64
	// recovering counts the shards that are being read in.
	recovering sync.WaitGroup
	noise      zerolog.BurstSampler
}

// seenLeases is the last reading of the leases, for requests to consult.
type seenLeases struct {
	leases [store.Shards]store.Lease
	// readAt and changedAt are running times.
	readAt    time.Duration
	changedAt [store.Shards]time.Duration
}

// leaseWatch is what one lease's past says about the store.
type leaseWatch struct {
	// acked is the highest beat known to have been durable.
	acked uint64
	// rewound holds from when the store was seen to go backwards until an owner has answered that.
	rewound   bool
	rewoundAt time.Duration
	// vouched has the revisions that this replica is sure of, from before the store went backwards.
	vouched map[common.Hash]uint64
}

// rewindLeap is added to the beat by the owner who answers a rewind, so that every replica can tell.
const rewindLeap = 1 << 24

func (w *leaseWatch) observe(l store.Lease, suspected bool, now time.Duration) {
	switch {
	case w.rewound && l.Beat >= w.acked+rewindLeap/2:
		w.rewound = false
	case !w.rewound && (suspected || l.Beat < w.acked):
		w.rewound, w.rewoundAt = true, now
	}
	if !w.rewound {
		w.acked = max(w.acked, l.Acked)
	}
}

func (r *Referee) startLeases() error {
	k := &r.leases
	k.noise.Burst, k.noise.Period = 5, time.Second
	err := r.round(true)
	k.recovering.Wait()
	if err == nil {
		err = r.round(false) // makes the outage durable, and shows this replica to be healthy
	}
	return err
}

// round does one heartbeat's work, and schedules the next.
func (r *Referee) round(first bool) error {
	k := &r.leases
	k.mu.Lock()
	defer k.mu.Unlock()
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
	wanted := r.wanted(seen, first)
	var errs [store.Shards]error
	var all sync.WaitGroup
	for n, lease := range seen.leases {
		w, s := &k.watches[n], r.shards[n].Load()
		if s != nil && lease.Token != s.token && !w.rewound {
			k.calmUntil = seen.readAt + r.beats(10*takeoverAfter)
		}
		all.Go(func() { errs[n] = r.tend(n, lease, wanted[n]) })
	}
	all.Wait()
	if seen.readAt >= k.nextChores {
		k.nextChores = seen.readAt + r.beats(20*takeoverAfter)
		if !first {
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
		seen.changedAt[n] = now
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

// wanted picks the leases that have no working owner, and then takes from the replica with the most
// until the shares are even.
func (r *Referee) wanted(seen *seenLeases, first bool) (wanted [store.Shards]bool) {
	shares, mine := map[string][]int{}, 0
	for n, l := range seen.leases {
		w := &r.leases.watches[n]
		wanted[n] = l.Owner == "" || l.Owner == r.name ||
			first && (r.store.Exclusive() || l.URL != "" && l.URL == r.cfg.URL) ||
			seen.readAt-seen.changedAt[n] >= r.beats(takeoverAfter) ||
			r.leases.waited[n].Load() > 0 ||
			w.rewound && (w.vouched != nil || seen.readAt-w.rewoundAt >= r.beats(outageAfter))
		if wanted[n] {
			mine++
		} else {
			shares[l.Owner] = append(shares[l.Owner], n)
		}
	}
	for ; seen.readAt >= r.leases.calmUntil; mine++ {
		var richest string
		for _, l := range seen.leases {
			if len(shares[l.Owner]) > len(shares[richest]) {
				richest = l.Owner
			}
		}
		last := len(shares[richest]) - 1
		if last <= mine {
			break
		}
		// The highest shard goes first, so that shard 0 and the lead stay put.
		wanted[shares[richest][last]], shares[richest] = true, shares[richest][:last]
	}
	return wanted
}

// tend renews, gives up or takes one lease.
func (r *Referee) tend(n int, lease store.Lease, wanted bool) error {
	w, s := &r.leases.watches[n], r.shards[n].Load()
	waited := time.Duration(r.leases.waited[n].Swap(0))
	switch {
	case s != nil && w.rewound:
		w.vouched = s.drop()
	case s != nil && lease.Token == s.token && !s.abandoned():
		return r.beat(s, lease, r.name)
	case s != nil:
		s.drop()
		if lease.Token != s.token {
			r.cfg.Log.Info().Int("shard", n).Msg("another replica has taken the shard")
			return nil
		}
	case !wanted:
		if !w.rewound {
			w.vouched = nil
		}
		return nil
	}
	return r.take(n, lease, waited)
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
	s.confirm(next.AliveMs)
	if owner != "" {
		s.collect()
	}
	return nil
}

// take fences the last owner out, and reads the shard's games in.
func (r *Referee) take(n int, lease store.Lease, waited time.Duration) error {
	w, next := &r.leases.watches[n], lease
	next.Token, next.Beat, next.Acked = 1+rand.Uint64N(1<<53-1), lease.Beat+1, w.acked
	next.Owner, next.URL = r.name, r.cfg.URL
	nowMs := max(r.wallMs(), lease.AliveMs)
	if waited > 0 && lease.Token != 0 {
		next.Outages = outages(lease.Outages).with(store.Outage{FromMs: lease.AliveMs - waited.Milliseconds(), ToMs: lease.AliveMs})
	}
	if lease.Token == 0 {
		next.AliveMs = nowMs
	}
	if w.rewound {
		r.cfg.Log.Error().Int("shard", n).Msg("the store has gone backwards; freezing the games that may have lost entries")
		next.Beat, next.Stale, next.FloorMs = max(w.acked, lease.Beat)+rewindLeap, true, nowMs+1
		if err := r.renameStore(); err != nil {
			return err
		}
	}
	if err := r.store.SwapLease(r.life, n, lease, next); err != nil {
		return unlessConflict(err)
	}
	w.acked, w.rewound = next.Beat, false
	s, vouched := r.newShard(n, next), w.vouched
	r.shards[n].Store(s)
	metrics.Leases.Inc()
	metrics.Takeovers.Inc()
	r.leases.recovering.Go(func() { s.recover(next.Stale, vouched, lease.Token != 0) })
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
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.closed = true; k.stop != nil {
		k.stop()
	}
	k.recovering.Wait()
	var held []*shard
	for n := range r.shards {
		if s := r.shards[n].Load(); s != nil {
			s.drop()
			held = append(held, s)
		}
	}
	leases, err := r.store.Leases(r.life)
	for _, s := range held {
		if l := leases[s.number]; err == nil && l.Token == s.token && l.Beat >= k.watches[s.number].acked {
			err = r.beat(s, l, "")
		}
	}
	return err
}

// trouble logs an error, but only a few a second: when the store is lost, every game has one.
func (r *Referee) trouble() *zerolog.Event {
	log := r.cfg.Log.Sample(&r.leases.noise)
	return log.Error()
}
