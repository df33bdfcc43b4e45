package claimant

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/sender"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestWaitEndsOnlyOnceADisputeThatItSawIsSurelyGone(t *testing.T) {
	chain, ctx := chaintest.New(t), t.Context()
	g := fixture.NewGame(chain.Channel.Domain, fixture.Terms()).Play("E5", "C3", "G7")
	file := filepath.Join(t.TempDir(), "game.json")
	if err := os.WriteFile(file, testkit.Must(json.Marshal(g.History)), 0o600); err != nil {
		t.Fatal(err)
	}
	chain.Mine(3)
	before := chain.Head().Number.Uint64()
	chain.Send(testkit.Must(settle.Submit(g.History, fixture.Sign(fixture.BlackKey, g.State.Digests().Dispute(0)))))

	provider := chain.Node()
	nodes := testkit.Must(node.New(provider.URL, node.Config{}))
	defer nodes.Close()
	p := &Player{Source: Source(file), Progress: io.Discard, Payer: &sender.Session{
		Nodes: nodes, ChainID: devchain.ID, Account: account.FromKey(chaintest.Account), Confirmation: node.Confirmation{Blocks: 2}, Progress: io.Discard,
	}}
	if err := p.Connect(ctx, testkit.Must(settle.New(ctx, nodes, testkit.Must(p.Open(ctx, common.Address{}))))); err != nil {
		t.Fatal(err)
	}
	w := waiter{Player: p, began: p.Case.Chain}
	looks := func(when string, status settle.Status, ends bool) {
		t.Helper()
		for range 2 {
			_, done, err := w.look(ctx)
			if done != ends || p.Case.Chain.Status != status {
				t.Errorf("%s: the game is %v, and done is %v: %v", when, p.Case.Chain.Status, done, err)
			}
		}
	}
	provider.Set(chaintest.Faults{StalledAt: before})
	looks("at an older head", settle.Dispute, false)
	provider.Set(chaintest.Faults{StateUpTo: before})
	looks("with older state", settle.Dispute, false)
	provider.Set(chaintest.Faults{})
	chain.Reorg(1)
	chain.DropPool()
	looks("after a reorg", settle.Unopened, false)
	chain.Mine(2)
	looks("once the reorg is confirmed", settle.Unopened, true)
}
