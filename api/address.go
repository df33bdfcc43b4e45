package api

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// clientOf returns who a request counts against: the nearest address that is not a listed proxy.
func (s *server) clientOf(r *http.Request) netip.Addr {
	return forwardedClient(r, s.isProxy)
}

func (s *server) isProxy(addr netip.Addr) bool {
	return slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// forwardedClient follows X-Forwarded-For back through proxies. An IPv6 client is its /64, since it
// can use every address there.
func forwardedClient(r *http.Request, isProxy func(netip.Addr) bool) netip.Addr {
	client := parseHop(r.RemoteAddr)
	if isProxy(client) {
		for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
			hop := parseHop(text)
			if !hop.IsValid() || !isProxy(client) {
				break
			}
			client = hop
		}
	}
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}

// parseHop reads an address with or without a port. It returns the zero address for anything else.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	withPort, err := netip.ParseAddrPort(text)
	addr := withPort.Addr()
	if err != nil {
		addr, _ = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return addr.Unmap().WithZone("")
}

func isLocal(addr netip.Addr) bool { return addr.IsLoopback() || addr.IsPrivate() }

// unlistedProxy notices a proxy that the settings leave out, whose clients all share its limits.
type unlistedProxy struct {
	// seenMs is when it was last noticed.
	seenMs atomic.Int64
	// lead is by how much such requests have lately outnumbered the others.
	lead atomic.Int64
}

const (
	// Anyone can send the header, so from a public address it counts only once such requests lead by this many.
	convincingLead  = 100
	unlistedShownMs = 10 * 60_000
)

func (u *unlistedProxy) observe(s *server, r *http.Request) {
	peer := parseHop(r.RemoteAddr)
	if r.Header.Get("X-Forwarded-For") == "" || s.isProxy(peer) {
		if u.lead.Load() > 0 {
			u.lead.Add(-1)
		}
		return
	}
	if !isLocal(peer) && u.lead.Load() < convincingLead {
		u.lead.Add(1)
		return
	}
	nowMs := time.Now().UnixMilli()
	if nowMs-u.seenMs.Swap(nowMs) > unlistedShownMs {
		s.Log.Warn().Stringer("from", peer).Msg("X-Forwarded-For comes from an address that is not in --proxies; if it is your proxy, list it")
	}
}

func (u *unlistedProxy) problems() []string {
	if time.Now().UnixMilli()-u.seenMs.Load() > unlistedShownMs {
		return nil
	}
	return []string{"X-Forwarded-For comes from a proxy that is not in --proxies, so all its clients share one address's limits; the log names it"}
}
