package referee

import (
	"cmp"
	"encoding/json"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
)

// chores bounds the leases and the store. It runs about once a minute.
func (r *Referee) chores() {
	if !r.tidying.TryLock() {
		return
	}
	defer r.tidying.Unlock()
	err := r.noteRetention()
	for n := range r.shards {
		s := r.shards[n].Load()
		if s == nil || !s.lease.Fresh() {
			continue
		}
		s.forgetOldOutages()
		if err != nil || r.cfg.Retention == 0 {
			continue
		}
		beforeMs := min(s.lease.Now().Ms-r.cfg.Retention.Milliseconds(), r.leases.Orders().DroppedBeforeMs)
		err = s.dropGames(beforeMs)
		if err == nil && n == 0 {
			err = r.dropResults(beforeMs)
		}
	}
	if err != nil && r.life.Err() == nil {
		r.trouble.Error().Err(err).Msg("cannot drop old games")
	}
}

// noteRetention records how old a game must be to have been dropped, before any is. The feed then
// never reports such a game a second time.
func (r *Referee) noteRetention() error {
	if r.cfg.Retention == 0 {
		return nil
	}
	beforeMs := r.wallMs() - r.cfg.Retention.Milliseconds()
	return r.leases.Order(func(o *timeline.Orders) { o.DroppedBeforeMs = max(o.DroppedBeforeMs, beforeMs) })
}

func (s *shard) forgetOldOutages() {
	s.mu.Lock()
	defer s.mu.Unlock()
	var turnsMs, wholeMs int64 = game.Never, game.Never
	for _, g := range s.schedules {
		if g.InPlay {
			turnsMs, wholeMs = min(turnsMs, cmp.Or(g.SinceMs, g.AdmittedMs)), min(wholeMs, g.WholeMs)
		}
	}
	s.lease.Forget(turnsMs, wholeMs)
}

// dropGames deletes the games that have been beyond dispute since before an instant.
func (s *shard) dropGames(beforeMs int64) error {
	end := game.FinalRow(beforeMs, common.Hash{})
	for after := ""; ; {
		rows, err := s.r.store.Scan(s.r.life, s.lease.Shard, game.FinalRows, after, scanPage)
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, row := range rows {
			if row >= end {
				return nil
			}
			if _, err := s.work(game.IDOfRow(row), game.Drop{}); unlessDamaged(err) != nil {
				return err
			}
		}
		after = rows[len(rows)-1]
	}
}

func (r *Referee) dropResults(beforeMs int64) error {
	for {
		rows, _, err := r.store.Results(r.life, 0, scanPage)
		var through uint64
		for _, row := range rows {
			var stored game.Row
			if json.Unmarshal(row.Data, &stored) == nil && stored.AtMs >= beforeMs {
				break
			}
			through = row.Number
		}
		if err != nil || through == 0 {
			return err
		}
		if err := r.store.DropResults(r.life, through); err != nil {
			return err
		}
	}
}
