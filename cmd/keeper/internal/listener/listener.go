// Package listener keeps a keeper's door open whatever one address does. It caps connections, for
// each address and in all, by closing old ones and never by refusing a new one, which may carry a
// step. Wrap a listener with [New], and give [Listener.Track] to the http.Server as its ConnState.
package listener

import (
	"container/list"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/tachiai-go/keeper/internal/metrics"
)

// Config sets the caps.
type Config struct {
	PerAddress, Total int
	// Proxies carry many clients, so PerAddress does not apply to them.
	Proxies []netip.Prefix
	// Failed is called while connections cannot be accepted, and once more when they can again,
	// with the time since the first failure.
	Failed func(ago time.Duration, err error)
}

const (
	retryEvery = 50 * time.Millisecond
	// proxyWeight is how many connections a proxy counts as when one must go to make room. An
	// address with fewer than this is an ordinary player, and is spared.
	proxyWeight = 8
)

// Listener is a TCP listener with caps.
type Listener struct {
	net.Listener
	cfg Config

	mu        sync.Mutex
	total     int
	addresses map[netip.Addr]*address
}

// address holds one address's connections, each list with its oldest first. A connection is idle
// until a request's headers have all arrived.
type address struct {
	addr       netip.Addr
	proxy      bool
	idle, busy list.List
}

func (a *address) count() int { return a.idle.Len() + a.busy.Len() }

// leastNeeded returns the connection to close first.
func (a *address) leastNeeded() *conn {
	if a.idle.Len() > 0 {
		return a.idle.Front().Value.(*conn)
	}
	return a.busy.Front().Value.(*conn)
}

// New caps the connections of a TCP listener.
func New(inner net.Listener, cfg Config) *Listener {
	return &Listener{Listener: inner, cfg: cfg, addresses: map[netip.Addr]*address{}}
}

// Accept returns the next connection, or an error once the listener is closed.
func (l *Listener) Accept() (net.Conn, error) {
	var failedAt time.Time
	var failure error
	for {
		accepted, err := l.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil, err
		}
		if err != nil && failure == nil {
			failedAt, failure = time.Now(), err
		}
		if failure != nil {
			l.cfg.Failed(time.Since(failedAt), failure)
		}
		if err == nil {
			c, surplus := l.add(accepted.(*net.TCPConn))
			evict(surplus)
			return c, nil
		}
		// The usual cause is that the process is out of files.
		metrics.AcceptErrors.Inc()
		evict(l.anyIdle())
		time.Sleep(retryEvery)
	}
}

func evict(c *conn) {
	if c != nil {
		metrics.ConnectionsClosed.Inc()
		_ = c.Close()
	}
}

// add counts a new connection. If that passes a cap, it also returns an older one to close.
func (l *Listener) add(tcp *net.TCPConn) (added, surplus *conn) {
	addr := tcp.RemoteAddr().(*net.TCPAddr).AddrPort().Addr().Unmap().WithZone("")
	proxy := slices.ContainsFunc(l.cfg.Proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
	if addr.Is6() && !proxy {
		addr = netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	a := l.addresses[addr]
	switch {
	case a != nil && !a.proxy && a.count() >= l.cfg.PerAddress:
		surplus = a.leastNeeded()
	case l.total >= l.cfg.Total:
		surplus = l.greediest().leastNeeded()
	}
	if a == nil {
		a = &address{addr: addr, proxy: proxy}
		l.addresses[addr] = a
	}
	added = &conn{TCPConn: tcp, listener: l, address: a, in: &a.idle}
	added.place = a.idle.PushBack(added)
	l.total++
	metrics.Connections.Inc()
	return added, surplus
}

// greediest returns the address that holds most connections. Of equals, it prefers one with an idle connection.
func (l *Listener) greediest() (greediest *address) {
	most := -1
	for _, a := range l.addresses {
		weight := 2 * a.count()
		if a.proxy {
			weight = min(weight, 2*proxyWeight)
		}
		if a.idle.Len() > 0 {
			weight++
		}
		if weight > most {
			greediest, most = a, weight
		}
	}
	return greediest
}

// anyIdle returns an idle connection of the address that has most of them, or nil.
func (l *Listener) anyIdle() (found *conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	most := 0
	for _, a := range l.addresses {
		if a.idle.Len() > most {
			found, most = a.leastNeeded(), a.idle.Len()
		}
	}
	return found
}

// Track tells the listener which connections are idle.
func (l *Listener) Track(nc net.Conn, state http.ConnState) {
	c := nc.(*conn)
	to := &c.address.idle
	switch state {
	case http.StateActive:
		to = &c.address.busy
	case http.StateIdle:
	default:
		return
	}
	c.busy.Store(state == http.StateActive)
	c.headerLines.Store(0)
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.in != nil {
		c.in.Remove(c.place)
		c.in, c.place = to, to.PushBack(c)
	}
}

func (l *Listener) remove(c *conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.in == nil {
		return
	}
	c.in.Remove(c.place)
	c.in = nil
	l.total--
	metrics.Connections.Dec()
	if c.address.count() == 0 {
		delete(l.addresses, c.address.addr)
	}
}
