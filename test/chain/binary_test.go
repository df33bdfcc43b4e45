package chain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func offer(t *testing.T, k *client.Keeper, preset string, white transcript.Player) *client.Offer {
	o := k.Offer(client.Player(fixture.BlackWallet, fixture.BlackKey), white, testkit.Must(k.Preset(preset)))
	o.Terms.Board.Size = 5
	wantError(t, o.Sign(t.Context(), fixture.BlackWallet), nil)
	return o
}

var white = client.Player(fixture.WhiteWallet, fixture.WhiteKey)

func join(t *testing.T, k *client.Keeper, id common.Hash, key attest.Signer) *client.Game {
	game := testkit.Must(k.Join(t.Context(), id, key))
	t.Cleanup(func() { _ = game.Close() })
	return game
}

func untilSettled(t *testing.T, k *client.Keeper, id common.Hash) {
	testkit.Eventually(t, "the settlement", func() bool {
		return testkit.Must(k.Settlement(t.Context(), id)).Status == client.ChainSettled
	})
}

func fetch(t *testing.T, url string) string {
	answer, err := http.Get(url)
	wantError(t, err, nil)
	defer answer.Body.Close()
	return string(testkit.Must(io.ReadAll(answer.Body)))
}

func TestKeeperDev(t *testing.T) {
	t.Parallel()
	p := testkit.Keeper(t, nil, "dev", "--listen", "127.0.0.1:0", "--rpc-listen", "127.0.0.1:0", "--data", t.TempDir())
	k := testkit.Must(client.Dial(t.Context(), p.URL))
	chain := testkit.Must(settle.Dial(t.Context(), p.Await(t, `chain 1337 at (\S+)`)[1], k.Info().Domain))
	t.Cleanup(chain.Close)

	t.Run("shows a count and a flag settled, and keeps a game live", func(t *testing.T) {
		t.Parallel()
		p.Await(t, `(?s)counted and agreed.*reason 1, \d+ gas`)
		p.Await(t, `(?s)flagged.*reason 129, \d+ gas \(declare \d+ \+ resolve \d+\)`)
		want(t, "a live 13×13 game", strings.Contains(fetch(t, p.URL+"/v1/games?status=live"), `"size":13`), true)
	})

	t.Run("settles a silent client's game after the window and not before", func(t *testing.T) {
		t.Parallel()
		ctx, o := t.Context(), offer(t, k, "turn-5", white)
		o.Terms.ResponseWindowS = 5
		id := testkit.Must(k.Admit(ctx, o, fixture.BlackWallet, fixture.WhiteWallet))
		wantError(t, join(t, k, id, fixture.BlackKey).Play(ctx, "C3"), nil)

		var rows []string
		for row, err := range k.Results(ctx, client.ResultQuery{Follow: true}) {
			wantError(t, err, nil)
			if row.Game == id {
				want(t, "reason", row.Result.Reason, transcript.Time)
				rows = append(rows, row.Type)
				if row.Type == "settled" {
					break
				}
			}
		}
		wantAll(t, "the feed", rows, "finished", "settled")
		at := map[string]uint64{}
		events := testkit.Must(chain.Events(ctx, 0, testkit.Must(chain.Game(ctx, id)).Block, id))
		for _, e := range events {
			at[e.Name] = testkit.Must(chain.Node.HeaderByNumber(ctx, new(big.Int).SetUint64(e.Log.BlockNumber))).Time
		}
		want(t, "the chain's result", events[len(events)-1].Settlement.Result, *transcript.NewResult(goban.Black, transcript.Time))
		want(t, "a whole window between Declared and Settled", at["Declared"] != 0 && at["Settled"] >= at["Declared"]+5, true)
	})

	t.Run("seats the bot as White", func(t *testing.T) {
		t.Parallel()
		post := func(o *client.Offer) int {
			answer, err := http.Post(p.URL+"/dev/games", "application/json", bytes.NewReader(testkit.Must(json.Marshal(o))))
			wantError(t, err, nil)
			defer answer.Body.Close()
			return answer.StatusCode
		}
		want(t, "the answer with another White", post(offer(t, k, "turn-60", white)), http.StatusUnprocessableEntity)
		o := offer(t, k, "turn-60", *k.Info().Bot)
		o.Terms.Board.KomiHalves = -50 // so the bot loses, and it takes its approval to settle within the hour's window
		wantError(t, o.Sign(t.Context(), fixture.BlackWallet), nil)
		want(t, "the answer", post(o), http.StatusCreated)
		end := testkit.Must(bot.Play(t.Context(), join(t, k, o.ID(), fixture.BlackKey), bot.Simple{}))
		want(t, "reason", end.Result.Reason, transcript.AgreedCount)
		untilSettled(t, k, o.ID())
	})
}

func serveArgs(t *testing.T, w *world, node *chaintest.Node, more ...string) []string {
	return append([]string{
		"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--block-time", "1s", "--confirmations", "1", "--settle", "all",
		"--rpc", node.URL, "--channel", w.Channel.Domain.VerifyingContract.Hex(),
	}, more...)
}

var accountEnv = []string{"KEEPER_ACCOUNT_KEY=" + fixture.KeyHex("account")}

func TestServeNamesTheChainSettingThatIsWrong(t *testing.T) {
	w := newWorld(t)
	node, broken := w.Node(), w.Node()
	broken.Set(down)
	for name, c := range map[string]struct {
		env, args []string
		says      string
	}{
		"a wrong chain id":        {args: []string{"--chain-id", "5"}, says: "on chain 1337, not chain 5"},
		"too short a window":      {args: []string{"--min-response-window", "3s"}, says: "--min-response-window must be at least 10s"},
		"no code at the channel":  {args: []string{"--channel", fixture.Referee.Address().Hex()}, says: "check --channel"},
		"another contract":        {args: []string{"--channel", w.Channel.Registry.Hex()}, says: "check --channel"},
		"no channel":              {args: []string{"--channel", common.Address{}.Hex()}, says: "--rpc needs --channel"},
		"an unreachable node":     {args: []string{"--rpc", broken.URL}, says: "cannot reach the node at --rpc"},
		"a URL with no scheme":    {args: []string{"--rpc", strings.TrimPrefix(node.URL, "http://")}, says: "--rpc must be a URL"},
		"the referee's key pays":  {env: []string{accountEnv[0], "KEEPER_REFEREE_KEY=" + fixture.KeyHex("account")}, says: "is a referee key"},
		"a malformed account key": {env: []string{"KEEPER_ACCOUNT_KEY=0x12"}, says: "KEEPER_ACCOUNT_KEY: not a private key"},
	} {
		t.Run(name, func(t *testing.T) {
			p := testkit.Start(t, c.env, testkit.Binary(t), serveArgs(t, w, node, c.args...)...)
			p.Await(t, regexp.QuoteMeta(c.says))
			want(t, "the exit status", p.Wait(), 1)
			want(t, "the access key in the output", strings.Contains(p.Output(), chaintest.Secret), false)
		})
	}
}

func TestServeRunsWithItsNodeDownAndItsAccountEmptyAndSaysSo(t *testing.T) {
	w := newWorld(t)
	go w.Run(t.Context())
	node := w.Node()
	node.Set(down)
	env := []string{"KEEPER_ACCOUNT_KEY=" + fixture.KeyHex("pauper")}
	p := testkit.Keeper(t, env, serveArgs(t, w, node, "--chain-id", "1337", "--block-time", "1m", "--confirmations", "safe", "--defence-budget", "0.05", "--operator-listen", "127.0.0.1:0")...)
	k := testkit.Must(client.Dial(t.Context(), p.URL))
	id := testkit.Must(k.Admit(t.Context(), offer(t, k, "turn-60", white), fixture.WhiteWallet))
	wantError(t, join(t, k, id, fixture.BlackKey).Play(t.Context(), "C3"), nil)
	health := fetch(t, p.URL+"/healthz")
	want(t, "health names --rpc", strings.Contains(health, "degraded") && strings.Contains(health, "--rpc"), true)

	node.Set(chaintest.Faults{FinalAfter: 2})
	p.Await(t, `KEEPER_ACCOUNT_KEY\) is low`)
	want(t, "health names the account", strings.Contains(fetch(t, p.URL+"/healthz"), "KEEPER_ACCOUNT_KEY"), true)
	metrics := fetch(t, p.Await(t, `operator's routes at (\S+)`)[1]+"/metrics")
	want(t, "the gauges", strings.Contains(metrics, "\nkeeper_account_balance_wei 0\n") && strings.Contains(metrics, "\nkeeper_chain_lag_seconds "), true)
	listing := testkit.Start(t, nil, testkit.Binary(t), "unsettled", k.Info().Referee.Hex(), "--operator", p.Await(t, `operator's routes at (\S+)`)[1])
	listing.Await(t, id.Hex()+` +0x\w+ +unfinished +unopened`)
	want(t, "the access key anywhere", strings.Contains(p.Output()+health, chaintest.Secret), false)
}

func TestServePaysFromAKeystoreOrThroughARemoteSigner(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string]func(*testing.T) []string{
		"a keystore": func(t *testing.T) []string {
			secret := testkit.Must(crypto.HexToECDSA(fixture.KeyHex("account")[2:]))
			key, password := filepath.Join(t.TempDir(), "account.json"), filepath.Join(t.TempDir(), "password")
			wantError(t, os.WriteFile(key, testkit.Must(keystore.EncryptKey(&keystore.Key{PrivateKey: secret}, "open sesame", 2, 1)), 0o600), nil)
			wantError(t, os.WriteFile(password, []byte("open sesame\n"), 0o600), nil)
			return []string{"--account-key-file", key, "--account-password-file", password}
		},
		"a remote signer": func(t *testing.T) []string { return []string{"--account-signer", chaintest.Signer(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			p := testkit.Keeper(t, nil, serveArgs(t, w, w.Node(), flags(t)...)...)
			k := testkit.Must(client.Dial(t.Context(), p.URL))
			id := testkit.Must(k.Admit(t.Context(), offer(t, k, "turn-60", white), fixture.WhiteWallet))
			wantError(t, join(t, k, id, fixture.BlackKey).Resign(t.Context()), nil)
			g := &table{world: w, id: id}
			w.until("the settlement", func() bool { return g.onChain().Status == settle.Settled })
			want(t, "transactions paid for", w.spent(), 1)
		})
	}
}

func TestAKillBetweenSendingAndRecordingCostsNoSecondTransaction(t *testing.T) {
	w := newWorld(t)
	node := w.Node()
	args := serveArgs(t, w, node, "--approval-wait", "1h", "--block-time", "1m")
	p := testkit.Keeper(t, accountEnv, args...)
	node.Set(chaintest.Faults{After: func(method string) {
		if method == "eth_sendRawTransaction" {
			p.Kill() // the node has the transaction, and the keeper never hears so
		}
	}})
	k := testkit.Must(client.Dial(t.Context(), p.URL))
	id := testkit.Must(k.Admit(t.Context(), offer(t, k, "turn-60", white), fixture.WhiteWallet))
	wantError(t, join(t, k, id, fixture.BlackKey).Resign(t.Context()), nil)
	testkit.Eventually(t, "the keeper to send", func() bool {
		w.Skip(0) // an empty block
		time.Sleep(200 * time.Millisecond)
		return w.Pending() > 0
	})
	p.Wait()

	node.Set(healthy)
	again := testkit.Keeper(t, accountEnv, args...)
	w.until("the journal's transaction to be confirmed", func() bool { return strings.Contains(again.Output(), "call confirmed") })
	untilSettled(t, testkit.Must(client.Dial(t.Context(), again.URL)), id)
	want(t, "transactions paid for", w.spent()+uint64(w.Pending()), 1)
}

func TestAKilledKeeperComesBackToForcedPlayAndItsClientsPlayOn(t *testing.T) {
	w := newWorld(t)
	ctx, socket := t.Context(), strings.Replace(testkit.Must(w.Listen("127.0.0.1:0")), "http", "ws", 1)
	args := serveArgs(t, w, w.Node(), "--rpc", socket, "--block-time", "1m", "--listen", fmt.Sprint("127.0.0.1:", testkit.FreePort(t)))
	p := testkit.Keeper(t, accountEnv, args...)
	k := testkit.Must(client.Dial(ctx, p.URL, client.WithAnchors(w.Channel.Anchor)))
	o := offer(t, k, "byoyomi-live", white)
	id := testkit.Must(k.Admit(ctx, o, fixture.WhiteWallet))
	seats := []*client.Game{join(t, k, id, fixture.BlackKey), join(t, k, id, fixture.WhiteKey)}
	play := func(seat int, point string) {
		testkit.Must(seats[seat].Turn(ctx))
		wantError(t, seats[seat].Play(ctx, point), nil)
	}
	play(0, "C3")
	play(1, "B2")
	p.Kill()

	g := &table{world: w, id: id, terms: o.Terms}
	g.toForcedPlay(seats[1].History())
	g.force("D4")
	testkit.Keeper(t, accountEnv, args...)
	streamSays := func(status client.Status) {
		testkit.Eventually(t, "the stream to say "+string(status), func() bool {
			if status == client.StatusLive {
				w.Mine(1)
				time.Sleep(200 * time.Millisecond)
			}
			said, _ := seats[1].Status()
			return said == status
		})
	}
	streamSays(client.StatusOnChain)
	streamSays(client.StatusLive)
	play(1, "B4")
	wantError(t, seats[1].Resign(ctx), nil)
	w.until("the settlement", func() bool { return g.onChain().Status == settle.Settled })
	want(t, "entries settled", g.onChain().Settlement.Entries, 5)
	want(t, "forced steps", testkit.Must(attest.Verify(testkit.Must(k.History(ctx, id)))).Forced, 1)
}
