// Package replay plays SGF records through a real referee in virtual time. [Play] reads what a
// record says (record.go), works out its players' steps (script.go) and their think times
// (think.go), and then signs and sends them as a client would.
package replay

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// Options says where and by whom a record is played. The zero value means a keeper with no chain,
// throwaway keys, and now.
type Options struct {
	Domain transcript.Domain
	// Black and White each sign as both wallet and key.
	Black, White, Referee attest.Signer
	StartAt               time.Time
}

// Game is a record as the referee saw it.
type Game struct {
	// Moves counts the B and W moves of the main line, played or not.
	Moves   int
	History transcript.History
	End     transcript.State
	// Warnings say where the game differs from the record.
	Warnings []string
}

const (
	responseWindowS = 3600
	// heartbeat is slow because a game may last for months, and a referee in virtual time is never out.
	heartbeat = 90 * 24 * time.Hour
)

// Play referees one record. An illegal move gives an error with its [transcript.Code].
func Play(ctx context.Context, g sgf.Game, o Options) (Game, error) {
	r, err := readRecord(g)
	if err != nil {
		return Game{}, err
	}
	o = o.withDefaults()
	terms := transcript.Terms{
		Black:   transcript.Player{Wallet: o.Black.Address(), Key: o.Black.Address()},
		White:   transcript.Player{Wallet: o.White.Address(), Key: o.White.Address()},
		Referee: o.Referee.Address(), Board: r.board, StartAtMs: o.StartAt.UnixMilli(), ResponseWindowS: responseWindowS,
	}
	rand.Read(terms.Salt[:])
	s, err := r.script(o.Domain, terms)
	if err != nil {
		return Game{}, err
	}
	terms.Clock = r.clock(s)

	h, err := perform(ctx, o, terms, s.turns)
	if err != nil {
		return Game{}, err
	}
	end, err := h.Replay()
	r.compare(end.Result)
	return Game{Moves: r.recorded(), History: h, End: end, Warnings: r.Warnings}, err
}

func (o Options) withDefaults() Options {
	o.Domain = cmp.Or(o.Domain, transcript.NewDomain(1, common.Address{}))
	for _, signer := range []*attest.Signer{&o.Black, &o.White, &o.Referee} {
		if *signer == nil {
			*signer = attest.NewKey()
		}
	}
	if o.StartAt.IsZero() {
		o.StartAt = time.Now()
	}
	return o
}

// table is one game in progress: a referee of its own, that referee's clock, and both players.
type table struct {
	Options
	referee *referee.Referee
	clock   *virtualClock
	size    int
	id      common.Hash
	line    common.Hash
}

func perform(ctx context.Context, o Options, terms transcript.Terms, turns []turn) (h transcript.History, err error) {
	id := o.Domain.GameID(terms)
	t := table{Options: o, clock: &virtualClock{epoch: time.UnixMilli(terms.StartAtMs - 1)}, size: int(terms.Board.Size), id: id, line: id}
	t.referee, err = referee.New(ctx, referee.Config{Key: o.Referee, Domain: o.Domain, AnyClock: true, Clock: t.clock, Heartbeat: heartbeat, Log: zerolog.Nop()})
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
	black, blackErr := t.Black.Sign(ctx, t.id)
	white, whiteErr := t.White.Sign(ctx, t.id)
	if err := errors.Join(blackErr, whiteErr, t.referee.Start()); err != nil {
		return err
	}
	_, _, err := t.referee.Admit(ctx, wire.Admission{Terms: terms, Signatures: transcript.Signatures{Black: black, White: white}})
	t.clock.advance(1)
	return err
}

func (t *table) take(ctx context.Context, turn turn) error {
	digests, signer := t.Domain.Digests(t.id), t.Black
	if turn.step.Seat == goban.White {
		signer = t.White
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
	t.clock.advance(turn.thinkMs)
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
		t.clock.advance(*g.DeadlineMs + 1 - g.NowMs)
	}
	if g, err = t.referee.Game(ctx, t.id); err == nil && g.Result == nil {
		return errors.New("no flag fell at the deadline")
	}
	return err
}
