package audit

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Keeper is a region as its players reach it. Each call is one attempt, at any replica.
type Keeper interface {
	Admit(ctx context.Context, id common.Hash, a wire.Admission) error
	Step(ctx context.Context, id common.Hash, sub wire.Submission) (wire.Entry, error)
	Premove(ctx context.Context, id common.Hash, p wire.Premoves) error
	Entries(ctx context.Context, id common.Hash, after uint32, wait time.Duration) ([]wire.Entry, error)
	History(ctx context.Context, id common.Hash) (transcript.History, wire.Status, error)
}

// Doubter is a [Keeper] whose store may be restored. Its players do what the SDKs do about that.
type Doubter interface {
	Game(ctx context.Context, id common.Hash) (wire.Game, error)
	Confirm(ctx context.Context, id common.Hash, c wire.Confirmation) error
	Upload(ctx context.Context, id common.Hash, h transcript.History) error
}

// Load is players who race themselves, resend, premove, cut it fine, come late and walk away.
type Load struct {
	Keeper Keeper
	Ledger *Ledger
	// Turn is about how long a clock allows for a move.
	Turn time.Duration
	// Backdate moves the terms' start back, for a keeper whose clock may be behind.
	Backdate time.Duration
	// Patience is how long a player waits for an answer before sending again.
	Patience time.Duration
}

// Play plays one game after another until ctx ends, and leaves the last to its clock.
func (l Load) Play(ctx context.Context, rng *rand.Rand) {
	for ctx.Err() == nil {
		terms := fixture.Terms()
		terms.Clock, terms.StartAtMs = byoyomi.PerTurn(l.Turn), time.Now().Add(-l.Backdate).UnixMilli()
		terms.Salt = common.BytesToHash(fmt.Appendf(nil, "%x%x", rng.Uint64(), rng.Uint64()))
		if rng.IntN(3) == 0 {
			terms.Clock = byoyomi.Fischer(l.Turn, l.Turn/2, l.Turn*3/2)
		}
		g := fixture.NewGame(fixture.Domain, terms)
		p := &pair{Load: l, ctx: ctx, rng: rng, id: g.State.ID, state: g.State, since: time.Now()}
		l.Ledger.offer(p.id, g.History)
		if !p.admit(wire.Admission{Terms: terms, Signatures: g.History.Signatures}) {
			p.sleep(l.Turn)
			continue
		}
		for ctx.Err() == nil && p.state.Result == nil && !p.stuck {
			p.turn()
		}
	}
}

// pair is both seats of one game.
type pair struct {
	Load
	ctx   context.Context
	rng   *rand.Rand
	id    common.Hash
	state transcript.State
	// since is about when the turn began.
	since time.Time
	// played has the steps that were confirmed.
	played []wire.Submission
	nonce  uint64
	// stuck is set once the keeper has shown something that cannot be played on.
	stuck bool
}

// final reports whether an outcome is the keeper's last word on a request.
func final(err error) bool {
	code, coded := errors.AsType[transcript.Code](err)
	return err == nil || coded && !slices.Contains([]transcript.Code{wire.Unavailable, wire.Held, wire.NotStarted, wire.RateLimited}, code)
}

func (p *pair) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-p.ctx.Done():
	}
}

func (p *pair) once(request func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(p.ctx, p.Patience)
	defer cancel()
	return request(ctx)
}

func (p *pair) insist(request func(context.Context) error) error {
	for {
		err := p.once(request)
		if final(err) || p.ctx.Err() != nil {
			return err
		}
		p.sleep(100 * time.Millisecond)
	}
}

// expect notes a final answer that is neither success nor one of the given refusals.
func (p *pair) expect(what string, err error, refusals ...transcript.Code) {
	if err != nil && final(err) && !slices.ContainsFunc(refusals, func(c transcript.Code) bool { return errors.Is(err, c) }) {
		p.Ledger.complain(Violation{WrongAnswer, p.id, fmt.Sprintf("%s at %s: %v", what, clock(time.Now()), err)})
	}
}

func (p *pair) admit(a wire.Admission) bool {
	try := p.insist
	if p.rng.IntN(4) == 0 {
		try = p.once // if it lands all the same, the game must still run its course
	}
	err := try(func(ctx context.Context) error { return p.Keeper.Admit(ctx, p.id, a) })
	p.expect("admission", err)
	if err == nil {
		p.Ledger.edit(p.id, func(r *record) { r.admitted = time.Now() })
	}
	return err == nil
}

func (p *pair) turn() {
	budget, before := millis(p.state.BudgetMs()), p.state.Seq
	think := func(d time.Duration) { p.sleep(time.Until(p.since.Add(d))) }
	move := p.move(p.state)
	switch roll := p.rng.IntN(100); {
	case roll < 3: // walks away
	case roll < 6:
		think(budget + time.Duration(p.rng.Int64N(int64(budget/4+1))))
		p.send(move)
	case roll < 18:
		think(budget - millis(p.rng.Int64N(30)))
		p.send(move)
	case roll < 20 || p.state.Moves > 50:
		p.send(sign(p.state, transcript.Step{Seat: p.state.Due, Kind: transcript.Resign}))
	case roll < 35:
		p.race(move, p.move(p.state))
	case roll < 50:
		p.premove(move)
		p.send(move)
	case roll < 58 && len(p.played) > 0:
		old := p.played[p.rng.IntN(len(p.played))]
		p.expect("a resent step", p.submit(old))
		return
	default:
		think(time.Duration(p.rng.Int64N(int64(budget/2 + 1))))
		p.send(move)
	}
	for (p.state.Seq == before || p.behind()) && !p.stuck && p.ctx.Err() == nil {
		p.read()
	}
}

// behind reports whether reads have yet to show a confirmed step, as a replica's may that has just lost the game.
func (p *pair) behind() (yes bool) {
	p.Ledger.edit(p.id, func(r *record) { yes = len(r.shown[p.state.Seq+1]) > 0 })
	return yes
}

// move returns a random legal move on a board that has room for one.
func (p *pair) move(s transcript.State) wire.Submission {
	for size := s.Board.Size(); ; {
		point := goban.PointAt(p.rng.IntN(size*size), size)
		if _, err := s.Board.Play(s.Due, point); err == nil {
			return sign(s, transcript.Step{Seat: s.Due, Kind: transcript.Play, Point: point})
		}
	}
}

func lineAfter(s transcript.State, step transcript.Step) common.Hash {
	line, _ := step.Line(s.Line, s.Board.Size())
	return line
}

func sign(s transcript.State, step transcript.Step) wire.Submission {
	signature := fixture.Sign(fixture.SeatKey(step.Seat), s.Digests().Step(lineAfter(s, step)))
	return wire.Submission{SignedStep: wire.SignedStep{Parent: s.Line, Step: step, Signature: signature}}
}

// submit sends a step until it has a final answer. It is safe for concurrent use.
func (p *pair) submit(sub wire.Submission) error {
	p.Ledger.edit(p.id, func(r *record) { keepFirst(r.sent, sub.Parent, time.Now()) })
	err := p.insist(func(ctx context.Context) error {
		e, err := p.Keeper.Step(ctx, p.id, sub)
		if err == nil {
			p.Ledger.show(p.id, e.Entry)
			if !slices.Equal(e.Signature, sub.Signature) {
				p.Ledger.complain(Violation{WrongAnswer, p.id, fmt.Sprintf("%v was confirmed with %v", sub.Step, e.Step)})
			}
		}
		if errors.Is(err, wire.Held) {
			p.answerDoubt(ctx)
		}
		return err
	})
	if final(err) {
		p.Ledger.Heard(p.id, sub.Parent, time.Now())
	}
	p.Ledger.edit(p.id, func(*record) { p.stuck = p.stuck || errors.Is(err, wire.GameFrozen) })
	return err
}

func (p *pair) send(sub wire.Submission) {
	if p.rng.IntN(2) == 0 {
		sub.ThinkMs = new(time.Since(p.since).Milliseconds())
	}
	p.since = time.Now()
	err := p.submit(sub)
	p.expect("a step", err, transcript.OutOfTime)
	if err == nil {
		p.played = append(p.played, sub)
	}
}

// race sends two steps on one parent at once. If both are confirmed, the audit finds one missing.
func (p *pair) race(steps ...wire.Submission) {
	p.since = time.Now()
	var both sync.WaitGroup
	for _, sub := range steps {
		both.Go(func() { p.expect("a racing step", p.submit(sub), wire.Conflict, transcript.OutOfTime) })
	}
	both.Wait()
}

// premove has the waiting seat answer a move that is yet to be sent.
func (p *pair) premove(coming wire.Submission) {
	s := p.state
	s.Board, _ = s.Board.Play(s.Due, coming.Step.Point)
	s.Line, s.Due = lineAfter(p.state, coming.Step), s.Due.Opponent()
	reply := p.move(s).SignedStep
	p.nonce++
	list := wire.Premoves{Seat: s.Due, Nonce: p.nonce, Steps: []wire.SignedStep{reply}}
	list.Signature = fixture.Sign(fixture.SeatKey(s.Due), s.Digests().Premoves(p.nonce, []common.Hash{lineAfter(s, reply.Step)}))
	err := p.insist(func(ctx context.Context) error { return p.Keeper.Premove(ctx, p.id, list) })
	p.expect("a premove", err, transcript.GameOver)
	if err == nil {
		p.Ledger.edit(p.id, func(r *record) { r.premoved[reply.Parent] = true })
	}
}

// read waits a while for entries, and applies them.
func (p *pair) read() {
	var entries []wire.Entry
	var asked time.Time
	err := p.insist(func(ctx context.Context) (err error) {
		asked = time.Now()
		entries, err = p.Keeper.Entries(ctx, p.id, p.state.Seq, p.Patience/4)
		return err
	})
	p.expect("a read", err)
	if len(entries) == 0 {
		p.stuck = p.answerDoubt(p.ctx)
	}
	if err != nil {
		p.stuck = true
		return
	}
	if len(entries) == 0 {
		p.Ledger.edit(p.id, func(r *record) { r.absent[p.state.Seq+1] = asked })
		p.sleep(10 * time.Millisecond) // a keeper that has lost the game's head may answer at once
	}
	for _, e := range entries {
		p.Ledger.show(p.id, e.Entry)
		p.state, err = p.state.Apply(e.Entry)
		if err != nil {
			p.Ledger.complain(Violation{Unverifiable, p.id, fmt.Sprintf("entry %d as it was shown: %v", e.Seq, err)})
			p.stuck = true
			return
		}
	}
}
