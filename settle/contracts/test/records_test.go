package contracts_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestAgreesWithGoOnRealRecords(t *testing.T) {
	files := testkit.Must(filepath.Glob(filepath.Join(testkit.Shared(t, "games"), "*", "*.sgf")))
	if !long() {
		files = everyNth(files, 6)
	}
	c, played, costs := newChain(t), 0, []uint64{}
	for _, path := range histories(t, files...) {
		played++
		g := signedFor(t, c.Domain, path)
		terms := g.History.Terms
		c.replayAlike(terms, testkit.Must(calldata.Pack(g.History.Entries, terms.Board.Size)))
		c.expect("", c.dispute(g))

		// The gas table's flagged game is of random moves; here are real ones, cut off at the same length.
		if n := 301; terms.Board.Size == 19 && terms.Ranked() && len(g.History.Entries) > n && prefix(g.History, n).State.Phase == transcript.Playing {
			flagged := prefix(g.History, n).Play("flag")
			costs = append(costs, c.send(submit(flagged))+c.resolve(flagged))
		}
	}
	if played < len(files)*3/4 || len(costs) == 0 {
		t.Fatalf("only %d games of %d files were played, and %d were long", played, len(files), len(costs))
	}
	slices.Sort(costs)
	t.Logf("%d games agree; %d flagged after 300 moves settle for %d gas at the median and %d at most", played, len(costs), costs[len(costs)/2], slices.Max(costs))
	if slices.Max(costs) > flaggedLimit {
		t.Errorf("a real game of 300 moves is over the limit of %d gas", flaggedLimit)
	}
}

func TestCountsRealTerritoryRecordsAsRecorded(t *testing.T) {
	c, folder := newChain(t), testkit.Shared(t, "territory")
	rows := strings.Split(strings.TrimSpace(string(testkit.Must(os.ReadFile(filepath.Join(folder, "expected.tsv"))))), "\n")[1:]
	var files []string
	for _, row := range rows {
		files = append(files, filepath.Join(folder, strings.Fields(row)[0]))
	}
	paths := histories(t, files...)
	if len(paths) != len(rows) {
		t.Fatalf("%d records give %d histories", len(rows), len(paths))
	}
	for i, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			c, g, recorded := c.in(t), signedFor(t, c.Domain, path), strings.Fields(rows[i])[1]
			c.counts(g.History, recorded)
			c.commit(g)
			c.settled(g, strings.TrimRight(recorded, ".0123456789"))
		})
	}
}

// histories has keeper replay turn records into histories, and returns their paths in order of name.
// A record that is outside the rules gives none.
func histories(t *testing.T, records ...string) []string {
	folder := t.TempDir()
	testkit.Start(t, nil, testkit.Binary(t), append([]string{"replay", "--history", folder}, records...)...).Wait()
	return testkit.Must(filepath.Glob(filepath.Join(folder, "*.json")))
}

func everyNth(all []string, n int) (some []string) {
	for chunk := range slices.Chunk(all, n) {
		some = append(some, chunk[0])
	}
	return some
}

// signedFor returns the game in a history's file as the fixture's keys would sign it in a domain.
func signedFor(t *testing.T, d transcript.Domain, path string) *fixture.SignedGame {
	var h transcript.History
	if err := json.Unmarshal(testkit.Must(os.ReadFile(path)), &h); err != nil {
		t.Fatal(err)
	}
	terms, keys := h.Terms, fixture.Terms()
	terms.Black, terms.White = keys.Black, keys.White
	// Gas varies by some thousands with a game's id and times, so these are the same on every run.
	terms.StartAtMs, terms.Salt = fixedStartMs, crypto.Keccak256Hash([]byte(filepath.Base(path)))
	if terms.Ranked() {
		terms.Referee = keys.Referee
	}
	g := fixture.NewGame(d, terms)
	for _, e := range h.Entries {
		if e.Stamp != nil {
			e.Stamp.AtMs += fixedStartMs - h.Terms.StartAtMs
		}
		if err := g.Add(e.Step, e.Stamp); err != nil {
			t.Fatal(err)
		}
	}
	return g
}
