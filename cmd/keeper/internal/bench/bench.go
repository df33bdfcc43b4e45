// Package bench measures a real keeper over loopback HTTP: its speed against the floor, which is
// the least that any referee must do for a step, and its capacity for live games. Call
// [Options.Speed] or [Options.Capacity].
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/store"
)

// Options say what to measure.
type Options struct {
	// Dir is an empty folder for the stores.
	Dir string
	// Redis, if set, is the URL of an empty Redis for the keeper. OpenStore opens the keeper's store.
	Redis     string
	OpenStore func() (store.Store, error)
	// URL, if set, is a running keeper to measure instead of a throwaway one.
	URL string

	Clients, Games, Moves int
	// Rate, Duration and Streams shape the load of a capacity run.
	Rate     int
	Duration time.Duration
	Streams  int
	// FlagAfter, unless 0, is the time for a turn in a capacity run, which then waits for every flag.
	FlagAfter time.Duration
	Progress  io.Writer
}

// Speed is the report of [Options.Speed].
type Speed struct {
	StepsPerS      float64 `json:"stepsPerS"`
	FloorStepsPerS float64 `json:"floorStepsPerS"`
	Ratio          float64 `json:"ratio"`
	Clients        int     `json:"clients"`
	Games          int     `json:"games"`
	Moves          int     `json:"moves"`
	Latency
	FloorLatency Latency `json:"floorLatency"`
	// OneClient has one step in flight at a time, taking turns among young games, old ones and the floor.
	OneClient struct {
		Early Latency `json:"early"`
		Late  Latency `json:"late"`
		Floor Latency `json:"floor"`
	} `json:"oneClient"`
}

const (
	// rounds interleave keeper and floor, so that both meet the same noise.
	rounds = 30
	// soloMoves of each game go through one client, in at most soloGames games.
	soloMoves, soloGames = 20, 128
)

// Speed plays the same signed steps, with the same clients, at a keeper and at the floor.
func (o Options) Speed(ctx context.Context) (Speed, error) {
	report := Speed{Clients: o.Clients, Games: o.Games, Moves: o.Moves}
	if o.Moves+soloMoves > longest || o.Games < o.Clients {
		return report, fmt.Errorf("use at most %d moves, and at least as many games as clients", longest-soloMoves)
	}
	if o.URL == "" {
		if err := o.checkEmpty(ctx); err != nil {
			return report, err
		}
		keeper, err := o.startKeeper(ctx)
		if err != nil {
			return report, err
		}
		defer keeper.kill()
		o.URL = keeper.url
	}
	floor, err := o.startFloor(ctx)
	if err != nil {
		return report, err
	}
	defer floor.kill()
	k, err := client.Dial(ctx, o.URL)
	if err != nil {
		return report, err
	}

	o.say("signing %d steps", o.Games*o.Moves)
	games, admit := prepare(k, o.Games, func(int) byoyomi.Clock { return longClock })
	steps, err := signAll(ctx, games, o.Moves)
	if err == nil {
		err = admit(ctx)
	}
	if err != nil {
		return report, err
	}
	o.say("playing them with %d clients", o.Clients)
	var keeperSide, floorSide side
	err = errors.Join(keeperSide.dial(o.URL, o.Clients), floorSide.dial(floor.url, o.Clients))
	defer func() { hangUp(slices.Concat(keeperSide.conns, floorSide.conns)) }()
	for round, sides := 0, []*side{&keeperSide, &floorSide}; err == nil && round < rounds; round++ {
		from, to := round*o.Moves/rounds, (round+1)*o.Moves/rounds
		err = errors.Join(sides[0].play(ctx, steps, from, to), sides[1].play(ctx, steps, from, to))
		slices.Reverse(sides)
	}
	if err != nil {
		return report, err
	}
	report.StepsPerS, report.FloorStepsPerS = keeperSide.perSecond(), floorSide.perSecond()
	report.Ratio = report.StepsPerS / report.FloorStepsPerS
	report.Latency, report.FloorLatency = latencyOf(keeperSide.took), latencyOf(floorSide.took)

	o.say("playing with one client")
	return report, report.solo(ctx, k, games[:min(soloGames, len(games))], keeperSide.conns[0], floorSide.conns[0])
}

// checkEmpty keeps a benchmark's games and key out of a Redis that a real keeper uses.
func (o Options) checkEmpty(ctx context.Context) error {
	s, err := o.OpenStore()
	if err != nil {
		return err
	}
	meta, err := s.Get(ctx, store.MetaRegister)
	if meta != nil {
		err = errors.New("the store has been used: give the benchmark an empty one")
	}
	return errors.Join(err, s.Close())
}

// prepare makes n games, and a function that admits them. Admission waits until the steps are
// signed, since it sets the start grace running.
func prepare(k *client.Keeper, n int, clock func(i int) byoyomi.Clock) ([]*game, func(context.Context) error) {
	info := k.Info()
	info.NowMs = k.Now().UnixMilli()
	games, offers := make([]*game, n), make([]client.Offer, n)
	for i := range games {
		g, a := newGame(info, clock(i))
		games[i], offers[i] = g, client.Offer{Domain: info.Domain, Terms: a.Terms, Signatures: a.Signatures}
	}
	return games, func(ctx context.Context) error {
		return each(ctx, n, 16, func(_, i int) error {
			_, err := k.Admit(ctx, &offers[i])
			return err
		})
	}
}

// side is the clients of one server, and what they have measured.
type side struct {
	conns   []*conn
	took    []time.Duration
	elapsed time.Duration
}

func (s *side) dial(url string, clients int) (err error) {
	s.conns, err = dial(url, clients)
	return err
}

// play sends a range of each game's moves. Each client has its own games, and goes round them.
func (s *side) play(ctx context.Context, steps [][]signedStep, from, to int) error {
	took, began := make([][]time.Duration, len(s.conns)), time.Now()
	err := each(ctx, len(s.conns), len(s.conns), func(_, c int) error {
		for move := from; move < to && ctx.Err() == nil; move++ {
			for g := c; g < len(steps); g += len(s.conns) {
				d, err := s.conns[c].post(steps[g][move])
				if err != nil {
					return err
				}
				took[c] = append(took[c], d)
			}
		}
		return nil
	})
	s.elapsed += time.Since(began)
	s.took = append(s.took, slices.Concat(took...)...)
	return err
}

func (s *side) perSecond() float64 { return float64(len(s.took)) / s.elapsed.Seconds() }

func (r *Speed) solo(ctx context.Context, k *client.Keeper, old []*game, keeper, floor *conn) error {
	young, admit := prepare(k, len(old), func(int) byoyomi.Clock { return longClock })
	early, err1 := signAll(ctx, young, soloMoves)
	late, err2 := signAll(ctx, old, soloMoves)
	if err := errors.Join(err1, err2, admit(ctx)); err != nil {
		return err
	}
	conns, steps := [3]*conn{keeper, keeper, floor}, [3][][]signedStep{early, late, late}
	var took [3][]time.Duration
	for move := range soloMoves {
		// A server that has just answered is warm, so each gets a run of steps, and leads in turn.
		for turn := range conns {
			i := (move + turn) % len(conns)
			for g := range old {
				d, err := conns[i].post(steps[i][g][move])
				if err != nil {
					return err
				}
				took[i] = append(took[i], d)
			}
		}
	}
	r.OneClient.Early, r.OneClient.Late, r.OneClient.Floor = latencyOf(took[0]), latencyOf(took[1]), latencyOf(took[2])
	return nil
}

func (o Options) say(format string, args ...any) { fmt.Fprintf(o.Progress, format+"\n", args...) }

func (r Speed) String() string {
	one := r.OneClient
	return fmt.Sprintf(`%d clients, %d games of %d moves
  keeper  %6.0f steps/s  %v
  floor   %6.0f steps/s  %v
  ratio   %.2f
one client
  moves 1-%d      %v
  moves %d-%d   %v
  floor           %v`,
		r.Clients, r.Games, r.Moves, r.StepsPerS, r.Latency, r.FloorStepsPerS, r.FloorLatency, r.Ratio,
		soloMoves, one.Early, r.Moves+1, r.Moves+soloMoves, one.Late, one.Floor)
}
