package transcript

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/goban"
)

// Kind is what a step does.
type Kind uint8

// Start, Flag and Abort are the referee's steps; the rest are the players'.
const (
	Play Kind = iota + 1
	Pass
	Propose
	Accept
	Resume
	Resign
	Start
	Flag
	Abort
)

var kindNames = []string{"play", "pass", "propose", "accept", "resume", "resign", "start", "flag", "abort"}

// ByPlayer reports whether a seat takes steps of this kind.
func (k Kind) ByPlayer() bool { return k >= Play && k <= Resign }

func (k Kind) known() bool { return k >= Play && k <= Abort }

func (k Kind) String() string {
	if !k.known() {
		return fmt.Sprintf("kind %d", uint8(k))
	}
	return kindNames[k-Play]
}

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error {
	i := slices.Index(kindNames, string(text))
	if i < 0 {
		return fmt.Errorf("%.20q is not a kind of step: use one of %s", text, strings.Join(kindNames, ", "))
	}
	*k = Play + Kind(i)
	return nil
}

// Step is one act of a player or of the referee.
type Step struct {
	// Seat is Empty in the referee's steps.
	Seat goban.Color `json:"seat,omitzero"`
	Kind Kind        `json:"kind"`
	// Point belongs to Play alone.
	Point goban.Point `json:"point,omitzero"`
	// Dead belongs to Propose alone. It holds the dead stones and, under territory scoring, any empty
	// points that are neutral. It is a set: order and repeats do not change what is signed.
	Dead []goban.Point `json:"dead,omitzero"`
}

func (s Step) String() string {
	switch {
	case s.Kind == Play:
		return fmt.Sprintf("%v %v", s.Seat, s.Point)
	case s.Kind.ByPlayer():
		return fmt.Sprintf("%v %v", s.Seat, s.Kind)
	}
	return s.Kind.String()
}

// Data returns the bytes that follow the step's kind in the line, on a board of that size.
// It refuses a step that has no encoding.
func (s Step) Data(size int) ([]byte, error) {
	switch {
	case !s.Kind.known():
		return nil, BadRequest.Errorf("the step needs a kind: one of %s", strings.Join(kindNames, ", "))
	case s.Kind.ByPlayer() && s.Seat != goban.Black && s.Seat != goban.White:
		return nil, BadRequest.Errorf(`a %v step needs a seat, "black" or "white"`, s.Kind)
	case !s.Kind.ByPlayer() && s.Seat != goban.Empty:
		return nil, BadRequest.Errorf("a %v step is the referee's and has no seat", s.Kind)
	case (s.Kind == Play) != (s.Point != goban.Point{}):
		return nil, BadRequest.Errorf("a play step needs a point, and no other step has one")
	case s.Kind != Propose && s.Dead != nil:
		return nil, BadRequest.Errorf("only a propose step has dead stones")
	case s.Kind == Play && !s.Point.On(size):
		return nil, offBoard(s.Point, size)
	case s.Kind == Play:
		return binary.BigEndian.AppendUint16(nil, uint16(s.Point.Index(size))), nil
	case s.Kind != Propose:
		return nil, nil
	}
	bits := make([]byte, (size*size+7)/8)
	for _, p := range s.Dead {
		if !p.On(size) {
			return nil, offBoard(p, size)
		}
		i := p.Index(size)
		bits[i>>3] |= 1 << (i & 7)
	}
	return bits, nil
}

// DecodeStep is the inverse of [Step.Data]. It reads the step's data from the front of b and
// returns what is left.
func DecodeStep(seat goban.Color, kind Kind, size int, b []byte) (s Step, rest []byte, err error) {
	s, points := Step{Seat: seat, Kind: kind}, size*size
	switch kind {
	case Play:
		if len(b) < 2 || int(binary.BigEndian.Uint16(b)) >= points {
			return s, nil, OffBoard.Errorf("the step's bytes name no point of the board")
		}
		s.Point, b = goban.PointAt(int(binary.BigEndian.Uint16(b)), size), b[2:]
	case Propose:
		n := (points + 7) / 8
		if len(b) < n || b[n-1]>>(points-8*(n-1)) != 0 {
			return s, nil, BadProposal.Errorf("the step's bytes are not a set of points of the board")
		}
		s.Dead = []goban.Point{}
		for i := range points {
			if b[i>>3]>>(i&7)&1 == 1 {
				s.Dead = append(s.Dead, goban.PointAt(i, size))
			}
		}
		b = b[n:]
	}
	_, err = s.Data(size)
	return s, b, err
}

func offBoard(p goban.Point, size int) error {
	return OffBoard.Errorf("%v is off the %d×%d board", p, size, size)
}

// Line returns the line after s is taken on parent. A player signs it; the referee's steps leave
// the line as it is.
func (s Step) Line(parent common.Hash, size int) (common.Hash, error) {
	data, err := s.Data(size)
	if err != nil || !s.Kind.ByPlayer() {
		return parent, err
	}
	return crypto.Keccak256Hash(parent[:], []byte{byte(s.Seat - goban.Black), byte(s.Kind)}, data), nil
}

// Stamp is the referee's word on when a step came. The zero Stamp is no stamp.
type Stamp struct {
	AtMs int64 `json:"atMs"`
	// RefundMs is not charged because the network took it.
	RefundMs uint16 `json:"refundMs"`
	// PauseMs is not charged because the referee was out.
	PauseMs int64 `json:"pauseMs"`
}

// Link is what an entry adds to the transcript.
type Link struct {
	Line  common.Hash `json:"line"`
	Kind  Kind        `json:"kind"`
	Stamp Stamp       `json:"stamp"`
}

// After returns the transcript that follows the given one.
func (l Link) After(transcript common.Hash) common.Hash {
	b := append(append(append(make([]byte, 0, 83), transcript[:]...), l.Line[:]...), byte(l.Kind))
	b = binary.BigEndian.AppendUint64(b, uint64(l.Stamp.AtMs))
	b = binary.BigEndian.AppendUint16(b, l.Stamp.RefundMs)
	return crypto.Keccak256Hash(binary.BigEndian.AppendUint64(b, uint64(l.Stamp.PauseMs)))
}
