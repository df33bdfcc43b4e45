package api

import (
	"fmt"
	"reflect"

	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const sgfType = "application/x-go-sgf"

func (s *server) historyRoutes() {
	handle(s, operation{route: "GET /v1/games/{id}/history", name: "getHistory", summary: "Download the attested history", work: heavy}, s.history)
	handle(s, operation{
		route: "PUT /v1/games/{id}/history", name: "putHistory", summary: "Give the keeper a history to hold and defend",
		work: heavy, wholeGame: true, input: reflect.TypeFor[transcript.History](),
	}, s.upload)
	handle(s, operation{route: "GET /v1/games/{id}/sgf", name: "getSGF", summary: "Download the record, with clocks", work: heavy, mediaType: sgfType}, s.record)
	read(s, operation{route: "GET /v1/games/{id}/evidence", name: "getEvidence", summary: "Read the equivocations seen", work: heavy}, s.referee.Evidence)
	read(s, operation{route: "GET /v1/games/{id}/settlement", name: "getSettlement", summary: "Read the settlement, and its next call", work: heavy}, s.referee.NextCall)
}

func (s *server) history(req *request, _ none) (transcript.History, error) {
	h, _, err := s.referee.History(req.Context(), req.id)
	return h, err
}

// upload parses the body as keeper verify does, so that a bad entry is named.
func (s *server) upload(req *request, _ none) (wire.Game, error) {
	h, err := transcript.ParseHistory(req.body)
	if err != nil {
		return wire.Game{}, err
	}
	return keepWholeGame(s, req, h.Domain, h.Terms, func() (wire.Game, error) { return s.referee.Upload(req.Context(), h) })
}

func (s *server) record(req *request, _ none) (rawAnswer, error) {
	h, result, err := s.referee.History(req.Context(), req.id)
	if err != nil {
		return nil, err
	}
	req.header().Set("Content-Type", sgfType)
	req.header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%x.sgf"`, req.id[:8]))
	return sgf.Write(h, result)
}
