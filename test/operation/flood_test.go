package operation

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// Other tests on the same cores stall a keeper, and it rightly pauses its clocks for that.
var alone = flag.Bool("alone", false, "nothing else runs, so flood for longer and allow no pause")

func marshal(v any) []byte { return testkit.Must(json.Marshal(v)) }

func send(client *http.Client, method, url string, body []byte) answer {
	got, err := client.Do(testkit.Must(http.NewRequest(method, url, bytes.NewReader(body))))
	if err != nil {
		return answer{}
	}
	defer got.Body.Close()
	text, _ := io.ReadAll(got.Body)
	return answer{got.StatusCode, got.Header, text}
}

// casualGame is a finished 19×19 game with no referee.
func casualGame(seed uint64, moves int) table {
	terms, r := fixture.Terms(), rand.New(rand.NewPCG(seed, 1))
	terms.Referee, terms.Clock, terms.Board.Size = common.Address{}, byoyomi.Clock{}, 19
	g := fixture.NewGame(fixture.Domain, terms)
	for range moves {
		g.Play(fixture.RandomMove(r, g.State).String())
	}
	return table{SignedGame: g.Play("resign")}
}

// uploadBranches makes a game as costly to read as its seats can, and returns its path and first step.
func uploadBranches(t *testing.T, url string, moves int) (path string, first []byte) {
	start := casualGame(0, 0).History.Terms
	for branch := range 5 {
		g, r := table{fixture.NewGame(fixture.Domain, start), t}, rand.New(rand.NewPCG(uint64(branch), 2))
		for int(g.State.Seq) < moves+10*branch {
			testkit.Must(g, g.Add(fixture.RandomMove(r, g.State), nil))
		}
		decode[wire.Game](t, insist(t, http.MethodPut, g.path(url, "/history"), g.History))
		e := g.History.Entries[0]
		path, first = g.path("", ""), marshal(wire.SignedStep{Parent: g.State.ID, Step: e.Step, Signature: e.Signature})
	}
	return path, first
}

func lastStep(g table) []byte {
	h := g.History
	last := h.Entries[len(h.Entries)-1]
	h.Entries = h.Entries[:len(h.Entries)-1]
	return marshal(wire.SignedStep{Parent: testkit.Must(h.Replay()).Line, Step: last.Step, Signature: last.Signature})
}

// flood is one address doing all that it can at once.
type flood struct {
	visitor
	t       *testing.T
	url     string
	ctx     context.Context
	workers sync.WaitGroup
}

// repeat has some workers each send a request, rest, and send again.
func (f *flood) repeat(workers int, rest time.Duration, request func()) {
	for range workers {
		f.workers.Go(func() {
			for f.ctx.Err() == nil {
				request()
				time.Sleep(rest)
			}
		})
	}
}

// abandon sends a request on n connections, and reads no answer.
func (f *flood) abandon(n int, head string, body []byte) {
	for range n {
		conn := f.connect(f.t, f.url, head)
		_ = conn.(*net.TCPConn).SetReadBuffer(4096)
		context.AfterFunc(f.ctx, func() { _ = conn.Close() })
		f.workers.Go(func() { _, _ = conn.Write(body) })
	}
}

func (f *flood) start(games []table, scale int) {
	path := games[0].path("", "")
	var ids []string
	for _, g := range games[:min(100, len(games))] {
		ids = append(ids, g.State.ID.Hex())
	}
	f.abandon(30*scale, "GET /v1/events?games="+strings.Join(ids, ",")+" HTTP/1.1\r\nHost: k\r\n\r\n", nil)
	f.abandon(20*scale, strings.Repeat("GET "+path+"/steps HTTP/1.1\r\nHost: k\r\n\r\n", 40), nil)
	f.abandon(20*scale, "GET /v1/info HTTP/1.1\r\n"+strings.Repeat("a:\n", 6000), nil)
	f.abandon(20*scale, fmt.Sprintf("PUT %s/history HTTP/1.1\r\nHost: k\r\nContent-Length: %d\r\n\r\n", path, 4<<20), make([]byte, 4<<20-1))

	stages := []byte(`{"peerReport":1,"terms":{"clock":{"stages":[` + strings.Repeat("{},", 4<<20/3-100) + `{}]}}}`)
	f.repeat(4, 200*time.Millisecond, func() { send(f.Client, http.MethodPut, f.url+path+"/report", stages) })
	f.repeat(10*scale, time.Duration(scale)*100*time.Millisecond, func() { send(f.Client, http.MethodGet, f.url+"/v1/games?limit=200", nil) })
	resent, whole := lastStep(games[0]), marshal(games[0].History)
	f.repeat(10*scale, 100*time.Millisecond, func() { send(f.Client, http.MethodPost, f.url+path+"/steps", resent) })
	f.repeat(4, 50*time.Millisecond, func() { send(f.Client, http.MethodPut, f.url+path+"/history", whole) })
	f.repeat(4, 50*time.Millisecond, func() { send(f.Client, http.MethodGet, f.url+path+"/sgf", nil) })
	f.repeat(1, 20*time.Millisecond, func() {
		terms := fixture.Terms()
		terms.StartAtMs += (360 * 24 * time.Hour).Milliseconds()
		send(f.Client, http.MethodPost, f.url+"/v1/games", marshal(wire.Admission{Terms: terms, Signatures: fixture.NewGame(fixture.Domain, terms).History.Signatures}))
		fresh := casualGame(0, 2)
		send(f.Client, http.MethodPut, fresh.path(f.url, "/history"), marshal(fresh.History))
	})
}

func TestOneAddressCannotStopAKeeper(t *testing.T) {
	stored, moves, scale, length := 16, 150, 1, 3*time.Second
	if *alone {
		stored, moves, scale, length = 200, 250, 10, 20*time.Second
	} else {
		t.Parallel()
	}
	k, pid := serveWithFiles(t, 8192, "--max-games", "100")
	var games []table
	for seed := range uint64(stored) {
		g := casualGame(seed, moves)
		testkit.Eventually(t, "an upload", func() bool {
			return send(http.DefaultClient, http.MethodPut, g.path(k.URL, "/history"), marshal(g.History)).status == http.StatusOK
		})
		games = append(games, g)
	}
	bulky, oldStep := uploadBranches(t, k.URL, min(2*moves, 330))
	terms := fixture.Terms()
	terms.Board.Size = 19
	played := table{fixture.NewGame(fixture.Domain, terms), t}
	testkit.Eventually(t, "an admission", func() bool { return played.admit(k.URL).status == http.StatusCreated })
	played.play(k.URL, "C3")

	ctx, stop := context.WithCancel(t.Context())
	f := &flood{visitor: visitorAt(t, 2), t: t, url: k.URL, ctx: ctx}
	defer f.workers.Wait()
	defer k.Kill() // so that no request in hand is waited for
	defer stop()
	f.start(games, scale)
	f.repeat(40*scale, time.Second, func() { send(f.Client, http.MethodPost, k.URL+bulky+"/steps", oldStep) })

	var slowest time.Duration
	var pausedMs int64
	r := rand.New(rand.NewPCG(1, 2))
	for began := time.Now(); time.Since(began) < length; time.Sleep(100 * time.Millisecond) {
		sent := time.Now()
		pausedMs += played.play(k.URL, fixture.RandomMove(r, played.State).String()).Stamp.PauseMs
		slowest = max(slowest, time.Since(sent))
	}
	played.intact(k.URL)
	status := testkit.Must(os.ReadFile("/proc/" + pid + "/status"))
	peakMiB := testkit.Must(strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))) >> 10
	var refused float64
	testkit.Eventually(t, "the flood to meet a limit", func() bool {
		refused = metric(t, k, `keeper_refusals_total{code="rate_limited"}`)
		return refused > 0
	})
	t.Logf("peak %d MiB; %d steps, the slowest in %v; %d ms paused; %v requests refused", peakMiB, played.State.Seq, slowest, pausedMs, refused)
	if peakMiB >= 512 || *alone && pausedMs > 0 {
		t.Fail()
	}
}

func TestOneClientCannotFillAProxysConnectionsWithSlowBodies(t *testing.T) {
	t.Parallel()
	k, _ := serveWithFiles(t, 4096, "--proxies", "127.0.0.2", "--max-streams", "1", "--max-body-time", "5m")
	g, proxy := sit(t, k.URL, time.Hour), visitorAt(t, 2)
	for range 520 {
		proxy.connect(t, k.URL, "POST "+g.path("", "/steps")+" HTTP/1.1\r\nHost: k\r\nX-Forwarded-For: 192.0.2.1\r\nContent-Length: 9\r\n\r\n{")
	}
	testkit.Eventually(t, "the last 20 to be refused", func() bool { return metric(t, k, `keeper_refusals_total{code="rate_limited"}`) == 20 })
	if a := send(proxy.Client, http.MethodPost, g.path(k.URL, "/steps"), marshal(g.sign("C3"))); a.status != http.StatusOK {
		t.Errorf("another client's step got %d %s", a.status, a.body)
	}
	if n := metric(t, k, "keeper_connections_evicted_total"); n > 0 {
		t.Errorf("the cap for one address closed %v of the proxy's connections", n)
	}
}

func TestAReportOfEmptyStagesIsRefusedBeforeItIsDecoded(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir())
	body := `{"peerReport":1,"terms":{"clock":{"stages":[` + strings.Repeat("{},", 1<<20) + `{}]}}}`
	a := send(http.DefaultClient, http.MethodPut, casualGame(1, 2).path(k.URL, "/report"), []byte(body))
	if a.code() != transcript.BadRequest || !bytes.Contains(a.body, []byte("values")) {
		t.Errorf("got %d %s", a.status, a.body)
	}
}

func TestResentStepsAreLimitedAndNewOnesAreNot(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir(), "--max-requests", "1")
	over, g := sit(t, k.URL, time.Minute), sit(t, k.URL, time.Minute)
	resent := over.sign("resign")
	for tries := 0; call(http.MethodPost, over.path(k.URL, "/steps"), resent).code() != wire.RateLimited; tries++ {
		if tries == 500 {
			t.Fatal("resent steps are never limited")
		}
	}
	g.play(k.URL, "C3", "G7", "E5", "D4", "C7", "G3")
}

func TestUploadsDrawOnTheirWalletsAdmissions(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir(), "--max-admissions", "1", "--proxies", "127.0.0.1")
	address := 0
	upload := func(g table) int {
		address++
		ask := testkit.Must(http.NewRequest(http.MethodPut, g.path(k.URL, "/history"), bytes.NewReader(marshal(g.History))))
		ask.Header.Set("X-Forwarded-For", fmt.Sprintf("192.0.2.%d", address))
		answer, err := http.DefaultClient.Do(ask)
		if err != nil {
			t.Fatal(err)
		}
		defer answer.Body.Close()
		return answer.StatusCode
	}
	first := casualGame(0, 2)
	for g := first; upload(g) != http.StatusTooManyRequests; g = casualGame(0, 2) {
		if address == 200 {
			t.Fatal("new games are never limited")
		}
	}
	if got := upload(first); got != http.StatusOK {
		t.Errorf("an upload of a game that the keeper has got %d", got)
	}
}

func TestLargeBodiesFromOneAddressAreReadFourAtATime(t *testing.T) {
	t.Parallel()
	k, _ := serveWithFiles(t, 4096, "--max-body-time", "5m")
	g, v := sit(t, k.URL, time.Hour), visitorAt(t, 2)
	const half = 50 << 10
	head := fmt.Sprintf("PUT %s HTTP/1.1\r\nHost: k\r\nContent-Length: %d\r\n\r\n", g.path("", "/history"), 2*half)
	var uploads []net.Conn
	for range 12 {
		uploads = append(uploads, v.connect(t, k.URL, head+strings.Repeat(" ", half)))
	}
	testkit.Eventually(t, "four to be read", func() bool { return metric(t, k, "keeper_bytes_in_flight") >= 4*(half-8<<10) })
	if a := send(v.Client, http.MethodPost, g.path(k.URL, "/steps"), marshal(g.sign("C3"))); a.status != http.StatusOK {
		t.Errorf("that address's step got %d %s", a.status, a.body)
	}
	if held := metric(t, k, "keeper_bytes_in_flight"); held > 6*half {
		t.Errorf("%v bytes are held", held)
	}
	for _, conn := range uploads {
		testkit.Must(conn.Write(bytes.Repeat([]byte(" "), half)))
	}
	for _, conn := range uploads {
		if status := testkit.Must(bufio.NewReader(conn).ReadString('\n')); !strings.Contains(status, " 400 ") {
			t.Errorf("a body of spaces got %s", status)
		}
	}
}
