package sgf

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Move reads the value of B or W. A pass is the zero Point.
func Move(v string, size int) (goban.Point, error) {
	if v == "" || v == "tt" || strings.EqualFold(v, "pass") {
		return goban.Point{}, nil
	}
	return point(v, size)
}

// Points reads a list of points, in which "aa:cc" is a rectangle. Each point comes once.
func Points(values []string, size int) (points []goban.Point, err error) {
	seen := make([]bool, size*size)
	for _, v := range values {
		if v == "" {
			continue
		}
		from, to, isRectangle := strings.Cut(v, ":")
		if !isRectangle {
			to = from
		}
		a, fromErr := point(from, size)
		b, toErr := point(to, size)
		if err := cmp.Or(fromErr, toErr); err != nil {
			return nil, err
		}
		for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
			for col := min(a.Col, b.Col); col <= max(a.Col, b.Col); col++ {
				if p := (goban.Point{Col: col, Row: row}); !seen[p.Index(size)] {
					seen[p.Index(size)], points = true, append(points, p)
				}
			}
		}
	}
	return points, nil
}

func point(v string, size int) (goban.Point, error) {
	if len(v) != 2 || !isLetter(v[0]) || !isLetter(v[1]) {
		return goban.Point{}, fmt.Errorf(`%.20q is not a point: SGF writes two letters, such as "pd"`, v)
	}
	col, row := int(v[0]-'a'), int(v[1]-'a')
	if col >= size || row >= size {
		return goban.Point{}, transcript.OffBoard.Errorf("[%s] is off the %d×%d board", v, size, size)
	}
	return goban.PointAt(row*size+col, size), nil
}
