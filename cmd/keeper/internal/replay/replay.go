// Package replay plays SGF records through a real referee in virtual time. Start with [Files].
//
// For each game it reads what the record says (record.go), works out the players' steps (script.go)
// and their think times (think.go), and then signs and sends the steps as a client would (replay.go).
package replay

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fakeclock"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// Played is a record as the referee saw it.
type Played struct {
	// Moves counts the B and W moves of the main line, played or not.
	Moves   int
	History transcript.History
	// Result is nil if the game is unfinished. It is the history's, but for an ending that no step can
	// bring about, such as a forfeit.
	Result *transcript.Result
	// Warnings say where the game differs from the record.
	Warnings []string

	end transcript.State
}

const (
	responseWindowS = 3600
	// heartbeat is slow because a game may last for months, and a referee in virtual time is never out.
	heartbeat = 90 * 24 * time.Hour
)

// domain is that of a keeper with no chain.
var domain = transcript.NewDomain(1, common.Address{})

// play referees one record. An illegal move gives an error with its [transcript.Code].
func play(ctx context.Context, line sgf.MainLine) (Played, error) {
	r, err := readRecord(line)
	if err != nil {
		return Played{}, err
	}
	k := keys{attest.NewKey(), attest.NewKey(), attest.NewKey()}
	terms := transcript.Terms{
		Black:   transcript.Player{Wallet: k.black.Address(), Key: k.black.Address()},
		White:   transcript.Player{Wallet: k.white.Address(), Key: k.white.Address()},
		Referee: k.referee.Address(), Board: r.board, StartAtMs: time.Now().UnixMilli(), ResponseWindowS: responseWindowS,
	}
	s, err := r.script(terms)
	if err != nil {
		return Played{}, err
	}
	if r.uncountable != nil && isCount(s.state().Result) {
		return Played{}, fmt.Errorf("the game cannot be counted: %w", r.uncountable)
	}
	if r.uncountable != nil {
		r.warnf("%v; playing with none", r.uncountable)
	}
	terms.Clock = r.clock(s)

	h, err := perform(ctx, k, terms, s.turns)
	if err != nil {
		return Played{}, err
	}
	end, err := h.Replay()
	result := r.result(end.Result)
	return Played{Moves: r.recorded(), History: h, Result: result, Warnings: r.Warnings, end: end}, err
}

// keys are new for each game, so its terms need no salt. A player's key is also its wallet.
type keys struct{ black, white, referee *attest.Key }

// table is one game in progress: a referee of its own, that referee's clock, and both players.
type table struct {
	keys    keys
	referee *referee.Referee
	clock   *fakeclock.Clock
	size    int
	id      common.Hash
	line    common.Hash
}

func perform(ctx context.Context, k keys, terms transcript.Terms, turns []turn) (h transcript.History, err error) {
	id := domain.GameID(terms)
	t := table{keys: k, clock: fakeclock.New(time.UnixMilli(terms.StartAtMs - 1)), size: int(terms.Board.Size), id: id, line: id}
	t.referee, err = referee.New(ctx, referee.Config{Key: k.referee, Domain: domain, AnyClock: true, Clock: t.clock, Heartbeat: heartbeat, Log: zerolog.Nop()})
	if err != nil {
		return h, err
	}
	defer t.referee.Close()
	if err := t.start(ctx, terms); err != nil {
		return h, err
	}
	for _, turn := range turns {
		if err := ctx.Err(); err != nil {
			return h, err
		}
		if err := t.take(ctx, turn); err != nil {
			return h, turn.refused(err)
		}
	}
	h, _, err = t.referee.History(ctx, id)
	return h, err
}

// start has the game admitted a millisecond early, so that the referee's Start opens Black's first turn.
func (t *table) start(ctx context.Context, terms transcript.Terms) error {
	black, blackErr := t.keys.black.Sign(ctx, t.id)
	white, whiteErr := t.keys.white.Sign(ctx, t.id)
	if err := errors.Join(blackErr, whiteErr, t.referee.Start()); err != nil {
		return err
	}
	_, _, err := t.referee.Admit(ctx, wire.Admission{Terms: terms, Signatures: transcript.Signatures{Black: black, White: white}})
	t.clock.Advance(time.Millisecond)
	return err
}

func (t *table) take(ctx context.Context, turn turn) error {
	digests, signer := domain.Digests(t.id), t.keys.black
	if turn.step.Seat == goban.White {
		signer = t.keys.white
	}
	switch turn.step.Kind {
	case transcript.Flag:
		return t.awaitFlag(ctx)
	case transcript.Abort:
		sig, err := signer.Sign(ctx, digests.Abort())
		if err == nil {
			_, err = t.referee.Abort(ctx, t.id, wire.Abort{Signature: sig})
		}
		return err
	}

	line, err := turn.step.Line(t.line, t.size)
	if err != nil {
		return err
	}
	sig, err := signer.Sign(ctx, digests.Step(line))
	if err != nil {
		return err
	}
	t.clock.Advance(time.Duration(turn.thinkMs) * time.Millisecond)
	_, err = t.referee.Step(ctx, t.id, wire.Submission{SignedStep: wire.SignedStep{Parent: t.line, Step: turn.step, Signature: sig}})
	t.line = line
	return err
}

// awaitFlag sends nothing: it lets time pass until the referee's timer ends the game.
func (t *table) awaitFlag(ctx context.Context) error {
	g, err := t.referee.Game(ctx, t.id)
	if err != nil {
		return err
	}
	if g.DeadlineMs != nil {
		t.clock.Advance(time.Duration(*g.DeadlineMs+1-g.NowMs) * time.Millisecond)
	}
	g, err = t.referee.Game(ctx, t.id)
	if err == nil && g.Result == nil {
		return errors.New("no flag fell at the deadline")
	}
	return err
}
