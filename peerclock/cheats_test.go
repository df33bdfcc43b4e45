package peerclock

import (
	"fmt"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
)

// A cheat is played by Black, who tries to think ms longer on each move than it is charged for.
type cheat func(p *phone, c *wire, ms int64)

// understate dates each move early, and goes on pinging while it thinks.
func understate(p *phone, _ *wire, ms int64) {
	p.move = func() { p.w.at(p.w.now+ms, func() { p.moveAt(p.clock() - ms) }) }
}

// understateQuietly sends nothing after the date of its move, so no ping or heartbeat betrays it.
func understateQuietly(p *phone, _ *wire, ms int64) {
	p.move = func() {
		at := p.clock()
		p.thawMs = p.w.now + ms
		p.moveAt(at)
	}
}

// ackLate looks at each move for a while before its device admits to having it.
func ackLate(p *phone, _ *wire, ms int64) {
	p.hear = func(f frame) int64 {
		if f.kind == frameRecord && op(f.record[2]) == opStep {
			return ms
		}
		return 0
	}
}

// streamLinks holds four LINKs back with each move, in the hope that they set the floor.
func streamLinks(p *phone, _ *wire, ms int64) {
	p.move = func() {
		at := p.clock()
		p.thawMs = p.w.now + ms
		p.act(func(int64) {
			for range settleSamples {
				p.sign(at, &record{op: opLink})
			}
		})
		p.moveAt(at)
	}
}

// feignSlowLink delays all that it sends, pings too, and thinks on meanwhile.
func feignSlowLink(p *phone, c *wire, ms int64) {
	c.delayMs[0] += ms
	p.move = func() {
		before := p.timedTurns
		p.moveAt(p.clock())
		p.thoughtMs += ms * int64(p.timedTurns-before)
	}
}

// slowClock runs slow by so many parts in a million.
func slowClock(p *phone, _ *wire, ppm int64) { p.rate = 1 - float64(ppm)/1e6 }

// The manual's table of gains is this test's log.
func TestCheatsAreCaughtOrGainNoMoreThanTheBudgetAndJ(t *testing.T) {
	const mainTime = 150 * time.Second
	for _, c := range []struct {
		name   string
		cheat  cheat
		amount int64
		want   Ending
	}{
		{"honest", func(*phone, *wire, int64) {}, 0, OnBoard},
		{"understated think, pinging", understate, 70, Disputed},
		{"understated think, pinging", understate, 1000, Forfeit},
		{"understated think, quiet", understateQuietly, 80, OnBoard},
		{"understated think, quiet", understateQuietly, 150, OnBoard},
		{"understated think, quiet", understateQuietly, 1000, Disputed},
		{"late ACK", ackLate, 80, OnBoard},
		{"late ACK", ackLate, 150, OnBoard},
		{"late ACK", ackLate, 1000, Canceled},
		{"slow clock, ppm", slowClock, 900, OnBoard},
		{"slow clock, ppm", slowClock, 10_000, Disputed},
		{"stream of LINKs", streamLinks, 80, OnBoard},
		{"stream of LINKs", streamLinks, 1000, Disputed},
	} {
		t.Run(fmt.Sprint(c.name, " ", c.amount), func(t *testing.T) {
			w := newWorld(t, casual(absolute(mainTime)), 1)
			w.moves = 60
			for _, p := range w.phones {
				p.thinkMs = func() int64 { return 900 + w.rand.Int64N(200) }
			}
			cheater := w.phones[0]
			cheater.cheats = true
			c.cheat(cheater, w.connect(20, 0), c.amount)
			w.run()

			v := w.keeper()
			gain, turns := cheater.thoughtMs-(mainTime.Milliseconds()-v.Black.RemainingMs), int64(cheater.timedTurns)
			bound := v.PauseBudgetMs + turns*v.AllowanceMs
			t.Logf("%-9s timed moves %2d, gain %5d ms, J %4d ms, paused %4d ms, bound %5d ms: %s", v.Ending, turns, gain, v.AllowanceMs, v.PausedMs, bound, v.Detail)
			if v.Ending != c.want || (v.Ending == Forfeit && v.Result.Winner != white) {
				t.Errorf("got %v, want %s", v, c.want)
			}
			if v.Ending == OnBoard && (gain > bound || (gain > 0) != (c.amount > 0)) {
				t.Errorf("the gain is %d ms, and the bound %d ms", gain, bound)
			}
		})
	}
}

// No amount, small or large, gets a game to a result with more than the bound.
func TestNoAmountOfCheatingPassesTheBound(t *testing.T) {
	for name, cheat := range map[string]cheat{"quiet": understateQuietly, "late ACK": ackLate, "LINKs": streamLinks} {
		for _, ms := range []int64{40, 120, 200, 300, 500, 2000, 3100} {
			w := newWorld(t, casual(bullet), 2)
			w.moves = 24
			cheater := w.phones[0]
			cheater.cheats = true
			cheat(cheater, w.connect(20, 0), ms)
			w.run()
			v := w.keeper()
			gain, bound := cheater.thoughtMs-(60_000-v.Black.RemainingMs), v.PauseBudgetMs+int64(cheater.timedTurns)*v.AllowanceMs
			if v.Result != nil && v.Ending != Forfeit && gain > bound {
				t.Errorf("%s by %d ms gains %d ms, over the bound of %d ms: %+v", name, ms, gain, bound, v)
			}
		}
	}
}

// These two go beyond one J a move, as the manual says: a move is two messages, and a slow link has a floor.
func TestTheBoundsOfCombinedCheatsAndOfAFeignedLink(t *testing.T) {
	both := func(p *phone, c *wire, ms int64) { ackLate(p, c, ms); understateQuietly(p, c, ms) }
	for _, c := range []struct {
		name      string
		cheat     cheat
		amount    int64
		perMoveMs func(Verdict) int64
	}{
		{"late ACK and quiet", both, 80, func(v Verdict) int64 { return 2 * v.AllowanceMs }},
		{"feigned slow link", feignSlowLink, 900, func(v Verdict) int64 { return v.RoundTripMs }},
		{"feigned slow link", feignSlowLink, 2900, func(v Verdict) int64 { return maxRoundTripMs + v.AllowanceMs }},
		{"feigned slow link", feignSlowLink, 4000, nil},
	} {
		w := newWorld(t, casual(absolute(150*time.Second)), 1)
		w.moves = 60
		cheater := w.phones[0]
		cheater.cheats = true
		c.cheat(cheater, w.connect(20, 0), c.amount)
		w.run()
		v := w.keeper()
		gain, turns := cheater.thoughtMs-(150_000-v.Black.RemainingMs), int64(cheater.timedTurns)
		t.Logf("%s %d: %s, timed moves %d, gain %d ms, J %d ms, paused %d ms", c.name, c.amount, v.Ending, turns, gain, v.AllowanceMs, v.PausedMs)
		if c.perMoveMs == nil {
			expect(t, v, Confirmed, Canceled, "")
		} else if v.Ending != OnBoard || gain > v.PauseBudgetMs+turns*c.perMoveMs(v) {
			t.Errorf("%s by %d ms gains %d ms: %v", c.name, c.amount, gain, v)
		}
	}
}

// Black thinks past its deadline, and then dates its move in time.
func TestCheatsThatBackdateAMovePastTheFlag(t *testing.T) {
	for _, c := range []struct {
		name   string
		quiet  bool
		overMs int64
		want   Ending
	}{{"with heartbeats", false, 1500, Forfeit}, {"quiet", true, 1500, OnBoard}, {"quiet", true, 2500, Canceled}} {
		w := newWorld(t, casual(byoyomi.Fischer(10*time.Second, time.Second, 0)), 1)
		wire, cheater := w.connect(20, 0), w.phones[0]
		cheater.cheats = true
		honestly := cheater.move
		cheater.move = func() {
			if cheater.timedTurns != 3 {
				honestly()
				return
			}
			deadline := cheater.replay.turns.deadlineMs
			w.at(deadline-1, func() {
				cheater.thawMs = deadline + c.overMs
				cheater.moveAt(deadline)
				if !c.quiet {
					beat := cheater.heartbeat(deadline + 1)
					w.at(deadline+1, func() { cheater.ping(deadline+1, wire.ends[0], beat) })
				}
			})
		}
		w.run()
		v := w.keeper()
		t.Logf("backdated move, %s, %d ms over: %v; paused %d ms", c.name, c.overMs, v, v.PausedMs)
		if v.Ending != c.want || (v.Ending == OnBoard && c.overMs > v.PauseBudgetMs+v.AllowanceMs) {
			t.Errorf("got %v, want %s", v, c.want)
		}
	}
}
