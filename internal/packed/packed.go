// Package packed is the stored form, under store.Version, of what every step writes: an entry and
// the game's head.
package packed

import (
	"encoding/binary"
	"errors"
	"hash/crc32"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// ErrCorrupt means that stored bytes are not what was written.
var ErrCorrupt = errors.New("the stored game is damaged")

// Head is what every write swaps. It says enough to set the game's timer, so a restart loads no game.
type Head struct {
	// Write is random: it tells a repeated write from another with the same outcome.
	Write uint64
	// Rev counts the writes, and so shows a store that has gone backwards.
	Rev        uint64
	Transcript common.Hash
	AdmittedMs int64
	// The referee has nothing to do until WaitMs of unpaused time have passed since SinceMs.
	// SinceMs is 0 if it is waiting for nothing.
	SinceMs, WaitMs int64
	// InPlay marks a ranked game that this keeper may yet stamp.
	InPlay bool
}

const headSize = 5*8 + common.HashLength + 1 + crc32.Size

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Encode returns the head with a checksum.
func (h Head) Encode() []byte {
	b := append(make([]byte, 0, headSize), h.Transcript[:]...)
	for _, n := range []uint64{h.Write, h.Rev, uint64(h.AdmittedMs), uint64(h.SinceMs), uint64(h.WaitMs)} {
		b = binary.BigEndian.AppendUint64(b, n)
	}
	b = append(b, bit(h.InPlay, 1))
	return binary.BigEndian.AppendUint32(b, crc32.Checksum(b, castagnoli))
}

// DecodeHead is the inverse of [Head.Encode].
func DecodeHead(b []byte) (Head, error) {
	const body = headSize - crc32.Size
	if len(b) != headSize || crc32.Checksum(b[:body], castagnoli) != binary.BigEndian.Uint32(b[body:]) {
		return Head{}, ErrCorrupt
	}
	word := func(i int) uint64 { return binary.BigEndian.Uint64(b[common.HashLength+8*i:]) }
	return Head{
		Transcript: common.Hash(b), Write: word(0), Rev: word(1),
		AdmittedMs: int64(word(2)), SinceMs: int64(word(3)), WaitMs: int64(word(4)), InPlay: b[body-1] == 1,
	}, nil
}

// An entry's first byte holds its seat and these flags. Then come its kind, its step's data as the
// line hashes it, and the parts that the flags name.
const (
	seatMask = 3
	signed   = 1 << 2
	stamped  = 1 << 3
	attested = 1 << 4

	signatureSize = 65
	stampSize     = 8 + 2 + 8
)

func bit(on bool, flag byte) byte {
	if on {
		return flag
	}
	return 0
}

// EncodeEntry takes an entry that has been applied and verified.
func EncodeEntry(e transcript.Entry, size int) []byte {
	data, _ := e.Step.Data(size)
	flags := byte(e.Step.Seat) | bit(len(e.Signature) > 0, signed) | bit(e.Stamp != nil, stamped) | bit(len(e.Attestation) > 0, attested)
	b := append(make([]byte, 0, 2+len(data)+2*signatureSize+stampSize), flags, byte(e.Step.Kind))
	b = append(append(b, data...), e.Signature...)
	if s := e.Stamp; s != nil {
		b = binary.BigEndian.AppendUint64(b, uint64(s.AtMs))
		b = binary.BigEndian.AppendUint16(b, s.RefundMs)
		b = binary.BigEndian.AppendUint64(b, uint64(s.PauseMs))
	}
	return append(b, e.Attestation...)
}

// DecodeEntry is the inverse of [EncodeEntry]. The entry shares its signatures with b.
func DecodeEntry(b []byte, seq uint32, size int) (e transcript.Entry, err error) {
	if len(b) < 2 {
		return e, ErrCorrupt
	}
	flags := b[0]
	e.Seq = seq
	e.Step, b, err = transcript.DecodeStep(goban.Color(flags&seatMask), transcript.Kind(b[1]), size, b[2:])
	whole := err == nil && flags < attested<<1
	take := func(flag byte, n int) (part []byte) {
		if flags&flag == 0 {
			return nil
		}
		if whole = whole && len(b) >= n; whole {
			part, b = b[:n:n], b[n:]
		}
		return part
	}
	e.Signature = take(signed, signatureSize)
	if s := take(stamped, stampSize); s != nil {
		e.Stamp = &transcript.Stamp{
			AtMs: int64(binary.BigEndian.Uint64(s)), RefundMs: binary.BigEndian.Uint16(s[8:]), PauseMs: int64(binary.BigEndian.Uint64(s[10:])),
		}
	}
	e.Attestation = take(attested, signatureSize)
	if !whole || len(b) > 0 {
		return e, ErrCorrupt
	}
	return e, nil
}
