package replay

import (
	"cmp"
	"errors"
	"fmt"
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
	sgf.MainLine
	// applications holds the name in each AP. Fox writes two, and the first is GNU Go's.
	applications map[string]bool
	board        transcript.Board
	// inStones is true if the komi, and so perhaps the margin, is in stones, each worth two points.
	inStones bool
	// uncountable says why no count of this game can be trusted. Another ending still can.
	uncountable error
	// moves begins with any setup stones.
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
	// taken and scoring are the values of [sgf.TakenProperty] and [sgf.ScoringProperty].
	taken   string
	scoring []string
	thinkMs int64
}

var seats = map[string]goban.Color{"B": goban.Black, "W": goban.White}

// warnf drops control characters, so that text quoted from a record cannot steer a terminal.
func (r *record) warnf(format string, args ...any) {
	words := strings.FieldsFunc(fmt.Sprintf(format, args...), func(c rune) bool { return !unicode.IsPrint(c) })
	r.Warnings = append(r.Warnings, strings.Join(words, " "))
}

func outside(format string, args ...any) error {
	return errors.New("outside the rules: " + fmt.Sprintf(format, args...))
}

func readRecord(line sgf.MainLine) (*record, error) {
	line.Warnings = slices.Clone(line.Warnings)
	r := &record{MainLine: line, applications: map[string]bool{}}
	if gm := cmp.Or(r.Info("GM"), "1"); gm != "1" {
		return nil, fmt.Errorf("not a game of Go: GM is %.20q, not 1", gm)
	}
	for _, read := range []func() error{r.checkLengths, r.checkRepeats, r.readSize, r.readNodes, r.readHandicap, r.readKomi} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	r.readClaim()
	return r, nil
}

// isOwn reports whether the keeper wrote the record.
func (r *record) isOwn() bool { return r.applications[sgf.Application] }

// maxInfoBytes keeps the patterns that read game information from running over a whole file.
const maxInfoBytes = 1000

func (r *record) checkLengths() error {
	for _, name := range []string{"KM", "KO", "RU", "RE", "TM", "OT", "TC", "TT", "LC", "LT", "OM", "OP"} {
		if len(r.Info(name)) > maxInfoBytes {
			return fmt.Errorf("%s is over the limit of %d bytes", name, maxInfoBytes)
		}
	}
	return nil
}

// checkRepeats refuses a record that gives two answers to a question on which the result depends.
func (r *record) checkRepeats() error {
	err := oneAnswer("KM", r.komiValues())
	for _, name := range []string{"SZ", "HA", "RU", "RE"} {
		err = cmp.Or(err, oneAnswer(name, r.Values(name)))
	}
	return err
}

func oneAnswer(name string, values []string) error {
	for _, v := range values {
		first, firstOK := number(values[0])
		this, thisOK := number(v)
		if !strings.EqualFold(v, values[0]) && (!firstOK || !thisOK || first != this) {
			return fmt.Errorf("%s is both %.20q and %.20q: remove the wrong one", name, values[0], v)
		}
	}
	return nil
}

func (r *record) readSize() error {
	width, height, twoSides := strings.Cut(cmp.Or(r.Info("SZ"), "19"), ":")
	size, err := strconv.Atoi(width)
	if err != nil || size < goban.MinSize || size > goban.MaxSize || twoSides && height != width {
		return outside("board size %.20q: the board is square, from %d to %d", r.Info("SZ"), goban.MinSize, goban.MaxSize)
	}
	r.board.Size = uint8(size)
	return nil
}

// recorded counts the B and W moves read so far.
func (r *record) recorded() int {
	if len(r.moves) == 0 {
		return 0
	}
	return r.moves[len(r.moves)-1].number
}

func (r *record) readNodes() error {
	for _, application := range r.Values("AP") {
		name, _, _ := strings.Cut(application, ":")
		r.applications[name] = true
	}
	for _, node := range r.Nodes {
		if err := r.readStones(node); err != nil {
			return err
		}
		if err := r.readMarks(node); err != nil {
			return err
		}
		r.readTimes(node)
	}
	return nil
}

func (r *record) readStones(node sgf.Node) (err error) {
	for _, p := range node {
		switch p.Name {
		case "B", "W":
			err = r.readMove(p)
		case "AB", "AW", "AE":
			err = r.readSetup(p)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *record) readMove(p sgf.Property) error {
	size, number := int(r.board.Size), r.recorded()+1
	if len(p.Values) > 1 {
		return fmt.Errorf("move %d has %d values, and a move has one", number, len(p.Values))
	}
	point, err := sgf.Move(p.Values[0], size)
	if err != nil {
		return fmt.Errorf("illegal at move %d: %w", number, err)
	}
	step := transcript.Step{Seat: seats[p.Name], Kind: transcript.Pass}
	if point.On(size) {
		step.Kind, step.Point = transcript.Play, point
		r.territory, r.crossed = nil, nil // those marks were of an earlier position
	}
	r.moves = append(r.moves, turn{step: step, number: number})
	return nil
}

// readSetup takes black stones that are set up before the first move as Black's moves.
func (r *record) readSetup(p sgf.Property) error {
	if p.Name == "AB" && r.recorded() == 0 && len(r.moves) > 9 {
		return nil // readHandicap will refuse these, and a million more would take minutes to place
	}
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

// readMarks takes a node's territory in place of any earlier node's.
func (r *record) readMarks(node sgf.Node) error {
	size, territory := int(r.board.Size), map[goban.Color][]goban.Point{}
	var crossed []goban.Point
	for _, p := range node {
		switch {
		case p.Name == "TB" || p.Name == "TW":
			points, err := sgf.Points(p.Values, size)
			if err != nil {
				return fmt.Errorf("%s: %w", p.Name, err)
			}
			owner := seats[p.Name[1:]]
			territory[owner] = append(territory[owner], points...)
		case p.Name == "MA" && r.isOwn():
			crossed, _ = sgf.Points(p.Values, size)
		}
	}
	if len(territory) > 0 {
		r.territory, r.crossed = territory, crossed
	}
	return nil
}

func (r *record) readTimes(node sgf.Node) {
	// Some programs give both clocks in every node, so only the first reading after a move is its own.
	for i := max(0, len(r.moves)-2); i < len(r.moves); i++ {
		if m := &r.moves[i]; m.left == "" {
			letter := strings.ToUpper(m.step.Seat.String()[:1])
			m.left, m.overtime = node.Value(letter+"L"), node.Value("O"+letter)
		}
	}
	if len(r.moves) == 0 {
		return
	}
	last := &r.moves[len(r.moves)-1]
	for _, p := range node {
		switch p.Name {
		case sgf.TakenProperty:
			last.taken = p.Values[0]
		case sgf.ScoringProperty:
			last.scoring = p.Values
		}
	}
}
