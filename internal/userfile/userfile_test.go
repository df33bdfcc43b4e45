package userfile_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/internal/userfile"
)

func TestAByteOrderMarkMakesNoDifference(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	for saved, want := range map[string]string{
		"": "", "é": "é", "\ufeffé": "é", "\xff\xfe\xe9\x00": "é", "\xfe\xff\x00\xe9": "é",
		"\x95\x5c": "\x95\x5c", // another charset is left for the caller to decode
	} {
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		read, readErr := userfile.Read(path, 2)
		text, textErr := userfile.Text([]byte(saved))
		if string(read) != want || string(text) != want || readErr != nil || textErr != nil {
			t.Errorf("%q: Read gives %q (%v) and Text %q (%v), want %q", saved, read, readErr, text, textErr, want)
		}
	}
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	if _, err := userfile.Read("/dev/zero", 100); err == nil || !strings.Contains(err.Error(), "over the limit of 100 bytes") {
		t.Error(err)
	}
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "file")
	if err := userfile.Create(path, userfile.Bytes([]byte("old"))); err != nil {
		t.Fatal(err)
	}
	if err := userfile.Create(path, userfile.Bytes([]byte("new"))); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a second Create: %v", err)
	}
	if err := userfile.Replace(path, func(io.Writer) error { return io.ErrShortWrite }); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("a failed Replace: %v", err)
	}
	text, _ := os.ReadFile(path)
	if names, _ := os.ReadDir(folder); string(text) != "old" || len(names) != 1 {
		t.Errorf("the file holds %q, in %v", text, names)
	}
}

func TestReplaceWritesThroughALinkAndIntoAPipe(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), userfile.Replace(link, userfile.Bytes([]byte("new"))))
	if text, _ := os.ReadFile(target); err != nil || string(text) != "new" {
		t.Errorf("the link's target holds %q (%v)", text, err)
	}

	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	err = errors.Join(userfile.Replace(fmt.Sprint("/dev/fd/", w.Fd()), userfile.Bytes([]byte("piped"))), w.Close())
	if text, _ := io.ReadAll(r); err != nil || string(text) != "piped" {
		t.Errorf("the pipe got %q (%v)", text, err)
	}
}
