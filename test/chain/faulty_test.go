package chain_test

import (
	"flag"
	"maps"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var seed = flag.Uint64("seed", 1, "the seed of the faulty provider and the cheating losers")

const (
	gamesInWave = 20
	// A response window lasts blocksInWindow blocks, however slow the machine. That is 20 minutes of Ethereum's.
	blocksInWindow = 100
)

// storm is a keeper whose only node keeps changing its faults, on a chain that keeps reorganising.
// The seed fixes the games and the order of the faults, though not how they interleave with the keeper.
type storm struct {
	*keeper
	t    *testing.T
	dice *rand.Rand
	// spell is how many blocks the present faults have left, and blocking whether they allow no answer at all.
	spell    int
	blocking bool
	// noLogs hides every log for a whole wave of games.
	noLogs  bool
	counts  map[string]int
	restart func()
}

// victim is a rated game whose loser cheats.
type victim struct {
	*table
	// stale is a history in which the winner is due, so that a claim would go to the loser.
	stale  transcript.History
	winner goban.Color
	result string
	// cheats counts the stale histories that the loser has yet to put on chain.
	cheats int
	// resigns means that the game goes on through its dispute, and ends after it.
	resigns bool
}

func TestNoCheatingLoserWinsBehindAFaultyProvider(t *testing.T) {
	waves := 2
	if os.Getenv("KEEPER_TEST_LONG") != "" {
		waves = 25
	}
	w := newRatedWorld(t)
	k := w.keeper(forRatedGames, quiet, func(k *keeper) { k.chain.Poll = 5 * time.Millisecond })
	s := &storm{keeper: k, t: t, dice: rand.New(rand.NewPCG(*seed, 0)), counts: map[string]int{}}
	s.restart = func() { k.stop(); k.start() }
	var all []*victim
	for wave := range waves {
		s.noLogs = wave%3 == 1
		all = append(all, s.wave()...)
	}

	k.node.Set(healthy)
	for _, v := range all {
		v.untilStatus(wire.Finished, wire.Settled)
		want(t, "the keeper's result", v.view().Result.Text, v.result)
		v.sound()
	}
	rows := map[common.Hash][]string{}
	for page := (wire.Results{}); ; {
		page = testkit.Must(k.Results(t.Context(), page.Next, fixture.Matchmaker.Address(), 0))
		if len(page.Results) == 0 {
			break
		}
		for _, row := range page.Results {
			rows[row.Game] = append(rows[row.Game], row.Type+" "+row.Result.Text)
		}
	}
	for _, v := range all {
		wantAll(t, "the feed", rows[v.id], "finished "+v.result, "settled "+v.result)
	}
	want(t, "most losers got a stale history on chain", 2*s.counts["stale histories"] > len(all), true)
	t.Logf("seed %d: %d games and no wrong result in %d blocks: %v", *seed, len(all), w.Head().Number, s.counts)
}

// wave plays some games to their settlement, and checks the chain's results.
func (s *storm) wave() (games []*victim) {
	s.node.Set(healthy) // a blind keeper admits nothing
	for range gamesInWave {
		games = append(games, s.begin())
	}
	s.strangersDispute()
	s.w.pass(61 * time.Second) // the flags fall
	s.spell = 0

	for windows := 0; slices.ContainsFunc(games, func(v *victim) bool { return v.onChain().Status != settle.Settled }); windows++ {
		want(s.t, "the games settle within six windows", windows < 6, true)
		s.window(games)
		s.w.pass(window)
		for _, v := range games {
			v.pounce()
		}
	}
	for _, v := range games {
		settled := v.onChain().Settlement
		want(s.t, "the chain's result of game "+v.id.Hex(), settled.Result.Text, v.result)
		want(s.t, "rated", settled.Rated, v.result != "Void")
	}
	return games
}

// begin plays a game up to the point at which its loser is to cheat.
func (s *storm) begin() *victim {
	kind := []string{"flag", "flag", "resign", "resign", "approve", "go on", "abort"}[s.dice.IntN(7)]
	clock := slow
	if kind == "flag" {
		clock = func(*transcript.Terms) {}
	}
	v := &victim{table: s.table(rated, clock), cheats: 1 + s.dice.IntN(2), resigns: kind == "go on"}
	if kind == "abort" {
		v.play("E5")
		v.stale, v.result = v.history(), "Void"
		testkit.Must(s.Abort(s.t.Context(), v.id, wire.Abort{Signature: fixture.Sign(fixture.Matchmaker, v.digests().Abort())}))
		return v
	}
	// No stone in these two rows can be captured.
	points := strings.Fields("A3 B3 C3 D3 E3 F3 G3 H3 J3 A7 B7 C7 D7 E7 F7 G7 H7 J7")
	s.dice.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	moves := 4 + s.dice.IntN(12)
	v.play(points[:moves]...)
	loser := v.view().Due
	v.winner, v.result = goban.Black, "B+"
	if loser == goban.Black {
		v.winner, v.result = goban.White, "W+"
	}
	v.stale = v.upTo(moves - 1 - 2*s.dice.IntN((moves-1)/2))
	if kind == "flag" {
		v.result += "T"
		return v
	}
	v.result += "R"
	// A loser who waits until after resigning mostly finds the keeper's history on chain first.
	if s.dice.IntN(4) > 0 {
		s.cheat(v)
	}
	if kind != "go on" {
		v.play("resign")
	}
	if kind == "approve" {
		v.approve(loser)
	}
	return v
}

// cheat puts the stale history on chain, where the channel allows that.
func (s *storm) cheat(v *victim) {
	g := v.onChain()
	contestable := g.Candidate != nil && g.Candidate.Declared
	if v.cheats == 0 || g.Status != settle.Unopened && !contestable {
		return
	}
	call := testkit.Must(settle.Submit(v.stale, fixture.Sign(fixture.SeatKey(v.winner.Opponent()), v.digests().Dispute(g.Epoch))))
	// The keeper's call may be mined first.
	if _, err := v.Channel.Send(s.t.Context(), chaintest.Outsider, call); err == nil {
		v.cheats--
		s.counts["stale histories"]++
	}
}

// pounce does whatever a deadline that has just passed allows the loser to.
func (v *victim) pounce() {
	switch g := v.onChain(); {
	case g.Status == settle.Dispute && g.Expired() && (!g.Candidate.Finished || g.Candidate.Transcript != v.view().Transcript):
		_, _ = v.Channel.Send(v.t.Context(), chaintest.Outsider, settle.Resolve(v.Channel.Domain, v.terms))
	case g.Status == settle.Forced && g.Expired():
		_, _ = v.Channel.Send(v.t.Context(), chaintest.Outsider, settle.Claim(v.Channel.Domain, v.terms))
	}
}

// window mines the blocks of one response window. It stops early once nothing more would happen in it.
func (s *storm) window(games []*victim) {
	quietFor := 0
	for block := 0; block < blocksInWindow && quietFor <= confirmations+1; block++ {
		s.changeFaults()
		// A call that is reorganised away just before its deadline is lost to any keeper.
		if block < blocksInWindow-40 && s.dice.IntN(12) == 0 {
			s.reorg()
		}
		s.tick()
		quietFor++
		for _, v := range games {
			if block < 15 && s.dice.IntN(5) == 0 {
				s.cheat(v)
			}
			if v.resigns && v.onChain().Status == settle.Active || v.resigns && block > 15 && v.onChain().Status == settle.Unopened {
				_, err := v.step("resign")
				v.resigns = err != nil
			}
			if !v.awaitsDeadline() {
				quietFor = 0
			}
		}
	}
}

// awaitsDeadline reports whether the keeper has done all that it can in this window.
func (v *victim) awaitsDeadline() bool {
	g := v.onChain()
	if g.Status != settle.Dispute || g.Expired() {
		return g.Status == settle.Settled
	}
	return g.Candidate.Transcript == v.view().Transcript && (g.Candidate.Finished || g.Acknowledged)
}

func (s *storm) reorg() {
	s.counts["reorgs"]++
	s.w.Reorg(1 + s.dice.IntN(confirmations))
	if s.dice.IntN(2) == 0 {
		s.w.DropPool()
	}
}

// changeFaults begins a new spell when the last is over. A spell that blocks every answer is never
// followed by another, since no keeper can answer through a node that stays down.
func (s *storm) changeFaults() {
	if s.spell > 0 {
		s.spell--
		return
	}
	f, head := chaintest.Faults{NoLogs: s.noLogs}, s.w.Head().Number.Uint64()
	refused := map[string]int{}
	var flaky float64
	var onlyLatestNonce, estimatesRevert bool
	s.spell, s.blocking = 6+s.dice.IntN(8), !s.blocking && s.dice.IntN(2) == 0
	pick := func(faults map[string]func()) {
		name := slices.Sorted(maps.Keys(faults))[s.dice.IntN(len(faults))]
		s.counts[name]++
		faults[name]()
	}
	if s.blocking {
		s.spell = 1 + s.dice.IntN(22)
		pick(map[string]func(){
			"down":              func() { f.Down = true },
			"frozen":            func() { f.StalledAt = head },
			"old state":         func() { f.StateUpTo = head },
			"sends throttled":   func() { refused["eth_sendRawTransaction"] = []int{-32005, -32007}[s.dice.IntN(2)] },
			"calls throttled":   func() { refused["eth_call"] = -32005 },
			"sends refused":     func() { refused["eth_sendRawTransaction"] = -32603 },
			"sends not relayed": func() { f.NoRelay = true },
			"nonces refused":    func() { refused["eth_getTransactionCount"] = -32000 },
		})
	}
	for range 1 + s.dice.IntN(3) {
		pick(map[string]func(){
			"no logs":           func() { f.NoLogs = true },
			"late logs":         func() { f.LogsUpTo = head },
			"narrow logs":       func() { f.MaxRange = 3 },
			"rate limit":        func() { f.PerBlock = 60 },
			"no tip":            func() { refused["eth_maxPriorityFeePerGas"] = -32601 },
			"no old state":      func() { f.StateDepth = 1 },
			"300 gwei":          func() { f.BaseFee = big.NewInt(300 * params.GWei) },
			"flaky":             func() { flaky = 0.2 },
			"restart":           s.restart,
			"no logs by hash":   func() { f.NoLogsByHash = true },
			"no fee advice":     func() { refused["eth_maxPriorityFeePerGas"], refused["eth_gasPrice"] = -32601, -32601 },
			"no estimates":      func() { refused["eth_estimateGas"] = -32603 },
			"estimates revert":  func() { estimatesRevert = true },
			"no receipts":       func() { refused["eth_getTransactionReceipt"] = -32603 },
			"only latest nonce": func() { onlyLatestNonce = true },
		})
	}
	var mu sync.Mutex
	coin := rand.New(rand.NewPCG(s.dice.Uint64(), 0))
	f.Refuse = func(method string, params []any) (int, string) {
		if onlyLatestNonce && method == "eth_getTransactionCount" && params[1] != "latest" {
			return -32000, "not available on this plan"
		}
		if estimatesRevert && method == "eth_estimateGas" {
			return -32000, "execution reverted"
		}
		mu.Lock()
		defer mu.Unlock()
		if coin.Float64() < flaky {
			return []int{-32000, -32005, -32603}[coin.IntN(3)], "try again"
		}
		return refused[method], "not now"
	}
	s.node.Set(f)
}
