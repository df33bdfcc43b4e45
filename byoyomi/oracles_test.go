package byoyomi_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/test/testkit"
)

func oracle(t *testing.T, name string, into any) {
	if err := json.Unmarshal(testkit.Must(os.ReadFile(testkit.Shared(t, "vectors", name))), into); err != nil {
		t.Fatal(err)
	}
}

// Sashité's conformance vectors are in seconds, and a period is [duration, increment, plies].
func TestClocksAgreeWithSanki(t *testing.T) {
	type clock struct{ Remaining, Period, PliesInPeriod int64 }
	var file struct {
		Vectors []struct {
			ID          string
			TimeControl [][3]uint32
			Clock       clock
			Elapsed     int64
			Expected    struct{ Clock *clock }
		}
	}
	oracle(t, "sanki-clock.json", &file)
	checked := 0
	for _, v := range file.Vectors {
		var c byoyomi.Clock
		for _, p := range v.TimeControl {
			c.Stages = append(c.Stages, byoyomi.Stage{TimeMs: 1000 * p[0], IncrementMs: 1000 * p[1], Moves: uint16(p[2]), Periods: uint8(min(p[2], 1))})
		}
		if int(v.Clock.Period) >= len(c.Stages) {
			continue // no game reaches a stage that its clock lacks
		}
		seat := func(k clock) byoyomi.SeatClock {
			return byoyomi.SeatClock{Stage: uint8(k.Period), RemainingMs: 1000 * k.Remaining, Moves: uint16(k.PliesInPeriod), Periods: c.Stages[k.Period].Periods}
		}
		got, inTime := c.Spend(seat(v.Clock), 1000*v.Elapsed)
		if want := v.Expected.Clock; c.Validate() != nil || inTime != (want != nil) || inTime && got != seat(*want) {
			t.Errorf("%s: got %+v, in time %v; want %+v", v.ID, got, inTime, want)
		}
		checked++
	}
	if checked == 0 || checked < len(file.Vectors)-1 {
		t.Errorf("checked %d of %d vectors", checked, len(file.Vectors))
	}
}

func TestClocksAgreeWithOGS(t *testing.T) {
	var seats []struct {
		ID      string
		Clock   byoyomi.Clock
		TurnsMs []int64
		Server  struct {
			MainMs  int64
			Periods uint8
		}
	}
	if oracle(t, "ogs-clocks.json", &seats); len(seats) == 0 {
		t.Fatal("no games")
	}
	for _, s := range seats {
		seat := s.Clock.Start()
		var inTime bool
		for i, ms := range s.TurnsMs {
			seat, inTime = s.Clock.Spend(seat, ms)
			if !inTime {
				t.Fatalf("%s: flagged at turn %d", s.ID, i+1)
			}
		}
		mainMs, periods := seat.RemainingMs, s.Clock.Stages[len(s.Clock.Stages)-1].Periods
		if seat.Stage > 0 {
			mainMs, periods = 0, seat.Periods
		}
		if off := mainMs - s.Server.MainMs; max(off, -off) > 2 || periods != s.Server.Periods {
			t.Errorf("%s: %d ms and %d periods; the server has %+v", s.ID, mainMs, periods, s.Server)
		}
	}
}
