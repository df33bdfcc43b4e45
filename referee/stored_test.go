package referee

import (
	"bytes"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
)

func FuzzStoredValuesEncodeBackTheSame(f *testing.F) {
	f.Add(head{Write: 1, Rev: 2, SinceMs: 3, InPlay: true}.encode())
	for _, e := range fixture.NewGame(fixture.Domain, fixture.Terms()).Play("start", "E5", "pass", "pass", "propose E5", "flag").History.Entries {
		f.Add(encodeEntry(e, 9))
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		if h, err := decodeHead(b); err == nil && !bytes.Equal(h.encode(), b) {
			t.Errorf("head %x encodes back as %x", b, h.encode())
		}
		if e, err := decodeEntry(b, 1, 9); err == nil && !bytes.Equal(encodeEntry(e, 9), b) {
			t.Errorf("entry %x encodes back as %x", b, encodeEntry(e, 9))
		}
	})
}
