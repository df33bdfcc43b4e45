// Package submitter is the keeper's side of the channel. At each block it reads where the keeper's
// games stand, tells the referee, and hands the sender the calls that are due. It remembers no plan,
// so a restart, a reorg or another party's call only changes what the next block finds.
package submitter

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/inside"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Policy says which games the keeper pays to settle. With an account it defends every game that it holds.
type Policy string

// Rated games are those that the registry would rate, since anyone can name a matchmaker.
const (
	None  Policy = "none"
	Rated Policy = "rated"
	All   Policy = "all"
)

// Config sets a submitter up.
type Config struct {
	URL     string
	Channel common.Address
	// ChainID may be 0, for that of the store or else of the node.
	ChainID uint64
	Store   store.Store
	// Account pays. Without one the keeper only watches.
	Account attest.Signer
	Policy  Policy
	// MaxFee is the most to offer for a unit of gas, in wei.
	MaxFee *big.Int
	// Confirmations is how many blocks must follow one before it counts as final.
	Confirmations uint64
	// BlockTime is how far apart the chain's blocks usually are.
	BlockTime time.Duration
	// ApprovalWait is how long a finished game waits for the approvals that make it cheap to settle.
	ApprovalWait time.Duration
	// MinResponseWindowS, unless 0, replaces the shortest window that the settings above allow.
	MinResponseWindowS uint32
	Log                zerolog.Logger
}

// An answer may need spareBlocks to be mined, beyond the confirmations of what it answers and its
// own. The head counts as stalled after stallBlocks, which is sooner.
const spareBlocks, stallBlocks = 8, 5

// defaultWindowS stands in for the channel's minimum until the node has answered.
const defaultWindowS = 300

// Submitter implements [inside.Chain].
type Submitter struct {
	cfg    Config
	domain transcript.Domain
	// link is nil until the node has answered.
	link atomic.Pointer[link]

	mu     sync.Mutex
	health health
}

// New checks the settings against the node. A node that does not answer is an error only if the
// chain's id is unknown too: games go on without it.
func New(ctx context.Context, cfg Config) (*Submitter, error) {
	s := &Submitter{cfg: cfg, health: health{movedAt: time.Now()}}
	chainID, err := s.knownChainID(ctx)
	if err != nil {
		return nil, err
	}
	s.domain = transcript.NewDomain(chainID, cfg.Channel)
	l, err := s.connect(ctx)
	switch {
	case err == nil:
		s.domain = l.channel.Domain
	case !errors.Is(err, errUnreachable):
		return nil, s.redact(err)
	case chainID == 0:
		return nil, fmt.Errorf("%w; to start without it, give --chain-id", s.redact(err))
	default:
		s.note(err)
	}
	return s, nil
}

// Domain returns the one in which the keeper's games are signed.
func (s *Submitter) Domain() transcript.Domain { return s.domain }

// Close ends the connection to the node.
func (s *Submitter) Close() {
	if l := s.link.Load(); l != nil {
		l.node.Close()
	}
}

// Prime attaches the submitter to a referee that has yet to start. It takes a brief first look at the
// chain, so that a referee which comes back stamps no game that went to forced play meanwhile.
func (s *Submitter) Prime(ctx context.Context, r inside.Referee) {
	r.UseChain(s)
	if l := s.link.Load(); l != nil {
		ctx, cancel := context.WithTimeout(ctx, connectTimeout)
		defer cancel()
		s.note(s.newTerm(r, l).prime(ctx))
	}
}

// Run works until ctx ends. Only the replica that leads watches and sends; the others follow the head.
func (s *Submitter) Run(ctx context.Context, r inside.Referee) {
	var t *term
	defer func() { t.end() }()
	poll := time.NewTicker(min(max(s.cfg.BlockTime/4, 50*time.Millisecond), time.Second))
	defer poll.Stop()
	for {
		l, err := s.connect(ctx)
		round, cancel := context.WithTimeout(ctx, roundTimeout)
		switch {
		case err != nil:
		case !r.Leads():
			t.end()
			t, err = nil, s.follow(round, l)
		default:
			if t == nil {
				t = s.newTerm(r, l)
			}
			err = t.round(round)
		}
		if cancel(); ctx.Err() != nil {
			return
		}
		s.note(err)
		select {
		case <-poll.C:
		case <-ctx.Done():
			return
		}
	}
}

// MinResponseWindowS implements [inside.Chain].
func (s *Submitter) MinResponseWindowS() uint32 {
	window := s.cfg.MinResponseWindowS
	if window == 0 {
		window = uint32((time.Duration(2*s.cfg.Confirmations+spareBlocks)*s.cfg.BlockTime + time.Second - 1) / time.Second)
	}
	if l := s.link.Load(); l != nil {
		return max(window, l.channel.MinResponseWindowS)
	}
	return max(window, defaultWindowS)
}

// Opened implements [inside.Chain].
func (s *Submitter) Opened(ctx context.Context, game common.Hash) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if l, block := s.link.Load(), s.state().confirmed; l != nil && block != nil {
		if g, err := l.channel.GameAt(ctx, game, block); err == nil {
			return g.Status != settle.Unopened, nil
		}
	}
	return false, wire.Unavailable.Errorf("a wallet's signature is not its ECDSA signature of game %v, and the keeper cannot ask the chain about it: check the signature, or try again", game)
}

// NextCall implements [inside.Chain]. It goes by what the keeper has seen, so a request costs the node nothing.
func (s *Submitter) NextCall(c docket.Case) (wire.NextCall, error) {
	next := wire.NextCall{Settlement: c.Settlement}
	if c.Settlement.Settling || c.Settlement.Status == wire.Settled {
		return next, nil
	}
	g := gameOf(c.State.ID, c.Settlement, s.state().headTime)
	moves, err := plan(c, g)
	if len(moves) == 0 && g.DeadlineS != 0 {
		g.NowS, next.NotBeforeMs = g.DeadlineS, c.Settlement.DeadlineMs
		moves, err = plan(c, g)
	}
	if len(moves) > 0 {
		next.Call, next.To, next.Data = moves[0].Name, &moves[0].To, moves[0].Data
	}
	return next, err
}
