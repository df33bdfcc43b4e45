package sgf_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/tachiai-go/keeper/internal/sgf"
)

// essence is what decides a game's result.
func essence(game sgf.MainLine) string {
	return fmt.Sprint(game.Values("KM"), game.Values("RE"), game.Values("B"), game.Values("W"))
}

// Every short text of awkward pieces is put in a comment, with no escapes, at several places.
func TestNoCommentChangesAGameInSilence(t *testing.T) {
	longest := 4
	if os.Getenv("KEEPER_TEST_LONG") != "" {
		longest = 5
	}
	comments, shorter := []string{""}, 0
	for range longest {
		grown := comments[shorter:]
		shorter = len(comments)
		for _, comment := range grown {
			for _, piece := range []string{"[", "]", "(", ")", ";", `\`, "hi "} {
				comments = append(comments, comment+piece)
			}
		}
	}
	for _, record := range []string{
		"(;C[%s]KM[6.5]RE[B+R];B[aa];W[bb])",
		"(;KM[6.5]RE[B+R];B[aa]C[%s];W[bb];B[cc])",
		"(;KM[6.5]RE[B+R](;B[aa]C[%s](;W[bb](;B[cc]))))",
		"(;KM[6.5]RE[B+R];B[aa](;W[bb]C[%s])(;W[cc];B[dd]))",
	} {
		clean, _ := read(fmt.Sprintf(record, ""))
		for _, comment := range comments {
			games, _ := read(fmt.Sprintf(record, comment))
			if len(games) > 0 && essence(games[0]) != essence(clean[0]) {
				t.Errorf("%s reads as %s, with the warnings %q", fmt.Sprintf(record, comment), essence(games[0]), games[0].Warnings)
			}
		}
	}
}
