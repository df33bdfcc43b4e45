package api_test

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/pebblestore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
)

// BenchmarkStep is one step through the handler and a synced store, with no network: the thing to
// profile. keeper bench gives the figures.
func BenchmarkStep(b *testing.B) {
	store := testkit.Must(pebblestore.Open(b.TempDir(), zerolog.Nop()))
	defer store.Close()
	ref := testkit.Must(referee.New(context.Background(), referee.Config{Key: fixture.Referee, Store: store, StartGrace: time.Hour}))
	if err := ref.Start(); err != nil {
		b.Fatal(err)
	}
	defer ref.Close()

	var requests []*http.Request
	for r := rand.New(rand.NewPCG(1, 1)); len(requests) < b.N; {
		terms := fixture.Terms()
		terms.Board.Size = 19
		g := fixture.NewGame(fixture.Domain, terms)
		if _, _, err := ref.Admit(context.Background(), admission(g)); err != nil {
			b.Fatal(err)
		}
		for range 250 {
			body := testkit.Must(json.Marshal(wire.Submission{SignedStep: next(g, fixture.RandomMove(r, g.State).String())}))
			requests = append(requests, httptest.NewRequest(http.MethodPost, "/v1/games/"+g.State.ID.Hex()+"/steps", bytes.NewReader(body)))
		}
	}
	handler := api.New(ref, api.Config{Log: zerolog.Nop()})
	b.ReportAllocs()
	b.ResetTimer()
	for _, request := range requests[:b.N] {
		answer := httptest.NewRecorder()
		if handler.ServeHTTP(answer, request); answer.Code != http.StatusOK {
			b.Fatal(answer.Body)
		}
	}
}
