package api

import (
	"time"

	"github.com/tachiai-go/keeper/api/internal/challenge"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

type challengeQuery struct {
	Unless wire.ChallengeStatus `query:"unless" enum:"open,taken" doc:"The status that you know."`
	WaitMs int                  `query:"waitMs" minimum:"0" maximum:"60000" doc:"How long to wait for another status."`
}

func (s *server) challengeRoutes() {
	desk := challenge.New(s.referee)
	changeChallenge(s, "POST /v1/challenges", "postChallenge", "Post a challenge, or keep it for another hour",
		func(req *request, in wire.NewChallenge) (wire.Challenge, error) {
			return desk.Open(req.Context(), in.Terms, req.client)
		})
	handle(s, operation{route: "GET /v1/challenges/{id}", name: "getChallenge", summary: "Read a challenge, or wait for it to change"},
		func(req *request, in challengeQuery) (wire.Challenge, error) {
			return longPoll(s, req, in.WaitMs, func(wait time.Duration) (wire.Challenge, bool, error) {
				c, err := desk.Wait(req.Context(), req.id, in.Unless, wait)
				return c, c.Status != in.Unless, err
			})
		})
	changeChallenge(s, "POST /v1/challenges/{id}/take", "takeChallenge", "Take the open seat, and hold it for 30 s",
		func(req *request, in wire.SignedTake) (wire.Challenge, error) {
			return desk.Take(req.Context(), req.id, in)
		})
	changeChallenge(s, "POST /v1/challenges/{id}/accept", "acceptChallenge", "Sign in answer to a take",
		func(req *request, in wire.Acceptance) (wire.Challenge, error) {
			return desk.Accept(req.Context(), req.id, in)
		})
	changeChallenge(s, "POST /v1/challenges/{id}/withdraw", "withdrawChallenge", "End a challenge, or give up its seat",
		func(req *request, in wire.Abort) (struct{}, error) {
			return struct{}{}, desk.Withdraw(req.Context(), req.id, in)
		})
}

// changeChallenge serves a route that writes to the store. It is limited as an admission is, and like
// one takes no turn, since it may wait for the chain to check a wallet.
func changeChallenge[In, Out any](s *server, route, name, summary string, change func(*request, In) (Out, error)) {
	handle(s, operation{route: route, name: name, summary: summary, work: immediate}, func(req *request, in In) (out Out, _ error) {
		if err := s.limits.admission(req, transcript.Terms{}); err != nil {
			return out, err
		}
		return change(req, in)
	})
}
