package chain_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/redisstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

// A signature that is not a wallet's own makes the game's owner ask the chain about a contract wallet.
func TestAnAdmissionThatWaitsForASlowNodeMovesNoLease(t *testing.T) {
	t.Parallel()
	chain, redis := chaintest.New(t), testkit.Redis(t)
	node, env := chain.Node(), []string{"KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee")}
	var replicas []*testkit.Process
	for range 2 {
		replicas = append(replicas, testkit.Keeper(t, env, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--redis", redis.URL,
			"--rpc", node.URL, "--channel", chain.Channel.Domain.VerifyingContract.Hex(), "--confirmations", "0"))
	}
	games := testkit.Must(redisstore.Open(t.Context(), redis.URL, redisstore.Options{}))
	defer games.Close()
	testkit.Eventually(t, "even shares", func() bool {
		leases, _ := games.Leases(t.Context())
		return len(slices.DeleteFunc(leases[:], func(l store.Lease) bool { return l.URL != replicas[1].URL })) == store.Shards/2
	})

	g := fixture.NewGame(chain.Channel.Domain, fixture.Terms())
	g.History.Signatures.White = g.History.Signatures.Black
	body := testkit.Must(json.Marshal(wire.Admission{Terms: g.History.Terms, Signatures: g.History.Signatures}))
	admit := func(k *testkit.Process) int {
		answer, err := http.Post(k.URL+"/v1/games", "", bytes.NewReader(body))
		if err != nil {
			return 0
		}
		defer answer.Body.Close()
		return answer.StatusCode
	}
	for _, k := range replicas {
		testkit.Eventually(t, "the node's word", func() bool { return admit(k) == http.StatusForbidden })
	}

	const delay = 4 * time.Second
	node.Set(chaintest.Faults{After: func(method string) {
		if method == "eth_call" {
			time.Sleep(delay)
		}
	}})
	defer node.Set(chaintest.Faults{})
	token := func() uint64 { return testkit.Must(games.Leases(t.Context()))[store.ShardOf(g.State.ID)].Token }
	before, began := token(), time.Now()
	var both sync.WaitGroup
	for _, k := range replicas {
		both.Go(func() {
			if got := admit(k); got != http.StatusForbidden && got != http.StatusServiceUnavailable {
				t.Errorf("the admission got %d", got)
			}
		})
	}
	both.Wait()
	if took := time.Since(began); took < delay || token() != before {
		t.Errorf("after %v the lease's token went from %d to %d", took, before, token())
	}
}
