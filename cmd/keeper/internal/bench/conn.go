package bench

import (
	"bufio"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"
)

// conn is one client: a kept-alive connection that posts ready-made bodies. An http.Client would
// cost a third of what the floor does, and so flatter the keeper's ratio to it.
type conn struct {
	base *url.URL
	net.Conn
	answers *bufio.Reader
	request []byte
}

func dial(base string, n int) (conns []*conn, err error) {
	u, err := url.Parse(base)
	for err == nil && len(conns) < n {
		c, host := &conn{base: u}, u.Host
		if u.Port() == "" {
			host = net.JoinHostPort(u.Hostname(), u.Scheme)
		}
		if u.Scheme == "https" {
			c.Conn, err = tls.Dial("tcp", host, nil)
		} else {
			c.Conn, err = net.Dial("tcp", host)
		}
		if err == nil {
			c.answers, conns = bufio.NewReader(c), append(conns, c)
		}
	}
	if err != nil {
		hangUp(conns)
	}
	return conns, err
}

func hangUp(conns []*conn) {
	for _, c := range conns {
		_ = c.Close()
	}
}

// post sends a step and returns how long its answer took. Any answer but 200 is an error.
func (c *conn) post(s signedStep) (time.Duration, error) {
	c.request = fmt.Appendf(c.request[:0], "POST %s/v1/games/%s/steps HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s",
		c.base.Path, s.game, c.base.Host, len(s.body), s.body)
	sent := time.Now()
	_ = c.SetDeadline(sent.Add(time.Minute))
	if _, err := c.Write(c.request); err != nil {
		return 0, err
	}
	answer, err := http.ReadResponse(c.answers, nil)
	if err != nil {
		return 0, err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		why, _ := io.ReadAll(io.LimitReader(answer.Body, 500))
		return 0, fmt.Errorf("a step was refused: %s", why)
	}
	_, err = io.Copy(io.Discard, answer.Body)
	return time.Since(sent), err
}

// Latency is a distribution, in milliseconds.
type Latency struct {
	Count int     `json:"count"`
	P50   float64 `json:"p50Ms"`
	P90   float64 `json:"p90Ms"`
	P99   float64 `json:"p99Ms"`
	Max   float64 `json:"maxMs"`
}

func latencyOf(samples []time.Duration) Latency {
	if len(samples) == 0 {
		return Latency{}
	}
	slices.Sort(samples)
	at := func(percent int) float64 { return float64(samples[(len(samples)-1)*percent/100].Microseconds()) / 1000 }
	return Latency{len(samples), at(50), at(90), at(99), at(100)}
}

func (l Latency) String() string {
	return fmt.Sprintf("p50 %.2f ms, p90 %.2f ms, p99 %.2f ms, max %.1f ms, of %d", l.P50, l.P90, l.P99, l.Max, l.Count)
}
