package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const problemType = "application/problem+json"

// problem is a wire.Problem as huma writes errors.
type problem struct{ wire.Problem }

func (p *problem) GetStatus() int          { return p.Status }
func (*problem) ContentType(string) string { return problemType }

func (p *problem) GetHeaders() http.Header {
	if p.Status == http.StatusTooManyRequests || p.Status == http.StatusServiceUnavailable {
		return http.Header{"Retry-After": {"1"}}
	}
	return nil
}

// huma raises errors of its own for parameters and bodies that it cannot read. It offers no way
// to shape them but this variable.
func init() {
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		if status >= http.StatusInternalServerError {
			return &problem{*wire.ProblemOf(errors.New(message))}
		}
		var details []string
		for _, cause := range causes {
			if d, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
				details = append(details, d.Location+": "+d.Message)
			}
		}
		if details != nil {
			message = strings.Join(details, "; ")
		}
		return &problem{*wire.ProblemOf(unreadable(message))}
	}
}

func unreadable(why string) error {
	return transcript.BadRequest.Errorf("%.400s; /openapi.json has the form of each request", why)
}

// problemOf counts a refusal, and logs what the client is not told.
func (s *server) problemOf(err error) *problem {
	p := wire.ProblemOf(err)
	metrics.Refusals.WithLabelValues(string(p.Code)).Inc()
	if !errors.Is(err, p.Code) && !errors.Is(err, context.Canceled) {
		s.faults.Warn().Err(err).Msg("cannot answer a request")
	}
	return &problem{*p}
}

func (s *server) refuse(w http.ResponseWriter, err error) {
	p := s.problemOf(err)
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p)
}
