// Package sender gets an account's transactions mined on a real chain, where they stick, vanish and
// are reorganised. It keeps no queue: at each block the caller says what it still wants sent.
package sender

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/settle"
)

// Registers is the part of a store that holds the journal.
type Registers interface {
	Get(ctx context.Context, name string) ([]byte, error)
	Swap(ctx context.Context, name string, prev, next []byte) error
}

// Sender holds settings alone. All its state is in the journal, so any replica's can take the next step.
type Sender struct {
	Node    settle.Node
	ChainID uint64
	Account attest.Signer
	Store   Registers
	// Confirmations is how many blocks must follow a transaction's before it is forgotten.
	Confirmations uint64
	// MaxFee is the most that a transaction may offer for a unit of gas, in wei.
	MaxFee *big.Int
}

// Job is a call that is worth sending at the head block.
type Job struct {
	Call settle.Call
	// Games are those that the call is about. It is not sent while one of them has a call of the
	// same name waiting to be mined.
	Games []common.Hash
	// DeadlineS is when the call comes too late, in Unix time, or 0 for routine work.
	DeadlineS int64
}

// Outcome is the end of a job.
type Outcome struct {
	Name  string
	Games []common.Hash
	// Receipt is confirmed, or nil if none of the job's transactions was mined.
	Receipt *types.Receipt
	// Err wraps a [*settle.Revert] if the contract refused the call, as it does when another party's came first.
	Err error
}

// ErrDisplaced ends a job whose nonce went to a transaction that the journal does not know.
var ErrDisplaced = errors.New("another transaction from the account took its nonce")

// ErrUnsendable ends a job whose transaction the node will not take.
var ErrUnsendable = errors.New("the node does not take the transaction")

// Report says what a step found.
type Report struct {
	Outcomes []Outcome
	// Waiting counts the transactions that are not yet mined.
	Waiting int
	// Balance is low once it is under Advised.
	Balance, Advised *big.Int
	// Capped means that MaxFee is holding a call back.
	Capped bool
}

// Nodes keep only so many of one account's transactions, and answers must find room behind routine work.
const maxRoutine, maxWaiting = 12, 48

// step is the work of one block.
type step struct {
	*Sender
	Report
	head    *types.Header
	journal *journal
	nonce   uint64   // the account's, at the head
	tip     *big.Int // the node's advice
	funds   *big.Int // the balance, less the most that waiting transactions can cost
}

// Step follows up the journal's transactions and sends what it can of the jobs, earliest deadline
// first. The jobs must come from the chain's state at head. A transaction reaches the node only
// after the journal that holds it has replaced the one that this step read, so a crash at any line
// loses none, and of two replicas that race only one sends.
func (s *Sender) Step(ctx context.Context, head *types.Header, jobs []Job) (Report, error) {
	p := &step{Sender: s, head: head}
	if err := p.read(ctx); err != nil {
		return Report{}, settle.Explain(err)
	}
	// What fails in one stage must not hold up an answer in the next.
	failed := errors.Join(p.conclude(ctx), p.unblock(ctx), p.unstick(ctx), p.admit(ctx, jobs), p.fillGaps(ctx))
	if err := p.journal.save(ctx); err != nil {
		return Report{}, err
	}
	p.Waiting = len(p.waiting())
	return p.Report, errors.Join(failed, p.broadcast(ctx))
}

func (p *step) read(ctx context.Context) (err error) {
	account := p.Account.Address()
	if p.head.BaseFee == nil {
		return errors.New("the chain at --rpc has no base fee: the keeper needs EIP-1559")
	}
	if p.journal, err = openJournal(ctx, p.Store, account); err != nil {
		return err
	}
	if p.nonce, err = p.Node.NonceAt(ctx, account, p.head.Number); err != nil {
		return err
	}
	if p.Balance, err = p.Node.BalanceAt(ctx, account, p.head.Number); err != nil {
		return err
	}
	if p.tip, err = p.Node.SuggestGasTipCap(ctx); err != nil {
		return err
	}
	p.Advised, p.funds = p.priceOf(advisedGas), new(big.Int).Set(p.Balance)
	for _, slot := range p.waiting() {
		p.funds.Sub(p.funds, slot.Tx.Cost())
	}
	return nil
}

// waiting returns the slots that are not mined at the head. A reorg puts slots back among them.
func (p *step) waiting() []*slot {
	i, _ := p.journal.find(p.nonce)
	return p.journal.Slots[i:]
}

// conclude forgets the slots whose nonces were spent in confirmed blocks.
func (p *step) conclude(ctx context.Context) error {
	number := p.head.Number.Uint64()
	if len(p.journal.Slots) == len(p.waiting()) || number < p.Confirmations {
		return nil
	}
	spent, err := p.Node.NonceAt(ctx, p.Account.Address(), new(big.Int).SetUint64(number-p.Confirmations))
	if err != nil {
		return settle.Explain(err)
	}
	for len(p.journal.Slots) > 0 && p.journal.Slots[0].Tx.Nonce() < spent {
		slot := p.journal.Slots[0]
		outcome, err := p.outcomeOf(ctx, slot)
		if err != nil {
			return settle.Explain(err)
		}
		if p.journal.Slots = p.journal.Slots[1:]; slot.Name != "" {
			p.Outcomes = append(p.Outcomes, outcome)
		}
	}
	return nil
}

func (p *step) outcomeOf(ctx context.Context, slot *slot) (Outcome, error) {
	o := Outcome{Name: slot.Name, Games: slot.Games, Err: ErrDisplaced}
	for _, hash := range slices.Backward(slot.Hashes) {
		receipt, err := p.Node.TransactionReceipt(ctx, hash)
		if errors.Is(err, ethereum.NotFound) {
			continue
		}
		if o.Receipt, o.Err = receipt, nil; err != nil || receipt.Status == types.ReceiptStatusSuccessful {
			return o, err
		}
		// A receipt gives no reason, but the same call on that block most likely does.
		o.Err = fmt.Errorf("transaction %v failed", hash)
		if _, err := p.Node.CallContract(ctx, p.message(slot.call()), receipt.BlockNumber); err != nil {
			o.Err = fmt.Errorf("%w: %w", o.Err, settle.Explain(err))
		}
		break
	}
	return o, nil
}

// broadcast offers the node every waiting transaction, which also restores any that its pool dropped.
func (p *step) broadcast(ctx context.Context) error {
	for _, slot := range p.waiting() {
		if err := p.Node.SendTransaction(ctx, slot.Tx); err != nil && !harmless(err) {
			return fmt.Errorf("sending transaction %v: %w", slot.Tx.Hash(), settle.Explain(err))
		}
	}
	return nil
}
