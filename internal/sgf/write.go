package sgf

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Application begins the AP of the records that [Write] makes.
const Application = "Tachiai"

// Write returns the record of a history. It checks the rules and no signature. A result that is
// not nil is the chain's, and stands in place of the history's own.
func Write(h transcript.History, result *transcript.Result) ([]byte, error) {
	s, err := transcript.NewState(h.Domain, h.Terms)
	if err != nil {
		return nil, err
	}
	var nodes, placed []string
	for _, e := range h.Entries {
		if s, err = s.Apply(e); err != nil {
			return nil, &transcript.EntryError{Seq: s.Seq + 1, Err: err}
		}
		if e.Step.Kind != transcript.Play && e.Step.Kind != transcript.Pass {
			continue
		}
		point := value(e.Step.Point, s.Board.Size())
		nodes = append(nodes, ";"+letter(e.Step.Seat)+point+timeLeft(s, e.Step.Seat))
		// Programs expect a handicap as setup stones. One that was never completed stays as moves.
		if handicap := int(h.Terms.Board.Handicap); s.Moves <= handicap {
			if placed = append(placed, point); s.Moves == handicap {
				nodes = []string{"AB" + strings.Join(placed, "") + "PL[W]" + timeLeft(s, goban.Black)}
			}
		}
	}

	// The history knows the margin of a count, and the chain does not.
	if own := s.Result; result == nil || own != nil && own.Winner == result.Winner && own.Reason == result.Reason {
		result = own
	}
	var out bytes.Buffer
	writeRoot(&out, s, result)
	for _, node := range nodes {
		out.WriteString("\n" + node)
	}
	if result != nil && result == s.Result && result.Reason <= transcript.MoveLimit {
		writeTerritory(&out, s)
	}
	out.WriteString(")\n")
	return out.Bytes(), nil
}

func writeRoot(out *bytes.Buffer, s transcript.State, result *transcript.Result) {
	t := s.Terms
	fmt.Fprintf(out, "(;FF[4]GM[1]CA[UTF-8]AP[%s:%d]SZ[%d]KM[%g]", Application, transcript.Version, t.Board.Size, float64(t.Board.KomiHalves)/2)
	if t.Board.Handicap == 0 {
		out.WriteString("RU[Chinese]")
	} else {
		// Told "Chinese", a program would add the compensation that the komi already holds.
		fmt.Fprintf(out, "RU[Tromp-Taylor]HA[%d]", t.Board.Handicap)
	}
	if t.Ranked() {
		out.WriteString(timeControl(t.Clock))
	}
	started, text := time.UnixMilli(max(s.Clocks.StartedAtMs, t.StartAtMs)).UTC(), "?"
	if result != nil {
		text = result.Text
	}
	fmt.Fprintf(out, "\nGN[%v]\nPB[%v]\nPW[%v]\nDT[%s]RE[%s]", s.ID, t.Black.Wallet, t.White.Wallet, started.Format(time.DateOnly), text)
}

// timeControl uses the wording of KGS and OGS where they have the system, since programs parse it.
func timeControl(c byoyomi.Clock) string {
	var main byoyomi.Stage
	rest := c.Stages
	if rest[0].Moves == 0 {
		main, rest = rest[0], rest[1:]
	}
	var parts []string
	if main.IncrementMs > 0 {
		parts = append(parts, seconds(main.IncrementMs)+" fischer")
	}
	for _, s := range rest {
		parts = append(parts, overtime(s))
	}
	if c.DelayMs > 0 {
		parts = append(parts, seconds(c.DelayMs)+" delay")
	}
	if parts == nil {
		return "TM[" + seconds(main.TimeMs) + "]"
	}
	return "TM[" + seconds(main.TimeMs) + "]OT[" + strings.Join(parts, ", ") + "]"
}

func overtime(s byoyomi.Stage) (text string) {
	switch {
	case s.Moves == 0:
		text = seconds(s.TimeMs) + " more"
	case s.Moves == 1:
		text = fmt.Sprintf("%dx%s byo-yomi", s.Periods, seconds(s.TimeMs))
	case s.Periods == 1:
		text = fmt.Sprintf("%d/%s Canadian", s.Moves, seconds(s.TimeMs))
	default:
		text = fmt.Sprintf("%d times %d/%s Canadian", s.Periods, s.Moves, seconds(s.TimeMs))
	}
	if s.IncrementMs > 0 {
		text += " + " + seconds(s.IncrementMs) + " a move"
	}
	return text
}

// timeLeft gives a seat's clock after its move: seconds, and in overtime periods or stones.
func timeLeft(s transcript.State, seat goban.Color) string {
	if !s.Terms.Ranked() || s.Due == seat {
		return ""
	}
	clock := *s.Clocks.Of(seat)
	if s.Result != nil { // the turn that ends a game is never spent
		clock, _ = s.Terms.Clock.Spend(clock, s.Clocks.UsedMs)
	}
	text := letter(seat) + "L[" + seconds(clock.RemainingMs) + "]"
	if n, ok := OvertimeLeft(s.Terms.Clock, clock); ok {
		text += fmt.Sprintf("O%s[%d]", letter(seat), n)
	}
	return text
}

// OvertimeLeft returns what OB or OW says of a seat in overtime: its periods of byo-yomi, or the
// stones that it has yet to play in a Canadian block.
func OvertimeLeft(c byoyomi.Clock, seat byoyomi.SeatClock) (n int, inOvertime bool) {
	switch stage := c.Stages[seat.Stage]; stage.Moves {
	case 0:
		return 0, false
	case 1:
		return int(seat.Periods), true
	default:
		return int(stage.Moves - seat.Moves), true
	}
}

// writeTerritory marks what each side owns beyond its living stones. A dead stone shows as one in
// the other's territory; where it lies in none, it gets a cross.
func writeTerritory(out *bytes.Buffer, s transcript.State) {
	list := func(name string, points []goban.Point) {
		out.WriteString("\n" + name)
		if len(points) == 0 {
			out.WriteString("[]")
		}
		for i := range s.Board.Size() * s.Board.Size() {
			if p := goban.PointAt(i, s.Board.Size()); slices.Contains(points, p) {
				out.WriteString(value(p, s.Board.Size()))
			}
		}
	}
	black, white := s.Board.Area(s.Proposal)
	unmarked := slices.Clone(s.Proposal)
	for i, area := range [][]goban.Point{black, white} {
		seat := goban.Black + goban.Color(i)
		area = slices.DeleteFunc(area, func(p goban.Point) bool { return s.Board.At(p) == seat && !slices.Contains(s.Proposal, p) })
		unmarked = slices.DeleteFunc(unmarked, func(p goban.Point) bool { return s.Board.At(p) != seat && slices.Contains(area, p) })
		list("T"+letter(seat), area)
	}
	if len(unmarked) > 0 {
		list("MA", unmarked)
	}
}

// value writes a point, or a pass for no point.
func value(p goban.Point, size int) string {
	if !p.On(size) {
		return "[]"
	}
	return string([]byte{'[', 'a' + p.Col - 1, 'a' + byte(size) - p.Row, ']'})
}

func letter(seat goban.Color) string { return strings.ToUpper(seat.String()[:1]) }

func seconds[T uint32 | int64](ms T) string {
	return strconv.FormatFloat(float64(ms)/1000, 'f', -1, 64)
}
