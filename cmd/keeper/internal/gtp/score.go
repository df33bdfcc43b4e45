package gtp

import (
	"context"
	"slices"

	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// score proposes what the engine sees. It accepts a proposal unless the engine's own would change
// the outcome in its favour, and then resumes.
func (e *Engine) score(ctx context.Context, s transcript.State) (transcript.Step, error) {
	marked, err := e.dead(ctx, s.Board)
	if err == nil && s.Terms.Board.Territory {
		var neutral []goban.Point
		neutral, err = e.neutral(ctx, s, marked)
		marked = append(marked, neutral...)
	}
	if err != nil || s.Proposal == nil {
		return transcript.Step{Seat: s.Due, Kind: transcript.Propose, Dead: marked}, err
	}
	accept := transcript.Step{Seat: s.Due, Kind: transcript.Accept}
	theirs, err := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: accept})
	if err != nil {
		return accept, err
	}
	s.Proposal = marked
	ours, err := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: accept})
	if err != nil {
		return accept, err
	}
	worth := map[goban.Color]int{s.Due: 1, s.Due.Opponent(): -1}
	if worth[ours.Result.Winner] > worth[theirs.Result.Winner] {
		return transcript.Step{Seat: s.Due, Kind: transcript.Resume}, nil
	}
	return accept, nil
}

// dead returns whole chains: the engine's, or the built-in estimate if it has no opinion.
func (e *Engine) dead(ctx context.Context, b goban.Board) ([]goban.Point, error) {
	named, ok, err := e.status(ctx, "dead")
	if err != nil {
		return nil, err
	}
	if !ok {
		return bot.Dead(b), nil
	}
	dead := []goban.Point{}
	for _, p := range named {
		if !slices.Contains(dead, p) {
			dead = append(dead, b.Chain(p)...)
		}
	}
	return dead, nil
}

// status asks for the points with a final status, and reports whether the engine listed them.
func (e *Engine) status(ctx context.Context, status string) (points []goban.Point, ok bool, err error) {
	if !e.knows("final_status_list") {
		return nil, false, nil
	}
	return e.points(ctx, "final_status_list "+status)
}
