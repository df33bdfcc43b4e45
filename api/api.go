// Package api serves a referee over HTTP. Start with [New], which returns the handler of every route,
// with the OpenAPI document at /openapi.json.
//
// A request passes its address's limits (limits.go), waits its turn for the processor (turns.go), and
// is answered here or passed to the replica that owns its game (forward.go). route.go shows the order.
package api

import (
	"cmp"
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"
	"github.com/rs/zerolog"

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
	// Probed says that the referee checks its public URL with [Probe]. Otherwise the API guesses
	// from its streams when players cannot reach it.
	Probed bool
	// Page, if set, serves the paths that are not the API's.
	Page http.Handler
	Log  zerolog.Logger
}

// Peer is a keeper of another region.
type Peer = wire.Peer

type server struct {
	Config
	referee    *referee.Referee
	domain     transcript.Domain
	router     chi.Router
	operations []operation
	limits     *limiter
	unlisted   unlistedProxy
	silence    silence
	replicas   *replicas
	// faults logs a few errors a second: when the store is lost, every request has one.
	faults zerolog.Logger
}

// New returns the API of a referee.
func New(ref *referee.Referee, cfg Config) http.Handler {
	cfg.Limits = cfg.Limits.withDefaults()
	s := &server{
		Config: cfg, referee: ref, domain: ref.Info().Domain, router: chi.NewRouter(),
		limits: newLimiter(cfg.Limits), replicas: newReplicas(),
		faults: cfg.Log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Second}),
	}
	if !cfg.Probed {
		s.silence.credit, s.silence.log = ref.Silent, s.faults
	}
	s.router.Use(s.logged, cors.Handler(cors.Options{
		AllowedOrigins: cfg.Origins,
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodPut},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Retry-After"},
		MaxAge:         7200,
	}))
	s.stepRoute()
	s.eventRoutes()
	s.keeperRoutes()
	s.gameRoutes()
	s.historyRoutes()
	s.reportRoutes()
	s.challengeRoutes()
	s.probeRoute()
	s.linkRoute()
	s.documentRoute()
	if cfg.Page != nil {
		s.router.Get("/", cfg.Page.ServeHTTP)
		s.router.Get("/{file}", cfg.Page.ServeHTTP)
		s.router.Get("/assets/*", cfg.Page.ServeHTTP)
	}
	noRoute := func(w http.ResponseWriter, r *http.Request) {
		s.refuse(w, wire.NotFound.Errorf("no route takes %.10s at that path: see /openapi.json", r.Method))
	}
	s.router.NotFound(noRoute)
	s.router.MethodNotAllowed(noRoute)
	return s.router
}

// maxHeaders bounds what a stream or a long poll keeps in memory of its request.
const maxHeaders = 100

// logged answers a panic with a problem, and logs each request at debug level.
func (s *server) logged(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer s.survive(func(err error) { s.refuse(w, err) })
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if r.ContentLength != 0 {
			// Set for every route, since net/http reads a body that the handler has left.
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(s.Limits.BodyTime))
		}
		if len(r.Header) > maxHeaders {
			s.refuse(w, wire.TooLarge.Errorf("the request has more than %d headers", maxHeaders))
			return
		}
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
