package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
)

const (
	// replicaHeader carries the secret by which replicas know each other's requests.
	replicaHeader = "Tachiai-Replica"
	// ownerWait outlasts a takeover, so that a client sees a replica's death as a slow answer.
	ownerWait  = 6 * time.Second
	ownerRetry = 50 * time.Millisecond
)

func newReplicaClient() *http.Client {
	return &http.Client{
		Timeout:       2 * time.Second,
		Transport:     &http.Transport{MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Minute},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// atOwner runs call if this replica owns the game, and otherwise passes the request to the one that
// does. Every such request may be repeated safely.
func atOwner[T any](ctx context.Context, s *server, req *request, game common.Hash, call func() (T, error)) (T, error) {
	var began time.Time
	for {
		out, err := call()
		elsewhere, ok := errors.AsType[*referee.NotOwnerError](err)
		if !ok {
			return out, err
		}
		if began.IsZero() {
			began = time.Now()
		}
		if req.relayed || time.Since(began) > ownerWait || ctx.Err() != nil {
			return out, wire.Unavailable.Errorf("the game is changing hands, and its clock is paused; send the same request again")
		}
		if elsewhere.URL != "" {
			err := s.relay(req, elsewhere.URL, &out)
			if _, answered := errors.AsType[*wire.Problem](err); err != nil && !answered {
				s.faults.Warn().Err(err).Msg("cannot reach a game's owner; if it is running, check its --advertise")
				s.inside.OwnerUnreachable(game, elsewhere.URL, time.Since(began))
			} else if !errors.Is(err, wire.Unavailable) {
				return out, err
			}
		}
		time.Sleep(ownerRetry)
	}
}

// relay returns a *wire.Problem if the owner refuses, and any other error if it does not answer.
func (s *server) relay(req *request, owner string, out any) error {
	passed, err := http.NewRequest(req.method, owner+req.path, bytes.NewReader(req.body))
	if err != nil {
		return err
	}
	passed.Header.Set(replicaHeader, s.inside.ReplicaSecret())
	// A nil value sends no header, but lets net/http retry on a pooled connection that has gone stale.
	passed.Header["Idempotency-Key"] = nil
	answer, err := s.replicas.Do(passed)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if req.status = answer.StatusCode; req.status < http.StatusMultipleChoices {
		return json.NewDecoder(answer.Body).Decode(out)
	}
	var p wire.Problem
	if err := json.NewDecoder(answer.Body).Decode(&p); err != nil || p.Code == "" {
		return errors.New("the answer is not a keeper's: " + answer.Status)
	}
	return &p
}
