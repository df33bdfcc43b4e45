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

// use is the key of a count: one client, one game, or one client in one game.
type use struct {
	client netip.Addr
	game   common.Hash
}

type limiter struct {
	Limits
	requests, admissions, writes buckets[use]
	wallets                      buckets[common.Address]
	// answered has the highest seq that a step was answered with, for the games lately played.
	answered *lru.Cache[common.Hash, uint32]
	turns    map[work]*turns
	bytes    bytesInFlight

	mu      sync.Mutex
	streams map[use]int
	// bodies counts those that are arriving through a proxy.
	bodies map[netip.Addr]int
}

func newLimiter(l Limits) *limiter {
	answered, _ := lru.New[common.Hash, uint32](20_000)
	return &limiter{
		Limits: l, streams: map[use]int{}, bodies: map[netip.Addr]int{}, answered: answered,
		turns: newTurns(l), bytes: bytesInFlight{byAddress: map[netip.Addr]int{}},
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

func (b buckets[K]) take(key K) bool { return b.of(key).Allow() }

func (b buckets[K]) of(key K) *rate.Limiter {
	bucket, ok := b.recent.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(b.perS), b.burst)
		if earlier, raced, _ := b.recent.PeekOrAdd(key, bucket); raced {
			bucket = earlier
		}
	}
	return bucket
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

// wastedStep counts a step that added no entry, and reports whether its address is within its limit.
// The bucket may go into debt by a second's worth, so that it stays empty while a flood lasts.
func (l *limiter) wastedStep(req *request) bool {
	bucket := l.requests.of(use{client: req.client})
	if bucket.Allow() {
		return true
	}
	if bucket.Tokens() > -float64(l.Requests) {
		bucket.Reserve()
	}
	return false
}

// floods reports whether wasted steps have put the request's address in debt.
func (l *limiter) floods(req *request) bool {
	bucket, ok := l.requests.recent.Peek(use{client: req.client})
	return ok && bucket.Tokens() < 0
}

// isRepeat reports whether a step has been answered with this entry, or a later one, before.
func (l *limiter) isRepeat(game common.Hash, seq uint32) bool {
	highest, _ := l.answered.Get(game)
	if seq > highest {
		l.answered.Add(game, seq)
	}
	return seq <= highest
}

func (l *limiter) write(req *request) error {
	if !req.relayed && !l.writes.take(use{req.client, req.id}) {
		return wire.RateLimited.Errorf("too many changes to this game from this address: wait a second and send it again")
	}
	return nil
}

// admission counts a request for a new game against its address. It takes nothing from the wallets'
// buckets: admitted does, after their signatures are checked, so that a stranger cannot empty them.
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

// maxArriving is how many bodies one client may be sending through a proxy at once.
const maxArriving = 500

// arriving adds 1 or -1 to that count, unless it would pass the limit.
func (l *limiter) arriving(client netip.Addr, by int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.bodies[client]+by > maxArriving {
		return false
	}
	l.bodies[client] += by
	if l.bodies[client] == 0 {
		delete(l.bodies, client)
	}
	return true
}

// gamesPerStream is how many followed games count as one stream. They take about as much memory.
const gamesPerStream = 10

var errTooManyStreams = wire.RateLimited.Errorf("too many open streams or followed games from this address: close some, or follow many games on one /v1/events")

// streamPlace is what one stream or long poll takes of the limits.
type streamPlace struct {
	limiter *limiter
	use
	// weight is how many streams it counts as against its address.
	weight int
}

// stream counts a stream or long poll until it is released. A crowd on one game does not shut its
// players out, since every address keeps a few streams on it.
func (l *limiter) stream(req *request) (*streamPlace, error) {
	p := &streamPlace{limiter: l, use: use{req.client, req.id}, weight: 1}
	l.mu.Lock()
	defer l.mu.Unlock()
	crowded := p.game != (common.Hash{}) && l.streams[use{game: p.game}] >= l.GameStreams && l.streams[p.use] >= 2
	if crowded || l.streams[use{client: p.client}] >= l.Streams {
		return nil, errTooManyStreams
	}
	p.count(1)
	return p, nil
}

// follows weighs the stream by its games. It fails if its address has no room for that.
func (p *streamPlace) follows(games int) error {
	l, address := p.limiter, use{client: p.client}
	l.mu.Lock()
	defer l.mu.Unlock()
	more := max(1, games/gamesPerStream) - p.weight
	if more > 0 && l.streams[address]+more > l.Streams {
		return errTooManyStreams
	}
	l.addStreams(address, more)
	p.weight += more
	return nil
}

func (p *streamPlace) release() {
	p.limiter.mu.Lock()
	defer p.limiter.mu.Unlock()
	p.count(-1)
}

// count adds the stream to every count, or with -1 takes it off them.
func (p *streamPlace) count(sign int) {
	p.limiter.addStreams(use{client: p.client}, sign*p.weight)
	if p.game != (common.Hash{}) {
		p.limiter.addStreams(use{game: p.game}, sign)
		p.limiter.addStreams(p.use, sign)
	}
	metrics.Streams.Add(float64(sign))
}

func (l *limiter) addStreams(key use, n int) {
	l.streams[key] += n
	if l.streams[key] == 0 {
		delete(l.streams, key)
	}
}
