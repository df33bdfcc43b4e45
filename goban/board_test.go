package goban_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/test/testkit"
)

// draw sets up a position from its rows.
func draw(picture string) goban.Board {
	rows := strings.Fields(picture)
	b := goban.New(len(rows))
	for i, mark := range strings.Join(rows, "") {
		if c := goban.Color(strings.IndexRune(".XO", mark)); c != goban.Empty {
			b = testkit.Must(b.Play(c, goban.PointAt(i, len(rows))))
		}
	}
	return b
}

func points(vertices string) (list []goban.Point) {
	for v := range strings.FieldsSeq(vertices) {
		list = append(list, testkit.Must(goban.ParsePoint(v)))
	}
	return list
}

func TestBlackToPlay(t *testing.T) {
	for _, c := range []struct {
		name, before, move, after string
		err                       error
	}{
		{"a corner stone has two liberties", "OX... ..... ..... ..... .....", "A4", ".X... X.... ..... ..... .....", nil},
		{"one move takes two chains", "O.OX. XXX.. ..... ..... .....", "B5", ".X.X. XXX.. ..... ..... .....", nil},
		{"a capture comes before suicide", ".OX.. OX... ..... ..... .....", "A5", "X.X.. OX... ..... ..... .....", nil},
		{"the edges do not join", "...XO ..... ..... ..... .....", "E4", "...X. ....X ..... ..... .....", nil},
		{"one stone may not kill itself", ".O... O.... ..... ..... .....", "A5", "", goban.ErrSuicide},
		{"nor may a chain", "X.O.. OO... ..... ..... .....", "B5", "", goban.ErrSuicide},
		{"a point holds one stone", "O.... ..... ..... ..... .....", "A5", "", goban.ErrOccupied},
		{"the board ends", "..... ..... ..... ..... .....", "F1", "", goban.ErrOffBoard},
	} {
		before := draw(c.before)
		after, err := before.Play(goban.Black, points(c.move)[0])
		if !errors.Is(err, c.err) || err == nil && !slices.Equal(after.Rows(), strings.Fields(c.after)) {
			t.Errorf("%s: got %v, %v", c.name, after.Rows(), err)
		}
		if !slices.Equal(before.Rows(), strings.Fields(c.before)) {
			t.Errorf("%s: the old board changed", c.name)
		}
	}
}

func TestTwoBoardsGrownFromOneKeepTheirOwnPasts(t *testing.T) {
	trunk := draw(".XO.. X..O. .XO.. ..... .....")
	ko := testkit.Must(trunk.Play(goban.White, points("B4")[0]))
	testkit.Must(trunk.Play(goban.White, points("E1")[0]))
	ko = testkit.Must(ko.Play(goban.Black, points("C4")[0]))
	if _, err := ko.Play(goban.White, points("B4")[0]); !errors.Is(err, goban.ErrSuperko) {
		t.Errorf("retaking the ko: %v", err)
	}
}

func TestArea(t *testing.T) {
	for _, c := range []struct {
		name, picture, dead string
		black, white        int
	}{
		{"the empty board is nobody's", "..... ..... ..... ..... .....", "", 0, 0},
		{"a lone stone owns it all", "..... ..... ..X.. ..... .....", "", 25, 0},
		{"points between the walls are neutral", ".X.O. .X.O. .X.O. .X.O. .X.O.", "", 10, 10},
		{"a living invader spoils the territory", "..XO. O.XO. ..XO. ..XO. ..XO.", "", 5, 11},
		{"a dead one is lifted", "..XO. O.XO. ..XO. ..XO. ..XO.", "A4", 15, 10},
	} {
		black, white := draw(c.picture).Area(points(c.dead))
		if len(black) != c.black || len(white) != c.white {
			t.Errorf("%s: black %d, white %d", c.name, len(black), len(white))
		}
	}
}

func TestDeadStonesAreWholeChains(t *testing.T) {
	b := draw("OO... ..O.. ..... ..... X....")
	for dead, whole := range map[string]bool{"": true, "A5 B5": true, "C4 A1": true, "A5": false, "E5": false, "T19": false} {
		if err := b.CheckDead(points(dead)); (err == nil) != whole {
			t.Errorf("%q: %v", dead, err)
		}
	}
}

func TestVertices(t *testing.T) {
	for vertex, index := range map[string]int{"A19": 0, "t19": 18, "J19": 8, "A1": 342, "T1": 360} {
		if p := points(vertex)[0]; p.Index(19) != index || goban.PointAt(index, 19).String() != strings.ToUpper(vertex) {
			t.Errorf("%s is point %d, want %d", vertex, p.Index(19), index)
		}
	}
	for _, text := range []string{"", "A", "I5", "A0", "A01", "A-1", "A+1", "A256", "5A", "A1 ", "pass", "Ж1"} {
		if p, err := goban.ParsePoint(text); err == nil {
			t.Errorf("%q reads as %v", text, p)
		}
	}
}
