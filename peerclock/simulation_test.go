package peerclock

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var games = flag.Int("games", 150, "how many seeded games to simulate")

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// stormy sets up an honest game with random clocks, crystals, delays, outages and path changes.
func stormy(t testing.TB, seed uint64) *world {
	r := rand.New(rand.NewPCG(seed, 1))
	clock := pick(r, bullet, classical, fixture.RandomClock(r), fixture.RandomClock(r))
	w := newWorld(t, casual(clock, func(t *transcript.Terms) { t.Board.Handicap = pick[uint8](r, 0, 0, 0, 3) }), seed)
	w.moves = 8 + r.IntN(40)
	pace := pick[int64](r, 20, 500, 500, 2500)
	for _, p := range w.phones {
		p.rate = 1 + (r.Float64()-0.5)*400e-6
		p.thinkMs = func() int64 { return r.Int64N(pace) }
	}
	open := func(lateMs int64) *wire {
		c := w.connect(pick[int64](r, 1, 20, 20, 80, 200), lateMs)
		c.delayMs[0] += r.Int64N(30)
		c.jitterMs = pick[int64](r, 0, 10, 40, 150)
		return c
	}
	wires := []*wire{open(r.Int64N(3000))}
	for range r.IntN(6) {
		w.at(3000+r.Int64N(int64(w.moves)*(pace/2+100)), func() {
			switch c := pick(r, wires...); r.IntN(7) {
			case 0, 1:
				c.stalledMs = max(c.stalledMs, w.now+pick[int64](r, 300, 1500, 4000))
			case 2:
				c.close()
				w.at(w.now+r.Int64N(1500), func() { wires = append(wires, open(r.Int64N(100))) })
			case 3:
				wires = append(wires, open(0))
			case 4:
				c.cut = true // with no word to either end
				wires = append(wires, open(0))
			case 5:
				ms := pick[int64](r, 5, 200)
				c.delayMs = seats[int64]{ms, ms}
			case 6:
				(*w.phones.of(pick(r, black, white))).thawMs = w.now + r.Int64N(800)
			}
		})
	}
	if r.IntN(10) == 0 {
		p := *w.phones.of(pick(r, black, white))
		w.at(4000+r.Int64N(5000), func() {
			p.act(func(now int64) { _ = p.play(now, transcript.Step{Seat: p.seat, Kind: transcript.Resign}) })
		})
	}
	for _, p := range w.phones {
		p.move = func() { p.act(func(int64) { p.moveAt(p.clock()) }) }
	}
	return w
}

func TestHonestSeatsAndTheKeeperAgreeOnEveryNetwork(t *testing.T) {
	endings, links := map[string]int{}, 0
	for seed := range uint64(*games) {
		w := stormy(t, seed)
		w.run()
		// The keeper gets one seat's report, its records in any order.
		report := w.phones[seed%2].replay.report()
		w.rand.Shuffle(len(report.Records), func(i, j int) { report.Records[i], report.Records[j] = report.Records[j], report.Records[i] })
		keeper, _, err := Judge(report)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if keeper.Ending == Disputed || keeper.Ending == Forfeit || keeper.Status != Confirmed {
			t.Errorf("seed %d: an honest game ended %v", seed, keeper)
		}
		for _, p := range w.phones {
			if diff := cmp.Diff(keeper, p.replay.verdict()); diff != "" || p.err != nil {
				t.Errorf("seed %d: %v (error %v) differs from the keeper:\n%s", seed, p.seat, p.err, diff)
			}
		}
		if seed%10 == 0 {
			if end, err := attest.Verify(keeper.History); err != nil || (keeper.Ending == OnBoard && *end.Result != *keeper.Result) {
				t.Errorf("seed %d: the steps are no casual game with that result: %v", seed, err)
			}
		}
		endings[fmt.Sprint(keeper.Ending)]++
		links += w.count(opLink)
	}
	t.Logf("%d games, %d LINKs, endings %v", *games, links, endings)
	if *games >= 100 && (endings["board"] < *games/2 || endings["flagged"] == 0 || links == 0) {
		t.Error("the games do not cover what they should")
	}
}

// longest plays a 19×19 game to the move limit.
func longest(t testing.TB) Report {
	w := newWorld(t, casual(classical, func(t *transcript.Terms) { t.Board.Size = 19 }), 1)
	w.moves = 2000
	for _, p := range w.phones {
		p.thinkMs = func() int64 { return 1 }
	}
	w.connect(1, 0)
	w.run()
	return w.phones[0].replay.report()
}

func TestTheLongestGameFitsAReport(t *testing.T) {
	data := testkit.Must(json.Marshal(longest(t)))
	v := judged(t, testkit.Must(ParseReport(data)))
	t.Logf("%d steps in %d bytes", len(v.History.Entries), len(data))
	if v.Result.Reason != transcript.MoveLimit || len(data) > userfile.MaxHistory {
		t.Errorf("got %v", v)
	}
}

func BenchmarkJudgeTheLongestGame(b *testing.B) {
	report := longest(b)
	for b.Loop() {
		judged(b, report)
	}
}
