package policy

import (
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/chain/node"
)

// spareBlocks is how long an answer may take to be mined.
const spareBlocks = 8

// Ethereum marks a block safe within about 13 minutes and finalized within about 19. A rollup's block
// must first reach Ethereum in a batch.
const safeAfter, finalizedAfter = 15 * time.Minute, 25 * time.Minute

// longestWindow is the most that terms may name.
const longestWindow = 7 * 24 * time.Hour

// MinResponseWindow returns the shortest window in which a dispute can surely be answered. The keeper
// may have to wait for two confirmations in one window: of a forced step, and of its own call.
func MinResponseWindow(chainID uint64, c node.Confirmation, blockTime time.Duration) time.Duration {
	confirming := time.Duration(c.Blocks) * blockTime
	switch c.Tag {
	case rpc.SafeBlockNumber:
		confirming = safeAfter
	case rpc.FinalizedBlockNumber:
		confirming = finalizedAfter
	}
	return min(max(2*confirming+spareBlocks*blockTime, outlastsSequencer(chainID)), longestWindow)
}

// outlastsSequencer returns a window that a known rollup's sequencer cannot use up by being down: the
// time within which a call sent through Ethereum is included without it, and an hour to send one.
func outlastsSequencer(chainID uint64) time.Duration {
	switch chainID {
	// The OP Stack's sequencing window is 12 hours: docs.optimism.io, "Forced transaction flow".
	case 10, 11155420, // OP Mainnet and Sepolia
		8453, 84532, // Base and Base Sepolia
		130, 480, 1135, 1868, 34443, 42220, 57073, 81457, 7777777: // Unichain, World Chain, Lisk, Soneium, Mode, Celo, Ink, Blast, Zora
		return 13 * time.Hour
	// Arbitrum's delayed inbox can be forced after 24 hours: docs.arbitrum.io, "Forced transactions".
	case 42161, 42170, 421614: // One, Nova and Sepolia
		return 25 * time.Hour
	// These get the longest window that there is, and an outage could outlast even that.
	// Linea has no way round its sequencer: docs.linea.build, "Forced transactions".
	// On Scroll anyone may submit batches once the sequencer has stopped: docs.scroll.io, "Euclid Upgrade".
	// The delay before that is a setting of its SystemConfig contract.
	// ZKsync Era queues calls from Ethereum for its operator: docs.zksync.io, "Handling L1->L2 ops". No
	// time is known within which the operator must take them.
	case 59144, 534352, 324:
		return longestWindow
	}
	return 0
}
