package api

import (
	"context"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

func (s *server) reportRoutes(doc huma.API) {
	const path = "/v1/games/{id}/report"
	read(s, doc, path, "getReport", "Read the verdict on a game with peer clocks, and the records behind it", s.referee.Report)
	route(s, doc, "PUT "+path, "putReport", "Report a game with peer clocks", s.addReport)

	spec := doc.OpenAPI()
	body := spec.Components.Schemas.Schema(reflect.TypeFor[peerclock.Report](), true, "")
	spec.Paths[path].Put.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"application/json": {Schema: body}}}
	verdict := spec.Components.Schemas.Map()["PeerVerdict"].Properties
	verdict["result"] = &huma.Schema{AnyOf: []*huma.Schema{verdict["result"], {Type: "null"}}}
}

func (s *server) addReport(ctx context.Context, in *ofGame) (*answer[wire.JudgedReport], error) {
	req := requestOf(ctx)
	if err := s.limits.write(req, in.ID); err != nil {
		return nil, err
	}
	report, err := peerclock.ParseReport(req.body)
	if err != nil {
		return nil, err
	}
	if id := report.Domain.GameID(report.Terms); id != in.ID {
		return nil, transcript.BadRequest.Errorf("the report is of game %v: put it at that game's path", id)
	}
	// A report may make a game, and costs more to check than any admission.
	if err := s.limits.admission(req, transcript.Terms{}); err != nil {
		return nil, err
	}
	return answerOf(atOwner(ctx, s, req, in.ID, func() (wire.JudgedReport, error) { return s.referee.AddReport(ctx, report) }))
}
