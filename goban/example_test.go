package goban_test

import (
	"fmt"
	"strings"

	"github.com/tachiai-go/keeper/goban"
)

// Black takes a ko, and White may not take it back at once.
func Example() {
	board, seat := goban.New(5), goban.Black
	for vertex := range strings.FieldsSeq("B4 C4 A3 D3 B2 C2 E5 B3 C3 B3") {
		point, _ := goban.ParsePoint(vertex)
		next, err := board.Play(seat, point)
		if err != nil {
			fmt.Printf("%v %v: %v\n", seat, point, err)
			break
		}
		board, seat = next, seat.Opponent()
	}
	fmt.Println(strings.Join(board.Rows(), "\n"))
	// Output:
	// white B3: the move would repeat an earlier position
	// ....X
	// .XO..
	// X.XO.
	// .XO..
	// .....
}
