package lease

import (
	"context"
	"sync/atomic"
	"time"
)

// probeTimeout is counted in heartbeats.
const probeTimeout = 8

// probe checks that players can reach the keeper. No flag falls until a probe that began after its
// deadline has passed.
type probe struct {
	heard
	failing atomic.Bool
	// usual is how long a probe lately takes at best, or 0. A distant proxy is slow, but has not stalled.
	usual time.Duration
}

func (m *Manager) startProbe() {
	if m.cfg.Probe != nil {
		m.probe.setHeard(m.running())
		m.cfg.Clock.AfterFunc(m.cfg.Heartbeat, m.runProbe)
	}
}

func (m *Manager) runProbe() {
	p, began := &m.probe, m.running()
	ctx, cancel := context.WithTimeout(m.life, m.beats(probeTimeout))
	defer cancel()
	err := m.cfg.Probe(ctx)
	if m.life.Err() != nil {
		return
	}
	failed, wasFailing := err != nil, p.failing.Swap(err != nil)
	if failed && !wasFailing {
		m.cfg.Log.Error().Err(err).Msg("the keeper cannot reach itself at its public URL; clocks are paused")
	}
	took := m.running() - began
	switch {
	case failed || wasFailing || took > m.beats(outageAfter):
		m.outageSince(p.heardAt())
	case took > p.usual+m.beats(stallAfter):
		m.stallSince(began)
	}
	if !failed {
		p.setHeard(began)
		p.usual = min(took, p.usual+took/8)
	}
	m.cfg.Clock.AfterFunc(m.cfg.Heartbeat, m.runProbe)
}

// ProbeFails reports whether the last probe failed.
func (m *Manager) ProbeFails() bool { return m.probe.failing.Load() }
