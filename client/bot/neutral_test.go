package bot

import (
	"fmt"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestFalseEyesAndEyesInASekiAreProposedNeutral(t *testing.T) {
	for want, rows := range map[string][]string{
		"[]": {
			"..X.O..",
			"..X.O..",
			"..XXO..",
			"..XOO..",
			"..XO...",
			"..XO...",
			"..XO...",
		},
		// Once the dame at E1 is filled, Black must connect at C1.
		"[C1]": {
			"..XO...",
			"..XO...",
			"..XO...",
			"..XO...",
			"..XO...",
			"..XOOO.",
			".X.X.O.",
		},
		"[A1 E1]": {
			".......",
			".......",
			".......",
			"OOOXXXX",
			"OOOXXXX",
			"XXXOOOX",
			".X.O.OX",
		},
	} {
		s := transcript.State{Board: goban.New(7)}
		for row, text := range rows {
			for col, c := range text {
				if color := map[rune]goban.Color{'X': goban.Black, 'O': goban.White}[c]; color != goban.Empty {
					s.Board = testkit.Must(s.Board.Play(color, goban.PointAt(7*row+col, 7)))
				}
			}
		}
		if marks := Marks(s, nil); marks != nil {
			t.Errorf("under area scoring it marks %v", marks)
		}
		s.Terms.Board.Territory = true
		if got := fmt.Sprint(Marks(s, nil)); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
}
