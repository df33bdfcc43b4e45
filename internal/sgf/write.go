package sgf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Application begins the AP of the records that [Write] makes.
const Application = "Tachiai"

// Write returns the record of a history. It checks the rules and no signature. A result that is
// not nil is the chain's, and replaces the history's own.
func Write(h transcript.History, result *transcript.Result) ([]byte, error) {
	s, err := transcript.NewState(h.Domain, h.Terms)
	if err != nil {
		return nil, err
	}
	var moves moveList
	for _, e := range h.Entries {
		next, err := s.Apply(e)
		if err != nil {
			return nil, &transcript.EntryError{Seq: s.Seq + 1, Err: err}
		}
		moves.add(e.Step, takenMs(s, e), next)
		s = next
	}

	// Where the two agree, the history's result is better: the chain does not know a count's margin.
	own := s.Result
	if result == nil || own != nil && own.Winner == result.Winner && own.Reason == result.Reason {
		result = own
	}
	text := root(s, result) + string(moves.text)
	if result != nil && result == own && result.Reason <= transcript.MoveLimit {
		text += territory(s)
	}
	return []byte(text + ")\n"), nil
}

func root(s transcript.State, result *transcript.Result) string {
	t := s.Terms
	text := fmt.Sprintf("(;FF[4]GM[1]CA[UTF-8]AP[%s:%d]SZ[%d]KM[%g]RU[%s]", Application, transcript.Version, t.Board.Size, float64(t.Board.KomiHalves)/2, rules(t.Board))
	if t.Board.Handicap > 0 {
		text += fmt.Sprintf("HA[%d]", t.Board.Handicap)
	}
	if t.Ranked() {
		text += clockProperties(t.Clock)
	}
	outcome := "?"
	if result != nil {
		outcome = result.Text
	}
	day := time.UnixMilli(max(s.Clocks.StartedAtMs, t.StartAtMs)).UTC().Format(time.DateOnly)
	return text + fmt.Sprintf("\nGN[%v]\nPB[%v]\nPW[%v]\nDT[%s]RE[%s]", s.ID, t.Black.Wallet, t.White.Wallet, day, outcome)
}

func rules(b transcript.Board) string {
	switch {
	case b.Territory:
		return "Japanese"
	case b.Handicap > 0:
		// Told "Chinese", a program would add compensation for the handicap, which the komi already holds.
		return "Tromp-Taylor"
	}
	return "Chinese"
}

// moveList builds the text that follows the root's game information.
type moveList struct {
	text []byte
	// handicap holds the stones placed so far, and handicapMs the time that they took.
	handicap   string
	handicapMs int64
	// inScoring is true if the text ends in a step of scoring.
	inScoring bool
}

// add writes a step, given the game after it. RE alone shows the steps that it leaves out.
func (l *moveList) add(step transcript.Step, takenMs int64, after transcript.State) {
	switch step.Kind {
	case transcript.Play, transcript.Pass:
		l.addMove(step, takenMs, after)
	case transcript.Propose, transcript.Accept, transcript.Resume:
		if !l.inScoring {
			l.text = append(l.text, ScoringProperty...)
		}
		l.inScoring = true
		if after.Terms.Ranked() {
			l.text = fmt.Appendf(l.text, "[%v %d]", step.Kind, takenMs)
		} else {
			l.text = fmt.Appendf(l.text, "[%v]", step.Kind)
		}
	}
}

func (l *moveList) addMove(step transcript.Step, takenMs int64, after transcript.State) {
	point, handicap := value(step.Point, after.Board.Size()), int(after.Terms.Board.Handicap)
	if after.Moves <= handicap {
		l.handicap += point
		l.handicapMs += takenMs
	}
	var left string
	if after.Moves == handicap {
		// Programs expect a handicap as setup stones in the root, so a complete one replaces its moves.
		// It gets no BL, which is a move property: FF[4] forbids those beside setup.
		l.text, takenMs = fmt.Appendf(nil, "\nAB%sPL[W]", l.handicap), l.handicapMs
	} else {
		l.text = fmt.Appendf(l.text, "\n;%s%s", letter(step.Seat), point)
		if after.Terms.Ranked() {
			left = timeLeft(after, step.Seat)
		}
	}
	if after.Terms.Ranked() {
		l.text = fmt.Appendf(l.text, "%s%s[%d]", left, TakenProperty, takenMs)
	}
	l.inScoring = false
}

// territory marks what each side owns beyond its living stones, and leaves neutral points out. A dead
// stone shows as one in the other's territory; where it lies in none, it gets a cross.
func territory(s transcript.State) string {
	size := s.Board.Size()
	dead, _ := s.Board.SplitMarks(s.Proposal)
	black, white := s.Board.Area(s.Proposal)
	marks := map[string]string{}
	for i := range size * size {
		p, owner := goban.PointAt(i, size), goban.Empty
		if slices.Contains(black, p) {
			owner = goban.Black
		} else if slices.Contains(white, p) {
			owner = goban.White
		}
		stone, isDead := s.Board.At(p), slices.Contains(dead, p)
		if owner != goban.Empty && (stone == goban.Empty || isDead) {
			marks["T"+letter(owner)] += value(p, size)
		}
		if isDead && owner != stone.Opponent() {
			marks["MA"] += value(p, size)
		}
	}
	text := "\nTB" + cmp.Or(marks["TB"], "[]") + "\nTW" + cmp.Or(marks["TW"], "[]")
	if marks["MA"] != "" {
		text += "\nMA" + marks["MA"]
	}
	return text
}

// value writes a point, or a pass for no point.
func value(p goban.Point, size int) string {
	if !p.On(size) {
		return "[]"
	}
	return string([]byte{'[', 'a' + p.Col - 1, 'a' + byte(size) - p.Row, ']'})
}

func letter(seat goban.Color) string { return strings.ToUpper(seat.String()[:1]) }
