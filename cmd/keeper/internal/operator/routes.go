// Package operator is how an operator reaches a running keeper: metrics, live exports, profiles, and
// the controls pause, resume and release. A keeper serves [Routes]; a command starts with [Find] or [At].
package operator

import (
	"context"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"
)

// Keeper is what the routes act on.
type Keeper struct {
	Export http.Handler
	// Unsettled lists the games that are not settled.
	Unsettled http.HandlerFunc
	// Controls are served as POST /NAME.
	Controls map[string]func(context.Context) error
}

// Routes returns the handler for a listener at addr. Only /metrics is open to all. The rest need the
// token or, if there is none, a program on this machine calling a loopback listener.
func Routes(k Keeper, addr net.Addr, token string) http.Handler {
	router := chi.NewRouter()
	router.Handle("/metrics", promhttp.Handler())
	private := router.With(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case token != "" && !hasToken(r, token):
				w.Header().Set("WWW-Authenticate", "Bearer")
				http.Error(w, "this needs the keeper's token: give it in KEEPER_OPERATOR_TOKEN or --operator-token-file", http.StatusUnauthorized)
			case token == "" && (!isLoopback(addr.String()) || !isDirect(r)):
				http.Error(w, "beyond loopback this needs a token: start the keeper with KEEPER_OPERATOR_TOKEN or --operator-token-file", http.StatusForbidden)
			default:
				next.ServeHTTP(w, r)
			}
		})
	})
	private.Method(http.MethodGet, "/export", k.Export)
	private.Get("/unsettled", k.Unsettled)
	private.Mount("/debug", middleware.Profiler())
	for name, control := range k.Controls {
		private.Post("/"+name, func(w http.ResponseWriter, r *http.Request) {
			if err := control(r.Context()); err != nil {
				http.Error(w, err.Error(), http.StatusServiceUnavailable)
				return
			}
			zerolog.Ctx(r.Context()).Warn().Str("control", name).Str("from", r.RemoteAddr).Msg("the operator has acted")
			w.WriteHeader(http.StatusNoContent)
		})
	}
	return router
}

// hasToken also takes the token as a password, which is how go tool pprof can send one.
func hasToken(r *http.Request, token string) bool {
	given, isBearer := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if !isBearer {
		_, given, _ = r.BasicAuth()
	}
	return subtle.ConstantTimeCompare([]byte(given), []byte(token)) == 1
}

// isDirect reports whether a request was made by a local program for itself. It is not if a web page
// made it, even under a name that it has pointed at loopback, or if a proxy shows that it passed it on.
func isDirect(r *http.Request) bool {
	for _, header := range []string{"Origin", "Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip", "Via"} {
		if r.Header.Get(header) != "" {
			return false
		}
	}
	site := r.Header.Get("Sec-Fetch-Site")
	fromPage := site != "" && site != "none" && site != "same-origin"
	// A bare proxy_pass in nginx adds no header, but has long spoken HTTP/1.0.
	return isLoopback(r.Host) && !fromPage && r.ProtoAtLeast(1, 1)
}

func isLoopback(hostPort string) bool {
	host, _, err := net.SplitHostPort(hostPort)
	if err != nil {
		host = strings.Trim(hostPort, "[]")
	}
	addr, _ := netip.ParseAddr(host)
	return addr.IsLoopback() || strings.EqualFold(host, "localhost")
}
