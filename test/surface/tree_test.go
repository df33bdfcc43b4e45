package surface

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/test/testkit"
)

func TestNothingUnderInternalImportsWhatIsBuiltOnIt(t *testing.T) {
	files := 0
	err := filepath.WalkDir(testkit.Root("internal"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		files++
		for _, spec := range testkit.Must(parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)).Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/tachiai-go/keeper/")
			top, _, _ := strings.Cut(imported, "/")
			if ours && slices.Contains([]string{"referee", "api", "client", "cmd"}, top) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func TestInternalHasAtMostTwelveFolders(t *testing.T) {
	entries := testkit.Must(os.ReadDir(testkit.Root("internal")))
	if folders := slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() }); len(folders) > 12 {
		t.Errorf("internal has %d folders: %v", len(folders), folders)
	}
}
