package operation

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/oldstore"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestPauseFindsAKeeperByItsDataFolderAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), strings.Repeat("long", 30))
	run(t, 1, "no keeper is running", "pause", "--data", data)
	k := serve(t, "--data", data)
	g := sit(t, k.URL, shortTurn)
	g.play(k.URL, "C3")
	run(t, 0, "paused", "pause", "--data", data)
	from := time.Now()

	copied := t.TempDir()
	if err := os.CopyFS(filepath.Join(copied, "operator"), os.DirFS(filepath.Join(data, "operator"))); err != nil {
		t.Fatal(err)
	}
	run(t, 1, "no keeper is running", "resume", "--data", copied)
	k.Kill()
	run(t, 1, "no keeper is running", "resume", "--data", data)
	k = serve(t, "--data", data)
	time.Sleep(shortTurn + time.Second)
	to := time.Now()
	run(t, 0, "pause is over", "resume", "--config", save(t, filepath.Join(t.TempDir(), "keeper.yaml"), "region: eu\ndata: "+data))
	credited(t, g.play(k.URL, "G7"), from, to)
	testkit.Eventually(t, "a flag to fall again", func() bool { return get[wire.Game](t, g.path(k.URL, "")).Result != nil })
}

func statusOf(t *testing.T, method, url string, headers ...string) int {
	t.Helper()
	r := testkit.Must(http.NewRequest(method, url, nil))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	answer, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	return answer.StatusCode
}

var privateRoutes = [][2]string{{"GET", "/export"}, {"GET", "/debug/pprof/cmdline"}, {"POST", "/pause"}, {"POST", "/resume"}, {"POST", "/release"}}

func TestWithNoTokenOnlyLocalProgramsGetPastTheMetrics(t *testing.T) {
	t.Parallel()
	url := operatorOf(t, serve(t, "--data", t.TempDir(), "--operator-listen", "127.0.0.1:0"))
	for _, route := range privateRoutes {
		for _, header := range [][]string{
			{"Host", "rebound.example:9090"}, {"Origin", "https://page.example"}, {"Sec-Fetch-Site", "cross-site"}, {"X-Forwarded-For", "192.0.2.1"},
		} {
			if got := statusOf(t, route[0], url+route[1], header...); got != http.StatusForbidden {
				t.Errorf("%v with %v got %d", route, header, got)
			}
		}
		if got := statusOf(t, route[0], url+route[1]); got >= 300 {
			t.Errorf("%v from a local program got %d", route, got)
		}
	}
	if got := statusOf(t, "GET", url+"/metrics", "Host", "keeper-1:9090"); got != http.StatusOK {
		t.Errorf("the metrics got %d", got)
	}
}

func TestTheOperatorsCommandsSendTheToken(t *testing.T) {
	t.Parallel()
	const secret = "0123456789abcdef0123"
	dir := t.TempDir()
	token, wrong := save(t, filepath.Join(dir, "token"), secret+"\r\n"), save(t, filepath.Join(dir, "wrong"), secret+"4")
	run(t, 1, "at least 16", "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--operator-token-file", save(t, filepath.Join(dir, "short"), "abc"))
	k := serve(t, "--data", t.TempDir(), "--operator-listen", "127.0.0.1:0", "--operator-token-file", token)
	url := operatorOf(t, k)
	for _, route := range privateRoutes {
		if got := statusOf(t, route[0], url+route[1]); got != http.StatusUnauthorized {
			t.Errorf("%v with no token got %d", route, got)
		}
	}
	if got := statusOf(t, "GET", strings.Replace(url, "//", "//:"+secret+"@", 1)+"/debug/pprof/heap", "Host", "keeper-1:9090"); got != http.StatusOK {
		t.Errorf("the token as a password got %d", got)
	}
	for _, command := range [][]string{{"pause"}, {"resume"}, {"release"}, {"export", filepath.Join(dir, "live.export")}} {
		run(t, 1, "KEEPER_OPERATOR_TOKEN", append(command, "--operator", url, "--operator-token-file", wrong)...)
		run(t, 0, "", append(command, "--operator", url, "--operator-token-file", token)...)
	}
	run(t, 1, "--operator-listen", "pause", "--operator", k.URL)
	if strings.Contains(k.Output(), secret) {
		t.Error("the token is in the log")
	}
}

func TestReleaseAndConfirmationsLetHeldGamesGoOn(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	k := serve(t, "--data", data)
	confirmed, released := sit(t, k.URL, time.Hour), sit(t, k.URL, time.Hour)
	confirmed.play(k.URL, "C3")
	released.play(k.URL, "C3")
	stop(t, k)
	if err := oldstore.AgeFolder(data); err != nil {
		t.Fatal(err)
	}
	k = serve(t, "--data", data, "--state", t.TempDir())
	stream := openStream(t, http.DefaultClient, released.path(k.URL, "/events"))
	if first := stream.next(); !strings.Contains(first.data, `"held":true`) {
		t.Fatalf("the game is not held: %s", first.data)
	}

	head, nonce := confirmed.State.Transcript, get[wire.Game](t, confirmed.path(k.URL, "")).Confirm.Nonce
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		signature := fixture.Sign(fixture.SeatKey(seat), confirmed.State.Digests().Head(head, nonce))
		decode[wire.Game](t, insist(t, http.MethodPost, confirmed.path(k.URL, "/confirmations"), wire.Confirmation{Seat: seat, Transcript: head, Nonce: nonce, Signature: signature}))
	}
	confirmed.play(k.URL, "G7")

	if a := call(http.MethodPost, released.path(k.URL, "/steps"), released.sign("G7")); a.code() != "held" {
		t.Errorf("a step in the other game got %d %s", a.status, a.body)
	}
	run(t, 0, "go on", "release", "--data", data)
	testkit.Eventually(t, "the stream to show the release", func() bool {
		e := stream.next()
		return e.name == "game" && !strings.Contains(e.data, `"held":true`)
	})
	released.play(k.URL, "G7")
}
