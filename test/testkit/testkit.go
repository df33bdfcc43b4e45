// Package testkit finds what tests need outside their package: programs, data and the real binary.
// Start with [Keeper] to run that binary, or with [Redis] or [Tool] for another program.
package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Root returns the path of a file in this repository.
func Root(path ...string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{here, "..", "..", ".."}, path...)...)
}

// Tool returns the path of a program. Without it the test fails in CI, and elsewhere is skipped
// with the name of the Debian package to install.
func Tool(t testing.TB, name, debianPackage string) string {
	t.Helper()
	// Debian puts games and servers outside many users' PATH.
	for _, candidate := range []string{name, "/usr/games/" + name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	why := name + " is missing: install the package " + debianPackage
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	Skip(t, why)
	return ""
}

// Skip skips a test, and adds the reason to the list that scripts/test prints.
func Skip(t testing.TB, why string) {
	t.Helper()
	if list, err := os.OpenFile(os.Getenv("KEEPER_TEST_SKIPS"), os.O_APPEND|os.O_WRONLY, 0); err == nil {
		_, _ = list.WriteString(why + "\n")
		_ = list.Close()
	}
	t.Skip(why)
}

// Shared returns the path of outside data, which is kept beside the repository because it has its
// own licences. The test is skipped where it is absent.
func Shared(t testing.TB, path ...string) string {
	t.Helper()
	full := Root(append([]string{"..", "shared"}, path...)...)
	if _, err := os.Stat(full); err != nil {
		Skip(t, "no outside data at "+full)
	}
	return full
}

// Must returns v, and fails the test by a panic on an error: testkit.Must(os.ReadFile(path)).
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
