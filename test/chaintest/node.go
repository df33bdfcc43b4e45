package chaintest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
)

// Secret is the access key in a [Node]'s URL.
const Secret = "k3y0fThePr0vider"

// Faults are the ways in which a node misbehaves. A zero field is no fault.
type Faults struct {
	// Down refuses every request, and quotes its URL in doing so.
	Down bool
	// StalledAt is the block that the node gives as its latest.
	StalledAt uint64
	// StateUpTo is the last block whose state the node has. It answers for any later block from that one.
	StateUpTo uint64
	// LogsUpTo is the last block whose logs the node has. Like the slowest server behind one URL, it
	// answers a range beyond that without complaint.
	LogsUpTo uint64
	// NoLogs answers every query for logs with none.
	NoLogs bool
	// NoLogsByHash does so only for a query by a block's hash, as Erigon does for a fresh block.
	NoLogsByHash bool
	// NoRelay accepts every transaction, and passes none on.
	NoRelay bool
	// MaxRange is the most blocks that one query for logs may span.
	MaxRange uint64
	// PerBlock is how many requests the node serves until the next block is mined. The rest get HTTP 429.
	PerBlock int64
	// FinalAfter is how far the safe and finalized blocks trail the head.
	FinalAfter uint64
	// StateDepth is how many blocks back the node keeps state.
	StateDepth uint64
	// BaseFee takes the place of every block's, in wei. A transaction that offers less is accepted and never mined.
	BaseFee *big.Int
	// Refuse returns the code and message with which to refuse a request, or 0 to serve it.
	Refuse func(method string, params []any) (code int, message string)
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

	requests, polls atomic.Int64
	// servedAt is the head at which served began to count.
	servedAt atomic.Uint64
	served   atomic.Int64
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

// Requests counts what the node has been asked, whether or not it answered.
func (n *Node) Requests() int64 { return n.requests.Load() }

// Polls counts those of the requests with which a keeper begins a round: for the latest block or,
// while it has yet to connect, for the chain and the channel.
func (n *Node) Polls() int64 { return n.polls.Load() }

type request struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Method  string          `json:"method"`
	Params  []any           `json:"params"`
}

var baseFeeField = regexp.MustCompile(`"baseFeePerGas":"0x[0-9a-f]+"`)

func (n *Node) serve(w http.ResponseWriter, r *http.Request) {
	f, head := n.faults.Load(), n.chain.Head().Number.Uint64()
	var call request
	err := json.NewDecoder(r.Body).Decode(&call)
	n.requests.Add(1)
	if call.Method == "eth_getBlockByNumber" && call.Params[0] == "latest" || call.Method == "eth_chainId" || call.Method == "eth_getCode" {
		n.polls.Add(1)
	}
	if n.servedAt.Swap(head) != head {
		n.served.Store(0)
	}
	switch {
	case err != nil || f.Down:
		http.Error(w, "no upstream for "+r.URL.String(), http.StatusBadGateway)
		return
	case f.PerBlock != 0 && n.served.Add(1) > f.PerBlock:
		http.Error(w, "slow down", http.StatusTooManyRequests)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if answer := n.spoil(r, f, call, head); answer != "" {
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, call.ID, answer)
		return
	}
	body, _ := json.Marshal(call)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	served := httptest.NewRecorder()
	n.chain.Handler().ServeHTTP(served, r)
	if f.After != nil {
		f.After(call.Method)
	}
	answer := served.Body.Bytes()
	if f.BaseFee != nil {
		answer = baseFeeField.ReplaceAll(answer, fmt.Appendf(nil, `"baseFeePerGas":"%#x"`, f.BaseFee))
	}
	_, _ = w.Write(answer)
}

func refusal(code int, message string) string {
	return fmt.Sprintf(`"error":{"code":%d,"message":%q}`, code, message)
}

// spoil changes a request, or returns the answer that takes the place of the chain's.
func (n *Node) spoil(r *http.Request, f *Faults, call request, head uint64) string {
	if f.Refuse != nil {
		if code, message := f.Refuse(call.Method, call.Params); code != 0 {
			return refusal(code, message)
		}
	}
	switch call.Method {
	case "eth_getBlockByNumber":
		if tag := call.Params[0]; tag == "latest" && f.StalledAt != 0 {
			call.Params[0] = hexutil.Uint64(f.StalledAt)
		} else if (tag == "safe" || tag == "finalized") && f.FinalAfter != 0 {
			call.Params[0] = hexutil.Uint64(head - min(head, f.FinalAfter))
		}
	case "eth_call", "eth_getCode", "eth_getBalance", "eth_getTransactionCount":
		block := head
		at, _ := call.Params[1].(string)
		if strings.HasPrefix(at, "0x") {
			block = hexutil.MustDecodeUint64(at)
		}
		if f.StateDepth != 0 && block+f.StateDepth < head {
			return refusal(-32000, "missing trie node")
		}
		if f.StateUpTo != 0 && block > f.StateUpTo {
			call.Params[1] = hexutil.Uint64(f.StateUpTo)
		}
	case "eth_sendRawTransaction":
		var tx types.Transaction
		err := tx.UnmarshalBinary(common.FromHex(call.Params[0].(string)))
		if err == nil && (f.NoRelay || f.BaseFee != nil && tx.GasFeeCap().Cmp(f.BaseFee) < 0) {
			return fmt.Sprintf(`"result":%q`, tx.Hash().Hex())
		}
	case "eth_getLogs":
		return n.spoilLogs(r, f, call.Params[0].(map[string]any))
	}
	return ""
}

func (n *Node) spoilLogs(r *http.Request, f *Faults, query map[string]any) string {
	const none = `"result":[]`
	topics, _ := query["topics"].([]any)
	if len(topics) > 1 && f.GameLogs != nil {
		f.GameLogs()
	}
	if f.NoLogs || f.NoLogsByHash && query["blockHash"] != nil {
		return none
	}
	if hash, byHash := query["blockHash"].(string); byHash {
		header, err := n.chain.Client.HeaderByHash(r.Context(), common.HexToHash(hash))
		if err != nil || (f.LogsUpTo != 0 && header.Number.Uint64() > f.LogsUpTo) {
			return refusal(-32000, "unknown block")
		}
		return ""
	}
	from, to := hexutil.MustDecodeUint64(query["fromBlock"].(string)), hexutil.MustDecodeUint64(query["toBlock"].(string))
	switch {
	case f.MaxRange != 0 && to-from >= f.MaxRange:
		return refusal(-32005, "block range is too wide")
	case f.LogsUpTo != 0 && from > f.LogsUpTo:
		return none
	case f.LogsUpTo != 0:
		query["toBlock"] = hexutil.Uint64(min(to, f.LogsUpTo))
	}
	return ""
}
