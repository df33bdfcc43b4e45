package referee

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/referee/internal/game"
)

const scanPage = 1000

// Recover implements [lease.Games]. It reads only heads, which is enough to set the timers.
func (s *shard) Recover(stale bool, known map[common.Hash]uint64) error {
	for _, rows := range []string{game.InPlayRows, game.GuestRows} {
		err := s.eachHead(rows, func(id common.Hash, h *packed.Head) error {
			s.adopt(id, h.Schedule)
			if !stale || !h.InPlay || h.Rev == known[id] {
				return nil
			}
			_, err := s.work(id, game.Freeze{})
			return unlessDamaged(err)
		})
		if err != nil {
			return err
		}
	}
	return s.drainInbox()
}

// unlessDamaged keeps one damaged game from stopping the work on a shard's others.
func unlessDamaged(err error) error {
	if errors.Is(err, packed.ErrCorrupt) {
		return nil
	}
	return err
}

// eachHead visits the games of the shard's index rows that have a prefix.
func (s *shard) eachHead(prefix string, visit func(common.Hash, *packed.Head) error) error {
	r := s.r
	for after := ""; ; {
		rows, err := r.store.Scan(r.life, s.lease.Shard, prefix, after, scanPage)
		if err != nil || len(rows) == 0 {
			return err
		}
		ids := idsOfRows(rows)
		heads, err := r.store.Heads(r.life, ids)
		if err != nil {
			return err
		}
		for i, id := range ids {
			h, err := packed.DecodeHead(heads[i])
			switch {
			case heads[i] == nil: // it was dropped after the scan
			case err != nil:
				r.cfg.Log.Error().Err(err).Stringer("game", id).Msg("cannot referee the game")
			default:
				if err := visit(id, &h); err != nil {
					return err
				}
			}
		}
		after = rows[len(rows)-1]
	}
}

func (s *shard) adopt(id common.Hash, h packed.Schedule) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.r.shards[s.lease.Shard].Load() != s {
		return
	}
	s.setSchedule(id, h)
	// The last owner's clock may have run ahead after its last heartbeat. Until this one caught up,
	// the game's time would stand still. (With no wait, SinceMs is a start that is yet to come.)
	reachedMs := h.AdmittedMs + 1
	if h.WaitMs > 0 {
		reachedMs = max(reachedMs, h.SinceMs)
	}
	s.lease.CatchUp(reachedMs)
}

// summarizeOnce gives the games that version 1 stored their summaries, in the background. Until a
// game has one, reading it takes a replay.
func (s *shard) summarizeOnce() {
	if s.lease.Summarized() || s.summarizing.Swap(true) {
		return
	}
	go func() {
		err := s.eachHead(game.ListRows(common.Address{}, ""), func(id common.Hash, h *packed.Head) error {
			if h.Summary != nil {
				return nil
			}
			_, err := s.work(id, game.Summarize{})
			return unlessDamaged(err)
		})
		if err != nil {
			s.summarizing.Store(false) // the next heartbeat tries again
			return
		}
		s.lease.SetSummarized()
	}()
}
