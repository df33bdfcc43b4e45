// Package fakeclock is a referee's clock that moves only when it is told to. Make one with [New], and
// move it with [Clock.Advance].
package fakeclock

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// Clock implements the Clock of package referee.
type Clock struct {
	epoch time.Time

	mu      sync.Mutex
	running time.Duration
	timers  []*timer
}

type timer struct {
	due  time.Duration
	fire func()
}

// New returns a clock that stands at an instant.
func New(at time.Time) *Clock { return &Clock{epoch: at} }

// Now returns the time, and how far the clock has moved.
func (c *Clock) Now() (time.Time, time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.epoch.Add(c.running), c.running
}

// AfterFunc calls f once the clock has moved by d, unless stop is called first.
func (c *Clock) AfterFunc(d time.Duration, f func()) (stop func() bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := &timer{c.running + d, f}
	c.timers = append(c.timers, t)
	return func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.remove(t)
	}
}

func (c *Clock) remove(t *timer) (wasSet bool) {
	before := len(c.timers)
	c.timers = slices.DeleteFunc(c.timers, func(u *timer) bool { return u == t })
	return len(c.timers) < before
}

// Advance moves the clock by d. It runs each timer that falls due on the way, at the timer's own instant.
func (c *Clock) Advance(d time.Duration) {
	_, now := c.Now()
	for t := c.next(now + d); t != nil; t = c.next(now + d) {
		t.fire()
	}
}

// Jump moves the clock by d at once, as a process that was stopped would see it, and then runs the
// timers that are due.
func (c *Clock) Jump(d time.Duration) {
	c.mu.Lock()
	c.running += d
	c.mu.Unlock()
	c.Advance(0)
}

// next moves to the first timer that is due by the given time and takes it, or else moves to that time.
func (c *Clock) next(until time.Duration) *timer {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.timers) > 0 {
		t := slices.MinFunc(c.timers, func(a, b *timer) int { return cmp.Compare(a.due, b.due) })
		if t.due <= until {
			c.running = max(c.running, t.due)
			c.remove(t)
			return t
		}
	}
	c.running = until
	return nil
}
