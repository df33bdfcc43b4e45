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

// Prisoners counts the stones that each seat has captured. Stones that are only agreed dead are not among them.
type Prisoners struct {
	Black int `json:"black"`
	White int `json:"white"`
}

// Prisoners returns the captures so far, under either scoring.
func (s State) Prisoners() Prisoners {
	return Prisoners{Black: s.Board.Captures(goban.Black), White: s.Board.Captures(goban.White)}
}

// Score returns each seat's points, without komi, if the board were counted now with the points of
// a proposal marked. That is a seat's area. Territory scoring takes off one point for each stone that
// the seat played before a resume, and one from a proposer whose opponent took the button, so a
// score may be negative.
func (s State) Score(marked []goban.Point) (black, white int) {
	blackArea, whiteArea := s.Board.Area(marked)
	return len(blackArea) - int(s.cost[0]), len(whiteArea) - int(s.cost[1])
}

func (s *State) count(reason Reason, marked []goban.Point) *Result {
	black, white := s.Score(marked)
	halves := 2*(black-white) - int(s.Terms.Board.KomiHalves)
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
