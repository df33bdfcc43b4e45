// Package testkit finds what tests need outside their package: programs, data and the real binary.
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
	stop := t.Skipf
	if os.Getenv("CI") != "" {
		stop = t.Fatalf
	}
	stop("%s is missing: install the package %s", name, debianPackage)
	return ""
}

// Shared returns the path of outside data, which is kept beside the repository because it has its
// own licences. The test is skipped where it is absent.
func Shared(t testing.TB, path ...string) string {
	t.Helper()
	full := Root(append([]string{"..", "shared"}, path...)...)
	if _, err := os.Stat(full); err != nil {
		t.Skipf("no outside data at %s", full)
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
