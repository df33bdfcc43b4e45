package replay

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/transcript"
)

// record is what a game's main line says, in the referee's terms.
type record struct {
	sgf.Game
	// applications holds the name in each AP. Fox writes two, and GNU Go's first.
	applications map[string]bool
	board        transcript.Board
	// moves begins with the handicap's placements.
	moves []turn
	// territory holds TB and TW by colour, if the record marks the final position.
	territory map[goban.Color][]goban.Point
	// crossed holds the dead stones that the keeper's own records mark outside any territory.
	crossed []goban.Point
	claim   claim
}

// turn is a step and what the record knows about it.
type turn struct {
	step transcript.Step
	// number counts the record's B and W moves from 1. It is 0 for a step that is not one of them.
	number int
	// left is BL or WL, and overtime OB or OW, as written.
	left, overtime string
	thinkMs        int64
}

var seats = map[string]goban.Color{"B": goban.Black, "W": goban.White}

// warnf keeps the record's text, which warnings quote, from steering a terminal.
func (r *record) warnf(format string, args ...any) {
	words := strings.FieldsFunc(fmt.Sprintf(format, args...), func(c rune) bool { return !unicode.IsPrint(c) })
	r.Warnings = append(r.Warnings, strings.Join(words, " "))
}

func readRecord(g sgf.Game) (*record, error) {
	g.Warnings = slices.Clone(g.Warnings)
	r := &record{Game: g, applications: map[string]bool{}, claim: readClaim(g.Info("RE"))}
	if gm := cmp.Or(g.Info("GM"), "1"); gm != "1" {
		return nil, fmt.Errorf("not a game of Go: GM is %.20q, not 1", gm)
	}
	width, height, twoSides := strings.Cut(cmp.Or(g.Info("SZ"), "19"), ":")
	size, err := strconv.Atoi(width)
	if err != nil || size < goban.MinSize || size > goban.MaxSize || twoSides && height != width {
		return nil, outside("board size %.20q: the board is square, from %d to %d", g.Info("SZ"), goban.MinSize, goban.MaxSize)
	}
	r.board.Size = uint8(size)
	for _, node := range g.Nodes {
		if err := r.readNode(node); err != nil {
			return nil, err
		}
	}
	if err := r.readHandicap(); err != nil {
		return nil, err
	}
	return r, r.readKomi()
}

func outside(format string, args ...any) error {
	return errors.New("outside the rules: " + fmt.Sprintf(format, args...))
}

// recorded counts the B and W moves read so far.
func (r *record) recorded() int {
	if len(r.moves) == 0 {
		return 0
	}
	return r.moves[len(r.moves)-1].number
}

func (r *record) readNode(node sgf.Node) error {
	size, territory := int(r.board.Size), map[goban.Color][]goban.Point{}
	var crossed []goban.Point
	for _, p := range node {
		switch p.Name {
		case "B", "W":
			point, err := sgf.Move(p.Values[0], size)
			if err != nil {
				return fmt.Errorf("illegal at move %d: %w", r.recorded()+1, err)
			}
			step := transcript.Step{Seat: seats[p.Name], Kind: transcript.Pass}
			if point.On(size) {
				step.Kind, step.Point = transcript.Play, point
				r.territory, r.crossed = nil, nil
			}
			r.moves = append(r.moves, turn{step: step, number: r.recorded() + 1})
		case "AB", "AW", "AE":
			if err := r.readSetup(p); err != nil {
				return err
			}
		case "AP":
			name, _, _ := strings.Cut(p.Values[0], ":")
			r.applications[name] = true
		case "MA":
			if r.applications[sgf.Application] {
				crossed, _ = sgf.Points(p.Values, size)
			}
		case "TB", "TW":
			points, err := sgf.Points(p.Values, size)
			if err != nil {
				return fmt.Errorf("%s: %w", p.Name, err)
			}
			territory[seats[p.Name[1:]]] = append(territory[seats[p.Name[1:]]], points...)
		}
	}
	if len(territory) > 0 {
		r.territory, r.crossed = territory, crossed
	}
	// Some programs give both clocks in every node, so only the first reading after a move is its own.
	for i := max(0, len(r.moves)-2); i < len(r.moves); i++ {
		if m := &r.moves[i]; m.left == "" {
			letter := strings.ToUpper(m.step.Seat.String()[:1])
			m.left, m.overtime = node.Value(letter+"L"), node.Value("O"+letter)
		}
	}
	return nil
}

// readSetup takes black stones that are set up before the first move as a handicap.
func (r *record) readSetup(p sgf.Property) error {
	points, err := sgf.Points(p.Values, int(r.board.Size))
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", p.Name, err)
	case len(points) > 0 && r.recorded() > 0:
		return outside("setup stones (%s) after move %d", p.Name, r.recorded())
	case len(points) > 0 && p.Name != "AB":
		return outside("setup stones (%s): a game starts on the empty board, or with Black's handicap", p.Name)
	}
	for _, point := range points {
		if !slices.ContainsFunc(r.moves, func(t turn) bool { return t.step.Point == point }) {
			r.moves = append(r.moves, turn{step: transcript.Step{Seat: goban.Black, Kind: transcript.Play, Point: point}})
		}
	}
	return nil
}

func (r *record) readHandicap() error {
	placed := len(r.moves) - r.recorded()
	declared, _ := number(r.Info("HA"))
	stones := cmp.Or(float64(placed), declared)
	first := goban.Empty
	if r.recorded() > 0 {
		first = r.moves[placed].step.Seat
	}
	switch {
	case placed > 9:
		return outside("%d setup stones (AB), a handicap over 9", placed)
	case stones > 9:
		return outside("a handicap over 9 (HA[%g])", stones)
	case placed == 0 && first == goban.White && stones >= 2:
		return outside("White moves first: HA[%g] is declared, but no handicap stone is placed", stones)
	case placed == 0 && first == goban.White:
		return outside("White moves first")
	case placed == 1 && first == goban.White:
		return outside("White moves first, after one setup stone (AB): a handicap has 2 to 9")
	case placed == 1:
		return outside("setup stones: one stone (AB) is no handicap")
	case placed > 0 && first == goban.Black:
		return outside("setup stones (AB) with Black to move, so that one colour moves twice")
	case stones >= 2:
		r.board.Handicap = uint8(stones)
	}
	return nil
}

// readKomi folds into the komi what the record's rules give White for a handicap.
func (r *record) readKomi() error {
	komi, ok := number(cmp.Or(r.Info("KM"), "0"))
	if !ok {
		r.warnf("KM[%.20s] is not a number: counting with no komi", r.Info("KM"))
	}
	points := float64(r.board.Size) * float64(r.board.Size)
	// Fox writes hundredths, which an editor keeps when it replaces AP. Chinese counting is in
	// stones, each worth two points.
	if math.Mod(komi, 25) == 0 && (r.applications[fox] || komi >= 275 && komi <= 750 && !r.applications[sgf.Application]) {
		komi /= 100
	}
	if math.Abs(math.Mod(komi, 0.5)) == 0.25 || r.countsInStones() && komi == 3.5 {
		komi *= 2
	}
	if halves := math.Round(2 * komi); halves != 2*komi {
		r.warnf("KM[%.20s] is not a whole number of half points: counting with %g", r.Info("KM"), halves/2)
	}

	if stones := float64(r.board.Handicap); stones > 0 {
		switch rules := r.Info("RU"); {
		case compensatesAll.MatchString(rules):
			komi += stones
		case compensatesAllButOne.MatchString(rules):
			komi += stones - 1
		}
	}
	if math.Abs(komi) > points {
		return outside("a komi of %g is more than the board holds", komi)
	}
	r.board.KomiHalves = int16(math.Round(2 * komi))
	return nil
}

var (
	compensatesAll       = regexp.MustCompile(`(?i)chin|\b(cn|zh|goe|ing)\b`)
	compensatesAllButOne = regexp.MustCompile(`(?i)\b(aga|bga|american|british|french)\b`)
)

const fox = "foxwq"

func (r *record) countsInStones() bool {
	return r.applications[fox] && compensatesAll.MatchString(r.Info("RU"))
}

// number reads a decimal number, with a point or, as some locales write it, a comma.
func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(n) || math.Abs(n) > 1e12 {
		return 0, false
	}
	return n, true
}
