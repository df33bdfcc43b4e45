package api

import (
	"net/netip"
	"sync"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/wire"
)

// These bound the bodies that are arriving, and the answers that their readers have yet to take.
const (
	// freeBytes of each are not counted. The longest step and its answer fit, so steps never wait for room.
	freeBytes = 8 << 10
	// addressBytes holds the largest answer, which is a game's evidence with every branch.
	addressBytes = 12 << 20
	// Once crowdedBytes are held in all, an address gets only crowdedAddressBytes. So a few
	// addresses cannot take the room that the rest need for an ordinary history.
	crowdedBytes        = 48 << 20
	crowdedAddressBytes = 512 << 10
	totalBytes          = 80 << 20
)

var errTooManyBytes = wire.RateLimited.Errorf("too many large uploads or unread answers are in flight: finish or close yours, and send this again")

// bytesInFlight counts what requests hold in memory.
type bytesInFlight struct {
	mu        sync.Mutex
	total     int
	byAddress map[netip.Addr]int
}

// add counts n more bytes against an address, if there is room. A negative n always succeeds.
func (b *bytesInFlight) add(client netip.Addr, n int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	own, total := b.byAddress[client]+n, b.total+n
	if n > 0 && (own > addressBytes || total > totalBytes || total > crowdedBytes && own > crowdedAddressBytes) {
		return false
	}
	b.byAddress[client], b.total = own, total
	if own == 0 {
		delete(b.byAddress, client)
	}
	metrics.BytesInFlight.Add(float64(n))
	return true
}

// hold sets how many bytes the request has in memory. It fails if there is no room for them.
func (s *share) hold(size int) error {
	counted := max(0, size-freeBytes)
	if counted != s.heldBytes && !s.limits.bytes.add(s.client, counted-s.heldBytes) {
		return errTooManyBytes
	}
	s.heldBytes = counted
	return nil
}
