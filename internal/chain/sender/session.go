package sender

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
)

// Session runs a [Sender] for as long as one command runs, with its journal in memory. Set the exported
// fields, [Session.Send] each call, and end with [Session.Confirm]. It is for one goroutine.
type Session struct {
	Nodes   *node.Pool
	ChainID uint64
	Account account.Account
	// MaxFee is the most to offer for a unit of gas, in wei. If it is nil, fees follow the chain's to any height.
	MaxFee       *big.Int
	Confirmation node.Confirmation
	// Progress hears of each transaction and each delay.
	Progress io.Writer

	journal memory
	calls   int64
	// The last step was at head, which was first seen at headSeenAt.
	head       node.Block
	confirmed  uint64
	headSeenAt time.Time
	upToDate   bool
	waiting    int
	// mined holds the calls that Send saw succeed, and undone is why one of them did not stand.
	mined    map[common.Hash]bool
	undone   error
	lastSaid string
}

// sessionPatience is how long a session puts up with a failing node or an idle chain, unless a deadline is at stake.
const sessionPatience = time.Minute

// defaultMaxTip bounds the tip of a session that has no MaxFee.
const defaultMaxTip = 200 * params.GWei

// Send returns once a call is in a block, and raises its fee until then. It tries for as long as a
// call with a deadline, in Unix time, can still count. A call that would revert gives a [*settle.Revert].
func (s *Session) Send(ctx context.Context, call settle.Call, deadlineS int64) (*types.Receipt, error) {
	s.calls++
	job := Job{Call: call, Games: []common.Hash{common.BigToHash(big.NewInt(s.calls))}, DeadlineS: deadlineS, First: true, MaxFee: cmp.Or(s.MaxFee, NoCeiling())}
	if deadlineS == 0 && s.journal == nil {
		s.awaitOthers(ctx)
	}
	s.say("%s: sending from %v", call.Name, s.Account.Address())
	receipt, err := s.land(ctx, job)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", call.Name, err)
	}
	if s.mined == nil {
		s.mined = map[common.Hash]bool{}
	}
	s.mined[job.Games[0]] = true
	s.say("%s: mined in block %v for %d gas, transaction %v", call.Name, receipt.BlockNumber, receipt.GasUsed, receipt.TxHash)
	return receipt, nil
}

func (s *Session) land(ctx context.Context, job Job) (*types.Receipt, error) {
	mine := func(o Outcome) bool { return slices.Equal(o.Games, job.Games) }
	jobs, workedAt := []Job{job}, time.Now()
	for poll := (poller{}); ; {
		s.upToDate = false // a node may learn of a nonce or a receipt later than of its block
		report, err := s.step(ctx, jobs)
		ended := slices.Concat(report.Mined, report.Outcomes)
		i := slices.IndexFunc(ended, mine)
		switch {
		// A receipt that the node withholds looks the same, and only a deployment would do harm if repeated.
		case i >= 0 && errors.Is(ended[i].Err, ErrDisplaced) && job.Call.To != (common.Address{}):
			jobs = []Job{job}
		case i >= 0:
			return ended[i].Receipt, ended[i].Err
		case len(report.Unaffordable) > 0:
			return nil, fmt.Errorf("account %v holds %v wei and may need %v: fund it, or give another account", s.Account.Address(), report.Balance, report.Needed)
		case errors.Is(err, errUnsigned) && report.Waiting == 0:
			return nil, err
		case report.Waiting > 0 && job.DeadlineS == 0:
			jobs = nil // it has a nonce. A call with a deadline is offered again, in case another transaction takes that.
		}
		if report.Capped {
			s.say("%s: waiting, because the chain's fees are too high for --max-fee", job.Call.Name)
		}
		switch {
		case err == nil:
			workedAt = time.Now()
		case time.Since(workedAt) > sessionPatience && time.Now().Unix() >= job.DeadlineS:
			return nil, s.mayYetBeMined(err)
		case ctx.Err() == nil:
			s.say("%v; trying again", err)
		}
		if err := poll.wait(ctx); err != nil {
			return nil, s.mayYetBeMined(err)
		}
	}
}

func (s *Session) mayYetBeMined(err error) error {
	if s.journal == nil {
		return err
	}
	return fmt.Errorf("a transaction was sent and may yet be mined: %w", err)
}

// awaitOthers lets transactions that another program sent from the account be mined, rather than outbid them.
func (s *Session) awaitOthers(ctx context.Context) {
	for poll := (poller{}); ; {
		brief, cancel := context.WithTimeout(ctx, 3*time.Second)
		pending, err := s.Nodes.NonceAt(brief, s.Account.Address(), node.Pending())
		cancel()
		if err != nil {
			return // some providers keep no pending state
		}
		mined, err := s.Nodes.NonceAt(ctx, s.Account.Address(), nil)
		if err != nil || mined >= pending {
			return
		}
		s.say("waiting for other transactions from %v to be mined", s.Account.Address())
		if poll.wait(ctx) != nil {
			return
		}
	}
}

// Follow sends again any call that a reorg has removed. It reports whether a block, and every call so
// far, is confirmed.
func (s *Session) Follow(ctx context.Context, block uint64) (confirmed bool, _ error) {
	_, err := s.step(ctx, nil)
	return err == nil && s.journal == nil && s.confirmed >= block, err
}

// Restoring reports whether a call that was mined is waiting for a block again.
func (s *Session) Restoring() bool { return s.waiting > 0 }

// Idle reports whether the chain has long made no block, as one for development may not until it has a transaction.
func (s *Session) Idle() bool {
	return !s.headSeenAt.IsZero() && time.Since(s.headSeenAt) > sessionPatience
}

// Confirm waits until every call that was sent is confirmed. It fails if a reorg has undone one for good.
func (s *Session) Confirm(ctx context.Context) error {
	workedAt := time.Now()
	for poll := (poller{}); s.journal != nil; {
		confirmed, err := s.Follow(ctx, 0)
		switch {
		case confirmed:
			return s.undone
		case err != nil && time.Since(workedAt) > sessionPatience:
			return fmt.Errorf("the call was mined, but may not stand: %w", err)
		case err == nil && s.Idle():
			s.say("the chain is making no blocks, so the call is mined but not confirmed")
			return s.undone
		case err == nil:
			workedAt = time.Now()
		}
		s.say("waiting for confirmation (--confirmations %v)", s.Confirmation)
		if err := poll.wait(ctx); err != nil {
			return fmt.Errorf("the call was mined, but is not yet confirmed: %w", err)
		}
	}
	return s.undone
}

// step runs the sender, unless it has already done so at this head.
func (s *Session) step(ctx context.Context, jobs []Job) (Report, error) {
	head, err := s.Nodes.Head(ctx)
	if err != nil || s.upToDate && head.Hash == s.head.Hash {
		return Report{}, err
	}
	if head.Hash != s.head.Hash {
		s.head, s.headSeenAt = head, time.Now()
	}
	confirmed, unconfirmable := s.Nodes.Confirmed(ctx, head, s.Confirmation) // a failure must not hold up sending
	s.confirmed = confirmed.Number
	sender := Sender{s.Nodes, s.ChainID, s.Account, &s.journal, cmp.Or(s.MaxFee, big.NewInt(defaultMaxTip))}
	report, err := sender.Step(ctx, head.Header(), confirmed.Header(), jobs)
	if report.Price != nil {
		s.waiting = report.Waiting
	}
	for _, o := range report.Outcomes {
		if o.Err != nil && s.mined[o.Games[0]] {
			s.undone = fmt.Errorf("%s was mined, but did not stand: %w", o.Name, o.Err)
		}
	}
	err = errors.Join(err, unconfirmable)
	s.upToDate = err == nil
	return report, err
}

// say prints a line of progress, unless it repeats the last.
func (s *Session) say(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); line != s.lastSaid {
		s.lastSaid = line
		fmt.Fprintln(s.Progress, line)
	}
}

// poller waits a little longer each time, so that a quick chain is not kept waiting nor a slow one flooded.
type poller struct{ pause time.Duration }

func (p *poller) wait(ctx context.Context) error {
	p.pause = min(p.pause*3/2+20*time.Millisecond, 2*time.Second)
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(p.pause):
		return nil
	}
}

// memory is a store of one register.
type memory []byte

func (m *memory) Get(context.Context, string) ([]byte, error) { return *m, nil }

func (m *memory) Swap(_ context.Context, _ string, _, next []byte) error {
	*m = next
	return nil
}
