package node

import (
	"maps"
	"slices"
	"time"
)

// Problem is something that a node has been doing wrong ever since some time.
type Problem struct {
	// Node is a name such as "node 2 of --rpc". It shows no part of the URL.
	Node string
	// Method is empty if the whole node is of no use.
	Method string
	Cause  Cause
	Since  time.Time
	// Everywhere means that no other node makes up for it.
	Everywhere bool
}

// String never quotes the node, so anyone may read it.
func (p Problem) String() string {
	switch {
	case p.Cause == WrongChain:
		return p.Node + " is on another chain"
	case p.Cause == Behind:
		return p.Node + " is frozen, or behind the other nodes"
	case p.Cause == Stale:
		return p.Node + " answers eth_call from an old block"
	case p.Method == "":
		return p.Node + " does not answer"
	case p.Cause == Throttled:
		return p.Node + " is throttling " + p.Method
	case p.Cause == Refused:
		return p.Node + " refuses " + p.Method
	}
	return p.Node + " fails to answer " + p.Method
}

// Problems lists what is wrong now. A method's failure is listed until that method works on that node,
// or until nobody has needed it for a while.
func (p *Pool) Problems() (problems []Problem) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, n := range p.nodes {
		maps.DeleteFunc(n.failing, func(method string, f *failure) bool {
			return method != wholeNode && time.Since(f.last) > max(2*p.recheckAfter(), time.Minute)
		})
	}
	everywhere := func(method string) bool {
		return !slices.ContainsFunc(p.nodes, func(n *upstream) bool {
			return n.failing[method] == nil && n.usable()
		})
	}
	for _, n := range p.nodes {
		switch f := n.failing[wholeNode]; {
		case f != nil:
			problems = append(problems, Problem{n.name, "", f.cause, f.since, everywhere(byNumber)})
		case !n.behindSince.IsZero():
			problems = append(problems, Problem{n.name, "", Behind, n.behindSince, everywhere(byNumber)})
		default:
			for _, method := range slices.Sorted(maps.Keys(n.failing)) {
				f := n.failing[method]
				problems = append(problems, Problem{n.name, method, f.cause, f.since, everywhere(method)})
			}
		}
	}
	return problems
}
