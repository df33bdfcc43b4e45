package bench

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/transcript"
)

// flagsPerS games are left to flag in each second of the load.
const flagsPerS = 20

func (o Options) scheduled() int { return int(float64(o.Rate) * o.Duration.Seconds()) }

// load sends steps at fixed times, whether or not the last ones have been answered, so that a stall
// shows in the latency of all that were due during it.
func (o Options) load(ctx context.Context, keeper *process, games []*game, report *Capacity) error {
	o.say("sending %d steps a second for %v, with %d streams open", o.Rate, o.Duration, o.Streams)
	steps := make([]signedStep, o.scheduled())
	for i := range steps {
		steps[i] = games[i%len(games)].sign()
	}
	k, err := client.Dial(ctx, keeper.url)
	if err != nil {
		return err
	}
	flags := max(1, int(flagsPerS*o.Duration.Seconds()))
	silent, admit := prepare(k, flags, func(i int) byoyomi.Clock {
		return byoyomi.PerTurn(time.Second + o.Duration*time.Duration(i)/time.Duration(flags)*9/10)
	})
	unwatched, err := keeper.settledUsage()
	if err := errors.Join(err, admit(ctx)); err != nil {
		return err
	}

	watching, stop := context.WithCancel(ctx)
	defer stop()
	a := audience{keeper: k}
	for i := range o.Streams {
		a.watch(watching, games[i*min(len(games), len(steps))/o.Streams].id)
	}
	before, err := keeper.settledUsage()
	if err != nil {
		return err
	}
	streamBytes := before.inUseBytes - unwatched.inUseBytes
	for _, g := range silent {
		a.watch(watching, g.id)
	}
	// The clients' own collections would be timed as the keeper's stalls.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	runtime.GC()
	conns, err := dial(keeper.url, o.Clients) // last, since the keeper closes a connection that stays silent
	if err != nil {
		return err
	}
	defer hangUp(conns)
	for _, g := range silent {
		if _, err := conns[0].post(g.sign()); err != nil {
			return err
		}
	}

	took, elapsed, err := o.sendOnSchedule(ctx, conns, steps, len(games), a.begin())
	after, err1 := keeper.usage()
	if err := errors.Join(err, err1, a.await(ctx, flags)); err != nil {
		return err
	}
	report.ResidentMiB = max(report.ResidentMiB, (after.residentBytes-streamBytes)/(1<<20))
	report.KiBPerStream = streamBytes / 1024 / float64(max(1, o.Streams))
	report.StepsPerS = float64(len(steps)) / elapsed.Seconds()
	report.CPUUsPerStep = (after.cpuSeconds - before.cpuSeconds) * 1e6 / float64(len(steps))
	report.Step, report.Stream, report.Flag = latencyOf(took), latencyOf(a.steps), latencyOf(a.flags)
	stop()
	report.FloorStep, err = o.loadFloor(ctx, steps, len(games))
	return err
}

// loadFloor sends the same steps to the floor, on the same schedule.
func (o Options) loadFloor(ctx context.Context, steps []signedStep, games int) (Latency, error) {
	o.say("sending the same to the floor")
	floor, err := o.startFloor(ctx)
	if err != nil {
		return Latency{}, err
	}
	defer floor.kill()
	conns, err := dial(floor.url, o.Clients)
	if err != nil {
		return Latency{}, err
	}
	defer hangUp(conns)
	took, _, err := o.sendOnSchedule(ctx, conns, steps, games, time.Now())
	return latencyOf(took), err
}

// sendOnSchedule gives each game to one client, which keeps its steps in order.
func (o Options) sendOnSchedule(ctx context.Context, conns []*conn, steps []signedStep, games int, began time.Time) ([]time.Duration, time.Duration, error) {
	took := make([][]time.Duration, len(conns))
	err := each(ctx, len(conns), len(conns), func(_, c int) error {
		for i := 0; i < len(steps) && ctx.Err() == nil; i++ {
			if i%games%len(conns) != c {
				continue
			}
			due := began.Add(time.Duration(i) * time.Second / time.Duration(o.Rate))
			time.Sleep(time.Until(due))
			if _, err := conns[c].post(steps[i]); err != nil {
				return err
			}
			took[c] = append(took[c], time.Since(due))
		}
		return nil
	})
	return slices.Concat(took...), time.Since(began), err
}

// audience times what streams show. It reads the keeper's stamps as times of this machine.
type audience struct {
	keeper *client.Keeper

	mu           sync.Mutex
	beganMs      int64
	steps, flags []time.Duration
}

// watch returns once the game's stream has caught up.
func (a *audience) watch(ctx context.Context, game common.Hash) {
	ready := make(chan struct{})
	caughtUp := sync.OnceFunc(func() { close(ready) })
	go func() {
		defer caughtUp()
		var seq uint32
		var deadlineMs *int64
		for e, err := range a.keeper.Events(ctx, game) {
			switch {
			case err != nil:
				return
			case e.Game != nil:
				seq, deadlineMs = e.Game.Seq, e.Game.DeadlineMs
				if seq == 0 {
					caughtUp()
				}
			case e.Entry != nil:
				if e.Entry.Seq >= seq {
					caughtUp()
				}
				a.note(e.Entry, deadlineMs)
				deadlineMs = e.Entry.DeadlineMs
			}
		}
	}()
	<-ready
}

func (a *audience) note(e *client.Entry, deadlineMs *int64) {
	now := time.Now()
	a.mu.Lock()
	defer a.mu.Unlock()
	if e.Step.Kind == transcript.Flag && deadlineMs != nil {
		a.flags = append(a.flags, now.Sub(time.UnixMilli(*deadlineMs+1)))
	} else if a.beganMs != 0 && e.Stamp.AtMs > a.beganMs {
		a.steps = append(a.steps, now.Sub(time.UnixMilli(e.Stamp.AtMs)))
	}
}

func (a *audience) begin() time.Time {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.beganMs = time.Now().UnixMilli()
	return time.Now()
}

// await waits for the last flags, and then stops the timing.
func (a *audience) await(ctx context.Context, flags int) error {
	for began := time.Now(); ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		a.mu.Lock()
		fallen := len(a.flags)
		a.beganMs = 0
		a.mu.Unlock()
		if fallen == flags {
			break
		}
		if time.Since(began) > time.Minute {
			return fmt.Errorf("only %d of %d flags fell", fallen, flags)
		}
	}
	return ctx.Err()
}
