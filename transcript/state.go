// Package transcript defines a game as the protocol signs it: [Terms], steps, stamps and the two
// hash chains. Start with [NewState], or with [ParseHistory] and [History.Replay] for a saved game.
//
// [State.Apply] is the one function that applies an entry; live play, recovery, verifying and replay
// all call it. It is pure, and checks no signature: package attest does that.
package transcript

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
)

// Phase is the part of the game that is under way.
type Phase string

// Two passes in a row lead from Playing to Scoring, and a resume leads back once.
const (
	Playing Phase = "play"
	Scoring Phase = "scoring"
	Over    Phase = "over"
)

// State is a game after some entries. It is a value: treat its fields as read-only, and get the
// next state from [State.Apply].
type State struct {
	Terms Terms
	ID    common.Hash
	// Seq counts the entries, and Forced the unstamped ones of a ranked game.
	Seq, Forced uint32
	// Line hashes the players' steps; Transcript hashes every entry with its stamp.
	Line, Transcript common.Hash

	// Board still shows the dead stones after a count.
	Board goban.Board
	Phase Phase
	// Due is the seat whose clock runs, and Empty once the game is over.
	Due goban.Color
	// Moves counts plays and passes. Passes counts the passes since the last play or resume, leaving
	// out the one that took the button.
	Moves, Passes int
	Resumed       bool
	// Button is the seat that passed first after a resume under territory scoring, or Empty.
	Button goban.Color
	// proposer is set by a resume.
	proposer goban.Color
	// cost is what territory scoring takes off Black's and White's area.
	cost [2]uint16
	// Proposal is nil until dead stones are proposed, and again after a resume. Under territory
	// scoring it may also hold neutral points: [goban.Board.SplitMarks] tells them apart.
	Proposal []goban.Point
	Clocks   Clocks
	// Result is nil until the game is over.
	Result *Result

	separator common.Hash
	support   uint32
	lastSeat  goban.Color
}

// NewState checks the terms and returns the game before its first entry.
func NewState(d Domain, t Terms) (State, error) {
	if d != NewDomain(d.ChainID, d.VerifyingContract) {
		return State{}, InvalidTerms.Errorf(`the domain needs the name "Tachiai" and the version "1"`)
	}
	if err := t.Validate(); err != nil {
		return State{}, err
	}
	id := d.GameID(t)
	return State{
		Terms: t, ID: id, Line: id, Transcript: id,
		Board: goban.New(int(t.Board.Size)), Phase: Playing, Due: goban.Black,
		Clocks:    Clocks{Black: t.Clock.Start(), White: t.Clock.Start()},
		separator: d.separator(),
	}, nil
}

// Apply returns the state after e. If the protocol refuses e, it returns s and an error with a [Code].
func (s State) Apply(e Entry) (State, error) {
	next := s
	if err := next.apply(e); err != nil {
		return s, err
	}
	return next, nil
}

func (s *State) apply(e Entry) error {
	step, due := e.Step, s.Due
	line, err := step.Line(s.Line, s.Board.Size())
	switch {
	case err != nil:
		return err
	case s.Result != nil:
		return GameOver.Errorf("the game has ended, %s", s.Result.Text)
	case e.Seq != s.Seq+1:
		return BadRequest.Errorf("the entry has seq %d where %d comes next", e.Seq, s.Seq+1)
	case step.Kind.ByPlayer() && step.Kind != Resign && step.Seat != due:
		return NotYourTurn.Errorf("%v is due; wait for that step", due)
	}
	if err := s.runClock(step, e.Stamp); err != nil {
		return err
	}
	if err := s.take(step); err != nil {
		return err
	}
	if s.Result != nil {
		s.Phase, s.Due = Over, goban.Empty
	} else if s.Terms.Ranked() && s.Due != due {
		s.endTurn(due)
	}

	if step.Kind.ByPlayer() {
		if s.lastSeat == step.Seat.Opponent() {
			s.support++
		}
		s.lastSeat = step.Seat
	}
	s.Seq, s.Line = e.Seq, line
	s.Transcript = e.Link(line).After(s.Transcript)
	return nil
}

// Link returns what e adds to the transcript, given the line after its step.
func (e Entry) Link(line common.Hash) Link {
	l := Link{Line: line, Kind: e.Step.Kind}
	if e.Stamp != nil {
		l.Stamp = *e.Stamp
	}
	return l
}

// WhiteHasMoved reports whether the game is past the point where it can be aborted.
func (s State) WhiteHasMoved() bool { return s.Moves > max(1, int(s.Terms.Board.Handicap)) }

// Rank is a history's place in the order that decides a dispute.
type Rank struct {
	// Support counts the players' steps that follow a step by the other seat.
	Support  uint32 `json:"support"`
	Finished bool   `json:"finished"`
	Seq      uint32 `json:"seq"`
}

// Rank returns the rank of the history that led to s.
func (s State) Rank() Rank { return Rank{s.support, s.Result != nil, s.Seq} }

// Outranks reports whether r is strictly better than o.
func (r Rank) Outranks(o Rank) bool {
	switch {
	case r.Support != o.Support:
		return r.Support > o.Support
	case r.Finished != o.Finished:
		return r.Finished
	}
	return r.Seq > o.Seq
}
