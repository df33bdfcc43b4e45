// Package planner decides which calls take a game towards its settlement. Start with [Next]. It is pure:
// it reads no chain and signs nothing. The keeper and keeper settle both use it, and each decides
// what to pay for.
package planner

import (
	"fmt"
	"slices"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Case is what one party holds of a game.
type Case struct {
	// History has been verified, and State is the state after it.
	History transcript.History
	State   transcript.State
	// Revision is the channel's. Before the second, no flag can be declared.
	Revision uint8
	// Evidence is reported in place of any other call.
	Evidence *attest.Evidence
	// Refereed means that the caller stamps this game, so its players wait on the caller's resolve.
	Refereed bool
	// Frozen means that the caller may have lost steps of this game. It must not win by a claim.
	Frozen bool
	// Force is a signed step to play on the anchor, in forced play.
	Force *transcript.Entry
	// The referee's Acknowledge and Reopen, and a seat's Dispute, count only in Epoch. Each may be nil.
	// Dispute is used only to contest a declaration with an unfinished history.
	Epoch                        uint32
	Acknowledge, Reopen, Dispute transcript.Signature
}

// Next returns the calls that the channel would take now, in the order in which to send them. There
// are none if the game is settled, is being played, or waits for a deadline or a signature. There are
// none either while the history misses the anchor and nothing can be done without it.
func Next(c Case, g settle.GameState) ([]Call, error) {
	if c.State.ID != g.ID {
		return nil, fmt.Errorf("the history is of game %v, not %v", c.State.ID, g.ID)
	}
	p := plan{Case: c, chain: g}
	if g.Status != settle.Unopened {
		p.History.Signatures = transcript.Signatures{} // the channel reads them only once
	}
	if g.Epoch != c.Epoch {
		p.Acknowledge, p.Reopen, p.Dispute = nil, nil, nil
	}
	if err := p.make(); err != nil {
		return nil, err
	}
	return p.calls, nil
}

// Upcoming returns the first call of [Next], or else the one that the deadline will bring, with that
// deadline in Unix time. The call is nil if there is neither.
func Upcoming(c Case, g settle.GameState) (call *Call, notBeforeS int64, err error) {
	calls, err := Next(c, g)
	if err == nil && len(calls) == 0 && g.DeadlineS != 0 {
		g.NowS, notBeforeS = g.DeadlineS, g.DeadlineS
		calls, err = Next(c, g)
	}
	if len(calls) == 0 {
		return nil, 0, err
	}
	return &calls[0], notBeforeS, nil
}

// FalselyDeclared reports whether the chain holds a declared flag in which a history does not end.
// The history may only be out of date, so fetch the newest before acting on this.
func FalselyDeclared(s transcript.State, g settle.GameState) bool {
	declared := g.Candidate
	if declared == nil || !declared.Declared {
		return false
	}
	if s.Result == nil || s.Result.Reason != transcript.Time || s.Seq != declared.Seq || s.Transcript != declared.Transcript {
		return true
	}
	// A caller that kept only the candidate's position leaves these two zero.
	return declared.Winner != 0 && (declared.Winner != s.Result.Winner || declared.StartedAtMs != s.Clocks.StartedAtMs)
}

// plan collects the calls for one game.
type plan struct {
	Case
	chain settle.GameState
	calls []Call
}

func (p *plan) add(kind Kind, call settle.Call, defends bool) {
	c := Call{Call: call, Kind: kind, Defends: defends}
	if defends && !p.chain.Expired() {
		c.DeadlineS = p.chain.DeadlineS
	}
	p.calls = append(p.calls, c)
}

func (p *plan) make() error {
	g := p.chain
	contested := g.Status == settle.Dispute || g.Status == settle.Forced
	if p.Evidence != nil {
		evidence := *p.Evidence
		if g.Status != settle.Unopened {
			evidence.Signatures = transcript.Signatures{} // nobody has checked or bounded them
		}
		p.add(Report, settle.Report(&evidence), contested)
		return nil
	}
	if g.Status == settle.Settled {
		return nil
	}
	// Approvals settle a game in any state. Only resolving the very same result costs less.
	isCandidate := g.Candidate != nil && g.Candidate.Transcript == p.State.Transcript && !FalselyDeclared(p.State, g)
	if p.approved() && (!isCandidate || !g.Expired()) {
		if call, unapproved := settle.Agree(p.History); unapproved == nil {
			p.add(Agree, call, contested && !isCandidate)
			return nil
		}
	}
	if g.Status == settle.Forced {
		return p.inForcedPlay()
	}
	if err := p.dropUnbacked(); err != nil {
		return err
	}
	if g.Status == settle.Dispute {
		return p.inDispute()
	}
	return p.inPlay()
}

// approved spares most games the replay that [settle.Agree] makes.
func (p *plan) approved() bool {
	return p.State.Result != nil && len(p.History.Approvals.Black)+len(p.History.Approvals.White) > 0
}

// dropUnbacked cuts the history at its first forced step that the anchor lacks, since the channel would refuse it.
func (p *plan) dropUnbacked() (err error) {
	if backed := anchor.Backed(p.History, p.chain.Anchor.Seq); len(backed.Entries) < len(p.History.Entries) {
		p.History = backed
		p.State, err = backed.Replay()
	}
	return err
}

// inPlay puts a finished game on chain. An aborted game is finished too.
func (p *plan) inPlay() error {
	result := p.State.Result
	if result == nil {
		return nil
	}
	if result.Reason == transcript.Time && p.Revision >= 2 && p.chain.Epoch == 0 && !p.Frozen {
		if call, undeclarable := settle.Declare(p.History); undeclarable == nil {
			p.add(Declare, call, false)
			return nil
		}
	}
	return p.submit(Submit, nil)
}

func (p *plan) inDispute() error {
	g, h, finished := p.chain, p.History, p.State.Result != nil
	switch {
	case g.Expired():
		p.add(Resolve, settle.Resolve(h.Domain, h.Terms), p.Refereed && !g.Candidate.Finished)
		return nil
	case g.Candidate.Declared && !FalselyDeclared(p.State, g):
		return nil
	case g.Candidate.Declared && finished:
		return p.submit(Contest, nil)
	case g.Candidate.Declared && p.Dispute != nil:
		return p.submit(Contest, p.Dispute)
	case g.Candidate.Declared:
		return nil
	}
	if p.State.Rank().Outranks(g.Candidate.Rank) && !p.playsOn() {
		if err := p.submit(Answer, nil); err != nil {
			return err
		}
	}
	if p.Acknowledge != nil && !g.Acknowledged && !finished {
		p.add(Acknowledge, settle.Acknowledge(h.Domain, h.Terms, p.Acknowledge), true)
	}
	return nil
}

// playsOn reports whether the dispute will return the game to play with none of its entries cut off.
// Its every move then need not go on chain.
func (p *plan) playsOn() bool {
	best := p.chain.Candidate
	return p.State.Result == nil && p.chain.Acknowledged && anchor.On(p.History, best.Seq, best.Transcript)
}

func (p *plan) submit(kind Kind, dispute transcript.Signature) error {
	if !p.chain.Anchor.On(p.History) {
		return nil
	}
	call, err := settle.Submit(p.History, dispute)
	if err == nil {
		p.add(kind, call, kind != Submit)
	}
	return err
}

func (p *plan) inForcedPlay() error {
	g, h := p.chain, p.History
	if g.Expired() {
		if !p.Frozen {
			p.add(Claim, settle.Claim(h.Domain, h.Terms), false)
		}
		return nil
	}
	step := p.Force
	seq := g.Anchor.Seq
	if step == nil && p.State.Seq > seq && h.Entries[seq].Stamp == nil && len(h.Entries[seq].Signature) > 0 {
		step = &h.Entries[seq]
	}
	if step != nil && step.Seq == g.Anchor.Seq+1 && g.Anchor.On(h) {
		forced := transcript.Entry{Seq: step.Seq, Step: step.Step, Signature: step.Signature}
		h.Entries = append(slices.Clip(h.Entries[:g.Anchor.Seq]), forced)
		call, err := settle.Force(h)
		if err != nil {
			return err
		}
		p.add(Force, call, p.Force != nil)
		if p.Force != nil {
			return nil // the step ends the epoch for which a Reopen was signed
		}
	}
	if p.Reopen != nil {
		p.add(Reopen, settle.Reopen(h.Domain, h.Terms, p.Reopen), true)
	}
	return nil
}
