package settle

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"
)

// List is one of the registry's allowlists.
type List uint8

// The numbers are the contract's.
const (
	Matchmakers List = iota
	Referees
	Presets
)

// Forever is an end of a span that no game's start reaches.
const Forever = 1 << 48

// Member is a matchmaker, referee or preset, with one span: the start times of games for which it is allowed.
type Member struct {
	// ID is a preset id, or an address as [common.BytesToHash] pads it.
	ID common.Hash
	// FromMs is in the span, and UntilMs is not.
	FromMs, UntilMs uint64
}

// Allow adds a span to a member's. On the first channel a member has one span, which this replaces.
// The registry's owner must send it.
func (c *Client) Allow(list List, m Member) Call {
	return Call{"allow", c.Registry, registry.PackAllow(uint8(list), m.ID, m.FromMs, m.UntilMs)}
}

// End cuts a member's spans off at a time. The registry's owner must send it.
func (c *Client) End(list List, member common.Hash, atMs uint64) Call {
	return Call{"end", c.Registry, registry.PackEnd(uint8(list), member, atMs)}
}

// Members returns everyone who was ever on a list, in the order in which they joined it, each with
// its last span. [Client.Spans] gives the earlier ones.
func (c *Client) Members(ctx context.Context, list List) ([]Member, error) {
	held, err := view(ctx, c.Node, c.Registry, nil, registry.PackMembers(uint8(list)), registry.UnpackMembers)
	members := make([]Member, len(held.All))
	for i, id := range held.All {
		members[i] = Member{id, held.Spans[i].FromMs, held.Spans[i].UntilMs}
	}
	return members, err
}

// Spans returns all of a member's spans, in order of time.
func (c *Client) Spans(ctx context.Context, list List, member common.Hash) ([]Member, error) {
	if c.Revision < 2 {
		members, err := c.Members(ctx, list)
		return slices.DeleteFunc(members, func(m Member) bool { return m.ID != member || m.FromMs >= m.UntilMs }), err
	}
	held, err := view(ctx, c.Node, c.Registry, nil, registry.PackSpansOf(uint8(list), member), registry.UnpackSpansOf)
	spans := make([]Member, len(held))
	for i, span := range held {
		spans[i] = Member{member, span.FromMs, span.UntilMs}
	}
	return spans, err
}

// Owner returns the account that may edit the registry.
func (c *Client) Owner(ctx context.Context) (common.Address, error) {
	return view(ctx, c.Node, c.Registry, nil, registry.PackOwner(), registry.UnpackOwner)
}

// Struck reports whether a referee has been shown to equivocate.
func (c *Client) Struck(ctx context.Context, referee common.Address) (bool, error) {
	return view(ctx, c.Node, c.Registry, nil, registry.PackStruck(referee), registry.UnpackStruck)
}

// Rated reports whether a game on these terms would be rated if it were settled at the latest block, and not void.
func (c *Client) Rated(ctx context.Context, t transcript.Terms) (bool, error) {
	data := registry.PackRated(t.Matchmaker, t.Referee, transcript.PresetID(t.Clock), uint64(t.StartAtMs))
	return view(ctx, c.Node, c.Registry, nil, data, registry.UnpackRated)
}
