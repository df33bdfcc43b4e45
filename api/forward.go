package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/singleflight"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
)

const (
	// replicaHeader carries the secret by which replicas know each other's requests.
	replicaHeader = "Tachiai-Replica"
	// clientHeader tells the owner whose request it is.
	clientHeader = "Tachiai-Client"
	// ownerWait outlasts a takeover, so that a client sees a replica's death as a slow answer.
	ownerWait  = 6 * time.Second
	ownerRetry = 50 * time.Millisecond

	// stepPatience is how long an owner may take over a step. One that takes longer loses the game's lease.
	stepPatience = 2 * time.Second
	// Other requests may wait for their turn, or for a chain node. The owner keeps its lease as long
	// as it answers a health check each second.
	slowPatience = 18 * time.Second
	checkEvery   = time.Second
)

// errChangingHands asks the client to try again, and blames no replica.
var errChangingHands = wire.Unavailable.Errorf("the game is changing hands or its keeper is busy; send the same request again")

// replicas calls the other replicas of this store.
type replicas struct {
	// quick opens links and checks health, so that slow requests never hold those up. Together the
	// two stay under the cap that the other replica puts on this one's connections.
	quick, slow *http.Client
	// links has an *rpc.Client for each URL.
	links sync.Map
	// shared makes one call of those that many requests need at once.
	shared singleflight.Group
}

func newReplicas() *replicas {
	client := func(connections int) *http.Client {
		return &http.Client{
			Transport:     &http.Transport{MaxConnsPerHost: connections, MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Minute},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}
	}
	return &replicas{quick: client(8), slow: client(1024)}
}

// atOwner runs call if this replica owns the game, and otherwise passes the request to the one that does.
func atOwner[T any](s *server, req *request, game common.Hash, call func() (T, error)) (T, error) {
	return hereOrAtOwner(s, req, game, call, func(url string) (out T, _ error) {
		err := s.relay(req, url, &out)
		return out, err
	})
}

// hereOrAtOwner tries until a takeover would be over; every such request may be repeated safely.
// All waiting is done by the replica that the client called, so that it never looks like an owner's silence.
// there returns a *wire.Problem if the owner refuses, and any other error if it cannot be reached.
func hereOrAtOwner[T any](s *server, req *request, game common.Hash, here func() (T, error), there func(url string) (T, error)) (T, error) {
	var began time.Time
	for {
		out, err := here()
		elsewhere, moved := errors.AsType[*referee.NotOwnerError](err)
		if !moved && !errors.Is(err, referee.ErrTooSoon) {
			return out, err
		}
		asked := time.Now()
		if began.IsZero() {
			began = asked
		}
		if req.relayed || asked.Sub(began) > ownerWait || req.Context().Err() != nil {
			return out, errChangingHands
		}
		if moved && elsewhere.URL != "" {
			out, err = there(elsewhere.URL)
			if _, answered := errors.AsType[*wire.Problem](err); err != nil && !answered {
				s.faults.Warn().Err(err).Msg("cannot reach a game's owner; if it is running, check its --advertise")
				s.referee.OwnerUnreachable(game, elsewhere.URL, time.Since(began))
			} else if !errors.Is(err, wire.Unavailable) || time.Since(asked) > stepPatience {
				// An owner that is handing the game over says so at once, and only that is worth another try.
				return out, err
			}
		}
		req.endTurn()
		time.Sleep(ownerRetry)
	}
}

// relay passes on any request but a step.
func (s *server) relay(req *request, owner string, out any) error {
	// It waits for a turn at the owner. Holding one here too could deadlock two replicas.
	req.endTurn()
	// The client's context is not used: its hanging up must not look like the owner's silence.
	ctx, cancel := context.WithTimeout(context.Background(), slowPatience)
	defer cancel()
	defer time.AfterFunc(checkEvery, func() { s.replicas.watch(ctx, owner, cancel) }).Stop()
	err := s.exchange(ctx, req, owner, out)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return wire.ProblemOf(errChangingHands)
	}
	return err
}

func (s *server) exchange(ctx context.Context, req *request, owner string, out any) error {
	passed, err := http.NewRequestWithContext(ctx, req.Method, owner+req.URL.EscapedPath(), bytes.NewReader(req.body))
	if err != nil {
		return err
	}
	passed.Header.Set(replicaHeader, s.referee.ReplicaSecret())
	passed.Header.Set(clientHeader, req.client.String())
	// A nil value sends no header, but lets net/http retry on a pooled connection that has gone stale.
	passed.Header["Idempotency-Key"] = nil
	answer, err := s.replicas.slow.Do(passed)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode < http.StatusMultipleChoices {
		req.status = answer.StatusCode
		return json.NewDecoder(answer.Body).Decode(out)
	}
	var p wire.Problem
	if err := json.NewDecoder(answer.Body).Decode(&p); err != nil || p.Code == "" {
		return errors.New("the answer is not a keeper's: " + answer.Status)
	}
	return &p
}

// watch calls lost if the replica stops answering before ctx ends. Requests that wait on one replica share its checks.
func (r *replicas) watch(ctx context.Context, url string, lost func()) {
	for ctx.Err() == nil {
		if _, err, _ := r.shared.Do(url, func() (any, error) { return nil, r.check(url) }); err != nil {
			lost()
		}
	}
}

// check asks for a replica's health. If that is answered, it returns when the next check is due.
func (r *replicas) check(url string) error {
	ctx, cancel := context.WithTimeout(context.Background(), checkEvery)
	defer cancel()
	ask, err := http.NewRequestWithContext(ctx, http.MethodGet, url+"/healthz", nil)
	if err != nil {
		return err
	}
	answer, err := r.quick.Do(ask)
	if err != nil {
		return err
	}
	_, _ = io.Copy(io.Discard, answer.Body)
	_ = answer.Body.Close()
	<-ctx.Done()
	return nil
}
