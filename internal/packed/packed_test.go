package packed

import (
	"bytes"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
)

func FuzzStoredValuesEncodeBackTheSame(f *testing.F) {
	f.Add(Head{Write: 1, Rev: 2, SinceMs: 3, InPlay: true}.Encode())
	for _, e := range fixture.NewGame(fixture.Domain, fixture.Terms()).Play("start", "E5", "pass", "pass", "propose E5", "flag").History.Entries {
		f.Add(EncodeEntry(e, 9))
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		if h, err := DecodeHead(b); err == nil && !bytes.Equal(h.Encode(), b) {
			t.Errorf("head %x encodes back as %x", b, h.Encode())
		}
		if e, err := DecodeEntry(b, 1, 9); err == nil && !bytes.Equal(EncodeEntry(e, 9), b) {
			t.Errorf("entry %x encodes back as %x", b, EncodeEntry(e, 9))
		}
	})
}
