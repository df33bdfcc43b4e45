package lease

import (
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

const ordersRegister = "orders"

// Orders returns the store's orders as last read.
func (m *Manager) Orders() timeline.Orders { return *m.orders.Load() }

// Order changes the store's orders. This replica follows them at once, and the others from their
// next heartbeat. It waits for the round in progress, so work in a game's queue must not call it.
func (m *Manager) Order(change func(*timeline.Orders)) error {
	defer m.takeTurn()()
	if err := m.order(change); err != nil {
		return err
	}
	for _, h := range m.all() {
		h.games.Review()
	}
	return nil
}

func (m *Manager) order(change func(*timeline.Orders)) error {
	orders, err := store.Edit(m.life, m.cfg.Store, ordersRegister, change)
	if err == nil {
		m.follow(orders)
	}
	return err
}

func (m *Manager) readOrders() error {
	orders, err := store.Read[timeline.Orders](m.life, m.cfg.Store, ordersRegister)
	if err == nil {
		m.follow(orders)
	}
	return err
}

func (m *Manager) follow(orders timeline.Orders) {
	was := m.orders.Swap(&orders)
	// A pause is an outage that each round extends. It reaches back to overlap the last round's.
	if was.Paused || orders.Paused {
		m.Unreachable(m.beats(2))
	}
	if *was != orders {
		m.cfg.Changed()
	}
}

// Release lets every game go on that is held for doubt.
func (m *Manager) Release() error {
	leases, err := m.cfg.Store.Leases(m.life)
	if err != nil {
		return err
	}
	return m.Order(func(o *timeline.Orders) {
		for _, l := range leases {
			for _, gap := range l.Gaps {
				o.ReleasedMs = max(o.ReleasedMs, gap.ToMs)
			}
		}
	})
}
