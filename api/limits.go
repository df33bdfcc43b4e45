package api

import (
	"cmp"
	"net/netip"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Limits bounds what one client can ask of one replica. A zero field takes its default.
// No limit ever refuses a game's next step.
type Limits struct {
	// Requests a second from one address, with bursts of four seconds' worth. The default is 500.
	Requests int
	// Admissions a second from one address, and for one wallet, with bursts of ten seconds' worth. The default is 20.
	Admissions int
	// Streams is the open event streams and long polls of one address. The default is 2,000.
	Streams int
	// GameStreams is how many of those a game may have before each address is held to two more. The default is 1,000.
	GameStreams int
	// BodyTime is how long a request's body may take to arrive. The default is 15 s.
	BodyTime time.Duration
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Requests: cmp.Or(l.Requests, 500), Admissions: cmp.Or(l.Admissions, 20),
		Streams: cmp.Or(l.Streams, 2000), GameStreams: cmp.Or(l.GameStreams, 1000), BodyTime: cmp.Or(l.BodyTime, 15*time.Second),
	}
}

// Premoves, approvals, aborts and uploads wait in the game's queue, so one address gets few of them.
const gameWritesPerS, gameWriteBurst = 20, 200

// use is a game's use by a client. Where either is zero, it is all of them.
type use struct {
	client netip.Addr
	game   common.Hash
}

type limiter struct {
	Limits
	requests, admissions, writes buckets[use]
	wallets                      buckets[common.Address]

	mu      sync.Mutex
	streams map[use]int
}

func newLimiter(l Limits) *limiter {
	return &limiter{
		Limits: l, streams: map[use]int{},
		requests:   newBuckets[use](l.Requests, 4*l.Requests),
		admissions: newBuckets[use](l.Admissions, 10*l.Admissions),
		wallets:    newBuckets[common.Address](l.Admissions, 10*l.Admissions),
		writes:     newBuckets[use](gameWritesPerS, gameWriteBurst),
	}
}

// buckets has a token bucket for each key lately seen.
type buckets[K comparable] struct {
	perS, burst int
	recent      *lru.Cache[K, *rate.Limiter]
}

func newBuckets[K comparable](perS, burst int) buckets[K] {
	recent, _ := lru.New[K, *rate.Limiter](100_000)
	return buckets[K]{perS, burst, recent}
}

func (b buckets[K]) take(key K) bool {
	bucket, ok := b.recent.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(b.perS), b.burst)
		if earlier, raced, _ := b.recent.PeekOrAdd(key, bucket); raced {
			bucket = earlier
		}
	}
	return bucket.Allow()
}

func (b buckets[K]) empty(key K) bool {
	bucket, ok := b.recent.Peek(key)
	return ok && bucket.Tokens() < 1
}

var errTooManyRequests = wire.RateLimited.Errorf("too many requests from this address: wait a second and send it again")

func (l *limiter) request(req *request) error {
	if !req.relayed && !l.requests.take(use{client: req.client}) {
		return errTooManyRequests
	}
	return nil
}

func (l *limiter) exhausted(req *request) bool {
	return !req.relayed && l.requests.empty(use{client: req.client})
}

func (l *limiter) write(req *request, game common.Hash) error {
	if !req.relayed && !l.writes.take(use{req.client, game}) {
		return wire.RateLimited.Errorf("too many changes to this game from this address: wait a second and send it again")
	}
	return nil
}

// admission only looks at the wallets' buckets. They are drawn on by admitted, once the wallets have
// proved to have signed, so that a stranger cannot empty them.
func (l *limiter) admission(req *request, t transcript.Terms) error {
	if !req.relayed && (l.wallets.empty(t.Black.Wallet) || l.wallets.empty(t.White.Wallet) || !l.admissions.take(use{client: req.client})) {
		return wire.RateLimited.Errorf("too many new games from this address or for these wallets: wait a second and send it again")
	}
	return nil
}

func (l *limiter) admitted(req *request, t transcript.Terms) {
	if !req.relayed {
		l.wallets.take(t.Black.Wallet)
		l.wallets.take(t.White.Wallet)
	}
}

// stream counts a stream or long poll until done is called. A crowd on one game does not shut its
// players out, since every address keeps a few streams on it.
func (l *limiter) stream(req *request, game common.Hash) (done func(), _ error) {
	uses := []use{{client: req.client}}
	if game != (common.Hash{}) {
		uses = append(uses, use{game: game}, use{req.client, game})
	}
	count := func(by int) {
		for _, u := range uses {
			if l.streams[u] += by; l.streams[u] == 0 {
				delete(l.streams, u)
			}
		}
		metrics.Streams.Add(float64(by))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.streams[uses[0]] >= l.Streams || len(uses) > 1 && l.streams[uses[1]] >= l.GameStreams && l.streams[uses[2]] >= 2 {
		return nil, wire.RateLimited.Errorf("too many open streams from this address: close some, or follow many games on /v1/events")
	}
	count(1)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		count(-1)
	}, nil
}
