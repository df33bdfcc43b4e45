package operation

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

// visitor calls from a loopback address of its own.
type visitor struct {
	*http.Client
	dialer *net.Dialer
}

func visitorAt(t *testing.T, last byte) visitor {
	t.Helper()
	addr := &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}
	l, err := net.ListenTCP("tcp", addr)
	if err != nil {
		testkit.Skip(t, "this system has only one loopback address")
	}
	_ = l.Close()
	dialer := &net.Dialer{LocalAddr: addr}
	transport := &http.Transport{DialContext: dialer.DialContext, MaxIdleConnsPerHost: 256}
	t.Cleanup(transport.CloseIdleConnections)
	return visitor{&http.Client{Transport: transport}, dialer}
}

// connect opens a connection that lasts until the test ends, and sends some text on it.
func (v visitor) connect(t *testing.T, url, text string) net.Conn {
	conn := testkit.Must(v.dialer.Dial("tcp", strings.TrimPrefix(url, "http://")))
	t.Cleanup(func() { _ = conn.Close() })
	_, _ = conn.Write([]byte(text))
	return conn
}

// serveWithFiles starts a keeper that may open so many files, and returns its process id too.
func serveWithFiles(t *testing.T, files int, flags ...string) (_ *testkit.Process, pid string) {
	t.Helper()
	script := fmt.Sprintf(`ulimit -n %d && echo "pid $$." && exec "$@"`, files)
	k := testkit.Start(t, withKey, "sh", append([]string{
		"-c", script, "sh", testkit.Binary(t), "serve", "--listen", "127.0.0.1:0", "--operator-listen", "127.0.0.1:0", "--any-clock", "--data", t.TempDir(),
	}, flags...)...)
	k.URL = k.Await(t, `listening on (\S+)`)[1]
	return k, k.Await(t, `pid (\d+)\.`)[1]
}

// metric returns the value of a series, or 0 if it has none yet.
func metric(t *testing.T, k *testkit.Process, series string) float64 {
	t.Helper()
	text := insist(t, http.MethodGet, operatorOf(t, k)+"/metrics", nil).body
	match := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (\S+)$`).FindSubmatch(text)
	if match == nil {
		return 0
	}
	return testkit.Must(strconv.ParseFloat(string(match[1]), 64))
}

func problemsOf(t *testing.T, url string) string {
	t.Helper()
	return strings.Join(get[wire.Health](t, url+"/healthz").Problems, "\n")
}

type sentEvent struct{ name, id, data string }

type eventStream struct {
	t     *testing.T
	lines *bufio.Scanner
	close func()
}

func openStream(t *testing.T, client *http.Client, url string) eventStream {
	t.Helper()
	ctx, hangUp := context.WithCancel(t.Context())
	answer, err := client.Do(testkit.Must(http.NewRequestWithContext(ctx, http.MethodGet, url, nil))) //nolint:bodyclose // hangUp ends it
	if err != nil || answer.StatusCode != http.StatusOK {
		t.Fatalf("opening a stream: %v %+v", err, answer)
	}
	t.Cleanup(hangUp)
	return eventStream{t, bufio.NewScanner(answer.Body), hangUp}
}

func (s eventStream) next() sentEvent {
	s.t.Helper()
	fields := map[string]string{}
	for s.lines.Scan() {
		if s.lines.Text() == "" && fields["event"] != "" {
			return sentEvent{fields["event"], fields["id"], fields["data"]}
		}
		name, value, _ := strings.Cut(s.lines.Text(), ": ")
		fields[name] = value
	}
	s.t.Fatal(cmp.Or(s.lines.Err(), net.ErrClosed))
	return sentEvent{}
}
