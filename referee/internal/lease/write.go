package lease

import (
	"errors"

	"github.com/tachiai-go/keeper/internal/store"
)

// Write makes the write of some work under the lease, and raises the mark before it returns. Signs
// says that the write stamps an entry, or takes on a game to stamp.
func (h *Held) Write(work Work, w store.Write, signs bool) error {
	h.m.mark.Reach(h.Shard, work.AtMs)
	if signs {
		if err := h.m.mark.Signs(); err != nil {
			return err
		}
	}
	w.Token, w.After = h.Token, h.Writes()
	writes, err := h.m.cfg.Store.Write(h.m.life, w)
	if errors.Is(err, store.ErrBehind) {
		return h.Suspect()
	}
	if err == nil {
		// If the store lost one write while another was on its way, both got the same number. Counting
		// them here shows that.
		h.m.Saw(h.Shard, max(writes, h.written.Add(1)))
	}
	return err
}

// Saw notes that a shard has had so many writes. Call it before showing anything that was read
// from the store, so that losing it will be noticed.
func (m *Manager) Saw(shard int, writes uint64) {
	known := &m.writes[shard]
	// The mark comes first, so that whatever is known here is in the mark too.
	for was := known.Load(); was < writes; was = known.Load() {
		m.mark.Raise(shard, writes)
		known.CompareAndSwap(was, writes)
	}
}

// Writes returns how many writes the shard is known to have had.
func (h *Held) Writes() uint64 { return h.m.writes[h.Shard].Load() }

// Suspect reports that the store lacks something that it had confirmed. It returns [ErrRewound].
func (h *Held) Suspect() error {
	h.m.suspected[h.Shard].Store(true)
	return ErrRewound
}

// Check asks the store whether the lease still stands, with every heartbeat that was confirmed.
func (h *Held) Check() error {
	h.mu.Lock()
	beat := h.lease.Beat
	h.mu.Unlock()
	leases, err := h.m.cfg.Store.Leases(h.m.life)
	switch l := leases[h.Shard]; {
	case err != nil:
		return err
	case l.Token != h.Token:
		return store.ErrFenced
	case l.Beat < beat:
		return h.Suspect()
	}
	return nil
}
