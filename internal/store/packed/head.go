// Package packed is the stored form of what every step writes: an entry and the game's head. Start
// with [DecodeHead] and [DecodeEntry], which also read what version 1 wrote.
package packed

import (
	"encoding/binary"
	"errors"
	"hash/crc32"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fields"
)

// ErrCorrupt means that stored bytes are not what was written.
var ErrCorrupt = errors.New("the stored game is damaged")

// Head is what every write swaps.
type Head struct {
	// Write is random: it tells a repeated write from another with the same outcome.
	Write uint64
	Schedule
	// Summary is the game's state, as package transcript writes it. Version 1 stored only the Transcript.
	Summary    []byte
	Transcript common.Hash
}

// Schedule is all that a referee must know of a game in which nothing is happening. It has no
// pointer, so the collector never scans a table of them.
type Schedule struct {
	// Rev counts the writes, and so shows a store that has gone backwards.
	Rev        uint64
	AdmittedMs int64
	// The referee has nothing to do until WaitMs of unpaused time have passed since SinceMs.
	// SinceMs is 0 if it is waiting for nothing.
	SinceMs, WaitMs int64
	// SafeMs is the instant before which no copy of the store can have stamped the game further.
	// WholeMs is that, or the later instant when both seats or the operator said so.
	SafeMs, WholeMs int64
	// ExpiresMs is when a guest's game counts as abandoned, or 0.
	ExpiresMs int64
	// Size is about how many bytes the game takes. It is kept only for the place Stored.
	Size  uint32
	Place Place
	// InPlay marks a ranked game that this keeper may yet stamp.
	InPlay bool
}

// Place is the part of a keeper's room that a game takes up. A guest's game is one that no trusted
// matchmaker signed.
type Place uint8

// The numbers are stored.
const (
	NoPlace Place = iota
	// Trusted is a trusted matchmaker's game in play.
	Trusted
	// Guest is an unfinished guest's game, and Ahead is one that starts much later.
	Guest
	Ahead
	// Stored is a guest's game that was uploaded, or was aborted and must be remembered until it lapses.
	Stored
	// Places is how many there are.
	Places
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func (h *Head) code(c *fields.Codec) {
	fields.Int(c, &h.Write)
	fields.Int(c, &h.Rev)
	for _, ms := range [...]*int64{&h.AdmittedMs, &h.SinceMs, &h.WaitMs, &h.SafeMs, &h.WholeMs, &h.ExpiresMs} {
		fields.Int(c, ms)
	}
	fields.Int(c, &h.Size)
	fields.Int(c, &h.Place)
	c.Bool(&h.InPlay)
}

// Encode returns the head with a checksum.
func (h *Head) Encode() []byte {
	c := fields.Writer(make([]byte, 0, 72+len(h.Summary)))
	h.code(&c)
	b := append(c.Bytes, h.Summary...)
	return binary.BigEndian.AppendUint32(b, crc32.Checksum(b, castagnoli))
}

// firstHeadSize is the size of version 1's heads, checksum apart. A summary alone is longer.
const firstHeadSize = common.HashLength + 5*8 + 1

// DecodeHead is the inverse of [Head.Encode]. The head shares its summary with b.
func DecodeHead(b []byte) (h Head, _ error) {
	size := len(b) - crc32.Size
	if size < firstHeadSize || crc32.Checksum(b[:size], castagnoli) != binary.BigEndian.Uint32(b[size:]) {
		return h, ErrCorrupt
	}
	if size == firstHeadSize {
		return decodeFirstHead(b[:size]), nil
	}
	c := fields.Reader(b[:size])
	h.code(&c)
	if c.Short || h.Place >= Places {
		return Head{}, ErrCorrupt
	}
	h.Summary = c.Bytes
	return h, nil
}

func decodeFirstHead(b []byte) Head {
	word := func(i int) uint64 { return binary.BigEndian.Uint64(b[common.HashLength+8*i:]) }
	admittedMs := int64(word(2))
	h := Head{Transcript: common.Hash(b), Write: word(0), Schedule: Schedule{
		Rev: word(1), AdmittedMs: admittedMs, SinceMs: int64(word(3)), WaitMs: int64(word(4)), SafeMs: admittedMs, WholeMs: admittedMs,
	}}
	if b[len(b)-1] == 1 {
		h.InPlay, h.Place = true, Trusted
	}
	return h
}
