package peerclock

import (
	"errors"
	"fmt"
	"slices"
)

const (
	pingEveryMs = 250
	// beatEveryMs keeps heartbeats under a second apart, even if a timer is one ping late.
	beatEveryMs = 750
	recentPings = 4
	// silentAfterMs is how long a ping may be overdue before its link is left out of [device.pathMs].
	silentAfterMs = 1000
	maxUnanswered = 256
	unknown       = -1
)

// link is one ordered stream to the opponent.
type link struct {
	// send must not block.
	send func(frame)
	// greeted is set by the first PING. Records before it are old ones, sent again on a new link.
	greeted bool
	// pingAtMs and recordAtMs are the opponent's latest times on this link.
	pingAtMs, recordAtMs int64
	// asked is the last record that a RESEND on this link was for.
	asked      int
	unanswered []int64
	roundTrips []int64
}

// silent reports whether a measured link has stopped answering pings.
func (l *link) silent(now int64) bool {
	return len(l.unanswered) > 0 && now-l.unanswered[0] > slices.Min(l.roundTrips)+silentAfterMs
}

// attach takes a new link into use, and flushes what the opponent may lack.
func (d *device) attach(now int64, l *link) {
	d.expire(now)
	if len(d.own()) == 0 {
		d.sign(now, &record{op: opStart})
	}
	d.links = append(d.links, l)
	d.resend(l, frameRecord, d.delivered)
	d.linksChanged(now)
	d.ping(now, l, d.heartbeat(now))
}

func (d *device) detach(now int64, l *link) {
	d.expire(now)
	d.links = slices.DeleteFunc(d.links, func(other *link) bool { return other == l })
	d.linksChanged(now)
}

func (d *device) resend(l *link, kind frameKind, held int64) {
	own := d.own()
	for _, r := range own[min(held, int64(len(own))):] {
		l.send(frame{kind: kind, record: r.raw})
	}
}

func (d *device) ping(now int64, l *link, heartbeat []byte) {
	if len(l.unanswered) < maxUnanswered {
		l.unanswered = append(l.unanswered, now)
	}
	l.send(frame{kind: framePing, at: now, signed: int64(len(d.own())), held: int64(len(d.theirs())), record: heartbeat})
}

// receive handles a frame. After an error the link is of no more use, but the game goes on.
func (d *device) receive(now int64, l *link, f frame) error {
	d.expire(now)
	switch {
	case f.kind == frameRecord, f.kind == frameResent:
		return d.onRecord(now, l, f)
	case !l.greeted && (f.kind != framePing || len(f.record) == 0):
		// Pings are not signed, so a stranger's could otherwise fail a check.
		return errors.New("the link did not begin with the opponent's heartbeat")
	case f.kind == framePing:
		return d.onPing(now, l, f)
	case f.kind == framePong:
		d.onPong(now, l, f)
	case f.kind == frameResend:
		d.resend(l, frameResent, f.held)
	default:
		return fmt.Errorf("frame kind %d is unknown", f.kind)
	}
	return nil
}

func (d *device) onPing(now int64, l *link, f frame) error {
	if len(f.record) > 0 {
		beat, err := d.openTheirs(f.record, true)
		if err == nil {
			err = d.hold(beat)
		}
		if err != nil {
			return err
		}
	}
	d.heardAtMs = now
	l.send(frame{kind: framePong, at: now, echo: f.at})
	l.greeted, l.pingAtMs, d.delivered = true, max(l.pingAtMs, f.at), max(d.delivered, f.held)
	if f.at < l.recordAtMs {
		d.dispute(now, earlySend)
	}
	if held := int64(len(d.theirs())); f.signed > held {
		l.asked = int(min(f.signed, maxRecords))
		l.send(frame{kind: frameResend, held: held})
	}
	return nil
}

func (d *device) onPong(now int64, l *link, f frame) {
	i, sent := slices.BinarySearch(l.unanswered, f.echo)
	l.unanswered = l.unanswered[i:]
	if !sent {
		return
	}
	l.unanswered, l.pingAtMs = l.unanswered[1:], max(l.pingAtMs, f.at)
	l.roundTrips = append(l.roundTrips[max(0, len(l.roundTrips)+1-recentPings):], now-f.echo)
	if !d.offset.admits(f.echo, f.at, now) {
		d.dispute(now, clockRate)
	}
}

// pathMs is the round trip of the fastest link that answers. It ignores a passing delay.
func (d *device) pathMs(now int64) int64 {
	best := int64(unknown)
	for _, l := range d.links {
		if len(l.roundTrips) == 0 {
			continue
		}
		if ms := slices.Min(l.roundTrips); !l.silent(now) && (best == unknown || ms < best) {
			best = ms
		}
	}
	return best
}

// linksChanged signs a LINK if the records are left to links that are slower, or not yet measured.
func (d *device) linksChanged(now int64) {
	d.pathLost = d.pathLost || (d.fastestPathMs != unknown && d.pathMs(now) == unknown)
	d.watchPath(now)
}

// watchPath signs a LINK once the path has slowed so much that ordinary messages would use up the
// pause budget. It waits while no link could carry the record, and while an earlier LINK is still
// being measured, since a second would have no effect.
func (d *device) watchPath(now int64) {
	path, was := d.pathMs(now), d.fastestPathMs
	if path != unknown && (was == unknown || path < was) {
		d.fastestPathMs = path
	}
	slower := was != unknown && path > was+max(was, minAllowanceMs)
	if (slower || d.pathLost) && len(d.links) > 0 && !d.replay.transit.settling && d.mayNotify() {
		d.sign(now, &record{op: opLink})
	}
}
