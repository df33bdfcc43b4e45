package chaintest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Secret is the access key in a [Node]'s URL.
const Secret = "k3y0fThePr0vider"

// Faults are the ways in which a node misbehaves.
type Faults struct {
	// Down refuses every request, and quotes its URL in doing so.
	Down bool
	// StalledAt, unless 0, is the block that the node gives as its latest.
	StalledAt uint64
	// LogsUpTo, unless 0, is the last block whose logs the node has. Like the slowest server behind
	// one URL, it answers a range beyond that without complaint.
	LogsUpTo uint64
	// MaxRange, unless 0, is the most blocks that one query for logs may span.
	MaxRange uint64
	// GameLogs is called before each query for the logs of particular games.
	GameLogs func()
	// After is called with each method that the chain has served, before the caller hears of it.
	After func(method string)
}

// Node is a chain's RPC endpoint.
type Node struct {
	URL    string
	chain  *Chain
	faults atomic.Pointer[Faults]
}

// Node starts an endpoint with no faults.
func (c *Chain) Node() *Node {
	n := &Node{chain: c}
	n.Set(Faults{})
	server := httptest.NewServer(http.HandlerFunc(n.serve))
	c.t.Cleanup(server.Close)
	n.URL = server.URL + "/v3/" + Secret
	return n
}

// Set replaces the node's faults.
func (n *Node) Set(f Faults) { n.faults.Store(&f) }

type request struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Method  string          `json:"method"`
	Params  []any           `json:"params"`
}

func (n *Node) serve(w http.ResponseWriter, r *http.Request) {
	f := n.faults.Load()
	var call request
	if err := json.NewDecoder(r.Body).Decode(&call); err != nil || f.Down {
		http.Error(w, "no upstream for "+r.URL.String(), http.StatusBadGateway)
		return
	}
	switch {
	case call.Method == "eth_getBlockByNumber" && call.Params[0] == "latest" && f.StalledAt != 0:
		call.Params[0] = hexutil.Uint64(f.StalledAt)
	case call.Method == "eth_getLogs":
		if answer := n.spoilLogs(r, f, call.Params[0].(map[string]any)); answer != "" {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, call.ID, answer)
			return
		}
	}
	body, _ := json.Marshal(call)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	served := httptest.NewRecorder()
	if n.chain.Handler().ServeHTTP(served, r); f.After != nil {
		f.After(call.Method)
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = served.Body.WriteTo(w)
}

// spoilLogs changes a query, or returns the answer that takes the place of the chain's.
func (n *Node) spoilLogs(r *http.Request, f *Faults, query map[string]any) string {
	if topics, _ := query["topics"].([]any); len(topics) > 1 && f.GameLogs != nil {
		f.GameLogs()
	}
	if hash, byHash := query["blockHash"].(string); byHash {
		header, err := n.chain.Client.HeaderByHash(r.Context(), common.HexToHash(hash))
		if err != nil || (f.LogsUpTo != 0 && header.Number.Uint64() > f.LogsUpTo) {
			return `"error":{"code":-32000,"message":"unknown block"}`
		}
		return ""
	}
	from, to := hexutil.MustDecodeUint64(query["fromBlock"].(string)), hexutil.MustDecodeUint64(query["toBlock"].(string))
	switch {
	case f.MaxRange != 0 && to-from >= f.MaxRange:
		return `"error":{"code":-32005,"message":"block range is too wide"}`
	case f.LogsUpTo != 0 && from > f.LogsUpTo:
		return `"result":[]`
	case f.LogsUpTo != 0:
		query["toBlock"] = hexutil.Uint64(min(to, f.LogsUpTo))
	}
	return ""
}
