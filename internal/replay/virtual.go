package replay

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// virtualClock is a referee's clock that moves only when told to, and fires timers on the way.
type virtualClock struct {
	epoch time.Time

	mu      sync.Mutex
	running time.Duration
	timers  []*timer
}

type timer struct {
	due  time.Duration
	fire func()
}

func (c *virtualClock) Now() (time.Time, time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.epoch.Add(c.running), c.running
}

func (c *virtualClock) AfterFunc(d time.Duration, f func()) (stop func() bool) {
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

func (c *virtualClock) remove(t *timer) (wasSet bool) {
	before := len(c.timers)
	c.timers = slices.DeleteFunc(c.timers, func(u *timer) bool { return u == t })
	return len(c.timers) < before
}

// advance returns once every timer that falls due meanwhile has run, each at its own instant.
func (c *virtualClock) advance(ms int64) {
	_, now := c.Now()
	until := now + time.Duration(ms)*time.Millisecond
	for t := c.next(until); t != nil; t = c.next(until) {
		t.fire()
	}
}

// next moves to the first timer that is due by the given time and takes it, or else moves to that time.
func (c *virtualClock) next(until time.Duration) *timer {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.timers) > 0 {
		if t := slices.MinFunc(c.timers, func(a, b *timer) int { return cmp.Compare(a.due, b.due) }); t.due <= until {
			c.running = max(c.running, t.due)
			c.remove(t)
			return t
		}
	}
	c.running = until
	return nil
}
