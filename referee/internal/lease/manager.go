// Package lease shares a store's shards among replicas, and keeps each shard's time. It records the
// times for which players must not be charged, and notices a store that has gone backwards.
//
// Make a [Manager] with [New] and call [Manager.Start]. For each shard that it takes, it hands a
// [Held] to Config.Take. Leases only spread the work: the store's fence is what keeps it safe.
package lease

import (
	"context"
	"crypto/rand"
	"errors"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/mark"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// These are counted in heartbeats.
const (
	outageAfter   = 4
	takeoverAfter = 12
	choresEvery   = 240
)

// Clock is a referee's source of time. Replays and simulations supply their own.
type Clock interface {
	// Now returns the wall time, which may be stepped, and a running time, which never is.
	Now() (wall time.Time, running time.Duration)
	// AfterFunc calls f once d of running time has passed, unless stop is called first.
	// It never calls f before it returns.
	AfterFunc(d time.Duration, f func()) (stop func() bool)
}

// Config sets a Manager up. Only Probe may be nil.
type Config struct {
	Store store.Store
	// Meta is the store's, as the referee found it.
	Meta             store.Meta
	Clock            Clock
	URL              string
	Heartbeat, Grace time.Duration
	// Probe checks that players can reach the keeper.
	Probe func(context.Context) error
	// Log takes news. Trouble takes errors, of which it may drop some.
	Log, Trouble zerolog.Logger

	// Take returns the games of a shard that has just been taken.
	Take func(*Held) Games
	// Changed is called when readers may be showing an old view of the clocks.
	Changed func()
	// Chores is called about once a minute, in a goroutine of its own.
	Chores func()
}

// Games is what the owner of a shard keeps in memory.
type Games interface {
	// Recover reads the games in play. If the shard is stale, it must freeze each game that is not
	// at the revision that known gives for it.
	Recover(stale bool, known map[common.Hash]uint64) error
	// Review is called when the shard starts to serve, and after each heartbeat.
	Review()
	// Stop forgets the games once the work in hand is done. It returns the revisions that it is sure of.
	Stop() map[common.Hash]uint64
}

// Manager holds one replica's leases.
type Manager struct {
	cfg Config
	// life ends when the referee closes.
	life context.Context
	// name tells this process's leases from those of an earlier one at the same URL.
	name string
	mark *mark.Mark

	held   [store.Shards]atomic.Pointer[Held]
	seen   atomic.Pointer[reading]
	orders atomic.Pointer[timeline.Orders]
	// writes is the most that each shard is known to have had.
	writes [store.Shards]atomic.Uint64
	// suspected is set by a game that found the store behind.
	suspected  [store.Shards]atomic.Bool
	complaints [store.Shards]atomic.Pointer[complaint]
	// started is set once the replica is about to take requests. Until then no clock may run.
	started atomic.Bool
	pulse   pulse
	probe   probe
	peers   peers

	// turn is held for a whole round, and guards the fields below. It is a channel because waiting
	// for a mutex would stop virtual time.
	turn      chan struct{}
	stopRound func() bool
	closed    bool
	watches   [store.Shards]watch
	// noStealingUntil keeps a replica that lost a lease, perhaps for being unreachable, from taking it back.
	noStealingUntil, nextChores time.Duration
}

// New returns a manager that holds nothing yet.
func New(life context.Context, cfg Config) *Manager {
	m := &Manager{cfg: cfg, life: life, name: rand.Text(), mark: new(mark.Mark), turn: make(chan struct{}, 1)}
	m.orders.Store(new(timeline.Orders))
	return m
}

// OpenMark opens the mark of the store that has an identity.
type OpenMark func(identity string) (*mark.Mark, mark.Finding, error)

// Start checks the store against its mark, takes this replica's share of the shards, and starts
// their clocks.
func (m *Manager) Start(open OpenMark) error {
	if err := m.checkMark(open); err != nil {
		return err
	}
	defer m.mark.Started()
	m.startPulse()
	m.startProbe()
	if err := m.round(true); err != nil {
		return err
	}
	for _, h := range m.all() {
		<-h.recovered
	}
	m.started.Store(true)
	for _, h := range m.all() {
		<-h.recovered
		h.open()
	}
	return m.round(false) // makes the outage durable, and shows this replica to be healthy
}

// Close finishes the work in hand and lets the leases go.
func (m *Manager) Close() error {
	defer m.takeTurn()()
	m.closed = true
	if m.stopRound != nil {
		m.stopRound()
	}
	return errors.Join(m.letGo(), m.mark.Close())
}

func (m *Manager) letGo() error {
	held := m.all()
	for _, h := range held {
		h.drop()
		<-h.recovered
	}
	leases, err := m.cfg.Store.Leases(m.life)
	if err != nil {
		return err
	}
	var all errgroup.Group
	for _, h := range held {
		if l := leases[h.Shard]; l.Token == h.Token && l.Beat >= m.watches[h.Shard].acked && l.Tally.Writes >= h.Writes() {
			all.Go(func() error { return m.beat(h, l, "") })
		}
	}
	return all.Wait()
}

// takeTurn waits for the round in progress, and returns the function that lets the next one in.
func (m *Manager) takeTurn() (done func()) {
	m.turn <- struct{}{}
	return func() { <-m.turn }
}

func (m *Manager) all() (held []*Held) {
	for n := range m.held {
		if h := m.held[n].Load(); h != nil {
			held = append(held, h)
		}
	}
	return held
}

func (m *Manager) beats(n float64) time.Duration { return time.Duration(n * float64(m.cfg.Heartbeat)) }

func (m *Manager) running() time.Duration {
	_, running := m.cfg.Clock.Now()
	return running
}

func (m *Manager) wallMs() int64 {
	wall, _ := m.cfg.Clock.Now()
	return wall.UnixMilli()
}
