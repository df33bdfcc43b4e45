package simulation

import (
	"context"
	"errors"
	"time"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/referee"
)

var errGone = errors.New("connection refused")

// process is one run of a replica, and its clock. Computing takes no virtual time, so a pause or
// a crash catches it at an edge: a timer, a call to the store, a request or an answer.
type process struct {
	*world
	url    string
	booted time.Time
	dead   chan struct{}

	// The world's mu guards the rest.
	ref *referee.Referee // nil unless it takes requests
	// skew is added to the wall clock.
	skew time.Duration
	// resumed is nil unless the process is paused.
	resumed chan struct{}
	// A process may be cut off from the store, or unreachable for the other replicas.
	cutOff, unreachable, crashed bool
}

func (p *process) Now() (time.Time, time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Now().Add(p.skew), time.Since(p.booted)
}

func (p *process) AfterFunc(d time.Duration, f func()) func() bool {
	return time.AfterFunc(d, func() {
		if p.running() {
			f()
		}
	}).Stop
}

// running waits out a pause, and reports whether the process is still there.
func (p *process) running() bool {
	for {
		p.mu.Lock()
		resumed, crashed := p.resumed, p.crashed
		p.mu.Unlock()
		if crashed || resumed == nil {
			return !crashed
		}
		select {
		case <-resumed:
		case <-p.dead:
		}
	}
}

// boot starts a replica in a slot, again and again until it comes up, as a supervisor would.
func (w *world) boot(slot int, url string) {
	for {
		p := &process{world: w, url: url, booted: time.Now(), dead: make(chan struct{})}
		if w.skewed {
			p.skew = w.between(-2*time.Second, 2*time.Second)
		}
		ref, err := referee.New(context.Background(), referee.Config{
			Store: link{w.disk, p}, Clock: p, URL: url, Key: fixture.Referee, KeyIsNew: true, AnyClock: true,
			Marks: w.marksOf(slot), StartGrace: turn / 2, ReconnectGrace: w.ledger.Grace,
		})
		w.change(func() { w.slots[slot], w.byURL[url] = p, p })
		if err == nil {
			w.tasks.Go(func() { <-p.dead; _ = ref.Close() })
			err = ref.Start()
		}
		if err == nil {
			w.change(func() { p.ref = ref })
			return
		}
		p.crash()
		time.Sleep(200 * time.Millisecond)
	}
}

func (p *process) crash() {
	p.change(func() {
		if !p.crashed {
			p.crashed = true
			close(p.dead)
		}
	})
}

func (p *process) pause(d time.Duration) {
	resumed := make(chan struct{})
	p.change(func() { p.resumed = resumed })
	time.Sleep(d)
	p.change(func() { p.resumed = nil })
	close(resumed)
}

// serve is a request to the process. One that its sender gives up on is still carried out.
func serve[T any](ctx context.Context, p *process, handle func(*referee.Referee) (T, error)) (out T, _ error) {
	p.mu.Lock()
	ref := p.ref
	p.mu.Unlock()
	if ref == nil {
		return out, errGone
	}
	type answer struct {
		out T
		err error
	}
	answered := make(chan answer, 1)
	p.tasks.Go(func() {
		if time.Sleep(p.latency()); p.running() {
			if out, err := handle(ref); p.running() {
				answered <- answer{out, err}
			}
		}
	})
	select {
	case a := <-answered:
		return a.out, a.err
	case <-p.dead:
		return out, errGone
	case <-ctx.Done():
		return out, errGone
	}
}
