package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

type deployCmd struct {
	payerFlags
	Confirmations     node.Confirmation `default:"0" placeholder:"BLOCKS" help:"How many blocks must follow the call before the command ends (${default}), or safe or finalized."`
	Owner             common.Address    `placeholder:"ADDRESS" help:"Who may edit the registry. By default, the account that pays."`
	MinResponseWindow time.Duration     `default:"5m" help:"The shortest response window that terms may name. It cannot be changed later."`
	JSON              bool              `help:"Print one line of JSON."`
}

func (deployCmd) Help() string {
	return "One transaction makes the channel, which has no owner and no upgrade, and its registry.\n\n" +
		"Example:\n\n\tkeeper deploy --rpc http://127.0.0.1:8545 --account-key-file account.key"
}

func (c deployCmd) Run(ctx context.Context) error {
	if w := c.MinResponseWindow; w < time.Second || w > 7*24*time.Hour || w%time.Second != 0 {
		return usageError{errors.New("--min-response-window takes whole seconds, from 1s to 168h")}
	}
	nodes, err := c.nodes(0)
	if err != nil {
		return err
	}
	defer nodes.Close()
	session, err := c.neededSession(ctx, nodes, c.Confirmations)
	if err != nil {
		return err
	}
	owner := cmp.Or(c.Owner, session.Account.Address())
	receipt, err := session.Send(ctx, settle.Deployment(owner, uint32(c.MinResponseWindow/time.Second)), 0)
	if err != nil {
		return err
	}
	var client *settle.Client
	err = session.Confirm(ctx)
	if err == nil {
		client, err = settle.New(ctx, nodes, transcript.NewDomain(session.ChainID, receipt.ContractAddress))
	}
	if err != nil {
		return fmt.Errorf("the channel was deployed at %v, but: %w", receipt.ContractAddress, err)
	}
	d := client.Domain
	if c.JSON {
		return printJSON(map[string]any{
			"chainId": d.ChainID, "channel": d.VerifyingContract, "registry": client.Registry, "owner": owner, "minResponseWindowS": client.MinResponseWindowS,
		})
	}
	_, err = fmt.Printf("Chain     %d\nChannel   %v\nRegistry  %v, owned by %v\nGive keepers --channel %[2]v\n", d.ChainID, d.VerifyingContract, client.Registry, owner)
	return err
}
