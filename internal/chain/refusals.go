package chain

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// refusalsNamed is more than a rival's call, or a node that lags by a block, can cause.
const refusalsNamed = 3

// refusals counts the blocks at which a game's calls were refused while it stayed the same on chain.
type refusals struct {
	state     common.Hash
	lastBlock uint64
	blocks    int
}

func (r *refusals) sawState(digest common.Hash) {
	if digest != r.state {
		*r = refusals{state: digest}
	}
}

func (r *refusals) add(block uint64) {
	if block != r.lastBlock {
		r.lastBlock = block
		r.blocks++
	}
}

func (r *refusals) repeated() bool { return r.blocks >= refusalsNamed }

// retryRefused gives another turn to the games that have been declined for long enough.
func (l *leader) retryRefused() {
	for id, at := range l.retryAt {
		if time.Now().After(at) {
			l.pending[id] = true
			delete(l.retryAt, id)
		}
	}
}
