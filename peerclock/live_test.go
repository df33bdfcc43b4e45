package peerclock

import (
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/goban"
)

func disputedBy(t *testing.T, w *world, want string) {
	t.Helper()
	v := w.keeper()
	expect(t, v, Confirmed, Disputed, "")
	if !strings.Contains(v.Detail, want) {
		t.Errorf("got %v, want %q", v, want)
	}
}

func TestEarlySendCheckCatchesAMoveDatedBeforeAPingThatItFollows(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	w.connect(20, 0)
	w.phones[0].move = func() { w.phones[0].moveAt(450) } // made at 620, after the ping at 500
	w.run()
	disputedBy(t, w, "white's early-send check")
}

func TestEarlySendCheckCatchesAMoveDatedAfterThePingThatFollowsIt(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	w.connect(20, 0)
	w.phones[0].thinkMs = func() int64 { return 225 }
	w.phones[0].move = func() { w.phones[0].moveAt(260) } // made at 245, before the ping at 250
	w.run()
	disputedBy(t, w, "white's early-send check")
}

func TestEarlySendCheckPairsARecordOnlyWithPingsOfItsOwnLink(t *testing.T) {
	w := newWorld(t, casual(classical), 1)
	w.connect(400, 0)
	// On the fast link, pings overtake every record.
	w.connect(5, 0).lose = func(_ goban.Color, f frame) bool { return f.kind == frameRecord || f.kind == frameResent }
	for _, p := range w.phones {
		p.cheats = true // leaves out the asymmetry check, which such a link rightly fails
	}
	w.run()
	expect(t, w.keeper(), Confirmed, OnBoard, "*")
}

func TestAResentRecordSkipsTheEarlySendCheckButPaysItsExcess(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	lost := 0
	w.connect(20, 0).lose = func(_ goban.Color, f frame) bool {
		if w.now > 3000 && f.kind == frameRecord && op(f.record[2]) == opStep && lost < 3 {
			lost++
			return true
		}
		return false
	}
	w.run()
	expect(t, w.keeper(), Confirmed, OnBoard, "*")
	if w.keeper().PausedMs == 0 {
		t.Error("the resends cost nothing")
	}
}

func TestARecordMarkedAsResentUnaskedIsStillChecked(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	c := w.connect(20, 0)
	c.ends[0].send = func(f frame) {
		if f.kind == frameRecord {
			f.kind = frameResent
		}
		c.carry(black, f)
	}
	w.phones[0].move = func() { w.phones[0].moveAt(450) }
	w.run()
	disputedBy(t, w, "white's early-send check")
}

func TestAMoveFlushedOnANewLinkIsNotDisputedButPaysItsExcess(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	w.at(5000, w.connect(20, 0).close)
	w.at(6500, func() { w.connect(20, 0) })
	w.run()
	expect(t, w.keeper(), Confirmed, OnBoard, "*")
	if paused := w.keeper().PausedMs; paused < 800 || paused > 1500 {
		t.Errorf("an outage of 1500 ms paused %d ms", paused)
	}
}

func TestAsymmetryCheckCatchesRecordsThatAreAlwaysSlowerThanPings(t *testing.T) {
	w := newWorld(t, casual(classical), 1)
	w.phones[0].cheats = true
	understateQuietly(w.phones[0], w.connect(20, 0), 300)
	w.run()
	disputedBy(t, w, "white's asymmetry check")
}

func TestAFasterLinkComingUpIsNoAsymmetry(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	w.connect(300, 0)
	w.at(15_000, func() { w.connect(2, 0) })
	w.run()
	expect(t, w.keeper(), Confirmed, OnBoard, "*")
	equal(t, "the LINKs", w.count(opLink), 0)
}

func TestClockRateCheckCatchesASlowOrFastClockAndSparesACrystal(t *testing.T) {
	for _, ppm := range []int64{20_000, -20_000, 900, -900} {
		w := newWorld(t, casual(bullet), 1)
		w.phones[0].cheats = true
		slowClock(w.phones[0], w.connect(20, 0), ppm)
		w.run()
		if max(ppm, -ppm) > maxDriftPPM {
			disputedBy(t, w, "white's clock-rate check")
		} else {
			expect(t, w.keeper(), Confirmed, OnBoard, "*")
		}
	}
}

func TestDevicesSignLinkWhenTheirFastPathGoesAndPayNothing(t *testing.T) {
	for _, signsLink := range []bool{true, false} {
		w := newWorld(t, casual(bullet), 1)
		fast, _ := w.connect(20, 0), w.connect(200, 0)
		w.at(5300, func() {
			for _, p := range w.phones {
				if !signsLink {
					p.fastestPathMs = unknown
				}
			}
			fast.close()
		})
		w.run()
		if signsLink {
			expect(t, w.keeper(), Confirmed, OnBoard, "*")
			equal(t, "the pause", w.keeper().PausedMs, 0)
		} else {
			expect(t, w.keeper(), Confirmed, Canceled, "")
		}
	}
}

func TestASeatThatDiesOnItsTurnIsClaimedAndOffItCancels(t *testing.T) {
	for seat, ending := range map[goban.Color]Ending{black: FlagClaim, white: Canceled} {
		w := newWorld(t, casual(bullet), 1)
		w.connect(20, 0)
		w.at(1500, func() { (*w.phones.of(seat)).dead = true })
		w.run()
		expect(t, w.keeper(), Provisional, ending, "*")
	}
}

func TestASeatThatDiesOnItsFreeTurnIsNotAwaitedForever(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	w.connect(20, 0)
	w.at(300, func() { w.phones[0].dead = true })
	w.run()
	expect(t, w.keeper(), Provisional, Canceled, "")
}

func TestASeatOutOfTimeSignsFlaggedBeforeAnyClaim(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	w.connect(20, 0)
	w.phones[1].thinkMs = func() int64 { return 40_000 }
	w.run()
	expect(t, w.keeper(), Confirmed, Flagged, "B+T")
	equal(t, "the claims", w.count(opClaim), 0)
}

func TestPingsComeEvery250MsAndHeartbeatsWithinASecond(t *testing.T) {
	w := newWorld(t, casual(bullet), 1)
	var ping, beat, pingGap, beatGap int64
	w.connect(20, 0).lose = func(from goban.Color, f frame) bool {
		if from == black && f.kind == framePing {
			pingGap, ping = max(pingGap, f.at-ping), f.at
			if len(f.record) > 0 {
				beatGap, beat = max(beatGap, f.at-beat), f.at
			}
		}
		return false
	}
	w.run()
	if pingGap < 250 || pingGap > 251 || beatGap > 1000 || beat < 20_000 {
		t.Errorf("pings came up to %d ms apart, and heartbeats up to %d ms until %d", pingGap, beatGap, beat)
	}
}
