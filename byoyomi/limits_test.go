package byoyomi_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/fixture"
)

// model spends a turn by the protocol's four cases, one by one. It also lists each limit that the
// turn reaches or passes, as the used time that lies exactly on it.
func model(c byoyomi.Clock, seat byoyomi.SeatClock, usedMs int64) (_ byoyomi.SeatClock, inTime bool, limits []int64) {
	enterNext := func() {
		seat.Stage++
		seat.RemainingMs, seat.Moves, seat.Periods = int64(c.Stages[seat.Stage].TimeMs), 0, c.Stages[seat.Stage].Periods
	}
	t := max(0, usedMs-int64(c.DelayMs))
	for limits = []int64{int64(c.DelayMs)}; ; {
		s, last := c.Stages[seat.Stage], int(seat.Stage) == len(c.Stages)-1
		bank, increment, from := s.Moves == 0, int64(s.IncrementMs), limits[len(limits)-1]
		switch {
		case bank && t <= seat.RemainingMs:
			seat.RemainingMs += increment - t
			if s.CapMs > 0 && seat.RemainingMs > int64(s.CapMs) {
				seat.RemainingMs = int64(s.CapMs)
			}
			seat.Moves++
			return seat, true, limits
		case bank:
			limits = append(limits, from+seat.RemainingMs)
			if last {
				return seat, false, limits
			}
			t -= seat.RemainingMs
			enterNext()
		case t <= seat.RemainingMs+increment:
			seat.RemainingMs += increment - t
			seat.Moves++
			if seat.Moves == s.Moves && last {
				seat.RemainingMs, seat.Moves = int64(s.TimeMs), 0
			} else if seat.Moves == s.Moves {
				enterNext()
			}
			return seat, true, limits
		default:
			limits = append(limits, from+seat.RemainingMs+increment)
			if seat.Periods == 1 {
				return seat, false, limits
			}
			t -= seat.RemainingMs + increment
			seat.RemainingMs, seat.Moves, seat.Periods = int64(s.TimeMs), 0, seat.Periods-1
		}
	}
}

func TestAMillisecondBeforeOnAndAfterEveryLimit(t *testing.T) {
	clocks := []byoyomi.Clock{{Stages: []byoyomi.Stage{{IncrementMs: 30_000, Moves: 1, Periods: 3}}}}
	for _, preset := range byoyomi.Presets() {
		clocks = append(clocks, preset)
	}
	for seed := range uint64(2000) {
		clocks = append(clocks, fixture.RandomClock(rand.New(rand.NewPCG(seed, 0))))
	}
	for _, c := range clocks {
		r, seat := rand.New(rand.NewPCG(uint64(c.Stages[0].TimeMs), 1)), c.Start()
		for range 40 {
			_, _, limits := model(c, seat, 1<<50)
			final := limits[len(limits)-1]
			if got := c.Allowance(seat); got != final {
				t.Fatalf("%+v at %+v: allowance %d, want %d", c, seat, got, final)
			}
			s := c.Stages[seat.Stage]
			reachesCap := int64(c.DelayMs) + seat.RemainingMs + int64(s.IncrementMs) - int64(s.CapMs)
			for _, limit := range append(limits, max(reachesCap, 0)) {
				for used := max(limit-1, 0); used <= limit+1; used++ {
					got, inTime := c.Spend(seat, used)
					want, wantInTime, _ := model(c, seat, used)
					if inTime != wantInTime || inTime != (used <= final) || inTime && got != want {
						t.Fatalf("%+v at %+v, %d ms: %+v, %v; want %+v, %v", c, seat, used, got, inTime, want, wantInTime)
					}
				}
			}
			used := r.Int64N(1 + final/10)
			if r.IntN(8) == 0 {
				used = min(limits[r.IntN(len(limits))]+r.Int64N(2), final)
			}
			seat, _ = c.Spend(seat, used)
		}
	}
}

func TestValidClocks(t *testing.T) {
	const month = 30 * 24 * 60 * 60 * 1000
	of := func(stages ...byoyomi.Stage) byoyomi.Clock { return byoyomi.Clock{Stages: stages} }
	bank := byoyomi.Stage{TimeMs: 1}
	for _, c := range []struct {
		name      string
		good, bad byoyomi.Clock
	}{
		{"eight stages", of(bank, bank, bank, bank, bank, bank, bank, bank), of(bank, bank, bank, bank, bank, bank, bank, bank, bank)},
		{"30 days of time", of(byoyomi.Stage{TimeMs: month}), of(byoyomi.Stage{TimeMs: month + 1})},
		{"30 days of increment", of(byoyomi.Stage{TimeMs: 1, IncrementMs: month}), of(byoyomi.Stage{TimeMs: 1, IncrementMs: month + 1})},
		{"30 days of cap", of(byoyomi.Stage{TimeMs: 1, CapMs: month}), of(byoyomi.Stage{TimeMs: 1, CapMs: month + 1})},
		{"30 days of delay", byoyomi.Clock{DelayMs: month}, byoyomi.Clock{DelayMs: month + 1}},
		{"30 days of scoring", byoyomi.Clock{ScoringMs: month}, byoyomi.Clock{ScoringMs: month + 1}},
		{"a second of lag", byoyomi.Clock{LagGainMs: 1000}, byoyomi.Clock{LagGainMs: 1001}},
		{"a bank has time", of(bank), of(byoyomi.Stage{IncrementMs: 1})},
		{"a bank has no periods", of(bank), of(byoyomi.Stage{TimeMs: 1, Periods: 1})},
		{"a cap holds the time", of(byoyomi.Stage{TimeMs: 2, CapMs: 2}), of(byoyomi.Stage{TimeMs: 2, CapMs: 1})},
		{"a quota has a period", byoyomi.Japanese(0, 1, time.Second), byoyomi.Japanese(0, 0, time.Second)},
		{"a quota has time or increment", of(byoyomi.Stage{IncrementMs: 1, Moves: 1, Periods: 1}), byoyomi.PerTurn(0)},
		{"a quota has no cap", byoyomi.PerTurn(time.Second), of(byoyomi.Stage{TimeMs: 1, CapMs: 1, Moves: 1, Periods: 1})},
		{"a duration does not wrap", byoyomi.PerTurn(720 * time.Hour), byoyomi.PerTurn(1<<32*time.Millisecond + time.Second)},
	} {
		if good, bad := c.good.Validate(), c.bad.Validate(); good != nil || bad == nil {
			t.Errorf("%s: within the rule %v, past it %v", c.name, good, bad)
		}
	}
}

func TestPresetsScaleTheirLagQuota(t *testing.T) {
	// Blitz is 30 s and 40 increments of 5 s: 4 × 230 + 150 is past the most, as are all the slower ones.
	for name, c := range byoyomi.Presets() {
		if want := map[bool]uint16{false: 1000}[name == "turn-60"]; c.LagGainMs != want || c.Validate() != nil {
			t.Errorf("%s: lagGainMs %d, want %d (%v)", name, c.LagGainMs, want, c.Validate())
		}
	}
	if got := byoyomi.Fischer(20*time.Second, time.Second, 0).LagGainMs; got != 4*60+150 {
		t.Errorf("20 s + 1 s: lagGainMs %d", got)
	}
}
