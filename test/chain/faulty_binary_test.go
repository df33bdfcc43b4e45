package chain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// The binary polls four times a second at most, so its storm has few games and one window.
func TestNoCheatingLoserWinsAgainstTheBinaryBehindAFaultyProvider(t *testing.T) {
	w := newRatedWorld(t)
	ctx, node := t.Context(), w.Node()
	env := append([]string{"KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee")}, accountEnv...)
	args := serveArgs(t, w, node, "--settle", "rated", "--block-time", "250ms", "--confirmations", fmt.Sprint(confirmations),
		"--approval-wait", "1h", "--listen", "127.0.0.1:"+testkit.FreePort(t))
	p := testkit.Keeper(t, env, args...)
	k := testkit.Must(client.Dial(ctx, p.URL))
	w.allow(settle.Presets, transcript.PresetID(testkit.Must(k.Preset("byoyomi-10m"))))
	s := &storm{keeper: &keeper{w: w, node: node}, t: t, dice: rand.New(rand.NewPCG(*seed, 1)), counts: map[string]int{}}
	s.restart = func() { p.Kill(); p = testkit.Keeper(t, env, args...) }
	s.restart()

	var games []*table
	var histories []transcript.History
	for range 5 {
		o := k.Offer(client.Player(fixture.BlackWallet, fixture.BlackKey), white, testkit.Must(k.Preset("byoyomi-10m")))
		o.Terms.Matchmaker = fixture.Matchmaker.Address()
		id := testkit.Must(k.Admit(ctx, o, fixture.BlackWallet, fixture.WhiteWallet, fixture.Matchmaker))
		seats := []*client.Game{join(t, k, id, fixture.BlackKey), join(t, k, id, fixture.WhiteKey)}
		for i, point := range []string{"C3", "B2", "D4"} {
			testkit.Must(seats[i%2].Turn(ctx))
			wantError(t, seats[i%2].Play(ctx, point), nil)
		}
		// White resigns with no approval, which the SDK would give.
		wantError(t, seats[1].Close(), nil)
		h := resign(t, k, p.URL, id, goban.White)
		games, histories = append(games, &table{world: w, id: id, terms: o.Terms}), append(histories, h)
	}

	s.changeFaults()
	for i, g := range games {
		stale := histories[i]
		stale.Entries, stale.Approvals = stale.Entries[:2], transcript.Approvals{}
		g.Send(testkit.Must(settle.Submit(stale, fixture.Sign(fixture.WhiteKey, g.digests().Dispute(0)))))
	}
	// storm runs until every game has been as wanted for longer than a reorg can undo.
	storm := func(what string, holds func(settle.GameState) bool) {
		for block, heldFor := 0, 0; heldFor <= confirmations; block++ {
			want(t, what+" within a window", block < blocksInWindow, true)
			s.changeFaults()
			if block == 2 {
				s.reorg()
			}
			s.tick()
			heldFor++
			if slices.ContainsFunc(games, func(g *table) bool { return !holds(g.onChain()) }) {
				heldFor = 0
			}
		}
	}
	storm("the answers", func(g settle.GameState) bool { return g.Candidate != nil && g.Candidate.Finished })
	w.Skip(window)
	storm("the settlements", func(g settle.GameState) bool { return g.Status == settle.Settled })

	node.Set(healthy)
	for _, g := range games {
		settled := g.onChain().Settlement
		want(t, "the chain's result", settled.Result.Text, "B+R")
		want(t, "rated", settled.Rated, true)
		w.until("the keeper to know", func() bool { return testkit.Must(k.Settlement(ctx, g.id)).Status == client.ChainSettled })
	}
	t.Logf("seed %d: %v", *seed, s.counts)
}

// resign posts a seat's resignation, and returns the finished history.
func resign(t *testing.T, k *client.Keeper, url string, id common.Hash, seat goban.Color) transcript.History {
	state := testkit.Must(testkit.Must(k.History(t.Context(), id)).Replay())
	step := transcript.Step{Seat: seat, Kind: transcript.Resign}
	line := testkit.Must(step.Line(state.Line, state.Board.Size()))
	body := testkit.Must(json.Marshal(wire.SignedStep{Parent: state.Line, Step: step, Signature: fixture.Sign(fixture.SeatKey(seat), state.Digests().Step(line))}))
	answer, err := http.Post(url+"/v1/games/"+id.Hex()+"/steps", "application/json", bytes.NewReader(body))
	wantError(t, err, nil)
	defer answer.Body.Close()
	want(t, "the resignation is taken", answer.StatusCode < http.StatusMultipleChoices, true)
	return testkit.Must(k.History(t.Context(), id))
}
