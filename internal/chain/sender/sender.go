// Package sender gets an account's transactions mined on a real chain, where they stick, vanish and
// are reorganised. It keeps no queue: at each block the caller gives [Sender.Step] the jobs that it
// still wants done. A command that makes one call at a time uses a [Session].
package sender

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
)

// Registers is the part of a store that holds the journal.
type Registers interface {
	Get(ctx context.Context, name string) ([]byte, error)
	Swap(ctx context.Context, name string, prev, next []byte) error
}

// Sender holds settings alone. All its state is in the journal, so any replica can take the next step.
type Sender struct {
	Node    settle.Node
	ChainID uint64
	Account account.Account
	Store   Registers
	// MaxFee is the most to offer for a unit of gas, in wei, for a job that sets no ceiling of its own.
	MaxFee *big.Int
}

// Job is a call that is worth sending at the head block.
type Job struct {
	// Call deploys a contract if its To is zero.
	Call settle.Call
	// Games are those that the call is about. While one of them has a call of the same name on its
	// way, the job is not sent again: it only updates that call.
	Games []common.Hash
	// DeadlineS is when the call comes too late, in Unix time, or 0 for routine work.
	DeadlineS int64
	// First jobs go ahead of all others, and always find room in the node's pool.
	First bool
	// MaxFee replaces the sender's ceiling unless it is nil. See [NoCeiling].
	MaxFee *big.Int
	// Keep is the wei that the job must leave in the account. It may be nil.
	Keep *big.Int
	// Pay, unless nil, may veto each offer. It is told how many more wei the job could then cost.
	Pay func(extra *big.Int) bool
}

func (j Job) urgent() bool { return j.First || j.DeadlineS != 0 }

// Outcome is the end of a job.
type Outcome struct {
	Name          string
	Games         []common.Hash
	First, Urgent bool
	// Receipt is nil if none of the job's transactions was mined.
	Receipt *types.Receipt
	// Err wraps a [*settle.Revert] if the contract refused the call, as it does when another party's came first.
	Err error
}

// Cost returns what the job's transaction paid for its gas, in wei.
func (o Outcome) Cost() *big.Int {
	if o.Receipt == nil || o.Receipt.EffectiveGasPrice == nil {
		return new(big.Int)
	}
	return fees{limit: o.Receipt.EffectiveGasPrice}.cost(o.Receipt.GasUsed)
}

var (
	// ErrDisplaced ends a job whose nonce went to another transaction.
	ErrDisplaced = errors.New("another transaction from the account took its nonce")
	// ErrUnsendable ends a job whose transaction the node will never take.
	ErrUnsendable = errors.New("the node does not take the transaction")
	// ErrTurnedAway ends a job whose transaction the node may take another time.
	ErrTurnedAway = errors.New("the node keeps turning the transaction away")
)

// Report says what a step found.
type Report struct {
	// Outcomes are final. Mined lists the jobs that have just been found in a block, which a reorg may yet undo.
	Outcomes, Mined []Outcome
	// Waiting counts the transactions that are not yet mined, and Unconfirmed those that are.
	Waiting, Unconfirmed int
	// Unmined names the calls that have waited for too many blocks, each name once.
	Unmined []string
	// Balance is nil if the node did not give it.
	Balance *big.Int
	// Price is what a first offer with no ceiling would bid for a unit of gas.
	Price *big.Int
	// Capped means that a ceiling is holding a call back.
	Capped bool
	// Unaffordable lists the jobs held back for want of money, and Needed is the most that one of them could cost.
	Unaffordable []Job
	Needed       *big.Int
}

// So many blocks may pass a call by before it is reported, if it has a deadline and if it has none.
const unminedBlocks, unminedRoutineBlocks = 5, 25

// step is the work of one block.
type step struct {
	*Sender
	Report
	head, confirmed uint64
	nowS            int64 // the head's time
	baseFee         *big.Int
	journal         *journal
	nonce           uint64   // the account's, at the node's latest block
	tip             *big.Int // the node's advice, or else a guess
	advised         bool
	// signing outlasts the step's own context.
	signing context.Context
	// unestimated is the node's first failure to answer for an estimate. It is not asked again in this step.
	unestimated error
}

// Step follows up the journal's transactions and sends what it can of the jobs, which must come from
// the chain's state at head. A transaction is forgotten once it is in the confirmed block or an
// earlier one. The report is good even with an error, unless the error left it zero.
//
// A transaction reaches the node only after the journal that holds it has replaced the one that this
// step read. So a crash at any line loses none, and of two replicas that race only one sends.
func (s *Sender) Step(ctx context.Context, head, confirmed *types.Header, jobs []Job) (Report, error) {
	if head.BaseFee == nil {
		return Report{}, errors.New("the chain at --rpc has no base fee: it must have EIP-1559")
	}
	p := &step{Sender: s, head: head.Number.Uint64(), confirmed: confirmed.Number.Uint64(), nowS: int64(head.Time), baseFee: head.BaseFee}
	var err error
	p.journal, err = openJournal(ctx, s.Store, s.Account.Address())
	if err != nil {
		return Report{}, err
	}
	// Some providers serve an account's state only at "latest".
	p.nonce, err = s.Node.NonceAt(ctx, s.Account.Address(), nil)
	if err != nil {
		return Report{}, settle.Explain(err)
	}
	signing, stop := extend(ctx, overtime)
	defer stop()
	p.signing = signing
	// What fails in one stage must not hold up an answer in the next.
	failed := errors.Join(p.readPrices(ctx), p.follow(ctx), p.resend(ctx), p.admit(ctx, jobs), p.unstick(ctx), p.fillGaps(ctx))
	p.excuseWaitsForFees()
	ctx, cancel := extend(ctx, 2*overtime)
	defer cancel()
	if err := p.journal.save(ctx); err != nil {
		return Report{}, err
	}
	p.Waiting = len(p.waiting())
	p.Unconfirmed = len(p.journal.Slots) - p.Waiting
	p.Unmined = p.unmined()
	return p.Report, errors.Join(failed, p.broadcast(ctx))
}

// excuseWaitsForFees starts the count again for routine work that waits for lower fees, or behind a
// transaction that does.
func (p *step) excuseWaitsForFees() {
	dear := false
	for _, s := range p.waiting() {
		dear = dear || s.capped || p.pricedOut(s)
		if dear && s.DeadlineS == 0 {
			s.Since = p.head
		}
	}
}

func (p *step) unmined() (names []string) {
	for _, s := range p.waiting() {
		waited := p.head - min(p.head, cmp.Or(s.Since, s.Block))
		if s.Name != "" && (s.DeadlineS != 0 && waited >= unminedBlocks || waited >= unminedRoutineBlocks) {
			names = append(names, s.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (p *step) readPrices(ctx context.Context) error {
	p.tip, p.advised = node.AdvisedTip(ctx, p.Node, p.baseFee)
	p.Price = p.market(p.tip)
	balance, err := p.Node.BalanceAt(ctx, p.Account.Address(), nil)
	if err != nil {
		return settle.Explain(err)
	}
	p.Balance = balance
	return nil
}

// waiting returns the slots that are not mined. A reorg puts slots back among them.
func (p *step) waiting() []*slot {
	i, _ := p.journal.find(p.nonce)
	return p.journal.Slots[i:]
}

// resend offers the node each transaction that a block has passed by. That restores any that its
// pool dropped, and tells [step.unstick] whether the fee is to blame.
func (p *step) resend(ctx context.Context) (failed error) {
	for _, s := range p.waiting() {
		if p.head <= s.Block {
			continue
		}
		if node.IsTransient(failed) {
			s.offered, s.refusal = true, failed // save the node's allowance for new transactions
			continue
		}
		if err := p.send(ctx, s); err != nil {
			failed = err
		}
	}
	return failed
}

// broadcast sends the transactions that this step has not yet offered.
func (p *step) broadcast(ctx context.Context) (failed error) {
	for _, s := range p.waiting() {
		if s.offered {
			continue
		}
		if err := p.send(ctx, s); failed == nil {
			failed = err
		}
	}
	return failed
}

func (p *step) send(ctx context.Context, s *slot) error {
	s.offered = true
	err := p.Node.SendTransaction(ctx, s.Tx)
	if err == nil || node.IsKnown(err) {
		s.refusal, s.RefusedAt = nil, 0
		return nil
	}
	s.refusal, s.RefusedAt = fmt.Errorf("sending transaction %v: %w", s.Tx.Hash(), settle.Explain(err)), cmp.Or(s.RefusedAt, p.head)
	return s.refusal
}
