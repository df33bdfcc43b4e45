package referee

import (
	"time"

	"github.com/tachiai-go/keeper/internal/store"
)

// complaint says that since some running time, requests have failed to reach the owner at a URL.
type complaint struct {
	url   string
	since time.Duration
}

// heardOut returns, and forgets, the complaints against those who still hold the leases.
func (r *Referee) heardOut(seen *seenLeases) (standing [store.Shards]*complaint) {
	for n, l := range seen.leases {
		if c := r.leases.complaints[n].Swap(nil); c != nil && c.url == l.URL {
			standing[n] = c
		}
	}
	return standing
}

// wanted picks the leases that have no working owner, and then takes from the replica with the most
// until the shares are even.
func (r *Referee) wanted(seen *seenLeases, complaints [store.Shards]*complaint, first bool) (wanted [store.Shards]bool) {
	shares, mine := map[string][]int{}, 0
	for n, l := range seen.leases {
		w := &r.leases.watches[n]
		wanted[n] = l.Owner == "" || l.Owner == r.name ||
			first && (r.store.Exclusive() || l.URL != "" && l.URL == r.cfg.URL) ||
			seen.readAt-seen.changedAt[n] >= r.beats(takeoverAfter) ||
			complaints[n] != nil ||
			w.rewound && (w.vouched != nil || seen.readAt-w.rewoundAt >= r.beats(outageAfter))
		if wanted[n] {
			mine++
		} else {
			shares[l.Owner] = append(shares[l.Owner], n)
		}
	}
	for ; seen.readAt >= r.leases.calmUntil; mine++ {
		var richest string
		for _, l := range seen.leases {
			if len(shares[l.Owner]) > len(shares[richest]) {
				richest = l.Owner
			}
		}
		last := len(shares[richest]) - 1
		if last <= mine {
			break
		}
		// The highest shard goes first, so that shard 0 and the lead stay put.
		wanted[shares[richest][last]], shares[richest] = true, shares[richest][:last]
	}
	return wanted
}
