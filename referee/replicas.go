package referee

import (
	"cmp"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
)

// NotOwnerError sends a caller to the replica that owns a game.
type NotOwnerError struct {
	// URL is empty while the game is changing hands.
	URL string
}

func (e *NotOwnerError) Error() string {
	return "another replica owns the game: " + cmp.Or(e.URL, "none yet")
}

// Owns returns nil if this replica owns the game, and otherwise the error that a change to it would get.
// It spares a replica costly checks on a request that it is going to pass on.
func (r *Referee) Owns(id common.Hash) error {
	if r.shardOf(id) == nil {
		return r.notOwner(id)
	}
	return nil
}

func (r *Referee) shardOf(id common.Hash) *shard { return r.shards[store.ShardOf(id)].Load() }

func (r *Referee) notOwner(id common.Hash) error {
	switch url, other := r.leases.Owner(store.ShardOf(id)); {
	case !other:
	case url != r.cfg.URL:
		return &NotOwnerError{url}
	case url != "":
		r.trouble.Error().Str("url", url).Msg("another replica advertises this one's URL: give each its own --advertise")
		r.OwnerUnreachable(id, url, 0)
	}
	if r.life.Err() != nil {
		return wire.Unavailable.Errorf("this keeper is stopping, and clocks are paused; send the same request again")
	}
	return &NotOwnerError{}
}

// OwnerUnreachable says that a request for a game has failed for so long to reach the owner at
// a URL. Since that replica may think that all is well, this one takes its place.
func (r *Referee) OwnerUnreachable(id common.Hash, url string, waited time.Duration) {
	r.leases.Complain(store.ShardOf(id), url, waited)
}

// JustStalled returns how long ago this replica began a stall that it has only just woken from, or 0.
// A step that it passes on now may have waited that long, so the owner should be told, by [Referee.Stalled].
func (r *Referee) JustStalled() time.Duration { return r.leases.JustStalled() }

// Stalled says that another replica has held steps up from so long ago until now.
func (r *Referee) Stalled(ago time.Duration) { r.leases.Stalled(ago) }

// Leads reports whether this is the replica that does a keeper's singular jobs, such as sending
// transactions. Two may both believe so for a moment, so such jobs still swap on the store.
func (r *Referee) Leads() bool {
	s := r.shards[0].Load()
	return s != nil && s.lease.Fresh()
}

// ReplicaSecret is known to the replicas of one store and to nobody else.
func (r *Referee) ReplicaSecret() string { return r.meta.Secret }
