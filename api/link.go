package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/rpc"
	"runtime"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
)

// Steps pass between two replicas over one link, an HTTP connection upgraded to net/rpc. Many steps
// then share a system call, and the replica in between reads neither a step's JSON nor its answer's.
const (
	linkPath     = "/v1/link"
	linkProtocol = "tachiai-steps-1"
)

// These are aliases because net/rpc takes only exported or unnamed types.
type (
	passedStep = struct {
		Game common.Hash
		Body []byte
		// Client is the address that the step counts against.
		Client netip.Addr
		// Stalled, unless 0, is how long the replica in between may have held the step up.
		Stalled time.Duration
	}
	stepAnswer = struct {
		// JSON is the entry, whose seq is Seq, or a problem if Refused is set.
		JSON    []byte
		Seq     uint32
		Refused bool
	}
)

// linkRoute serves the links that other replicas open. It is not in the OpenAPI document.
func (s *server) linkRoute() {
	calls := rpc.NewServer()
	_ = calls.RegisterName("Owner", owner{s}) // it fails only for a type with no fit method
	s.router.Get(linkPath, func(w http.ResponseWriter, r *http.Request) {
		if !s.isReplica(r) || r.Header.Get("Upgrade") != linkProtocol {
			s.refuse(w, wire.NotFound.Errorf("this route is for the replicas of this keeper's store"))
			return
		}
		conn, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			s.refuse(w, err)
			return
		}
		fmt.Fprintf(conn, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: %s\r\n\r\n", linkProtocol)
		calls.ServeConn(&batchedConn{ReadWriteCloser: conn})
	})
}

// owner is what a link calls.
type owner struct{ s *server }

// Step plays a step that another replica has passed on. It never passes it further.
func (o owner) Step(step passedStep, answer *stepAnswer) (err error) {
	defer o.s.survive(func(failure error) { *answer = o.refusal(failure) })
	if step.Stalled > 0 {
		o.s.referee.Stalled(step.Stalled)
	}
	turn := linkPacer{&share{limits: o.s.limits, client: step.Client}}
	defer turn.Rest()
	*answer, err = o.s.playHere(referee.WithPacer(context.Background(), turn), step, false)
	if _, elsewhere := errors.AsType[*referee.NotOwnerError](err); elsewhere {
		err = errChangingHands
	}
	if err != nil {
		*answer = o.refusal(err)
	}
	return nil
}

// linkPacer gives up on a turn before the replica in between would take the wait for this one's silence.
type linkPacer struct{ *share }

func (p linkPacer) Work() error {
	ctx, cancel := context.WithTimeout(context.Background(), stepPatience/4)
	defer cancel()
	if err := (pacer{p.share, ctx}).Work(); err != nil {
		return errChangingHands
	}
	return nil
}

func (p linkPacer) Rest() { p.endTurn() }

func (o owner) refusal(err error) stepAnswer {
	text, _ := json.Marshal(o.s.problemOf(err)) // a problem always encodes
	return stepAnswer{JSON: text, Refused: true}
}

// passStep returns a *wire.Problem if the owner refuses, and any other error if it does not answer in time.
func (s *server) passStep(url string, step passedStep) (stepAnswer, error) {
	ctx, cancel := context.WithTimeout(context.Background(), stepPatience)
	defer cancel()
	step.Stalled = s.referee.JustStalled()
	answer, err := s.callLink(ctx, url, step)
	if err != nil && ctx.Err() == nil {
		// The link may have been to a process that has since restarted.
		answer, err = s.callLink(ctx, url, step)
	}
	if err != nil || !answer.Refused {
		return answer, err
	}
	var p wire.Problem
	if err := json.Unmarshal(answer.JSON, &p); err != nil {
		return stepAnswer{}, err
	}
	return stepAnswer{}, &p
}

// callLink closes a link that fails, so that the next call opens another.
func (s *server) callLink(ctx context.Context, url string, step passedStep) (stepAnswer, error) {
	link, err := s.linkTo(ctx, url)
	if err != nil {
		return stepAnswer{}, err
	}
	answer := new(stepAnswer)
	select {
	case call := <-link.Go("Owner.Step", step, answer, make(chan *rpc.Call, 1)).Done:
		if call.Error == nil {
			return *answer, nil
		}
		err = call.Error
	case <-ctx.Done():
		err = ctx.Err()
	}
	s.replicas.links.CompareAndDelete(url, link)
	_ = link.Close()
	return stepAnswer{}, err
}

func (s *server) linkTo(ctx context.Context, url string) (*rpc.Client, error) {
	if link, ok := s.replicas.links.Load(url); ok {
		return link.(*rpc.Client), nil
	}
	select {
	case opened := <-s.replicas.shared.DoChan(url+linkPath, func() (any, error) { return s.openLink(url) }):
		return opened.Val.(*rpc.Client), opened.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *server) openLink(url string) (*rpc.Client, error) {
	if link, ok := s.replicas.links.Load(url); ok {
		return link.(*rpc.Client), nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), stepPatience)
	defer cancel()
	ask, err := http.NewRequestWithContext(ctx, http.MethodGet, url+linkPath, nil)
	if err != nil {
		return nil, err
	}
	ask.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {linkProtocol}, replicaHeader: {s.referee.ReplicaSecret()}}
	answer, err := s.replicas.quick.Do(ask)
	if err != nil {
		return nil, err
	}
	conn, upgraded := answer.Body.(io.ReadWriteCloser)
	if !upgraded {
		_ = answer.Body.Close()
		return nil, errors.New("it is not a replica of this store, or a proxy in between does not pass upgrades: " + answer.Status)
	}
	link := rpc.NewClient(&batchedConn{ReadWriteCloser: conn})
	s.replicas.links.Store(url, link)
	return link, nil
}

// batchedConn gathers writes and sends them from another goroutine, so a peer that hangs blocks no
// caller. A failed write closes the connection, which its reader then reports.
type batchedConn struct {
	io.ReadWriteCloser
	mu             sync.Mutex
	pending, spare []byte
	sending        bool
}

func (c *batchedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending = append(c.pending, p...)
	if !c.sending {
		c.sending = true
		go c.send()
	}
	return len(p), nil
}

func (c *batchedConn) send() {
	runtime.Gosched() // lets the other writers that are ready join this batch
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.pending) > 0 {
		batch := c.pending
		c.pending = c.spare[:0]
		c.mu.Unlock()
		if _, err := c.ReadWriteCloser.Write(batch); err != nil {
			_ = c.Close()
		}
		c.mu.Lock()
		c.spare = batch
	}
	c.sending = false
}
