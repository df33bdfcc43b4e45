package gtp

import (
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
)

func TestAClockIsToldInTheBestTermsThatAnEngineKnows(t *testing.T) {
	clocks := byoyomi.Presets()
	clocks["uncapped"] = byoyomi.Fischer(time.Minute, 500*time.Millisecond, 0)
	clocks["delay"] = byoyomi.Clock{Stages: []byoyomi.Stage{{TimeMs: 60_000}}, DelayMs: 5000}
	clocks["two banks"] = byoyomi.Clock{Stages: []byoyomi.Stage{{TimeMs: 60_000}, {TimeMs: 30_000}}}
	inOvertime := byoyomi.SeatClock{Stage: 1, Periods: 3}
	for _, c := range []struct {
		clock, dialect string
		seat           byoyomi.SeatClock
		leftMs         int
		want           string
	}{
		{"turn-60", "time", byoyomi.SeatClock{Periods: 1}, 59_900, "time_settings 0 60 1; time_left black 59 1"},
		{"byoyomi-rapid", "kgs", byoyomi.SeatClock{}, 450_000, "kgs-time_settings byoyomi 300 30 5; time_left black 300 0"},
		{"byoyomi-rapid", "kgs", byoyomi.SeatClock{}, 150_400, "kgs-time_settings byoyomi 300 30 5; time_left black 30 5"},
		{"byoyomi-rapid", "kgs", byoyomi.SeatClock{}, 140_000, "kgs-time_settings byoyomi 300 30 5; time_left black 20 5"},
		{"byoyomi-rapid", "kata", inOvertime, 89_500, "kata-time_settings byoyomi 300 30 5; time_left black 29.5 3"},
		{"byoyomi-rapid", "time", inOvertime, 89_000, "time_settings 300 30 1; time_left black 29 1"},
		{"canadian", "time", byoyomi.SeatClock{Moves: 70}, 290_000, "time_settings 600 300 25; time_left black 290 25"},
		{"canadian", "kata", byoyomi.SeatClock{Stage: 1, Periods: 1, Moves: 20}, 41_000, "kata-time_settings canadian 600 300 25; time_left black 41 5"},
		{"fischer-blitz", "kata", byoyomi.SeatClock{}, 47_250, "kata-time_settings fischer-capped 30 5 300 -1; time_left black 47.25 0"},
		{"fischer-blitz", "time", byoyomi.SeatClock{Moves: 9}, 47_000, "time_settings 25 5 1; time_left black 42 0"},
		{"fischer-blitz", "time", byoyomi.SeatClock{Moves: 9}, 4900, "time_settings 25 5 1; time_left black 4 1"},
		{"uncapped", "kata", byoyomi.SeatClock{}, 60_000, "kata-time_settings fischer 60 0.5; time_left black 60 0"},
		{"uncapped", "time", byoyomi.SeatClock{}, 60_000, "time_settings 60 0 0; time_left black 60 0"},
		{"delay", "time", byoyomi.SeatClock{}, 65_000, "time_settings 60 5 1; time_left black 60 0"},
		{"two banks", "time", byoyomi.SeatClock{}, 80_000, "time_settings 90 0 0; time_left black 80 0"},
	} {
		s, got := game(0).State, ""
		s.Terms.Clock, s.Clocks.Black = clocks[c.clock], c.seat
		for _, setting := range timeSettings(s.Terms.Clock, true) {
			if got == "" && strings.HasPrefix(setting.command, c.dialect) {
				got = setting.command + "; " + setting.timeLeft(s, time.Duration(c.leftMs)*time.Millisecond)
			}
		}
		if got != c.want {
			t.Errorf("%s with %d ms left: got %q, not %q", c.clock, c.leftMs, got, c.want)
		}
	}
}
