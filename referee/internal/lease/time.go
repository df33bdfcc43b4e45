package lease

import (
	"time"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// Now returns the shard's time.
func (h *Held) Now() timeline.Now {
	h.mu.Lock()
	defer h.mu.Unlock()
	nowMs, running := h.now()
	now := h.m.timeline(&h.lease, nowMs, h.nonce)
	now.HeardMs = h.at(min(running, h.m.probe.heardAt(), h.m.peers.heardAt()))
	return now
}

// at converts a running time to the shard's. It needs h.mu.
func (h *Held) at(running time.Duration) int64 { return (h.epoch + running).Milliseconds() }

// now returns the shard's time. It first records any outage or stall that is under way, so nothing
// is decided before that is credited. It needs h.mu.
func (h *Held) now() (nowMs int64, running time.Duration) {
	m := h.m
	wall, running := m.cfg.Clock.Now()
	if ahead := time.Duration(wall.UnixNano()) - h.epoch - running; ahead > m.beats(outageAfter) {
		// The system clock was stepped forward, or the machine slept. Following it makes the
		// heartbeat old, so the gap becomes an outage. A step backward is not followed.
		h.epoch += ahead
	}
	nowMs = h.at(running)
	if nowMs-h.lease.AliveMs > m.beats(outageAfter).Milliseconds() {
		h.credit(h.lease.AliveMs, nowMs, m.cfg.Grace)
	}
	if since, stalled := m.stalledSince(running); stalled {
		h.stall(h.at(since), nowMs, m.beats(stallGrace))
	}
	return nowMs, running
}

// credit records an outage. It needs h.mu. The next heartbeat stores it together with the AliveMs
// that passes it, so a crash before then credits at least as much.
func (h *Held) credit(fromMs, toMs int64, grace time.Duration) {
	h.lease.Outages = timeline.Outages(h.lease.Outages).With(store.Outage{FromMs: fromMs, ToMs: toMs, GraceMs: grace.Milliseconds()})
}

// maxStalls keeps the list short enough that it is never merged. Only the newest stalls can delay a step.
const maxStalls = 32

// stall records a short stall. It needs h.mu.
func (h *Held) stall(fromMs, toMs int64, grace time.Duration) {
	newest := timeline.Outages(h.lease.Stalls[max(0, len(h.lease.Stalls)-maxStalls):])
	h.lease.Stalls = newest.With(store.Outage{FromMs: fromMs, ToMs: toMs, GraceMs: grace.Milliseconds()})
}

// Credit records an outage of the shard, from an instant until now.
func (h *Held) Credit(fromMs int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	nowMs, _ := h.now()
	h.credit(fromMs, nowMs, h.m.cfg.Grace)
}

// CatchUp moves the shard's time forward to an instant, if it is behind that.
func (h *Held) CatchUp(toMs int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	nowMs, _ := h.now()
	h.epoch += time.Duration(max(0, toMs-nowMs)) * time.Millisecond
}

// record calls add for each shard, with the time from a running time until now. It holds h.mu.
func (m *Manager) record(since time.Duration, add func(h *Held, fromMs, toMs int64)) {
	for _, h := range m.all() {
		h.mu.Lock()
		nowMs, _ := h.now()
		add(h, h.at(since), nowMs)
		h.mu.Unlock()
	}
}

// ongoingGrace is the grace of an outage that is recorded again and again while it lasts. It must
// reach to the next time.
func (m *Manager) ongoingGrace() time.Duration { return max(m.cfg.Grace, m.beats(outageAfter)) }

// Unreachable credits every shard with an outage, from so long ago until now.
func (m *Manager) Unreachable(ago time.Duration) { m.outageSince(m.running() - ago) }

func (m *Manager) outageSince(since time.Duration) {
	m.record(since, func(h *Held, fromMs, toMs int64) { h.credit(fromMs, toMs, m.ongoingGrace()) })
}

// Silent is like Unreachable, but records a silence, of which each game is credited only one.
func (m *Manager) Silent(ago time.Duration) {
	m.record(m.running()-ago, func(h *Held, fromMs, toMs int64) {
		silence := store.Outage{FromMs: fromMs, ToMs: toMs, GraceMs: m.ongoingGrace().Milliseconds()}
		h.lease.Silences = timeline.Outages(h.lease.Silences).With(silence)
	})
}
