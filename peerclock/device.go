package peerclock

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// graceMs is how long past the pause budget a device waits for its opponent.
const graceMs = 5000

// device is one seat's side of a game. It has no clock, lock or goroutine: each call is handed the
// time since START, and frames leave through its links. [Session] and the simulation both drive it.
type device struct {
	ctx    context.Context // for the signer
	key    attest.Signer
	seat   goban.Color
	replay *replay
	// err is why the device can sign no more.
	err error

	links []*link
	// delivered counts the own records that the opponent is known to hold.
	delivered          int64
	pingAtMs, beatAtMs int64
	// heardAtMs is when the opponent's last PING came.
	heardAtMs int64
	// fastestPathMs is the best round trip since the last LINK.
	fastestPathMs int64
	pathLost      bool
	offset        offsetBounds
	noted         map[*record]int64
	// endedAtMs is when the game got an ending, or unknown while it has none.
	endedAtMs int64
}

func newDevice(ctx context.Context, g *signedTerms, key attest.Signer) (*device, error) {
	d := &device{ctx: ctx, key: key, fastestPathMs: unknown, endedAtMs: unknown, noted: map[*record]int64{}}
	for _, seat := range bothSeats {
		if g.start.Terms.Player(seat).Key == key.Address() {
			d.seat = seat
			d.replay, d.err = g.replay(seats[chain]{})
			return d, d.err
		}
	}
	return nil, transcript.InvalidTerms.Errorf("key %v has no seat in this game", key.Address())
}

func (d *device) own() []*record    { return d.replay.chains.of(d.seat).records }
func (d *device) theirs() []*record { return d.replay.chains.of(d.seat.Opponent()).records }

// hold adds a record or a heartbeat, and computes the clocks afresh.
func (d *device) hold(r *record) error {
	chains := d.replay.chains
	c, err := chains.of(r.seat).with(r)
	if err != nil {
		return err
	}
	*chains.of(r.seat) = c
	next, err := d.replay.game.replay(chains)
	if err != nil {
		return err
	}
	if r.op == opLink && !d.replay.transit.settling {
		d.fastestPathMs, d.pathLost = unknown, false
	}
	d.replay = next
	return nil
}

// seal dates r, ties it to the seat's newest record, and signs it.
func (d *device) seal(now int64, r *record) bool {
	own := d.own()
	r.seat, r.at, r.seq = d.seat, now, len(own)
	if r.op != opHeartbeat {
		r.seq++
	}
	if len(own) > 0 {
		r.prev = own[len(own)-1].digest
	}
	switch {
	case d.err != nil:
	case r.seq > maxRecords:
		d.err = fmt.Errorf("the game is past the limit of %d records", maxRecords)
	case d.replay.chains.of(d.seat).fault != "":
		d.err = errors.New(d.replay.chains.of(d.seat).fault)
	default:
		d.err = d.replay.game.seal(d.ctx, d.key, r)
	}
	return d.err == nil
}

// sign adds a record to the seat's chain and sends it on every link.
func (d *device) sign(now int64, r *record) {
	if !d.seal(now, r) {
		return
	}
	d.err = d.hold(r)
	if d.err != nil {
		return
	}
	for _, l := range d.links {
		l.send(frame{kind: frameRecord, record: r.raw})
	}
}

// concede signs a CANCEL if one of this seat's ACKs ended the game. ACKs are not acknowledged, so
// the opponent needs another record to confirm that ending.
func (d *device) concede(now int64) {
	end := d.replay.end
	if end == nil || end.by == nil || end.by.seat != d.seat {
		return
	}
	if !slices.ContainsFunc(d.own()[end.by.seq-1:], func(r *record) bool { return r.op != opAck }) {
		d.sign(now, &record{op: opCancel})
	}
}

func (d *device) heartbeat(now int64) []byte {
	beat := &record{op: opHeartbeat}
	if !d.seal(now, beat) {
		return nil
	}
	return beat.raw
}

// due reports whether the game waits for this seat's step.
func (d *device) due() bool {
	return d.replay.state.Due == d.seat && len(d.theirs()) > 0 && d.replay.end == nil
}

func (d *device) mayNotify() bool {
	return d.replay.standing() == nil && *d.replay.notices.of(d.seat) < maxNotices
}

// play signs a step of this seat.
func (d *device) play(now int64, step transcript.Step) error {
	d.expire(now)
	state := *d.replay.seen.of(d.seat)
	switch {
	case d.replay.end != nil:
		return transcript.GameOver.Errorf("the game has ended: %s", d.replay.end.detail)
	case step.Seat != d.seat:
		return transcript.BadRequest.Errorf("this device plays %v, so the step needs that seat", d.seat)
	case len(d.theirs()) == 0:
		return transcript.NotYourTurn.Errorf("the opponent has not connected yet")
	}
	after, err := state.Apply(transcript.Entry{Seq: state.Seq + 1, Step: step})
	if err != nil {
		return err
	}
	signature, err := d.key.Sign(d.ctx, after.Digests().Step(after.Line))
	if err != nil {
		return err
	}
	// The step is read back from its bytes, so that both seats hold it in the same form.
	data, _ := step.Data(state.Board.Size())
	step, _, _ = transcript.DecodeStep(d.seat, step.Kind, state.Board.Size(), data)
	d.sign(now, &record{op: opStep, step: step, stepSignature: signature, after: &after})
	return d.err
}

func (d *device) openTheirs(raw []byte, heartbeat bool) (*record, error) {
	r, err := d.replay.game.open(raw)
	if err == nil && (r.seat == d.seat || (r.op == opHeartbeat) != heartbeat) {
		return nil, fmt.Errorf("the link carried op %d of %v, which does not belong there", r.op, r.seat)
	}
	return r, err
}

func (d *device) onRecord(now int64, l *link, f frame) error {
	r, err := d.openTheirs(f.record, false)
	if err != nil {
		return err
	}
	held := d.theirs()
	if r.seq > len(held)+1 || (r.seq <= len(held) && held[r.seq-1].digest == r.digest) {
		return nil // a copy; or it follows a gap, and the next PING brings a resend
	}
	if err := d.hold(r); err != nil {
		return err
	}
	if len(d.theirs()) < r.seq {
		return nil
	}
	timely := l.greeted && (f.kind == frameRecord || r.seq > l.asked)
	l.recordAtMs = r.at
	if timely && r.at < l.pingAtMs {
		d.dispute(now, earlySend)
	}

	ack := r
	if r.op == opAck {
		d.delivered = max(d.delivered, int64(r.target))
	} else if end := d.replay.end; end == nil || end.kind != Forfeit {
		ack = &record{op: opAck, target: r.seq, targetDigest: r.digest}
		d.sign(now, ack)
	}
	if timely {
		d.notePing(now, ack)
		if d.asymmetric() {
			d.dispute(now, asymmetry)
		}
	}
	d.concede(now)
	return nil
}

// expire signs FLAGGED once this seat's time is out. It comes before all else that a device does.
func (d *device) expire(now int64) {
	if d.replay.end == nil && d.replay.turns.overdue(d.seat, now) {
		d.sign(now, &record{op: opFlagged})
	}
}

func (d *device) awaitsFlag() bool {
	return d.replay.turns.running == d.seat.Opponent() && d.mayNotify()
}

// tick does what has fallen due. It may be called at any time, and must be by wakeMs.
func (d *device) tick(now int64) {
	d.expire(now)
	if d.awaitsFlag() && now >= d.replay.claimableMs() {
		d.sign(now, &record{op: opClaim})
	}
	if d.stranded(now) {
		d.sign(now, &record{op: opCancel})
	}
	if now < d.pingAtMs+pingEveryMs {
		return
	}
	d.watchPath(now)
	var heartbeat []byte
	d.pingAtMs = now
	if now >= d.beatAtMs+beatEveryMs && len(d.links) > 0 {
		heartbeat, d.beatAtMs = d.heartbeat(now), now
	}
	for _, l := range d.links {
		d.ping(now, l, heartbeat)
	}
}

// stranded reports an outage that no flag will end, because no clock is running.
func (d *device) stranded(now int64) bool {
	since := d.heardAtMs
	if waiting := *d.replay.unanswered.of(d.seat); len(waiting) > 0 {
		since = waiting[0].at
	}
	return now-since > d.patienceMs() && d.replay.turns.running == goban.Empty && d.replay.standing() == nil
}

func (d *device) wakeMs() int64 {
	wake := d.pingAtMs + pingEveryMs
	switch p := d.replay; {
	case p.end == nil && p.turns.running == d.seat:
		return min(wake, p.turns.deadlineMs+1)
	case d.awaitsFlag():
		return min(wake, p.claimableMs())
	}
	return wake
}

func (d *device) patienceMs() int64 { return d.replay.budgetMs + graceMs }

// finished reports whether the links can be closed: the ending is confirmed and the opponent has all
// of this seat's records, or the ending has stood for as long as any outage may last.
func (d *device) finished(now int64) bool {
	status := d.replay.status()
	if status == Unfinished {
		d.endedAtMs = unknown
	} else if d.endedAtMs == unknown {
		d.endedAtMs = now
	}
	settled := status == Confirmed && d.delivered >= int64(len(d.own()))
	return d.err != nil || settled || (status != Unfinished && now-d.endedAtMs > d.patienceMs())
}

// leave tells the opponent what has arrived, so that it need not wait either.
func (d *device) leave(now int64) {
	for _, l := range d.links {
		d.ping(now, l, nil)
	}
}
