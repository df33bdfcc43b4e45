package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// terminal is a user's folder and environment, beside a chain that keeper deploy has put the contracts on.
type terminal struct {
	t      *testing.T
	chain  *devchain.Chain
	node   http.Handler
	domain transcript.Domain
	dir    string
	env    []string
}

func newTerminal(t *testing.T) *terminal {
	t.Parallel()
	chain := testkit.Must(devchain.New(fixture.Key("account").Address(), fixture.Key("keeper").Address()))
	t.Cleanup(func() { chain.Close() })
	// Mining before each request spares the commands any wait for a block.
	rpc := chain.Handler()
	eager := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if chain.Pending() > 0 {
			chain.Mine(1)
		}
		rpc.ServeHTTP(w, r)
	})
	node := httptest.NewServer(eager)
	t.Cleanup(node.Close)
	u := &terminal{t: t, chain: chain, node: eager, dir: t.TempDir(), env: []string{"KEEPER_RPC=" + node.URL, "KEEPER_CONFIRMATIONS=0"}}
	for file, key := range map[string]*attest.Key{"account.key": fixture.Key("account"), "black.key": fixture.BlackKey, "white.key": fixture.WhiteKey} {
		if err := key.Save(filepath.Join(u.dir, file)); err != nil {
			t.Fatal(err)
		}
	}
	var deployed struct{ Channel common.Address }
	u.decode(u.run(0, "deploy --account-key-file account.key --min-response-window 5s --json", ""), &deployed)
	u.domain = transcript.NewDomain(devchain.ID, deployed.Channel)
	u.env = append(u.env, "KEEPER_ACCOUNT_KEY="+fixture.KeyHex("account"))
	return u
}

// start runs a command beside the test.
func (u *terminal) start(args string) *testkit.Process {
	return testkit.Start(u.t, u.env, "sh", append([]string{"-c", `cd "$0" && exec "$@"`, u.dir, testkit.Binary(u.t)}, strings.Fields(args)...)...)
}

// run checks a command's exit status, and that its output matches a pattern. It returns the standard output.
func (u *terminal) run(status int, args, pattern string) string {
	u.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(testkit.Binary(u.t), strings.Fields(args)...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = u.dir, u.env, &stdout, &stderr
	_ = cmd.Run()
	if all := stdout.String() + stderr.String(); cmd.ProcessState.ExitCode() != status || !regexp.MustCompile(pattern).MatchString(all) {
		u.t.Fatalf("keeper %s: want status %d and %q, got %d:\n%s", args, status, pattern, cmd.ProcessState.ExitCode(), all)
	}
	return stdout.String()
}

func (u *terminal) decode(text string, v any) {
	u.t.Helper()
	if err := json.Unmarshal([]byte(text), v); err != nil {
		u.t.Fatalf("%v: %s", err, text)
	}
}

func (u *terminal) save(file string, v any) {
	u.write(file, string(testkit.Must(json.Marshal(v))))
}

func (u *terminal) write(file, text string) {
	if err := userfile.Replace(filepath.Join(u.dir, file), userfile.Bytes([]byte(text))); err != nil {
		u.t.Fatal(err)
	}
}

func TestSettleAnswersAStaleDisputeAndRebuildsFromLogs(t *testing.T) {
	u := newTerminal(t)
	g := fixture.NewGame(u.domain, fixture.Terms()).Play("E5", "C3")
	u.save("stale.json", g.History)
	u.save("game.json", g.Play("G7", "flag").History)
	byID := fmt.Sprintf("settle %v --channel %v", g.State.ID, u.domain.VerifyingContract)

	u.run(0, "settle game.json", `(?s)unopened.*B\+T.*"declare" it`)
	u.run(0, "settle game.json submit --dry-run", "call  submit\nto    "+u.domain.VerifyingContract.Hex())
	u.run(1, byID, "never opened")
	u.run(1, "settle game.json agree", "white has not approved")
	u.run(1, "settle stale.json submit", "unfinished")
	u.run(1, "settle stale.json dispute", "KEEPER_SEAT_KEY")
	u.run(1, "settle stale.json dispute --seat-key-file account.key", "this game's keys are")
	u.run(0, "settle stale.json dispute --seat-key-file white.key", "dispute, epoch 1")
	u.run(0, "settle game.json --json", `"next":"answer"`)
	u.run(0, "settle game.json answer", `(?s)Deadline.*settles as B\+T`)
	u.run(1, "settle stale.json answer", "no better than")
	u.run(1, "settle game.json resolve", "reached its deadline")
	u.chain.Skip(time.Hour)
	u.run(1, "settle game.json agree --seat-key-file white.key", "overdue")
	u.run(0, byID+" resolve", `B\+T \(reason 129\)`)
	u.run(0, "settle game.json next --json", `"sent":\[\]`)

	u.save("rebuilt.json", json.RawMessage(u.run(0, byID+" history", "")))
	u.run(0, "verify --from-chain rebuilt.json", `valid, 4 entries, B\+T`)
}

func TestSettleDrivesACasualGameThroughForcedPlayAndBack(t *testing.T) {
	u, terms := newTerminal(t), fixture.Terms()
	terms.Referee = common.Address{}
	g := fixture.NewGame(u.domain, terms).Play("E5", "C3")
	u.save("game.json", g.History)
	const black, white = " --seat-key-file black.key", " --seat-key-file white.key"
	handOver := func(args string) string {
		return regexp.MustCompile(` --signature \w+`).FindString(u.run(0, args, "Nothing was sent"))
	}

	u.run(0, "settle game.json dispute"+black, "goes to forced play with black due")
	u.chain.Skip(time.Hour)
	u.run(0, "settle game.json next --wait"+black, "You are due")
	u.run(1, "settle game.json play G7"+white, "not_your_turn")
	u.run(1, "settle game.json play c3"+black, "occupied")
	u.run(2, "settle game.json play flag"+black, "name one step")
	u.run(0, "settle game.json play pass"+black, "Your opponent is due")
	stale := handOver("settle game.json reopen" + white)
	u.run(0, "settle game.json play pass"+white, "in scoring")
	u.run(0, "settle game.json play propose C3"+black, `Dead +\[C3\]`)
	u.run(1, "settle game.json claim", "only once a deadline")
	u.run(1, "settle game.json reopen"+black+stale, "ask for a new one")
	u.run(0, "settle game.json reopen"+black+handOver("settle game.json reopen"+white), "active")

	u.save("game.json", g.Play("pass", "pass", "propose C3", "accept").History)
	u.run(0, "settle game.json agree"+white+handOver("settle game.json agree"+black), `B\+\d[\d.]* \(reason 1\)`)
}

func TestSettleReportsEquivocation(t *testing.T) {
	u := newTerminal(t)
	u.env = append(u.env, "KEEPER_CHANNEL="+u.domain.VerifyingContract.Hex())
	u.run(0, "registry allow referee "+fixture.Referee.Address().Hex(), "referee")
	fork := func() (one, two transcript.History) {
		base := fixture.NewGame(u.domain, fixture.Terms()).Play("E5", "C3")
		one, two = base.Fork().Play("G7").History, base.Play("flag").History
		u.save("one.json", one)
		u.save("two.json", two)
		return one, two
	}
	fork()
	u.run(1, "settle one.json report", "found no equivocation")
	u.run(0, "settle two.json submit", "dispute")
	u.run(0, "settle one.json", "The referee signed two histories")
	u.run(0, "settle one.json report", "Void")
	u.run(0, "registry list", "struck")

	fork()
	u.run(0, "settle one.json report --evidence two.json", "Void")
	u.save("evidence.json", attest.FindEquivocation(fork()))
	u.run(0, "settle one.json report --evidence evidence.json", "Void")
	u.save("list.json", wire.EvidenceList{Evidence: []attest.Evidence{*attest.FindEquivocation(fork())}})
	u.run(1, "settle one.json report --evidence evidence.json", "another game")
	u.run(0, "settle one.json report --evidence list.json", "Void")
}

func TestRegistryDecidesWhatIsRated(t *testing.T) {
	u := newTerminal(t)
	u.env = append(u.env, "KEEPER_CHANNEL="+u.domain.VerifyingContract.Hex())
	settles := func(want string) {
		terms := fixture.Terms()
		terms.Matchmaker = fixture.Matchmaker.Address()
		u.save("game.json", fixture.NewGame(u.domain, terms).Play("resign").History)
		u.run(0, "settle game.json agree --seat-key-file black.key", want)
	}
	u.run(0, "registry allow matchmaker "+fixture.Matchmaker.Address().Hex(), "")
	u.run(0, "registry allow referee "+strings.ToLower(fixture.Referee.Address().Hex()), "")
	u.run(0, "registry allow preset turn-60 --from 2020-01-01T00:00:00Z --until 2200-01-01", "2200-01-01T00:00:00Z +turn-60")
	u.run(0, "registry allow preset turn-60 --json", `"name":"turn-60","fromMs":1577836800000}`)
	settles(", rated")
	u.run(0, "registry end preset turn-60", "")
	settles(", unrated")
	u.run(1, "registry end preset canadian", "NothingToEnd.*not listed")
	u.run(1, "registry end preset turn-60 --account-key-file black.key", "OwnableUnauthorizedAccount.*owner")
	u.run(2, "registry allow preset blitz", "byoyomi-blitz")
	u.run(2, "registry allow referee 0x12", "40 hex digits")
}

func TestSettleNamesTheWrongSetting(t *testing.T) {
	u := newTerminal(t)
	for file, d := range map[string]transcript.Domain{"game.json": u.domain, "chainless.json": fixture.Domain, "elsewhere.json": transcript.NewDomain(5, u.domain.VerifyingContract)} {
		u.save(file, fixture.NewGame(d, fixture.Terms()).Play("resign").History)
	}
	gone := httptest.NewServer(nil)
	gone.Close()
	u.run(1, "settle chainless.json", "keeper with no chain")
	u.run(1, "settle elsewhere.json", "wrong chain id.*--rpc")
	u.run(1, "settle game.json --channel "+fixture.Referee.Address().Hex(), "--channel is")
	u.run(1, "settle "+common.MaxHash.Hex(), "give --channel")
	u.run(1, "registry list --channel "+fixture.Referee.Address().Hex(), "no code at.*--channel")
	u.run(1, "settle game.json --rpc "+gone.URL+"/access-key", `check --rpc: [^/]*refused\n$`)
	u.run(1, "settle "+gone.URL+"/v1/games/"+common.MaxHash.Hex(), "use a saved history")
	u.run(1, "settle game.json submit --account-key-file black.key", "holds 0 wei.*fund it")
	u.run(2, "settle game.json --wait", "such as next")
	u.env = append(u.env, "KEEPER_ACCOUNT_KEY="+fixture.KeyHex("referee"))
	u.run(1, "settle game.json submit", "referee key")
	u.env = append(u.env, "KEEPER_ACCOUNT_KEY=")
	u.run(1, "settle game.json submit", "KEEPER_ACCOUNT_KEY")
}

// The player's commands are read from the manual, and run by a shell as they stand.
func TestTheManualWinsAGameWhoseKeeperWasKilled(t *testing.T) {
	testkit.Tool(t, "curl", "curl")
	_, section, _ := strings.Cut(string(testkit.Must(os.ReadFile(testkit.Root("docs/settlement.md")))), "## Finishing a game with no keeper")
	blocks := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, 2)

	u := newTerminal(t)
	ctx, stop := context.WithCancel(t.Context())
	var mining sync.WaitGroup
	mining.Go(func() { u.chain.Run(ctx) })
	defer mining.Wait()
	defer stop()
	keeper := testkit.Keeper(t, []string{u.env[0], "KEEPER_ACCOUNT_KEY=" + fixture.KeyHex("keeper"), "KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee")},
		"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--channel", u.domain.VerifyingContract.Hex(), "--block-time", "1s", "--confirmations", "1")

	terms := fixture.Terms()
	terms.Board.Size, terms.ResponseWindowS = 19, 120
	g := fixture.NewGame(u.domain, terms)
	game := fmt.Sprintf("%s/v1/games/%v", keeper.URL, g.State.ID)
	post := func(url string, body any) {
		testkit.Eventually(t, "the keeper to take "+url, func() bool {
			answer, err := http.Post(url, "application/json", bytes.NewReader(testkit.Must(json.Marshal(body))))
			return err == nil && answer.Body.Close() == nil && answer.StatusCode < http.StatusMultipleChoices
		})
	}
	post(keeper.URL+"/v1/games", wire.Admission{Terms: terms, Signatures: g.History.Signatures})
	for i, move := range []string{"D4", "D16", "Q4", "K10"} {
		parent := g.State.Line
		e := g.Play(move).History.Entries[i]
		post(game+"/steps", wire.SignedStep{Parent: parent, Step: e.Step, Signature: e.Signature})
	}
	u.run(0, "settle "+game, "(?s)unopened.*black due")

	if err := errors.Join(fixture.BlackKey.Save(filepath.Join(u.dir, "seat.key")), os.Symlink(testkit.Binary(t), filepath.Join(u.dir, "keeper"))); err != nil {
		t.Fatal(err)
	}
	env := []string{
		"KEEPER=" + keeper.URL, "GAME=" + g.State.ID.Hex(), "RPC=" + strings.TrimPrefix(u.env[0], "KEEPER_RPC="),
		"PATH=" + u.dir + string(os.PathListSeparator) + os.Getenv("PATH"),
	}
	shell := func(script string) *testkit.Process {
		return testkit.Start(t, env, "sh", "-ec", `cd "$0"`+"\n"+script, u.dir)
	}
	if shell(blocks[0][1]).Wait() != 0 {
		t.Fatal("the history was not saved")
	}
	keeper.Kill()

	player := shell(blocks[1][1])
	for _, waiting := range []string{"dispute: waiting", "forced: waiting"} {
		player.Await(t, waiting)
		u.chain.Skip(2 * time.Minute)
	}
	player.Await(t, `(?s)submit: mined.*resolve: mined.*force: mined.*claim: mined.*B\+F \(reason 130\)`)
	if status := player.Wait(); status != 0 {
		t.Errorf("the commands end with status %d", status)
	}
}
