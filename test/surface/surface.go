// Package surface guards the promise that a program written against a release keeps working. Its
// tests flatten each public surface to one fact a line, and compare that with a committed list.
// Start with [Check].
package surface

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/test/testkit"
)

var extend = flag.Bool("extend", false, "add new facts to the promised surfaces")

// Check fails if a promised fact no longer holds, or if a new one has not been promised. The flag
// -extend promises new facts; nothing withdraws one.
func Check(t *testing.T, surface string, facts []string) {
	t.Helper()
	path := testkit.Root("test", "surface", "testdata", surface+".txt")
	promised := strings.FieldsFunc(string(testkit.Must(os.ReadFile(path))), func(r rune) bool { return r == '\n' })
	for _, fact := range promised {
		if !slices.Contains(facts, fact) {
			t.Errorf("an incompatible change: this no longer holds: %s", fact)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, facts))))
	if *extend {
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, fact := range all {
		if !slices.Contains(promised, fact) {
			t.Errorf("new, and a promise for good once released; run this test with -extend to make it: %s", fact)
		}
	}
}
