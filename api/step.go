package api

import (
	"context"
	"reflect"

	fastjson "github.com/go-json-experiment/json/v1" // encoding/json's rules, in half the time

	"github.com/tachiai-go/keeper/internal/wire"
)

// stepRoute does not use handle, because the limits treat steps apart. A step waits for nothing
// between its last byte and its stamp, and counts against its sender only if it adds no entry.
func (s *server) stepRoute() {
	op := operation{
		route: "POST /v1/games/{id}/steps", name: "step", summary: "Play a signed step; a repeat gets the stored entry",
		input: reflect.TypeFor[wire.Submission](), answer: reflect.TypeFor[wire.Entry](),
	}
	s.register(op, func(req *request) error {
		s.silence.heardStep()
		answer, err := s.playStep(req, op)
		if (err != nil || s.limits.isRepeat(req.id, answer.Seq)) && !s.limits.wastedStep(req) {
			return errTooManyRequests
		}
		if err != nil {
			return err
		}
		req.header().Set("Content-Type", "application/json")
		return req.answer(rawAnswer(answer.JSON))
	})
}

func (s *server) playStep(req *request, op operation) (stepAnswer, error) {
	if err := req.read(op); err != nil {
		return stepAnswer{}, err
	}
	// An address that floods the keeper may still send a game's next step, but only a few at a time.
	flooding := s.limits.floods(req)
	if flooding {
		if err := req.awaitTurn(wasteful); err != nil {
			return stepAnswer{}, err
		}
	}
	step := passedStep{Game: req.id, Body: req.body, Client: req.client}
	return hereOrAtOwner(s, req, req.id,
		func() (stepAnswer, error) { return s.playHere(req.paced(req.Context()), step, flooding) },
		func(url string) (stepAnswer, error) { return s.passStep(url, step) })
}

// playHere plays a step if this replica owns its game. With onlyNext, it spends no check on one
// that cannot be the game's next.
func (s *server) playHere(ctx context.Context, step passedStep, onlyNext bool) (stepAnswer, error) {
	if err := s.referee.Owns(step.Game); err != nil {
		return stepAnswer{}, err
	}
	var sub wire.Submission
	if err := fastjson.Unmarshal(step.Body, &sub); err != nil {
		return stepAnswer{}, unreadable("body: " + err.Error())
	}
	if onlyNext && !s.referee.Awaits(step.Game, sub.Parent) {
		return stepAnswer{}, errTooManyRequests
	}
	entry, err := s.referee.Step(ctx, step.Game, sub)
	if err != nil {
		return stepAnswer{}, err
	}
	text, err := wire.AppendEntry(make([]byte, 0, 896), &entry)
	return stepAnswer{JSON: append(text, '\n'), Seq: entry.Seq}, err
}
