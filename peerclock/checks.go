package peerclock

import "slices"

// check names a test that only a device can make during play, because it compares the opponent's
// times with the device's own clock.
type check uint8

const (
	earlySend check = 1 + iota
	asymmetry
	clockRate
)

func (c check) String() string {
	return [...]string{earlySend: "early-send", asymmetry: "asymmetry", clockRate: "clock-rate"}[c]
}

const (
	// asymmetrySlackMs covers signing and scheduling, which delay a record more than a ping.
	asymmetrySlackMs = 100
	// maxDriftPPM is twice the fastest that NTP slews a clock.
	maxDriftPPM = 1000
	// offsetSlackMs covers clocks that tick coarsely.
	offsetSlackMs = 20
)

// dispute ends the game over a failed check, naming the opponent's newest record.
func (d *device) dispute(now int64, failed check) {
	if d.replay.end == nil {
		d.sign(now, &record{op: opDispute, failed: failed, target: max(1, len(d.theirs()))})
	}
}

// offsetBounds are the limits that pings have set on the opponent's clock minus this one, in
// nanoseconds. Delay only loosens them, so no jitter or outage fails the check.
type offsetBounds struct {
	known     bool
	low, high int64
	atMs      int64
}

// admits narrows the bounds by a ping that the opponent answered at theirs, and reports whether
// any offset is left.
func (b *offsetBounds) admits(sent, theirs, now int64) bool {
	const nsPerMs = 1e6
	slack := offsetSlackMs*nsPerMs + (now-sent)*maxDriftPPM
	theirs = min(theirs, 1<<40) // 35 years; more would overflow
	low, high := (theirs-now)*nsPerMs-slack, (theirs-sent)*nsPerMs+slack
	if b.known {
		drift := (now - b.atMs) * maxDriftPPM
		low, high = max(low, b.low-drift), min(high, b.high+drift)
	}
	*b = offsetBounds{true, low, high, now}
	return low <= high
}

// notePing stores the fastest link's last round trip beside an ACK, for [device.asymmetric] to compare.
// A silent link is used only if all are silent, so a seat cannot avoid the check by holding back pongs.
func (d *device) notePing(now int64, ack *record) {
	allSilent := d.pathMs(now) == unknown
	for _, l := range d.links {
		if len(l.roundTrips) == 0 || (l.silent(now) && !allSilent) {
			continue
		}
		ms := l.roundTrips[len(l.roundTrips)-1]
		if best, ok := d.noted[ack]; !ok || ms < best {
			d.noted[ack] = ms
		}
	}
}

// asymmetric reports whether even the fastest records take far longer than the pings beside them.
// The median in the allowance keeps one lucky ping on a jittery link from setting the bar.
func (d *device) asymmetric() bool {
	t := &d.replay.transit
	var all []int64
	var smallest int64
	for _, window := range t.windows {
		from := len(all)
		for _, s := range window {
			if ms, ok := d.noted[s.ack]; ok {
				all = append(all, ms)
			}
		}
		if len(all)-from < settleSamples {
			return false
		}
		smallest += slices.Min(all[from:])
	}
	slices.Sort(all)
	return t.fastest().roundTrip() > smallest/2+2*all[len(all)/2]+asymmetrySlackMs
}
