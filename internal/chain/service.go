// Package chain is the keeper's side of the channel. Make a [Service] with [New], then call
// [Service.Prime] and [Service.Run].
//
// At each block the watcher says where the keeper's games stand (round.go). The referee takes that as
// a fact and returns the game's case, the planner turns the case into calls, and the policy says which
// to pay for (game.go). The sender lands them (send.go). No plan is kept from one block to the next,
// so a failed call, a restart, a reorg or another party's call only changes what the next block finds.
package chain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Config sets a service up.
type Config struct {
	// URL holds the nodes' URLs, separated by commas.
	URL     string
	Channel common.Address
	// ChainID may be 0, for that of the store or else of the nodes.
	ChainID uint64
	Store   store.Store
	// Account pays. Without one the keeper only watches.
	Account account.Account
	Settle  policy.Settle
	// MaxFee is the most to offer for a unit of gas, in wei. If it is nil, a rated game's deadline is
	// met at any price, and other calls stop at 200 gwei.
	MaxFee *big.Int
	// DefenceBudget is the wei a day for defending games that are not rated, or nil for [policy.Funds.DailyBudget].
	DefenceBudget *big.Int
	Confirmations node.Confirmation
	// BlockTime is how far apart the chain's blocks usually are.
	BlockTime time.Duration
	// Poll is how often to look for a new block. By default it follows from BlockTime.
	Poll time.Duration
	// ApprovalWait is how long a finished game waits for the approvals that make it cheap to settle.
	ApprovalWait time.Duration
	// MinResponseWindowS, unless 0, takes the place of [policy.MinResponseWindow].
	MinResponseWindowS uint32
	// Matchmakers are those that the operator has listed. Health names any that the registry lacks.
	Matchmakers []common.Address
	Log         zerolog.Logger
}

// connectTimeout bounds what a starting keeper, or a caller of the API, waits for the nodes.
const connectTimeout = 5 * time.Second

var errUnreachable = errors.New("cannot reach the node at --rpc")

// Service implements [onchain.Service].
type Service struct {
	cfg     Config
	domain  transcript.Domain
	nodes   *node.Pool
	referee onchain.Referee
	// channel and registry are nil until a node has answered.
	channel  atomic.Pointer[settle.Client]
	registry atomic.Pointer[policy.Registry]
	// registryChanged asks for the registry to be read again at once.
	registryChanged chan struct{}
	// spans belongs to keepInformed.
	spans spanCache

	health  health
	reserve reserve
	presets presetsInUse
	wallets *wallets
}

// New checks the settings against the nodes. If none answers, that is an error only when the chain's
// id is unknown too: games go on without a node.
func New(ctx context.Context, cfg Config) (*Service, error) {
	cfg.Poll = cmp.Or(cfg.Poll, min(max(cfg.BlockTime/4, 250*time.Millisecond), time.Second))
	chainID, err := knownChainID(ctx, cfg)
	if err != nil {
		return nil, err
	}
	s := &Service{cfg: cfg, domain: transcript.NewDomain(chainID, cfg.Channel), registryChanged: make(chan struct{}, 1)}
	s.health.start(cfg)
	s.wallets = newWallets(s)
	// A short patience rides out a burst of throttling, and still leaves each round time to finish.
	s.nodes, err = node.New(cfg.URL, node.Config{ChainID: chainID, BlockTime: cfg.BlockTime, Timeout: connectTimeout, Patience: 2 * cfg.Poll})
	if err != nil {
		return nil, err
	}
	channel, err := s.connect(ctx)
	switch {
	case err == nil:
		s.domain = channel.Domain
	case chainID != 0 && errors.Is(err, errUnreachable):
		_ = s.health.note(following, err)
	case errors.Is(err, errUnreachable):
		s.Close()
		return nil, fmt.Errorf("%w; to start without it, give --chain-id", err)
	default:
		s.Close()
		return nil, err
	}
	return s, nil
}

func knownChainID(ctx context.Context, cfg Config) (uint64, error) {
	if cfg.ChainID != 0 {
		return cfg.ChainID, nil
	}
	meta, err := store.Read[store.Meta](ctx, cfg.Store, store.MetaRegister)
	if meta.Domain.VerifyingContract != cfg.Channel {
		return 0, err // the referee will say that the store is another channel's
	}
	return meta.Domain.ChainID, err
}

func (s *Service) connect(ctx context.Context) (*settle.Client, error) {
	if channel := s.channel.Load(); channel != nil {
		return channel, nil
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	_, err := s.nodes.ChainID(ctx)
	if errors.Is(err, node.ErrWrongChain) {
		return nil, fmt.Errorf("%w; check --rpc and --chain-id", err)
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnreachable, err)
	}
	channel, err := settle.New(ctx, s.nodes, s.domain)
	if node.IsTransient(err) || node.IsRefusal(err) || err != nil && ctx.Err() != nil {
		return nil, fmt.Errorf("%w: %w", errUnreachable, err)
	} else if err != nil {
		return nil, err
	}
	s.channel.Store(channel)
	return channel, nil
}

// Domain returns the one in which the keeper's games are signed.
func (s *Service) Domain() transcript.Domain { return s.domain }

// Close ends the connections to the nodes.
func (s *Service) Close() { s.nodes.Close() }

// Prime attaches the service to a referee that has yet to start. It takes a brief first look at the
// chain, so that a referee which comes back stamps no game that went to forced play meanwhile.
func (s *Service) Prime(ctx context.Context, r onchain.Referee) {
	s.referee = r
	r.UseChain(s)
	channel := s.channel.Load()
	if channel == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	var beside sync.WaitGroup
	defer beside.Wait()
	beside.Go(func() { _ = s.health.note(readingRegistry, s.readRegistry(ctx, channel)) })
	beside.Go(func() { _ = s.health.note(notingPresets, s.presets.sync(ctx, s.cfg.Store)) })
	l := s.newLeader(channel)
	defer l.close()
	l.firstLook(ctx)
	_ = s.health.note(readingFunds, errors.Join(s.countRated(ctx), s.readFunds(ctx)))
}

// Run works until ctx ends. Only the replica that leads watches games and sends; the others follow the head.
func (s *Service) Run(ctx context.Context) {
	var background sync.WaitGroup
	defer background.Wait()
	background.Go(func() { s.keepInformed(ctx) })

	var l *leader
	defer func() { l.close() }()
	// Failures slow the polling down, but never to less than one try for each block.
	wait, longest := s.cfg.Poll, max(s.cfg.Poll, min(8*s.cfg.Poll, s.cfg.BlockTime))
	for {
		channel, err := s.connect(ctx)
		switch {
		case err != nil:
			_ = s.health.note(following, err)
		case !s.referee.Leads():
			l.close()
			l = nil
			var moved bool
			moved, err = s.follow(ctx)
			err = errors.Join(s.health.note(following, err), s.probe(ctx, channel, moved))
		default:
			if l == nil {
				l = s.newLeader(channel)
				s.rereadRegistry() // a follower reads no logs, so it may have missed a change
			}
			err = l.round(ctx)
		}
		wait = min(2*wait, longest)
		if err == nil {
			wait = s.cfg.Poll
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

// follow keeps a replica that does not lead up with the chain, for the sake of its health and admissions.
func (s *Service) follow(ctx context.Context) (moved bool, _ error) {
	ctx, cancel := context.WithTimeout(ctx, stageTimeout)
	defer cancel()
	head, err := s.nodes.Head(ctx)
	if err != nil {
		return false, fmt.Errorf("reading the latest block: %w", err)
	}
	if known, _ := s.health.blocks(); head.Number <= known.Number {
		return false, nil
	}
	confirmed, err := s.nodes.Confirmed(ctx, head, s.cfg.Confirmations)
	s.health.sawBlocks(head, confirmed)
	return true, err
}

// probe is for a replica that reads no games of its own. It asks for the head's state, at each
// block and until that works, to learn whether a dispute could be seen.
func (s *Service) probe(ctx context.Context, channel *settle.Client, moved bool) error {
	failing := s.health.fails(readingStates)
	if !moved && !failing {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, stageTimeout)
	defer cancel()
	head, _ := s.health.blocks()
	err := s.nodes.CheckState(ctx, head)
	// A node may take either kind of eth_call and refuse the other, and games can be read one by one.
	if !node.IsTransient(err) && (err != nil || failing) {
		_, err = channel.GameAt(ctx, common.Hash{}, head.Header())
	}
	return s.health.note(readingStates, err)
}
