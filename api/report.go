package api

import (
	"reflect"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/peerclock"
)

func (s *server) reportRoutes() {
	read(s, operation{
		route: "GET /v1/games/{id}/report", name: "getReport", work: heavy,
		summary: "Read the verdict on a game with peer clocks, and the records behind it",
	}, s.referee.Report)
	handle(s, operation{
		route: "PUT /v1/games/{id}/report", name: "putReport", summary: "Report a game with peer clocks",
		work: heavy, wholeGame: true, input: reflect.TypeFor[peerclock.Report](),
	}, s.addReport)
}

func (s *server) addReport(req *request, _ none) (wire.JudgedReport, error) {
	report, err := peerclock.ParseReport(req.body)
	if err != nil {
		return wire.JudgedReport{}, err
	}
	return keepWholeGame(s, req, report.Domain, report.Terms, func() (wire.JudgedReport, error) { return s.referee.AddReport(req.Context(), report) })
}
