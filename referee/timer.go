package referee

import (
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// duty returns the step that the referee owes once more than waitMs of unpaused time have passed
// since sinceMs. It returns zeros if the referee is waiting for nothing.
func (n *snapshot) duty(startGrace time.Duration) (kind transcript.Kind, sinceMs, waitMs int64) {
	s, terms := &n.state, &n.doc.Terms
	switch {
	case !n.inPlay() || n.status() != wire.Live:
		return 0, 0, 0
	case s.Clocks.AtMs != 0:
		return transcript.Flag, s.Clocks.AtMs, s.BudgetMs() + int64(s.Clocks.Of(s.Due).QuotaMs)
	case n.doc.Aborting && s.Seq == 0:
		return transcript.Abort, max(1, terms.StartAtMs-1), 0
	case n.doc.ReadyMs+startGrace.Milliseconds() <= terms.StartAtMs:
		return transcript.Start, terms.StartAtMs - 1, 0
	case s.Seq == 0 && n.doc.ReadyMs+startGrace.Milliseconds() >= terms.LapsesAtMs():
		return transcript.Abort, terms.LapsesAtMs() - 1, 0
	}
	return transcript.Start, n.doc.ReadyMs - 1, startGrace.Milliseconds()
}

func (c *change) lapsed() bool { return c.state.Seq == 0 && c.nowMs >= c.doc.Terms.LapsesAtMs() }

// catchUp appends the step that the referee owes by now, if there is one. Steps call it too, so no
// outcome depends on when a timer fires.
func (c *change) catchUp() {
	if c.inPlay() && c.r.keys[c.doc.Terms.Referee] == nil {
		c.freeze("this replica lacks the game's referee key")
	}
	kind, sinceMs, waitMs := c.duty(c.r.cfg.StartGrace)
	switch {
	case kind == 0:
		return
	case c.lapsed(), kind == transcript.Abort && c.nowMs > sinceMs:
		kind = transcript.Abort
	case c.nowMs <= c.pauses(c.outages).deadline(sinceMs, waitMs):
		return
	}
	step := transcript.Step{Kind: kind}
	if err := c.stamp(transcript.Entry{Step: step}, c.stampNow(step, nil)); err != nil {
		c.r.trouble().Err(err).Stringer("game", c.state.ID).Msg("the protocol refuses the referee's own step")
	}
}

// dueMs returns the first instant at which the game may need the referee, or 0. It needs s.mu.
func (s *shard) dueMs(g *game) int64 {
	if g.head.SinceMs == 0 {
		return 0
	}
	pauses := s.outages.since(g.head.AdmittedMs)
	if g.loaded != nil {
		pauses = g.loaded.pauses(s.outages)
	}
	return pauses.deadline(g.head.SinceMs, g.head.WaitMs) + 1
}

// arm sets a game's timer. It needs s.mu.
func (s *shard) arm(g *game, nowMs int64) {
	switch dueMs := s.dueMs(g); {
	case g.failedMs != 0:
		s.setTimer(g, s.r.cfg.Heartbeat)
	case dueMs != 0:
		// A day bounds the wait, which for a far-off start would overflow a Duration.
		s.setTimer(g, time.Duration(min(max(1, dueMs-nowMs), 24*time.Hour.Milliseconds()))*time.Millisecond)
	default:
		g.stopTimer()
	}
}

func (s *shard) setTimer(g *game, d time.Duration) {
	if g.stopTimer(); s.serving {
		g.stop = s.r.cfg.Clock.AfterFunc(d, func() { s.fire(g) })
	}
}

func (g *game) stopTimer() {
	if g.stop != nil {
		g.stop()
		g.stop = nil
	}
}

func (s *shard) fire(g *game) {
	s.mu.Lock()
	nowMs := s.now(outageAfter)
	// A pause may have moved the deadline, and seeing that needs no load.
	gone, early := s.games[g.id] != g, g.failedMs == 0 && (g.head.SinceMs == 0 || nowMs < s.dueMs(g))
	if !gone && early {
		s.arm(g, nowMs)
	}
	s.mu.Unlock()
	if gone || early {
		return
	}
	if t := s.enqueue(g.id, flagOutageAfter, false); t != nil {
		// A failure is logged, and sets the timer again.
		_, _ = t.run(func(c *change) error {
			if c.exists() {
				c.catchUp()
			}
			return nil
		})
	}
}
