package api

import (
	"bytes"
	"context"
	"crypto/subtle"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/internal/textfile"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// maxBody limits every body but a whole game's: a history or a peer clock's report.
const maxBody = 128 << 10

// request is what limits and forwarding need to know of an HTTP request.
type request struct {
	method, path string
	body         []byte
	client       netip.Addr
	// relayed is set if another replica passed the request on, having applied the limits.
	relayed bool
	// status is that of the owner's answer, if the request was passed on from here.
	status int
}

type requestKey struct{}

func requestOf(ctx context.Context) *request { return ctx.Value(requestKey{}).(*request) }

// limited counts a request against its client's limit, and reads its body.
func (s *server) limited(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		req, limit := s.requestFrom(r), int64(maxBody)
		if strings.HasSuffix(req.path, "/history") || strings.HasSuffix(req.path, "/report") {
			limit = textfile.MaxHistory
		}
		var err error
		if strings.HasPrefix(req.path, "/v1/") {
			err = s.limits.request(req)
		}
		if err == nil && r.Method != http.MethodGet {
			err = s.readBody(w, r, req, limit)
		}
		if err != nil {
			s.refuse(w, err)
			return
		}
		r = r.WithContext(context.WithValue(r.Context(), requestKey{}, req))
		// Every body and answer is JSON, whatever curl or a browser says.
		r.Body = io.NopCloser(bytes.NewReader(req.body))
		r.Header.Set("Content-Type", "application/json")
		r.Header.Del("Accept")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

func (s *server) requestFrom(r *http.Request) *request {
	secret := r.Header.Get(replicaHeader)
	return &request{
		method: r.Method, path: r.URL.EscapedPath(), client: s.clientOf(r),
		relayed: secret != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(s.inside.ReplicaSecret())) == 1,
	}
}

// readBody returns with the body's last byte, or as soon as it is too large or too slow.
func (s *server) readBody(w http.ResponseWriter, r *http.Request, req *request, limit int64) error {
	var body []byte
	var err error
	if r.ContentLength <= limit {
		deadlines := http.NewResponseController(w)
		_ = deadlines.SetReadDeadline(time.Now().Add(s.Limits.BodyTime))
		if body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, limit)); err == nil {
			_ = deadlines.SetReadDeadline(time.Time{})
		}
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over || r.ContentLength > limit {
		return wire.TooLarge.Errorf("the body is over this route's limit of %d bytes", limit)
	}
	if err != nil {
		return transcript.BadRequest.Errorf("the body did not arrive whole within %v: send it again", s.Limits.BodyTime)
	}
	req.body = bytes.TrimPrefix(body, []byte("\ufeff"))
	return nil
}

// clientOf returns who a request counts against: the nearest address that is not one of our
// proxies. An IPv6 client is its /64, since it can use every address there.
func (s *server) clientOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	client := peer.Addr().Unmap()
	isProxy := func(p netip.Prefix) bool { return p.Contains(client) }
	if slices.ContainsFunc(s.Proxies, isProxy) {
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		for i := len(hops) - 1; i >= 0 && slices.ContainsFunc(s.Proxies, isProxy); i-- {
			hop, err := netip.ParseAddr(strings.TrimSpace(hops[i]))
			if err != nil {
				break
			}
			client = hop.Unmap()
		}
	}
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}
