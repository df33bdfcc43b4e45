package wire_test

import (
	"encoding/json"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Every field is filled at random, so one that is added to an entry cannot be forgotten.
func TestAnEntryIsWrittenAsEncodingJSONWritesIt(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	for i := range 2000 {
		value, _ := quick.Value(reflect.TypeFor[wire.Entry](), r)
		e := value.Interface().(wire.Entry)
		if i%4 > 0 {
			e.Step = transcript.Step{Seat: goban.Black + goban.Color(i%2), Kind: transcript.Play, Point: goban.PointAt(r.Intn(361), 19)}
			e.Due, e.Result = goban.Black+goban.Color(r.Intn(2)), nil
		}
		want, _ := json.Marshal(e)
		if got, err := wire.AppendEntry(nil, &e); err != nil || string(got) != string(want) {
			t.Fatalf("got  %s (%v)\nwant %s", got, err, want)
		}
	}
}

func BenchmarkEntry(b *testing.B) {
	played := fixture.NewGame(fixture.Domain, fixture.Terms()).Play("C3")
	e := wire.Entry{Entry: played.History.Entries[0], Due: goban.White, Clocks: played.State.Clocks, DeadlineMs: new(int64)}
	b.Run("by hand", func(b *testing.B) {
		for b.Loop() {
			_, _ = wire.AppendEntry(make([]byte, 0, 1024), &e)
		}
	})
	b.Run("by encoding/json", func(b *testing.B) {
		for b.Loop() {
			_, _ = json.Marshal(&e)
		}
	})
}
