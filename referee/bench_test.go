package referee_test

import (
	"math/rand/v2"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// BenchmarkLoad is what a game of 150 moves costs when it is first needed, the store's read apart.
func BenchmarkLoad(b *testing.B) {
	ref := testkit.Must(referee.New(ctx, referee.Config{Key: fixture.Matchmaker, Store: memstore.New()}))
	if err := ref.Start(); err != nil {
		b.Fatal(err)
	}
	defer ref.Close()
	terms := fixture.Terms()
	terms.Board.Size = 19
	g, r := fixture.NewGame(fixture.Domain, terms), rand.New(rand.NewPCG(1, 1))
	for g.State.Seq < 150 {
		_ = g.Add(fixture.RandomMove(r, g.State), &transcript.Stamp{AtMs: terms.StartAtMs})
	}
	testkit.Must(ref.Upload(ctx, g.History)) // a mirror, which is never kept in memory
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(ref.Game(ctx, g.State.ID))
	}
}
