package packed

import (
	"reflect"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
)

func FuzzWhatDecodesIsStoredAndReadBackTheSame(f *testing.F) {
	g := fixture.NewGame(fixture.Domain, fixture.Terms()).Play("start", "E5", "pass", "pass", "propose E5", "flag")
	head := Head{Write: 1 << 63, Schedule: Schedule{Rev: 2, SinceMs: 3, Place: Stored, InPlay: true}, Summary: g.State.AppendSummary(nil)}
	if got, err := DecodeHead(head.Encode()); err != nil || !reflect.DeepEqual(got, head) {
		f.Fatalf("got %+v, %v", got, err)
	}
	f.Add(head.Encode())
	for _, e := range g.History.Entries {
		f.Add(EncodeEntry(&wire.Entry{Entry: e, Line: g.State.Line, Clocks: g.State.Clocks, DeadlineMs: new(int64(7))}, 9))
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		if h, err := DecodeHead(b); err == nil && len(h.Summary) > firstHeadSize {
			if again, err := DecodeHead(h.Encode()); err != nil || !reflect.DeepEqual(again, h) {
				t.Errorf("head %x reads back as %+v, %v", b, again, err)
			}
		}
		if e, err := DecodeEntry(b, 1, 9); err == nil {
			if again, err := DecodeEntry(EncodeEntry(&e, 9), 1, 9); err != nil || !reflect.DeepEqual(again, e) {
				t.Errorf("entry %x reads back as %+v, %v", b, again, err)
			}
		}
	})
}
