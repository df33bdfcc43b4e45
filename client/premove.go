package client

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// premoves is the list that the keeper holds. Its lock keeps the nonces in the order of the lists.
type premoves struct {
	sync.Mutex
	nonce uint64
	list  []premove
}

type premove struct {
	wire.SignedStep
	line common.Hash
	// moves counts the game's moves once this one is played.
	moves int
}

// Premove leaves replies with the keeper of a ranked game, who plays them at no cost in time. The
// moves are points or "pass", in the order of play from a state in which the opponent is due:
//
//	game.Premove(ctx, state, "D4", "Q16", "C16", "R4") // after D4 play Q16, and after C16 then, R4
//
// Each call adds to the list. A premove is a signed step and cannot be taken back: if its line
// comes, it is this seat's step there.
func (g *Game) Premove(ctx context.Context, on transcript.State, moves ...string) error {
	ctx, release := g.within(ctx)
	defer release()
	positions, steps, err := g.foresee(on.Line, moves)
	if err != nil {
		return err
	}
	p := &g.premoves
	p.Lock()
	defer p.Unlock()
	played := g.State().Moves
	list := slices.DeleteFunc(slices.Clone(p.list), func(m premove) bool { return m.moves <= played })
	for i, step := range steps {
		signed, next, err := g.sign(ctx, positions[i], step)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(list, func(m premove) bool { return m.line == next.Line }) {
			list = append(list, premove{signed, next.Line, next.Moves})
		}
	}

	// The keeper's time makes a nonce that outranks those of an earlier process.
	p.nonce = max(p.nonce+1, uint64(g.keeper.Now().UnixMilli()))
	body := wire.Premoves{Seat: g.seat, Nonce: p.nonce}
	var lines []common.Hash
	for _, m := range list {
		body.Steps, lines = append(body.Steps, m.SignedStep), append(lines, m.line)
	}
	body.Signature, err = g.key.Sign(ctx, g.State().Digests().Premoves(p.nonce, lines))
	if err != nil {
		return err
	}
	if err := g.keeper.call(ctx, request{method: http.MethodPut, path: gamePath(g.id, "/premoves"), body: body}, nil); err != nil {
		return err
	}
	p.list = list
	return nil
}

// foresee plays the moves out from a checked line, and returns this seat's with the state before each.
func (g *Game) foresee(from common.Hash, moves []string) (positions []transcript.State, steps []transcript.Step, err error) {
	s := g.State()
	switch {
	case g.seat == goban.Empty:
		return nil, nil, errSpectator
	case g.Err() != nil:
		return nil, nil, g.Err()
	case s.Line != from:
		return nil, nil, Conflict.Errorf("the game has moved on since these premoves were chosen; choose again")
	case !s.Terms.Ranked() || s.Due == g.seat:
		return nil, nil, transcript.BadRequest.Errorf("premoves are for the opponent's turn in a ranked game")
	}
	for _, move := range moves {
		step := transcript.Step{Seat: s.Due, Kind: transcript.Pass}
		if !strings.EqualFold(move, "pass") {
			step.Kind = transcript.Play
			step.Point, err = goban.ParsePoint(move)
			if err != nil {
				return nil, nil, transcript.BadRequest.Errorf("%w", err)
			}
		}
		if s.Due == g.seat {
			positions, steps = append(positions, s), append(steps, step)
		}
		s, err = s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: step})
		if err != nil {
			return nil, nil, err
		}
	}
	if len(steps) == 0 {
		return nil, nil, transcript.BadRequest.Errorf("give the opponent's move and then the reply")
	}
	return positions, steps, nil
}
