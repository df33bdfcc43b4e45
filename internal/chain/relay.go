package chain

import (
	"context"
	"slices"

	"github.com/tachiai-go/keeper/internal/store"
)

// problemsRegister holds what the leading replica has found. Only that one reads games and sends, and
// behind a load balancer a health check may reach any other.
const problemsRegister = "problems"

// relayProblems stores this replica's problems if it leads, and otherwise reads the leader's.
func (s *Service) relayProblems(ctx context.Context) error {
	if s.cfg.Store.Exclusive() {
		return nil
	}
	if s.referee.Leads() {
		s.health.setLeaders(nil)
		own := s.ownProblems()
		_, err := store.Edit(ctx, s.cfg.Store, problemsRegister, func(stored *[]string) { *stored = own })
		return err
	}
	leaders, err := store.Read[[]string](ctx, s.cfg.Store, problemsRegister)
	if err == nil {
		s.health.setLeaders(leaders)
	}
	return err
}

func (h *health) setLeaders(problems []string) { h.locked(func() { h.leaders = problems }) }

// withLeaders adds the leader's problems that this replica does not have itself.
func (h *health) withLeaders(own []string) []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, p := range h.leaders {
		if !slices.Contains(own, p) {
			own = append(own, "at the replica that sends transactions, "+p)
		}
	}
	return own
}
