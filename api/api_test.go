package api_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

type keeper struct {
	*testing.T
	url string
}

func serve(t *testing.T, cfg api.Config, store referee.Store) keeper {
	server := httptest.NewUnstartedServer(nil)
	url := "http://" + server.Listener.Addr().String()
	ref := testkit.Must(referee.New(context.Background(), referee.Config{Key: fixture.Referee, Store: store, URL: url, StartGrace: time.Hour}))
	if err := ref.Start(); err != nil {
		t.Fatal(err)
	}
	server.Config.Handler = api.New(ref, cfg)
	server.Start()
	t.Cleanup(func() { _ = ref.Close(); server.Close() })
	return keeper{t, url}
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

// do sends "METHOD /path". A string body goes as it is; headers are names and values in turn.
func (k keeper) do(route string, body any, headers ...string) reply {
	method, path, _ := strings.Cut(route, " ")
	text, raw := body.(string)
	if !raw && body != nil {
		text = string(testkit.Must(json.Marshal(body)))
	}
	r := testkit.Must(http.NewRequest(method, k.url+path, strings.NewReader(text)))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	answer, err := http.DefaultClient.Do(r)
	if err != nil {
		k.Fatal(err)
	}
	defer answer.Body.Close()
	return reply{answer.StatusCode, answer.Header, testkit.Must(io.ReadAll(answer.Body))}
}

func (k keeper) expect(r reply, status int, code transcript.Code) (p wire.Problem) {
	k.Helper()
	if code != "" {
		_ = json.Unmarshal(r.body, &p)
	}
	if r.status != status || p.Code != code || code != "" && (r.header.Get("Content-Type") != "application/problem+json" || p.Detail == "") {
		k.Fatalf("got %d %s %.300s, want %d %s", r.status, r.header.Get("Content-Type"), r.body, status, code)
	}
	return p
}

func admission(g *fixture.SignedGame) wire.Admission {
	return wire.Admission{Terms: g.History.Terms, Signatures: g.History.Signatures}
}

func (k keeper) admit() (g *fixture.SignedGame, path string) {
	k.Helper()
	g = fixture.NewGame(fixture.Domain, fixture.Terms())
	k.expect(k.do("POST /v1/games", admission(g)), 201, "")
	return g, "/v1/games/" + g.State.ID.Hex()
}

// next plays a step on the players' copy of the game, and returns its submission.
func next(g *fixture.SignedGame, text string) wire.SignedStep {
	parent := g.State.Line
	e := g.Play(text).History.Entries[g.State.Seq-1]
	return wire.SignedStep{Parent: parent, Step: e.Step, Signature: e.Signature}
}

func TestEveryRefusalHasItsCodeAndStatus(t *testing.T) {
	k := serve(t, api.Config{}, nil)
	g, path := k.admit()
	k.expect(k.do("POST /v1/games", admission(g)), 200, "")
	rival := next(g.Fork(), "D4")
	k.expect(k.do("POST "+path+"/steps", next(g, "E5")), 200, "")
	step := func(step string) string {
		return fmt.Sprintf(`{"parent": "%v", "step": %s, "signature": "%v"}`, g.State.Line, step, rival.Signature)
	}
	tampered := g.Fork().Play("D4").History
	tampered.Entries[1].Step.Point.Col++

	for _, c := range []struct {
		route  string
		body   any
		status int
		code   transcript.Code
		says   string
	}{
		{"POST " + path + "/steps", "{", 400, transcript.BadRequest, "body"},
		{"POST " + path + "/steps", strings.Repeat("[", 100_000), 400, transcript.BadRequest, "depth"},
		{"POST " + path + "/steps", strings.Repeat(" ", 200_000), 413, wire.TooLarge, "limit"},
		{"POST " + path + "/steps", step(`{"seat": "red", "kind": "pass"}`), 400, transcript.BadRequest, "red"},
		{"POST " + path + "/steps", step(`{"seat": "white", "kind": "pass", "point": "A1"}`), 400, transcript.BadRequest, "point"},
		{"POST " + path + "/steps", step(`{"seat": "white", "kind": "play", "point": "I5"}`), 400, transcript.BadRequest, "I5"},
		{"POST " + path + "/steps", step(`{"seat": "white", "kind": "play", "point": "t19"}`), 422, transcript.OffBoard, "9×9"},
		{"POST " + path + "/steps", step(`{"seat": "white", "kind": "pass"}`), 403, transcript.BadSignature, "key"},
		{"POST " + path + "/steps", rival, 409, wire.Conflict, "E5"},
		{"POST /v1/games/0x12/steps", rival, 400, transcript.BadRequest, "id"},
		{"POST /v1/games/" + g.State.Line.Hex() + "/steps", rival, 404, wire.NotFound, "no game"},
		{"GET /v1/games/" + g.State.Line.Hex() + "/events", nil, 404, wire.NotFound, "no game"},
		{"POST /v1/games", "", 400, transcript.BadRequest, "body"},
		{"POST /v1/games", "{}", 422, transcript.InvalidTerms, "wallet"},
		{"POST /v1/games", strings.Repeat(" ", 200_000), 413, wire.TooLarge, "limit"},
		{"POST " + path + "/approvals", `{"seat": "black", "signature": "0x00"}`, 422, transcript.WrongPhase, "no result"},
		{"PUT " + path + "/history", tampered, 403, transcript.BadSignature, "entry 2"},
		{"PUT /v1/games/" + g.State.Line.Hex() + "/history", g.History, 400, transcript.BadRequest, "path"},
		{"GET " + path + "/steps?waitMs=60001", nil, 400, transcript.BadRequest, "waitMs"},
		{"GET " + path + "/steps?after=-1", nil, 400, transcript.BadRequest, "after"},
		{"GET /v1/events", nil, 400, transcript.BadRequest, "player"},
		{"GET /v1/results?after=elsewhere-1", nil, 410, wire.CursorExpired, "store"},
		{"DELETE " + path, nil, 404, wire.NotFound, "DELETE"},
	} {
		p := k.expect(k.do(c.route, c.body), c.status, c.code)
		if !strings.Contains(p.Detail, c.says) || (c.status == 409) != (p.Line != nil) {
			t.Errorf("%s: %+v does not say %q, or has the head wrongly", c.route, p, c.says)
		}
	}
}

func TestHexIsReadInAnyCaseAndAnyContentTypeIsJSON(t *testing.T) {
	k := serve(t, api.Config{}, nil)
	g := fixture.NewGame(fixture.Domain, fixture.Terms())
	k.expect(k.do("POST /v1/games", admission(g), "Content-Type", "application/x-www-form-urlencoded"), 201, "")
	s, upper := next(g, "E5"), func(hex fmt.Stringer) string { return "0x" + strings.ToUpper(hex.String()[2:]) }
	r := k.do("POST /v1/games/"+upper(g.State.ID)+"/steps",
		fmt.Sprintf("\ufeff"+`{"parent": %q, "step": {"seat": "black", "kind": "play", "point": "e5"}, "signature": %q}`, upper(s.Parent), upper(s.Signature)))
	if k.expect(r, 200, ""); !bytes.Contains(r.body, []byte(s.Signature.String())) || !bytes.Contains(r.body, []byte(`"E5"`)) {
		t.Errorf("written back as %s", r.body)
	}
}

func TestAStreamResumesFromTheLastEventID(t *testing.T) {
	k := serve(t, api.Config{}, nil)
	g, path := k.admit()
	for _, move := range []string{"E5", "D4"} {
		k.expect(k.do("POST "+path+"/steps", next(g, move)), 200, "")
	}
	r := testkit.Must(http.NewRequest(http.MethodGet, k.url+path+"/events?after=0", nil))
	r.Header.Set("Last-Event-ID", "1")
	answer, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	k.expect(k.do("POST "+path+"/steps", next(g, "C3")), 200, "")
	var seen []string
	for lines := bufio.NewScanner(answer.Body); len(seen) < 3 && lines.Scan(); {
		if line := lines.Text(); strings.HasPrefix(line, "id:") || len(seen) == 0 && strings.HasPrefix(line, "event:") {
			seen = append(seen, line)
		}
	}
	if got := strings.Join(seen, ", "); got != "event: game, id: 2, id: 3" || answer.Header.Get("X-Accel-Buffering") != "no" {
		t.Errorf("got %s, with headers %v", got, answer.Header)
	}
}

func TestBrowsersMayCallFromTheConfiguredOrigins(t *testing.T) {
	k := serve(t, api.Config{Origins: []string{"https://app.example"}}, nil)
	for origin, want := range map[string]string{"https://app.example": "https://app.example", "https://other.example": ""} {
		r := k.do("OPTIONS /v1/games", nil, "Origin", origin, "Access-Control-Request-Method", "PUT", "Access-Control-Request-Headers", "content-type")
		if got := r.header.Get("Access-Control-Allow-Origin"); got != want {
			t.Errorf("%s is allowed as %q", origin, got)
		}
	}
}

// exhaust repeats a request until the limit refuses it.
func (k keeper) exhaust(do func() reply) {
	k.Helper()
	for range 1000 {
		if r := do(); r.status == http.StatusTooManyRequests {
			if k.expect(r, 429, wire.RateLimited); r.header.Get("Retry-After") == "" {
				k.Error("no Retry-After")
			}
			return
		}
	}
	k.Fatal("never limited")
}

func TestAFloodFromTheSameAddressDoesNotStopTheDueSeat(t *testing.T) {
	k := serve(t, api.Config{Limits: api.Limits{Requests: 1}}, nil)
	g, path := k.admit()
	for _, move := range []string{"E5", "D4", "C3"} {
		good := next(g, move)
		forged := good
		forged.Step.Point.Col++
		k.exhaust(func() reply { return k.do("POST "+path+"/steps", forged) })
		k.exhaust(func() reply { return k.do("GET "+path, nil) })
		k.expect(k.do("POST "+path+"/steps", good), 200, "")
	}
	k.expect(k.do("GET /readyz", nil), 200, "")
}

func TestForwardedAddressesCountOnlyFromProxies(t *testing.T) {
	limits := api.Limits{Requests: 1}
	direct, n := serve(t, api.Config{Limits: limits}, nil), 0
	direct.exhaust(func() reply {
		n++
		return direct.do("GET /v1/info", nil, "X-Forwarded-For", fmt.Sprintf("192.0.2.%d", n%250))
	})

	proxied := serve(t, api.Config{Limits: limits, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}, nil)
	proxied.exhaust(func() reply {
		n++
		return proxied.do("GET /v1/info", nil, "X-Forwarded-For", fmt.Sprintf("192.0.2.%d, 198.51.100.1", n%250))
	})
	proxied.expect(proxied.do("GET /v1/info", nil, "X-Forwarded-For", "198.51.100.2"), 200, "")
}

func TestAStrangerCannotUseUpAWalletsAdmissions(t *testing.T) {
	k := serve(t, api.Config{Limits: api.Limits{Admissions: 1}, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}, nil)
	k.exhaust(func() reply {
		return k.do("POST /v1/games", wire.Admission{Terms: fixture.Terms()}, "X-Forwarded-For", "192.0.2.1")
	})
	k.admit()
	n := 0
	k.exhaust(func() reply {
		n++
		return k.do("POST /v1/games", admission(fixture.NewGame(fixture.Domain, fixture.Terms())), "X-Forwarded-For", fmt.Sprintf("198.51.100.%d", n%250))
	})
}

func TestOpenStreamsAndSlowBodiesAreLimited(t *testing.T) {
	k := serve(t, api.Config{Limits: api.Limits{Streams: 1, BodyTime: 50 * time.Millisecond}}, nil)
	_, path := k.admit()
	stream, err := http.Get(k.url + path + "/events")
	if err != nil {
		t.Fatal(err)
	}
	k.expect(k.do("GET "+path+"/steps?waitMs=1", nil), 429, wire.RateLimited)
	stream.Body.Close()
	testkit.Eventually(t, "the stream's place", func() bool { return k.do("GET "+path+"/steps?waitMs=1", nil).status == 200 })

	conn := testkit.Must(net.Dial("tcp", strings.TrimPrefix(k.url, "http://")))
	defer conn.Close()
	fmt.Fprintf(conn, "POST %s/steps HTTP/1.1\r\nHost: keeper\r\nContent-Length: 100\r\n\r\n{", path)
	if answer := testkit.Must(io.ReadAll(conn)); !bytes.Contains(answer, []byte("did not arrive whole")) {
		t.Errorf("a stalled body got %s", answer)
	}
}

func TestAnyReplicaTakesAnyRequest(t *testing.T) {
	store := memstore.New()
	one, two := serve(t, api.Config{}, store), serve(t, api.Config{}, store)
	for range 8 {
		g, path := one.admit()
		two.expect(two.do("POST /v1/games", admission(g)), 200, "")
		rival := next(g.Fork(), "D4")
		two.expect(two.do("POST "+path+"/steps", next(g, "E5")), 200, "")
		one.expect(one.do("POST "+path+"/steps", next(g, "C3")), 200, "")
		for _, k := range []keeper{one, two} {
			if p := k.expect(k.do("POST "+path+"/steps", rival), 409, wire.Conflict); *p.Seq != 2 {
				t.Errorf("the refusal names seq %d", *p.Seq)
			}
		}
	}
}
