package replay

import (
	"slices"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// end adds the steps that lead to the record's result. A Flag stands for waiting until it falls.
func (r *record) end(s *script) {
	loser := r.claim.winner.Opponent()
	if r.isOwn() && r.claim.reason == transcript.AgreedCount && r.territory == nil {
		return // the count is the chain's, of another history
	}
	if s.state().Result != nil && (r.claim.reason == transcript.Resignation || r.claim.reason == transcript.Time) {
		r.warnf("move %d is left out: it would end the game before the record does", s.turns[len(s.turns)-1].number)
		s.keep(len(s.turns) - 1)
	}
	switch r.claim.reason {
	case transcript.Resignation:
		s.add(turn{step: transcript.Step{Seat: loser, Kind: transcript.Resign}})
	case transcript.Time:
		if n := len(s.turns); n > 0 && s.turns[n-1].step.Seat == loser && s.state().Due != loser {
			s.keep(n - 1) // some servers record the move that came too late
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
		if r.Info("RE") == "" || r.territory != nil {
			r.count(s)
		}
	}
}

// count has the players agree on the record's territory, if the game is in scoring.
func (r *record) count(s *script) {
	if s.state().Phase != transcript.Scoring {
		return
	}
	if s.state().Proposal == nil {
		s.due(transcript.Propose, r.proposal(s.state().Board))
	}
	s.due(transcript.Accept, nil)
}

// proposal names as dead each chain that has a stone in the other colour's territory. Under territory
// scoring it also names as neutral each empty point that would count, but that TB and TW leave out.
func (r *record) proposal(board goban.Board) []goban.Point {
	marked := []goban.Point{}
	kill := func(p goban.Point) {
		if !slices.Contains(marked, p) {
			marked = append(marked, board.Chain(p)...)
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
	if !r.board.Territory || r.territory == nil {
		return marked
	}
	black, white := board.Area(marked)
	for i, area := range [][]goban.Point{black, white} {
		for _, p := range area {
			if board.At(p) == goban.Empty && !slices.Contains(r.territory[goban.Black+goban.Color(i)], p) {
				marked = append(marked, p)
			}
		}
	}
	return marked
}
