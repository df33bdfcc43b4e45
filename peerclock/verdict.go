package peerclock

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Status says how far a verdict can be trusted.
type Status string

const (
	// Unfinished means that the records show no ending.
	Unfinished Status = "unfinished"
	// Provisional means that the ending is one seat's word. The other's records may overturn it.
	Provisional Status = "provisional"
	// Confirmed means that both seats signed the ending, or that a seat's own signatures convict it.
	Confirmed Status = "confirmed"
)

// Ending is the way in which a game ended.
type Ending string

const (
	// OnBoard is a count or a resignation.
	OnBoard Ending = "board"
	// Flagged is a loss on time, by the loser's own record.
	Flagged Ending = "flagged"
	// FlagClaim is a loss on time, by the winner's claim.
	FlagClaim Ending = "flag_claim"
	// Forfeit is a loss by signing what no honest device signs.
	Forfeit Ending = "forfeit"
	// Canceled is an outage that the game did not survive. It has no result.
	Canceled Ending = "canceled"
	// Disputed is a failed live check. It has no result.
	Disputed Ending = "disputed"
)

// Verdict is what a game's records show.
type Verdict struct {
	Game   common.Hash `json:"game"`
	Status Status      `json:"status"`
	Ending Ending      `json:"ending,omitempty"`
	// Detail explains the ending to a person.
	Detail string `json:"detail,omitempty"`
	// Result is nil in an unfinished, canceled or disputed game.
	Result *transcript.Result `json:"result"`
	// Black and White are the clocks after each seat's last whole turn.
	Black byoyomi.SeatClock `json:"black"`
	White byoyomi.SeatClock `json:"white"`
	// PausedMs is the excess so far. More than PauseBudgetMs cancels the game.
	PausedMs      int64 `json:"pausedMs"`
	PauseBudgetMs int64 `json:"pauseBudgetMs"`
	RoundTripMs   int64 `json:"roundTripMs"`
	// OffsetMs is Black's clock minus White's.
	OffsetMs int64 `json:"offsetMs"`
	// AllowanceMs is how much slower than the fastest a message may be at no cost.
	AllowanceMs int64 `json:"allowanceMs"`
	// History holds the steps as a casual game, which verifies and settles like any other.
	History transcript.History `json:"-"`
}

// String gives the verdict in one line.
func (v Verdict) String() string {
	switch {
	case v.Status == Unfinished:
		return string(v.Status)
	case v.Result == nil:
		return fmt.Sprintf("%s, %s: %s", v.Ending, v.Status, v.Detail)
	}
	return fmt.Sprintf("%s, %s: %s", v.Result.Text, v.Status, v.Detail)
}

type ending struct {
	kind   Ending
	detail string
	result *transcript.Result
	// The ending is confirmed if it is proven, or if the other seat has acknowledged the record by.
	proven bool
	by     *record
}

func (p *replay) forfeit(seat goban.Color, detail string) {
	p.end = &ending{kind: Forfeit, detail: detail, result: transcript.NewResult(seat.Opponent(), transcript.Abandonment), proven: true}
}

func (p *replay) flag(r *record) {
	if p.claim != nil && p.claim.seat != r.seat {
		p.end = p.claimed(true)
		return
	}
	p.end = &ending{kind: Flagged, by: r, detail: fmt.Sprintf("%v ran out of time", r.seat), result: transcript.NewResult(r.seat.Opponent(), transcript.Time)}
}

func (p *replay) claimed(proven bool) *ending {
	seat := p.claim.seat
	return &ending{kind: FlagClaim, proven: proven, detail: fmt.Sprintf("%v claimed %v's flag", seat, seat.Opponent()), result: transcript.NewResult(seat, transcript.Time)}
}

func (p *replay) onBoard() *ending {
	last := p.steps[len(p.steps)-1]
	return &ending{kind: OnBoard, by: last, detail: fmt.Sprintf("the last step was %v", last.step), result: p.state.Result}
}

func (p *replay) outOfBudget(by *record) *ending {
	return &ending{kind: Canceled, by: by, detail: fmt.Sprintf("delays used up the pause budget of %d ms", p.budgetMs)}
}

// standing returns how the game ends if no more records come, or nil.
func (p *replay) standing() *ending {
	switch c := p.claim; {
	case p.end != nil:
		return p.end
	case c != nil && c.crossedBy != nil:
		return &ending{kind: Canceled, detail: fmt.Sprintf("%v moved during an outage, and %v claimed the flag", c.seat.Opponent(), c.seat)}
	case c != nil && p.chains.of(c.seat.Opponent()).silentPast(p.turns.deadlineMs):
		return p.claimed(true)
	case c != nil && !c.refuted:
		return p.claimed(false)
	case p.state.Result != nil:
		return p.onBoard()
	}
	return nil
}

func (p *replay) status() Status {
	switch end := p.standing(); {
	case end == nil:
		return Unfinished
	case end.proven, end.by != nil && p.chains.of(end.by.seat.Opponent()).acknowledges(end.by.seq):
		return Confirmed
	}
	return Provisional
}

func (p *replay) verdict() Verdict {
	g, link := p.game, p.transit
	v := Verdict{
		Game: g.start.ID, Status: p.status(), Black: p.turns.clocks[0], White: p.turns.clocks[1], PauseBudgetMs: p.budgetMs,
		History: transcript.History{
			Version: transcript.Version, Domain: g.domain, Terms: g.start.Terms, Signatures: g.signatures,
			Entries: make([]transcript.Entry, len(p.steps)),
		},
	}
	for i, r := range p.steps {
		v.History.Entries[i] = r.entry(uint32(i + 1))
	}
	if end := p.standing(); end != nil {
		if link.settling {
			link.settle()
		}
		if link.pausedMs > p.budgetMs && end.result != nil && end.kind != Forfeit {
			end = p.outOfBudget(nil)
		}
		v.Ending, v.Detail, v.Result = end.kind, end.detail, end.result
	}
	v.PausedMs, v.RoundTripMs, v.OffsetMs, v.AllowanceMs = link.pausedMs, max(0, link.floors.roundTrip()), link.floors.offset(), link.floors.allowance()
	return v
}
