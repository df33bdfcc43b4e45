package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"runtime/debug"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const problemType = "application/problem+json"

func unreadable(why string) error {
	return transcript.BadRequest.Errorf("%.400s; /openapi.json has the form of each request", why)
}

// problemOf counts a refusal. If the error is the keeper's own, only the log gets its text.
func (s *server) problemOf(err error) wire.Problem {
	p := *wire.ProblemOf(err)
	metrics.Refusals.WithLabelValues(string(p.Code)).Inc()
	if !errors.Is(err, p.Code) && !errors.Is(err, context.Canceled) {
		s.faults.Warn().Err(err).Msg("cannot answer a request")
	}
	if len(p.Detail) > maxDetail {
		p.Detail = p.Detail[:maxDetail] + "…"
	}
	return p
}

// survive, when deferred, logs a panic and hands an error to failed.
func (s *server) survive(failed func(error)) {
	if p := recover(); p != nil {
		s.Log.Error().Any("panic", p).Bytes("stack", debug.Stack()).Msg("a handler failed")
		failed(wire.Unavailable.Errorf("the keeper failed on this request; its log says why"))
	}
}

func (s *server) refuse(w http.ResponseWriter, err error) {
	p := s.problemOf(err)
	if p.Status == http.StatusTooManyRequests || p.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Del("Content-Disposition")
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p)
}

// maxDetail keeps a refusal small even if it quotes the request.
const maxDetail = 2000
