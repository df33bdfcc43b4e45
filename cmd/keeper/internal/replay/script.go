package replay

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// script turns a record into the steps that its players send. Most records have no step for scoring,
// resigning or resuming, so the script follows an untimed copy of the game to see where they belong.
type script struct {
	turns []turn
	// states holds the game before each turn, and after the last.
	states []transcript.State
}

func (s *script) state() *transcript.State { return &s.states[len(s.states)-1] }

// add keeps a turn even if the rules refuse it, so that the refusal comes from the referee.
func (s *script) add(t turn) (legal bool) {
	next, err := s.state().Apply(transcript.Entry{Seq: s.state().Seq + 1, Step: t.step})
	s.turns, s.states = append(s.turns, t), append(s.states, next)
	return err == nil
}

// due adds a step by the seat that is due.
func (s *script) due(kind transcript.Kind, dead []goban.Point) {
	s.add(turn{step: transcript.Step{Seat: s.state().Due, Kind: kind, Dead: dead}})
}

func (s *script) keep(turns int) { s.turns, s.states = s.turns[:turns], s.states[:turns+1] }

func (r *record) script(t transcript.Terms) (*script, error) {
	t.Referee, t.Matchmaker = common.Address{}, common.Address{}
	start, err := transcript.NewState(domain, t)
	if err != nil {
		return nil, err
	}
	s := &script{states: []transcript.State{start}}
	stones := len(r.moves) // the moves up to the last one that is no pass
	for stones > 0 && r.moves[stones-1].step.Kind == transcript.Pass {
		stones--
	}
	for i, m := range r.moves {
		if s.state().Phase == transcript.Scoring {
			if i >= stones {
				break // no stone follows, so play does not resume and the further passes mean nothing
			}
			s.playOn()
		}
		if err := checkTurn(s.state(), m); err != nil {
			return nil, err
		}
		if !s.add(m) {
			return s, nil
		}
		r.score(s, m.scoring)
	}
	r.end(s)
	return s, nil
}

// playOn leaves scoring, for a stone that follows two passes. Under territory scoring it takes the
// passes back: other servers go on with ordinary play, where a resume here would make stones free.
func (s *script) playOn() {
	last := len(s.turns) - 1
	if s.state().Terms.Board.Territory && s.turns[last].step.Kind == transcript.Pass {
		s.keep(last - 1)
	} else {
		s.due(transcript.Resume, nil)
	}
}

// score adds the steps of scoring that the keeper's own records list after a move.
func (r *record) score(s *script, steps []string) {
	for _, text := range steps {
		name, taken, _ := strings.Cut(text, " ")
		state := s.state()
		step := transcript.Step{Seat: state.Due}
		switch {
		case state.Phase != transcript.Scoring:
			return
		case name == "propose" && state.Proposal == nil:
			step.Kind, step.Dead = transcript.Propose, []goban.Point{}
			if strings.HasPrefix(steps[len(steps)-1], "accept") { // a record keeps only an accepted proposal's points
				step.Dead = r.proposal(state.Board)
			}
		case name == "accept" && state.Proposal != nil && r.territory != nil:
			step.Kind = transcript.Accept
		case name == "resume":
			step.Kind = transcript.Resume
		default:
			return
		}
		s.add(turn{step: step, taken: taken})
	}
}

// checkTurn refuses a move that is out of turn or after the end, in words that fit a record.
func checkTurn(s *transcript.State, m turn) error {
	switch {
	case s.Result != nil && s.Result.Reason == transcript.MoveLimit:
		return outside("play after the move limit of %d, at move %d", s.Moves, m.number)
	case s.Result != nil:
		return outside("play after the second pair of passes, at move %d: a game resumes only once", m.number)
	case m.step.Seat != s.Due && s.Moves < int(s.Terms.Board.Handicap):
		return outside("White moves at move %d, before Black has placed the %d handicap stones of HA", m.number, s.Terms.Board.Handicap)
	case m.step.Seat != s.Due:
		return outside("one colour moves twice: %v, at move %d", m.step.Seat, m.number)
	}
	return nil
}

// refused adds the move's number to the referee's error.
func (t turn) refused(err error) error {
	if t.number == 0 {
		return fmt.Errorf("the referee refused %v: %w", t.step, err)
	}
	code, ok := errors.AsType[transcript.Code](err)
	if !ok {
		return fmt.Errorf("move %d: %w", t.number, err)
	}
	// What follows a semicolon is advice to a live player, so it is cut.
	why, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), code.Error()), ";")
	return fmt.Errorf("illegal at move %d: %w%s", t.number, code, why)
}
