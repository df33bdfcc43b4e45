package referee

import (
	"context"
	"time"

	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// Pause stops every clock on every replica until [Referee.Resume], through restarts too. Steps are
// still taken.
func (r *Referee) Pause(context.Context) error {
	return r.leases.Order(func(o *timeline.Orders) { o.Paused = true })
}

// Resume starts the clocks again, after the reconnect grace.
func (r *Referee) Resume(context.Context) error {
	return r.leases.Order(func(o *timeline.Orders) { o.Paused = false })
}

// Release lets the games go on that are held because nothing showed the store to be the newest.
// If it is an old copy after all, the referee may then sign a second history.
func (r *Referee) Release(context.Context) error { return r.leases.Release() }

// Unreachable says that players have been unable to reach this replica from so long ago until now.
func (r *Referee) Unreachable(ago time.Duration) { r.leases.Unreachable(ago) }

// Silent says that players seem to have been unable to reach it for so long. Since they could feign
// that, a game is credited only one such time. Call it each heartbeat while the silence lasts.
func (r *Referee) Silent(ago time.Duration) { r.leases.Silent(ago) }
