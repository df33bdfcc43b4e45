package chain

import (
	"context"
	"fmt"
	"maps"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/metrics"
)

// reserve counts the rated games that the account answers for. Every replica keeps one, since each admits games.
type reserve struct {
	mu sync.Mutex
	// balance and price are nil until they have been read, at block.
	balance, price *big.Int
	block          uint64
	// listed is the store's list of rated games. A game joins it a block or so after its admission,
	// and is in admitted meanwhile.
	listed   map[common.Hash]bool
	admitted map[common.Hash]time.Time
}

// funds reports false until the balance and the games have both been read.
func (r *reserve) funds() (policy.Funds, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.fundsLocked()
}

func (r *reserve) fundsLocked() (policy.Funds, bool) {
	return policy.Funds{Balance: r.balance, Price: r.price, RatedGames: len(r.listed) + len(r.admitted)}, r.balance != nil && r.listed != nil
}

// take sets money aside for a game, and reports false if there is not enough.
func (r *reserve) take(game common.Hash) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, counted := r.admitted[game]
	if counted || r.listed[game] {
		return true
	}
	funds, known := r.fundsLocked()
	if !known || !funds.CoversAnother() {
		return false
	}
	r.admitted[game] = time.Now()
	return true
}

// ratedFirst moves the rated games to the front, and otherwise keeps the order.
func (r *reserve) ratedFirst(games []common.Hash) []common.Hash {
	r.mu.Lock()
	defer r.mu.Unlock()
	var rated, others []common.Hash
	for _, id := range games {
		_, isNew := r.admitted[id]
		if isNew || r.listed[id] {
			rated = append(rated, id)
		} else {
			others = append(others, id)
		}
	}
	return append(rated, others...)
}

func (r *reserve) readAt() uint64 {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.block
}

func (s *Service) countRated(ctx context.Context) error {
	games, err := all(ctx, s.referee, onchain.Rated)
	if err != nil {
		return err
	}
	listed := make(map[common.Hash]bool, len(games))
	for _, id := range games {
		listed[id] = true
	}
	r := &s.reserve
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.listed == nil {
		r.admitted = map[common.Hash]time.Time{}
	}
	r.listed = listed
	// A game that is not listed after so long was refused for another reason, or is already settled.
	maps.DeleteFunc(r.admitted, func(id common.Hash, at time.Time) bool { return listed[id] || time.Since(at) > 2*s.health.stallsAfter })
	return nil
}

// readFunds is for a replica whose sender is not reading them at every block.
func (s *Service) readFunds(ctx context.Context) error {
	head, _ := s.health.blocks()
	if s.cfg.Account == nil || head.BaseFee == nil {
		return nil
	}
	balance, err := s.nodes.BalanceAt(ctx, s.cfg.Account.Address(), nil)
	if err != nil {
		return fmt.Errorf("reading the account's balance: %w", err)
	}
	price := new(big.Int).Lsh(head.BaseFee, 1)
	s.setFunds(balance, price.Add(price, node.Tip(ctx, s.nodes, head.BaseFee)))
	return nil
}

func (s *Service) setFunds(balance, price *big.Int) {
	if most := s.cfg.MaxFee; most != nil && price.Cmp(most) > 0 {
		price = most
	}
	head, _ := s.health.blocks()
	r := &s.reserve
	r.mu.Lock()
	r.balance, r.price, r.block = balance, price, head.Number
	funds, _ := r.fundsLocked()
	r.mu.Unlock()

	wei := func(n *big.Int) float64 { f, _ := n.Float64(); return f }
	metrics.Balance.WithLabelValues().Set(wei(balance))
	metrics.AdvisedBalance.WithLabelValues().Set(wei(funds.Advised()))
	metrics.Reserve.WithLabelValues().Set(wei(funds.Reserve()))
}
