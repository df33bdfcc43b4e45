package lease

import (
	"time"

	"github.com/tachiai-go/keeper/internal/store"
)

// complaint says that since some running time, requests have failed to reach the owner at a URL.
type complaint struct {
	url   string
	since time.Duration
}

// Complain says that requests have failed for so long to reach a shard's owner. That replica may
// think that all is well, so this one takes its place.
func (m *Manager) Complain(shard int, url string, waited time.Duration) {
	m.complaints[shard].Store(&complaint{url, m.running() - waited})
}

// takeComplaints returns, and forgets, the complaints against those who still hold the leases.
func (m *Manager) takeComplaints(seen *reading) (standing [store.Shards]*complaint) {
	for n, l := range seen.leases {
		if c := m.complaints[n].Swap(nil); c != nil && c.url == l.URL {
			standing[n] = c
		}
	}
	return standing
}

// wanted picks the leases that have no working owner, and then takes from the replica with the most
// until the shares are even.
func (m *Manager) wanted(seen *reading, complaints [store.Shards]*complaint, first bool) (wanted [store.Shards]bool) {
	shares, mine := map[string][]int{}, 0
	for n, l := range seen.leases {
		w := &m.watches[n]
		predecessor := first && (m.cfg.Store.Exclusive() || l.URL != "" && l.URL == m.cfg.URL)
		silent := seen.readAt-seen.changedAt[n] >= m.beats(takeoverAfter)
		// The last owner gets the first chance to answer a rewind, since it knows which games are whole.
		unanswered := w.rewound && (w.known != nil || seen.readAt-w.rewoundAt >= m.beats(outageAfter))
		wanted[n] = l.Owner == "" || l.Owner == m.name || predecessor || silent || unanswered || complaints[n] != nil
		if wanted[n] {
			mine++
		} else {
			shares[l.Owner] = append(shares[l.Owner], n)
		}
	}
	for ; seen.readAt >= m.noStealingUntil; mine++ {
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
