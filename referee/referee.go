// Package referee runs live games: it admits them, stamps their steps, lets flags fall and credits
// its own outages. Make one with [New], call [Referee.Start], and serve it with package api.
//
// Whatever changes a game takes a place in that game's queue, which also fixes its time (queue.go),
// decides on a private copy (step.go, timer.go), and passes through one door that signs, writes
// and only then shows the outcome (commit.go).
package referee

import (
	"cmp"
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/inside"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Referee is one replica of a keeper. Any replica answers reads. A call that changes a game fails
// with [*NotOwnerError] unless this replica holds the lease on the game's shard.
type Referee struct {
	cfg   Config
	store store.Store
	meta  store.Meta
	keys  map[common.Address]attest.Signer
	// chain is nil on a keeper with no chain. It is set before Start.
	chain inside.Chain
	// name tells this process's leases from those of an earlier one at the same URL.
	name string

	// life ends at Close. Writes run under it, so that a caller who hangs up cannot cut one short.
	life context.Context
	end  context.CancelFunc

	shards [store.Shards]atomic.Pointer[shard]
	leases leaseKeeper
	hub    hub
	// inPlay counts the games that this replica times.
	inPlay atomic.Int64
	// tidying is held by chores.
	tidying sync.Mutex
}

// NotOwnerError sends a caller to the replica that owns a game.
type NotOwnerError struct {
	// URL is empty while the game is changing hands.
	URL string
}

func (e *NotOwnerError) Error() string {
	return "another replica owns the game: " + cmp.Or(e.URL, "none yet")
}

// New checks the settings against the store. The referee touches no game until Start.
func New(ctx context.Context, cfg Config) (*Referee, error) {
	cfg, err := cfg.withDefaults()
	if err != nil {
		return nil, err
	}
	r := &Referee{cfg: cfg, store: cfg.Store, name: rand.Text(), keys: map[common.Address]attest.Signer{}}
	r.hub = hub{store: r.store, topics: map[string]*topic{}}
	r.life, r.end = context.WithCancel(context.WithoutCancel(ctx))
	for _, key := range append([]attest.Signer{cfg.Key}, cfg.Retiring...) {
		r.keys[key.Address()] = key
	}
	if err := r.checkKeys(ctx); err != nil {
		return nil, err
	}
	return r, r.openMeta(ctx)
}

// Start takes this replica's share of the games, credits the time for which they had no referee,
// and starts their timers.
func (r *Referee) Start() error { return r.startLeases() }

// Close finishes the writes in hand and hands the games over. It leaves the store open.
func (r *Referee) Close() error {
	defer r.end()
	return r.releaseLeases()
}

func init() { inside.Of = func(r any) inside.Referee { return insider{r.(*Referee)} } }

// insider implements [inside.Referee].
type insider struct{ *Referee }

func (r insider) UseChain(c inside.Chain) { r.chain = c }

func (r insider) Leads() bool {
	s := r.shards[0].Load()
	return s != nil && s.healthy()
}

func (r insider) ReplicaSecret() string { return r.meta.Secret }

// Info describes the referee.
func (r *Referee) Info() wire.Info {
	info := wire.Info{
		Referee: r.cfg.Key.Address(), Retiring: []common.Address{}, Domain: r.cfg.Domain,
		AnyClock: r.cfg.AnyClock, MinResponseWindowS: r.minResponseWindowS(),
		Capacity: wire.Capacity{Games: int(r.inPlay.Load()), MaxGames: r.cfg.MaxGames},
	}
	info.NowMs, _ = r.timeOf(0)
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
	if ready = r.leasesHealthy(); !ready {
		problems = append(problems, "the referee is starting, stopping or cannot write to its store; clocks are paused")
	}
	if nowMs, _ := r.timeOf(0); nowMs-r.wallMs() > time.Minute.Milliseconds() {
		problems = append(problems, "the system clock is over a minute behind the referee's, which never goes back; date terms by nowMs of /v1/info")
	}
	if r.chain != nil {
		problems = append(problems, r.chain.Problems()...)
	}
	return ready, problems
}

func (r *Referee) wallMs() int64 {
	wall, _ := r.cfg.Clock.Now()
	return wall.UnixMilli()
}
