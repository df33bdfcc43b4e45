// Package calldata converts the protocol's values to and from the forms that the channel takes.
package calldata

import (
	"encoding/binary"
	"errors"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// A packed entry is head:u8 ‖ data ‖ [atMs:u48 ‖ [refundMs:u16] ‖ [pauseMs:u48]]. These are the head's bits.
const (
	kindBits   = 0x0f
	whiteBit   = 0x10
	stampedBit = 0x20
	refundBit  = 0x40
	pauseBit   = 0x80
)

// Pack encodes the steps and stamps of entries, on a board of that size. It checks no rule.
func Pack(entries []transcript.Entry, size uint8) (packed []byte, err error) {
	for _, e := range entries {
		data, err := e.Step.Data(int(size))
		if err != nil {
			return nil, &transcript.EntryError{Seq: e.Seq, Err: err}
		}
		head := byte(e.Step.Kind)
		if e.Step.Seat == goban.White {
			head |= whiteBit
		}
		if s := e.Stamp; s != nil {
			if (s.AtMs|s.PauseMs)>>48 != 0 {
				return nil, &transcript.EntryError{Seq: e.Seq, Err: transcript.BadStamp.Errorf("a time is out of range")}
			}
			head, data = head|stampedBit, appendUint(data, s.AtMs, 6)
			if s.RefundMs != 0 {
				head, data = head|refundBit, appendUint(data, int64(s.RefundMs), 2)
			}
			if s.PauseMs != 0 {
				head, data = head|pauseBit, appendUint(data, s.PauseMs, 6)
			}
		}
		packed = append(append(packed, head), data...)
	}
	return packed, nil
}

// Unpack is the inverse of [Pack]. It numbers the entries from firstSeq.
func Unpack(packed []byte, size uint8, firstSeq uint32) ([]transcript.Entry, error) {
	entries := []transcript.Entry{}
	for seq := firstSeq; len(packed) > 0; seq++ {
		e, rest, err := unpackOne(packed, int(size))
		if err != nil {
			return nil, &transcript.EntryError{Seq: seq, Err: err}
		}
		e.Seq, packed = seq, rest
		entries = append(entries, e)
	}
	return entries, nil
}

var errMalformed = errors.New("the packed entry is malformed")

func unpackOne(b []byte, size int) (e transcript.Entry, rest []byte, err error) {
	head := b[0]
	kind, seat := transcript.Kind(head&kindBits), goban.Empty
	if head&whiteBit != 0 {
		seat = goban.White
	} else if kind.ByPlayer() {
		seat = goban.Black
	}
	if e.Step, rest, err = transcript.DecodeStep(seat, kind, size, b[1:]); err != nil {
		return e, nil, err
	}
	field := func(bit byte, width int) (v int64) {
		if head&bit == 0 {
			return 0
		}
		if head&stampedBit == 0 || len(rest) < width {
			err = errMalformed
			return 0
		}
		for _, digit := range rest[:width] {
			v = v<<8 | int64(digit)
		}
		rest = rest[width:]
		return v
	}
	stamp := transcript.Stamp{AtMs: field(stampedBit, 6), RefundMs: uint16(field(refundBit, 2)), PauseMs: field(pauseBit, 6)}
	if head&stampedBit != 0 {
		e.Stamp = &stamp
	}
	return e, rest, err
}

// Links encodes what each link adds to the transcript, as evidence shows it.
func Links(links []transcript.Link) (packed []byte) {
	for _, l := range links {
		packed = append(append(packed, l.Line[:]...), byte(l.Kind))
		packed = appendUint(appendUint(appendUint(packed, l.Stamp.AtMs, 8), int64(l.Stamp.RefundMs), 2), l.Stamp.PauseMs, 8)
	}
	return packed
}

func appendUint(b []byte, v int64, width int) []byte {
	return append(b, binary.BigEndian.AppendUint64(nil, uint64(v))[8-width:]...)
}
