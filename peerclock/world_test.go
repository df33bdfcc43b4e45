package peerclock

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

const black, white = goban.Black, goban.White

func absolute(d time.Duration) byoyomi.Clock {
	return byoyomi.Clock{Stages: []byoyomi.Stage{{TimeMs: uint32(d.Milliseconds())}}}
}

var bullet, classical = absolute(time.Minute), absolute(30 * time.Minute)

func casual(clock byoyomi.Clock, change ...func(*transcript.Terms)) *signedTerms {
	t := fixture.Terms()
	t.Referee, t.Clock, t.StartAtMs, t.Salt = common.Address{}, clock, 1_800_000_000_000, common.Hash{}
	for _, f := range change {
		f(&t)
	}
	h := fixture.NewGame(fixture.Domain, t).History
	return testkit.Must(verifyTerms(h.Domain, h.Terms, h.Signatures))
}

// world runs two real devices over simulated links, in true milliseconds.
type world struct {
	t      testing.TB
	rand   *rand.Rand
	now    int64
	events []event // by time, and in order of scheduling within one instant
	phones seats[*phone]
	// moves is how many moves are played before both seats pass.
	moves int
}

type event struct {
	at int64
	do func()
}

// phone is a device with its crystal and its player.
type phone struct {
	*device
	w       *world
	startMs int64
	rate    float64
	thinkMs func() int64
	// move makes the player's step; a cheat replaces it.
	move func()
	// hear may hold a frame back for so many milliseconds, and the whole device with it.
	hear func(frame) int64
	// A device that cheats makes no checks of its own.
	cheats bool
	// The device is frozen until thawMs: it neither ticks nor reads.
	thawMs               int64
	frozen               []func(int64)
	wake                 int64
	thinking, done, dead bool
	// sawMs is when the player could first see the position, and thoughtMs adds up its timed turns.
	sawMs, thoughtMs int64
	timedTurns       int
}

func newWorld(t testing.TB, g *signedTerms, seed uint64) *world {
	w := &world{t: t, rand: rand.New(rand.NewPCG(seed, 8)), moves: 40}
	for _, seat := range bothSeats {
		p := &phone{device: testkit.Must(newDevice(context.Background(), g, fixture.SeatKey(seat))), w: w, startMs: unknown, rate: 1}
		p.thinkMs = func() int64 { return 600 }
		p.move = func() { p.moveAt(p.clock()) }
		*w.phones.of(seat) = p
	}
	return w
}

func (w *world) at(ms int64, do func()) {
	i, _ := slices.BinarySearchFunc(w.events, ms+1, func(e event, ms int64) int { return int(e.at - ms) })
	w.events = slices.Insert(w.events, i, event{ms, do})
}

func (w *world) run() {
	for len(w.events) > 0 {
		e := w.events[0]
		w.events, w.now = w.events[1:], e.at
		if w.now > 3_600_000 {
			w.t.Fatal("the game never ended")
		}
		e.do()
	}
}

// keeper judges both seats' reports.
func (w *world) keeper() Verdict {
	v, _, err := Judge(w.phones[0].replay.report(), w.phones[1].replay.report())
	if err != nil {
		w.t.Fatal(err)
	}
	return v
}

func (p *phone) clock() int64 { return int64(float64(p.w.now-p.startMs) * p.rate) }

// act runs f on the device as a Session would.
func (p *phone) act(f func(now int64)) {
	w := p.w
	switch {
	case p.done || p.dead:
		return
	case w.now < p.thawMs || len(p.frozen) > 0:
		p.frozen = append(p.frozen, f)
		w.at(max(w.now, p.thawMs), p.thaw)
		return
	case p.startMs == unknown:
		p.startMs = w.now
	}
	if p.cheats {
		clear(p.noted)
		p.offset = offsetBounds{}
	}
	f(p.clock())
	p.done = p.finished(p.clock())
	if p.done {
		p.leave(p.clock())
		return
	}
	if wake := w.now + max(1, p.wakeMs()-p.clock()); p.wake <= w.now || wake < p.wake {
		p.wake = wake
		w.at(wake, func() {
			if p.wake == wake {
				p.act(p.tick)
			}
		})
	}
	if p.due() && !p.thinking {
		p.thinking = true
		w.at(w.now+p.thinkMs(), func() { p.move() })
	}
}

func (p *phone) thaw() {
	waiting := p.frozen
	p.frozen = nil
	for _, f := range waiting {
		p.act(f)
	}
}

// moveAt makes the next step, dated at.
func (p *phone) moveAt(at int64) {
	p.act(func(int64) {
		timed := p.replay.turns.running == p.seat
		p.thinking = false
		if p.due() && p.play(at, p.choose()) == nil && timed {
			p.thoughtMs, p.sawMs = p.thoughtMs+p.w.now-p.sawMs, p.w.now
			p.timedTurns++
		}
	})
}

func (p *phone) choose() transcript.Step {
	s, step := p.replay.state, transcript.Step{Seat: p.seat, Kind: transcript.Pass}
	switch {
	case s.Phase == transcript.Playing && s.Moves < max(p.w.moves, int(s.Terms.Board.Handicap)):
		for try := 0; try < 100 && step.Kind == transcript.Pass; try++ {
			step = fixture.RandomMove(p.w.rand, *s)
		}
	case s.Phase == transcript.Playing:
	case p.w.rand.IntN(8) == 0:
		step.Kind = transcript.Resume
	case s.Proposal == nil:
		step.Kind = transcript.Propose
	default:
		step.Kind = transcript.Accept
	}
	return step
}

// wire is a link as the network sees it: ordered, with a delay from each seat.
type wire struct {
	w        *world
	ends     seats[*link]
	delayMs  seats[int64]
	jitterMs int64
	// Frames wait out a stall; a cut wire loses them.
	stalledMs int64
	cut       bool
	lastMs    seats[int64]
	// lose drops single frames.
	lose func(from goban.Color, f frame) bool
}

// connect opens a wire now. White's end comes up lateMs after Black's.
func (w *world) connect(delayMs, lateMs int64) *wire {
	c := &wire{w: w, delayMs: seats[int64]{delayMs, delayMs}, stalledMs: w.now + lateMs}
	for i, p := range w.phones {
		c.ends[i] = &link{send: func(f frame) { c.carry(p.seat, f) }}
		w.at(w.now+int64(i)*lateMs, func() { p.act(func(now int64) { p.attach(now, c.ends[i]) }) })
	}
	return c
}

func (c *wire) carry(from goban.Color, sent frame) {
	w, to, last := c.w, *c.w.phones.of(from.Opponent()), c.lastMs.of(from)
	f := testkit.Must(readFrame(bytes.NewReader(sent.appendTo(nil))))
	if c.lose != nil && c.lose(from, f) {
		return
	}
	*last = max(*last, max(w.now, c.stalledMs)+*c.delayMs.of(from)+w.rand.Int64N(c.jitterMs+1))
	w.at(*last, func() {
		if c.cut {
			return
		}
		if f.kind == frameRecord && op(f.record[2]) == opStep {
			to.sawMs = w.now
		}
		if to.hear != nil {
			to.thawMs = max(to.thawMs, w.now+to.hear(f))
		}
		to.act(func(now int64) {
			if err := to.receive(now, *c.ends.of(to.seat), f); err != nil {
				w.t.Errorf("%v refused a frame: %v", to.seat, err)
			}
		})
	})
}

// close cuts the wire and tells both ends.
func (c *wire) close() {
	c.cut = true
	for i, p := range c.w.phones {
		p.act(func(now int64) { p.detach(now, c.ends[i]) })
	}
}

func (w *world) count(o op) (n int) {
	for _, p := range w.phones {
		for _, r := range p.own() {
			if r.op == o {
				n++
			}
		}
	}
	return n
}

func expect(t *testing.T, v Verdict, status Status, ending Ending, result string) {
	t.Helper()
	text := ""
	if v.Result != nil {
		text = v.Result.Text
	}
	if v.Status != status || v.Ending != ending || (result != "*" && text != result) {
		t.Fatalf("got %q ending %q; want %s, %q, %q", v, v.Ending, status, ending, result)
	}
}
