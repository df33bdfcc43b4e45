package node_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/test/testkit"
)

// fake is a node whose answers a test sets. An answer is the end of a JSON-RPC message, or an HTTP
// status and a body, or "hang".
type fake struct {
	*httptest.Server
	mu      sync.Mutex
	answers map[string]string
	asked   map[string]int
}

func newFake(t *testing.T, head int) *fake {
	f := &fake{answers: map[string]string{"eth_chainId": `"result":"0x5"`, "eth_getBalance": `"result":"0x7"`}, asked: map[string]int{}}
	f.setHead(head)
	ended := t.Context().Done()
	f.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			ID     json.RawMessage
			Method string
		}
		_ = json.NewDecoder(r.Body).Decode(&call)
		f.mu.Lock()
		f.asked[call.Method]++
		answer := f.answers[call.Method]
		f.mu.Unlock()
		var status int
		if _, err := fmt.Sscan(answer, &status); err == nil {
			http.Error(w, answer[3:], status)
		} else if answer == "hang" {
			<-ended
		} else {
			fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, call.ID, answer)
		}
	}))
	t.Cleanup(f.Close)
	return f
}

func (f *fake) set(method, answer string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.answers[method] = answer
}

func (f *fake) setHead(n int) {
	f.set("eth_getBlockByNumber", fmt.Sprintf(`"result":{"number":"%#x","timestamp":"%#x"}`, n, 12*n))
}

func (f *fake) count(method string) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.asked[method]
}

func failure(code int, message string) string {
	return fmt.Sprintf(`"error":{"code":%d,"message":%q}`, code, message)
}

func newPool(t *testing.T, cfg node.Config, nodes ...*fake) *node.Pool {
	var urls []string
	for _, f := range nodes {
		urls = append(urls, f.URL)
	}
	pool := testkit.Must(node.New(strings.Join(urls, " , ")+",", cfg))
	t.Cleanup(pool.Close)
	return pool
}

func balance(ctx context.Context, pool *node.Pool) error {
	_, err := pool.BalanceAt(ctx, common.Address{}, nil)
	return err
}

func problems(pool *node.Pool) string { return fmt.Sprint(pool.Problems()) }

func TestAFailingMethodMovesToTheNextNodeAndShowsUntilItIsMended(t *testing.T) {
	first, second := newFake(t, 1), newFake(t, 1)
	pool := newPool(t, node.Config{}, first, second)
	first.set("eth_getBalance", "429")
	if err := errors.Join(balance(t.Context(), pool), balance(t.Context(), pool)); err != nil || first.count("eth_getBalance") != 1 {
		t.Fatalf("the throttling node was asked %d times: %v", first.count("eth_getBalance"), err)
	}
	if got := pool.Problems(); len(got) != 1 || got[0].String() != "node 1 of --rpc is throttling eth_getBalance" || got[0].Everywhere {
		t.Fatalf("problems: %+v", got)
	}
	second.set("eth_getBalance", failure(-32601, "no such method"))
	if err := balance(t.Context(), pool); err == nil || !pool.Problems()[1].Everywhere {
		t.Fatalf("%v: %+v", err, pool.Problems())
	}
	first.set("eth_getBalance", `"result":"0x7"`)
	if err := balance(t.Context(), pool); err != nil || problems(pool) != "[node 2 of --rpc refuses eth_getBalance]" {
		t.Fatalf("%v: %s", err, problems(pool))
	}
}

func TestThrottlingIsToldFromOtherFailures(t *testing.T) {
	f := newFake(t, 1)
	for answer, want := range map[string]string{
		"429":                                  "throttled",
		failure(429, "slow down"):              "throttled",
		failure(-32005, "limit exceeded"):      "throttled",
		failure(-32007, "15/second"):           "throttled",
		failure(-32000, "Rate limit exceeded"): "throttled",
		"403 monthly capacity limit exceeded":  "throttled",
		"502 bad gateway":                      "transient",
		failure(-32005, "query returned more than 10000 results"): "refused",
		"413 limited to a 10,000 blocks range":                    "refused",
		failure(-32601, "no such method"):                         "refused",
	} {
		f.set("eth_getLogs", answer)
		_, err := newPool(t, node.Config{}, f).FilterLogs(t.Context(), ethereum.FilterQuery{})
		if node.IsThrottled(err) != (want == "throttled") || node.IsTransient(err) == (want == "refused") || node.IsRefusal(err) != (want == "refused") {
			t.Errorf("%s is not %s: %v", answer, want, err)
		}
	}
}

func TestAThrottledCallBacksOffAndGetsThrough(t *testing.T) {
	f := newFake(t, 1)
	f.set("eth_getBalance", "429")
	pool, done, began := newPool(t, node.Config{ThrottledPatience: time.Hour}, f), make(chan error), time.Now()
	go func() { done <- balance(t.Context(), pool) }()
	testkit.Eventually(t, "six tries", func() bool { return f.count("eth_getBalance") >= 6 })
	if waited := time.Since(began); waited < 380*time.Millisecond {
		t.Errorf("six tries took only %v", waited)
	}
	f.set("eth_getBalance", `"result":"0x7"`)
	if err := <-done; err != nil || len(pool.Problems()) > 0 {
		t.Fatalf("%v: %s", err, problems(pool))
	}
}

func TestNoCallWaitsForANodeThatIsDown(t *testing.T) {
	up, down := newFake(t, 1), newFake(t, 1)
	pool := newPool(t, node.Config{Timeout: time.Hour}, down, up)
	down.set("eth_getBalance", "not JSON") // as a broken connection would leave it
	if err := balance(t.Context(), pool); err != nil || problems(pool) != "[node 1 of --rpc does not answer]" {
		t.Fatalf("%v: %s", err, problems(pool))
	}
	down.set("eth_chainId", "hang")
	up.set("eth_getTransactionReceipt", `"result":null`)
	up.set("eth_sendRawTransaction", "429")
	if _, err := pool.TransactionReceipt(t.Context(), common.Hash{}); !errors.Is(err, ethereum.NotFound) {
		t.Fatal(err)
	}
	if err := pool.SendTransaction(t.Context(), types.NewTx(&types.LegacyTx{})); !node.IsThrottled(err) {
		t.Fatal(err)
	}
}

func TestAMethodThatHangsStaysListedWhileOthersWork(t *testing.T) {
	f := newFake(t, 1)
	pool := newPool(t, node.Config{Timeout: 100 * time.Millisecond}, f)
	f.set("eth_getBalance", "hang")
	testkit.Eventually(t, "the method to be named", func() bool {
		_ = balance(t.Context(), pool)
		_, _ = pool.Head(t.Context())
		return problems(pool) == "[the node at --rpc fails to answer eth_getBalance]"
	})
}

func TestAFrozenNodeIsLeftUntilItCatchesUp(t *testing.T) {
	frozen, live := newFake(t, 10), newFake(t, 10)
	pool := newPool(t, node.Config{BlockTime: 5 * time.Millisecond}, frozen, live)
	testkit.Must(pool.Head(t.Context()))
	live.setHead(15)
	testkit.Eventually(t, "the live node's head, and the other to be named", func() bool {
		return testkit.Must(pool.Head(t.Context())).Number == 15 && strings.Contains(problems(pool), "node 1 of --rpc is frozen")
	})
	if err := balance(t.Context(), pool); err != nil || frozen.count("eth_getBalance") > 0 {
		t.Fatalf("%v: %s", err, problems(pool))
	}
	live.set("eth_getBlockByNumber", "503")
	time.Sleep(15 * time.Millisecond) // so that the nodes are compared again
	if head, err := pool.Head(t.Context()); !node.IsTransient(err) {
		t.Fatalf("the frozen node's block %d was taken for the head: %v", head.Number, err)
	}
	frozen.setHead(16)
	testkit.Eventually(t, "the first node again", func() bool {
		head, _ := pool.Head(t.Context())
		return head.Number == 16
	})
}

func TestANodeOnAnotherChainIsNeverUsed(t *testing.T) {
	wrong, right := newFake(t, 99), newFake(t, 1)
	wrong.set("eth_chainId", `"result":"0x1"`)
	pool := newPool(t, node.Config{ChainID: 5}, wrong, right)
	if head := testkit.Must(pool.Head(t.Context())); head.Number != 1 {
		t.Fatalf("the head is %d", head.Number)
	}
	testkit.Eventually(t, "the problem to show", func() bool { return problems(pool) == "[node 1 of --rpc is on another chain]" })
	if _, err := newPool(t, node.Config{}, wrong, right).ChainID(t.Context()); !errors.Is(err, node.ErrWrongChain) {
		t.Fatalf("nodes that disagree: %v", err)
	}

	pool = newPool(t, node.Config{BlockTime: time.Millisecond}, right)
	testkit.Must(pool.ChainID(t.Context()))
	right.set("eth_chainId", `"result":"0x1"`)
	testkit.Eventually(t, "a change of chain to be noticed", func() bool { return errors.Is(balance(t.Context(), pool), node.ErrWrongChain) })
}

func TestAskTriesEachNodeInTurn(t *testing.T) {
	first, second := newFake(t, 1), newFake(t, 2)
	pool := newPool(t, node.Config{}, first, second)
	var heard []uint64
	err := pool.Ask(t.Context(), func(ctx context.Context) error {
		heard = append(heard, testkit.Must(pool.BlockByNumber(ctx, rpc.LatestBlockNumber)).Number)
		return node.ErrDoubtful
	})
	if !errors.Is(err, node.ErrDoubtful) || !slices.Equal(heard, []uint64{1, 2}) {
		t.Fatalf("heard %v: %v", heard, err)
	}
}

func TestATransactionGoesToEveryNode(t *testing.T) {
	first, second := newFake(t, 1), newFake(t, 1)
	first.set("eth_sendRawTransaction", `"result":"0x0"`)
	second.set("eth_sendRawTransaction", "hang")
	if err := newPool(t, node.Config{Timeout: time.Hour}, first, second).SendTransaction(t.Context(), types.NewTx(&types.LegacyTx{})); err != nil {
		t.Fatal(err)
	}
	testkit.Eventually(t, "the second node to get it", func() bool { return second.count("eth_sendRawTransaction") == 1 })
}

func TestNoErrorQuotesAnAccessKey(t *testing.T) {
	f := newFake(t, 1)
	host := strings.TrimPrefix(f.URL, "http://")
	address := "http://user:s3cr3t@" + host + "/v2/s3cr3tPath?dkey=s3cr3t%2BQuery"
	check := func(err error) {
		t.Helper()
		if err == nil || strings.Contains(err.Error(), "s3cr3t") || strings.Contains(err.Error(), "Query") || errors.Unwrap(err) != nil {
			t.Errorf("got %v", err)
		}
	}
	for _, answer := range []string{"502 no upstream for " + address, failure(-32000, "bad key s3cr3t+Query")} {
		f.set("eth_getBalance", answer)
		check(balance(t.Context(), testkit.Must(node.New(address, node.Config{}))))
	}
	check(balance(t.Context(), testkit.Must(node.New("ws"+address[4:], node.Config{}))))
	f.Close()
	check(balance(t.Context(), testkit.Must(node.New(address, node.Config{}))))
	_, err := node.New(host+"/s3cr3tPath", node.Config{})
	check(err)
}

func TestRevertsOfOtherClientsAreRead(t *testing.T) {
	data := "0x12345678" + strings.Repeat("0", 63) + "2"
	hash := common.MaxHash.Hex()
	f := newFake(t, 1)
	for client, answer := range map[string]string{
		"go-ethereum, Erigon, Reth, anvil": `"error":{"code":3,"message":"execution reverted","data":"DATA"}`,
		"Besu":                             `"error":{"code":-32000,"message":"Execution reverted","data":"DATA"}`,
		"Nethermind":                       `"error":{"code":-32000,"message":"execution reverted: DATA"}`,
		"older Nethermind":                 `"error":{"code":-32015,"message":"VM execution error.","data":"Reverted DATA"}`,
		"Hardhat":                          `"error":{"code":-32603,"message":"Error: VM Exception: reverted","data":{"a":"` + hash + `","data":"DATA"}}`,
		"Ganache":                          `"error":{"code":-32000,"message":"VM Exception while processing transaction: revert","data":{"hash":null,"result":"DATA"}}`,
		"a gateway":                        `400 {"jsonrpc":"2.0","id":1,"error":{"code":3,"message":"execution reverted","data":"DATA"}}`,
	} {
		f.set("eth_call", strings.ReplaceAll(answer, "DATA", data))
		pool := newPool(t, node.Config{}, f)
		_, err := pool.CallContract(t.Context(), ethereum.CallMsg{}, nil)
		if got, reverted := node.RevertData(err); !reverted || fmt.Sprintf("%#x", got) != data || len(pool.Problems()) > 0 {
			t.Errorf("%s: got %x from %v", client, got, err)
		}
	}
	f.set("eth_call", failure(-32000, "missing trie node 0x12345678"))
	_, err := newPool(t, node.Config{}, f).CallContract(t.Context(), ethereum.CallMsg{}, nil)
	if _, reverted := node.RevertData(err); reverted {
		t.Errorf("%v was taken for a revert", err)
	}
}

func TestTipFallsBackAndTheNodeStaysHealthy(t *testing.T) {
	f := newFake(t, 1)
	pool, base := newPool(t, node.Config{}, f), big.NewInt(100)
	f.set("eth_maxPriorityFeePerGas", failure(-32601, "no such method"))
	f.set("eth_gasPrice", `"result":"0x69"`)
	if tip := node.Tip(t.Context(), pool, base); tip.Int64() != 5 {
		t.Errorf("the tip from the gas price is %v", tip)
	}
	f.set("eth_gasPrice", "403")
	if tip := node.Tip(t.Context(), pool, base); tip.Sign() <= 0 || len(pool.Problems()) > 0 {
		t.Errorf("the guess is %v: %s", tip, problems(pool))
	}
}

func TestConfirmationIsBlocksOrATag(t *testing.T) {
	for text, valid := range map[string]bool{"0": true, "100": true, "safe": true, "finalized": true, "101": false, "-1": false, "latest": false, "": false} {
		var c node.Confirmation
		if err := c.UnmarshalText([]byte(text)); (err == nil) != valid || valid && c.String() != text {
			t.Errorf("%q gave %v, %v", text, c, err)
		}
	}
}

func TestAFalseRevertShowsUntilTheNodeGivesAnEstimate(t *testing.T) {
	const complaint = "[the node at --rpc refuses eth_estimateGas]"
	reverts, only := failure(-32000, "execution reverted"), newFake(t, 1)
	pool := newPool(t, node.Config{}, only)
	for _, c := range []struct {
		estimate, call, problems string
		reverted                 bool
	}{
		{reverts, `"result":"0x"`, complaint, false},
		{reverts, reverts, complaint, true},
		{`"result":"0x5208"`, `"result":"0x"`, "[]", false},
	} {
		only.set("eth_estimateGas", c.estimate)
		only.set("eth_call", c.call)
		_, err := pool.EstimateGas(t.Context(), ethereum.CallMsg{})
		if _, reverted := node.RevertData(err); reverted != c.reverted || problems(pool) != c.problems {
			t.Fatalf("%+v: got %v, and the problems %s", c, err, problems(pool))
		}
	}
}
