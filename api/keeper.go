package api

import (
	"context"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
)

func (s *server) keeperRoutes(doc huma.API) {
	route(s, doc, "GET /v1/info", "getInfo", "Describe the keeper", s.info)
	route(s, doc, "GET /v1/results", "listResults", "Read the results feed, or wait for a row", s.results)
	route(s, doc, "GET /healthz", "getHealth", "Answer while the process runs, with what is wrong", s.health)
	route(s, doc, "GET /readyz", "getReady", "Answer 200 while this replica can take steps", s.ready)
}

func (s *server) info(context.Context, *struct{}) (*answer[wire.Info], error) {
	info := s.referee.Info()
	info.Region, info.Peers, info.Bot = s.Region, append([]wire.Peer{}, s.Peers...), s.Bot
	return answerOf(info, nil)
}

func (s *server) results(ctx context.Context, in *struct {
	After      string         `query:"after" doc:"A cursor from an earlier answer."`
	Matchmaker common.Address `query:"matchmaker"`
	WaitMs     int            `query:"waitMs" minimum:"0" maximum:"60000" doc:"How long to wait if there is no row yet."`
}) (*answer[wire.Results], error) {
	return longPoll(ctx, s, common.Hash{}, in.WaitMs, func(wait time.Duration) (wire.Results, error) {
		return s.referee.Results(ctx, in.After, in.Matchmaker, wait)
	})
}

func (s *server) health(context.Context, *struct{}) (*answer[wire.Health], error) {
	if _, problems := s.referee.Health(); len(problems) > 0 {
		return answerOf(wire.Health{Status: "degraded", Problems: problems}, nil)
	}
	return answerOf(wire.Health{Status: "ok"}, nil)
}

func (s *server) ready(ctx context.Context, in *struct{}) (*answer[wire.Health], error) {
	if ready, problems := s.referee.Health(); !ready {
		return nil, wire.Unavailable.Errorf("%s", strings.Join(problems, "; "))
	}
	return s.health(ctx, in)
}
