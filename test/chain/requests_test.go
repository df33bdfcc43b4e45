package chain_test

import (
	"maps"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

// openGames admits rated games, and waits until the keeper has found that none needs anything.
func (k *keeper) openGames(n int) (last *table) {
	for range n {
		last = k.table(rated, slow)
	}
	for len(testkit.Must(k.Cases(k.w.t.Context(), onchain.Routine, common.Hash{}, 1))) > 0 {
		k.tick()
	}
	return last
}

func quiet(k *keeper) { k.chain.Log, k.referee.Log = zerolog.Nop(), zerolog.Nop() }

// tally counts the node's requests by method, until the function that it returns is called.
func (k *keeper) tally() func() map[string]int {
	var mu sync.Mutex
	counts := map[string]int{}
	k.node.Set(chaintest.Faults{After: func(method string) {
		mu.Lock()
		defer mu.Unlock()
		counts[method]++
	}})
	return func() map[string]int {
		k.node.Set(healthy)
		mu.Lock()
		defer mu.Unlock()
		return maps.Clone(counts)
	}
}

func TestIdleGamesCostOneRequestABlockTogether(t *testing.T) {
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, quiet)
	k.openGames(150)
	k.idle()
	const blocks, registryCalls = 20, 8 // the registry may be read meanwhile
	counted := k.tally()
	for range blocks {
		k.tick()
	}
	counts := counted()
	t.Log(counts)
	want(t, "one call a block", counts["eth_call"] > 0 && counts["eth_call"] <= blocks+registryCalls, true)
	want(t, "one query for logs a block", counts["eth_getLogs"] <= blocks+1, true) // one may be for the block before
}

// This one runs in real time, with the defaults of keeper serve and a block every 12 seconds.
func TestRequestsASecond(t *testing.T) {
	if os.Getenv("KEEPER_TEST_LONG") == "" {
		t.Skip("it takes minutes: set KEEPER_TEST_LONG=1")
	}
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, quiet, func(k *keeper) { k.referee.MaxGames = 20_000 })
	measure := func(what string) {
		fast := k.chain
		k.stop()
		k.chain.BlockTime, k.chain.Poll, k.chain.Confirmations.Blocks = 12*time.Second, 0, 6
		k.start()
		time.Sleep(3 * time.Second)
		before, began, counted := k.node.Requests(), time.Now(), k.tally()
		for range 5 {
			w.Mine(1)
			time.Sleep(12 * time.Second)
		}
		t.Logf("%s: %.2f requests a second: %v in %v", what, float64(k.node.Requests()-before)/time.Since(began).Seconds(), counted(), time.Since(began))
		k.stop()
		k.chain = fast
		k.start()
	}
	measure("idle")
	g := k.openGames(10_000).play("E5", "C3", "G7")
	measure("with 10,000 open games")

	k.idle()
	k.node.Set(chaintest.Faults{NoLogs: true})
	g.dispute(g.upTo(2))
	blocks := 0
	for ; g.view().Settlement.Candidate == nil; blocks++ {
		want(t, "a dispute with no log is found within one pass over the games", blocks <= 12, true)
		k.tick()
	}
	t.Logf("a dispute with no log was found after %d blocks", blocks)
}
