package transcript

import (
	"strconv"

	"github.com/tachiai-go/keeper/goban"
)

// Reason is why a game ended.
type Reason uint8

// The numbers are those that the referee signs and the contract emits.
const (
	Unfinished  Reason = 0
	AgreedCount Reason = 1
	PlayedOut   Reason = 2
	MoveLimit   Reason = 3
	Resignation Reason = 128
	Time        Reason = 129
	Abandonment Reason = 130
	Void        Reason = 131
)

// Result is how a game ended.
type Result struct {
	// Winner is Empty in a draw and in a void game.
	Winner goban.Color `json:"winner"`
	Reason Reason      `json:"reason"`
	// Text is as in SGF: "W+R", "B+3.5", "0", "B+F" or "Void".
	Text string `json:"text"`
}

// NewResult returns a result whose margin, if it has one, is not known: its text is then "B+" or "W+".
func NewResult(winner goban.Color, reason Reason) *Result {
	text := map[goban.Color]string{goban.Empty: "0", goban.Black: "B+", goban.White: "W+"}[winner]
	switch reason {
	case Resignation:
		text += "R"
	case Time:
		text += "T"
	case Abandonment:
		text += "F"
	case Void:
		text = "Void"
	}
	return &Result{winner, reason, text}
}

func (s *State) count(reason Reason, dead []goban.Point) *Result {
	black, white := s.Board.Area(dead)
	halves := 2*(len(black)-len(white)) - int(s.Terms.Board.KomiHalves)
	if halves == 0 {
		return NewResult(goban.Empty, reason)
	}
	winner := goban.Black
	if halves < 0 {
		winner, halves = goban.White, -halves
	}
	r := NewResult(winner, reason)
	r.Text += strconv.FormatFloat(float64(halves)/2, 'f', -1, 64)
	return r
}
