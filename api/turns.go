package api

import (
	"context"
	"math"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
)

// work is how much of the processor a request may take. Go runs every ready goroutine in turn, so a
// thousand reads at once would delay a step or a heartbeat by all their time. Only a few run at once.
type work int

const (
	// light work takes a few milliseconds at most, such as reading one game.
	light work = iota
	// heavy work checks or writes out a whole game, or reads many.
	heavy
	// wasteful work is a step from an address that is over its limit with refused or repeated ones.
	wasteful
	// receiving is reading a large body, which takes memory as fast as the network can bring it.
	receiving
	// immediate work waits for no turn.
	immediate
)

const (
	// maxWaiting bounds one address's requests in one queue. Behind a proxy, no limit on connections does.
	maxWaiting = 512
	maxWait    = 10 * time.Second
)

var errBusy = wire.RateLimited.Errorf("too many requests are waiting for the keeper: wait a second and send it again")

// turns lets a few requests run at once. A request first queues behind those of its own address, so
// a flood from one address delays another by only a few turns.
type turns struct {
	all        chan struct{}
	perAddress int
	// After longest, a turn holds up only its own address. It is probably waiting for a store or a chain node.
	longest time.Duration

	mu     sync.Mutex
	queues map[netip.Addr]*addressQueue
}

type addressQueue struct {
	running chan struct{}
	users   int
}

// newTurns returns the queue for each kind of work. An operator who allows an address more requests
// also allows it more at once.
func newTurns(l Limits) map[work]*turns {
	cores, perAddress := min(runtime.GOMAXPROCS(0), runtime.NumCPU()), min(max(4, l.Requests/125), 64)
	queue := func(all, perAddress int, longest time.Duration) *turns {
		return &turns{all: make(chan struct{}, all), perAddress: perAddress, longest: longest, queues: map[netip.Addr]*addressQueue{}}
	}
	return map[work]*turns{
		light:     queue(max(8*cores, 2*perAddress), perAddress, 250*time.Millisecond),
		heavy:     queue(max(2, cores/2), 1, time.Second),
		wasteful:  queue(16*cores, 2, 100*time.Millisecond),
		receiving: queue(max(8*cores, 2*perAddress), perAddress, 100*time.Millisecond),
	}
}

// take waits for a turn until ctx ends. It refuses at once if the address has mostWaiting requests in the queue.
func (t *turns) take(ctx context.Context, client netip.Addr, mostWaiting int) (leave func(), _ error) {
	queue, users := t.join(client, 1)
	if users > mostWaiting || !acquire(ctx, queue.running) {
		t.join(client, -1)
		return nil, errBusy
	}
	if !acquire(ctx, t.all) {
		<-queue.running
		t.join(client, -1)
		return nil, errBusy
	}
	timer := time.AfterFunc(t.longest, func() { <-t.all })
	return func() {
		if timer.Stop() {
			<-t.all
		}
		<-queue.running
		t.join(client, -1)
	}, nil
}

// join changes the count of an address's requests, and forgets an address that has none.
func (t *turns) join(client netip.Addr, by int) (_ *addressQueue, users int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	queue := t.queues[client]
	if queue == nil {
		queue = &addressQueue{running: make(chan struct{}, t.perAddress)}
		t.queues[client] = queue
	}
	queue.users += by
	if queue.users == 0 {
		delete(t.queues, client)
	}
	return queue, queue.users
}

func acquire(ctx context.Context, places chan struct{}) bool {
	select {
	case places <- struct{}{}:
		return true
	default:
	}
	select {
	case places <- struct{}{}:
		// Go runs a goroutine that another has woken ahead of all that are ready, so a queue would never yield.
		runtime.Gosched()
		return true
	case <-ctx.Done():
		return false
	}
}

// awaitTurn returns once the request may do that kind of work. The turn lasts until endTurn.
func (req *request) awaitTurn(kind work) (err error) {
	if kind == immediate {
		return nil
	}
	ctx, cancel := context.WithTimeout(req.Context(), maxWait)
	defer cancel()
	mostWaiting := maxWaiting
	if kind == wasteful {
		mostWaiting = math.MaxInt // one of them may be a game's next step
	}
	req.leave, err = req.limits.turns[kind].take(ctx, req.client, mostWaiting)
	return err
}

// endTurn must come before anything that waits: a long poll, another replica, or the client.
func (s *share) endTurn() {
	if s.leave != nil {
		s.leave()
		s.leave = nil
	}
}

// paced returns a context under which a stream or long poll takes a turn each time that it wakes,
// and a step takes one before any long read.
func (s *share) paced(ctx context.Context) context.Context {
	return referee.WithPacer(ctx, pacer{s, ctx})
}

type pacer struct {
	*share
	ctx context.Context
}

// Work waits however long the queue is, since the limits on streams and connections bound it.
func (p pacer) Work() (err error) {
	if p.leave == nil {
		p.leave, err = p.limits.turns[light].take(p.ctx, p.client, math.MaxInt)
	}
	return err
}

func (p pacer) Rest() { p.endTurn() }
