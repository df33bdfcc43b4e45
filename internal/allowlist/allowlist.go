// Package allowlist reads and edits the registry in an operator's terms: names, addresses and dates.
package allowlist

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// kinds names a member of each [settle.List].
var kinds = []string{"matchmaker", "referee", "preset"}

// Parse reads a member of one of the kinds "matchmaker", "referee" and "preset".
func Parse(kind, member string) (list settle.List, id common.Hash, err error) {
	list = settle.List(slices.Index(kinds, kind))
	if list != settle.Presets {
		address := common.HexToAddress(member)
		if !common.IsHexAddress(member) || address == (common.Address{}) {
			return list, id, fmt.Errorf("a %s is named by its address: 0x and 40 hex digits, not all zero", kind)
		}
		return list, common.BytesToHash(address[:]), nil
	}
	presets := byoyomi.Presets()
	if clock, ok := presets[member]; ok {
		return list, transcript.PresetID(clock), nil
	}
	if id.UnmarshalText([]byte(member)) != nil {
		err = fmt.Errorf("a preset is named by its id, as /v1/info gives it, or is one of %s", strings.Join(slices.Sorted(maps.Keys(presets)), ", "))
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

// Editor changes one member's span.
type Editor struct {
	Client  *settle.Client
	Account attest.Signer
	List    settle.List
	ID      common.Hash
}

// Allow sets the span. A zero from is now, or the start of a running span, whose games must stay
// rated. A zero until is never.
func (e Editor) Allow(ctx context.Context, from, until time.Time) error {
	members, err := e.Client.Members(ctx, e.List)
	if err != nil {
		return err
	}
	m := settle.Member{ID: e.ID, FromMs: msOrNow(from), UntilMs: settle.Forever}
	for _, old := range members {
		if old.ID == e.ID && from.IsZero() && old.UntilMs > m.FromMs {
			m.FromMs = min(m.FromMs, old.FromMs)
		}
	}
	if !until.IsZero() {
		m.UntilMs = msOrNow(until)
	}
	return e.send(ctx, e.Client.Allow(e.List, m))
}

// End cuts the span short. A zero time is now.
func (e Editor) End(ctx context.Context, at time.Time) error {
	return e.send(ctx, e.Client.End(e.List, e.ID, msOrNow(at)))
}

func (e Editor) send(ctx context.Context, call settle.Call) error {
	_, err := e.Client.Send(ctx, e.Account, call)
	if revert, ok := errors.AsType[*settle.Revert](err); ok {
		switch revert.Name {
		case "OwnableUnauthorizedAccount":
			if owner, unknown := e.Client.Owner(ctx); unknown == nil {
				return fmt.Errorf("%w: use the key of the registry's owner, %v", err, owner)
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

// Row is one member of the registry.
type Row struct {
	Kind   string `json:"kind"`
	Member string `json:"member"`
	// Name is that of a preset which every keeper offers.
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

// Rows reads all three lists.
func Rows(ctx context.Context, client *settle.Client) (rows []Row, err error) {
	names := map[common.Hash]string{}
	for name, clock := range byoyomi.Presets() {
		names[transcript.PresetID(clock)] = name
	}
	for i, kind := range kinds {
		list := settle.List(i)
		members, err := client.Members(ctx, list)
		if err != nil {
			return nil, err
		}
		for _, m := range members {
			address := common.BytesToAddress(m.ID[:])
			row := Row{Kind: kind, Member: address.Hex(), FromMs: m.FromMs}
			if m.UntilMs < settle.Forever {
				row.UntilMs = m.UntilMs
			}
			switch list {
			case settle.Presets:
				row.Member, row.Name = m.ID.Hex(), names[m.ID]
			case settle.Referees:
				if row.Struck, err = client.Struck(ctx, address); err != nil {
					return nil, err
				}
			}
			rows = append(rows, row)
		}
	}
	return rows, nil
}
