package lease

import (
	"encoding/binary"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// reading is the leases as last read, for requests to consult. Its times are running times.
type reading struct {
	leases [store.Shards]store.Lease
	readAt time.Duration
	// changedAt is when each lease last changed, and advancedAt when its AliveMs last did.
	changedAt, advancedAt [store.Shards]time.Duration
	// witnessed says that this replica saw that advance happen, and did not just find it at its start.
	witnessed [store.Shards]bool
	// announcedAt is when readers were last told of a longer outage.
	announcedAt time.Duration
}

// announceEvery, in heartbeats, spares streams an event on every beat of a long pause.
const announceEvery = 8

func (m *Manager) read() (*reading, error) {
	// What is known must be noted before the read, since writes go on meanwhile.
	var writes [store.Shards]uint64
	for n := range writes {
		m.Saw(n, m.mark.Writes(n))
		writes[n] = m.writes[n].Load()
	}
	began := m.running()
	leases, err := m.cfg.Store.Leases(m.life)
	if err != nil {
		return nil, err
	}
	if err := m.readOrders(); err != nil {
		return nil, err
	}
	seen := m.nextReading(leases)
	for n, l := range leases {
		w := &m.watches[n]
		w.observe(l, m.suspected[n].Swap(false) || l.Tally.Writes < writes[n], seen.readAt)
		if !w.rewound {
			m.Saw(n, l.Tally.Writes)
			m.mark.Note(n, l, l.Owner == m.name)
		}
	}
	m.hearPeers(leases, began)
	announce := m.hasNews(seen)
	m.seen.Store(seen)
	if announce {
		m.cfg.Changed()
	}
	return seen, nil
}

func (m *Manager) nextReading(leases [store.Shards]store.Lease) *reading {
	now, last := m.running(), m.seen.Load()
	seen := &reading{leases: leases, readAt: now}
	for n, l := range leases {
		seen.changedAt[n], seen.advancedAt[n] = now, now
		if last == nil {
			continue
		}
		was := &last.leases[n]
		if l.AliveMs == was.AliveMs {
			seen.advancedAt[n], seen.witnessed[n] = last.advancedAt[n], last.witnessed[n]
		} else {
			// It may have advanced just after the last reading, however late this one is.
			seen.advancedAt[n], seen.witnessed[n] = min(now, last.readAt+m.cfg.Heartbeat), true
		}
		// After a gap in the readings the owner may have been cut off too, and gets its full time again.
		if now-last.readAt < m.beats(takeoverAfter/2) && l.Token == was.Token && l.Beat == was.Beat {
			seen.changedAt[n] = last.changedAt[n]
		}
	}
	return seen
}

// hasNews reports whether readers should be told of a change in the outages.
func (m *Manager) hasNews(seen *reading) bool {
	last := m.seen.Load()
	if last == nil {
		return false
	}
	seen.announcedAt = last.announcedAt
	for n, l := range seen.leases {
		was := &last.leases[n]
		longer := !slices.Equal(l.Outages, was.Outages) || !slices.Equal(l.Silences, was.Silences)
		if len(l.Outages) > len(was.Outages) || longer && seen.readAt-last.announcedAt >= m.beats(announceEvery) {
			seen.announcedAt = seen.readAt
			return true
		}
	}
	return false
}

// Now returns a shard's time. For another replica's shard it goes by the last reading.
func (m *Manager) Now(shard int) timeline.Now {
	if h := m.held[shard].Load(); h != nil {
		return h.Now()
	}
	seen := m.seen.Load()
	if seen == nil {
		return timeline.Now{Ms: m.wallMs()}
	}
	l := &seen.leases[shard]
	now := m.timeline(l, max(m.wallMs(), l.AliveMs), nonceOf(shard, l.Token))
	if m.running()-seen.changedAt[shard] > m.beats(outageAfter) {
		now.Outages = now.Outages.With(store.Outage{FromMs: l.AliveMs, ToMs: now.Ms, GraceMs: m.cfg.Grace.Milliseconds()})
	}
	return now
}

func (m *Manager) timeline(l *store.Lease, nowMs int64, nonce common.Hash) timeline.Now {
	orders := m.orders.Load()
	return timeline.Now{
		Ms: nowMs, HeardMs: nowMs, Outages: l.Outages, Stalls: l.Stalls, Silences: l.Silences, Gaps: l.Gaps, Nonce: nonce,
		FloorMs: max(l.FloorMs, orders.StaleBeforeMs, orders.ForeignBeforeMs), Orders: *orders,
	}
}

// nonceOf differs for each owner, since tokens are random, and every replica can work it out.
func nonceOf(shard int, token uint64) common.Hash {
	return crypto.Keccak256Hash([]byte("Tachiai start"), binary.BigEndian.AppendUint64([]byte{byte(shard)}, token))
}

// Owner returns the URL of the other replica that holds a shard, if one does.
func (m *Manager) Owner(shard int) (url string, other bool) {
	seen := m.seen.Load()
	if seen == nil {
		return "", false
	}
	l := &seen.leases[shard]
	return l.URL, l.Owner != "" && l.Owner != m.name
}

// Healthy reports whether this replica reaches its store, and serves every shard that it has opened.
func (m *Manager) Healthy() bool {
	if seen := m.seen.Load(); m.life.Err() != nil || seen == nil || m.running()-seen.readAt > m.beats(outageAfter) {
		return false
	}
	return !slices.ContainsFunc(m.all(), func(h *Held) bool { return h.HasServed() && !h.Fresh() })
}
