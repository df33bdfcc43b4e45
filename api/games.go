package api

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

func (s *server) gameRoutes() {
	handle(s, operation{route: "POST /v1/games", name: "admit", summary: "Admit a game", work: immediate, creates: true}, s.admit)
	handle(s, operation{route: "GET /v1/games", name: "listGames", summary: "List games, newest first", work: heavy}, s.games)
	read(s, operation{route: "GET /v1/games/{id}", name: "getGame", summary: "Read a game"}, s.referee.Game)
	handle(s, operation{route: "GET /v1/games/{id}/steps", name: "listEntries", summary: "Read entries, or wait for one"}, s.entries)
	write(s, operation{route: "POST /v1/games/{id}/approvals", name: "approve", summary: "Approve the result"}, s.referee.Approve)
	write(s, operation{route: "POST /v1/games/{id}/confirmations", name: "confirm", summary: "Confirm that the keeper has the game's newest entry"}, s.referee.Confirm)
	write(s, operation{route: "POST /v1/games/{id}/abort", name: "abort", summary: "Void a game before White has moved"}, s.referee.Abort)
	write(s, operation{route: "PUT /v1/games/{id}/premoves", name: "premove", summary: "Replace a seat's premoves"}, s.referee.Premove)
}

// read serves a route that returns something of one game.
func read[Out any](s *server, op operation, get func(context.Context, common.Hash) (Out, error)) {
	handle(s, op, func(req *request, _ none) (Out, error) { return get(req.Context(), req.id) })
}

// write serves a route that changes one game, at the replica that owns it.
func write[In, Out any](s *server, op operation, change func(context.Context, common.Hash, In) (Out, error)) {
	handle(s, op, func(req *request, in In) (out Out, _ error) {
		if err := s.limits.write(req); err != nil {
			return out, err
		}
		return atOwner(s, req, req.id, func() (Out, error) { return change(req.Context(), req.id, in) })
	})
}

func (s *server) admit(req *request, in wire.Admission) (wire.Game, error) {
	if err := s.limits.admission(req, in.Terms); err != nil {
		return wire.Game{}, err
	}
	game, err := atOwner(s, req, s.domain.GameID(in.Terms), func() (wire.Game, error) {
		game, created, err := s.referee.Admit(req.Context(), in)
		if created {
			req.status = http.StatusCreated
		}
		return game, err
	})
	if err == nil && req.status == http.StatusCreated {
		s.limits.admitted(req, in.Terms)
	}
	return game, err
}

// keepWholeGame runs keep, which stores a history or a report, under the limits of an admission. The
// wallets' limits apply only if the game is new, so that a busy wallet can still defend an old one.
func keepWholeGame[Out any](s *server, req *request, domain transcript.Domain, terms transcript.Terms, keep func() (Out, error)) (out Out, _ error) {
	if id := domain.GameID(terms); id != req.id {
		return out, transcript.BadRequest.Errorf("the body is of game %v: put it at that game's path", id)
	}
	if err := s.limits.write(req); err != nil {
		return out, err
	}
	_, err := s.referee.Game(req.Context(), req.id)
	isNew := errors.Is(err, wire.NotFound)
	if !isNew {
		terms = transcript.Terms{}
	}
	if err := s.limits.admission(req, terms); err != nil {
		return out, err
	}
	out, err = atOwner(s, req, req.id, keep)
	if err == nil && isNew {
		s.limits.admitted(req, terms)
	}
	return out, err
}

type gamesQuery struct {
	Status wire.Status    `query:"status" enum:"live,on_chain,frozen,finished"`
	Player common.Address `query:"player" doc:"A wallet."`
	IDs    []common.Hash  `query:"ids" doc:"Up to 200 ids, with commas between. Unknown ones are left out."`
	After  common.Hash    `query:"after" doc:"The last game of the page before."`
	Limit  int            `query:"limit" minimum:"1" doc:"50 unless given, and at most 200."`
}

func (s *server) games(req *request, in gamesQuery) (wire.Games, error) {
	return s.referee.Games(req.Context(), wire.GameQuery{Status: in.Status, Player: in.Player, IDs: in.IDs, After: in.After, Limit: in.Limit})
}

type entriesQuery struct {
	After  uint32 `query:"after" doc:"A seq."`
	WaitMs int    `query:"waitMs" minimum:"0" maximum:"60000" doc:"How long to wait if there is no entry yet."`
}

func (s *server) entries(req *request, in entriesQuery) (wire.Entries, error) {
	return longPoll(s, req, in.WaitMs, func(wait time.Duration) (wire.Entries, bool, error) {
		if wait > 0 {
			s.silence.opened()
			defer func() {
				var dropped common.Hash
				if req.Context().Err() != nil {
					dropped = req.id
				}
				s.silence.closed(s.streamAddress(req), dropped)
			}()
		}
		entries, err := s.referee.Entries(req.paced(req.Context()), req.id, in.After, wait)
		return wire.Entries{Entries: entries}, len(entries) > 0, err
	})
}

// longPoll calls poll with no wait, during the request's turn. If that finds nothing, it gives the
// turn up and calls poll again with the wait.
func longPoll[T any](s *server, req *request, waitMs int, poll func(wait time.Duration) (_ T, found bool, _ error)) (out T, _ error) {
	if waitMs > 0 {
		place, err := s.limits.stream(req)
		if err != nil {
			return out, err
		}
		defer place.release()
	}
	out, found, err := poll(0)
	if err != nil || found || waitMs == 0 {
		return out, err
	}
	req.endTurn()
	out, _, err = poll(time.Duration(waitMs) * time.Millisecond)
	return out, err
}
