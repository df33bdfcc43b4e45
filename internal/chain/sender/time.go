package sender

import (
	"context"
	"errors"
	"time"
)

// A node's method that hangs can use up a step's time, at every block. So signing gets overtime past
// the step's deadline, and storing and sending what was signed get as much again.
const overtime = 10 * time.Second

// extend returns a context whose deadline, if there is one, is later by d. Cancelling ctx still ends it.
func extend(ctx context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	deadline, bounded := ctx.Deadline()
	if !bounded {
		return context.WithCancel(ctx)
	}
	longer, cancel := context.WithDeadline(context.WithoutCancel(ctx), deadline.Add(d))
	stop := context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.Canceled) {
			cancel()
		}
	})
	return longer, func() { stop(); cancel() }
}

// halve returns a context that has half of the time left, if there is a deadline.
func halve(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, bounded := ctx.Deadline()
	if !bounded {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Until(deadline)/2)
}
