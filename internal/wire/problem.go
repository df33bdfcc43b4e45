package wire

import (
	"errors"
	"net/http"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"
)

// The refusals that a keeper adds to the protocol's.
const (
	NotFound      transcript.Code = "not_found"
	Conflict      transcript.Code = "conflict"
	UnknownParent transcript.Code = "unknown_parent"
	NotStarted    transcript.Code = "not_started"
	HeldOnChain   transcript.Code = "on_chain"
	GameFrozen    transcript.Code = "frozen"
	CursorExpired transcript.Code = "cursor_expired"
	TooLarge      transcript.Code = "too_large"
	WrongReferee  transcript.Code = "wrong_referee"
	Lapsed        transcript.Code = "lapsed"
	RateLimited   transcript.Code = "rate_limited"
	Full          transcript.Code = "full"
	Held          transcript.Code = "held"
	Unavailable   transcript.Code = "unavailable"
)

// Problem is a refusal, as RFC 9457 writes it. It wraps its code.
type Problem struct {
	Title  string          `json:"title"`
	Status int             `json:"status"`
	Code   transcript.Code `json:"code" doc:"A stable name for programs."`
	Detail string          `json:"detail" doc:"What was wrong, and what to do."`
	Seq    *uint32         `json:"seq,omitempty" doc:"With a 409: the head's seq."`
	Line   *common.Hash    `json:"line,omitempty" doc:"With a 409: the head's line."`
}

func (p *Problem) Error() string { return string(p.Code) + ": " + p.Detail }
func (p *Problem) Unwrap() error { return p.Code }

// ProblemOf returns err as a problem. An error with no code is the keeper's own fault: it becomes
// Unavailable, and its text, which may describe the keeper's insides, is left out.
func ProblemOf(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	code, ok := errors.AsType[transcript.Code](err)
	detail := strings.Replace(err.Error(), string(code)+": ", "", 1)
	if !ok {
		code, detail = Unavailable, "the keeper cannot do this now, and clocks are paused while it cannot write; send the same request again"
	}
	status := statusOf(code)
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func statusOf(code transcript.Code) int {
	switch code {
	case transcript.BadRequest:
		return http.StatusBadRequest
	case transcript.BadSignature, transcript.BadAttestation:
		return http.StatusForbidden
	case NotFound:
		return http.StatusNotFound
	case transcript.NotYourTurn, Conflict, UnknownParent, NotStarted, transcript.OutOfTime, transcript.GameOver, HeldOnChain, GameFrozen:
		return http.StatusConflict
	case CursorExpired:
		return http.StatusGone
	case TooLarge:
		return http.StatusRequestEntityTooLarge
	case RateLimited:
		return http.StatusTooManyRequests
	case Full, Held, Unavailable:
		return http.StatusServiceUnavailable
	}
	return http.StatusUnprocessableEntity
}
