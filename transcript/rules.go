package transcript

import (
	"github.com/tachiai-go/keeper/goban"
)

var illegalMoves = map[error]Code{
	goban.ErrOffBoard: OffBoard,
	goban.ErrOccupied: Occupied,
	goban.ErrSuicide:  Suicide,
	goban.ErrSuperko:  Superko,
	// A keeper never shows this one: it replays the game and tries again.
	goban.ErrPastUnknown: Superko,
}

// take changes the board, the phase and the due seat. The turn and the clock are checked already.
func (s *State) take(step Step) error {
	switch step.Kind {
	case Play, Pass:
		return s.move(step)
	case Propose, Accept, Resume:
		return s.score(step)
	case Resign:
		s.Result = NewResult(step.Seat.Opponent(), Resignation)
	case Flag:
		s.Result = NewResult(s.Due.Opponent(), Time)
	case Abort:
		if s.WhiteHasMoved() {
			return WrongPhase.Errorf("White has moved, so the game cannot be aborted; resign instead")
		}
		s.Result = NewResult(goban.Empty, Void)
	}
	return nil
}

func (s *State) move(step Step) error {
	handicap, territory := int(s.Terms.Board.Handicap), s.Terms.Board.Territory
	switch {
	case s.Phase != Playing:
		return WrongPhase.Errorf("the game is in scoring: propose, accept or resume")
	case step.Kind == Pass && s.Moves < handicap:
		return WrongPhase.Errorf("Black places all %d handicap stones before passing", handicap)
	case step.Kind == Pass && territory && s.Resumed && s.Button == goban.Empty:
		s.Button = step.Seat
		if step.Seat != s.proposer {
			s.cost[s.proposer-goban.Black]++
		}
	case step.Kind == Pass:
		s.Passes++
	default:
		board, err := s.Board.Play(step.Seat, step.Point)
		if err != nil {
			return illegalMoves[err].Errorf("%v: %w; choose another move", step, err)
		}
		s.Board, s.Passes = board, 0
		if territory && !s.Resumed {
			s.cost[step.Seat-goban.Black]++
		}
	}
	s.Moves++
	if s.Moves >= handicap {
		s.Due = s.Due.Opponent()
	}
	size := s.Board.Size()
	switch {
	case s.Passes == 2 && s.Resumed:
		s.Result = s.count(PlayedOut, nil)
	case s.Passes == 2:
		s.Phase = Scoring
	case s.Moves >= 3*size*size:
		s.Result = s.count(MoveLimit, nil)
	}
	return nil
}

func (s *State) score(step Step) error {
	proposed := s.Proposal != nil
	switch {
	case s.Phase != Scoring:
		return WrongPhase.Errorf("%v belongs to scoring, which opens after two passes in a row", step.Kind)
	case step.Kind == Propose && proposed:
		return WrongPhase.Errorf("dead stones are proposed already: accept or resume")
	case step.Kind == Accept && !proposed:
		return WrongPhase.Errorf("there is no proposal to accept: propose or resume")
	case step.Kind == Propose:
		dead := step.Dead
		if s.Terms.Board.Territory {
			dead, _ = s.Board.SplitMarks(dead)
		}
		if err := s.Board.CheckDead(dead); err != nil {
			return BadProposal.Errorf("%w; mark whole chains", err)
		}
		s.Proposal, s.Due = append([]goban.Point{}, step.Dead...), s.Due.Opponent()
	case step.Kind == Accept:
		s.Result = s.count(AgreedCount, s.Proposal)
	default:
		if proposed {
			s.Due = s.Due.Opponent()
		}
		s.Phase, s.Proposal, s.Passes, s.Resumed = Playing, nil, 0, true
		s.proposer = s.Due
	}
	return nil
}
