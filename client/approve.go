package client

import (
	"context"
	"fmt"
	"net/http"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Approve signs the result, so that the game can settle cheaply, with no replay. A Game does this by
// itself for every result but a Flag. A referee cut off from the chain may flag a seat during forced
// play, and an approval cannot be taken back: call Approve only after seeing on chain that the game
// is neither overdue nor in forced play.
func (g *Game) Approve(ctx context.Context) error {
	ctx, release := g.within(ctx)
	defer release()
	switch s := g.State(); {
	case g.seat == goban.Empty:
		return errSpectator
	case g.Err() != nil:
		return g.Err()
	case s.Result == nil || s.Result.Reason == transcript.Void:
		return transcript.WrongPhase.Errorf("the game has no result to approve")
	default:
		return g.approve(ctx, s)
	}
}

// followsFromSteps reports whether a result rests on the players' own signed steps, and not on the referee.
func followsFromSteps(r *transcript.Result) bool {
	return r != nil && r.Reason != transcript.Time && r.Reason != transcript.Void
}

// approveIfOwed starts to send the seat's approval of a result that needs no look at the chain. It needs mu.
func (g *Game) approveIfOwed() {
	if s := *g.head(); g.joined && g.seat != goban.Empty && g.approval == nil && followsFromSteps(s.Result) {
		var failed error
		sent := make(chan struct{})
		g.approval = func() error { <-sent; return failed }
		go func() {
			defer close(sent)
			failed = g.approve(g.life, s)
		}()
	}
}

func (g *Game) approve(ctx context.Context, s transcript.State) error {
	sig, err := g.signApproval(ctx, s)
	if err != nil {
		return err
	}
	var ours transcript.Approvals
	*ours.Of(g.seat) = sig
	g.mu.Lock()
	g.addApprovals(ours)
	g.mu.Unlock()

	var answer Summary
	r := request{method: http.MethodPost, path: gamePath(g.id, "/approvals"), body: wire.Approval{Seat: g.seat, Signature: sig}}
	if err := retry(ctx, func() error { return g.keeper.once(ctx, r, &answer) }); err != nil {
		return fmt.Errorf("sending the approval: %w", err)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.addApprovals(answer.Approvals)
	return g.save()
}

func (g *Game) signApproval(ctx context.Context, s transcript.State) (transcript.Signature, error) {
	return g.key.Sign(ctx, s.Digests().Approval(s.Line, s.Result.Winner, s.Result.Reason))
}
