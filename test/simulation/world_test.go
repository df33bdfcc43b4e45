package simulation

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tachiai-go/keeper/internal/store/mark"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/audit"
	"github.com/tachiai-go/keeper/test/testkit"
)

const (
	turn = 3 * time.Second
	// A stall counts as an outage once it is this long.
	outageAfter = time.Second
	// maxSkew is short of the 15 minutes in which terms lapse.
	maxSkew = 3 * time.Minute
)

// setting is what sets one run apart from another, besides its seed.
type setting struct {
	replicas, tables int
	grace            time.Duration
	skewed           bool
	// ownMachines gives each replica a mark of its own.
	ownMachines bool
	// These each take a safeguard out.
	unfenced, unsynced, unmarked bool
}

// world is one run: a store, its replicas, and the truth about them.
type world struct {
	setting
	disk   *disk
	ledger *audit.Ledger
	reader *referee.Referee
	tasks  sync.WaitGroup
	// marks is the folder of all machines' marks.
	marks string

	mu     sync.Mutex
	rng    *rand.Rand
	slots  []*process
	byURL  map[string]*process
	shards [store.Shards]ownership
	// machines counts the times that the machines were replaced, marks and all.
	machines int
	// storm is the chance that a write is broken, and stall bounds how long that usually takes.
	storm  float64
	stall  time.Duration
	counts map[string]int
}

// ownership is who has a shard's lease, and since when that has been of no use.
type ownership struct {
	owner     *process // nil once it has let go
	token     uint64
	downSince time.Time
	// copiedAt is when a restored copy was made. It is set until the shard has an owner again, which
	// a storm can put off.
	copiedAt time.Time
}

// simulate plays games while trouble runs, lets their clocks run out with nobody connected, and audits them.
func simulate(t *testing.T, seed uint64, s setting, trouble func(*world)) (faults map[string]int, report audit.Report) {
	marks := t.TempDir()
	synctest.Test(t, func(*testing.T) {
		w := &world{
			setting: s, marks: marks, disk: newDisk(), ledger: &audit.Ledger{Grace: s.grace}, rng: rand.New(rand.NewPCG(seed, 0)),
			slots: make([]*process, s.replicas), byURL: map[string]*process{}, counts: map[string]int{},
		}
		if s.replicas > 1 {
			w.ledger.FlagDelay = time.Second
		}
		for slot := range w.slots {
			w.boot(slot, fmt.Sprint("replica ", slot))
		}
		load := audit.Load{Keeper: region{w}, Ledger: w.ledger, Turn: turn, Patience: 4 * time.Second}
		if s.skewed {
			load.Backdate = maxSkew
		}
		ctx, stop := context.WithCancel(context.Background())
		for table := range s.tables {
			w.tasks.Go(func() { load.Play(ctx, rand.New(rand.NewPCG(seed, uint64(1+table)))) })
		}
		trouble(w)
		stop()
		time.Sleep(s.grace + 6*turn)
		for _, p := range w.slots {
			p.crash()
		}
		w.tasks.Wait()
		time.Sleep(time.Second) // for the last timers of the replicas
		w.reader = testkit.Must(referee.New(ctx, referee.Config{Store: w.disk.current(), Key: fixture.Referee}))
		faults, report = w.counts, w.ledger.Check(context.Background(), region{w})
	})
	return faults, report
}

func (w *world) marksOf(slot int) mark.Folder {
	if w.unmarked {
		return mark.Folder{}
	}
	if !w.ownMachines {
		slot = 0
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return mark.Folder{Path: filepath.Join(w.marks, fmt.Sprint(w.machines, "-", slot)), Boot: 1}
}

func (w *world) roll(n int) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.rng.IntN(n)
}

func (w *world) between(least, most time.Duration) time.Duration {
	return least + time.Duration(w.roll(int((most-least)/time.Millisecond)+1))*time.Millisecond
}

func (w *world) latency() time.Duration { return w.between(0, 3*time.Millisecond) }

// strikes reports whether a call to the store is to go wrong, and how long it then takes.
func (w *world) strikes() (bool, time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.storm == 0 || w.rng.Float64() >= w.storm {
		return false, 0
	}
	if w.rng.IntN(200) == 0 {
		return true, time.Duration(w.rng.Int64N(3000)) * time.Millisecond
	}
	return true, time.Duration(w.rng.Int64N(w.stall.Milliseconds())) * time.Millisecond
}

func (w *world) count(fault string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.counts[fault]++
}

// change alters the world, and tells the ledger of each outage that this ends.
func (w *world) change(alter func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	alter()
	for shard := range w.shards {
		w.review(shard, false)
	}
}

func (w *world) review(shard int, takenOver bool) {
	t, now := &w.shards[shard], time.Now()
	down := t.token != 0 && (t.owner == nil || t.owner.crashed || t.owner.cutOff || t.owner.resumed != nil)
	if !t.downSince.IsZero() && (!down || takenOver) {
		if takenOver || now.Sub(t.downSince) > outageAfter {
			w.ledger.Outage(shard, t.downSince, now)
		}
		// A new owner whose clock is behind measures the takeover short, so it dates the stall of
		// the old one early, by at most the takeover's length.
		var early time.Duration
		if takenOver && w.skewed {
			early = min(now.Sub(t.downSince), 4*time.Second)
		}
		w.ledger.Cause(t.downSince.Add(-early), now)
		t.downSince = time.Time{}
	}
	if down && t.downSince.IsZero() {
		t.downSince = now
	}
}

// leased notes a lease that has landed in the store.
func (p *process) leased(shard int, l store.Lease) {
	p.mu.Lock()
	defer p.mu.Unlock()
	t := &p.shards[shard]
	takenOver := t.token != l.Token
	if !t.copiedAt.IsZero() {
		p.ledger.Restored(t.copiedAt, time.Now())
		t.copiedAt = time.Time{}
	}
	if takenOver {
		p.ledger.Cause(time.Now(), time.Now())
		if t.owner != nil && t.owner != p && time.Since(t.downSince) >= 3*time.Second && !t.downSince.IsZero() {
			p.counts["shard taken from a silent owner"]++
		} else if t.owner != nil && t.owner != p && !t.owner.crashed {
			p.counts["shard taken from a running owner"]++
		}
	}
	t.owner, t.token = p, l.Token
	if l.Owner == "" {
		t.owner = nil
	}
	p.review(shard, takenOver)
}

// tokenOf returns the token under which the process truly owns a game, or 0.
func (p *process) tokenOf(id common.Hash) uint64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	if t := p.shards[store.ShardOf(id)]; t.owner == p && !p.crashed {
		return t.token
	}
	return 0
}
