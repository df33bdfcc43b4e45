package node

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
)

// upstream is one node. The pool's mutex guards the fields below probing.
type upstream struct {
	name, url string
	client    atomic.Pointer[ethclient.Client]
	probing   atomic.Bool

	// failing holds each method whose last request failed.
	failing map[string]*failure
	// chainID is what the node said at checkedAt. A lost connection clears checkedAt, since another
	// node may answer at that address next.
	chainID   uint64
	checkedAt time.Time
	head      uint64
	// behindSince is zero while the node keeps up with the others.
	behindSince time.Time
}

func (n *upstream) usable() bool { return n.failing[wholeNode] == nil && n.behindSince.IsZero() }

// wholeNode is the key in upstream.failing for a failure that no method escapes.
const wholeNode = "*"

// failure is a run of failed requests.
type failure struct {
	cause       Cause
	since, last time.Time
	// No request is made before restUntil. Each further failure doubles rest.
	rest      time.Duration
	restUntil time.Time
}

const firstRest, longestRest = 25 * time.Millisecond, 4 * time.Second

// attempt makes a request of one node, once that node has shown that it is on the right chain.
func attempt[T any](ctx context.Context, p *Pool, n *upstream, method string, do request[T]) (result T, _ *nodeError) {
	if err := p.checkChain(ctx, n); err != nil {
		return result, err
	}
	return exchange(ctx, p, n, method, do)
}

// exchange waits out the node's back-off, makes one request, and records how it went.
func exchange[T any](ctx context.Context, p *Pool, n *upstream, method string, do request[T]) (result T, _ *nodeError) {
	sleep(ctx, p.restLeft(n, method))
	if ctx.Err() != nil {
		return result, errorf(Unreachable, "%s on %s: no time was left to ask", method, n.name)
	}
	began := time.Now()
	bounded, cancel := context.WithTimeout(ctx, p.cfg.Timeout)
	defer cancel()
	client, err := n.connect(bounded)
	if err == nil {
		result, err = do(bounded, client)
	}
	if err == nil {
		p.recordSuccess(n, method)
		return result, nil
	}
	failed := n.explain(method, err)
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		// The caller left, which says nothing about the node. A deadline that it used up does.
	case failed.reverted && method == estimating && p.refuses(n, method):
		// A node whose every estimate reverts is sometimes right, and is not mended by that.
	case failed.cause < Unreachable:
		p.recordSuccess(n, method)
	case failed.cause == Unreachable && !isHTTPStatus(err):
		p.recordFailure(n, wholeNode, Unreachable, began)
		if bounded.Err() != nil {
			p.recordFailure(n, method, Unreachable, began) // it may be only this method that hangs
		}
	default:
		p.recordFailure(n, method, failed.cause, began)
	}
	return result, failed
}

func (n *upstream) connect(ctx context.Context) (*ethclient.Client, error) {
	if client := n.client.Load(); client != nil {
		return client, nil
	}
	connection, err := rpc.DialContext(ctx, n.url)
	if err != nil {
		return nil, err
	}
	if !n.client.CompareAndSwap(nil, ethclient.NewClient(connection)) {
		connection.Close()
	}
	return n.client.Load(), nil
}

// checkChain asks a node for its chain id, unless it has done so lately.
func (p *Pool) checkChain(ctx context.Context, n *upstream) *nodeError {
	p.mu.Lock()
	got, checkedAt := n.chainID, n.checkedAt
	p.mu.Unlock()
	if checkedAt.IsZero() || time.Since(checkedAt) > p.recheckAfter() {
		id, err := exchange(ctx, p, n, "eth_chainId", func(ctx context.Context, c *ethclient.Client) (*big.Int, error) { return c.ChainID(ctx) })
		switch {
		case err == nil:
			got = id.Uint64()
		case got == 0 || err.cause == Unreachable:
			return err
		}
		// A node that only throttles this question keeps its last answer.
		p.mu.Lock()
		n.chainID, n.checkedAt = got, time.Now()
		p.mu.Unlock()
	}
	p.chainID.CompareAndSwap(0, got)
	if want := p.chainID.Load(); got != want {
		p.recordFailure(n, wholeNode, WrongChain, time.Now())
		return errorf(WrongChain, "%v: %s is on chain %d, not chain %d", ErrWrongChain, n.name, got, want)
	}
	return nil
}

func (p *Pool) restLeft(n *upstream, method string) (left time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, f := range []*failure{n.failing[method], n.failing[wholeNode]} {
		if f != nil {
			left = max(left, time.Until(f.restUntil))
		}
	}
	return left
}

func (p *Pool) recordSuccess(n *upstream, method string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if f := n.failing[method]; f != nil && f.cause == Unreachable {
		// The outage is over for the methods that have not been called since, too.
		for other, f := range n.failing {
			if f.cause == Unreachable {
				delete(n.failing, other)
			}
		}
	}
	if method == datedCall {
		delete(n.failing, "eth_call") // a plain one may not be needed again for long
	}
	delete(n.failing, method)
	delete(n.failing, wholeNode)
}

func (p *Pool) recordFailure(n *upstream, method string, cause Cause, began time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now, f := time.Now(), n.failing[method]
	if f == nil {
		f = &failure{since: now}
		n.failing[method] = f
	}
	// Requests that were under way together count as one failure.
	if cause.transient() && !began.Before(f.last) {
		f.rest = min(max(2*f.rest, firstRest), max(p.cfg.BlockTime/2, firstRest), longestRest)
		f.restUntil = now.Add(f.rest/2 + rand.N(f.rest/2))
	}
	f.cause, f.last = cause, now
	if method == wholeNode && cause == Unreachable {
		n.checkedAt = time.Time{}
	}
}

func (p *Pool) refuses(n *upstream, method string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	f := n.failing[method]
	return f != nil && f.cause == Refused
}

func (p *Pool) isBehind(n *upstream) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return !n.behindSince.IsZero()
}

func errorf(cause Cause, format string, args ...any) *nodeError {
	return &nodeError{cause: cause, text: fmt.Sprintf(format, args...)}
}
