package replay

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// Each file has a flaw or a habit of some real program's records.
func TestAwkwardRecordsGiveTheRightResultOrSayWhyNot(t *testing.T) {
	for _, c := range []struct {
		file, charset, want string
		handicap            uint8
	}{
		{"shift-jis-no-ca.sgf", "", "give one with --charset", 0},
		{"shift-jis-no-ca.sgf", "shift_jis", "20 moves, W+0.5.", 0},
		{"gbk-result-no-ca.sgf", "", "unfinished. | was not read as a result: the file is not UTF-8", 0},
		{"gbk-result-no-ca.sgf", "gbk", "18 moves, B+R.", 0},
		{"komi-in-ko.sgf", "", "W+0.5.", 0},
		{"komi-350.sgf", "", "B+12.", 0},
		{"result-after-move-count.sgf", "", "B+R.", 0},
		{"bracket-in-comment.sgf", "", "18 moves, B+R. | with no backslash", 0},
		{"one-setup-stone.sgf", "", "B+8.5.", 0},
		{"handicap-as-moves.sgf", "", "W+R.", 4},
	} {
		charset, _ := sgf.Charset(c.charset)
		for o := range Files(t.Context(), []string{filepath.Join("testdata", c.file)}, charset) {
			matches(t, c.file, o.Played, o.Err, c.want)
			if got := o.History.Terms.Board.Handicap; got != c.handicap {
				t.Errorf("%s: handicap %d, want %d", c.file, got, c.handicap)
			}
		}
	}
}

// eachSharedRecord plays the first game of each file in a shared folder's table. With few set, it
// plays only the rows that few accepts, unless KEEPER_TEST_LONG is set.
func eachSharedRecord(t *testing.T, folder string, few func(i int, row []string) bool, check func(row []string, o Outcome)) {
	table := csv.NewReader(strings.NewReader(string(testkit.Must(os.ReadFile(testkit.Shared(t, folder, "expected.tsv"))))))
	table.Comma = '\t'
	var rows [][]string
	var files []string
	for i, row := range testkit.Must(table.ReadAll())[1:] {
		if few == nil || os.Getenv("KEEPER_TEST_LONG") != "" || few(i, row) {
			rows, files = append(rows, row), append(files, testkit.Shared(t, folder, row[0]))
		}
	}
	checked := 0
	for o := range Files(t.Context(), files, nil) {
		if o.Number > 1 {
			continue
		}
		checked++
		check(rows[o.File], o)
		if o.Err != nil {
			continue
		}
		if _, err := attest.Verify(testkit.Must(transcript.ParseHistory(testkit.Must(json.Marshal(o.History))))); err != nil {
			t.Errorf("%s: %v", files[o.File], err)
		}
	}
	if checked == 0 || checked != len(rows) {
		t.Errorf("checked %d of %d rows", checked, len(rows))
	}
}

// refusals replaces the table's where that is out of date. A record with none is read, and its moves
// and result are checked like any other's.
var refusals = map[string]string{
	// Its one setup stone is Black's first move.
	"ogs/005.sgf": "",
	// Moves follow a variation's ")", and that is found before the colour that moves twice.
	"dialects/gogui--verbose-property-names.sgf": "the moves after it would be lost",
}

func TestRealRecordsGiveTheExpectedResults(t *testing.T) {
	// The records of KGS and CGOS are many and alike.
	few := func(i int, row []string) bool {
		return i%5 == 0 || row[3] != "" || !strings.HasPrefix(row[0], "kgs") && !strings.HasPrefix(row[0], "cgos")
	}
	eachSharedRecord(t, "games", few, func(row []string, o Outcome) {
		file, moves, result, outside := row[0], row[1], row[2], row[3]
		refusal, _, _ := strings.Cut(outside, ",")
		if strings.HasPrefix(result, "illegal") {
			refusal = result
		}
		if instead, ok := refusals[file]; ok {
			refusal = instead
		}
		switch {
		case refusal != "" || o.Err != nil:
			if refusal == "" || o.Err == nil || !strings.Contains(o.Err.Error(), refusal) {
				t.Errorf("%s: error %v, want %q", file, o.Err, refusal)
			}
		case strconv.Itoa(o.Moves) != moves || result != "" && result != resultOf(o.Result):
			t.Errorf("%s: %d moves, %s; want %s, %s", file, o.Moves, resultOf(o.Result), moves, result)
		}
	})
}

func TestRealTerritoryRecordsGiveTheirRecordedResults(t *testing.T) {
	eachSharedRecord(t, "territory", nil, func(row []string, o Outcome) {
		if o.Err != nil || resultOf(o.end.Result) != row[1] || !o.History.Terms.Board.Territory {
			t.Errorf("%s: %s, %v, %q; want %s by territory", row[0], resultOf(o.Result), o.Err, o.Warnings, row[1])
		}
	})
}
