// Package referee runs live games: it admits them, stamps their steps, lets flags fall and credits
// its own outages. Make one with [New], call [Referee.Start], and serve it with package api.
//
// Whatever changes a game goes one way. A request (requests.go) or a timer (timers.go) takes a place
// in the game's queue, which also fixes its time (queue.go). A pure function decides what follows
// (internal/game). The commit signs that, stores it, and only then shows it (commit.go).
package referee

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/mark"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/lease"
	"github.com/tachiai-go/keeper/transcript"
)

// Referee is one replica of a keeper. Any replica answers reads. A call that changes a game fails
// with [*NotOwnerError] unless this replica holds the lease on the game's shard.
type Referee struct {
	cfg   Config
	rules game.Rules
	store store.Store
	meta  store.Meta
	keys  map[common.Address]attest.Signer
	// chain is nil on a keeper with no chain. It is set before Start.
	chain Chain
	// trouble logs only a few errors a second: when the store is lost, every game has one.
	trouble zerolog.Logger

	// life ends at Close. Writes run under it, so that a caller who hangs up cannot cut one short.
	life context.Context
	end  context.CancelFunc

	leases *lease.Manager
	shards [store.Shards]atomic.Pointer[shard]
	hub    hub
	feed   feedIndex
	// used is what this replica's games take of each place, and inPlay counts those that it times.
	used   [packed.Places]atomic.Int64
	inPlay atomic.Int64
	// tidying is held by chores.
	tidying sync.Mutex
}

// New checks the settings against the store. The referee touches no game until Start.
func New(ctx context.Context, cfg Config) (*Referee, error) {
	cfg, err := cfg.withDefaults()
	if err != nil {
		return nil, err
	}
	r := &Referee{cfg: cfg, store: cfg.Store, keys: map[common.Address]attest.Signer{}, feed: newFeedIndex()}
	r.hub = hub{store: r.store, topics: map[string]*topic{}}
	r.trouble = cfg.Log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Second})
	r.life, r.end = context.WithCancel(context.WithoutCancel(ctx))
	for _, key := range append([]attest.Signer{cfg.Key}, cfg.Retiring...) {
		r.keys[key.Address()] = key
	}
	r.rules = game.Rules{
		// Sorted, so that replicas lock their marks in one order.
		Domain: cfg.Domain, Keys: slices.SortedFunc(maps.Keys(r.keys), common.Address.Cmp),
		StartGrace: cfg.StartGrace, ReconnectGrace: cfg.ReconnectGrace, GuestExpiry: cfg.GuestExpiry,
	}
	if err := r.checkKeys(ctx); err != nil {
		return nil, err
	}
	if err := r.openMeta(ctx); err != nil {
		return nil, err
	}
	r.leases = lease.New(r.life, lease.Config{
		Store: r.store, Meta: r.meta, Clock: cfg.Clock, URL: cfg.URL, Heartbeat: cfg.Heartbeat, Grace: cfg.ReconnectGrace,
		Probe: cfg.Probe, Log: cfg.Log, Trouble: r.trouble, Take: r.takeShard, Changed: r.hub.hintAll, Chores: r.chores,
	})
	return r, nil
}

// Start takes this replica's share of the games, credits the time for which they had no referee,
// and starts their timers.
func (r *Referee) Start() error {
	err := r.leases.Start(func(identity string) (*mark.Mark, mark.Finding, error) {
		return r.cfg.Marks.Open(r.life, r.store, identity, r.cfg.Domain, r.rules.Keys)
	})
	if err != nil {
		return err
	}
	return r.noteRetention()
}

// Close finishes the writes in hand and hands the games over. It leaves the store open.
func (r *Referee) Close() error {
	defer r.end()
	return r.leases.Close()
}

// Info describes the referee.
func (r *Referee) Info() wire.Info {
	info := wire.Info{
		Referee: r.cfg.Key.Address(), Retiring: []common.Address{}, Domain: r.cfg.Domain, NowMs: r.leases.Now(0).Ms,
		AnyClock: r.cfg.AnyClock, MinResponseWindowS: r.minResponseWindowS(), ChannelRevision: r.channelRevision(),
		Capacity: wire.Capacity{Games: int(r.inPlay.Load()), MaxGames: r.cfg.MaxGames},
	}
	for _, key := range r.cfg.Retiring {
		info.Retiring = append(info.Retiring, key.Address())
	}
	for _, name := range slices.Sorted(maps.Keys(r.cfg.Presets)) {
		clock := r.cfg.Presets[name]
		info.Presets = append(info.Presets, wire.Preset{Name: name, ID: transcript.PresetID(clock), Clock: clock})
	}
	return info
}

// Health says whether the referee can take steps, and lists what an operator should look at.
func (r *Referee) Health() (ready bool, problems []string) {
	ready = r.leases.Healthy()
	note := func(wrong bool, problem string) {
		if wrong {
			problems = append(problems, problem)
		}
	}
	held := r.gamesInDoubt()
	note(!ready, "the referee is starting, stopping or cannot write to its store; clocks are paused")
	note(r.leases.Orders().Paused, "the operator has paused every clock; keeper resume starts them again")
	note(r.leases.ProbeFails(), "the keeper cannot reach itself at its public URL; clocks are paused")
	note(r.storeNearlyFull(), "the store is nearly full, so guests' games may be paused: give it more space, or set --retention")
	note(held > 0, fmt.Sprintf("games are held (%d), since nothing shows that this store is the newest; if it is, run keeper release", held))
	note(r.leases.Now(0).Ms-r.wallMs() > time.Minute.Milliseconds(),
		"the system clock is over a minute behind the referee's, which never goes back; date terms by nowMs of /v1/info")
	if r.chain != nil {
		problems = append(problems, r.chain.Problems()...)
	}
	return ready, problems
}

func (r *Referee) running() time.Duration {
	_, running := r.cfg.Clock.Now()
	return running
}

func (r *Referee) wallMs() int64 {
	wall, _ := r.cfg.Clock.Now()
	return wall.UnixMilli()
}
