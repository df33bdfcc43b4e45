package goban

import (
	"encoding/binary"
	"errors"
)

// ErrPastUnknown means that a board from [ReadSummary] cannot tell whether a move repeats an earlier
// position. Replay the game from its start, and try the move there.
var ErrPastUnknown = errors.New("the board's earlier positions are not known")

// AppendSummary appends the board without the moves that led to it.
func (b Board) AppendSummary(to []byte) []byte {
	points := b.size * b.size
	to = append(append(to, b.cells[:(points+3)/4]...), b.used[:(points+7)/8]...)
	return binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(to, b.captures[0]), b.captures[1])
}

// ReadSummary reads what [Board.AppendSummary] wrote from the front of b. The board takes any move
// on a point that has never held a stone, and answers others with [ErrPastUnknown].
func ReadSummary(size int, b []byte) (_ Board, rest []byte, ok bool) {
	board, points := New(size), size*size
	cells, used := (points+3)/4, (points+7)/8
	if len(b) < cells+used+4 {
		return board, nil, false
	}
	copy(board.cells[:], b[:cells])
	copy(board.used[:], b[cells:][:used])
	b = b[cells+used:]
	board.captures, board.pastUnknown = [2]uint16{binary.BigEndian.Uint16(b), binary.BigEndian.Uint16(b[2:])}, true
	return board, b[4:], true
}
