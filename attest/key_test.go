package attest_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
)

var secret = fixture.KeyHex("referee")[len("0x"):]

func load(t *testing.T, text string) (*attest.Key, error) {
	path := filepath.Join(t.TempDir(), "referee.key")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return attest.LoadKey(path)
}

func TestASavedKeyIsPrivateAndNeverReplaced(t *testing.T) {
	dir, key := t.TempDir(), attest.NewKey()
	path := filepath.Join(dir, "referee.key")
	if err := key.Save(path); err != nil {
		t.Fatal(err)
	}
	if err := attest.NewKey().Save(path); !errors.Is(err, fs.ErrExist) {
		t.Errorf("saving over it: %v", err)
	}
	if got := testkit.Must(attest.LoadKey(path)); got.Address() != key.Address() {
		t.Errorf("saved %v and loaded %v", key, got)
	}
	if mode, files := testkit.Must(os.Stat(path)).Mode(), testkit.Must(os.ReadDir(dir)); mode != 0o600 || len(files) != 1 {
		t.Errorf("mode %v, files %v", mode, files)
	}
}

func TestAKeyFileReadsAsEditorsSaveIt(t *testing.T) {
	utf16 := testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(secret + "\r\n"))
	for i, text := range []string{secret, "0x" + secret + "\r\n", "\n  0X" + strings.ToUpper(secret) + " \n\n", "\ufeff" + secret, utf16} {
		if key, err := load(t, text); err != nil || key.Address() != fixture.Referee.Address() {
			t.Errorf("form %d: %v, %v", i, key, err)
		}
	}
}

func TestABadKeyIsRefusedAndNotQuoted(t *testing.T) {
	for i, text := range []string{"", secret[:63], secret + "0", secret + "\n" + secret, "key=" + secret, strings.Repeat("0", 64), strings.Repeat("f", 64), strings.Repeat(secret, 100)} {
		if _, err := load(t, text); err == nil || strings.Contains(err.Error(), secret[:16]) || !strings.Contains(err.Error(), "referee.key") {
			t.Errorf("form %d: %v", i, err)
		}
	}
}

func TestPrintingAKeyShowsOnlyItsAddress(t *testing.T) {
	key := fixture.Referee
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%x", "%d"} {
		for _, v := range []any{key, *key} {
			if got := fmt.Sprintf(verb, v); got != "key of "+key.Address().String() {
				t.Errorf("%s prints %s", verb, got)
			}
		}
	}
	if got := string(testkit.Must(json.Marshal(struct{ Signer attest.Signer }{key}))); got != `{"Signer":{}}` {
		t.Errorf("JSON holds %s", got)
	}
}
