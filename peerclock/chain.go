package peerclock

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"
)

// chain holds those records of one seat that can affect the verdict. It does not depend on the order
// in which they came, and stays small whatever the seat signs.
type chain struct {
	// records are those from seq 1 on, up to the first that contradicts its signer.
	records []*record
	// proof holds the records at that place, and fault says what they show.
	proof []*record
	fault string
	// beats are the heartbeats worth keeping, three at most.
	beats []*record
}

// with returns the chain that also takes account of more records and heartbeats of its seat.
func (c chain) with(more ...*record) (chain, error) {
	all := slices.Concat(c.records, c.proof, c.beats, more)
	var beats []*record
	all = slices.DeleteFunc(all, func(r *record) bool {
		if r.op == opHeartbeat {
			beats = append(beats, r)
		}
		return r.op == opHeartbeat
	})
	all, beats = distinct(all), distinct(beats)

	next := chain{records: all}
	for i, r := range all {
		if r.seq != i+1 {
			return c, transcript.BadRequest.Errorf("%v's record %d is missing, though record %d is there: report every record held", r.seat, i+1, r.seq)
		}
		next.cutAt(i, beats)
		if next.fault != "" {
			break
		}
	}
	next.keep(beats)
	return next, nil
}

func distinct(records []*record) []*record {
	slices.SortFunc(records, func(a, b *record) int {
		if a.seq != b.seq {
			return cmp.Compare(a.seq, b.seq)
		}
		return a.digest.Cmp(b.digest)
	})
	return slices.CompactFunc(records, func(a, b *record) bool { return a.digest == b.digest })
}

// cutAt ends the chain before records[i] if that record contradicts its signer.
func (c *chain) cutAt(i int, beats []*record) {
	r, proofs := c.records[i], 1
	prev, prevAt := common.Hash{}, int64(0)
	if i > 0 {
		prev, prevAt = c.records[i-1].digest, c.records[i-1].at
	}
	beat := slices.IndexFunc(beats, r.contradicts)
	switch {
	case i+1 < len(c.records) && c.records[i+1].seq == r.seq:
		c.fault, proofs = fmt.Sprintf("%v signed two records numbered %d", r.seat, r.seq), 2
	case r.prev != prev:
		c.fault = fmt.Sprintf("%v's record %d does not follow from its record %d", r.seat, r.seq, i)
	case r.at < prevAt:
		c.fault = fmt.Sprintf("%v's record %d is dated before its record %d", r.seat, r.seq, i)
	case beat >= 0:
		c.fault = fmt.Sprintf("%v's record %d, dated %d ms, contradicts its heartbeat at %d ms", r.seat, r.seq, r.at, beats[beat].at)
		c.beats = []*record{beats[beat]}
	default:
		return
	}
	c.records, c.proof = c.records[:i], c.records[i:i+proofs]
}

func (r *record) contradicts(beat *record) bool {
	if r.seq > beat.seq {
		return r.at < beat.at
	}
	return r.at > beat.at || (r.seq == beat.seq && r.digest != beat.prev)
}

// keep adds the latest heartbeat, and the latest that names a record which the chain holds. Without
// the second, a seat could displace a heartbeat that proves its silence with a newer one that names
// a record which it never sends.
func (c *chain) keep(beats []*record) {
	if len(beats) == 0 {
		return
	}
	byTime := func(a, b *record) int { return cmp.Compare(a.at, b.at) }
	c.beats = append(c.beats, slices.MaxFunc(beats, byTime))
	held := slices.DeleteFunc(beats, func(b *record) bool { return b.seq > len(c.records) })
	if len(held) > 0 {
		c.beats = append(c.beats, slices.MaxFunc(held, byTime))
	}
	c.beats = distinct(c.beats)
}

// holds reports whether the record that an ACK names is in the chain.
func (c *chain) holds(ack *record) bool {
	return ack.target <= len(c.records) && c.records[ack.target-1].digest == ack.targetDigest
}

// acknowledges reports whether the chain has an ACK of the opponent's record seq, or of a later one.
func (c *chain) acknowledges(seq int) bool {
	return slices.ContainsFunc(c.records, func(r *record) bool { return r.op == opAck && r.target >= seq })
}

// silentPast reports whether a heartbeat shows that the seat signed nothing more until after at.
func (c *chain) silentPast(at int64) bool {
	return slices.ContainsFunc(c.beats, func(b *record) bool { return b.seq <= len(c.records) && b.at > at })
}
