package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/oldstore"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// backedUp is a rated game on a keeper whose data folder a test copies and puts back.
type backedUp struct {
	t       *testing.T
	flags   []string
	process *testkit.Process
	keeper  *client.Keeper
	// folder holds the keeper's data, its copy, and the players' journals.
	folder string
	game   common.Hash
}

// newBackedUp plays two moves, and copies the data folder.
func newBackedUp(t *testing.T, flags ...string) *backedUp {
	b := &backedUp{t: t, folder: t.TempDir(), flags: append(flags, "--listen", "127.0.0.1:"+testkit.FreePort(t))}
	b.start("state")
	offer := b.keeper.Offer(client.Player(fixture.BlackKey, fixture.BlackKey), client.Player(fixture.WhiteKey, fixture.WhiteKey), testkit.Must(b.keeper.Preset("byoyomi-10m")))
	offer.Terms.Board.Size, offer.Terms.Matchmaker = 5, fixture.Matchmaker.Address()
	b.game = testkit.Must(b.keeper.Admit(bounded(t), offer, fixture.BlackKey, fixture.WhiteKey, fixture.Matchmaker))
	b.move("C3", "B2")
	b.stop()
	succeed(t, os.CopyFS(b.path("copy"), os.DirFS(b.path("data"))))
	return b
}

func (b *backedUp) path(name string) string { return filepath.Join(b.folder, name) }

// start runs the keeper with its mark in a folder of that name.
func (b *backedUp) start(state string) {
	env := []string{"KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee"), "KEEPER_MATCHMAKERS=" + fixture.Matchmaker.Address().Hex()}
	b.process = testkit.Keeper(b.t, env, append([]string{"serve", "--data", b.path("data"), "--state", b.path(state)}, b.flags...)...)
	b.keeper = testkit.Must(client.Dial(b.t.Context(), b.process.URL))
}

func (b *backedUp) stop() {
	b.process.Signal(syscall.SIGTERM)
	b.process.Wait()
}

// restore puts the copy back as if on another machine, minutes later: no mark shows that it is old.
func (b *backedUp) restore() {
	succeed(b.t, os.RemoveAll(b.path("data")), os.CopyFS(b.path("data"), os.DirFS(b.path("copy"))), oldstore.AgeFolder(b.path("data")))
	b.start("another state")
}

// move plays a point for each seat, in programs that keep a journal and then end.
func (b *backedUp) move(black, white string) {
	ctx := bounded(b.t)
	var games []*client.Game
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		keeper := testkit.Must(client.Dial(ctx, b.process.URL, client.WithJournal(b.path(seat.String()))))
		games = append(games, testkit.Must(keeper.Join(ctx, b.game, fixture.SeatKey(seat))))
	}
	for i, point := range []string{black, white} {
		testkit.Must(games[i].Turn(ctx))
		succeed(b.t, games[i].Play(ctx, point))
	}
	testkit.Must(games[0].Turn(ctx))
	succeed(b.t, games[0].Close(), games[1].Close())
}

// play has keeper play take a seat, with that seat's journal.
func (b *backedUp) play(seat goban.Color, flags ...string) *testkit.Process {
	return testkit.Start(b.t, []string{"KEEPER_SEAT_KEY=" + fixture.KeyHex(seat.String()+" key")}, testkit.Binary(b.t),
		append([]string{"play", "--url", b.process.URL, "--game", b.game.Hex(), "--journal", b.path(seat.String()), "--json"}, flags...)...)
}

func (b *backedUp) await(what string, holds func(client.Summary) bool) {
	b.t.Helper()
	testkit.Eventually(b.t, what, func() bool {
		game, err := b.keeper.Summary(b.t.Context(), b.game)
		return err == nil && holds(game)
	})
}

func TestAHeldGameGoesOnOnceBothPlayersHaveConfirmedIt(t *testing.T) {
	t.Parallel()
	b := newBackedUp(t)
	b.restore()
	black := b.play(goban.Black)
	black.Await(t, "until both players confirm")
	b.await("Black's confirmation alone", func(g client.Summary) bool { return g.Held && g.Moves == 2 && len(g.Confirm.Seats) == 1 })
	if report := playReport(t, b.play(goban.White)); report.Result.Reason != transcript.AgreedCount || *playReport(t, black).Result != *report.Result {
		t.Errorf("it ended %+v", report.Result)
	}
}

func TestARestartedPlayerGivesBackWhatTheKeeperLost(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*backedUp){
		"an old copy": (*backedUp).restore,
		"an empty store": func(b *backedUp) {
			succeed(b.t, os.RemoveAll(b.path("data")))
			b.start("state")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBackedUp(t)
			b.start("state")
			b.move("C2", "B3")
			whole := testkit.Must(b.keeper.Summary(t.Context(), b.game))
			b.stop()
			lose(b)
			b.play(goban.Black).Await(t, "has frozen the game")
			b.await("the whole history, frozen", func(g client.Summary) bool {
				return g.Transcript == whole.Transcript && g.Status == client.StatusFrozen
			})
		})
	}
}

// serveOn returns the flags of a keeper on a chain that mines by itself.
func serveOn(t *testing.T, chain *chaintest.Chain) (rpc string, flags []string) {
	account := filepath.Join(t.TempDir(), "account.key")
	succeed(t, chaintest.Account.Save(account))
	chain.Mine(1) // which brings its time up to the clock's
	mining := make(chan struct{})
	go func() { defer close(mining); chain.Run(t.Context()) }()
	t.Cleanup(func() { <-mining })
	rpc = chain.Node().URL
	return rpc, []string{"--rpc", rpc, "--channel", chain.Channel.Domain.VerifyingContract.Hex(), "--account-key-file", account, "--block-time", "1s", "--confirmations", "1"}
}

// ratingChain has a registry that rates the game of [newBackedUp].
func ratingChain(t *testing.T) *chaintest.Chain {
	chain := chaintest.New(t)
	for list, id := range map[settle.List]common.Hash{
		settle.Referees: common.BytesToHash(fixture.Referee.Address().Bytes()), settle.Matchmakers: common.BytesToHash(fixture.Matchmaker.Address().Bytes()),
		settle.Presets: transcript.PresetID(byoyomi.Presets()["byoyomi-10m"]),
	} {
		chain.Send(chain.Channel.Allow(list, settle.Member{ID: id, UntilMs: settle.Forever}))
	}
	return chain
}

func TestTheKeeperNeverClaimsAFrozenGame(t *testing.T) {
	t.Parallel()
	ctx, chain := bounded(t), ratingChain(t)
	_, flags := serveOn(t, chain)
	b := newBackedUp(t, flags...)
	b.start("state")
	b.move("C2", "B3")
	h := testkit.Must(b.keeper.History(ctx, b.game))
	b.stop()
	b.restore()
	succeed(t, b.keeper.Mirror(ctx, h))
	b.await("the freeze", func(g client.Summary) bool { return g.Status == client.StatusFrozen })

	window := time.Duration(h.Terms.ResponseWindowS+1) * time.Second
	chain.Send(testkit.Must(settle.Submit(h, testkit.Must(fixture.WhiteKey.Sign(ctx, h.Domain.Digests(b.game).Dispute(0))))))
	chain.Skip(window)
	chain.Send(settle.Resolve(h.Domain, h.Terms))
	chain.Skip(window)
	b.await("forced play", func(g client.Summary) bool { return g.Settlement.Status == client.ChainForced })
	later := chain.Head().Number.Uint64() + 3
	testkit.Eventually(t, "more blocks", func() bool { return chain.Head().Number.Uint64() >= later })
	if sent := testkit.Must(chain.Client.PendingNonceAt(ctx, chaintest.Account.Address())); sent != 0 {
		t.Fatalf("the keeper sent %d transactions", sent)
	}

	// The claim was there to be made.
	chain.Send(settle.Claim(h.Domain, h.Terms))
	b.await("the settlement", func(g client.Summary) bool { return g.Settlement.Status == client.ChainSettled })
}

func TestAFrozenGameIsForcedOnByTheKeeperAndFinishedByPlayersWithANode(t *testing.T) {
	t.Parallel()
	ctx, chain := bounded(t), ratingChain(t)
	rpc, flags := serveOn(t, chain)
	b := newBackedUp(t, flags...)
	b.start("state")
	b.move("C2", "B3")
	h := testkit.Must(b.keeper.History(ctx, b.game))
	b.stop()
	b.restore()
	black, white := b.play(goban.Black, "--rpc", rpc), b.play(goban.White)
	black.Await(t, "has frozen the game")

	// A seat takes the game on chain, where the keeper does not acknowledge it.
	chain.Send(testkit.Must(settle.Submit(h, testkit.Must(fixture.WhiteKey.Sign(ctx, h.Domain.Digests(b.game).Dispute(0))))))
	chain.Skip(time.Duration(h.Terms.ResponseWindowS+1) * time.Second)
	chain.Send(settle.Resolve(h.Domain, h.Terms))
	white.Await(t, "play again with --game 0x[0-9a-f]+ and --rpc")
	if white.Wait() != 1 || !strings.Contains(white.Output(), `"moves":4`) {
		t.Fatal("White took a forced step with no node")
	}
	report := playReport(t, b.play(goban.White, "--rpc", rpc))
	end := testkit.Must(testkit.Must(b.keeper.History(ctx, b.game)).Replay())
	if *playReport(t, black).Result != *report.Result || end.Result.Reason != transcript.AgreedCount || end.Forced == 0 {
		t.Errorf("it ended %+v, with %d forced steps", end.Result, end.Forced)
	}
}
