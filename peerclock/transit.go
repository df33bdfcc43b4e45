package peerclock

import (
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
)

const (
	windowSamples  = 16
	settleSamples  = 4
	minAllowanceMs = 30
	// maxRoundTripMs bounds what a seat gains by feigning a slow link.
	maxRoundTripMs = 1000
)

// pauseBudgetMs is the total delay that a game survives. It grows with the game's expected length:
// the main time, plus the time that 40 moves add.
func pauseBudgetMs(c byoyomi.Clock) int64 {
	last := c.Stages[len(c.Stages)-1]
	estimate := 40 * (int64(c.DelayMs) + int64(last.IncrementMs))
	for _, s := range c.Stages[:len(c.Stages)-1] {
		estimate += int64(s.TimeMs)
	}
	if last.Moves == 0 {
		estimate += int64(last.TimeMs)
	} else {
		estimate += 40 * int64(last.TimeMs) / int64(last.Moves)
	}
	switch {
	case estimate < 180_000:
		return 2000
	case estimate < 480_000:
		return 5000
	case estimate <= 1_500_000:
		return 10_000
	}
	return 20_000
}

// sample is one record's transit plus the offset between the two clocks.
type sample struct {
	from goban.Color
	ms   int64
	ack  *record
}

// floors holds the fastest sample from each seat.
type floors seats[int64]

func (f floors) roundTrip() int64 { return f[0] + f[1] }
func (f floors) allowance() int64 { return max(2*f.roundTrip(), minAllowanceMs) }

// offset is Black's clock minus White's.
func (f floors) offset() int64 { return (f[1] - f[0]) / 2 }

// lead is how far a seat's clock is ahead of its opponent's.
func (f floors) lead(seat goban.Color) int64 {
	if seat == goban.Black {
		return f.offset()
	}
	return -f.offset()
}

func (f floors) excess(s sample) int64 {
	return max(0, s.ms-f[s.from-goban.Black]-f.allowance())
}

// toward returns next, held to the longest round trip. The direction that rose more gives way
// first, so that a stall one way is not charged to messages going the other.
func (f floors) toward(next floors) floors {
	if next.roundTrip() <= maxRoundTripMs {
		return next
	}
	room := maxRoundTripMs - f.roundTrip()
	black := f[0] + min(next[0]-f[0], max(room/2, room-(next[1]-f[1])))
	return floors{black, maxRoundTripMs - black}
}

// transit estimates the link's delay from the samples, and adds up their excess: the part of each
// that is slower than the link explains.
type transit struct {
	windows  seats[[]sample]
	floors   floors
	settling bool
	pending  []sample
	pausedMs int64
}

// add takes a sample, and its excess unless that is waived.
func (t *transit) add(s sample, waived bool) {
	w := t.windows.of(s.from)
	*w = append(*w, s)
	*w = (*w)[max(0, len(*w)-windowSamples):]
	if !waived {
		t.pending = append(t.pending, s)
	}
	switch fewest := min(len(t.windows[0]), len(t.windows[1])); {
	case fewest >= settleSamples, fewest > 0 && !t.settling:
		t.settle()
	}
}

// link starts measuring the link afresh, unless that is under way.
func (t *transit) link() {
	if !t.settling {
		t.windows, t.settling = seats[[]sample]{}, true
	}
}

// settle takes the floors from the windows and charges the pending samples against them.
func (t *transit) settle() {
	t.floors = t.floors.toward(t.fastest())
	for _, s := range t.pending {
		t.pausedMs += t.floors.excess(s)
	}
	t.pending, t.settling = t.pending[:0], false
}

// fastest returns the smallest sample each way. An empty window leaves its floor as it is.
func (t *transit) fastest() floors {
	f := t.floors
	for i, w := range t.windows {
		for n := range w {
			if n == 0 || w[n].ms < f[i] {
				f[i] = w[n].ms
			}
		}
	}
	return f
}
