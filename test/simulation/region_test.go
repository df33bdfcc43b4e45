package simulation

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// region is the replicas as players see them. It passes requests on as package api does.
type region struct{ *world }

func (r region) anyReplica() *process {
	slot := r.roll(len(r.slots))
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.slots[slot]
}

func atOwner[T any](ctx context.Context, r region, id common.Hash, call func(*process, *referee.Referee) (T, error)) (T, error) {
	p := r.anyReplica()
	return serve(ctx, p, func(ref *referee.Referee) (out T, err error) {
		for began := time.Now(); p.running(); time.Sleep(50 * time.Millisecond) {
			out, err = call(p, ref)
			elsewhere, moved := errors.AsType[*referee.NotOwnerError](err)
			if !moved && !errors.Is(err, referee.ErrTooSoon) || ctx.Err() != nil {
				break
			}
			if !moved || elsewhere.URL == "" {
				continue
			}
			out, err = relay(r, elsewhere.URL, call)
			if errors.Is(err, errGone) {
				ref.OwnerUnreachable(id, elsewhere.URL, time.Since(began))
			} else if err == nil || wire.ProblemOf(err).Code != wire.Unavailable {
				break
			}
		}
		return out, err
	})
}

func relay[T any](r region, url string, call func(*process, *referee.Referee) (T, error)) (out T, _ error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	r.mu.Lock()
	owner := r.byURL[url]
	unreachable := owner.unreachable
	r.mu.Unlock()
	if unreachable {
		<-ctx.Done()
		r.ledger.Cause(time.Now().Add(-7*time.Second), time.Now())
		return out, errGone
	}
	return serve(ctx, owner, func(ref *referee.Referee) (T, error) { return call(owner, ref) })
}

func (r region) Admit(ctx context.Context, id common.Hash, a wire.Admission) error {
	_, err := atOwner(ctx, r, id, func(_ *process, ref *referee.Referee) (wire.Game, error) {
		game, _, err := ref.Admit(ctx, a)
		return game, err
	})
	return err
}

// Step also tells the ledger exactly when the owner had the step.
func (r region) Step(ctx context.Context, id common.Hash, sub wire.Submission) (wire.Entry, error) {
	return atOwner(ctx, r, id, func(p *process, ref *referee.Referee) (wire.Entry, error) {
		arrived, token := time.Now(), p.tokenOf(id)
		e, err := ref.Step(ctx, id, sub)
		if errors.Is(err, transcript.OutOfTime) && token != 0 && token == p.tokenOf(id) {
			r.ledger.Heard(id, sub.Parent, arrived)
		}
		return e, err
	})
}

func (r region) Premove(ctx context.Context, id common.Hash, list wire.Premoves) error {
	_, err := atOwner(ctx, r, id, func(_ *process, ref *referee.Referee) (wire.PremoveReceipt, error) {
		return ref.Premove(ctx, id, list)
	})
	return err
}

func (r region) Entries(ctx context.Context, id common.Hash, after uint32, wait time.Duration) ([]wire.Entry, error) {
	return serve(ctx, r.anyReplica(), func(ref *referee.Referee) ([]wire.Entry, error) { return ref.Entries(ctx, id, after, wait) })
}

func (r region) Game(ctx context.Context, id common.Hash) (wire.Game, error) {
	return serve(ctx, r.anyReplica(), func(ref *referee.Referee) (wire.Game, error) { return ref.Game(ctx, id) })
}

func (r region) Confirm(ctx context.Context, id common.Hash, c wire.Confirmation) error {
	_, err := atOwner(ctx, r, id, func(_ *process, ref *referee.Referee) (wire.Game, error) { return ref.Confirm(ctx, id, c) })
	return err
}

func (r region) Upload(ctx context.Context, id common.Hash, h transcript.History) error {
	_, err := atOwner(ctx, r, id, func(_ *process, ref *referee.Referee) (wire.Game, error) { return ref.Upload(ctx, h) })
	return err
}

// History reads the store through a referee that never starts, and so cannot let a late flag fall.
func (r region) History(ctx context.Context, id common.Hash) (transcript.History, wire.Status, error) {
	game, err := r.reader.Game(ctx, id)
	if err != nil {
		return transcript.History{}, "", err
	}
	h, _, err := r.reader.History(ctx, id)
	return h, game.Status, err
}
