package sender

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
)

// Nodes keep only so many of one account's transactions, so each kind of job leaves room for the kinds above it.
const maxRoutine, maxUrgent, maxFirst = 12, 24, 60

// maxData leaves room for the rest of a transaction within the 128 KiB that go-ethereum's pool takes.
const maxData = 127 << 10

// byPriority puts First jobs first, then the earliest deadline, and jobs with no deadline last.
func byPriority(a, b Job) int {
	if a.First != b.First {
		if a.First {
			return -1
		}
		return 1
	}
	return cmp.Compare(cmp.Or(a.DeadlineS, math.MaxInt64), cmp.Or(b.DeadlineS, math.MaxInt64))
}

func (j Job) room() int {
	switch {
	case j.First:
		return maxFirst
	case j.urgent():
		return maxUrgent
	}
	return maxRoutine
}

// admit gives new jobs their nonces.
func (p *step) admit(ctx context.Context, jobs []Job) (failed error) {
	brokeForRoutine := false
	for _, job := range slices.SortedStableFunc(slices.Values(jobs), byPriority) {
		if s := p.underWay(job); s != nil {
			s.update(job)
			continue
		}
		if len(p.waiting()) >= job.room() || brokeForRoutine {
			continue
		}
		held := len(p.Unaffordable)
		failed = cmp.Or(failed, p.start(ctx, job))
		// Estimating the rest of the routine work would only spend requests.
		brokeForRoutine = !job.urgent() && len(p.Unaffordable) > held
	}
	return failed
}

// underWay returns the slot that is doing a job and does not yet show at the head, or nil.
func (p *step) underWay(job Job) *slot {
	for _, s := range p.journal.Slots {
		overlaps := slices.ContainsFunc(job.Games, func(g common.Hash) bool { return slices.Contains(s.Games, g) })
		same := s.Name == job.Call.Name && (overlaps || len(job.Games)+len(s.Games) == 0)
		if same && (s.Tx.Nonce() >= p.nonce || s.MinedAt > p.head) {
			return s
		}
	}
	return nil
}

// start signs a job's first offer, unless the job must wait or cannot succeed.
func (p *step) start(ctx context.Context, job Job) error {
	s := &slot{Name: job.Call.Name, Games: job.Games, Since: p.head}
	s.update(job)
	if size := len(job.Call.Data); size > maxData {
		p.Outcomes = append(p.Outcomes, s.outcome(fmt.Errorf("%w: it has %d bytes", ErrUnsendable, size)))
		return nil
	}
	offer, enough := p.firstFees(p.limitsOf(s))
	p.Capped = p.Capped || !enough
	if !enough && !job.urgent() {
		return nil
	}
	gas, err := p.estimate(ctx, job.Call)
	if err != nil && !reverted(err) && job.DeadlineS != 0 {
		gas, err = p.guess(ctx, job.Call, err)
	}
	if reverted(err) {
		p.Outcomes = append(p.Outcomes, s.outcome(err))
		return nil
	}
	if err != nil {
		return fmt.Errorf("estimating the gas of %s: %w", job.Call.Name, err)
	}
	budget := p.budget(p.limitsOf(s), nil)
	offer = p.trim(offer, gas, budget)
	cost := offer.cost(gas)
	if cost.Cmp(budget) > 0 || job.Pay != nil && !job.Pay(cost) {
		p.Unaffordable, p.Needed = append(p.Unaffordable, job), maxOf(cmp.Or(p.Needed, cost), cost)
		return nil
	}
	if err := p.sign(s, p.journal.free(p.nonce), job.Call, gas, offer); err != nil {
		return err
	}
	p.journal.add(s)
	return nil
}

func reverted(err error) bool { return errors.As(err, new(*settle.Revert)) }

// guess stands in for an estimate that the node will not give, so that a deadline is still met. It
// allows more than any replay of that many bytes takes. Gas that is not used is not paid for.
func (p *step) guess(ctx context.Context, call settle.Call, unestimated error) (uint64, error) {
	if call.To == (common.Address{}) {
		return 0, unestimated
	}
	if _, err := p.Node.CallContract(ctx, p.message(call), nil); reverted(settle.Explain(err)) {
		return 0, settle.Explain(err)
	}
	return min(1_000_000+1200*uint64(len(call.Data)), params.MaxTxGas), nil
}

// fillGaps uses up the nonces below the journal's that nothing holds, since none above them can be mined.
func (p *step) fillGaps(ctx context.Context) error {
	for range maxFirst {
		nonce := p.journal.free(p.nonce)
		if i, _ := p.journal.find(nonce); i == len(p.journal.Slots) {
			break
		}
		filler := &slot{}
		offer, _ := p.firstFees(limits{urgent: true, ceiling: p.MaxFee})
		if err := p.sign(filler, nonce, p.nothing(), p.gasOfNothing(ctx), offer); err != nil {
			return err
		}
		p.journal.add(filler)
	}
	return nil
}

// nothing is a transfer of no money to the account itself, which only uses up a nonce.
func (p *step) nothing() settle.Call { return settle.Call{To: p.Account.Address()} }

// gasOfNothing asks the node, since some rollups charge gas for a transaction's bytes.
func (p *step) gasOfNothing(ctx context.Context) uint64 {
	if gas, err := p.estimate(ctx, p.nothing()); err == nil {
		return gas
	}
	return node.GasLimit(params.TxGas)
}

func (p *step) message(call settle.Call) ethereum.CallMsg {
	msg := ethereum.CallMsg{From: p.Account.Address(), Data: call.Data}
	if call.To != (common.Address{}) {
		msg.To = &call.To
	}
	return msg
}

func (p *step) estimate(ctx context.Context, call settle.Call) (uint64, error) {
	if p.unestimated != nil {
		return 0, p.unestimated
	}
	gas, err := p.Node.EstimateGas(ctx, p.message(call))
	if node.IsTransient(err) && !reverted(settle.Explain(err)) {
		p.unestimated = settle.Explain(err)
	}
	return node.GasLimit(gas), settle.Explain(err)
}

// sign makes a transaction the slot's latest offer.
func (p *step) sign(s *slot, nonce uint64, call settle.Call, gas uint64, offer fees) error {
	tx, err := p.Account.SignTx(p.signing, types.NewTx(&types.DynamicFeeTx{
		ChainID: new(big.Int).SetUint64(p.ChainID), Nonce: nonce, To: p.message(call).To, Data: call.Data,
		Gas: gas, GasTipCap: offer.tip, GasFeeCap: offer.limit,
	}))
	if err != nil {
		return fmt.Errorf("%w: %w", errUnsigned, err)
	}
	s.Tx, s.Block, s.Hashes = tx, p.head, append(s.Hashes, tx.Hash())
	s.unsaved, s.offered, s.refusal, s.RefusedAt = true, false, nil, 0
	return nil
}

var errUnsigned = errors.New("the account did not sign")
