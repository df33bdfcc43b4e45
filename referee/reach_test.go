package referee_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/referee"
)

func TestAFailingProbeStopsTheClocksFromItsLastSuccess(t *testing.T) {
	var down atomic.Bool
	probe := func(context.Context) error {
		if down.Load() {
			time.Sleep(2 * time.Second)
			return errors.New("timeout")
		}
		return nil
	}
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		wait(59_990)
		down.Store(true)
		wait(66_000)
		ready, problems := h.Health()
		equal(h, "ready, with one problem", ready && len(problems) == 1, true)
		down.Store(false)
		wait(3000)
		g.play("D4")
		wait(70_000)
		equal(h, "once the probe passes", g.result(), "W+T")
	}, func(c *referee.Config) { c.Probe = probe })
}

func TestAPauseLastsThroughARestartUntilItIsLifted(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		wait(59_000)
		h.ok(h.Pause(ctx))
		wait(30_000)
		h.restart(time.Second)
		wait(30_000)
		h.ok(h.Resume(ctx))
		wait(5000)
		equal(h, "within the grace", g.result(), "")
		wait(2000)
		equal(h, "after it", g.result(), "B+T")
	})
}
