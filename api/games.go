package api

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
)

// ofGame is the input of a route that takes nothing but a game.
type ofGame struct {
	ID common.Hash `path:"id"`
}

type answer[T any] struct{ Body T }

func answerOf[T any](v T, err error) (*answer[T], error) { return &answer[T]{v}, err }

func (s *server) gameRoutes(doc huma.API) {
	route(s, doc, "POST /v1/games", "admit", "Admit a game", s.admit)
	route(s, doc, "GET /v1/games", "listGames", "List games, newest first", s.games)
	read(s, doc, "/v1/games/{id}", "getGame", "Read a game", s.referee.Game)
	route(s, doc, "GET /v1/games/{id}/steps", "listEntries", "Read entries, or wait for one", s.entries)
	write(s, doc, "POST /v1/games/{id}/approvals", "approve", "Approve the result", s.referee.Approve)
	write(s, doc, "POST /v1/games/{id}/abort", "abort", "Void a game before White has moved", s.referee.Abort)
	write(s, doc, "PUT /v1/games/{id}/premoves", "premove", "Replace a seat's premoves", s.referee.Premove)
}

// read registers a route that returns something of one game.
func read[Out any](s *server, doc huma.API, path, name, summary string, get func(context.Context, common.Hash) (Out, error)) {
	route(s, doc, "GET "+path, name, summary, func(ctx context.Context, in *ofGame) (*answer[Out], error) {
		return answerOf(get(ctx, in.ID))
	})
}

// write registers a route that changes one game, at the replica that owns it.
func write[In, Out any](s *server, doc huma.API, pattern, name, summary string, change func(context.Context, common.Hash, In) (Out, error)) {
	route(s, doc, pattern, name, summary, func(ctx context.Context, in *struct {
		ID   common.Hash `path:"id"`
		Body In
	}) (*answer[Out], error) {
		req := requestOf(ctx)
		if err := s.limits.write(req, in.ID); err != nil {
			return nil, err
		}
		return answerOf(atOwner(ctx, s, req, in.ID, func() (Out, error) { return change(ctx, in.ID, in.Body) }))
	})
}

type admitted struct {
	Status int
	Body   wire.Game
}

func (s *server) admit(ctx context.Context, in *struct{ Body wire.Admission }) (*admitted, error) {
	req, terms := requestOf(ctx), in.Body.Terms
	if err := s.limits.admission(req, terms); err != nil {
		return nil, err
	}
	game, err := atOwner(ctx, s, req, s.domain.GameID(terms), func() (wire.Game, error) {
		game, created, err := s.referee.Admit(ctx, in.Body)
		if req.status = http.StatusOK; created {
			req.status = http.StatusCreated
		}
		return game, err
	})
	if err == nil && req.status == http.StatusCreated {
		s.limits.admitted(req, terms)
	}
	return &admitted{req.status, game}, err
}

func (s *server) games(ctx context.Context, in *struct {
	Status wire.Status    `query:"status" enum:"live,on_chain,frozen,finished"`
	Player common.Address `query:"player" doc:"A wallet."`
	IDs    []string       `query:"ids" doc:"Up to 200 ids, with commas between. Unknown ones are left out."`
	After  common.Hash    `query:"after" doc:"The last game of the page before."`
	Limit  int            `query:"limit" minimum:"1" doc:"50 unless given, and at most 200."`
}) (*answer[wire.Games], error) {
	q := wire.GameQuery{Status: in.Status, Player: in.Player, After: in.After, Limit: in.Limit}
	for _, text := range in.IDs {
		id, err := gameID(text)
		if err != nil {
			return nil, err
		}
		q.IDs = append(q.IDs, id)
	}
	return answerOf(s.referee.Games(ctx, q))
}

func (s *server) entries(ctx context.Context, in *struct {
	ID     common.Hash `path:"id"`
	After  uint32      `query:"after" doc:"A seq."`
	WaitMs int         `query:"waitMs" minimum:"0" maximum:"60000" doc:"How long to wait if there is no entry yet."`
}) (*answer[wire.Entries], error) {
	return longPoll(ctx, s, in.ID, in.WaitMs, func(wait time.Duration) (wire.Entries, error) {
		entries, err := s.referee.Entries(ctx, in.ID, in.After, wait)
		return wire.Entries{Entries: entries}, err
	})
}

func longPoll[T any](ctx context.Context, s *server, game common.Hash, waitMs int, poll func(time.Duration) (T, error)) (*answer[T], error) {
	if waitMs > 0 {
		done, err := s.limits.stream(requestOf(ctx), game)
		if err != nil {
			return nil, err
		}
		defer done()
	}
	return answerOf(poll(time.Duration(waitMs) * time.Millisecond))
}
