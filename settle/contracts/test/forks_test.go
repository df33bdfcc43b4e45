package contracts_test

import (
	"bytes"
	"testing"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/firstchannel"
	"github.com/tachiai-go/keeper/test/testkit"
)

// The node has go-ethereum's default limits: blocks of 60 million gas, and estimates up to 50 million.
// The code needs Cancun. The forks between these change only the price of blobs.
func TestDeploysAndSettlesUnderEachFork(t *testing.T) {
	for name, fork := range map[string]func(*params.ChainConfig){
		"Cancun":    func(c *params.ChainConfig) { c.PragueTime, c.OsakaTime = nil, nil },
		"Prague":    func(c *params.ChainConfig) { c.OsakaTime = nil },
		"Osaka":     func(*params.ChainConfig) {},
		"Amsterdam": func(c *params.ChainConfig) { c.AmsterdamTime = new(uint64) },
		"Bogota":    func(c *params.ChainConfig) { c.AmsterdamTime, c.BogotaTime = new(uint64), new(uint64) },
	} {
		t.Run(name, func(t *testing.T) {
			c := deployOn(t, newNode(t, 1337, types.GenesisAlloc{}, fork))
			deployment := testkit.Must(c.backend.Client().BlockByNumber(t.Context(), nil)).Transactions()[0]
			flagged := c.typical("flag", 300).Play("flag")
			declaring := c.send(declare(flagged)) + c.resolve(flagged)
			c.settled(flagged, "W+T")
			worst := c.send(submit(c.costliest("worst", readWorst(), false, territory)))
			if worst > params.MaxTxGas {
				t.Errorf("the worst history takes %d gas", worst)
			}
			t.Logf("deploying takes %d gas, a declared flag %d, and the worst history %d",
				testkit.Must(c.Node.TransactionReceipt(t.Context(), deployment.Hash())).GasUsed, declaring, worst)
		})
	}
}

func TestTheFirstChannelsCallsDoTheSameOnThisOne(t *testing.T) {
	second := newChain(t)
	n := newNode(t, 1337, types.GenesisAlloc{})
	domain := testkit.Must(firstchannel.Deploy(t.Context(), n, owner, owner.Address(), minWindowS))
	first := chain{testkit.Must(settle.New(t.Context(), n, domain)), t, n.backend}
	if first.Domain != second.Domain || first.Revision != 1 || second.Revision != 2 {
		t.Fatalf("the channels are %+v and %+v", first.Client, second.Client)
	}
	for seed := range uint64(scaled(8)) {
		g := fixture.Random(domain, seed, true)
		if g.State.Forced > 0 && !prefix(g.History, firstUnstamped(g)).State.WhiteHasMoved() {
			continue // a dispute would void it before it could be forced
		}
		var views [2][]byte
		for i, c := range []chain{first, second} {
			c.commit(g)
			views[i], _ = c.try(settle.Call{Name: "games", To: domain.VerifyingContract, Data: channel.PackGames(g.State.ID)})
		}
		if !bytes.Equal(views[0], views[1]) {
			t.Errorf("seed %d: the first channel shows %x, and this one %x", seed, views[0], views[1])
		}
	}

	for want, g := range map[string]*fixture.SignedGame{"InvalidBoard": first.newGame(territory), "BadSignature": first.newGame().Standing(goban.White)} {
		first.expect(want, open(g))
		second.expect("", open(g))
		out, _ := second.try(settle.Call{Name: "gameId", To: domain.VerifyingContract, Data: channel.PackGameId(calldata.Terms(g.History.Terms))})
		if !bytes.Equal(out, g.State.ID[:]) {
			t.Errorf("gameId gives %x, want %v", out, g.State.ID)
		}
	}
}

func firstUnstamped(g *fixture.SignedGame) (index int) {
	for g.History.Entries[index].Stamp != nil {
		index++
	}
	return index
}
