package gtp

import (
	"context"
	"slices"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/bot"
	"github.com/tachiai-go/keeper/transcript"
)

// score proposes the engine's dead stones. It accepts a proposal unless the engine's own would
// change the outcome in its favour, and then resumes.
func (e *Engine) score(ctx context.Context, s transcript.State) (transcript.Step, error) {
	dead, err := e.dead(ctx, s.Board)
	if err != nil || s.Proposal == nil {
		return transcript.Step{Seat: s.Due, Kind: transcript.Propose, Dead: dead}, err
	}
	accept := transcript.Step{Seat: s.Due, Kind: transcript.Accept}
	theirs, err := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: accept})
	if err != nil {
		return accept, err
	}
	s.Proposal = dead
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
	if !e.knows("final_status_list") {
		return bot.Dead(b), nil
	}
	named, ok, err := e.points(ctx, "final_status_list dead")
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
