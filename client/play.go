package client

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// stepSilence is short because the clock runs while a step is lost on a dead connection.
const stepSilence = 3 * time.Second

var errSpectator = errors.New("a spectator has no seat: use Join to play")

// Turn returns the game once this seat has a step to choose, or the game is over and has a Result.
// If a step is signed on that line already (a premove, or one whose sending was cancelled), there
// is no choice: Turn sends that step and waits on.
func (g *Game) Turn(ctx context.Context) (transcript.State, error) {
	if g.seat == goban.Empty {
		return g.State(), errSpectator
	}
	for {
		s, err := g.await(ctx, func(s *transcript.State) bool { return s.Due == g.seat })
		if err != nil || s.Result != nil {
			return s, err
		}
		step, signed, err := g.keeper.guard.signed(&s, g.seat)
		if err != nil || !signed {
			return s, err
		}
		err = g.Submit(ctx, s, step)
		if err != nil && g.State().Line == s.Line && g.State().Result == nil {
			return s, err
		}
	}
}

// Play puts a stone on a point such as "Q16". Like every step, it returns as [Game.Submit] does.
func (g *Game) Play(ctx context.Context, point string) error {
	p, err := goban.ParsePoint(point)
	if err != nil {
		return transcript.BadRequest.Errorf("%w", err)
	}
	return g.Submit(ctx, g.State(), transcript.Step{Kind: transcript.Play, Point: p})
}

// Pass passes. The second pass in a row opens scoring or, after a resume, ends the game.
func (g *Game) Pass(ctx context.Context) error {
	return g.Submit(ctx, g.State(), transcript.Step{Kind: transcript.Pass})
}

// Propose says in scoring which stones are dead. One stone stands for its whole chain. Under
// territory scoring, an empty point is neutral: it counts for nobody, as an eye in a seki should.
func (g *Game) Propose(ctx context.Context, marked ...string) error {
	s := g.State()
	step, err := Proposal(s, marked...)
	if err != nil {
		return err
	}
	return g.Submit(ctx, s, step)
}

// Proposal returns the step that [Game.Propose] would take in a state. Its Dead holds whole chains,
// ready for [transcript.State.Score].
func Proposal(s transcript.State, marked ...string) (transcript.Step, error) {
	step := transcript.Step{Kind: transcript.Propose, Dead: []goban.Point{}}
	for _, point := range marked {
		p, err := goban.ParsePoint(point)
		switch {
		case err != nil:
			return step, transcript.BadRequest.Errorf("%w", err)
		case slices.Contains(step.Dead, p):
		case s.Board.At(p) != goban.Empty:
			step.Dead = append(step.Dead, s.Board.Chain(p)...)
		case s.Terms.Board.Territory && p.On(s.Board.Size()):
			step.Dead = append(step.Dead, p)
		default:
			return step, transcript.BadProposal.Errorf("%v holds no stone", p)
		}
	}
	return step, nil
}

// Accept agrees to the opponent's proposal, which ends the game in a count.
func (g *Game) Accept(ctx context.Context) error {
	return g.Submit(ctx, g.State(), transcript.Step{Kind: transcript.Accept})
}

// Resume leaves scoring to play on. After that, two passes end the game with all stones alive.
func (g *Game) Resume(ctx context.Context) error {
	return g.Submit(ctx, g.State(), transcript.Step{Kind: transcript.Resume})
}

// Resign gives the game up, in either seat's turn.
func (g *Game) Resign(ctx context.Context) error {
	for {
		s := g.State()
		err := g.Submit(ctx, s, transcript.Step{Kind: transcript.Resign})
		if err == nil || g.State().Line == s.Line {
			return err
		}
		// Another step came first, so the resignation is signed again after it.
	}
}

// Submit takes a step for this seat in the state in which it was chosen, and fails with [Conflict]
// if another step has come since. A step against the rules is refused unsigned, with its code.
//
// Once signed, the same step is sent until the keeper answers or ctx ends. Nil means that its entry
// is checked and in the history. After an error the step may still stand, so no other is signed on
// that line, a resignation apart. That holds for [OnChain] too: in a rated game that it has frozen,
// the keeper keeps the step and pays to force it.
func (g *Game) Submit(ctx context.Context, on transcript.State, step transcript.Step) error {
	ctx, release := g.within(ctx)
	defer release()
	sub, after, err := g.prepare(ctx, on.Line, step)
	if err != nil {
		return err
	}
	var answer Entry
	uploaded := false
	r := request{method: http.MethodPost, path: gamePath(g.id, "/steps"), body: sub, silence: stepSilence}
	err = retry(ctx, func() error {
		err := g.keeper.once(ctx, r, &answer)
		switch {
		case err == nil:
			return g.receive(ctx, answer.Entry)
		case g.reached(after):
			return nil
		case errors.Is(err, NotStarted):
			return temporary{err, min(patience, time.UnixMilli(on.Terms.StartAtMs).Sub(g.keeper.Now()))}
		case errors.Is(err, NotFound):
			// The keeper has lost the game. Once it has the history again, it says whether it takes steps.
			if failed := g.upload(ctx); failed != nil {
				return failed
			}
			return temporary{error: err}
		case refusedAs(err, Conflict, UnknownParent, transcript.NotYourTurn, transcript.OutOfTime, transcript.GameOver):
			// The keeper knows of entries that this copy lacks; the caller will want them next.
			if failed := g.reconcile(ctx); failed != nil {
				return failed
			}
			if errors.Is(err, UnknownParent) && g.State().Line == on.Line && !uploaded {
				// It is the keeper that lacks entries.
				if failed := g.upload(ctx); failed != nil {
					return failed
				}
				uploaded = true
				return temporary{error: err}
			}
		}
		return err
	})
	switch {
	case failedCheck(g.Err()):
		return g.Err()
	case g.reached(after):
		return nil
	case err == nil:
		return g.fail(untrue(errors.New("it answered a step with another entry")))
	}
	return err
}

// prepare checks and signs a step on the head, whose line must be parent, and returns the line after it.
func (g *Game) prepare(ctx context.Context, parent common.Hash, step transcript.Step) (sub wire.Submission, line common.Hash, err error) {
	g.mu.Lock()
	s, thinkMs, status := *g.head(), time.Since(g.seenAt).Milliseconds(), g.summary.Status
	g.mu.Unlock()
	switch {
	case g.seat == goban.Empty:
		return sub, line, errSpectator
	case g.Err() != nil:
		return sub, line, g.Err()
	case s.Result != nil && s.Result.Reason == transcript.Time && s.Result.Winner != g.seat:
		return sub, line, transcript.OutOfTime.Errorf("%v's flag has fallen", g.seat)
	case s.Result == nil && !s.Terms.Ranked() && status == StatusOnChain:
		// The opponent could keep the step, and use it or not once the dispute has shown which is better.
		return sub, line, OnChain.Errorf("this casual game is in a dispute on chain, so no step is signed until it is active again")
	case s.Result == nil && s.Line != parent:
		return sub, line, Conflict.Errorf("the game has moved on since this step was chosen; choose again")
	}
	signed, next, err := g.sign(ctx, s, step)
	if err != nil {
		return sub, line, err
	}
	sub = wire.Submission{SignedStep: signed}
	if s.Terms.Ranked() {
		sub.ThinkMs = &thinkMs
	}
	if next.Result != nil {
		sub.Approval, err = g.signApproval(ctx, next)
	}
	return sub, next.Line, err
}

// sign is the only place where a step is signed: after the rules, and after the guard.
func (g *Game) sign(ctx context.Context, s transcript.State, step transcript.Step) (signed wire.SignedStep, next transcript.State, err error) {
	if step.Seat == goban.Empty {
		step.Seat = g.seat
	}
	if step.Seat != g.seat || !step.Kind.ByPlayer() {
		return signed, s, transcript.BadRequest.Errorf("%v is not a step for %v to take", step, g.seat)
	}
	// With no stamp this checks the rules alone; the time is the referee's to judge.
	next, err = s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: step})
	if err != nil {
		return signed, s, err
	}
	step.Dead = slices.Clone(step.Dead)
	if step.Kind != transcript.Resign {
		if err := g.keeper.guard.reserve(&s, step); err != nil {
			return signed, s, err
		}
	}
	sig, err := g.key.Sign(ctx, s.Digests().Step(next.Line))
	return wire.SignedStep{Parent: s.Line, Step: step, Signature: sig}, next, err
}

// reached reports whether the history passes through a line.
func (g *Game) reached(line common.Hash) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	for i := len(g.states) - 1; i >= 0; i-- {
		if g.states[i].Line == line {
			return true
		}
	}
	return false
}

// within returns a context that also ends when the game stops.
func (g *Game) within(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	unhook := context.AfterFunc(g.life, func() { cancel(g.Err()) })
	return ctx, func() { unhook(); cancel(nil) }
}
