package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/claimant"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// payerFlags name a node, and the account that pays for calls to it.
type payerFlags struct {
	RPC            string `name:"rpc" required:"" env:"KEEPER_RPC" placeholder:"URL" help:"The chain's node."`
	AccountKeyFile string `env:"KEEPER_ACCOUNT_KEY_FILE" type:"path" placeholder:"FILE" help:"Holds the key that pays for gas. Or set KEEPER_ACCOUNT_KEY."`
}

func (f payerFlags) account() (attest.Signer, error) {
	account, err := optionalSigner(f.AccountKeyFile, "KEEPER_ACCOUNT_KEY")
	if account == nil && err == nil {
		err = claimant.ErrNoAccount
	}
	return account, err
}

func optionalSigner(file, variable string) (attest.Signer, error) {
	key, err := loadKey(file, variable)
	if key == nil {
		return nil, err
	}
	return key, nil
}

type settleCmd struct {
	Game   claimant.Source `arg:"" help:"A history file, the game's URL at a keeper, or the id of a game that is on chain."`
	Action string          `arg:"" optional:"" default:"status" enum:"status,next,agree,submit,dispute,answer,resolve,play,reopen,claim,report,history" help:"One of the actions above."`
	Step   []string        `arg:"" optional:"" help:"For play: a point such as Q16, pass, propose and the dead stones, accept, resume or resign."`

	payerFlags
	Channel     common.Address  `env:"KEEPER_CHANNEL" placeholder:"ADDRESS" help:"The channel contract. A history names its own."`
	SeatKeyFile string          `env:"KEEPER_SEAT_KEY_FILE" type:"path" placeholder:"FILE" help:"Holds the key that the terms name for your seat. Or set KEEPER_SEAT_KEY."`
	Signature   hexutil.Bytes   `placeholder:"HEX" help:"For agree and reopen: the signature that the other party gave you."`
	Evidence    claimant.Source `placeholder:"FILE|URL" help:"For report: evidence of an equivocation, or the referee's other history."`
	Wait        bool            `xor:"wait" help:"Then answer, resolve and claim, each when its time comes, until the game is settled or needs your step."`
	DryRun      bool            `xor:"wait" help:"Print the call's address and data for another wallet, and send nothing."`
	JSON        bool            `help:"Print one line of JSON."`
}

func (settleCmd) Help() string {
	return `Needs a node and no keeper. The actions:

	status   say where the game stands, the deadline, and what to do (the default)
	next     make whichever call is due and needs no new signature
	agree    settle an approved result at once; a seat key approves it first
	submit   put a finished game on chain, to be resolved after the window
	dispute  put an unfinished game on chain, when someone has stalled it
	answer   replace a dispute's stale history with yours
	resolve  end a dispute after its deadline
	play     take a step in forced play
	reopen   leave forced play, in a casual game with both seats' consent
	claim    win a game whose due seat let forced play's deadline pass
	report   strike a referee that signed two histories
	history  print the history on which the game stands, forced steps included

Examples:

	export KEEPER_RPC=http://127.0.0.1:8545 KEEPER_ACCOUNT_KEY_FILE=account.key
	keeper settle game.json
	keeper settle game.json next --wait
	keeper settle game.json dispute --wait --seat-key-file seat.key
	keeper settle game.json play Q16 --wait --seat-key-file seat.key`
}

func (c settleCmd) Run(ctx context.Context) (err error) {
	step, err := claimant.ParseStep(c.Step)
	switch {
	case c.Action == "play" && err != nil:
		return usageError{err}
	case c.Action != "play" && len(c.Step) > 0:
		return usageError{fmt.Errorf("%s takes no further argument", c.Action)}
	case (c.Wait || c.DryRun) && (c.Action == "status" || c.Action == "history"):
		return usageError{errors.New("--wait and --dry-run go with an action that makes a call, such as next")}
	}
	p := claimant.Player{Source: c.Game, Progress: os.Stderr, Sent: []claimant.Sent{}}
	if p.SeatKey, err = optionalSigner(c.SeatKeyFile, "KEEPER_SEAT_KEY"); err != nil {
		return err
	}
	if p.Account, err = optionalSigner(c.AccountKeyFile, "KEEPER_ACCOUNT_KEY"); err != nil {
		return err
	}
	client, err := p.Connect(ctx, c.RPC, c.Channel)
	if err != nil {
		return err
	}
	defer client.Close()
	if c.Action == "history" {
		return printJSON(p.Case.Best)
	}

	call, err := c.call(ctx, &p, step)
	if handover, ok := errors.AsType[*claimant.Handover](err); ok {
		return c.print(&p, nil, handover)
	}
	if err == nil && call != nil && !c.DryRun {
		call, err = nil, p.Send(ctx, *call)
	}
	if err == nil && c.Wait {
		err = p.Wait(ctx)
	}
	if err != nil {
		return err
	}
	return c.print(&p, call, nil)
}

// call returns the action's call, or nil if there is none to make yet.
func (c settleCmd) call(ctx context.Context, p *claimant.Player, step transcript.Step) (_ *settle.Call, err error) {
	var call settle.Call
	switch game := p.Case; {
	case c.Action == "report":
		if err = p.Weigh(ctx, c.Evidence); err == nil {
			call, err = game.Report(ctx)
		}
	case c.Action == "play":
		call, err = game.Force(ctx, step)
	case c.Action == "reopen":
		call, err = game.Reopen(ctx, c.Signature)
	case c.Action == "dispute":
		call, err = game.Dispute(ctx)
	case c.Action == "status", game.Chain.Status == settle.Settled:
		return nil, nil
	case c.Wait && game.Chain.DeadlineS != 0 && c.Action != "agree":
		return nil, nil // waiting submits, answers, resolves and claims
	case c.Action == "next":
		return game.Next()
	case c.Action == "agree":
		call, err = game.Agree(ctx, c.Signature)
	case c.Action == "submit":
		call, err = game.Submit()
	case c.Action == "answer":
		call, err = game.Answer()
	case c.Action == "resolve":
		call, err = game.Resolve()
	case c.Action == "claim":
		call, err = game.Claim()
	}
	return &call, err
}

func (c settleCmd) print(p *claimant.Player, unsent *settle.Call, handover *claimant.Handover) (err error) {
	report := struct {
		settle.Game
		Next      string          `json:"next,omitempty"`
		Advice    string          `json:"advice"`
		Evidence  bool            `json:"equivocation,omitempty"`
		Sent      []claimant.Sent `json:"sent"`
		Call      *settle.Call    `json:"call,omitempty"`
		Signature hexutil.Bytes   `json:"signature,omitempty"`
	}{Game: p.Case.Chain, Evidence: p.Case.Evidence != nil, Sent: p.Sent, Call: unsent}
	report.Next, report.Advice = p.Case.Advice()
	if handover != nil {
		report.Advice, report.Signature = handover.Error(), handover.Signature
	}
	switch {
	case c.JSON:
		err = printJSON(report)
	case handover != nil:
		_, err = fmt.Println("Nothing was sent:", handover)
	case unsent != nil:
		_, err = fmt.Printf("call  %s\nto    %v\ndata  %v\n", unsent.Name, unsent.To, unsent.Data)
	default:
		_, err = fmt.Print(p.Case)
	}
	return err
}
