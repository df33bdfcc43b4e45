package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/claimant"
	"github.com/tachiai-go/keeper/internal/chain/node"
)

type settleCmd struct {
	Game   claimant.Source `arg:"" help:"A history file, the game's URL at a keeper, or the id of a game that is on chain."`
	Action string          `arg:"" optional:"" default:"status" enum:"status,next,agree,declare,contest,submit,dispute,answer,resolve,play,reopen,claim,report,history" help:"One of the actions above."`
	Step   []string        `arg:"" optional:"" help:"For play: a point such as Q16, pass, propose and the dead stones, accept, resume or resign."`

	payerFlags
	Confirmations node.Confirmation `default:"3" placeholder:"BLOCKS" help:"How many blocks must follow a call before it counts as final (${default}), or safe or finalized."`
	Channel       common.Address    `env:"KEEPER_CHANNEL" placeholder:"ADDRESS" help:"The channel contract. A history names its own."`
	SeatKeyFile   string            `env:"KEEPER_SEAT_KEY_FILE" type:"path" placeholder:"FILE" help:"Holds the key that the terms name for your seat. Or set KEEPER_SEAT_KEY."`
	Signature     hexutil.Bytes     `placeholder:"HEX" help:"For agree and reopen: the signature that the other party gave you."`
	Evidence      claimant.Source   `placeholder:"FILE|URL" help:"For report: evidence of an equivocation, or the referee's other history."`
	Wait          bool              `xor:"wait" help:"Then answer, contest, resolve and claim, each when its time comes, until the game is settled or needs your step."`
	DryRun        bool              `xor:"wait" help:"Print the call's address and data for another wallet, and send nothing."`
	JSON          bool              `help:"Print one line of JSON."`
}

func (settleCmd) Help() string {
	return `Needs a node and no keeper. The actions:

	status   say where the game stands, the deadline, and what to do (the default)
	next     make whichever call is due and needs no new signature
	agree    settle an approved result at once; a seat key approves it first
	declare  put a flag on chain cheaply, to be resolved after the window
	contest  replace a declared flag with your history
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
	readsOnly := c.Action == "status" || c.Action == "history"
	switch {
	case c.Action == "play" && err != nil:
		return usageError{err}
	case c.Action != "play" && len(c.Step) > 0:
		return usageError{fmt.Errorf("%s takes no further argument", c.Action)}
	case (c.Wait || c.DryRun) && readsOnly:
		return usageError{errors.New("--wait and --dry-run go with an action that makes a call, such as next")}
	}
	p := claimant.Player{Source: c.Game, Progress: os.Stderr}
	p.SeatKey, err = optionalSigner(c.SeatKeyFile, "KEEPER_SEAT_KEY")
	if err != nil {
		return err
	}
	domain, err := p.Open(ctx, c.Channel)
	if err != nil {
		return err
	}
	nodes, client, err := c.dial(ctx, domain)
	if err != nil {
		return err
	}
	defer nodes.Close()
	if !readsOnly && !c.DryRun {
		p.Payer, err = c.session(ctx, nodes, c.Confirmations)
		if err != nil {
			return err
		}
	}
	if err := p.Connect(ctx, client); err != nil {
		return err
	}
	if c.Action == "history" {
		return printJSON(p.Case.Best)
	}
	report, err := p.Do(ctx, claimant.Order{Action: c.Action, Step: step, Signature: c.Signature, Evidence: c.Evidence, Wait: c.Wait, DryRun: c.DryRun})
	switch {
	case err != nil:
		return err
	case c.JSON:
		return printJSON(report)
	}
	_, err = fmt.Print(report)
	return err
}
