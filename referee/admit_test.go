package referee_test

import (
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

func rated(t *transcript.Terms) { t.Matchmaker = fixture.Matchmaker.Address() }

func startingIn(d time.Duration) func(*transcript.Terms) {
	return func(t *transcript.Terms) { t.StartAtMs += d.Milliseconds() }
}

func TestAdmissionRefusesWhatTheKeeperDoesNotOffer(t *testing.T) {
	inHall(t, func(h *hall) {
		wait(3_600_000)
		h.refused(h.offer(func(t *transcript.Terms) { t.Referee = common.Address{1} }).admit(), wire.WrongReferee)
		h.refused(h.offer(func(t *transcript.Terms) { t.ResponseWindowS = 299 }).admit(), transcript.InvalidTerms)
		h.refused(h.offer(rated, laggy).admit(), transcript.InvalidTerms)
		h.refused(h.offer(startingIn(-15*time.Minute)).admit(), wire.Lapsed)
		swapped := h.offer()
		sigs := &swapped.start.History.Signatures
		sigs.Black, sigs.White = sigs.White, sigs.Black
		h.refused(swapped.admit(), transcript.BadSignature)

		first := h.table(rated)
		h.table(laggy)
		h.refused(h.offer().admit(), wire.Full)
		h.ok(first.admit())
		first.play("resign")
		h.table()
	}, func(c *referee.Config) { c.MaxGames = 2 }, slowBeat)

	inHall(t, func(h *hall) {
		h.refused(h.offer().admit(), transcript.InvalidTerms)
		h.table(rated)
		h.table(casual)
	}, func(c *referee.Config) { c.Matchmakers = []common.Address{fixture.Matchmaker.Address()} })
}

func TestTheClockStartsByItself(t *testing.T) {
	inHall(t, func(h *hall) {
		wait(3_600_000)
		now, scheduled := h.table(), h.table(startingIn(time.Hour))
		lapsing, idle := h.table(startingIn(-14*time.Minute-50*time.Second)), h.table(casual)
		h.refused(scheduled.try("E5"), wire.NotStarted)
		wait(10_000)
		equal(h, "a game that lapses unstarted", lapsing.result(), "Void")
		wait(19_999)
		equal(h, "within the start grace", now.view().Seq, 0)
		wait(1)
		equal(h, "after it", now.last().Step.Kind, transcript.Start)
		wait(900_000)
		h.refused(idle.try("E5"), wire.Lapsed)
		wait(2_670_000)
		equal(h, "a no-show", now.result(), "W+T")
		equal(h, "a scheduled start", scheduled.last().Stamp.AtMs, scheduled.start.History.Terms.StartAtMs)

		missed := h.table()
		h.restart(15 * time.Minute)
		wait(40_000)
		equal(h, "a game that lapsed in an outage", missed.result(), "Void")
	}, slowBeat)
}

func (g *table) abort(by attest.Signer) error {
	_, err := g.Abort(ctx, g.start.State.ID, wire.Abort{Signature: fixture.Sign(by, g.start.State.Digests().Abort())})
	return err
}

func TestASignedAbort(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table(rated)
		g.play("E5")
		h.refused(g.abort(fixture.WhiteKey), transcript.BadSignature)
		h.ok(g.abort(fixture.Matchmaker))
		h.ok(g.abort(fixture.Matchmaker))
		equal(h, "result", g.result(), "Void")

		g = h.table()
		g.play("E5", "D4")
		h.refused(g.abort(fixture.Matchmaker), transcript.BadSignature)
		h.refused(g.abort(fixture.BlackKey), transcript.WrongPhase)

		g = h.table(startingIn(time.Minute))
		h.ok(g.abort(fixture.WhiteKey))
		equal(h, "entries before the start", g.view().Seq, 0)
		wait(60_000)
		equal(h, "at the start", g.result(), "Void")
	})
}

func TestAnOldKeyWithAnEmptyStoreDoesNotRefereeAnOldGameAfresh(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		played := g.now()
		h.cfg.Store = memstore.New()
		h.restart(time.Second)
		h.refused(g.admit(), wire.Lapsed)
		_, err := h.Upload(ctx, g.start.History)
		h.refused(err, wire.Lapsed)

		game, err := h.Upload(ctx, played.History)
		h.ok(err)
		equal(h, "status", game.Status, wire.Frozen)
		h.refused(g.try("D4"), wire.GameFrozen)
		wait(120_000)
		equal(h, "entries", g.view().Seq, 1)
	})
}

func TestARetiringKeyFinishesItsGamesAndTakesNoNewOnes(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		h.cfg.Key = attest.NewKey()
		if _, err := referee.New(ctx, h.cfg); err == nil || !strings.Contains(err.Error(), fixture.Referee.Address().Hex()) {
			t.Fatalf("starting without the key of a game in play: %v", err)
		}
		h.cfg.Retiring = []attest.Signer{fixture.Referee}
		h.restart(time.Second)
		g.play("D4")
		h.refused(h.offer().admit(), wire.WrongReferee)

		h.cfg.Retiring, h.cfg.Lost = nil, []common.Address{fixture.Referee.Address()}
		h.restart(time.Second)
		h.refused(g.try("C3"), wire.GameFrozen)
	})
}

func TestRetentionDropsOnlyWhatIsOver(t *testing.T) {
	inHall(t, func(h *hall) {
		start, err := h.Results(ctx, "", common.Address{}, 0)
		h.ok(err)
		over, unfinished := h.table(), h.table(casual)
		over.play("resign")
		unfinished.play("E5")
		wait(59 * 60_000)
		equal(h, "within retention", over.result(), "W+R")
		wait(45 * 60_000)
		_, err = h.Game(ctx, over.start.State.ID)
		h.refused(err, wire.NotFound)
		h.refused(over.admit(), wire.Lapsed)
		_, err = h.Results(ctx, start.Next, common.Address{}, 0)
		h.refused(err, wire.CursorExpired)
		unfinished.play("D4")
		page, err := h.Games(ctx, wire.GameQuery{})
		h.ok(err)
		equal(h, "games listed", len(page.Games), 1)
	}, slowBeat, func(c *referee.Config) { c.Retention = time.Hour })
}

func TestAReplicaWithAnotherKeyIsRefused(t *testing.T) {
	inHall(t, func(h *hall) {
		h.cfg.Key = attest.NewKey()
		if _, err := referee.New(ctx, h.cfg); err == nil || !strings.Contains(err.Error(), "replicas referee as") {
			t.Fatalf("got %v", err)
		}
	})
}
