package operation

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

// These tests take a keeper out of its players' reach for longer than this whole turn.
const shortTurn = 6 * time.Second

// frontDoor is a proxy that can go down and come back at the same address.
type frontDoor struct {
	t      *testing.T
	url    string
	server *http.Server
}

func newFrontDoor(t *testing.T) *frontDoor {
	d := &frontDoor{t: t, url: "http://127.0.0.1:" + testkit.FreePort(t), server: &http.Server{}}
	t.Cleanup(d.shut)
	return d
}

func (d *frontDoor) shut() { _ = d.server.Close() }

func (d *frontDoor) serve(handler http.Handler) {
	d.shut()
	server, l := &http.Server{Handler: handler}, testkit.Must(net.Listen("tcp", strings.TrimPrefix(d.url, "http://")))
	d.server = server
	go func() { _ = server.Serve(l) }()
}

func (d *frontDoor) leadTo(keeper string) {
	proxy := httputil.NewSingleHostReverseProxy(testkit.Must(url.Parse(keeper)))
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	d.serve(proxy)
}

func TestClocksPauseWhileThePublicURLDoesNotLeadToTheKeeper(t *testing.T) {
	t.Parallel()
	door := newFrontDoor(t)
	k := serve(t, "--data", t.TempDir(), "--public-url", door.url, "--proxies", "127.0.0.1")
	stranger := testkit.Keeper(t, nil, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	door.leadTo(k.URL)
	testkit.Eventually(t, "the probe to pass", func() bool { return problemsOf(t, k.URL) == "" })
	g := sit(t, door.url, shortTurn)
	g.play(door.url, "C3")

	door.shut()
	testkit.Eventually(t, "health to show the outage", func() bool { return problemsOf(t, k.URL) != "" })
	from := time.Now()
	if a := insist(t, http.MethodGet, k.URL+"/readyz", nil); a.status != http.StatusOK {
		t.Errorf("a balancer would never let the probe through again: /readyz gives %d", a.status)
	}
	time.Sleep(shortTurn / 3)
	door.serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "Back soon!") }))
	time.Sleep(shortTurn / 3)
	door.leadTo(stranger.URL)
	time.Sleep(shortTurn / 3)
	to := time.Now()
	door.leadTo(k.URL)
	credited(t, g.play(door.url, "G7"), from, to)
	testkit.Eventually(t, "a flag to fall again", func() bool { return get[wire.Game](t, g.path(door.url, "")).Result != nil })
}

// dropStreams starts two games behind a proxy that the keeper knows nothing of, follows them from
// some addresses, and takes the proxy down.
func dropStreams(t *testing.T, addresses ...byte) (*testkit.Process, *frontDoor, []table) {
	door, k := newFrontDoor(t), serve(t, "--data", t.TempDir(), "--operator-listen", "127.0.0.1:0")
	door.leadTo(k.URL)
	games := []table{sit(t, door.url, shortTurn), sit(t, door.url, shortTurn)}
	for _, g := range games {
		g.play(door.url, "C3")
		for _, last := range addresses {
			openStream(t, visitorAt(t, last).Client, g.path(door.url, "/events")).next()
		}
	}
	door.shut()
	return k, door, games
}

func TestSilenceAfterEveryStreamDropsIsAnOutage(t *testing.T) {
	t.Parallel()
	k, door, games := dropStreams(t, 2, 3, 4)
	k.Await(t, "every stream has dropped")
	from := time.Now()
	if problems := problemsOf(t, k.URL); !strings.Contains(problems, "--proxies") {
		t.Errorf("health does not show the unlisted proxy: %q", problems)
	}
	time.Sleep(shortTurn)
	to := time.Now()
	door.leadTo(k.URL)
	for _, g := range games {
		credited(t, g.play(door.url, "G7"), from, to)
	}
}

func TestOneAddressCannotMakeASilence(t *testing.T) {
	t.Parallel()
	k, _, games := dropStreams(t, 2, 2, 2)
	testkit.Eventually(t, "the flag to fall", func() bool { return get[wire.Game](t, games[0].path(k.URL, "")).Result != nil })
	if n := metric(t, k, "keeper_silences_total"); n != 0 {
		t.Errorf("%v silences", n)
	}
}

func TestConnectionsPastTheFileLimitShutNobodyOut(t *testing.T) {
	t.Parallel()
	const files = 256
	k, _ := serveWithFiles(t, files)
	g := sit(t, k.URL, time.Minute)
	stream := openStream(t, visitorAt(t, 3).Client, g.path(k.URL, "/events"))
	hog := visitorAt(t, 2)
	for _, text := range []string{"", "GET /v1/info HTTP/1.1\r\nHost: k", "POST /v1/games HTTP/1.1\r\nHost: k\r\nContent-Length: 9\r\n\r\n{"} {
		for range files {
			hog.connect(t, k.URL, text)
		}
	}
	// The player shares the hog's address, and its step comes on a new connection.
	if a := send(hog.Client, http.MethodPost, g.path(k.URL, "/steps"), marshal(g.sign("C3"))); a.status != http.StatusOK {
		t.Fatalf("the step got %d %s", a.status, a.body)
	}
	for stream.next().name != "entry" { //nolint:revive // it skips the other events
	}
	if failed, closed := metric(t, k, "keeper_accept_errors_total"), metric(t, k, "keeper_connections_evicted_total"); failed > 0 || closed < 2*files {
		t.Errorf("%v failed accepts, and %v connections closed", failed, closed)
	}
}

func TestAFailedAcceptIsAnOutage(t *testing.T) {
	t.Parallel()
	prlimit := testkit.Tool(t, "prlimit", "util-linux")
	k, pid := serveWithFiles(t, 1024, "--reconnect-grace", "1s")
	limitFiles := func(soft string) {
		if out, err := exec.Command(prlimit, "--pid", pid, "--nofile="+soft+":").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	g := sit(t, k.URL, shortTurn)
	g.play(k.URL, "C3")
	limitFiles("3")
	visitorAt(t, 2).connect(t, k.URL, "")
	k.Await(t, "cannot accept")
	from := time.Now()
	time.Sleep(shortTurn)
	to := time.Now()
	limitFiles("1024")
	credited(t, g.play(k.URL, "G7"), from, to)
}
