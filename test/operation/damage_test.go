package operation

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// Pebble takes damage near the end of its log for a torn write, and drops all that follows it.
func TestAFlippedBitInTheLogGivesNoSecondHistory(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		offset func(log []byte, g table) int
		want   transcript.Code
	}{
		"in the last heartbeat": {func(log []byte, _ table) int { return len(log) - 20 }, wire.Conflict},
		"in the last entry": {func(log []byte, g table) int {
			// The log's framing may split either signature, but not both.
			last := g.History.Entries[2]
			return max(bytes.Index(log, last.Signature), bytes.Index(log, last.Attestation))
		}, wire.GameFrozen},
		"in the admission": {func(log []byte, g table) int { return bytes.Index(log, g.State.ID[:]) }, wire.NotFound},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			k := serve(t, "--data", data)
			g := sit(t, k.URL, time.Minute)
			g.play(k.URL, "C3", "G7")
			rival := table{g.Fork(), t}
			g.play(k.URL, "E5")
			stop(t, k)

			path := slices.Max(testkit.Must(filepath.Glob(filepath.Join(data, "store", "*.log"))))
			log := testkit.Must(os.ReadFile(path))
			log[c.offset(log, g)] ^= 1
			save(t, path, string(log))

			url := serve(t, "--data", data).URL
			if a := g.admit(url); a.status == http.StatusCreated {
				t.Error("the game was admitted a second time")
			}
			rival.refused(url, "D4", c.want)
		})
	}
}
