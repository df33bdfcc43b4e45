package api

import (
	"bytes"
	"crypto/subtle"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-chi/chi/v5"

	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// These limit every body but a whole game's. Values are counted before decoding, since two bytes
// of JSON can become a struct of hundreds.
const (
	maxBody       = 128 << 10
	maxValues     = 8192
	maxGameValues = 80_000
)

// request is an HTTP request as the handlers see it.
type request struct {
	*http.Request
	share
	w http.ResponseWriter
	// id is the path's {id}, if it has one.
	id   common.Hash
	body []byte
	// relayed is set if another replica passed the request on, having counted it.
	relayed bool
	// proxied is set if it came through a listed proxy, which hides its client from the cap on connections.
	proxied bool
	// status is what a successful answer will have.
	status int
}

// share is what a request or a stream holds of its address's limits.
type share struct {
	limits *limiter
	// client is the address that it counts against.
	client    netip.Addr
	heldBytes int
	// leave ends the request's turn for the processor. It is nil if the request has none.
	leave func()
}

func (s *server) newRequest(w http.ResponseWriter, r *http.Request) *request {
	req := &request{Request: r, share: share{limits: s.limits, client: s.clientOf(r)}, w: w, relayed: s.isReplica(r), status: http.StatusOK}
	if !req.relayed {
		req.proxied = s.isProxy(parseHop(r.RemoteAddr))
		s.unlisted.observe(s, r)
	} else if client, err := netip.ParseAddr(r.Header.Get(clientHeader)); err == nil {
		req.client = client
	}
	return req
}

func (s *server) isReplica(r *http.Request) bool {
	secret := r.Header.Get(replicaHeader)
	return secret != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(s.referee.ReplicaSecret())) == 1
}

// header returns the answer's headers.
func (req *request) header() http.Header { return req.w.Header() }

// finish gives back all that is held.
func (s *share) finish() {
	s.endTurn()
	_ = s.hold(0)
}

// read reads the path's id and the body. It returns with the body's last byte, or as soon as that
// is too large or too slow.
func (req *request) read(op operation) error {
	if strings.Contains(op.route, "{id}") && req.id.UnmarshalText([]byte(chi.URLParam(req.Request, "id"))) != nil {
		return unreadable("an id is 0x and 64 hex digits")
	}
	if req.Method == http.MethodGet {
		return nil
	}
	limit, values := int64(maxBody), maxValues
	if op.wholeGame {
		limit, values = userfile.MaxHistory, maxGameValues
	}
	if req.proxied {
		if !req.limits.arriving(req.client, 1) {
			req.header().Set("Connection", "close") // or net/http would wait for the body before it answers
			return wire.RateLimited.Errorf("too many bodies are still arriving from this address: finish or close them")
		}
		defer req.limits.arriving(req.client, -1)
	}
	var body []byte
	var err error
	if req.ContentLength <= limit {
		body, err = io.ReadAll(&heldReader{req: req, from: http.MaxBytesReader(req.w, req.Body, limit)})
		req.endTurn()
	}
	_, over := errors.AsType[*http.MaxBytesError](err)
	switch {
	case over || req.ContentLength > limit:
		return wire.TooLarge.Errorf("the body is over this route's limit of %d bytes", limit)
	case errors.Is(err, wire.RateLimited):
		return err
	case err != nil:
		return transcript.BadRequest.Errorf("the body did not arrive whole within %v: send it again", req.limits.BodyTime)
	case bytes.Count(body, []byte(",")) > values:
		return transcript.BadRequest.Errorf("the body has more than %d values, which no request to this route needs", values)
	}
	_ = http.NewResponseController(req.w).SetReadDeadline(time.Time{})
	req.body, err = userfile.Text(body)
	if err != nil {
		return unreadable("body: " + err.Error())
	}
	return nil
}

// heldReader counts a body against its address as it arrives. A declared length costs its sender
// nothing, so it reserves nothing. Only a few of an address's large bodies are read at once.
type heldReader struct {
	req   *request
	from  io.Reader
	total int
}

func (r *heldReader) Read(p []byte) (int, error) {
	if r.total > freeBytes && r.req.leave == nil {
		if err := r.req.awaitTurn(receiving); err != nil {
			return 0, err
		}
	}
	n, err := r.from.Read(p)
	r.total += n
	if refusal := r.req.hold(r.total); refusal != nil {
		return 0, refusal
	}
	return n, err
}
