package api

import (
	"context"
	"fmt"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const sgfType = "application/x-go-sgf"

func (s *server) historyRoutes(doc huma.API) {
	read(s, doc, "/v1/games/{id}/history", "getHistory", "Download the attested history", s.history)
	route(s, doc, "PUT /v1/games/{id}/history", "putHistory", "Give the keeper a history to hold and defend", s.upload)
	route(s, doc, "GET /v1/games/{id}/sgf", "getSGF", "Download the record, with clocks", s.record)
	read(s, doc, "/v1/games/{id}/evidence", "getEvidence", "Read the equivocations seen", s.referee.Evidence)
	read(s, doc, "/v1/games/{id}/settlement", "getSettlement", "Read the settlement, and its next call", s.referee.NextCall)
}

func (s *server) history(ctx context.Context, id common.Hash) (transcript.History, error) {
	h, _, err := s.referee.History(ctx, id)
	return h, err
}

// upload parses the body itself, as keeper verify does, so that a bad entry is named.
func (s *server) upload(ctx context.Context, in *ofGame) (*answer[wire.Game], error) {
	req := requestOf(ctx)
	if err := s.limits.write(req, in.ID); err != nil {
		return nil, err
	}
	h, err := transcript.ParseHistory(req.body)
	if err != nil {
		return nil, err
	}
	if id := h.Domain.GameID(h.Terms); id != in.ID {
		return nil, transcript.BadRequest.Errorf("the history is of game %v: put it at that game's path", id)
	}
	// An upload may make a game, and costs more to check than any admission.
	if err := s.limits.admission(req, transcript.Terms{}); err != nil {
		return nil, err
	}
	return answerOf(atOwner(ctx, s, req, in.ID, func() (wire.Game, error) { return s.referee.Upload(ctx, h) }))
}

type download struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

func (s *server) record(ctx context.Context, in *ofGame) (*download, error) {
	h, result, err := s.referee.History(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	record, err := sgf.Write(h, result)
	return &download{sgfType, fmt.Sprintf(`attachment; filename="%x.sgf"`, in.ID[:8]), record}, err
}
