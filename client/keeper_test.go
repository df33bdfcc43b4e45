package client_test

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
)

// house is the real referee and API, which a test can stop and start on the same store.
type house struct {
	t      *testing.T
	config referee.Config
	api    api.Config

	mu      sync.Mutex
	referee *referee.Referee
	handler http.Handler
}

// lasting is a store that outlives its referee.
type lasting struct{ referee.Store }

func (lasting) Close() error { return nil }

func newHouse(t *testing.T, key attest.Signer) *house {
	h := &house{t: t, config: referee.Config{
		Store: lasting{memstore.New()}, Key: key, KeyIsNew: true, AnyClock: true, StartGrace: 30 * time.Second, ReconnectGrace: 5 * time.Second,
	}}
	t.Cleanup(h.stop)
	return h
}

// withHouse runs a test in virtual time.
func withHouse(t *testing.T, test func(t *testing.T, h *house, keeper *client.Keeper)) {
	synctest.Test(t, func(t *testing.T) {
		h := newHouse(t, fixture.Referee).start()
		test(t, h, testkit.Must(client.Dial(t.Context(), "http://keeper.test/", via(h))))
	})
}

func (h *house) start() *house {
	ref := testkit.Must(referee.New(context.Background(), h.config))
	wantError(h.t, ref.Start(), nil)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.referee, h.handler = ref, api.New(ref, h.api)
	return h
}

func (h *house) stop() {
	h.mu.Lock()
	ref := h.referee
	h.referee, h.handler = nil, nil
	h.mu.Unlock()
	if ref != nil {
		_ = ref.Close()
	}
}

func (h *house) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	handler := h.handler
	h.mu.Unlock()
	if handler == nil {
		http.Error(w, "the keeper is down", http.StatusBadGateway)
		return
	}
	handler.ServeHTTP(w, r)
}

func offerAt(keeper *client.Keeper) *client.Offer {
	offer := keeper.Offer(client.Player(fixture.BlackWallet, fixture.BlackKey), client.Player(fixture.WhiteWallet, fixture.WhiteKey), client.RankedClock(time.Minute))
	offer.Terms.Board.Size = 9
	return offer
}

func seatBoth(t *testing.T, keeper *client.Keeper, offer *client.Offer) (black, white *client.Game) {
	id := testkit.Must(keeper.Admit(t.Context(), offer, fixture.BlackWallet, fixture.WhiteWallet))
	black, white = testkit.Must(keeper.Join(t.Context(), id, fixture.BlackKey)), testkit.Must(keeper.Join(t.Context(), id, fixture.WhiteKey))
	t.Cleanup(func() { _, _ = black.Close(), white.Close() })
	return black, white
}

// due waits for a seat's turn.
func due(t *testing.T, game *client.Game) *client.Game {
	testkit.Must(game.Turn(t.Context()))
	return game
}
