package referee_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestGamesArePagedNewestFirst(t *testing.T) {
	inHall(t, func(h *hall) {
		var live []common.Hash
		for i := range 25 {
			wait(1)
			if g := h.table(); i%5 == 0 {
				g.play("resign")
			} else {
				live = slices.Insert(live, 0, g.start.State.ID)
			}
		}
		var got []common.Hash
		for q := (wire.GameQuery{Status: wire.Live, Player: fixture.WhiteWallet.Address(), Limit: 7}); ; {
			page := testkit.Must(h.Games(ctx, q))
			for _, g := range page.Games {
				got = append(got, g.ID)
			}
			q.After = page.Next
			if q.After == (common.Hash{}) {
				break
			}
		}
		equal(h, "the live games in order", slices.Equal(got, live), true)
		count := func(q wire.GameQuery) int { return len(testkit.Must(h.Games(ctx, q)).Games) }
		equal(h, "finished", count(wire.GameQuery{Status: wire.Finished}), 5)
		equal(h, "a stranger's", count(wire.GameQuery{Player: common.Address{1}}), 0)
		equal(h, "by id", count(wire.GameQuery{IDs: []common.Hash{live[3], {1}}}), 1)
	})
}

func TestResultsComeInOrderAcrossARestart(t *testing.T) {
	inHall(t, func(h *hall) {
		h.table().play("resign")
		first := testkit.Must(h.Results(ctx, "", common.Address{}, 0))
		h.table(casual).play("resign")
		flagged := h.table(rated)
		flagged.play("E5")
		h.restart(time.Second)
		page := testkit.Must(h.Results(ctx, first.Next, fixture.Matchmaker.Address(), 2*time.Minute))
		row := page.Results[0]
		equal(h, "the matchmaker's rows", fmt.Sprint(len(page.Results), row.Game, row.Type, row.Result.Text, row.Moves, row.Rated),
			fmt.Sprint(1, flagged.start.State.ID, "finished", "B+T", 1, true))
		equal(h, "all rows since", len(testkit.Must(h.Results(ctx, first.Next, common.Address{}, 0)).Results), 2)

		h.cfg.Store = memstore.New()
		h.restart(0)
		_, err := h.Results(ctx, first.Next, common.Address{}, 0)
		h.refused(err, wire.CursorExpired)
	})
}

func TestALongPollEndsWithTheNextEntry(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5", "D4", "C3")
		id := g.start.State.ID
		equal(h, "entries after 1", len(testkit.Must(h.Entries(ctx, id, 1, time.Minute))), 2)
		equal(h, "entries in a quiet second", len(testkit.Must(h.Entries(ctx, id, 3, time.Second))), 0)
		flag := testkit.Must(h.Entries(ctx, id, 3, time.Minute))[0]
		equal(h, "woken at", time.Now().UnixMilli(), flag.Stamp.AtMs)
		equal(h, "result", flag.Result.Text, "B+T")
	})
}

// follow returns a function that gives the events since it was last called, clocks apart.
func follow(h *hall, ref *referee.Referee, games map[common.Hash]uint32, player common.Address) func() string {
	var mu sync.Mutex
	var seen []string
	following, stop := context.WithCancel(ctx)
	h.Cleanup(stop)
	go func() {
		_ = ref.Follow(following, referee.Following{Games: games, Player: player}, func(events []wire.Event, _ string) error {
			mu.Lock()
			defer mu.Unlock()
			for _, e := range events {
				if e.Game != nil {
					seen = append(seen, fmt.Sprint("game@", e.Game.Seq))
				} else if e.Entry != nil {
					seen = append(seen, fmt.Sprint(e.Entry.Seq))
				}
			}
			return nil
		})
	}()
	return func() string {
		wait(0)
		mu.Lock()
		defer mu.Unlock()
		text := strings.Join(seen, " ")
		seen = nil
		return text
	}
}

func TestAStreamWorksFromEitherReplicaAndHidesPremoves(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5", "D4", "C3")
		reader := testkit.Must(referee.New(ctx, h.cfg)) // never started, so it owns nothing
		defer reader.Close()
		from := map[common.Hash]uint32{g.start.State.ID: 1}
		owner, other := follow(h, h.Referee, from, common.Address{}), follow(h, reader, from, common.Address{})
		both := func(what, want string) {
			equal(h, what+", at the owner", owner(), want)
			equal(h, what+", elsewhere", other(), want)
		}
		both("on connecting", "game@3 2 3")
		h.ok(g.premove(goban.Black, 1, signOn(g.now().Play("G7").State, "G3")))
		both("after a premove is set", "")
		g.play("G7")
		both("after it is played", "4 5")
		g.play("resign")
		both("at the end", "6")
		_, err := h.Approve(ctx, g.start.State.ID, wire.Approval{Seat: goban.White, Signature: g.now().Approve(goban.White).History.Approvals.White})
		h.ok(err)
		both("after an approval", "game@6")
	})
}

func TestAWalletsStreamHasItsUnfinishedAndNewGames(t *testing.T) {
	inHall(t, func(h *hall) {
		h.table().play("resign")
		h.table().play("E5")
		events := follow(h, h.Referee, nil, fixture.BlackWallet.Address())
		equal(h, "on connecting", events(), "game@1 1")
		g := h.table()
		equal(h, "a new game", events(), "game@0")
		g.play("E5")
		equal(h, "its move", events(), "1")
	})
}

func TestAMirrorKeepsTheBetterHistoryAndTheEvidence(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.offer()
		short := g.start.Fork().Play("E5", "D4")
		upload := func(game *fixture.SignedGame) wire.Game { return testkit.Must(h.Upload(ctx, game.History)) }
		equal(h, "a mirror", upload(short).Mirror, true)
		equal(h, "a longer history", upload(short.Fork().Play("C3")).Seq, 3)
		equal(h, "a shorter one", upload(short).Seq, 3)
		h.refused(g.try("G7"), wire.GameFrozen)

		tampered := short.Fork().Play("C3", "G7")
		tampered.History.Entries[3].Stamp.AtMs++
		_, err := h.Upload(ctx, tampered.History)
		h.refused(err, transcript.BadAttestation)
		forced := g.now()
		h.ok(forced.Add(fixture.Step(goban.White, "G7"), nil))
		_, err = h.Upload(ctx, forced.History)
		h.refused(err, transcript.BadRequest)

		events := follow(h, h.Referee, map[common.Hash]uint32{short.State.ID: 3}, common.Address{})
		events()
		upload(short.Fork().Play("B2", "B3"))
		equal(h, "a stream across the cut", events(), "game@4 3 4")
		list := testkit.Must(h.Evidence(ctx, short.State.ID))
		h.ok(list.Evidence[0].Verify())
		equal(h, "the branch that was cut", len(list.Branches[0].Entries), 3)
		wait(120_000)
		equal(h, "a mirror never flags", g.result(), "")
		equal(h, "nor reports", len(testkit.Must(h.Results(ctx, "", common.Address{}, 0)).Results), 0)
	}, func(c *referee.Config) { c.Key = attest.NewKey() })
}

func TestAnUploadOfItsOwnGameChangesNothingUnlessTheStoreIsBehind(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		earlier := g.now()
		g.play("D4")
		equal(h, "status", testkit.Must(h.Upload(ctx, earlier.History)).Status, wire.Live)
		equal(h, "status", testkit.Must(h.Upload(ctx, g.now().Play("C3").History)).Status, wire.Frozen)
	})
}
