package claimant

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Order is what the user asked keeper settle to do.
type Order struct {
	// Action is one of the words that keeper settle's help lists.
	Action string
	// Step is for play, Signature for agree and reopen, and Evidence for report.
	Step         transcript.Step
	Signature    transcript.Signature
	Evidence     Source
	Wait, DryRun bool
}

// Report is what keeper settle prints, as JSON or by its String method.
type Report struct {
	settle.GameState
	Next     string `json:"next,omitempty"`
	Advice   string `json:"advice"`
	Evidence bool   `json:"equivocation,omitempty"`
	Sent     []Sent `json:"sent"`
	// Call was not sent, and Signature is for the opponent.
	Call      *settle.Call  `json:"call,omitempty"`
	Signature hexutil.Bytes `json:"signature,omitempty"`

	game *Case
}

func (r Report) String() string {
	switch {
	case r.Signature != nil:
		return "Nothing was sent: " + r.Advice + "\n"
	case r.Call != nil:
		return fmt.Sprintf("call  %s\nto    %v\ndata  %v\n", r.Call.Name, r.Call.To, r.Call.Data)
	}
	return r.game.String()
}

// Do carries an order out, after [Player.Connect].
func (p *Player) Do(ctx context.Context, o Order) (Report, error) {
	call, err := p.callFor(ctx, o)
	if handover, ok := errors.AsType[*Handover](err); ok {
		r := p.report()
		r.Advice, r.Signature = handover.Error(), handover.Signature
		return r, nil
	}
	if err == nil && call != nil && o.DryRun {
		r := p.report()
		r.Call = &call.Call
		return r, nil
	}
	if err == nil && call != nil {
		err = p.Send(ctx, *call)
	}
	switch {
	case err == nil && o.Wait:
		err = p.Wait(ctx)
	case err == nil && call != nil:
		err = p.Confirm(ctx)
	}
	return p.report(), err
}

func (p *Player) report() Report {
	r := Report{GameState: p.Case.Chain, Evidence: p.Case.Evidence != nil, Sent: append([]Sent{}, p.Sent...), game: p.Case}
	r.Next, r.Advice = p.Case.Advice()
	return r
}

// callFor returns the order's call, or nil if there is none to make yet.
func (p *Player) callFor(ctx context.Context, o Order) (*planner.Call, error) {
	game := p.Case
	as := func(kind planner.Kind) func(settle.Call, error) (*planner.Call, error) {
		return func(call settle.Call, err error) (*planner.Call, error) {
			return &planner.Call{Call: call, Kind: kind}, err
		}
	}
	switch o.Action {
	case "report":
		if err := p.Weigh(ctx, o.Evidence); err != nil {
			return nil, err
		}
		return as(planner.Report)(game.Report(ctx))
	case "play":
		return as(planner.Force)(game.Force(ctx, o.Step))
	case "reopen":
		return as(planner.Reopen)(game.Reopen(ctx, o.Signature))
	case "dispute":
		return as(planner.Submit)(game.Dispute(ctx))
	case "contest":
		return as(planner.Contest)(game.Contest(ctx))
	}
	leftToWait := o.Wait && game.Chain.DeadlineS != 0 && o.Action != "agree"
	if game.Chain.Status == settle.Settled || leftToWait {
		return nil, nil
	}
	switch o.Action {
	case "next":
		return game.Next()
	case "agree":
		return as(planner.Agree)(game.Agree(ctx, o.Signature))
	case "declare":
		return as(planner.Declare)(game.Declare())
	case "submit":
		return as(planner.Submit)(game.Submit(ctx))
	case "answer":
		return as(planner.Answer)(game.Answer(ctx))
	case "resolve":
		return as(planner.Resolve)(game.Resolve())
	case "claim":
		return as(planner.Claim)(game.Claim())
	}
	return nil, nil
}
