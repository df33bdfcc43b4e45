package game

import (
	"math"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// Tick is a game's timer going off. The referee starts the clock, lets a flag fall, aborts a game
// that has lapsed or drops one that is abandoned, whichever is due.
type Tick struct{}

func (Tick) happen(d *draft) error {
	switch {
	case !d.Exists():
		return nil
	case d.abandoned():
		d.Doc = nil
		return nil
	}
	return d.catchUp()
}

// duty returns the step that the referee owes once more than waitMs of unpaused time have passed
// since sinceMs. It returns zeros if the referee is waiting for nothing.
func (g *Snapshot) duty(startGrace time.Duration) (kind transcript.Kind, sinceMs, waitMs int64) {
	s, terms := &g.State, &g.Doc.Terms
	switch startMs := g.Doc.ReadyMs + startGrace.Milliseconds(); {
	case !g.InPlay() || g.Status() != wire.Live:
		return 0, 0, 0
	case s.Clocks.AtMs != 0:
		return transcript.Flag, s.Clocks.AtMs, s.BudgetMs() + int64(s.Clocks.Of(s.Due).QuotaMs)
	case g.Doc.Aborting && s.Seq == 0:
		return transcript.Abort, max(1, terms.StartAtMs-1), 0
	case startMs <= terms.StartAtMs:
		return transcript.Start, terms.StartAtMs - 1, 0
	case s.Seq == 0 && startMs >= terms.LapsesAtMs():
		return transcript.Abort, terms.LapsesAtMs() - 1, 0
	}
	return transcript.Start, g.Doc.ReadyMs - 1, startGrace.Milliseconds()
}

func (d *draft) lapsed() bool { return d.State.Seq == 0 && d.Now.Ms >= d.Doc.Terms.LapsesAtMs() }

func (d *draft) hasKey() bool { return slices.Contains(d.Keys, d.Doc.Terms.Referee) }

// catchUp appends the step that the referee owes by now, if there is one. Steps call it too, so no
// outcome depends on when a timer fires.
func (d *draft) catchUp() error {
	if d.InPlay() && !d.hasKey() {
		d.freeze("this replica lacks the game's referee key")
	}
	if deadlineMs := d.missedDeadline(d.Doc.Chain.Seen, d.Now.Ms); deadlineMs != 0 {
		d.hold(deadlineMs)
	}
	kind, sinceMs, waitMs := d.duty(d.StartGrace)
	switch {
	case kind == 0 || d.InDoubt(&d.Now):
		return nil
	case d.lapsed(), kind == transcript.Abort && d.Now.Ms > sinceMs:
		kind = transcript.Abort
	case d.Now.Ms <= d.excused(d.Situation, d.Now.Ms).Deadline(sinceMs, waitMs):
		return nil
	}
	step := transcript.Step{Kind: kind}
	if kind == transcript.Flag {
		return d.flag(d.stampNow(step, nil))
	}
	return d.stamp(transcript.Entry{Step: step}, d.stampNow(step, nil))
}

// flag lets the due seat's flag fall, unless its step may still be held up somewhere in the keeper.
func (d *draft) flag(stamp transcript.Stamp) error {
	allowedMs := d.State.BudgetMs() + int64(stamp.RefundMs)
	if d.Now.HeardMs <= d.excused(d.Situation, stamp.AtMs).Deadline(d.State.Clocks.AtMs, allowedMs) {
		return ErrTooSoon
	}
	inScoring := d.State.Phase == transcript.Scoring
	if err := d.stamp(transcript.Entry{Step: transcript.Step{Kind: transcript.Flag}}, stamp); err != nil {
		return err
	}
	d.edit().FlaggedInScoring = inScoring
	return nil
}

// Never is the due time of a game that needs no [Tick].
const Never = math.MaxInt64

// DueMs returns the first instant at which a [Tick] may change the game.
func (g *Snapshot) DueMs(s *Situation) int64 {
	if !g.Exists() {
		return Never
	}
	return dueMs(&g.Head, &s.Now, g.excused(s, Never))
}

// EarliestDueMs is like [Snapshot.DueMs] for a game that is not loaded. It may be too early, but is never too late.
func EarliestDueMs(h *packed.Schedule, now *timeline.Now) int64 {
	return dueMs(h, now, now.Outages.Since(h.AdmittedMs))
}

func dueMs(h *packed.Schedule, now *timeline.Now, pauses timeline.Outages) int64 {
	switch gap, released := now.Doubt(h.WholeMs); {
	case h.InPlay && (isStale(h, now) || released):
		return 1
	case h.InPlay && gap == nil && h.SinceMs != 0:
		return pauses.Deadline(h.SinceMs, h.WaitMs) + 1
	case h.InPlay && gap == nil, h.ExpiresMs == 0:
		return Never
	}
	return afterStops(h, now)
}
