package referee_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// laggy is 10 s a turn with a lag quota that starts at 3 s, and 20 s free in scoring.
func laggy(t *transcript.Terms) {
	t.Clock = byoyomi.PerTurn(10 * time.Second)
	t.Clock.LagGainMs, t.Clock.ScoringMs = 1000, 20_000
}

func casual(t *transcript.Terms) { t.Referee, t.Clock = common.Address{}, byoyomi.Clock{} }

func TestAGameIsCountedAndApproved(t *testing.T) {
	inHall(t, func(h *hall) {
		for _, g := range []*table{h.table(), h.table(casual)} {
			g.play("E5", "pass", "pass", "propose")
			end := g.now().Play("accept").Approve(goban.Black, goban.White)
			accept := g.sign("accept")
			accept.Approval = end.History.Approvals.White
			_, err := g.send(accept)
			h.refused(err, transcript.BadSignature)
			equal(h, "result after a bad approval", g.result(), "")

			accept.Approval = end.History.Approvals.Black
			_, err = g.send(accept)
			h.ok(err)
			game, err := h.Approve(ctx, end.State.ID, wire.Approval{Seat: goban.White, Signature: end.History.Approvals.White})
			h.ok(err)
			equal(h, "result", game.Result.Text, "B+73.5")
			equal(h, "both approvals are in the history", reflect.DeepEqual(g.now().History.Approvals, end.History.Approvals), true)
			h.refused(g.try("white resign"), transcript.GameOver)
		}
	})
}

func TestAResendGetsTheStoredEntryAndAnotherStepAConflict(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		first, rival := g.sign("E5"), g.sign("D4")
		want, err := g.send(first)
		h.ok(err)
		for _, then := range []func(){func() {}, func() { g.play("C3", "G7") }, func() { h.restart(time.Second) }} {
			wait(100)
			then()
			again, err := g.send(first)
			h.ok(err)
			equal(h, "the same entry", reflect.DeepEqual(again.Entry, want.Entry), true)
			_, err = g.send(rival)
			h.refused(err, wire.Conflict)
			equal(h, "the head in the refusal", *wire.ProblemOf(err).Line, g.now().State.Line)
		}
		_, err = g.send(wire.Submission{SignedStep: signOn(g.start.Fork().Play("A1").State, "B2")})
		h.refused(err, wire.UnknownParent)
	})
}

func TestAResendFindsItsEntryThoughTheGameGoesOnMeanwhile(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		first := g.sign("A1")
		g.play("A1", "B1", "A2", "B2", "A3", "B3", "A4", "B4", "A5", "B5")
		next := g.sign("A6")
		h.disk.onLoad.Store(new(func() {
			_, err := g.send(next)
			h.ok(err)
		}))
		again, err := g.send(first)
		h.ok(err)
		equal(h, "the entry", again.Seq, 1)
		equal(h, "the game's last entry", g.last().Seq, 11)
	})
}

func TestARefusedStepLeavesTheClockRunning(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		deadline := *g.play("E5").DeadlineMs
		wait(30_000)
		h.refused(g.try("E5"), transcript.Occupied)
		h.refused(g.try("black D4"), transcript.NotYourTurn)
		h.refused(g.try("accept"), transcript.WrongPhase)
		forged := g.sign("D4")
		forged.Step.Point.Col++
		_, err := g.send(forged)
		h.refused(err, transcript.BadSignature)
		forged.Step = transcript.Step{Kind: transcript.Flag}
		_, err = g.send(forged)
		h.refused(err, transcript.BadRequest)
		equal(h, "deadline", *g.view().DeadlineMs, deadline)
		equal(h, "seq", g.view().Seq, 1)
	})
}

func TestAFlagFallsOneMillisecondAfterTheDeadline(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		wait(60_000)
		late := signOn(g.now().Play("D4").State, "C3")
		g.play("D4")
		wait(60_000)
		equal(h, "on the deadline", g.result(), "")
		wait(1)
		equal(h, "after it", g.result(), "W+T")
		_, err := g.send(wire.Submission{SignedStep: late})
		h.refused(err, transcript.OutOfTime)
	})
}

func TestLagIsRefundedFromTheQuota(t *testing.T) {
	for name, c := range map[string]struct {
		afterMs int64
		thinkMs *int64
		refund  uint16
		late    bool
	}{
		"no claim":                           {afterMs: 5000},
		"a claim":                            {afterMs: 5000, thinkMs: new(int64(4700)), refund: 300},
		"a claim longer than the interval":   {afterMs: 5000, thinkMs: new(int64(9000))},
		"the whole quota":                    {afterMs: 13_000, thinkMs: new(int64(0)), refund: 3000},
		"too small a claim, flagged at once": {afterMs: 10_500, thinkMs: new(int64(10_001)), refund: 499, late: true},
		"late with no claim":                 {afterMs: 10_001, late: true},
	} {
		t.Run(name, func(t *testing.T) {
			inHall(t, func(h *hall) {
				g := h.table(laggy)
				g.play("E5")
				wait(c.afterMs)
				sub := g.sign("D4")
				sub.ThinkMs = c.thinkMs
				_, err := g.send(sub)
				equal(h, "refused", errors.Is(err, transcript.OutOfTime), c.late)
				equal(h, "flagged", g.result() == "B+T", c.late)
				equal(h, "refund", g.last().Stamp.RefundMs, c.refund)
			})
		})
	}
}

func TestTheTimerAndAResignationOutOfTurnAllowTheWholeQuota(t *testing.T) {
	inHall(t, func(h *hall) {
		silent, resigned, scoring := h.table(laggy), h.table(laggy), h.table(laggy)
		silent.play("E5")
		resigned.play("E5")
		scoring.play("pass", "pass")
		wait(13_000)
		equal(h, "within the quota", silent.result(), "")
		resigned.play("black resign")
		wait(1)
		equal(h, "past the quota", silent.result(), "B+T")
		wait(20_999) // Black's pass has raised its quota to 4 s
		equal(h, "within scoring time", scoring.result(), "")
		wait(1)
		equal(h, "past scoring time", scoring.result(), "W+T")
	})
}

func TestAStepInTimeBeatsTheFlagThoughItWaitsInTheQueue(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		wait(59_900)
		h.disk.nextWrite(func(do func() error) error { time.Sleep(400 * time.Millisecond); return do() })
		go func() { _ = g.premove(goban.Black, 1) }()
		wait(100)
		e := g.play("D4")
		equal(h, "stamped on arrival", time.Now().UnixMilli()-e.Stamp.AtMs, 300)
		equal(h, "result", g.result(), "")
	})
}

func TestAFailedWriteIsCreditedAndResolvedEitherWay(t *testing.T) {
	for name, landed := range map[string]bool{"lost": false, "landed": true} {
		t.Run(name, func(t *testing.T) {
			inHall(t, func(h *hall) {
				g := h.table()
				g.play("E5")
				wait(59_990)
				h.disk.nextWrite(func(do func() error) error {
					if landed {
						_ = do()
					}
					return errors.New("timeout")
				})
				sub, sentMs := g.sign("D4"), time.Now().UnixMilli()
				_, err := g.send(sub)
				equal(h, "code", wire.ProblemOf(err).Code, wire.Unavailable)
				wait(2000)
				e, err := g.send(sub)
				h.ok(err)
				equal(h, "the first stamp stands", e.Stamp.AtMs == sentMs, landed)
				equal(h, "entries", g.now().State.Seq, 2)
			})
		})
	}
}

func TestARestartCreditsTheOutageAndStillFlags(t *testing.T) {
	inHall(t, func(h *hall) {
		played, silent := h.table(), h.table()
		played.play("E5")
		silent.play("E5")
		wait(20_100)
		h.restart(10 * time.Minute)
		fresh := h.table()
		fresh.play("E5")
		wait(6000)
		// The pause runs from the last heartbeat, at 20 s, to 5 s after the restart.
		equal(h, "pause", played.play("D4").Stamp.PauseMs, 605_100)
		equal(h, "pause of a game admitted since", fresh.play("D4").Stamp.PauseMs, 0)
		wait(39_000)
		equal(h, "on the adjusted deadline", silent.result(), "")
		wait(1)
		equal(h, "after it", silent.result(), "B+T")
	})
}

func TestVOfZeroOrOneIsStoredAs27Or28(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.offer()
		g.start.History.Signatures.Black[64] -= 27
		h.ok(g.admit())
		sub := g.sign("E5")
		sub.Signature[64] -= 27
		_, err := g.send(sub)
		h.ok(err)
		equal(h, "entries that verify", g.now().State.Seq, 1)
	})
}

func (g *table) premove(seat goban.Color, nonce uint64, steps ...wire.SignedStep) error {
	s := g.start.State
	var lines []common.Hash
	for _, step := range steps {
		line, _ := step.Step.Line(step.Parent, s.Board.Size())
		lines = append(lines, line)
	}
	sig := fixture.Sign(fixture.SeatKey(seat), s.Digests().Premoves(nonce, lines))
	_, err := g.Premove(ctx, s.ID, wire.Premoves{Seat: seat, Nonce: nonce, Steps: steps, Signature: sig})
	return err
}

func TestPremoves(t *testing.T) {
	inHall(t, func(h *hall) {
		g := h.table()
		g.play("E5")
		on := func(reply string, line ...string) wire.SignedStep { return signOn(g.now().Play(line...).State, reply) }
		old := on("A1", "D4")
		h.ok(g.premove(goban.Black, 1, old))
		list := []wire.SignedStep{on("C3", "D4"), on("C4", "D5"), on("G7", "D4", "C3", "G7")}
		h.ok(g.premove(goban.Black, 2, list...))
		h.ok(g.premove(goban.Black, 2, list...))
		h.refused(g.premove(goban.Black, 1, old), wire.Conflict)
		h.refused(g.premove(goban.White, 1, old), transcript.BadRequest)
		h.restart(time.Second)

		wait(9000)
		trigger := g.play("D4")
		equal(h, "the premove", g.last().Step.String(), "black C3")
		equal(h, "its stamp", *g.last().Stamp, transcript.Stamp{AtMs: trigger.Stamp.AtMs})
		g.play("G7")
		equal(h, "an illegal premove is not played", g.view().Due, goban.Black)

		wait(700)
		h.ok(g.premove(goban.Black, 3, on("H8")))
		equal(h, "a premove that comes after its line is charged", g.last().Stamp.AtMs, time.Now().UnixMilli())
		h.refused(h.table(casual).premove(goban.Black, 1), transcript.WrongPhase)
	})
}
