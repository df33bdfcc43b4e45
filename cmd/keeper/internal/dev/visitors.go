package dev

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-chi/cors"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	maxVisitors = 256
	maxBody     = 64 << 10
	// A visitor who walks away from a casual game never loses on time, so the bot must leave by itself.
	longestVisit = 12 * time.Hour
)

// host seats the bot against visitors.
type host struct {
	*World
	life context.Context
	url  string

	mu     sync.Mutex
	seated map[common.Hash]bool
}

// Handler adds POST /dev/games and POST /dev/gas to the API of the keeper at a URL. The bot plays until ctx ends.
func (w *World) Handler(ctx context.Context, url string, api http.Handler) http.Handler {
	h := &host{World: w, life: ctx, url: url, seated: map[common.Hash]bool{}}
	routes := map[string]http.Handler{"/dev/games": route(h.admit), "/dev/gas": route(w.giveGas)}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if own := routes[r.URL.Path]; own != nil && (r.Method == http.MethodPost || r.Method == http.MethodOptions) {
			own.ServeHTTP(w, r)
		} else {
			api.ServeHTTP(w, r)
		}
	})
}

// route serves JSON to pages of any origin.
func route[T any](create func(context.Context, *json.Decoder) (T, error)) http.Handler {
	return cors.AllowAll().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var answer any
		status, kind := http.StatusCreated, "application/json"
		answer, err := create(r.Context(), json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)))
		if err != nil {
			problem := wire.ProblemOf(err)
			answer, status, kind = problem, problem.Status, "application/problem+json"
		}
		w.Header().Set("Content-Type", kind)
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(answer)
	}))
}

func (h *host) admit(ctx context.Context, body *json.Decoder) (game wire.Game, _ error) {
	var a wire.Admission
	if err := body.Decode(&a); err != nil {
		return game, transcript.BadRequest.Errorf(`send {"terms": …, "signatures": {"black": …}}: %w`, err)
	}
	if a.Terms.White != h.Bot {
		return game, transcript.InvalidTerms.Errorf("terms.white must be the bot: copy it from GET /v1/info")
	}
	k, err := client.Dial(ctx, h.url)
	if err != nil {
		return game, err
	}
	offer := &client.Offer{Domain: h.Channel.Domain, Terms: a.Terms, Signatures: a.Signatures}
	id := offer.ID()

	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.seated) >= maxVisitors && !h.seated[id] {
		return game, wire.Full.Errorf("the bot is in %d games: finish one first", maxVisitors)
	}
	if _, err := k.Admit(ctx, offer, h.bot); err != nil {
		return game, err
	}
	if !h.seated[id] {
		h.seated[id] = true
		go h.visit(k, id)
	}
	return k.Summary(ctx, id)
}

func (h *host) visit(k *client.Keeper, id common.Hash) {
	ctx, cancel := context.WithTimeout(h.life, longestVisit)
	defer cancel()
	// If the bot fails, its clock runs out, or the same request seats it again.
	_ = seat(ctx, k, id, h.bot, bot.Simple{Think: 300 * time.Millisecond})
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.seated, id)
}
