package api

import (
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
)

func (s *server) keeperRoutes() {
	handle(s, operation{route: "GET /v1/info", name: "getInfo", summary: "Describe the keeper", work: immediate}, s.info)
	handle(s, operation{route: "GET /v1/results", name: "listResults", summary: "Read the results feed, or wait for a row"}, s.results)
	handle(s, operation{route: "GET /healthz", name: "getHealth", summary: "Answer while the process runs, with what is wrong", work: immediate}, s.health)
	handle(s, operation{route: "GET /readyz", name: "getReady", summary: "Answer 200 while this replica can take steps", work: immediate}, s.ready)
}

func (s *server) info(*request, none) (wire.Info, error) {
	info := s.referee.Info()
	info.Region, info.Peers, info.Bot = s.Region, append([]wire.Peer{}, s.Peers...), s.Bot
	return info, nil
}

type resultsQuery struct {
	After      string         `query:"after" doc:"A cursor from an earlier answer."`
	Matchmaker common.Address `query:"matchmaker"`
	WaitMs     int            `query:"waitMs" minimum:"0" maximum:"60000" doc:"How long to wait if there is no row yet."`
}

func (s *server) results(req *request, in resultsQuery) (wire.Results, error) {
	after := in.After
	return longPoll(s, req, in.WaitMs, func(wait time.Duration) (wire.Results, bool, error) {
		page, err := s.referee.Results(req.paced(req.Context()), after, in.Matchmaker, wait)
		after = page.Next
		return page, len(page.Results) > 0, err
	})
}

func (s *server) health(*request, none) (wire.Health, error) {
	_, problems := s.referee.Health()
	problems = append(problems, s.unlisted.problems()...)
	if len(problems) > 0 {
		return wire.Health{Status: "degraded", Problems: problems}, nil
	}
	return wire.Health{Status: "ok"}, nil
}

func (s *server) ready(req *request, in none) (wire.Health, error) {
	if ready, problems := s.referee.Health(); !ready {
		return wire.Health{}, wire.Unavailable.Errorf("%s", strings.Join(problems, "; "))
	}
	return s.health(req, in)
}
