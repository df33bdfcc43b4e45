// Package node talks to a chain through one or more JSON-RPC nodes, any of which may be down,
// throttled, frozen or on another chain. Start with [New]. No error from this package holds an
// access key from a node's URL.
package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/ethclient"
)

// Config tunes a pool. The zero Config works.
type Config struct {
	// ChainID is the chain that every node must be on. With 0, the nodes must agree on one.
	ChainID uint64
	// BlockTime is the usual gap between blocks, 12 s by default. Back-off and checks scale with it.
	BlockTime time.Duration
	// Timeout bounds one request to one node, 10 s by default.
	Timeout time.Duration
	// Patience is how long one call goes on trying. With 0 it asks each node once.
	Patience time.Duration
	// ThrottledPatience, if it is longer, applies while a node is throttling.
	ThrottledPatience time.Duration
}

// Pool sends each call to the first node that is working. Many goroutines may use it.
type Pool struct {
	cfg     Config
	nodes   []*upstream
	chainID atomic.Uint64

	// mu guards the two times, and what the pool has learnt of each node.
	mu         sync.Mutex
	comparedAt time.Time
	headRoseAt time.Time
}

// New takes URLs separated by commas, in order of preference. It contacts none of them.
func New(urls string, cfg Config) (*Pool, error) {
	cfg.BlockTime, cfg.Timeout = cmp.Or(cfg.BlockTime, 12*time.Second), cmp.Or(cfg.Timeout, 10*time.Second)
	p := &Pool{cfg: cfg}
	p.chainID.Store(cfg.ChainID)
	var list []string
	for url := range strings.SplitSeq(urls, ",") {
		url = strings.TrimSpace(url)
		if url != "" && !slices.Contains(list, url) {
			list = append(list, url)
		}
	}
	if len(list) == 0 {
		return nil, errors.New("--rpc names no node")
	}
	for i, url := range list {
		name := "the node at --rpc"
		if len(list) > 1 {
			name = fmt.Sprintf("node %d of --rpc", i+1)
		}
		if !IsURL(url) {
			return nil, fmt.Errorf("%s must be a URL that begins with http://, https://, ws:// or wss://", name)
		}
		p.nodes = append(p.nodes, &upstream{name: name, url: url, failing: map[string]*failure{}})
	}
	return p, nil
}

// Close ends the connections.
func (p *Pool) Close() {
	for _, n := range p.nodes {
		if client := n.client.Load(); client != nil {
			client.Close()
		}
	}
}

// ErrDoubtful is for the function given to [Pool.Ask] to return when it does not believe a node.
var ErrDoubtful = errors.New("the node's answer is doubtful")

type pinKey struct{}

// Ask gets a second opinion. It runs f for one node after another until f returns nil, and otherwise
// returns the first error. Calls made with the context that f is given go to that node alone.
func (p *Pool) Ask(ctx context.Context, f func(context.Context) error) (first error) {
	for _, n := range p.ranked(ctx, "") {
		if first != nil && p.passesOver(ctx, n) {
			continue
		}
		err := f(context.WithValue(ctx, pinKey{}, n))
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// ranked returns the nodes in the order in which to try a method.
func (p *Pool) ranked(ctx context.Context, method string) []*upstream {
	pinned, _ := ctx.Value(pinKey{}).(*upstream)
	if slices.Contains(p.nodes, pinned) {
		return []*upstream{pinned}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	demerit := func(n *upstream) int {
		switch f := n.failing[method]; {
		case !n.usable():
			return 3
		case n.stale() && method != datedCall: // only that call can show that it has caught up
			return 2
		case f != nil && now.Sub(f.last) < p.recheckAfter():
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(p.nodes), func(a, b *upstream) int { return demerit(a) - demerit(b) })
}

// passesOver reports whether a node is down while another is up. A node that is down may hang, so no
// call waits for it then. It is probed in the background instead.
func (p *Pool) passesOver(ctx context.Context, n *upstream) bool {
	p.mu.Lock()
	passed := n.failing[wholeNode] != nil && slices.ContainsFunc(p.nodes, (*upstream).usable)
	p.mu.Unlock()
	if passed && n.probing.CompareAndSwap(false, true) {
		go func() {
			defer n.probing.Store(false)
			_ = p.checkChain(context.WithoutCancel(ctx), n) // it records what it finds
		}()
	}
	return passed
}

// recheckAfter is how long the pool relies on what it has learnt of a node.
func (p *Pool) recheckAfter() time.Duration { return 10 * p.cfg.BlockTime }

// request is one JSON-RPC call on one node's connection.
type request[T any] func(context.Context, *ethclient.Client) (T, error)

// call makes a request of one node after another, and goes round again while its patience lasts.
func call[T any](ctx context.Context, p *Pool, method string, do request[T]) (T, error) {
	return retry(ctx, p, func() (result T, failed *nodeError) {
		for _, n := range p.ranked(ctx, method) {
			// No call waits for a second node's back-off, since the first may work again sooner.
			if failed != nil && (p.passesOver(ctx, n) || p.restLeft(n, method) > 0) {
				continue
			}
			var err *nodeError
			if p.isBehind(n) {
				err = errorf(Behind, "%s is behind the other nodes", n.name)
			} else {
				result, err = attempt(ctx, p, n, method, do)
			}
			if err == nil || err.cause == answered {
				return result, err
			}
			failed = moreTelling(failed, err)
		}
		return result, failed
	})
}

// With any patience at all, a call that fails gets so many rounds, even if a timeout has used the
// patience up. A refusal gets no more, since it will most likely be repeated.
const leastRounds = 3

func (p *Pool) triesAgain(cause Cause, rounds int, spent time.Duration) bool {
	patience := p.cfg.Patience
	if cause == Throttled {
		patience = max(patience, p.cfg.ThrottledPatience)
	}
	if patience == 0 || !cause.transient() && cause != Refused {
		return false
	}
	return rounds < leastRounds || cause.transient() && spent < patience
}

// retry repeats a round over the nodes until one answers or patience runs out.
func retry[T any](ctx context.Context, p *Pool, round func() (T, *nodeError)) (T, error) {
	began := time.Now()
	for rounds := 1; ; rounds++ {
		result, err := round()
		switch {
		case err == nil:
			return result, nil
		case ctx.Err() != nil:
			return result, fmt.Errorf("%w: %w", err, ctx.Err())
		case !p.triesAgain(err.cause, rounds, time.Since(began)):
			return result, err
		}
		sleep(ctx, firstRest)
	}
}

// everyNode runs f on all the nodes at once, but for those that the pool passes over. It returns how
// many answers will come. Requests run to their end even if the caller leaves, so that the pool learns from them.
func everyNode[T any](ctx context.Context, p *Pool, f func(context.Context, *upstream) (T, *nodeError)) (<-chan answer[T], int) {
	nodes := p.ranked(ctx, "")
	nodes = append(nodes[:1], slices.DeleteFunc(nodes[1:], func(n *upstream) bool { return p.passesOver(ctx, n) })...)
	answers := make(chan answer[T], len(nodes))
	for _, n := range nodes {
		go func() {
			result, err := f(context.WithoutCancel(ctx), n)
			answers <- answer[T]{n, result, err}
		}()
	}
	return answers, len(nodes)
}

type answer[T any] struct {
	node   *upstream
	result T
	err    *nodeError
}

func sleep(ctx context.Context, d time.Duration) {
	if d <= 0 {
		return
	}
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
