package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
)

// Capacity is the report of [Options.Capacity].
type Capacity struct {
	Games int `json:"games"`
	Moves int `json:"moves"`
	// ColdStepsPerS is the rate of each game's first step after a start, which has to load the game.
	// WarmStepsPerS is the rate, in turn with that, in games that are loaded.
	ColdStepsPerS float64 `json:"coldStepsPerS"`
	WarmStepsPerS float64 `json:"warmStepsPerS"`
	// ResidentMiB is the higher of two readings, before and after the load.
	ResidentMiB  float64 `json:"residentMiB"`
	KiBPerStream float64 `json:"kiBPerStream"`

	// StepsPerS is the rate that the schedule was served at. Step runs from each step's place in it.
	StepsPerS    float64 `json:"stepsPerS"`
	CPUUsPerStep float64 `json:"cpuUsPerStep"`
	Step         Latency `json:"step"`
	// FloorStep is the same for the floor, on the same schedule.
	FloorStep Latency `json:"floorStep"`
	// Stream runs from a step's stamp, and Flag from the first instant at which one could fall,
	// until a stream shows the entry.
	Stream Latency `json:"stream"`
	Flag   Latency `json:"flag"`

	// RestartS runs from starting a killed keeper until it serves. Charged counts the sampled games
	// whose deadline did not move by at least the time that it was down.
	RestartS float64 `json:"restartS"`
	Charged  int     `json:"charged"`
	Verified int     `json:"verified"`
	// Flagged counts the games that were then lost on time, if the run waited for that.
	Flagged int `json:"flagged,omitempty"`
}

// Capacity holds many live games on a throwaway keeper, loads it on a fixed schedule, then kills and restarts it.
func (o Options) Capacity(ctx context.Context) (Capacity, error) {
	report := Capacity{Games: o.Games, Moves: o.Moves}
	if most := longest - 2 - warmRounds*(wakingSteps+warmSteps) - o.scheduled()/o.Games; o.Moves > most {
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
	o.say("waiting for the store to compact what was filled in")
	if err := keeper.awaitRest(ctx); err != nil {
		return report, err
	}
	if err := o.warm(ctx, keeper, games, &report); err != nil {
		return report, err
	}
	if err := o.load(ctx, keeper, games, &report); err != nil {
		return report, err
	}
	return report, o.restart(ctx, keeper, games, &report)
}

const (
	// Up to coldGames get a first step. In turn with them, warmGames are played again and again.
	coldGames, warmGames = 100_000, 2000
	warmRounds           = 10
	// The cold games push warm ones out of memory, and waking those pushes out a few more. So in each
	// round, untimed steps come before the timed ones.
	wakingSteps, warmSteps = 3, 2
)

// warm compares steps in games that the keeper has not touched since its start with steps in loaded ones.
func (o Options) warm(ctx context.Context, keeper *process, games []*game, report *Capacity) error {
	games = games[:min(len(games), coldGames)]
	o.say("playing a step in %d of them", len(games))
	few := min(warmGames, len(games)/2)
	first, err1 := signAll(ctx, games[few:], 1)
	again, err2 := signAll(ctx, games[:few], warmRounds*(wakingSteps+warmSteps))
	var cold, warm side
	if err := errors.Join(err1, err2, cold.dial(keeper.url, o.Clients)); err != nil {
		return err
	}
	defer hangUp(cold.conns)
	waking := side{conns: cold.conns}
	warm.conns = cold.conns
	for round := range warmRounds {
		part := first[round*len(first)/warmRounds : (round+1)*len(first)/warmRounds]
		timed := round*(wakingSteps+warmSteps) + wakingSteps
		err := errors.Join(cold.play(ctx, part, 0, 1), waking.play(ctx, again, timed-wakingSteps, timed), warm.play(ctx, again, timed, timed+warmSteps))
		if err != nil {
			return err
		}
	}
	used, err := keeper.usage()
	report.ColdStepsPerS, report.WarmStepsPerS, report.ResidentMiB = cold.perSecond(), warm.perSecond(), used.residentBytes/(1<<20)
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
	keeper, err = o.startKeeper(ctx)
	if err != nil {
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
		report.RestartS = time.Since(killed).Seconds()
		if report.RestartS > 120 {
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
	if o.FlagAfter == 0 {
		return nil
	}
	return o.awaitFlags(ctx, keeper, k, games, report)
}

// awaitFlags leaves every game to its clock, and counts those that the feed then shows lost on time.
func (o Options) awaitFlags(ctx context.Context, keeper *process, k *client.Keeper, games []*game, report *Capacity) error {
	o.say("waiting for every flag")
	left := make(map[common.Hash]bool, len(games))
	for _, g := range games {
		left[g.id] = true
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	patience := o.FlagAfter + time.Minute
	giveUp := time.AfterFunc(patience, func() { stop(errors.New("the flags have stopped falling")) })
	defer giveUp.Stop()
	for row, err := range k.Results(ctx, client.ResultQuery{Follow: true}) {
		if err != nil {
			return fmt.Errorf("%d games are not flagged: %w", len(left), cmp.Or(context.Cause(ctx), err))
		}
		giveUp.Reset(patience)
		if left[row.Game] && row.Result.Reason == transcript.Time {
			delete(left, row.Game)
		}
		if len(left) == 0 {
			break
		}
	}
	used, err := keeper.usage()
	report.Flagged, report.ResidentMiB = len(games)-len(left), max(report.ResidentMiB, used.residentBytes/(1<<20))
	return err
}

func sampleDeadlines(ctx context.Context, url string, games []*game) (deadlines []int64, _ error) {
	k, err := client.Dial(ctx, url)
	for i := 0; err == nil && i < len(games); i += sampleEvery {
		var g client.Summary
		g, err = k.Summary(ctx, games[i].id)
		if err == nil && g.DeadlineMs == nil {
			err = fmt.Errorf("game %v is %s, with no clock running", g.ID, g.Status)
		} else if err == nil {
			deadlines = append(deadlines, *g.DeadlineMs)
		}
	}
	return deadlines, err
}

func (r Capacity) String() string {
	flagged := ""
	if r.Flagged > 0 {
		flagged = fmt.Sprintf("\n  flagged         %d games", r.Flagged)
	}
	return fmt.Sprintf(`%d live games, %d moves in
  resident        %.0f MiB, and %.0f KiB for each stream
  cold games      %.0f steps/s, and loaded ones %.0f
  under load      %.0f steps/s, %.0f µs of CPU each
  step            %v
  floor's step    %v
  to the stream   %v
  flag lateness   %v
  restart         %.1f s; of %d games verified, %d were charged for it`,
		r.Games, r.Moves, r.ResidentMiB, r.KiBPerStream, r.ColdStepsPerS, r.WarmStepsPerS, r.StepsPerS, r.CPUUsPerStep,
		r.Step, r.FloorStep, r.Stream, r.Flag, r.RestartS, r.Verified, r.Charged) + flagged
}
