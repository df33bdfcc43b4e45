package replay_test

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/replay"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestRealRecordsGiveTheExpectedResults(t *testing.T) {
	table := csv.NewReader(strings.NewReader(string(testkit.Must(os.ReadFile(testkit.Shared(t, "games", "expected.tsv"))))))
	table.Comma = '\t'
	rows := testkit.Must(table.ReadAll())[1:]
	var files []string
	for _, row := range rows {
		files = append(files, testkit.Shared(t, "games", row[0]))
	}
	checked := 0
	for o := range replay.Files(t.Context(), files, replay.Options{}) {
		if o.Number > 1 {
			continue
		}
		checked++
		file, moves, result, outside := rows[o.File][0], rows[o.File][1], rows[o.File][2], rows[o.File][3]
		refusal, _, _ := strings.Cut(outside, ",")
		if strings.HasPrefix(result, "illegal") {
			refusal = result
		}
		switch {
		case refusal != "" || o.Err != nil:
			if refusal == "" || o.Err == nil || !strings.Contains(o.Err.Error(), refusal) {
				t.Errorf("%s: error %v, want %q", file, o.Err, refusal)
			}
		case strconv.Itoa(o.Moves) != moves || result != "" && result != resultOf(o.Game):
			t.Errorf("%s: %d moves, %s; want %s, %s", file, o.Moves, resultOf(o.Game), moves, result)
		default:
			if _, err := attest.Verify(testkit.Must(transcript.ParseHistory(testkit.Must(json.Marshal(o.History))))); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
	if checked == 0 || checked != len(rows) {
		t.Errorf("checked %d of %d rows", checked, len(rows))
	}
}

func resultOf(g replay.Game) string {
	if g.End.Result == nil {
		return "unfinished"
	}
	return g.End.Result.Text
}
