package bench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
)

// Capacity is the report of [Options.Capacity].
type Capacity struct {
	Games int `json:"games"`
	Moves int `json:"moves"`
	// ColdStepsPerS is the rate of each game's first step after a start, which has to load the game.
	ColdStepsPerS float64 `json:"coldStepsPerS"`
	// ResidentMiB is the higher of two readings, before and after the load, with every game loaded.
	ResidentMiB  float64 `json:"residentMiB"`
	KiBPerStream float64 `json:"kiBPerStream"`

	// StepsPerS is the rate that the schedule was served at. Step runs from each step's place in it.
	StepsPerS    float64 `json:"stepsPerS"`
	CPUUsPerStep float64 `json:"cpuUsPerStep"`
	Step         Latency `json:"step"`
	// Stream runs from a step's stamp, and Flag from the first instant at which one could fall,
	// until a stream shows the entry.
	Stream Latency `json:"stream"`
	Flag   Latency `json:"flag"`

	// RestartS runs from starting a killed keeper until it serves. Charged counts the sampled games
	// whose deadline did not move by at least the time that it was down.
	RestartS float64 `json:"restartS"`
	Charged  int     `json:"charged"`
	Verified int     `json:"verified"`
}

// Capacity holds many live games on a throwaway keeper, loads it on a fixed schedule, then kills and restarts it.
func (o Options) Capacity(ctx context.Context) (Capacity, error) {
	report := Capacity{Games: o.Games, Moves: o.Moves}
	if most := longest - 2 - o.scheduled()/o.Games; o.Moves > most {
		return report, fmt.Errorf("the load would outlast the games: use more games, or fewer moves, steps a second or seconds")
	}
	if err := o.checkEmpty(ctx); err != nil {
		return report, err
	}
	o.say("filling the store with %d games of %d moves", o.Games, o.Moves)
	games, err := o.fill(ctx)
	if err != nil {
		return report, err
	}
	keeper, err := o.startKeeper(ctx)
	if err != nil {
		return report, err
	}
	defer keeper.kill()
	if err := o.warm(ctx, keeper, games, &report); err != nil {
		return report, err
	}
	if err := o.load(ctx, keeper, games, &report); err != nil {
		return report, err
	}
	return report, o.restart(ctx, keeper, games, &report)
}

// warm plays a step in every game, so that all are in memory.
func (o Options) warm(ctx context.Context, keeper *process, games []*game, report *Capacity) error {
	o.say("playing a step in each")
	steps, err := signAll(ctx, games, 1)
	var clients side
	if err = errors.Join(err, clients.dial(keeper.url, o.Clients)); err != nil {
		return err
	}
	defer hangUp(clients.conns)
	if err := clients.play(ctx, steps, 0, 1); err != nil {
		return err
	}
	used, err := keeper.usage()
	report.ColdStepsPerS, report.ResidentMiB = clients.perSecond(), used.residentBytes/(1<<20)
	return err
}

func (o Options) restart(ctx context.Context, keeper *process, games []*game, report *Capacity) error {
	o.say("killing and restarting the keeper")
	before, err := sampleDeadlines(ctx, keeper.url, games)
	if err != nil {
		return err
	}
	keeper.kill()
	killed := time.Now()
	if keeper, err = o.startKeeper(ctx); err != nil {
		return err
	}
	defer keeper.kill()
	down := time.Since(killed)
	report.RestartS = down.Seconds()
	k, err := client.Dial(ctx, keeper.url)
	if err != nil {
		return err
	}
	// On Redis the dead keeper's leases have to run out first.
	for k.Info().Capacity.Games < len(games) {
		time.Sleep(50 * time.Millisecond)
		if _, err := k.Refresh(ctx); err != nil {
			return err
		}
		if report.RestartS = time.Since(killed).Seconds(); report.RestartS > 120 {
			return errors.New("the keeper has not taken all its games back")
		}
	}
	after, err := sampleDeadlines(ctx, keeper.url, games)
	if err != nil {
		return err
	}
	for i := range before {
		if after[i]-before[i] < down.Milliseconds() {
			report.Charged++
		}
		g := games[i*sampleEvery]
		h, err := k.History(ctx, g.id)
		if err != nil {
			return err
		}
		if end, err := attest.Verify(h); err != nil || end.Line != g.line {
			return fmt.Errorf("game %v lacks a step or does not verify: %w", g.id, err)
		}
		report.Verified++
	}
	return nil
}

func sampleDeadlines(ctx context.Context, url string, games []*game) (deadlines []int64, _ error) {
	k, err := client.Dial(ctx, url)
	for i := 0; err == nil && i < len(games); i += sampleEvery {
		var g client.Summary
		if g, err = k.Summary(ctx, games[i].id); err == nil && g.DeadlineMs == nil {
			err = fmt.Errorf("game %v is %s, with no clock running", g.ID, g.Status)
		} else if err == nil {
			deadlines = append(deadlines, *g.DeadlineMs)
		}
	}
	return deadlines, err
}

func (r Capacity) String() string {
	return fmt.Sprintf(`%d live games, %d moves in
  resident        %.0f MiB, and %.0f KiB for each stream
  cold games      %.0f steps/s
  under load      %.0f steps/s, %.0f µs of CPU each
  step            %v
  to the stream   %v
  flag lateness   %v
  restart         %.1f s; of %d games verified, %d were charged for it`,
		r.Games, r.Moves, r.ResidentMiB, r.KiBPerStream, r.ColdStepsPerS, r.StepsPerS, r.CPUUsPerStep,
		r.Step, r.Stream, r.Flag, r.RestartS, r.Verified, r.Charged)
}
