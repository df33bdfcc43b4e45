package bench

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	boardSize = 19
	// longest is how many moves a game can be given.
	longest = 420
)

// scripts are the move sequences that the games share. Each game still has its own lines and signatures.
var scripts = sync.OnceValue(func() (all [16][]transcript.Step) {
	for i := range all {
		r := rand.New(rand.NewPCG(uint64(i), 0))
		terms := termsOf(wire.Info{}, byoyomi.Clock{})
		s, _ := transcript.NewState(fixture.Domain, terms)
		for len(all[i]) < longest {
			step := fixture.RandomMove(r, s)
			if next, err := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: step}); err == nil && step.Kind == transcript.Play {
				s, all[i] = next, append(all[i], step)
			}
		}
	}
	return all
})

var longClock = byoyomi.Presets()["byoyomi-live"]

// clock is that of the games that a capacity run is filled with.
func (o Options) clock() byoyomi.Clock {
	if o.FlagAfter != 0 {
		return byoyomi.PerTurn(o.FlagAfter)
	}
	return longClock
}

func termsOf(info wire.Info, clock byoyomi.Clock) transcript.Terms {
	t := fixture.Terms()
	t.Referee, t.Clock, t.StartAtMs, t.Board.Size = info.Referee, clock, info.NowMs, boardSize
	t.ResponseWindowS = max(t.ResponseWindowS, info.MinResponseWindowS)
	return t
}

// game is the players' side of one game.
type game struct {
	id, line common.Hash
	digests  transcript.Digests
	// script is the moves that are left.
	script []transcript.Step
}

func newGame(info wire.Info, clock byoyomi.Clock) (*game, wire.Admission) {
	g := fixture.NewGame(info.Domain, termsOf(info, clock))
	return gameOn(info.Domain, g.History.Terms), wire.Admission{Terms: g.History.Terms, Signatures: g.History.Signatures}
}

func gameOn(d transcript.Domain, terms transcript.Terms) *game {
	id := d.GameID(terms)
	return &game{id, id, d.Digests(id), scripts()[int(id[1])%len(scripts())]}
}

// signedStep is a request that is ready to send.
type signedStep struct {
	game string
	body []byte
}

// sign signs the game's next move.
func (g *game) sign() signedStep {
	sub := wire.Submission{SignedStep: wire.SignedStep{Parent: g.line, Step: g.script[0]}, ThinkMs: new(int64)}
	g.line, _ = sub.Step.Line(g.line, boardSize)
	g.script, sub.Signature = g.script[1:], fixture.Sign(fixture.SeatKey(sub.Step.Seat), g.digests.Step(g.line))
	body, _ := json.Marshal(sub)
	return signedStep{g.id.Hex(), body}
}

// signAll returns each game's next so many moves.
func signAll(ctx context.Context, games []*game, moves int) ([][]signedStep, error) {
	steps := make([][]signedStep, len(games))
	return steps, each(ctx, len(games), runtime.GOMAXPROCS(0), func(_, i int) error {
		for range moves {
			steps[i] = append(steps[i], games[i].sign())
		}
		return nil
	})
}

// each does n jobs, in order, on so many workers.
func each(ctx context.Context, n, workers int, do func(worker, job int) error) error {
	group, running := errgroup.WithContext(ctx)
	var next atomic.Int64
	for worker := range workers {
		group.Go(func() error {
			for job := int(next.Add(1)) - 1; job < n && running.Err() == nil; job = int(next.Add(1)) - 1 {
				if err := do(worker, job); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
