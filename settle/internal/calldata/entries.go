// Package calldata converts the protocol's values to and from the forms that the channel takes:
// [Terms] and [Attestation] for its structs, and [Pack] for a history's entries.
package calldata

import (
	"encoding/binary"
	"errors"
	"math/big"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// A packed entry is head:u8 ‖ data ‖ stamp. These are the head's bits.
const (
	kindBits   = 0x0f
	whiteBit   = 0x10
	shortStamp = 0x20 // sinceMs:u24 ‖ refundMs:u16, counted from the stamp of the entry just before
	fullStamp  = 0x40 // atMs:u48 ‖ refundMs:u16 ‖ pauseMs:u48
)

// Pack encodes the steps and stamps of entries, on a board of that size. It checks no rule.
func Pack(entries []transcript.Entry, size uint8) (packed []byte, err error) {
	var last *transcript.Stamp
	for _, e := range entries {
		data, err := e.Step.Data(int(size))
		if err != nil {
			return nil, &transcript.EntryError{Seq: e.Seq, Err: err}
		}
		head := byte(e.Step.Kind)
		if e.Step.Seat == goban.White {
			head |= whiteBit
		}
		switch s := e.Stamp; {
		case s == nil:
		case (s.AtMs|s.PauseMs)>>48 != 0:
			return nil, &transcript.EntryError{Seq: e.Seq, Err: transcript.BadStamp.Errorf("a time is out of range")}
		case last != nil && s.PauseMs == 0 && (s.AtMs-last.AtMs)>>24 == 0:
			head, data = head|shortStamp, appendUint(appendUint(data, s.AtMs-last.AtMs, 3), int64(s.RefundMs), 2)
		default:
			head, data = head|fullStamp, appendStamp(data, *s, 6)
		}
		packed, last = append(append(packed, head), data...), e.Stamp
	}
	return packed, nil
}

// Unpack is the inverse of [Pack]. It numbers the entries from firstSeq.
func Unpack(packed []byte, size uint8, firstSeq uint32) ([]transcript.Entry, error) {
	entries := []transcript.Entry{}
	var last *transcript.Stamp
	for seq := firstSeq; len(packed) > 0; seq++ {
		e, rest, err := unpackOne(packed, int(size), last)
		if err != nil {
			return nil, &transcript.EntryError{Seq: seq, Err: err}
		}
		e.Seq, packed, last = seq, rest, e.Stamp
		entries = append(entries, e)
	}
	return entries, nil
}

func unpackOne(b []byte, size int, last *transcript.Stamp) (e transcript.Entry, rest []byte, err error) {
	head := b[0]
	kind, seat := transcript.Kind(head&kindBits), goban.Empty
	if head&whiteBit != 0 {
		seat = goban.White
	} else if kind.ByPlayer() {
		seat = goban.Black
	}
	e.Step, rest, err = transcript.DecodeStep(seat, kind, size, b[1:])
	if err != nil {
		return e, nil, err
	}
	switch form := head &^ (kindBits | whiteBit); {
	case form == 0:
		return e, rest, nil
	case form == shortStamp && len(rest) >= 5 && last != nil:
		e.Stamp = &transcript.Stamp{AtMs: last.AtMs + readUint(rest[:3]), RefundMs: uint16(readUint(rest[3:5]))}
		return e, rest[5:], nil
	case form == fullStamp && len(rest) >= 14:
		e.Stamp = &transcript.Stamp{AtMs: readUint(rest[:6]), RefundMs: uint16(readUint(rest[6:8])), PauseMs: readUint(rest[8:14])}
		return e, rest[14:], nil
	}
	return e, nil, errors.New("the packed entry's stamp is malformed")
}

// Links encodes what each link adds to the transcript, as evidence shows it.
func Links(links []transcript.Link) (packed []byte) {
	for _, l := range links {
		packed = appendStamp(append(append(packed, l.Line[:]...), byte(l.Kind)), l.Stamp, 8)
	}
	return packed
}

func appendUint(b []byte, v int64, width int) []byte {
	return append(b, binary.BigEndian.AppendUint64(nil, uint64(v))[8-width:]...)
}

// appendStamp writes each time in so many bytes.
func appendStamp(b []byte, s transcript.Stamp, width int) []byte {
	return appendUint(appendUint(appendUint(b, s.AtMs, width), int64(s.RefundMs), 2), s.PauseMs, width)
}

func readUint(b []byte) int64 { return new(big.Int).SetBytes(b).Int64() }
