package lease

import (
	"sync"
	"sync/atomic"
	"time"
)

// These are counted in heartbeats, which by default makes them 20, 100 and 250 ms.
const (
	pulseEvery = 0.08
	stallAfter = 0.4
	// stallGrace is the time that a woken process gets to read the steps that came while it stood still.
	stallGrace = 1
)

// pulse notices that the whole process has stood still, for a time too short to miss a heartbeat.
type pulse struct {
	// last is the running time of the last pulse, plus one. It is 0 before the first.
	last   atomic.Int64
	mu     sync.Mutex
	stalls uint64
	// from and to are the running times of the latest stall.
	from, to time.Duration
}

func (m *Manager) startPulse() {
	if m.life.Err() == nil {
		m.countStalls()
		m.cfg.Clock.AfterFunc(m.beats(pulseEvery), m.startPulse)
	}
}

func (m *Manager) stalledSince(running time.Duration) (since time.Duration, stalled bool) {
	last := m.pulse.last.Load()
	since = time.Duration(last - 1)
	return since, last != 0 && running-since >= m.beats(stallAfter)
}

// countStalls takes the pulse, and returns how many stalls the process has had.
func (m *Manager) countStalls() uint64 {
	m.pulse.mu.Lock()
	defer m.pulse.mu.Unlock()
	running := m.running()
	if since, stalled := m.stalledSince(running); stalled {
		m.pulse.stalls++
		m.pulse.from, m.pulse.to = since, running
		m.stallSince(since)
	}
	m.pulse.last.Store(int64(running) + 1)
	return m.pulse.stalls
}

// JustStalled returns how long ago this process began a stall that it has only just woken from, or 0.
func (m *Manager) JustStalled() time.Duration {
	m.countStalls()
	m.pulse.mu.Lock()
	defer m.pulse.mu.Unlock()
	if running := m.running(); m.pulse.stalls > 0 && running-m.pulse.to <= m.beats(stallGrace) {
		return running - m.pulse.from
	}
	return 0
}

// Stalled credits every shard with a stall, from so long ago until now.
func (m *Manager) Stalled(ago time.Duration) { m.stallSince(m.running() - ago) }

func (m *Manager) stallSince(since time.Duration) {
	m.record(since, func(h *Held, fromMs, toMs int64) { h.stall(fromMs, toMs, m.beats(stallGrace)) })
}
