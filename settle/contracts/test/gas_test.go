package contracts_test

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var update = flag.Bool("update", false, "write gas.md again")

const (
	flaggedLimit  = 1_100_000
	declaredLimit = 220_000
	agreeLimit    = 150_000
	worstLimit    = 8_000_000
	gasHeader     = `# Gas

Whole transactions under Osaka rules, calldata included. Games are rated and 19×19 unless a row says otherwise.
A test compares this table with the contracts; ` + "`go test ./settle/contracts/test -run Gas -update`" + ` writes it.
[Settlement and disputes](../../docs/settlement.md#gas) says how the worst histories were found.

| Transaction | Gas | Limit |
| --- | ---: | ---: |
`
)

const fixedStartMs = 1_800_000_000_000

// fixed makes terms whose bytes, and so whose gas, are the same on every run.
func fixed(salt string) func(*transcript.Terms) {
	return func(t *transcript.Terms) {
		rated(t)
		t.Board.Size, t.Clock = 19, byoyomi.Presets()["byoyomi-rapid"]
		t.StartAtMs, t.Salt = fixedStartMs, crypto.Keccak256Hash([]byte(salt))
	}
}

// typical plays random moves that take 6 s on average, each with a refund for lag.
func (c chain) typical(salt string, moves int, edits ...func(*transcript.Terms)) *fixture.SignedGame {
	g, r := c.newGame(append(edits, fixed(salt))...).Play("start"), rand.New(rand.NewPCG(1, 1))
	for range moves {
		stamp := transcript.Stamp{AtMs: g.State.Clocks.AtMs + 1000 + r.Int64N(10_000), RefundMs: 300}
		if err := g.Add(fixture.RandomMove(r, g.State), &stamp); err != nil {
			c.t.Fatal(err)
		}
	}
	return g
}

func TestGasTable(t *testing.T) {
	c, table := newChain(t), gasHeader
	row := func(name string, gas, limit uint64) uint64 {
		if limit != 0 && gas > limit {
			t.Errorf("%s takes %d gas, over the limit of %d", name, gas, limit)
		}
		table += fmt.Sprintf("| %s | %s | %s |\n", name, grouped(gas), grouped(limit))
		return gas
	}
	row("Deploying the contracts", testkit.Must(c.Node.HeaderByNumber(t.Context(), big.NewInt(1))).GasUsed, 0)
	c.allowAll(c.newGame(fixed("")).History.Terms)

	row("`open`", c.send(open(c.newGame(fixed("open")))), 0)
	row("`agree`, a resignation", c.send(agree(c.typical("agree", 300).Play("resign").Approve(goban.Black))), agreeLimit)
	draw := c.newGame(fixed("draw"), func(t *transcript.Terms) { t.Board.KomiHalves = 0 }).Play("pass", "pass", "propose", "accept")
	row("`agree`, a draw with both approvals", c.send(agree(draw.Approve(goban.Black, goban.White))), agreeLimit)

	standing := c.typical("standing", 300).Standing(goban.Black, goban.White).Play("resign")
	row("`agree`, a resignation, with two standing keys", c.send(agree(standing.Approve(goban.Black))), agreeLimit)
	key := fixture.StandingKey(c.newGame(fixed("")).History.Terms, goban.Black)
	row("`register`, with an ECDSA signature", c.send(settle.Register(c.Domain, key, fixture.Sign(fixture.BlackWallet, c.Domain.StandingKey(key)))), 0)

	declared := c.typical("declare", 300).Play("flag")
	row("A declared flag in all", row("`declare`, a flag after 300 moves", c.send(declare(declared)), 0)+row("`resolve` of that game", c.resolve(declared), 0), declaredLimit)
	standing = c.typical("declare standing", 300).Standing(goban.Black, goban.White).Play("flag")
	row("The same with two standing keys", c.send(declare(standing))+c.resolve(standing), declaredLimit)
	contested := c.typical("contest", 300).Play("flag")
	c.send(declare(contested))
	row("`submit`, a contest with the first 299 moves", c.send(c.dispute(prefix(contested.History, 300))), 0)
	row("`submit`, the answer to it", c.send(submit(contested)), 0)

	flagged := c.typical("flag", 300).Play("flag")
	both := row("`submit`, 300 moves and a flag", c.send(submit(flagged)), 0) + row("`resolve` of that game", c.resolve(flagged), 0)
	row("A replayed flag in all", both, flaggedLimit)
	if !c.settled(flagged, "W+T").Rated || !c.settled(declared, "W+T").Rated {
		t.Error("the measured game is not rated")
	}
	row("`submit`, 300 moves and a count", c.send(submit(c.typical("count", 300).Play("pass", "pass", "propose", "accept"))), 0)
	row("`submit`, 300 moves and a count by territory", c.send(submit(c.typical("count", 300, territory).Play("pass", "pass", "propose", "accept"))), 0)

	var batch []transcript.Terms
	for i := range 10 {
		g := c.typical(fmt.Sprint("batch", i), 2).Play("flag")
		c.send(submit(g))
		batch = append(batch, g.History.Terms)
		if i == 9 {
			c.waitUntil(c.game(g).DeadlineS)
		}
	}
	row("`resolve`, ten games", c.send(settle.Resolve(c.Domain, batch...)), 0)

	g := c.typical("dispute", 150)
	row("`submit`, a dispute after 150 moves", c.send(c.dispute(g)), 0)
	row("`acknowledge`", c.send(c.acknowledge(g)), 0)
	c.resolve(g)
	c.commit(g)
	row("`force`, move 151", c.send(force(unstamped(g, "pass"))), 0)
	row("`reopen`", c.send(c.reopen(g)), 0)
	c.send(c.dispute(g))
	c.resolve(g)
	c.waitUntil(c.game(g).DeadlineS)
	row("`claim`", c.send(claim(g)), 0)

	steps := readWorst()
	stamped := c.costliest("stamped", steps, false, area)
	row(fmt.Sprintf("`submit`, the worst history found (%s entries)", grouped(uint64(stamped.State.Seq))), c.send(submit(stamped)), worstLimit)
	row("`submit`, the same moves by territory, with neutral points", c.send(submit(c.costliest("territory", steps, false, territory))), worstLimit)
	row("`submit`, the same moves on eight banks, each inside the delay", c.send(submit(c.delayed("delayed", steps))), worstLimit)
	forced := c.costliest("forced", steps, true, territory)
	planted := c.plant(prefix(forced.History, len(forced.History.Entries)-1))
	row(fmt.Sprintf("`submit`, the same moves by territory, forced, with a Start after each (%s entries)", grouped(uint64(forced.State.Seq))), planted.send(submit(forced)), worstLimit)

	base := c.newGame(fixed("report"))
	row("`report`, twins", c.send(settle.Report(pair(base.Fork().Play("A1"), base.Fork().Play("A2")))), 0)
	ended := c.newGame(fixed("ended")).Play("A1", "resign")
	row("`report`, a flag after the end", c.send(settle.Report(attest.FindContradiction(ended.History, invent(ended, 300, goban.White)))), 0)
	row("`report`, with a link for each later entry of the worst history",
		c.send(settle.Report(pair(prefix(stamped.History, 0).Play("A1"), stamped))), worstLimit)

	if *update {
		if err := os.WriteFile("../gas.md", []byte(table), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(testkit.Must(os.ReadFile("../gas.md"))), table); diff != "" {
		t.Errorf("gas.md is stale; if the change is meant, run this test with -update:\n%s", diff)
	}
}

// plant returns a chain on which g is active and anchored. Getting there by calls would take four
// transactions for each forced step.
func (c chain) plant(g *fixture.SignedGame) chain {
	const gamesSlot, anchorSeqBit = 3, 104
	slot := crypto.Keccak256Hash(g.State.ID[:], common.BigToHash(big.NewInt(gamesSlot)).Bytes())
	packed := new(big.Int).Lsh(big.NewInt(int64(g.State.Seq)), anchorSeqBit)
	planted := c.transplant(c.Domain, map[common.Hash]common.Hash{
		slot: common.BigToHash(packed.Or(packed, big.NewInt(int64(settle.Active)))),
		common.BigToHash(new(big.Int).Add(slot.Big(), big.NewInt(1))): g.State.Transcript,
	})
	if got := planted.is(g, settle.Active, 0).Anchor; got != (settle.Anchor{Seq: g.State.Seq, Transcript: g.State.Transcript}) {
		c.t.Fatalf("the storage layout has moved: the anchor reads %+v", got)
	}
	return planted
}

// grouped writes 1,234,567, and nothing for 0.
func grouped(n uint64) string {
	if n < 1000 {
		return strings.TrimPrefix(fmt.Sprint(n), "0")
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
