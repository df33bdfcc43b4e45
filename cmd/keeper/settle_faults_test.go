package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

// flakyNode fails every other request for each method, in each of the usual ways by turns. It has no
// advice on tips, and no account state but the latest.
func (u *terminal) flakyNode() string {
	var mu sync.Mutex
	asked := map[string]int{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		var call struct {
			ID     json.RawMessage
			Method string
		}
		_ = json.Unmarshal(body, &call)
		refuse := func(code int, message string) {
			fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%q}}`, call.ID, code, message)
		}
		mu.Lock()
		asked[call.Method]++
		n := asked[call.Method] + 2*len(asked)
		mu.Unlock()
		switch {
		case call.Method == "eth_maxPriorityFeePerGas", call.Method == "eth_getTransactionCount" && !bytes.Contains(body, []byte("latest")):
			refuse(-32601, "not available")
		case n%8 == 1:
			http.Error(w, "slow down, "+r.URL.Path, http.StatusTooManyRequests)
		case n%8 == 3:
			refuse(-32007, "15/second")
		case n%8 == 5:
			http.Error(w, "no upstream for "+r.URL.Path, http.StatusBadGateway)
		case n%8 == 7:
			refuse(-32603, "internal error")
		default:
			u.node.ServeHTTP(w, r)
		}
	}))
	u.t.Cleanup(server.Close)
	return server.URL + "/v3/an-access-key"
}

func TestSettleGetsThroughADeadNodeAndAFlakyOne(t *testing.T) {
	u := newTerminal(t)
	g := u.shortGame("E5", "C3")
	u.save("stale.json", g.History)
	u.save("game.json", g.Play("G7", "resign").History)
	u.run(0, "settle stale.json dispute --seat-key-file white.key", "dispute")

	gone := httptest.NewServer(nil)
	gone.Close()
	u.env = append(u.env, "KEEPER_RPC="+gone.URL+", "+u.flakyNode())
	u.run(0, fmt.Sprintf("settle %v --channel %v", g.State.ID, u.domain.VerifyingContract), "2 entries")
	player := u.start("settle game.json next --wait")
	u.finish(player, `(?s)submit: mined.*resolve: mined.*B\+R`)
	if strings.Contains(player.Output(), "access-key") {
		t.Errorf("the access key was printed:\n%s", player.Output())
	}
}

func TestSettleRaisesItsFeeAndOutlastsAReorg(t *testing.T) {
	u := newTerminal(t)
	g := u.shortGame("E5", "resign").Approve(goban.White)
	u.save("game.json", g.History)
	u.chain.SetMinTip(big.NewInt(params.GWei / 500))
	u.chain.Finalize(u.chain.Head())

	player := u.start("settle game.json agree --confirmations finalized")
	player.Await(t, "waiting for confirmation")
	receipt := testkit.Must(u.chain.Client.TransactionReceipt(t.Context(), common.HexToHash(player.Await(t, `transaction (0x\w+)`)[1])))
	u.chain.Reorg(int(u.chain.Head().Number.Int64()-receipt.BlockNumber.Int64()) + 1)
	u.chain.DropPool()
	channel := testkit.Must(settle.New(t.Context(), u.chain.Client, u.domain))
	testkit.Eventually(t, "the call to be sent again", func() bool {
		return testkit.Must(channel.Game(t.Context(), g.State.ID)).Status == settle.Settled
	})
	if strings.Contains(player.Output(), "Result") {
		t.Fatal("the command ended before its call was finalized")
	}
	u.chain.Finalize(u.chain.Head())
	player.Await(t, `B\+R \(reason 128\)`)
}

func TestWaitKeepsItsHistoryWhenTheFileGoesBack(t *testing.T) {
	u := newTerminal(t)
	g := u.shortGame("E5", "C3")
	u.save("stale.json", g.History)
	u.save("later.json", g.Play("G7").History)
	worse := g.Fork().Play("flag").History // as long as the true one
	u.save("game.json", g.Play("G3").History)
	u.run(0, "settle stale.json dispute --seat-key-file white.key", "dispute")

	player := u.start("settle game.json next --wait --seat-key-file black.key")
	player.Await(t, "dispute: waiting")
	u.save("game.json", worse)
	u.chain.Skip(time.Hour)
	player.Await(t, `(?s)anchor at entry 4.*signed two histories.*You are due`)
}

func TestTheAccountMayBeAKeystoreOrARemoteSigner(t *testing.T) {
	u := newTerminal(t)
	u.save("game.json", u.shortGame("E5", "resign").Approve(goban.White).History)
	secret := testkit.Must(crypto.HexToECDSA(fixture.KeyHex("account")[2:]))
	u.write("account.json", "\ufeff"+string(testkit.Must(keystore.EncryptKey(&keystore.Key{PrivateKey: secret}, "open sesame ", 2, 1))))
	u.write("password.txt", "\ufeffopen sesame \r\n")
	u.write("broken.json", `{"version":3,"id":"3198bc9c-6672-5ab3-d995-4942343ae5b6","crypto":{"cipher":"aes-128-ctr"}}`)
	keyed, remote := " --account-key-file account.json", " --account-signer "+chaintest.Signer(t)
	allow := fmt.Sprintf("registry allow preset turn-60 --channel %v", u.domain.VerifyingContract)

	u.run(1, allow+remote, "both given")
	u.env = append(u.env, "KEEPER_ACCOUNT_KEY=")
	u.run(0, "settle game.json"+keyed, "unopened") // to look takes no password
	u.run(1, allow+keyed, "--account-password-file")
	u.run(1, allow+keyed+" --account-password-file black.key", "password does not open")
	u.run(1, allow+" --account-key-file broken.json --account-password-file password.txt", "not an encrypted keystore")
	u.run(0, allow+keyed+" --account-password-file password.txt", "turn-60")
	u.run(1, "settle game.json agree"+remote+" --account-address "+fixture.Key("keeper").Address().Hex(), "with another key")
	u.run(0, "settle game.json agree"+remote, `B\+R`)
	u.run(0, "deploy"+remote, "owned by "+fixture.Key("account").Address().Hex())
}

func TestRegistryNamesOwnPresetsAndPrintsItsCall(t *testing.T) {
	u := newTerminal(t)
	u.write("keeper.yaml", fmt.Sprintf("channel: '%v'\nregion: north\npresets:\n  club: {stages: [{timeMs: 123000}]}\n", u.domain.VerifyingContract))
	u.run(2, "registry allow preset club --channel "+u.domain.VerifyingContract.Hex(), "--config or --presets")
	u.env = append(u.env, "KEEPER_CONFIG=keeper.yaml")
	u.run(0, "registry allow preset club --from 2020-01-01 --until 2021-01-01", "2021-01-01T00:00:00Z +club")
	u.run(1, "registry allow preset club --from 2020-01-01 --until 2020-06-01", "never shortens")

	u.env = append(u.env, "KEEPER_ACCOUNT_KEY=")
	u.run(2, "registry end preset club --dry-run", "needs --at")
	u.run(1, "registry end preset club --dry-run --at 2030-01-01", "NothingToEnd")
	var call settle.Call
	u.decode(u.run(0, "registry allow preset club --from 2022-01-01 --dry-run --json", `"chainId":1337`), &call)
	channel := testkit.Must(settle.New(t.Context(), u.chain.Eager(), u.domain))
	testkit.Must(channel.Send(t.Context(), fixture.Key("account"), call))
	u.run(0, "registry list", `2021-01-01T00:00:00Z +club\n.*2022-01-01T00:00:00Z +- +club`)
}
