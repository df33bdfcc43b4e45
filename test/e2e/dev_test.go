package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestKeeperDevSettlesATerritoryGameAndADeclaredFlagAndGivesGas(t *testing.T) {
	t.Parallel()
	p := testkit.Keeper(t, nil, "dev", "--listen", "127.0.0.1:0", "--rpc-listen", "127.0.0.1:0", "--data", t.TempDir())
	wallet := attest.NewKey().Address()
	for body, status := range map[string]int{`{"address":"` + wallet.Hex() + `"}`: http.StatusCreated, `{"address":"me"}`: http.StatusBadRequest} {
		answer, err := http.Post(p.URL+"/dev/gas", "text/plain", strings.NewReader(body))
		succeed(t, err)
		succeed(t, answer.Body.Close())
		if answer.StatusCode != status {
			t.Errorf("%s got %s", body, answer.Status)
		}
	}
	node := testkit.Must(ethclient.Dial(p.Await(t, `chain 1337 at (\S+)`)[1]))
	defer node.Close()
	if balance := testkit.Must(node.BalanceAt(t.Context(), wallet, nil)); balance.Uint64() != params.Ether {
		t.Errorf("the wallet has %v wei", balance)
	}

	for ending, calls := range map[string]string{"counted and agreed by territory": `agree \d+`, "flagged": `declare \d+ \+ resolve \d+`} {
		game := p.Await(t, `game (\S+) `+ending)[1]
		t.Log(p.Await(t, `game `+game+` settled on chain: .* gas \(`+calls+`\)`)[0])
	}
}
