package submitter

import (
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/sender"
	"github.com/tachiai-go/keeper/internal/wire"
)

// health is what the last rounds found.
type health struct {
	headNumber uint64
	headTime   int64
	confirmed  *types.Header
	// movedAt is when the head last rose, or else when the keeper started.
	movedAt time.Time
	// failingSince is zero if the last round went well.
	failingSince, loggedAt time.Time
	// spending lists what keeps the sender from paying.
	spending []string
	stalled  bool
}

func (s *Submitter) state() health {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.health
}

// lag is the age of the head: by its own time, which shows a node that is still syncing, or by
// when it came.
func (h health) lag() time.Duration {
	if h.headTime == 0 {
		return time.Since(h.movedAt)
	}
	return max(time.Since(h.movedAt), time.Since(time.Unix(h.headTime, 0)))
}

func (s *Submitter) stallsAfter() time.Duration {
	return max(stallBlocks*s.cfg.BlockTime, 10*time.Second)
}

// Admits implements [inside.Chain]. A keeper that cannot see disputes takes on no more games.
func (s *Submitter) Admits() error {
	if lag := s.state().lag(); lag > s.stallsAfter() {
		return wire.Unavailable.Errorf("this keeper has seen no new block for %v, so it takes no new games: try again, or use one of its peers", lag.Round(time.Second))
	}
	return nil
}

// Problems implements [inside.Chain]. Anyone may read them, so none quotes the node.
func (s *Submitter) Problems() (problems []string) {
	h := s.state()
	if s.Admits() != nil {
		problems = append(problems, "the chain's head has stalled, so no new games are admitted: check the node at --rpc, and --block-time")
	}
	if !h.failingSince.IsZero() && (h.headTime == 0 || time.Since(h.failingSince) > s.cfg.BlockTime) {
		problems = append(problems, "calls to the node at --rpc are failing, so settlement is delayed: the log has the cause")
	}
	return append(problems, h.spending...)
}

func (s *Submitter) sawHead(head, confirmed *types.Header) {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := &s.health
	if number := head.Number.Uint64(); number > h.headNumber {
		h.headNumber, h.headTime, h.confirmed, h.movedAt = number, int64(head.Time), confirmed, time.Now()
	}
}

// note records how a round went. Trouble that lasts is logged once a minute.
func (s *Submitter) note(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := &s.health
	metrics.ChainLag.Set(h.lag().Seconds())
	if stalled := h.lag() > s.stallsAfter(); stalled != h.stalled {
		if h.stalled = stalled; stalled {
			s.cfg.Log.Warn().Uint64("block", h.headNumber).Msg("the chain's head has stalled: admitting no new games")
		} else {
			s.cfg.Log.Info().Uint64("block", h.headNumber).Msg("the chain's head is moving again")
		}
	}
	if err == nil {
		h.failingSince = time.Time{}
		return
	}
	if h.failingSince.IsZero() {
		h.failingSince = time.Now()
	}
	if time.Since(h.loggedAt) > time.Minute {
		h.loggedAt = time.Now()
		s.cfg.Log.Warn().Err(s.redact(err)).Msg("settlement is delayed; games go on")
	}
}

// noteSpending records what the sender found.
func (s *Submitter) noteSpending(r sender.Report) {
	balance, _ := r.Balance.Float64()
	advised, _ := r.Advised.Float64()
	metrics.Balance.WithLabelValues().Set(balance)
	metrics.AdvisedBalance.WithLabelValues().Set(advised)
	metrics.WaitingTransactions.Set(float64(r.Waiting))
	var problems []string
	if r.Balance.Cmp(r.Advised) < 0 {
		problems = append(problems, fmt.Sprintf("the balance of account %v (--account-key-file or KEEPER_ACCOUNT_KEY) is low: fund it", s.cfg.Account.Address()))
	}
	if r.Capped {
		problems = append(problems, "the chain's fees are too high for --max-fee, so calls are waiting")
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range problems {
		if !slices.Contains(s.health.spending, p) {
			s.cfg.Log.Warn().Str("balance", ether(r.Balance)).Str("advised", ether(r.Advised)).Msg(p)
		}
	}
	s.health.spending = problems
}

// standDown forgets what only the replica that leads can know.
func (s *Submitter) standDown() {
	metrics.Balance.Reset()
	metrics.AdvisedBalance.Reset()
	metrics.DisputeDeadline.Reset()
	metrics.WaitingTransactions.Set(0)
	metrics.Contested.Set(0)
	metrics.ChainBehind.Set(0)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.health.spending = nil
}

func ether(wei *big.Int) string {
	return new(big.Rat).SetFrac(wei, big.NewInt(params.Ether)).FloatString(6)
}
