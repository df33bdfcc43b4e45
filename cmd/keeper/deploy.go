package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/tachiai-go/keeper/settle"
)

type deployCmd struct {
	payerFlags
	Owner             common.Address `placeholder:"ADDRESS" help:"Who may edit the registry. By default, the account that pays."`
	MinResponseWindow time.Duration  `default:"5m" help:"The shortest response window that terms may name. It cannot be changed later."`
	JSON              bool           `help:"Print one line of JSON."`
}

func (deployCmd) Help() string {
	return "One transaction makes the channel, which has no owner and no upgrade, and its registry.\n\n" +
		"Example:\n\n\tkeeper deploy --rpc http://127.0.0.1:8545 --account-key-file account.key"
}

func (c deployCmd) Run(ctx context.Context) error {
	if w := c.MinResponseWindow; w < time.Second || w > 7*24*time.Hour || w%time.Second != 0 {
		return usageError{errors.New("--min-response-window takes whole seconds, from 1s to 168h")}
	}
	account, err := c.account()
	if err != nil {
		return err
	}
	node, err := ethclient.DialContext(ctx, c.RPC)
	if err != nil {
		return fmt.Errorf("cannot reach the node: check --rpc, an http(s) or ws(s) URL: %w", settle.Explain(err))
	}
	defer node.Close()
	owner := cmp.Or(c.Owner, account.Address())
	client, err := settle.Deploy(ctx, node, account, owner, uint32(c.MinResponseWindow/time.Second))
	if err != nil {
		return err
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
