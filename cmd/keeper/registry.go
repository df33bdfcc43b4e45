package main

import (
	"context"
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/allowlist"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

type registryCmd struct {
	payerFlags
	Channel common.Address `required:"" env:"KEEPER_CHANNEL" placeholder:"ADDRESS" help:"The channel contract, which knows its registry."`
	JSON    bool           `help:"Print one line of JSON for each member."`

	Allow registryAllowCmd `cmd:"" help:"Allow a matchmaker, referee or preset for a span of start times."`
	End   registryEndCmd   `cmd:"" help:"End a member's span. Games that started in it stay rated."`
	List  registryListCmd  `cmd:"" help:"List the members and their spans."`
}

func (registryCmd) Help() string {
	return `A game is rated if its matchmaker, referee and clock were all allowed at its start. Edits take the owner's key.

Examples:

	export KEEPER_RPC=http://127.0.0.1:8545 KEEPER_CHANNEL=0x…
	keeper registry allow preset byoyomi-rapid --account-key-file owner.key
	keeper registry list`
}

type registryMember struct {
	Kind   string `arg:"" enum:"matchmaker,referee,preset" help:"matchmaker, referee or preset."`
	Member string `arg:"" help:"An address, or a preset's name or id."`
}

type registryAllowCmd struct {
	registryMember
	From  allowlist.Time `placeholder:"TIME" help:"The first start time, as a date in UTC or in RFC 3339. By default now, or the start of a span that is running."`
	Until allowlist.Time `placeholder:"TIME" help:"The first start time that is no longer allowed. By default there is none."`
}

func (registryAllowCmd) Help() string {
	return "A member has one span, and this replaces it.\n\nExample:\n\n\tkeeper registry allow preset turn-60 --until 2030-01-01"
}

func (c registryAllowCmd) Run(ctx context.Context, r *registryCmd) error {
	return r.edit(ctx, c.registryMember, func(e allowlist.Editor) error { return e.Allow(ctx, time.Time(c.From), time.Time(c.Until)) })
}

type registryEndCmd struct {
	registryMember
	At allowlist.Time `placeholder:"TIME" help:"The first start time that is no longer allowed, as a date in UTC or in RFC 3339. By default now."`
}

func (registryEndCmd) Help() string { return "Example:\n\n\tkeeper registry end preset turn-60" }

func (c registryEndCmd) Run(ctx context.Context, r *registryCmd) error {
	return r.edit(ctx, c.registryMember, func(e allowlist.Editor) error { return e.End(ctx, time.Time(c.At)) })
}

type registryListCmd struct{}

func (registryListCmd) Help() string { return "Example:\n\n\tkeeper registry list --json" }

func (registryListCmd) Run(ctx context.Context, r *registryCmd) error {
	return r.list(ctx, func(*settle.Client) error { return nil })
}

func (r *registryCmd) edit(ctx context.Context, m registryMember, change func(allowlist.Editor) error) error {
	list, id, err := allowlist.Parse(m.Kind, m.Member)
	if err != nil {
		return usageError{err}
	}
	account, err := r.account()
	if err != nil {
		return err
	}
	return r.list(ctx, func(client *settle.Client) error {
		return change(allowlist.Editor{Client: client, Account: account, List: list, ID: id})
	})
}

// list prints the registry as it is after first has run.
func (r *registryCmd) list(ctx context.Context, first func(*settle.Client) error) error {
	client, err := settle.Dial(ctx, r.RPC, transcript.NewDomain(0, r.Channel))
	if err != nil {
		return err
	}
	defer client.Close()
	if err := first(client); err != nil {
		return err
	}
	rows, err := allowlist.Rows(ctx, client)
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
