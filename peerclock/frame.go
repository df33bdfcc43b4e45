package peerclock

import (
	"encoding/binary"
	"fmt"
	"io"
)

// frameKind is the first byte of a frame.
type frameKind uint8

const (
	frameRecord frameKind = 1 + iota
	frameResent
	framePing
	framePong
	frameResend
)

// maxFrameSize is well above the longest frame, a proposal on 19×19.
const maxFrameSize = 512

// frame is one message on a link. Only the record in it is signed.
type frame struct {
	kind frameKind
	// at is the sender's clock in a PING or PONG, and echo is that of the PING which a PONG answers.
	at, echo int64
	// signed counts the sender's own records, and held those that it has of the receiver's.
	signed, held int64
	// record is a record or, in a PING, a heartbeat or nothing.
	record []byte
}

// numbers lists the fields that follow the kind, each as 8 bytes.
func (f *frame) numbers() []*int64 {
	switch f.kind {
	case framePing:
		return []*int64{&f.at, &f.signed, &f.held}
	case framePong:
		return []*int64{&f.at, &f.echo}
	case frameResend:
		return []*int64{&f.held}
	}
	return nil
}

func (f frame) appendTo(b []byte) []byte {
	numbers := f.numbers()
	b = append(binary.BigEndian.AppendUint16(b, uint16(1+8*len(numbers)+len(f.record))), byte(f.kind))
	for _, n := range numbers {
		b = binary.BigEndian.AppendUint64(b, uint64(*n))
	}
	return append(b, f.record...)
}

func readFrame(r io.Reader) (f frame, err error) {
	var size uint16
	if err := binary.Read(r, binary.BigEndian, &size); err != nil {
		return f, err
	}
	if size == 0 || size > maxFrameSize {
		return f, fmt.Errorf("the other end does not speak peer clocks: it sent a frame of %d bytes", size)
	}
	b := make([]byte, size)
	if _, err := io.ReadFull(r, b); err != nil {
		return f, err
	}
	f.kind, b = frameKind(b[0]), b[1:]
	for _, n := range f.numbers() {
		if len(b) < 8 || binary.BigEndian.Uint64(b) > maxAtMs {
			return f, fmt.Errorf("a frame of kind %d is cut short, or holds a number out of range", f.kind)
		}
		*n, b = int64(binary.BigEndian.Uint64(b)), b[8:]
	}
	f.record = b
	return f, nil
}
