package api

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/metrics"
)

const (
	// Streams that end within atOnce of each other count as dropped together.
	atOnce = 2 * time.Second
	// One stranger, or the two players of one game, cannot make a silence.
	leastGames, leastAddresses = 2, 3
	// A step that arrives within inFlight of the last drop was sent before it.
	inFlight = 250 * time.Millisecond

	creditEvery    = 250 * time.Millisecond
	longestSilence = 5 * time.Minute
)

// silence guesses that the proxy is down, for a keeper that has no public URL to probe. A silence
// begins when the last open stream ends, if streams on several running games and from several
// addresses have just ended with it. It lasts until a stream opens or a step arrives.
type silence struct {
	// credit pauses the clocks from so long ago. It is nil if the keeper has a probe.
	credit func(ago time.Duration)
	log    zerolog.Logger

	mu    sync.Mutex
	open  int
	drops []drop
	// current is the silence in progress, or nil.
	current atomic.Pointer[spell]
}

type drop struct {
	at      time.Time
	address netip.Addr
	game    common.Hash
}

type spell struct{ from, lastDrop time.Time }

// opened counts a stream or a game's long poll until closed is called.
func (s *silence) opened() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open++
	s.current.Store(nil)
}

// closed takes a running game that the stream followed when it dropped, or zero.
func (s *silence) closed(address netip.Addr, game common.Hash) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	s.open--
	for len(s.drops) > 0 && now.Sub(s.drops[0].at) > atOnce {
		s.drops = s.drops[1:]
	}
	if game != (common.Hash{}) {
		s.drops = append(s.drops, drop{now, address, game})
	}
	if s.credit == nil || s.open > 0 || !widespread(s.drops) {
		return
	}
	metrics.Silences.Inc()
	s.log.Warn().Msg("every stream has dropped at once; clocks are paused until a player is heard. Set --public-url, so that the keeper need not guess")
	began := &spell{from: s.drops[0].at, lastDrop: now}
	s.current.Store(began)
	go s.creditWhile(began)
}

func widespread(drops []drop) bool {
	games, addresses := map[common.Hash]bool{}, map[netip.Addr]bool{}
	for _, d := range drops {
		games[d.game], addresses[d.address] = true, true
		if len(games) >= leastGames && len(addresses) >= leastAddresses {
			return true
		}
	}
	return false
}

func (s *silence) creditWhile(sp *spell) {
	for s.current.Load() == sp && time.Since(sp.from) < longestSilence {
		s.credit(time.Since(sp.from))
		time.Sleep(creditEvery)
	}
	s.current.CompareAndSwap(sp, nil)
}

// heardStep ends a silence. Other requests do not: health checks and matchmakers may bypass the proxy.
func (s *silence) heardStep() {
	if sp := s.current.Load(); sp != nil && time.Since(sp.lastDrop) > inFlight {
		s.current.CompareAndSwap(sp, nil)
	}
}

// streamAddress tells a stream's client from others. Unlike the limits, it believes an unlisted
// proxy on the keeper's own network, since forgetting --proxies must not cost players their games.
func (s *server) streamAddress(req *request) netip.Addr {
	peer := parseHop(req.RemoteAddr)
	return forwardedClient(req.Request, func(addr netip.Addr) bool { return s.isProxy(addr) || addr == peer && isLocal(peer) })
}
