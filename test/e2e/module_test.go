package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/test/testkit"
)

func TestAnotherModuleImportsTheClientAndPlaysTheManualsGame(t *testing.T) {
	t.Parallel()
	source := string(testkit.Must(os.ReadFile(testkit.Root("examples", "game", "main.go"))))
	if page := testkit.Must(os.ReadFile(testkit.Root("docs", "go.md"))); !strings.Contains(string(page), source[strings.Index(source, "func main"):]) {
		t.Error("docs/go.md does not show examples/game/main.go as it is")
	}

	dir := t.TempDir()
	goLine := regexp.MustCompile(`(?m)^go .*\n`).Find(testkit.Must(os.ReadFile(testkit.Root("go.mod"))))
	for name, text := range map[string]string{
		"main.go": source,
		"go.mod":  fmt.Sprintf("module example.com/app\n%s", goLine),
		"go.work": fmt.Sprintf("%suse .\nuse %q\n", goLine, testkit.Root()),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.CommandContext(t.Context(), "go", "run", ".", testkit.Keeper(t, nil, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir()).URL)
	run.Dir, run.Env = dir, append(os.Environ(), "GOWORK="+filepath.Join(dir, "go.work"), "GOFLAGS=")
	if out, err := run.CombinedOutput(); err != nil || !strings.HasSuffix(string(out), "W+7.5\n") {
		t.Errorf("%v\n%s", err, out)
	}
}
