package referee

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
)

// owns spares a replica costly checks on a request that it is going to pass on.
func (r *Referee) owns(id common.Hash) error {
	if r.shards[store.ShardOf(id)].Load() == nil {
		return r.notOwner(id)
	}
	return nil
}

func (r *Referee) notOwner(id common.Hash) error {
	if seen := r.leases.seen.Load(); seen != nil {
		switch l := seen.leases[store.ShardOf(id)]; {
		case l.Owner == "" || l.Owner == r.name:
		case l.URL != r.cfg.URL:
			return &NotOwnerError{l.URL}
		case l.URL != "":
			r.trouble().Str("url", l.URL).Msg("another replica advertises this one's URL: give each its own --advertise")
			insider{r}.OwnerUnreachable(id, l.URL, 0)
		}
	}
	if r.life.Err() != nil {
		return wire.Unavailable.Errorf("this keeper is stopping, and clocks are paused; send the same request again")
	}
	return &NotOwnerError{}
}

func (r insider) OwnerUnreachable(id common.Hash, url string, waited time.Duration) {
	_, running := r.cfg.Clock.Now()
	r.leases.complaints[store.ShardOf(id)].Store(&complaint{url, running - waited})
}

// timeOf returns a shard's time and outages. For another replica's shard they are as last seen.
func (r *Referee) timeOf(shard int) (nowMs int64, _ outages) {
	if s := r.shards[shard].Load(); s != nil {
		return s.time()
	}
	wall, running := r.cfg.Clock.Now()
	seen := r.leases.seen.Load()
	if seen == nil {
		return wall.UnixMilli(), nil
	}
	l := seen.leases[shard]
	nowMs = max(wall.UnixMilli(), l.AliveMs)
	if running-seen.changedAt[shard] <= r.beats(outageAfter) {
		return nowMs, l.Outages
	}
	return nowMs, outages(l.Outages).with(store.Outage{FromMs: l.AliveMs, ToMs: nowMs, GraceMs: r.cfg.ReconnectGrace.Milliseconds()})
}

// leasesHealthy reports whether this replica reaches its store, and serves every shard that it has.
func (r *Referee) leasesHealthy() bool {
	_, running := r.cfg.Clock.Now()
	if seen := r.leases.seen.Load(); r.life.Err() != nil || seen == nil || running-seen.readAt > r.beats(outageAfter) {
		return false
	}
	for n := range r.shards {
		if s := r.shards[n].Load(); s != nil && s.hasServed() && !s.healthy() {
			return false
		}
	}
	return true
}
