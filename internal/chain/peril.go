package chain

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/settle"
)

// peril says why a rated game may settle with another result than its own, or with none, when no call of the keeper's can prevent that.
type peril string

const (
	contradictedOnChain peril = "is contradicted by the chain, so only its loser's approval can settle the true result"
	flaggedInForcedPlay peril = "ended on time but is in forced play, so its winner must play on there"
	frozenOnChain       peril = "is frozen and has gone on chain, so a player who does not answer there in time loses"
	callRefused         peril = "needs a call that keeps being refused, by the contract or by the node at --rpc"
)

// maxPerilsNamed keeps health short after an outage that has cost many games.
const maxPerilsNamed = 10

func perilOf(c onchain.Case, head settle.GameState, contradicted, refused bool) peril {
	switch {
	case contradicted:
		return contradictedOnChain
	case head.Status == settle.Forced && flagged(c):
		return flaggedInForcedPlay
	case c.Frozen && c.State.Result == nil && head.DeadlineS != 0 && !head.Expired():
		return frozenOnChain
	case refused:
		return callRefused
	}
	return ""
}

func (h *health) setPeril(game common.Hash, p peril) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p == "" {
		delete(h.perils, game)
	} else {
		h.perils[game] = p
	}
}

func (h *health) gameProblems() (problems []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for i, game := range slices.SortedFunc(maps.Keys(h.perils), common.Hash.Cmp) {
		if i == maxPerilsNamed {
			return append(problems, "more rated games may settle with a wrong result: keeper unsettled lists them")
		}
		problems = append(problems, fmt.Sprintf("rated game %v %s: see keeper settle", game, h.perils[game]))
	}
	return problems
}
