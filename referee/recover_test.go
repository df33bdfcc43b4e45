package referee_test

import (
	"errors"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestAnAdmissionThatLandsLongAfterItFailedStillRunsItsCourse(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.offer()
		h.disk.nextWrite(func(do func() error) error {
			time.AfterFunc(10*time.Second, func() { _ = do() })
			return errors.New("timeout")
		})
		if g.admit() == nil {
			h.Fatal("a failed write was confirmed")
		}
		wait(120_000)
		equal(h, "result", g.result(), "W+T")
	})
}

func TestAnOutageIsKeptWhileATurnSpansItAndThenForgotten(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table(func(terms *transcript.Terms) { terms.Clock = byoyomi.PerTurn(3 * time.Hour) })
		outages := func() int { return len(testkit.Must(h.disk.Leases(ctx))[store.ShardOf(g.start.State.ID)].Outages) }
		g.play("E5")
		h.restart(time.Minute)
		wait(70 * 60_000)
		equal(h, "pause", g.play("C3").Stamp.PauseMs, 65_000)
		wait(45 * 60_000)
		equal(h, "outages in the lease", outages(), 0)
	}, slowBeat)
}
