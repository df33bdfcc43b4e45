package referee

import (
	"encoding/json"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// idleAfter is how long a game that nothing happens in stays loaded.
const idleAfter = 10 * time.Minute

// chores bounds memory and the store. It runs about once a minute.
func (r *Referee) chores() {
	if !r.tidying.TryLock() {
		return
	}
	defer r.tidying.Unlock()
	for n := range r.shards {
		s := r.shards[n].Load()
		if s == nil || !s.healthy() {
			continue
		}
		nowMs := s.unloadIdle()
		if r.cfg.Retention == 0 {
			continue
		}
		beforeMs := nowMs - r.cfg.Retention.Milliseconds()
		err := s.dropGames(beforeMs)
		if err == nil && n == 0 {
			err = r.dropResults(beforeMs)
		}
		if err != nil && r.life.Err() == nil {
			r.trouble().Err(err).Msg("cannot drop old games")
		}
	}
}

func (s *shard) unloadIdle() (nowMs int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	nowMs = s.now(outageAfter)
	for id, g := range s.games {
		if g.last != nil || g.failedMs != 0 || nowMs-g.usedMs < idleAfter.Milliseconds() {
			continue
		}
		if g.loaded = nil; !g.head.InPlay {
			delete(s.games, id)
		}
	}
	return nowMs
}

// dropGames deletes the games that have been beyond dispute since before an instant.
func (s *shard) dropGames(beforeMs int64) error {
	end := expiryRows + oldestFirst(beforeMs, common.Hash{})
	for after := ""; ; {
		rows, err := s.r.store.Scan(s.r.life, s.number, expiryRows, after, scanPage)
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, after = range rows {
			if after >= end {
				return nil
			}
			err := s.work(gameOfRow(after), func(c *change) error {
				// Until its terms have lapsed, a game must be remembered, or it could be admitted again.
				if c.doc.FinalMs != 0 && c.nowMs >= c.doc.Terms.LapsesAtMs() {
					c.doc = nil
				}
				return nil
			})
			if err != nil {
				return err
			}
		}
	}
}

func (r *Referee) dropResults(beforeMs int64) error {
	for {
		rows, _, err := r.store.Results(r.life, 0, scanPage)
		var through uint64
		for _, row := range rows {
			var stored storedResult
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
