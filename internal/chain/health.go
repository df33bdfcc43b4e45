package chain

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/metrics"
)

// stallBlocks with no new head make the keeper blind. That is sooner than any window can pass.
const stallBlocks = 5

// duty is a part of the service's work that can fail by itself.
type duty string

const (
	following       duty = "follow the chain"
	readingStates   duty = "read its games from the channel"
	dealing         duty = "bring some of its games up to date with the channel"
	sending         duty = "sign and send transactions"
	readingRegistry duty = "read the registry"
	readingFunds    duty = "read its account's balance"
	notingPresets   duty = "note which presets are in use"
	relaying        duty = "share its health with the other replicas"
)

// unpaid says what kept the sender from making a call.
type unpaid struct{ capped, noMoney, overBudget bool }

// health is what the service has lately found.
type health struct {
	log                    zerolog.Logger
	blockTime, stallsAfter time.Duration

	mu              sync.Mutex
	head, confirmed node.Block
	// movedAt is when the head last rose, or else when the keeper started.
	movedAt time.Time
	// failingSince has the duties whose last try failed.
	failingSince, loggedAt map[duty]time.Time
	unpaid                 unpaid
	oneByOne               bool
	// unmined names the calls that blocks keep passing by.
	unmined []string
	perils  map[common.Hash]peril
	// undefended holds the rated games that want an account. The reserve's count leaves out those that have finished.
	undefended map[common.Hash]bool
	// leaders has the problems of the leading replica, if that is another.
	leaders []string
	// logged has the problems that the log last named.
	logged []string
}

func (h *health) start(cfg Config) {
	h.log, h.blockTime, h.stallsAfter = cfg.Log, cfg.BlockTime, max(stallBlocks*cfg.BlockTime, 10*time.Second)
	h.movedAt, h.failingSince, h.loggedAt, h.perils = time.Now(), map[duty]time.Time{}, map[duty]time.Time{}, map[common.Hash]peril{}
	h.undefended = map[common.Hash]bool{}
}

func (h *health) locked(f func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f()
}

func (h *health) blocks() (head, confirmed node.Block) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.head, h.confirmed
}

func (h *health) sawBlocks(head, confirmed node.Block) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if head.Number > h.head.Number {
		h.head, h.movedAt = head, time.Now()
	}
	if confirmed.Hash != (common.Hash{}) && confirmed.Number >= h.confirmed.Number {
		h.confirmed = confirmed
	}
}

// note records how a duty went, and returns err. Trouble that lasts is logged once a minute.
func (h *health) note(d duty, err error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	metrics.ChainLag.Set(time.Since(h.headAt()).Seconds())
	if err == nil {
		delete(h.failingSince, d)
		return nil
	}
	if h.failingSince[d].IsZero() {
		h.failingSince[d] = time.Now()
	}
	if time.Since(h.loggedAt[d]) > time.Minute && !errors.Is(err, context.Canceled) {
		h.loggedAt[d] = time.Now()
		h.log.Warn().Err(err).Msgf("the keeper cannot %s; games go on", d)
	}
	return err
}

func (h *health) setUnpaid(u unpaid)        { h.locked(func() { h.unpaid = u }) }
func (h *health) setOneByOne(is bool)       { h.locked(func() { h.oneByOne = is }) }
func (h *health) setUnmined(calls []string) { h.locked(func() { h.unmined = calls }) }

func (h *health) setUndefended(game common.Hash, is bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if is {
		h.undefended[game] = true
	} else {
		delete(h.undefended, game)
	}
}

func (h *health) fails(d duty) (failing bool) {
	h.locked(func() { _, failing = h.failingSince[d] })
	return failing
}

// stoppedLeading forgets what only the replica that leads can know.
func (h *health) stoppedLeading() {
	metrics.DisputeDeadline.Reset()
	metrics.WaitingTransactions.Set(0)
	metrics.Contested.Set(0)
	metrics.ChainBehind.Set(0)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unpaid, h.oneByOne, h.unmined = unpaid{}, false, nil
	clear(h.perils)
	clear(h.undefended)
	delete(h.failingSince, dealing)
	delete(h.failingSince, sending)
}

// headAt is when the head came or, if that is earlier, its own time, which shows a node that is still syncing. It needs h.mu.
func (h *health) headAt() time.Time {
	made := time.Unix(int64(h.head.Time), 0)
	if h.head.Time != 0 && made.Before(h.movedAt) {
		return made
	}
	return h.movedAt
}

// BlindSinceMs implements [onchain.Service].
func (s *Service) BlindSinceMs() int64 {
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	since := h.headAt()
	unread, failing := h.failingSince[readingStates]
	if failing && unread.Before(since) {
		since = unread
	}
	if time.Since(since) <= h.stallsAfter {
		return 0
	}
	return since.UnixMilli()
}

// Problems implements [onchain.Service]. Anyone may read them, so none quotes a node.
func (s *Service) Problems() []string { return s.health.withLeaders(s.ownProblems()) }

func (s *Service) ownProblems() []string {
	return slices.Concat(s.nodeProblems(), s.moneyProblems(), s.registryProblems(), s.health.gameProblems())
}

func (s *Service) nodeProblems() (problems []string) {
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	if time.Since(h.headAt()) > h.stallsAfter {
		problems = append(problems, "the chain's head has stalled, so disputes cannot be seen and no new games are admitted: check the node at --rpc, and --block-time")
	}
	// One failure is no problem, unless the keeper has never seen the chain.
	lasting := func(since time.Time) bool { return h.head.Number == 0 || time.Since(since) > h.blockTime }
	for _, d := range slices.Sorted(maps.Keys(h.failingSince)) {
		if lasting(h.failingSince[d]) {
			problems = append(problems, fmt.Sprintf("calls to the node at --rpc are failing, or the store or the signer is, so the keeper cannot %s: the log has the cause", d))
		}
	}
	for _, p := range s.nodes.Problems() {
		if lasting(p.Since) {
			problems = append(problems, p.String())
		}
	}
	for _, call := range h.unmined {
		problems = append(problems, fmt.Sprintf("a call of %s is not being mined: the node at --rpc may not be passing transactions on, so add another", call))
	}
	if h.oneByOne {
		problems = append(problems, "the node at --rpc refuses an eth_call with no recipient, so a dispute whose log it leaves out may be seen too late: add another node")
	}
	return problems
}

func (s *Service) moneyProblems() (problems []string) {
	funds, known := s.reserve.funds()
	if s.cfg.Account == nil {
		var undefended int
		s.health.locked(func() { undefended = len(s.health.undefended) })
		if funds.RatedGames > 0 || undefended > 0 {
			return []string{"the keeper holds rated games and has no account, so it cannot answer their disputes: give it --account-key-file or KEEPER_ACCOUNT_KEY"}
		}
		return nil
	}
	var u unpaid
	s.health.locked(func() { u = s.health.unpaid })
	low := fmt.Sprintf("the balance of account %v (--account-key-file or KEEPER_ACCOUNT_KEY) is low", s.cfg.Account.Address())
	switch {
	case u.noMoney:
		problems = append(problems, low+", and calls are waiting for money: fund it")
	case known && !funds.CoversAnother():
		problems = append(problems, low+", so no rated game is admitted: fund it")
	case known && funds.Balance.Cmp(funds.Advised()) < 0:
		problems = append(problems, low+": fund it")
	}
	if u.overBudget {
		problems = append(problems, "disputes in mirrors and in games that are not rated are going unanswered, for want of --defence-budget or of money beyond the reserve; this keeper's rated games are not affected")
	}
	if u.capped {
		problems = append(problems, "the chain's fees are too high for --max-fee, so calls are waiting")
	}
	return problems
}

// logProblems logs each problem when it begins, and says when none is left.
func (s *Service) logProblems() {
	problems := s.Problems()
	funds, known := s.reserve.funds()
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, p := range problems {
		if slices.Contains(h.logged, p) {
			continue
		}
		event := h.log.Warn()
		if known && funds.Balance.Cmp(funds.Advised()) < 0 {
			event = event.Str("balance", ether(funds.Balance)).Str("advised", ether(funds.Advised()))
		}
		event.Msg(p)
	}
	if len(problems) == 0 && len(h.logged) > 0 {
		h.log.Info().Msg("all is well with the chain again")
	}
	h.logged = problems
}

func ether(wei *big.Int) string {
	return new(big.Rat).SetFrac(wei, big.NewInt(params.Ether)).FloatString(6)
}
