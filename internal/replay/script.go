package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// script turns a record into the steps that its players send. A record has no step for scoring,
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

func (r *record) script(d transcript.Domain, t transcript.Terms) (*script, error) {
	t.Referee, t.Matchmaker = common.Address{}, common.Address{}
	start, err := transcript.NewState(d, t)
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
				break // play does not resume, so these passes are the server's noise
			}
			s.due(transcript.Resume, nil)
		}
		if err := admits(s.state(), m); err != nil {
			return nil, err
		}
		if !s.add(m) {
			return s, nil
		}
	}
	r.end(s)
	return s, nil
}

// admits names the ways in which a record can leave the rules without an illegal move.
func admits(s *transcript.State, m turn) error {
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

// end adds the steps that lead to the record's result. A Flag stands for waiting until it falls.
func (r *record) end(s *script) {
	loser := r.claim.winner.Opponent()
	if s.state().Result != nil && (r.claim.reason == transcript.Resignation || r.claim.reason == transcript.Time) {
		r.warnf("move %d is left out: it would end the game before the record does", s.turns[len(s.turns)-1].number)
		s.keep(len(s.turns) - 1)
	}
	switch r.claim.reason {
	case transcript.Resignation:
		s.add(turn{step: transcript.Step{Seat: loser, Kind: transcript.Resign}})
	case transcript.Time:
		if n := len(s.turns); n > 0 && s.turns[n-1].step.Seat == loser && s.state().Due != loser {
			s.keep(n - 1) // the late move, which this server recorded
		}
		if s.state().Due == loser {
			s.turns = append(s.turns, turn{step: transcript.Step{Kind: transcript.Flag}})
		}
	case transcript.Void:
		if !s.state().WhiteHasMoved() {
			s.add(turn{step: transcript.Step{Kind: transcript.Abort}})
		}
	case transcript.AgreedCount:
		// Many records leave out the closing passes. Marked territory shows that the position is
		// final, and so does a board that counts to RE as it stands.
		stopped, played := s.state().Phase == transcript.Playing, len(s.turns)
		for range 2 {
			if s.state().Phase == transcript.Playing {
				s.due(transcript.Pass, nil)
			}
		}
		r.count(s)
		exact := r.agrees(s.state().Result) && r.claim.margin != 0
		if stopped && (s.state().Result == nil || r.territory == nil && !exact) {
			s.keep(played)
		}
	case transcript.Unfinished:
		if r.Info("RE") != "?" || r.territory != nil {
			r.count(s)
		}
	}
}

// count agrees on the chains that have a stone in the other colour's territory.
func (r *record) count(s *script) {
	if s.state().Phase != transcript.Scoring {
		return
	}
	board, dead := s.state().Board, []goban.Point{}
	kill := func(p goban.Point) {
		if !slices.Contains(dead, p) {
			dead = append(dead, board.Chain(p)...)
		}
	}
	for _, p := range r.crossed {
		kill(p)
	}
	for _, owner := range []goban.Color{goban.Black, goban.White} {
		for _, p := range r.territory[owner] {
			if board.At(p) == owner.Opponent() {
				kill(p)
			}
		}
	}
	s.due(transcript.Propose, dead)
	s.due(transcript.Accept, nil)
}

// refused words the referee's refusal of a turn.
func (t turn) refused(err error) error {
	if t.number == 0 {
		return fmt.Errorf("the referee refused %v: %w", t.step, err)
	}
	code, ok := errors.AsType[transcript.Code](err)
	if !ok {
		return fmt.Errorf("move %d: %w", t.number, err)
	}
	// The advice after a semicolon is for a player, and a record cannot take it.
	why, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), code.Error()), ";")
	return fmt.Errorf("illegal at move %d: %w%s", t.number, code, why)
}
