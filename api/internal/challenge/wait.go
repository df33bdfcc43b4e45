package challenge

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
)

const (
	// recheck is how soon a waiting request sees a change that another replica made.
	recheck = time.Second
	// maxRechecking bounds the reads of the store that one challenge can cause. Further requests
	// are woken by this replica's changes, or at the end of their wait.
	maxRechecking = 4
)

// waiters are the requests on this replica that wait for one challenge to change.
type waiters struct {
	changed chan struct{}
	count   int
}

// Wait returns a challenge once its status is not the given one, or after so long in any case.
func (d *Desk) Wait(ctx context.Context, id common.Hash, unless wire.ChallengeStatus, wait time.Duration) (wire.Challenge, error) {
	waiting, stop := context.WithTimeout(ctx, wait)
	defer stop()
	for {
		changed, again, leave := d.join(id)
		c, err := d.Get(ctx, id)
		if err != nil || c.Status != unless || waiting.Err() != nil {
			leave()
			return c, err
		}
		select {
		case <-changed:
		case <-again:
		case <-waiting.Done():
		}
		leave()
	}
}

func (d *Desk) join(id common.Hash) (changed <-chan struct{}, again <-chan time.Time, leave func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	w := d.waiting[id]
	if w == nil {
		w = &waiters{changed: make(chan struct{})}
		d.waiting[id] = w
	}
	w.count++
	if w.count <= maxRechecking {
		again = time.After(recheck)
	}
	return w.changed, again, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		w.count--
		if w.count == 0 {
			delete(d.waiting, id)
		}
	}
}

func (d *Desk) wake(id common.Hash) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if w := d.waiting[id]; w != nil {
		close(w.changed)
		w.changed = make(chan struct{})
	}
}
