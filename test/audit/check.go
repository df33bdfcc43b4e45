package audit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Kind is a way to break a promise.
type Kind string

// The audit finds these.
const (
	Lost          Kind = "an acknowledged entry is missing"
	Equivocation  Kind = "two attestations are off one history"
	Unverifiable  Kind = "the history does not verify"
	FlaggedInTime Kind = "a step in time was flagged"
	FlagMissed    Kind = "a flag was missed"
	OutageCharged Kind = "an outage was charged"
	Unearned      Kind = "time was credited with no cause"
	WrongAnswer   Kind = "a request got a wrong answer"
	Frozen        Kind = "the game is frozen"
)

// Violation is one broken promise.
type Violation struct {
	Kind   Kind
	Game   common.Hash
	Detail string
}

func (v Violation) String() string {
	return fmt.Sprintf("%s: game %s of shard %d: %s", v.Kind, v.Game.TerminalString(), store.ShardOf(v.Game), v.Detail)
}

// Report is the outcome of an audit.
type Report struct {
	// Counts says how much there was to check.
	Counts     map[string]int
	Violations []Violation
}

// Check audits every game. Call it once the players have stopped and all their clocks have run out.
func (l *Ledger) Check(ctx context.Context, k Keeper) Report {
	l.mu.Lock()
	defer l.mu.Unlock()
	report := Report{Counts: map[string]int{}, Violations: slices.Clone(l.faults)}
	for id, r := range l.games {
		a := &inquiry{Ledger: l, record: r, id: id, report: &report}
		h, status, err := k.History(ctx, id)
		a.excused = a.touchedByRestore() && (err != nil || status != wire.Finished)
		switch {
		case errors.Is(err, wire.NotFound) && r.admitted.IsZero():
		case errors.Is(err, wire.NotFound):
			a.found(Lost, "the whole game")
			a.compare(r.start)
		case err != nil:
			a.found(Unverifiable, "%v", err)
		default:
			a.check(h, status)
		}
	}
	return report
}

// inquiry is the audit of one game.
type inquiry struct {
	*Ledger
	*record
	id     common.Hash
	report *Report
	// excused marks a game that a restore has stopped. It may lack entries, but must have no others.
	excused bool
}

// touchedByRestore reports whether the game may have been in play in a copy of the store that was restored.
func (a *inquiry) touchedByRestore() bool {
	ended := time.Now()
	own := a.own()
	if end, _ := own.Replay(); end.Result != nil {
		ended = a.firstShown[end.Seq]
	}
	return a.restoredIn(a.offered, ended)
}

func (a *inquiry) found(kind Kind, format string, args ...any) {
	if a.excused && (kind == Lost || kind == Frozen || kind == FlagMissed) {
		return
	}
	a.report.Violations = append(a.report.Violations, Violation{kind, a.id, fmt.Sprintf(format, args...)})
}

func (a *inquiry) check(h transcript.History, status wire.Status) {
	a.report.Counts["games"]++
	a.report.Counts["entries"] += len(h.Entries)
	end, err := attest.Verify(h)
	if err != nil || end.ID != a.id {
		a.found(Unverifiable, "%v", err)
		return
	}
	switch {
	case status == wire.Frozen:
		a.found(Frozen, "after entry %d", end.Seq)
	case end.Result == nil:
		a.found(FlagMissed, "the game stands still after entry %d", end.Seq)
	}
	switch whole := a.compare(h); {
	case a.excused:
		a.report.Counts["games stopped by a restore"]++
	case a.touchedByRestore():
		a.report.Counts["games finished across a restore"]++
	case whole:
		a.checkClocks(h)
	}
}

// compare reports whether the history has every entry that was shown.
func (a *inquiry) compare(h transcript.History) (whole bool) {
	own := a.own()
	whole = true
	for seq, entries := range a.shown {
		for _, e := range entries {
			if int(seq) <= len(h.Entries) && same(e, h.Entries[seq-1]) {
				continue
			}
			whole = false
			a.found(Lost, "entry %d, %v", seq, e.Step)
			branch := own
			branch.Entries = append(slices.Clip(own.Entries[:min(int(seq-1), len(own.Entries))]), e)
			if attest.FindEquivocation(branch, h) != nil || attest.FindEquivocation(branch, own) != nil {
				a.found(Equivocation, "at entry %d", seq)
			}
		}
	}
	return whole
}

// rounding allows for stamps being whole milliseconds.
const rounding = 5 * time.Millisecond

func millis(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }

// checkClocks holds each turn's charge between what the players' own times allow. They do not know
// the true instant of a stamp, but it lies between when its step was sent and when it was shown.
func (a *inquiry) checkClocks(h transcript.History) {
	var out []span
	for _, o := range slices.Concat(a.Ledger.outages[store.ShardOf(a.id)], a.record.outages) {
		// The grace is for reconnecting, so it is owed only to a game that was there.
		if !a.admitted.IsZero() && a.admitted.Before(o.to) {
			o.to = o.to.Add(o.grace)
		}
		out = append(out, o.span)
	}
	s, _ := transcript.NewState(h.Domain, h.Terms)
	last := span{a.offered, a.offered}
	for _, e := range h.Entries {
		stamped := span{last.from, time.Now()}
		if at, ok := a.firstShown[e.Seq]; ok {
			stamped.to = at
		}
		// A premove has the stamp of the entry before it.
		free := e.Stamp.AtMs == s.Clocks.AtMs
		if at, ok := a.sent[s.Line]; ok && e.Step.Kind.ByPlayer() && !free {
			stamped.from = at
		}
		if a.premoved[s.Line] {
			a.report.Counts["premoves"]++
			if !free {
				a.found(WrongAnswer, "entry %d is not the confirmed premove, at no cost", e.Seq)
			}
		}
		if s.Clocks.AtMs != 0 {
			a.checkTurn(s, e, last, stamped, out)
		}
		s, _ = s.Apply(e)
		last = stamped
	}
}

func (a *inquiry) checkTurn(s transcript.State, e transcript.Entry, began, ended span, out []span) {
	charged := millis(e.Stamp.AtMs - s.Clocks.AtMs - e.Stamp.PauseMs)
	if e.Stamp.PauseMs > 0 {
		a.report.Counts["turns with a pause"]++
	}
	if most := outside(out, began.from, ended.to); charged > most+a.Slack+rounding {
		a.found(OutageCharged, "entry %d charges %v of a turn from %s that had a referee for %v", e.Seq, charged, clock(began.from), most)
	}
	if least := outside(a.causes, began.to, ended.from); charged < least-a.Slack-rounding {
		a.found(Unearned, "entry %d charges %v of a turn from %s that had no fault for %v", e.Seq, charged, clock(began.from), least)
	}
	budget := millis(s.BudgetMs())
	if e.Step.Kind != transcript.Flag {
		if budget-charged < 50*time.Millisecond {
			a.report.Counts["steps in their last 50 ms"]++
		}
		return
	}
	a.report.Counts["flags"]++
	if heard, ok := a.heard[s.Line]; ok && outside(out, began.from, heard) < budget-a.Slack-rounding {
		a.found(FlaggedInTime, "entry %d: the owner had a step after %v of %v", e.Seq, outside(out, began.from, heard), budget)
	}
	due := budget + millis(int64(s.Clocks.Of(s.Due).QuotaMs))
	// Only time with no fault counts. A flag waits for a silent replica until its shards are taken
	// over, and failing writes can put that off for as long as they last.
	waited := outside(a.causes, began.to, a.absent[e.Seq])
	if waited > due+a.Slack+a.FlagDelay+flagLatency {
		a.found(FlagMissed, "entry %d, in a turn from %s, was due after %v and came after %v; it charges %v and pauses %d ms", e.Seq, clock(began.from), due, waited, charged, e.Stamp.PauseMs)
	}
}

// flagLatency is how long a flag may take to be written when nothing is wrong.
const flagLatency = 50 * time.Millisecond

func clock(t time.Time) string { return t.UTC().Format("15:04:05.000") }
