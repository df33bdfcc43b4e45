package packed

import (
	"encoding/binary"

	"github.com/tachiai-go/keeper/internal/fields"
	"github.com/tachiai-go/keeper/internal/wire"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// An entry's first byte holds its seat and these flags. Then come its kind, its step's data as the
// line hashes it, and the parts that the flags name. Version 1 wrote no outcome.
const (
	seatMask = 3
	signed   = 1 << 2
	stamped  = 1 << 3
	attested = 1 << 4
	// The outcome is the line, the due seat, the deadline and the clocks after the entry.
	withOutcome = 1 << 5

	signatureSize = 65
	stampSize     = 8 + 2 + 8
)

func bit(on bool, flag byte) byte {
	if on {
		return flag
	}
	return 0
}

// EncodeEntry takes an entry that has been applied and verified. It leaves out the game and the result.
func EncodeEntry(e *wire.Entry, size int) []byte {
	data, _ := e.Step.Data(size)
	flags := byte(e.Step.Seat) | withOutcome | bit(len(e.Signature) > 0, signed) | bit(e.Stamp != nil, stamped) | bit(len(e.Attestation) > 0, attested)
	b := append(make([]byte, 0, 2+len(data)+2*signatureSize+stampSize+96), flags, byte(e.Step.Kind))
	b = append(append(b, data...), e.Signature...)
	if s := e.Stamp; s != nil {
		b = binary.BigEndian.AppendUint64(b, uint64(s.AtMs))
		b = binary.BigEndian.AppendUint16(b, s.RefundMs)
		b = binary.BigEndian.AppendUint64(b, uint64(s.PauseMs))
	}
	var deadlineMs int64
	if e.DeadlineMs != nil {
		deadlineMs = *e.DeadlineMs
	}
	c := fields.Writer(append(b, e.Attestation...))
	codeOutcome(&c, e, &deadlineMs)
	b, _ = e.Clocks.AppendBinary(c.Bytes)
	return b
}

func codeOutcome(c *fields.Codec, e *wire.Entry, deadlineMs *int64) {
	c.Fixed(e.Line[:])
	fields.Int(c, &e.Due)
	fields.Int(c, deadlineMs)
}

// DecodeEntry is the inverse of [EncodeEntry]. The entry shares its signatures with b. If it
// was stored with no outcome, its Line is zero.
func DecodeEntry(b []byte, seq uint32, size int) (e wire.Entry, err error) {
	if len(b) < 2 {
		return e, ErrCorrupt
	}
	flags := b[0]
	e.Seq = seq
	e.Step, b, err = transcript.DecodeStep(goban.Color(flags&seatMask), transcript.Kind(b[1]), size, b[2:])
	whole := err == nil && flags < withOutcome<<1
	take := func(flag byte, n int) (part []byte) {
		if flags&flag == 0 {
			return nil
		}
		if len(b) < n {
			whole = false
			return nil
		}
		part, b = b[:n:n], b[n:]
		return part
	}
	e.Signature = take(signed, signatureSize)
	if s := take(stamped, stampSize); s != nil {
		e.Stamp = &transcript.Stamp{
			AtMs: int64(binary.BigEndian.Uint64(s)), RefundMs: binary.BigEndian.Uint16(s[8:]), PauseMs: int64(binary.BigEndian.Uint64(s[10:])),
		}
	}
	e.Attestation = take(attested, signatureSize)
	if whole && flags&withOutcome != 0 {
		var deadlineMs int64
		c := fields.Reader(b)
		codeOutcome(&c, &e, &deadlineMs)
		if deadlineMs != 0 {
			e.DeadlineMs = &deadlineMs
		}
		whole, b = !c.Short && e.Clocks.UnmarshalBinary(c.Bytes) == nil, nil
	}
	if !whole || len(b) > 0 {
		return e, ErrCorrupt
	}
	return e, nil
}
