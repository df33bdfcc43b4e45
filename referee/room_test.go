package referee_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func trustsTheMatchmaker(c *referee.Config) {
	c.Matchmakers = []common.Address{fixture.Matchmaker.Address()}
}

// slowBeat makes hours of virtual time cheap.
func slowBeat(c *referee.Config) { c.Heartbeat = 10 * time.Second }

func (g *table) upload(steps ...string) error {
	_, err := g.Upload(ctx, g.start.Fork().Play(steps...).History)
	return err
}

func TestGuestsAndTrustedGamesNeverTakeEachOthersPlaces(t *testing.T) {
	inHall(t, func(h *hall) {
		guest := h.table(casual)
		h.table(casual)
		h.refused(h.offer(casual).admit(), wire.Full)
		later := h.table(rated, startingIn(300*24*time.Hour))
		h.restart(time.Second)
		h.refused(h.offer(casual).admit(), wire.Full)
		h.refused(h.offer(rated).admit(), wire.Full)

		h.ok(later.abort(fixture.Matchmaker))
		h.table(rated)
		guest.play("resign")
		h.table(casual)
	}, trustsTheMatchmaker, func(c *referee.Config) { c.MaxGames, c.MaxGuestGames = 1, 2 })
}

func TestGuestsGamesForLaterHaveATenthOfTheRoom(t *testing.T) {
	inHall(t, func(h *hall) {
		nextYear := startingIn(300 * 24 * time.Hour)
		first := h.table(nextYear)
		h.refused(h.offer(nextYear).admit(), wire.Full)
		h.ok(first.abort(fixture.BlackKey))
		h.table(nextYear)
		for range 8 {
			h.table()
		}
		h.refused(h.offer().admit(), wire.Full)
		h.table(rated)
	}, func(c *referee.Config) { c.MaxGames = 10 })
}

func TestUploadsPassTheSamePolicyAndExpire(t *testing.T) {
	inHall(t, func(h *hall) {
		h.refused(h.offer(casual, startingIn(400*24*time.Hour)).upload("E5"), transcript.InvalidTerms)
		h.refused(h.offer(casual, func(t *transcript.Terms) { t.ResponseWindowS = 1 }).upload("E5"), transcript.InvalidTerms)
		h.disk.crowded.Store(true)
		h.refused(h.offer(casual).upload("E5"), wire.Full)
		h.refused(h.offer(casual).admit(), wire.Full)
		h.table(rated).play("resign")
		h.disk.crowded.Store(false)

		g := h.offer(casual)
		h.ok(g.upload("E5", "resign"))
		h.restart(time.Second)
		wait(14 * 60_000)
		equal(h, "before its terms lapse", g.result(), "B+R")
		wait(62_000)
		_, err := h.Game(ctx, g.start.State.ID)
		h.refused(err, wire.NotFound)
		h.ok(g.upload("E5", "resign"))
		equal(h, "rows, with none for the second upload", len(testkit.Must(h.Results(ctx, "", common.Address{}, 0)).Results), 2)
	}, trustsTheMatchmaker, slowBeat, func(c *referee.Config) { c.GuestExpiry = time.Minute })
}

func TestAStoppedKeeperDoesNotBringExpiryNearer(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table(casual)
		g.play("E5")
		wait(20 * 60_000)
		h.restart(30 * 24 * time.Hour)
		wait(39 * 60_000)
		_, err := h.Game(ctx, g.start.State.ID)
		h.ok(err)
		wait(2 * 60_000)
		_, err = h.Game(ctx, g.start.State.ID)
		h.refused(err, wire.NotFound)
	}, slowBeat, func(c *referee.Config) { c.GuestExpiry = time.Hour })
}

func TestAGameThatRetentionDroppedIsNotReportedAgainAndFreezesNothing(t *testing.T) {
	inHall(t, func(h *hall) {
		old := h.table(rated)
		old.play("E5", "resign")
		history := old.now().History
		h.restart(30 * time.Second)
		wait(3 * 3_600_000)
		_, err := h.Game(ctx, old.start.State.ID)
		h.refused(err, wire.NotFound)

		live := h.table(rated)
		testkit.Must(h.Upload(ctx, history))
		equal(h, "rows", len(testkit.Must(h.Results(ctx, "", common.Address{}, 0)).Results), 0)
		live.play("E5")
	}, trustsTheMatchmaker, slowBeat, func(c *referee.Config) { c.Retention = time.Hour })
}

func TestAnUploadThatIsRefusedStillProvesALoss(t *testing.T) {
	inHall(t, func(h *hall) {
		bystander := h.table()
		h.ok(h.Close())
		lost := h.offer()
		wait(10_000)
		h.open()
		since := h.table()
		h.disk.crowded.Store(true)
		h.refused(lost.upload("E5"), wire.Full)
		h.refused(bystander.try("E5"), wire.GameFrozen)
		wait(2000)
		since.play("E5")
	})
}

func TestMoreGamesThanStayAwakeAreAllPlayedAndFlagged(t *testing.T) {
	inHall(t, func(h *hall) {
		rng, games := rand.New(rand.NewPCG(1, 1)), make([]*table, 600)
		for i := range games {
			// All in one shard, so that they outnumber its snapshots.
			games[i] = h.table(func(terms *transcript.Terms) {
				for fixture.Domain.GameID(*terms)[0]%16 != 0 {
					terms.Salt[rng.IntN(8)] = byte(rng.Uint32())
				}
			})
			testkit.Must(games[i].send(wire.Submission{SignedStep: signOn(games[i].start.State, "E5")}))
		}
		wait(60_000)
		equal(h, "in play on the deadline", h.Info().Capacity.Games, len(games))
		wait(1)
		equal(h, "in play after it", h.Info().Capacity.Games, 0)
		equal(h, "result", games[0].result(), "B+T")
	})
}

func TestANearlyFullStorePausesGuestsAndNotTrustedGames(t *testing.T) {
	inHall(t, func(h *hall) {
		timed := h.table()
		timed.play("E5")
		h.cfg.Matchmakers = []common.Address{fixture.Matchmaker.Address()}
		h.restart(0)
		untimed, trusted := h.table(casual), h.table(rated)
		problemsOnceFull := func(full bool) int {
			h.disk.full.Store(full)
			wait(1000)
			h.Health() // makes the keeper ask the store again, in the background
			wait(1)
			_, problems := h.Health()
			return len(problems)
		}
		equal(h, "problems", problemsOnceFull(true), 1)

		h.refused(untimed.try("E5"), wire.Unavailable)
		trusted.play("E5", "resign")
		for range 60 { // five times its minute
			h.refused(timed.try("C3"), wire.Unavailable)
			wait(5000)
		}
		untimed.play("resign")
		equal(h, "problems with space", problemsOnceFull(false), 0)
		timed.play("C3")
	})
}

func TestNewGamesDoNotPileUpWhileTheStoreTakesNoWrites(t *testing.T) {
	inHall(t, func(h *hall) {
		h.disk.readOnly.Store(true)
		for range 200 {
			if h.offer().admit() == nil {
				t.Fatal("a game was admitted with no write")
			}
		}
		h.disk.readOnly.Store(false)
		wait(1000)
		equal(h, "games, one for each shard", h.Info().Capacity.Games, store.Shards)
		h.table().play("E5")
	})
}

func TestAReportWithNoRecordsDoesNotMakeAFinishedGameExpire(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table(func(t *transcript.Terms) { t.Referee = common.Address{} })
		g.play("E5", "resign")
		v := g.view()
		testkit.Must(h.AddReport(ctx, peerclock.Report{Version: peerclock.Version, Domain: v.Domain, Terms: v.Terms, Signatures: v.Signatures}))
		wait(2 * 3_600_000)
		equal(h, "result", g.result(), "B+R")
	}, slowBeat, func(c *referee.Config) { c.GuestExpiry = time.Hour })
}
