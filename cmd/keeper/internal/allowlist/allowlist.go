// Package allowlist reads and edits the registry in an operator's terms: names, addresses and dates.
// [Parse] names a member for an [Editor], and [Rows] lists them all.
package allowlist

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// kinds names a member of each [settle.List].
var kinds = []string{"matchmaker", "referee", "preset"}

// presetsWith adds the operator's own clocks to the shipped ones. It refuses what a keeper would.
func presetsWith(own map[string]byoyomi.Clock) (map[string]byoyomi.Clock, error) {
	presets := byoyomi.Presets()
	for name, clock := range own {
		if _, shipped := presets[name]; shipped {
			return nil, fmt.Errorf("preset %q is a shipped one: choose another name", name)
		}
		if err := clock.Validate(); err != nil {
			return nil, fmt.Errorf("preset %q: %w", name, err)
		}
		presets[name] = clock
	}
	return presets, nil
}

// Parse reads a member of one of the kinds "matchmaker", "referee" and "preset". A preset may be one of own.
func Parse(kind, member string, own map[string]byoyomi.Clock) (list settle.List, id common.Hash, err error) {
	list = settle.List(slices.Index(kinds, kind))
	if list != settle.Presets {
		address := common.HexToAddress(member)
		if !common.IsHexAddress(member) || address == (common.Address{}) {
			return list, id, fmt.Errorf("a %s is named by its address: 0x and 40 hex digits, not all zero", kind)
		}
		return list, common.BytesToHash(address[:]), nil
	}
	presets, err := presetsWith(own)
	if err != nil {
		return list, id, err
	}
	if clock, ok := presets[member]; ok {
		return list, transcript.PresetID(clock), nil
	}
	if id.UnmarshalText([]byte(member)) != nil {
		err = fmt.Errorf("a preset is named by its id, as /v1/info gives it, or is one of %s; --config or --presets adds your own", strings.Join(slices.Sorted(maps.Keys(presets)), ", "))
	}
	return list, id, err
}

// Time is an instant as an operator types it.
type Time time.Time

// UnmarshalText reads RFC 3339, or a date alone as its midnight in UTC.
func (t *Time) UnmarshalText(text []byte) error {
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if parsed, err := time.Parse(layout, string(text)); err == nil {
			*t = Time(parsed)
			return nil
		}
	}
	return errors.New("give a date such as 2030-01-31, or a time with its zone such as 2030-01-31T09:00:00+09:00")
}

// Editor makes the calls that change one member's spans.
type Editor struct {
	Client *settle.Client
	List   settle.List
	ID     common.Hash
}

// Allow allows the member for a span. A zero from is now, and a zero until is never.
func (e Editor) Allow(ctx context.Context, from, until time.Time) (settle.Call, error) {
	spans, err := e.Client.Spans(ctx, e.List, e.ID)
	if err != nil {
		return settle.Call{}, err
	}
	m := settle.Member{ID: e.ID, FromMs: msOrNow(from), UntilMs: settle.Forever}
	if !until.IsZero() {
		m.UntilMs = msOrNow(until)
	}
	for _, old := range spans {
		switch {
		case e.Client.Revision < 2 && from.IsZero() && old.UntilMs > m.FromMs:
			m.FromMs = min(m.FromMs, old.FromMs) // this call replaces a running span, whose games must stay rated
		case e.Client.Revision >= 2 && old.FromMs <= m.FromMs && m.FromMs < m.UntilMs && m.UntilMs < min(old.UntilMs, settle.Forever):
			return settle.Call{}, errors.New("the member is allowed for longer than that already, and allow never shortens a span: use keeper registry end --at")
		}
	}
	return e.Client.Allow(e.List, m), nil
}

// End cuts the member's spans short. A zero time is now.
func (e Editor) End(at time.Time) settle.Call { return e.Client.End(e.List, e.ID, msOrNow(at)) }

// Rehearse checks that the registry would take a call from its owner, and returns that owner.
func (e Editor) Rehearse(ctx context.Context, call settle.Call) (common.Address, error) {
	owner, err := e.Client.Owner(ctx)
	if err == nil {
		_, err = e.Client.Node.CallContract(ctx, ethereum.CallMsg{From: owner, To: &call.To, Data: call.Data}, nil)
	}
	return owner, e.Explain(ctx, settle.Explain(err))
}

// Explain adds advice to the registry's refusal of a call.
func (e Editor) Explain(ctx context.Context, err error) error {
	if revert, ok := errors.AsType[*settle.Revert](err); ok {
		switch revert.Name {
		case "OwnableUnauthorizedAccount":
			if owner, unknown := e.Client.Owner(ctx); unknown == nil {
				return fmt.Errorf("%w: use the account of the registry's owner, %v, or print the call with --dry-run", err, owner)
			}
		case "EmptySpan":
			return fmt.Errorf("%w: a span must end after it begins", err)
		case "NothingToEnd":
			return fmt.Errorf("%w: the member is not listed, or its span ends by then already", err)
		}
	}
	return err
}

func msOrNow(t time.Time) uint64 {
	if t.IsZero() {
		t = time.Now()
	}
	return uint64(max(0, t.UnixMilli()))
}

// Row is one span of one member.
type Row struct {
	Kind   string `json:"kind"`
	Member string `json:"member"`
	// Name is that of a preset which is shipped or is the operator's own.
	Name   string `json:"name,omitempty"`
	FromMs uint64 `json:"fromMs"`
	// UntilMs is 0 if the span has no end.
	UntilMs uint64 `json:"untilMs,omitempty"`
	Struck  bool   `json:"struck,omitempty"`
}

// Header heads the tab-separated cells of [Row.String].
const Header = "KIND\tMEMBER\tFROM\tUNTIL\tNOTE"

func (r Row) String() string {
	date := func(ms uint64) string { return time.UnixMilli(int64(ms)).UTC().Format(time.RFC3339) }
	until, note := "-", r.Name
	if r.UntilMs != 0 {
		until = date(r.UntilMs)
	}
	if r.Struck {
		note = "struck"
	}
	return strings.Join([]string{r.Kind, r.Member, date(r.FromMs), until, note}, "\t")
}

// Rows reads all three lists, and names the presets that are shipped or among own.
func Rows(ctx context.Context, client *settle.Client, own map[string]byoyomi.Clock) (rows []Row, _ error) {
	presets, err := presetsWith(own)
	if err != nil {
		return nil, err
	}
	names := map[common.Hash]string{}
	for _, name := range slices.Sorted(maps.Keys(presets)) {
		names[transcript.PresetID(presets[name])] = name
	}
	for i := range kinds {
		list := settle.List(i)
		members, err := client.Members(ctx, list)
		if err != nil {
			return nil, err
		}
		for _, m := range members {
			more, err := rowsOf(ctx, client, list, m, names[m.ID])
			if err != nil {
				return nil, err
			}
			rows = append(rows, more...)
		}
	}
	return rows, nil
}

func rowsOf(ctx context.Context, client *settle.Client, list settle.List, last settle.Member, name string) (rows []Row, _ error) {
	spans, err := client.Spans(ctx, list, last.ID)
	if err != nil {
		return nil, err
	}
	if len(spans) == 0 {
		spans = []settle.Member{last} // it was ended before it began
	}
	address := common.BytesToAddress(last.ID[:])
	row := Row{Kind: kinds[list], Member: address.Hex()}
	switch list {
	case settle.Presets:
		row.Member, row.Name = last.ID.Hex(), name
	case settle.Referees:
		row.Struck, err = client.Struck(ctx, address)
	}
	for _, span := range spans {
		row.FromMs, row.UntilMs = span.FromMs, span.UntilMs
		if span.UntilMs >= settle.Forever {
			row.UntilMs = 0
		}
		rows = append(rows, row)
	}
	return rows, err
}
