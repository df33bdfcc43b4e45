package devchain_test

import (
	"math/big"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestTimeAndForksMoveWhileATransactionWaits(t *testing.T) {
	key := testkit.Must(crypto.GenerateKey())
	chain := testkit.Must(devchain.New(crypto.PubkeyToAddress(key.PublicKey)))
	defer chain.Close()
	tx := types.MustSignNewTx(key, types.LatestSignerForChainID(big.NewInt(devchain.ID)),
		&types.DynamicFeeTx{To: &common.Address{1}, Gas: 21000, GasTipCap: big.NewInt(1e9), GasFeeCap: big.NewInt(1e10)})
	if err := chain.Client.SendTransaction(t.Context(), tx); err != nil {
		t.Fatal(err)
	}
	mined := func() bool {
		_, err := chain.Client.TransactionReceipt(t.Context(), tx.Hash())
		return err == nil
	}

	before := chain.Head().Time
	chain.Skip(time.Hour)
	if chain.Head().Time < before+3600 || chain.Pending() != 1 {
		t.Fatalf("skipping moved time by %d s and left %d waiting", chain.Head().Time-before, chain.Pending())
	}
	chain.Mine(1)
	testkit.Eventually(t, "the receipt", mined)
	chain.Reorg(1)
	if mined() || chain.Pending() != 1 {
		t.Fatal("the reorg did not return the transaction to the pool")
	}
	chain.DropPool()
	chain.Mine(1)
	if mined() {
		t.Fatal("a dropped transaction was mined")
	}
}

func TestListenerServesBrowsersAndSocketsButNoAdmin(t *testing.T) {
	chain := testkit.Must(devchain.New())
	defer chain.Close()
	url := testkit.Must(chain.Listen("127.0.0.1:0"))
	go chain.Run(t.Context())

	for _, u := range []string{url, strings.Replace(url, "http", "ws", 1)} {
		client := testkit.Must(ethclient.Dial(u))
		defer client.Close()
		testkit.Eventually(t, "a block", func() bool { return testkit.Must(client.BlockNumber(t.Context())) > 1 })
		if err := client.Client().Call(nil, "admin_datadir"); err == nil {
			t.Errorf("%s serves admin methods", u)
		}
	}
	if ahead := int64(chain.Head().Time) - time.Now().Unix(); ahead > 0 {
		t.Errorf("the head is %d s ahead of the wall clock", ahead)
	}

	preflight := testkit.Must(http.NewRequest(http.MethodOptions, url, nil))
	preflight.Header = http.Header{"Origin": {"http://localhost:3000"}, "Access-Control-Request-Method": {"POST"}}
	answer, err := http.DefaultClient.Do(preflight)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	if answer.Header.Get("Access-Control-Allow-Origin") != "*" {
		t.Error("a page may not call the chain")
	}
}
