package settle

import (
	"context"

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

// Member is a matchmaker, referee or preset, with the start times of the games for which it is allowed.
type Member struct {
	// ID is a preset id, or an address as [common.BytesToHash] pads it.
	ID common.Hash
	// FromMs is in the span, and UntilMs is not.
	FromMs, UntilMs uint64
}

// Allow gives a member its one span, in place of any earlier one. The registry's owner must send it.
func (c *Client) Allow(list List, m Member) Call {
	return Call{"allow", c.Registry, registry.PackAllow(uint8(list), m.ID, m.FromMs, m.UntilMs)}
}

// End cuts a member's span short. The registry's owner must send it.
func (c *Client) End(list List, member common.Hash, atMs uint64) Call {
	return Call{"end", c.Registry, registry.PackEnd(uint8(list), member, atMs)}
}

// Members returns everyone who was ever on a list, in the order in which they joined it.
func (c *Client) Members(ctx context.Context, list List) ([]Member, error) {
	held, err := view(ctx, c.Node, c.Registry, nil, registry.PackMembers(uint8(list)), registry.UnpackMembers)
	members := make([]Member, len(held.All))
	for i, id := range held.All {
		members[i] = Member{id, held.Spans[i].FromMs, held.Spans[i].UntilMs}
	}
	return members, err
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
