// Package fields lays values out as compact bytes. One function lists a type's fields and serves
// both to write and to read them, so the two cannot disagree. Start with [Writer] or [Reader].
package fields

import "encoding/binary"

// Codec is one pass over some fields.
type Codec struct {
	// Bytes is what has been written, or what is left to read.
	Bytes   []byte
	Reading bool
	// Short is set once a read has run out of bytes.
	Short bool
}

// Writer appends to b.
func Writer(b []byte) Codec { return Codec{Bytes: b} }

// Reader reads from b.
func Reader(b []byte) Codec { return Codec{Bytes: b, Reading: true} }

// Int writes or reads a number, in as few bytes as it needs.
func Int[T ~int | ~int8 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64](c *Codec, n *T) {
	if !c.Reading {
		c.Bytes = binary.AppendVarint(c.Bytes, int64(*n))
		return
	}
	value, size := binary.Varint(c.Bytes)
	*n, c.Bytes, c.Short = T(value), c.Bytes[max(0, size):], c.Short || size <= 0
}

// Bool writes or reads a flag.
func (c *Codec) Bool(flag *bool) {
	var n uint8
	if *flag {
		n = 1
	}
	Int(c, &n)
	*flag = n != 0
}

// Fixed writes or reads all of b.
func (c *Codec) Fixed(b []byte) {
	if !c.Reading {
		c.Bytes = append(c.Bytes, b...)
		return
	}
	n := copy(b, c.Bytes)
	c.Bytes, c.Short = c.Bytes[n:], c.Short || n < len(b)
}
