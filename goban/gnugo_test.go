package goban_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/test/testkit"
)

var games = flag.Int("games", 60, "random games to check against GNU Go")

// exchange is a GTP command, and the words of the answer that our rules expect.
type exchange struct{ command, answer string }

// Small boards, and players who fill their own eyes, make captures and repetitions common.
func TestRandomGamesAgreeWithGNUGo(t *testing.T) {
	gnugo := testkit.Tool(t, "gnugo", "gnugo")
	tally := map[string]int{}
	for seed := range uint64(*games) {
		script := randomGame(seed, tally)
		var input strings.Builder
		for _, x := range script {
			input.WriteString(x.command + "\n")
		}
		cmd := exec.Command(gnugo, "--mode", "gtp", "--chinese-rules", "--positional-superko", "--forbid-suicide", "--cache-size", "1")
		cmd.Stdin = strings.NewReader(input.String())
		answers := strings.Split(string(testkit.Must(cmd.Output())), "\n\n")
		if len(answers) != len(script)+1 {
			t.Fatalf("seed %d: %d answers to %d commands", seed, len(answers)-1, len(script))
		}
		for i, x := range script {
			if !slices.Equal(sortedWords(answers[i]), sortedWords("= "+x.answer)) {
				t.Fatalf("seed %d, command %d, %q: GNU Go says %q, and we say %q", seed, i, x.command, answers[i], x.answer)
			}
		}
	}
	t.Log(tally)
	for _, verdict := range []string{"legal", "occupied", "suicide", "ko", "longer cycle"} {
		if tally[verdict] == 0 {
			t.Errorf("no move was judged %s, so that rule went unchecked", verdict)
		}
	}
}

func sortedWords(s string) []string { return slices.Sorted(slices.Values(strings.Fields(s))) }

func randomGame(seed uint64, tally map[string]int) []exchange {
	r := rand.New(rand.NewPCG(seed, 0))
	size := []int{5, 5, 5, 5, 6, 6, 7, 9, 13, 19}[seed%10]
	board, seat := goban.New(size), goban.Black
	script := []exchange{{fmt.Sprint("boardsize ", size), ""}}
	var before []string // the position before the last move
	for range 450 {     // GNU Go remembers 500 moves
		move, next := "pass", board
		for _, i := range r.Perm(size * size)[:25] {
			point := goban.PointAt(i, size)
			after, err := board.Play(seat, point)
			tally[verdict(err, before, seat, point)]++
			answer := "0"
			if err == nil {
				answer, move, next = "1", point.String(), after
			}
			script = append(script, exchange{fmt.Sprint("is_legal ", seat, " ", point), answer})
		}
		if r.IntN(10) == 0 {
			move, next = "pass", board
		}
		before, board = board.Rows(), next
		script = append(script, exchange{fmt.Sprint("play ", seat, " ", move), ""},
			exchange{fmt.Sprint("list_stones ", seat.Opponent()), stones(board, seat.Opponent())})
		seat = seat.Opponent()
	}
	return script
}

func verdict(err error, before []string, seat goban.Color, p goban.Point) string {
	switch {
	case err == nil:
		return "legal"
	case errors.Is(err, goban.ErrOccupied):
		return "occupied"
	case errors.Is(err, goban.ErrSuicide):
		return "suicide"
	case before[len(before)-int(p.Row)][p.Col-1] == ".XO"[seat]: // the stone was captured just now
		return "ko"
	}
	return "longer cycle"
}

func stones(b goban.Board, c goban.Color) string {
	var list []string
	for i := range b.Size() * b.Size() {
		if p := goban.PointAt(i, b.Size()); b.At(p) == c {
			list = append(list, p.String())
		}
	}
	return strings.Join(list, " ")
}
