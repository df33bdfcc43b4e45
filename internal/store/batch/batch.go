// Package batch lets concurrent callers share one sync or one round trip. Make a [Queue] with [New], and
// call [Queue.Do].
package batch

import (
	"errors"
	"sync"
	"time"
)

// After ErrStalled the job may have run, or may yet.
var (
	ErrStalled = errors.New("the store does not answer")
	ErrClosed  = errors.New("the store is closed")
)

// A sync for every step or two would take as much of the processor as the steps themselves. So a
// busy queue spaces its groups out, by this much for each job in the last one.
const spacingPerJob, maxSpacing = 500 * time.Microsecond, 2 * time.Millisecond

// Queue runs one group of jobs at a time. A job that finds it idle starts at once, and jobs that
// arrive meanwhile form the next group, so a lone caller never waits for company.
type Queue[J any] struct {
	run      func(jobs []J, errs []error)
	patience time.Duration
	wake     chan struct{}
	stopped  chan struct{}

	mu      sync.Mutex
	next    *group[J]
	spare   []J  // the room of a group that has run
	stalled bool // the running group has outlasted its patience
	closed  bool
}

type group[J any] struct {
	jobs  []J
	timer *time.Timer
	done  chan struct{}
	ended bool    // guarded by Queue.mu
	errs  []error // set before done is closed; nil if the group's time ran out
}

// New starts a queue. The function run gives each job's outcome in errs, which starts as all nil.
// No caller waits longer than patience, however long run takes.
func New[J any](patience time.Duration, run func(jobs []J, errs []error)) *Queue[J] {
	q := &Queue[J]{run: run, patience: patience, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	go q.loop()
	return q
}

// Do runs a job and returns its outcome.
func (q *Queue[J]) Do(job J) error {
	g, i, err := q.join(job)
	if err != nil {
		return err
	}
	<-g.done
	if g.errs == nil {
		return ErrStalled
	}
	return g.errs[i]
}

func (q *Queue[J]) join(job J) (*group[J], int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.closed:
		return nil, 0, ErrClosed
	case q.stalled:
		return nil, 0, ErrStalled
	case q.next == nil:
		g := &group[J]{jobs: q.spare, done: make(chan struct{})}
		g.timer = time.AfterFunc(q.patience, func() { q.end(g, nil) })
		q.next, q.spare = g, nil
		select {
		case q.wake <- struct{}{}:
		default:
		}
	}
	q.next.jobs = append(q.next.jobs, job)
	return q.next, len(q.next.jobs) - 1, nil
}

// end answers a group's callers, unless they have been answered. Nil errs means that time ran out.
func (q *Queue[J]) end(g *group[J], errs []error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case errs != nil:
		clear(g.jobs)
		q.stalled, q.spare = false, g.jobs[:0]
	case g == q.next:
		q.next = nil // it never began, and so never will
	case !g.ended:
		q.stalled = true
	}
	if !g.ended {
		g.ended, g.errs = true, errs
		close(g.done)
	}
}

func (q *Queue[J]) loop() {
	defer close(q.stopped)
	for range q.wake {
		g, began := q.take(), time.Now()
		if g == nil {
			continue
		}
		errs := make([]error, len(g.jobs))
		q.run(g.jobs, errs)
		g.timer.Stop()
		busy := len(q.wake) > 0 || len(errs) > 1
		q.end(g, errs)
		if busy {
			time.Sleep(min(time.Duration(len(errs))*spacingPerJob, maxSpacing) - time.Since(began))
		}
	}
}

func (q *Queue[J]) take() *group[J] {
	q.mu.Lock()
	defer q.mu.Unlock()
	g := q.next
	q.next = nil
	return g
}

// Close refuses further jobs and waits for those under way. After ErrStalled, one is still running.
func (q *Queue[J]) Close() error {
	q.mu.Lock()
	if !q.closed {
		q.closed = true
		close(q.wake)
	}
	q.mu.Unlock()
	select {
	case <-q.stopped:
		return nil
	case <-time.After(q.patience):
		return ErrStalled
	}
}
