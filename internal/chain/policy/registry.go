package policy

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Registry is a copy of the registry contract. It is not changed once made. A nil one allows nothing.
type Registry struct {
	// Members has a row for each span of each member.
	Members map[settle.List][]settle.Member
	Struck  []common.Address
}

// Allows reports whether a member has a span that holds an instant.
func (r *Registry) Allows(list settle.List, member common.Hash, atMs int64) bool {
	return r != nil && slices.ContainsFunc(r.Members[list], func(m settle.Member) bool {
		return m.ID == member && m.FromMs <= uint64(atMs) && uint64(atMs) < m.UntilMs
	})
}

// AllowsAddress is [Registry.Allows] for a matchmaker or a referee.
func (r *Registry) AllowsAddress(list settle.List, a common.Address, atMs int64) bool {
	return r.Allows(list, common.BytesToHash(a[:]), atMs)
}

// IsStruck reports whether a referee has been shown to equivocate.
func (r *Registry) IsStruck(referee common.Address) bool {
	return r != nil && slices.Contains(r.Struck, referee)
}

// Unrated says why the registry would not rate a game on these terms, if it would not.
func (r *Registry) Unrated(t transcript.Terms) wire.Why {
	switch {
	case !t.Rated():
		return wire.NoMatchmaker
	case r.IsStruck(t.Referee):
		return wire.RefereeStruck
	case !r.AllowsAddress(settle.Matchmakers, t.Matchmaker, t.StartAtMs):
		return wire.MatchmakerNotAllowed
	case !r.AllowsAddress(settle.Referees, t.Referee, t.StartAtMs):
		return wire.RefereeNotAllowed
	case !r.Allows(settle.Presets, transcript.PresetID(t.Clock), t.StartAtMs):
		return wire.PresetNotAllowed
	}
	return ""
}
