package game

import (
	"slices"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// stampNow returns the stamp for a step that has just arrived. The due seat's own step is refunded
// the lag that it claims. Any other step allows that seat its whole quota.
func (d *draft) stampNow(step transcript.Step, thinkMs *int64) transcript.Stamp {
	lastMs := d.State.Clocks.AtMs
	stamp := transcript.Stamp{AtMs: max(d.Now.Ms, lastMs)}
	if lastMs == 0 {
		return stamp
	}
	stamp.PauseMs = d.excused(d.Situation, stamp.AtMs).Paused(lastMs, stamp.AtMs)
	lag := stamp.AtMs - lastMs - stamp.PauseMs
	switch {
	case step.Seat != d.State.Due:
	case thinkMs == nil:
		lag = 0
	default:
		lag = max(0, lag-*thinkMs)
	}
	stamp.RefundMs = uint16(min(lag, int64(d.State.Clocks.Of(d.State.Due).QuotaMs)))
	return stamp
}

func (d *draft) isLate(s transcript.Stamp) bool {
	lastMs := d.State.Clocks.AtMs
	return lastMs != 0 && s.AtMs-lastMs-s.PauseMs-int64(s.RefundMs) > d.State.BudgetMs()
}

// pauses returns the times that the game's present turn is not charged for, short stalls apart.
func (g *Snapshot) pauses(s *Situation) timeline.Outages {
	pauses := s.Now.Outages.Since(g.Head.AdmittedMs)
	own := slices.Clip(g.Doc.Holds)
	if silence := g.silence(&s.Now); silence != nil {
		own = append(own, *silence)
	}
	if gap, _ := s.Now.Doubt(g.Head.WholeMs); gap != nil && g.InPlay() {
		own = append(own, store.Outage{FromMs: gap.FromMs, ToMs: s.Now.Ms, GraceMs: s.ReconnectGrace.Milliseconds()})
	}
	if len(own) == 0 {
		return pauses
	}
	return pauses.With(own...)
}

// deliveryMs is how long after its stamp an entry may still be on its way out to the next seat.
const deliveryMs = 100

// excused returns the times that are not charged to a turn which ends at endMs. Those are the pauses,
// and any short stall at the turn's start or end. A stall in between only lets the seat think on.
func (g *Snapshot) excused(s *Situation, endMs int64) timeline.Outages {
	pauses, beganMs := g.pauses(s), g.State.Clocks.AtMs
	if n := len(s.Now.Stalls); n == 0 || beganMs == 0 || s.Now.Stalls[n-1].EndMs() <= beganMs {
		return pauses
	}
	dueMs := min(endMs, pauses.Deadline(beganMs, g.State.BudgetMs()))
	harmless := func(stall store.Outage) bool { return stall.FromMs > beganMs+deliveryMs && stall.EndMs() < dueMs }
	return pauses.With(slices.DeleteFunc(slices.Clone(s.Now.Stalls), harmless)...)
}

// silence returns the one silence that the game is credited, if it has met one.
func (g *Snapshot) silence(now *timeline.Now) *store.Outage {
	for i, o := range now.Silences {
		spent := o.FromMs <= g.Doc.SilenceMs && g.Doc.SilenceMs <= o.ToMs
		first := g.Doc.SilenceMs == 0 && o.FromMs >= g.Head.AdmittedMs && o.EndMs() > g.State.Clocks.AtMs
		if spent || first {
			return &now.Silences[i]
		}
	}
	return nil
}

// spendSilence records that the turn which is ending has used up the game's one silence.
func (d *draft) spendSilence() {
	if o := d.silence(&d.Now); o != nil && d.Doc.SilenceMs == 0 && d.State.Clocks.AtMs != 0 {
		d.edit().SilenceMs = o.FromMs
	}
}
