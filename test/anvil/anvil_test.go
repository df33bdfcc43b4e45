// Package anvil_test runs the real binary against anvil, a node that shares no code with go-ethereum.
// scripts/setup installs it.
package anvil_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

const windowS = 3600

type rig struct {
	t       *testing.T
	node    *rpc.Client
	env     []string
	channel *settle.Client
	keeper  *testkit.Process
}

func startAnvil(t *testing.T) (address string) {
	// The package's own launcher is a script that would outlive a kill, so the test runs the program itself.
	program := testkit.Root("test/anvil/node_modules/@foundry-rs", "anvil-"+runtime.GOOS+"-"+runtime.GOARCH, "bin/anvil")
	if _, err := os.Stat(program); err != nil && os.Getenv("CI") == "true" {
		t.Fatal("anvil is not installed: run scripts/setup")
	} else if err != nil {
		testkit.Skip(t, "anvil is not installed: run scripts/setup")
	}
	anvil := testkit.Start(t, []string{"HOME=" + t.TempDir()}, program, "--host", "127.0.0.1", "--port", "0", "--block-time", "0.5", "--slots-in-an-epoch", "1")
	return anvil.Await(t, `Listening on (\S+)\n`)[1]
}

func (r *rig) call(result any, method string, args ...any) {
	r.t.Helper()
	if err := r.node.CallContext(r.t.Context(), result, method, args...); err != nil {
		r.t.Fatal(err)
	}
}

// run runs a command to its end, and returns the submatches of a pattern in its output.
func (r *rig) run(status int, pattern string, args ...string) []string {
	r.t.Helper()
	p := testkit.Start(r.t, r.env, testkit.Binary(r.t), args...)
	if got := p.Wait(); got != status {
		r.t.Fatalf("keeper %v ended with status %d", args, got)
	}
	return p.Await(r.t, pattern)
}

func (r *rig) newGame() *fixture.SignedGame {
	terms := fixture.Terms()
	terms.Matchmaker, terms.ResponseWindowS = fixture.Matchmaker.Address(), windowS
	return fixture.NewGame(r.channel.Domain, terms)
}

func (r *rig) post(path string, body any) {
	r.t.Helper()
	testkit.Eventually(r.t, "the keeper to take "+path, func() bool {
		answer, err := http.Post(r.keeper.URL+path, "application/json", bytes.NewReader(testkit.Must(json.Marshal(body))))
		return err == nil && answer.Body.Close() == nil && answer.StatusCode < http.StatusMultipleChoices
	})
}

// play makes steps at the keeper, and admits the game first if it is new.
func (r *rig) play(g *fixture.SignedGame, steps ...string) {
	r.t.Helper()
	if g.State.Seq == 0 {
		r.post("/v1/games", wire.Admission{Terms: g.History.Terms, Signatures: g.History.Signatures})
	}
	for _, step := range steps {
		parent := g.State.Line
		g.Play(step)
		e := g.History.Entries[g.State.Seq-1]
		r.post(fmt.Sprintf("/v1/games/%v/steps", g.State.ID), wire.SignedStep{Parent: parent, Step: e.Step, Signature: e.Signature})
	}
}

func (r *rig) save(data []byte) (file string) {
	file = filepath.Join(r.t.TempDir(), "game.json")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		r.t.Fatal(err)
	}
	return file
}

func (r *rig) await(g *fixture.SignedGame, what string, holds func(settle.GameState) bool) {
	r.t.Helper()
	testkit.Eventually(r.t, what, func() bool { return holds(testkit.Must(r.channel.Game(r.t.Context(), g.State.ID))) })
}

func TestTheMainPathsRunOnAnvil(t *testing.T) {
	address := startAnvil(t)
	url := "http://" + address
	r := &rig{t: t, node: testkit.Must(rpc.Dial(url)), env: []string{"KEEPER_RPC=" + url}}
	defer r.node.Close()
	for _, key := range []*attest.Key{fixture.Key("keeper"), fixture.Key("player")} {
		r.call(nil, "anvil_setBalance", key.Address(), "0x"+strings.Repeat("f", 18))
	}

	// anvil holds the owner's key, so it is a real remote signer too.
	var accounts []common.Address
	r.call(&accounts, "eth_accounts")
	owner := func(status int, pattern string, args ...string) []string {
		t.Helper()
		return r.run(status, pattern, append(args, "--account-signer", url, "--account-address", accounts[0].Hex())...)
	}
	channel := owner(0, `Channel +(0x\w+)`, "deploy", "--min-response-window", "5s")[1]
	r.env = append(r.env, "KEEPER_CHANNEL="+channel)
	r.channel = testkit.Must(settle.Dial(t.Context(), url, transcript.NewDomain(0, common.HexToAddress(channel))))
	defer r.channel.Close()
	for kind, member := range map[string]string{"matchmaker": fixture.Matchmaker.Address().Hex(), "referee": fixture.Referee.Address().Hex(), "preset": "turn-60"} {
		owner(0, member, "registry", "allow", kind, member, "--from", "2020-01-01")
	}
	owner(1, "NothingToEnd", "registry", "end", "preset", "canadian")

	r.keeper = testkit.Keeper(t, append([]string{"KEEPER_ACCOUNT_KEY=" + fixture.KeyHex("keeper"), "KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee")}, r.env...),
		"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--rpc", "ws://"+address, "--block-time", "1s", "--confirmations", "1", "--approval-wait", "1ms")
	r.env = append(r.env, "KEEPER_ACCOUNT_KEY="+fixture.KeyHex("player"), "KEEPER_SEAT_KEY="+fixture.KeyHex("white key"), "KEEPER_CONFIRMATIONS=safe")

	// The keeper settles one game by itself, and answers the loser's stale dispute of another.
	quiet, disputed := r.newGame(), r.newGame()
	r.play(quiet, "E5", "resign")
	r.play(disputed, "E5", "C3")
	stale := r.save([]byte(r.run(0, `(?s).*`, "settle", fmt.Sprintf("%s/v1/games/%v", r.keeper.URL, disputed.State.ID), "history")[0]))
	r.play(disputed, "G7")
	r.run(0, "dispute, epoch 1", "settle", stale, "dispute")
	r.play(disputed, "resign")

	// No keeper knows of the third.
	flagged := r.newGame().Play("E5", "flag")
	file := r.save(testkit.Must(json.Marshal(flagged.History)))
	r.run(0, "declared by the referee", "settle", file, "next")

	games := []*fixture.SignedGame{quiet, disputed, flagged}
	for _, g := range games {
		r.await(g, "a finished candidate", func(s settle.GameState) bool { return s.Candidate != nil && s.Candidate.Finished })
	}
	r.call(nil, "evm_increaseTime", windowS)
	r.call(nil, "evm_mine")
	r.run(0, `B\+T \(reason 129\), rated`, "settle", flagged.State.ID.Hex(), "next", "--wait")
	for _, g := range games {
		r.await(g, "a rated win for Black", func(s settle.GameState) bool {
			return s.Settlement != nil && s.Settlement.Rated && s.Settlement.Result.Winner == goban.Black
		})
	}
}
