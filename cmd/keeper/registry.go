package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/allowlist"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

type registryCmd struct {
	settingsFile
	payerFlags
	Confirmations node.Confirmation `default:"0" placeholder:"BLOCKS" help:"How many blocks must follow the call before the command ends (${default}), or safe or finalized."`
	Presets       presetTable       `placeholder:"JSON" help:"Your own clocks, as keeper serve takes them, so that they can be named: {name: clock}."`
	DryRun        bool              `help:"Print the edit's address and data for the owner's wallet, such as a multisig, and send nothing."`
	Channel       common.Address    `required:"" env:"KEEPER_CHANNEL" placeholder:"ADDRESS" help:"The channel contract, which knows its registry."`
	JSON          bool              `help:"Print one line of JSON for each member."`

	Allow registryAllowCmd `cmd:"" help:"Allow a matchmaker, referee or preset for a span of start times."`
	End   registryEndCmd   `cmd:"" help:"End a member's span. Games that started before then stay rated."`
	List  registryListCmd  `cmd:"" help:"List the members and their spans."`
}

func (registryCmd) Help() string {
	return `A game is rated if its matchmaker, referee and clock were all allowed at its start. Edits take the owner's account.

Examples:

	export KEEPER_RPC=http://127.0.0.1:8545 KEEPER_CHANNEL=0x…
	keeper registry allow preset byoyomi-rapid --account-key-file owner.key
	keeper registry allow preset club-night --config keeper.yaml --dry-run
	keeper registry list`
}

type registryMember struct {
	Kind   string `arg:"" enum:"matchmaker,referee,preset" help:"matchmaker, referee or preset."`
	Member string `arg:"" help:"An address, or a preset's name or id."`
}

type registryAllowCmd struct {
	registryMember
	From  allowlist.Time `placeholder:"TIME" help:"The first start time, as a date in UTC or in RFC 3339. By default now."`
	Until allowlist.Time `placeholder:"TIME" help:"The first start time that is no longer allowed. By default there is none."`
}

func (registryAllowCmd) Help() string {
	return "This adds to the member's spans, and unrates nothing. On the first channel a member has one span, which this replaces.\n\nExample:\n\n\tkeeper registry allow preset turn-60 --until 2030-01-01"
}

func (c registryAllowCmd) Run(ctx context.Context, r *registryCmd) error {
	return r.edit(ctx, c.registryMember, func(e allowlist.Editor) (settle.Call, error) {
		return e.Allow(ctx, time.Time(c.From), time.Time(c.Until))
	})
}

type registryEndCmd struct {
	registryMember
	At allowlist.Time `placeholder:"TIME" help:"The first start time that is no longer allowed, as a date in UTC or in RFC 3339. By default now."`
}

func (registryEndCmd) Help() string { return "Example:\n\n\tkeeper registry end preset turn-60" }

func (c registryEndCmd) Run(ctx context.Context, r *registryCmd) error {
	if r.DryRun && time.Time(c.At).IsZero() {
		return usageError{errors.New("--dry-run needs --at: choose a time after the owner will have sent the call, or games that start meanwhile lose their rating")}
	}
	return r.edit(ctx, c.registryMember, func(e allowlist.Editor) (settle.Call, error) { return e.End(time.Time(c.At)), nil })
}

type registryListCmd struct{}

func (registryListCmd) Help() string { return "Example:\n\n\tkeeper registry list --json" }

func (registryListCmd) Run(ctx context.Context, r *registryCmd) error {
	nodes, client, err := r.dial(ctx, transcript.NewDomain(0, r.Channel))
	if err != nil {
		return err
	}
	defer nodes.Close()
	return r.list(ctx, client)
}

func (r *registryCmd) edit(ctx context.Context, m registryMember, change func(allowlist.Editor) (settle.Call, error)) error {
	list, id, err := allowlist.Parse(m.Kind, m.Member, r.Presets)
	if err != nil {
		return usageError{err}
	}
	nodes, client, err := r.dial(ctx, transcript.NewDomain(0, r.Channel))
	if err != nil {
		return err
	}
	defer nodes.Close()
	editor := allowlist.Editor{Client: client, List: list, ID: id}
	call, err := change(editor)
	if err != nil {
		return err
	}
	if r.DryRun {
		return r.printCall(ctx, editor, call)
	}
	session, err := r.neededSession(ctx, nodes, r.Confirmations)
	if err != nil {
		return err
	}
	if _, err := session.Send(ctx, call, 0); err != nil {
		return editor.Explain(ctx, err)
	}
	if err := session.Confirm(ctx); err != nil {
		return err
	}
	return r.list(ctx, client)
}

func (r *registryCmd) printCall(ctx context.Context, editor allowlist.Editor, call settle.Call) error {
	owner, err := editor.Rehearse(ctx, call)
	if err != nil {
		return err
	}
	if r.JSON {
		return printJSON(map[string]any{"call": call.Name, "chainId": editor.Client.Domain.ChainID, "from": owner, "to": call.To, "value": "0", "data": call.Data})
	}
	_, err = fmt.Printf("call  %s\nchain %d\nfrom  %v\nto    %v\nvalue 0\ndata  %v\n", call.Name, editor.Client.Domain.ChainID, owner, call.To, call.Data)
	return err
}

func (r *registryCmd) list(ctx context.Context, client *settle.Client) error {
	rows, err := allowlist.Rows(ctx, client, r.Presets)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	if !r.JSON {
		fmt.Fprintln(table, allowlist.Header)
	}
	for _, row := range rows {
		if !r.JSON {
			fmt.Fprintln(table, row)
		} else if err := printJSON(row); err != nil {
			return err
		}
	}
	return table.Flush()
}
