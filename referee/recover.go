package referee

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
)

const scanPage = 1000

// recover reads the heads of the games in play. If the store may be stale, it freezes every game
// that is not at the revision vouched for.
func (s *shard) recover(stale bool, vouched map[common.Hash]uint64) {
	err := s.readHeads(func(id common.Hash, h packed.Head) bool { return stale && h.Rev != vouched[id] })
	if err == nil {
		err = s.drainInbox()
	}
	if err != nil {
		s.r.trouble().Err(err).Int("shard", s.number).Msg("cannot take the shard's games over")
		s.mu.Lock()
		s.dropped = true
		s.mu.Unlock()
	}
	if close(s.recovered); s.r.leases.started.Load() {
		s.open()
	}
}

// open credits the time for which a recovered shard had no referee, and starts its timers.
func (s *shard) open() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dropped || s.served {
		return
	}
	nowMs := s.now(outageAfter)
	if s.inherited {
		s.credit(s.aliveMs, nowMs, s.r.cfg.ReconnectGrace)
	}
	s.serving, s.served = true, true
	for _, g := range s.games {
		s.arm(g, nowMs)
	}
}

func (s *shard) readHeads(doubted func(common.Hash, packed.Head) bool) error {
	for after := ""; ; {
		rows, err := s.r.store.Scan(s.r.life, s.number, inPlayRows, after, scanPage)
		if err != nil || len(rows) == 0 {
			return err
		}
		ids := gamesOfRows(rows)
		heads, err := s.r.store.Heads(s.r.life, ids)
		if err != nil {
			return err
		}
		for i, id := range ids {
			switch h, err := packed.DecodeHead(heads[i]); {
			case err != nil:
				s.r.cfg.Log.Error().Err(err).Stringer("game", id).Msg("cannot referee the game")
			case doubted(id, h):
				if err := s.work(id, func(c *change) error { c.freeze("the store may have lost entries"); return nil }); err != nil {
					return err
				}
			default:
				s.adopt(id, h)
			}
		}
		after = rows[len(rows)-1]
	}
}

func (s *shard) adopt(id common.Hash, h packed.Head) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dropped {
		return
	}
	s.games[id] = &game{id: id}
	s.setHead(s.games[id], h)
	// The last owner's clock may have run ahead after its last heartbeat. Until this one caught up,
	// the game's time would stand still. (With no wait, SinceMs is a start that is yet to come.)
	reachedMs := h.AdmittedMs + 1
	if h.WaitMs > 0 {
		reachedMs = max(reachedMs, h.SinceMs)
	}
	s.epoch += time.Duration(max(0, reachedMs-s.now(outageAfter))) * time.Millisecond
}

// work is the referee's own change to a game, which it may make before the shard serves others.
func (s *shard) work(id common.Hash, decide func(*change) error) error {
	t := s.enqueue(id, outageAfter, true)
	if t == nil {
		return fmt.Errorf("shard %d: %w", s.number, store.ErrFenced)
	}
	_, err := t.run(func(c *change) error {
		if !c.exists() {
			return nil
		}
		return decide(c)
	})
	return err
}

// freeze stops this keeper from ever stamping the game again.
func (c *change) freeze(why string) {
	c.edit().Frozen = true
	metrics.Freezes.Inc()
	c.r.cfg.Log.Warn().Stringer("game", c.state.ID).Msg("game frozen: " + why)
}
