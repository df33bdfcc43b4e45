// Package api serves a referee over HTTP. [New] returns the handler for every route, with the
// OpenAPI document at /openapi.json.
package api

import (
	"cmp"
	"net/http"
	"net/netip"
	"runtime/debug"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/inside"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// Config sets the API up. Its zero value serves with the default limits.
type Config struct {
	// Region, Peers and Bot are shown by /v1/info.
	Region string
	Peers  []Peer
	Bot    *transcript.Player
	// Origins are the web origins that may call the API; none means any.
	Origins []string
	// Proxies are the only addresses whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	Limits  Limits
	// Page, if set, serves the paths that are not the API's.
	Page http.Handler
	Log  zerolog.Logger
}

// Peer is a keeper of another region.
type Peer = wire.Peer

type server struct {
	Config
	referee  *referee.Referee
	inside   inside.Referee
	domain   transcript.Domain
	limits   *limiter
	replicas *http.Client
	// faults logs a few errors a second: when the store is lost, every request has one.
	faults zerolog.Logger
}

// New returns the API of a referee.
func New(ref *referee.Referee, cfg Config) http.Handler {
	cfg.Limits = cfg.Limits.withDefaults()
	s := &server{Config: cfg, referee: ref, inside: inside.Of(ref), domain: ref.Info().Domain}
	s.limits, s.replicas = newLimiter(cfg.Limits), newReplicaClient()
	s.faults = cfg.Log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Second})

	router := chi.NewRouter()
	router.Use(s.logged, cors.Handler(cors.Options{
		AllowedOrigins: cfg.Origins,
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodPut},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Retry-After"},
		MaxAge:         7200,
	}))
	router.Post("/v1/games/{id}/steps", s.step)
	router.Group(func(limited chi.Router) {
		limited.Use(s.limited)
		limited.Get("/v1/games/{id}/events", s.gameEvents)
		limited.Get("/v1/events", s.events)
		doc := newDocument(limited)
		s.keeperRoutes(doc)
		s.gameRoutes(doc)
		s.historyRoutes(doc)
		s.reportRoutes(doc)
		describe(doc)
	})
	if cfg.Page != nil {
		router.Get("/", cfg.Page.ServeHTTP)
		router.Get("/{file}", cfg.Page.ServeHTTP)
		router.Get("/assets/*", cfg.Page.ServeHTTP)
	}
	noRoute := func(w http.ResponseWriter, r *http.Request) {
		s.refuse(w, wire.NotFound.Errorf("no route takes %.10s at that path: see /openapi.json", r.Method))
	}
	router.NotFound(noRoute)
	router.MethodNotAllowed(noRoute)
	return router
}

// logged answers a panic with a problem, and logs each request at debug level.
func (s *server) logged(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if p := recover(); p != nil {
				s.Log.Error().Any("panic", p).Bytes("stack", debug.Stack()).Str("path", r.URL.Path).Msg("a handler failed")
				s.refuse(w, wire.Unavailable.Errorf("the keeper failed on this request; its log says why"))
			}
		}()
		w.Header().Set("X-Content-Type-Options", "nosniff")
		line := s.Log.Debug()
		if !line.Enabled() {
			next.ServeHTTP(w, r)
			return
		}
		started, counted := time.Now(), middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		next.ServeHTTP(counted, r)
		line.Str("method", r.Method).Str("path", r.URL.Path).Int("status", cmp.Or(counted.Status(), http.StatusOK)).
			Stringer("from", s.clientOf(r)).Dur("ms", time.Since(started)).Msg("request")
	})
}
