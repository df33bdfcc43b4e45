package peerclock

import (
	"fmt"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// maxNotices is how many LINKs and claims a seat may sign. Each costs its opponent an ACK.
const maxNotices = 256

// replay is the game and its clocks after both seats' records, merged in the one order that they allow.
type replay struct {
	game   *signedTerms
	chains seats[chain]
	taken  seats[int]
	// unanswered holds each seat's records that wait for their ACK, oldest first.
	unanswered seats[[]*record]
	notices    seats[int]

	steps []*record
	state *transcript.State
	// seen is the game as a seat knows it: after the last step that it made or acknowledged.
	seen seats[*transcript.State]

	turns    turns
	transit  transit
	budgetMs int64
	claim    *claim
	end      *ending
}

// claim is a valid flag claim on the turn under way.
type claim struct {
	*record
	// floors are those at the claim. A step that crosses it is charged against them, so that no
	// LINK signed during an outage can excuse the step.
	floors floors
	// refuted says that the due seat acknowledged the claim with time in hand.
	refuted bool
	// crossedBy is the step that ended the turn in time, until the claimant acknowledges it.
	crossedBy *record
}

func (g *signedTerms) replay(chains seats[chain]) (*replay, error) {
	rules := g.start.Terms.Clock
	rules.LagGainMs = 0 // only a referee refunds lag
	p := &replay{game: g, chains: chains, state: g.start, budgetMs: pauseBudgetMs(rules)}
	p.seen = seats[*transcript.State]{g.start, g.start}
	p.turns.rules, p.turns.clocks[0], p.turns.clocks[1] = rules, rules.Start(), rules.Start()
	for r := p.next(); r != nil && p.end == nil; r = p.next() {
		*p.taken.of(r.seat)++
		p.take(r)
	}
	switch black, white := chains[0].fault, chains[1].fault; {
	case black != "" && white != "":
		p.end = &ending{kind: Canceled, detail: black + ", and " + white, proven: true}
	case black != "":
		p.forfeit(goban.Black, black)
	case white != "":
		p.forfeit(goban.White, white)
	default:
		return p, p.complete()
	}
	return p, nil
}

// complete refuses chains that acknowledge a record which is not there.
func (p *replay) complete() error {
	for _, seat := range bothSeats {
		for _, r := range p.chains.of(seat).records {
			if r.op == opAck && !p.chains.of(seat.Opponent()).holds(r) {
				return transcript.BadRequest.Errorf("%v's record %d acknowledges %v's record %d, which is missing: report every record held", seat, r.seq, seat.Opponent(), r.target)
			}
		}
	}
	return nil
}

// next returns the record that comes next in the order, or nil.
func (p *replay) next() (first *record) {
	for _, seat := range bothSeats {
		left, other := p.chains.of(seat).records[*p.taken.of(seat):], seat.Opponent()
		if len(left) == 0 {
			continue
		}
		r := left[0]
		waits := r.op == opAck && (r.target > *p.taken.of(other) || !p.chains.of(other).holds(r))
		if !waits && (first == nil || r.rank() < first.rank()) {
			first = r
		}
	}
	return first
}

// rank orders two records that crossed, so that neither signer had seen the other's. Records that end
// the game go last. A claim goes before a step, so that it is judged on what its signer knew.
func (r *record) rank() int {
	switch r.op {
	case opStart, opAck:
		return 0
	case opLink, opClaim:
		return 1
	case opFlagged:
		return 3
	case opDispute:
		return 5
	case opCancel:
		return 6
	}
	if r.step.Kind == transcript.Resign {
		return 4
	}
	return 2
}

func (p *replay) take(r *record) {
	if r.op != opAck {
		*p.unanswered.of(r.seat) = append(*p.unanswered.of(r.seat), r)
	}
	switch {
	case r.op == opFlagged, p.turns.overdue(r.seat, r.at):
		p.flag(r)
	case r.op == opAck:
		p.ack(r)
	case r.op == opStep:
		p.step(r)
	case r.op == opLink, r.op == opClaim:
		p.notice(r)
	case r.op == opDispute:
		p.end = &ending{kind: Disputed, by: r, detail: fmt.Sprintf("%v's %v check failed at %v's record %d", r.seat, r.failed, r.seat.Opponent(), r.target)}
	case r.op == opCancel:
		p.end = &ending{kind: Canceled, by: r, detail: fmt.Sprintf("%v gave up waiting for the link", r.seat)}
	}
}

func (p *replay) ack(k *record) {
	waiting := p.unanswered.of(k.seat.Opponent())
	if len(*waiting) == 0 || (*waiting)[0].seq != k.target {
		p.forfeit(k.seat, fmt.Sprintf("%v's record %d is an ACK out of order", k.seat, k.seq))
		return
	}
	r := (*waiting)[0]
	*waiting = (*waiting)[1:]

	// Until both first turns are over no clock runs, so a delay gains nobody anything. A claim's delay
	// is not counted either: the step that crosses it is charged for the same outage.
	s, waived := sample{r.seat, k.at - r.at, k}, !*p.turns.played.of(goban.White) || r.op == opClaim
	switch c := p.claim; {
	case c != nil && r == c.crossedBy:
		p.transit.pausedMs += c.floors.excess(s)
		p.claim, waived = nil, true
	case c != nil && r == c.record:
		c.refuted = true
	}
	p.transit.add(s, waived)

	if r.op == opStep {
		*p.seen.of(k.seat) = r.after
		if r.after.Due == k.seat {
			p.turns.begin(r.after, k.at)
		}
	}
	switch {
	case p.transit.pausedMs > p.budgetMs:
		p.end = p.outOfBudget(k)
	case r.op == opStep && r.after.Result != nil:
		p.end = p.onBoard()
	}
}

func (p *replay) step(r *record) {
	before := *p.seen.of(r.seat)
	if err := r.apply(before); err != nil {
		p.forfeit(r.seat, fmt.Sprintf("%v's record %d holds a step that the protocol refuses: %v", r.seat, r.seq, err))
		return
	}
	if p.state.Result != nil && p.state.Result.Winner == r.seat.Opponent() {
		p.end = p.onBoard() // a resignation crossed the step that won anyway
		p.end.by = r
		return
	}
	// A resignation is signed on the line that its seat has seen, and drops a step that crossed it.
	p.steps = append(p.steps[:before.Seq], r)
	p.state, *p.seen.of(r.seat) = r.after, r.after
	if before.Due == r.seat {
		p.turns.step(before, r.after, r.at)
	}
	switch {
	case r.after.Result != nil && r.after.Result.Winner == r.seat.Opponent():
		p.end = p.onBoard() // no lie about time helps a seat to lose, so this needs no ACK
	case p.claim != nil && r.after.Due != r.seat:
		p.claim.crossedBy = r
	}
}

// apply sets r.after, if the protocol accepts the step and its signature.
func (r *record) apply(before *transcript.State) error {
	if r.after != nil {
		return nil
	}
	after, err := attest.Verifier{}.Entry(*before, r.entry(before.Seq+1))
	if err == nil {
		r.after = &after
	}
	return err
}

func (r *record) entry(seq uint32) transcript.Entry {
	return transcript.Entry{Seq: seq, Step: r.step, Signature: r.stepSignature}
}

func (p *replay) notice(r *record) {
	*p.notices.of(r.seat)++
	switch {
	case *p.notices.of(r.seat) > maxNotices:
		p.forfeit(r.seat, fmt.Sprintf("%v signed more than %d LINKs and claims", r.seat, maxNotices))
	case r.op == opLink:
		p.transit.link()
	case p.turns.running == r.seat.Opponent() && r.at >= p.claimableMs() && (p.claim == nil || p.claim.refuted):
		floors := p.transit.floors
		if p.claim != nil {
			floors = p.claim.floors
		}
		p.claim = &claim{record: r, floors: floors}
	}
}

// claimableMs is the first instant at which the running turn can be claimed, on the claimant's clock.
func (p *replay) claimableMs() int64 {
	f := p.transit.floors
	return p.turns.deadlineMs - f.lead(p.turns.running) + f.allowance() + 1
}
