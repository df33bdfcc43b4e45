package sender

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/settle"
)

// How many blocks may pass a transaction by before it is replaced.
const urgentPatience, routinePatience = 1, 3

// maxData leaves room for the rest of a transaction within the 128 KiB that go-ethereum's pool takes.
const maxData = 127 << 10

// admit gives jobs their nonces.
func (p *step) admit(ctx context.Context, jobs []Job) (failed error) {
	// Less one and unsigned, no deadline comes last.
	byDeadline := func(a, b Job) int { return cmp.Compare(uint64(a.DeadlineS-1), uint64(b.DeadlineS-1)) }
	for _, job := range slices.SortedStableFunc(slices.Values(jobs), byDeadline) {
		urgent := job.DeadlineS != 0
		if n := len(p.waiting()); n >= maxWaiting || (!urgent && n >= maxRoutine) {
			break
		}
		if slices.ContainsFunc(p.waiting(), job.repeats) {
			continue
		}
		if size := len(job.Call.Data); size > maxData {
			p.Outcomes = append(p.Outcomes, Outcome{Name: job.Call.Name, Games: job.Games, Err: fmt.Errorf("%w: it has %d bytes", ErrUnsendable, size)})
			continue
		}
		offer, affordable := p.firstFees(urgent)
		if p.Capped = p.Capped || !affordable; !affordable && !urgent {
			break
		}
		gas, err := p.estimate(ctx, job.Call)
		if _, refused := errors.AsType[*settle.Revert](err); refused {
			p.Outcomes = append(p.Outcomes, Outcome{Name: job.Call.Name, Games: job.Games, Err: err})
			continue
		}
		if err != nil {
			failed = cmp.Or(failed, fmt.Errorf("estimating the gas of %s: %w", job.Call.Name, err))
			continue
		}
		cost := offer.cost(gas)
		if !urgent {
			cost.Add(cost, p.priceOf(reserveGas))
		}
		if p.Advised = maxOf(p.Advised, cost); cost.Cmp(p.funds) > 0 {
			if urgent {
				continue // a cheaper answer may still be afforded
			}
			break
		}
		slot := &slot{Name: job.Call.Name, Games: job.Games, DeadlineS: job.DeadlineS}
		if err := p.sign(ctx, slot, p.journal.free(p.nonce), job.Call, gas, offer); err != nil {
			return err
		}
		p.journal.add(slot)
	}
	return failed
}

func (j Job) repeats(s *slot) bool {
	return s.Name == j.Call.Name && slices.ContainsFunc(j.Games, func(g common.Hash) bool { return slices.Contains(s.Games, g) })
}

// unblock takes the first nonce from a call that the node turns away, since no other can be mined before it.
func (p *step) unblock(ctx context.Context) error {
	waiting := p.waiting()
	if len(waiting) == 0 || waiting[0].Name == "" || p.head.Number.Uint64() <= waiting[0].Block+urgentPatience {
		return nil
	}
	slot := waiting[0]
	refusal := p.Node.SendTransaction(ctx, slot.Tx)
	if _, answered := errors.AsType[rpc.Error](refusal); !answered || harmless(refusal) {
		return nil
	}
	gas, err := p.estimate(ctx, p.nothing())
	if err != nil {
		return err
	}
	offer, raised := p.raise(slot.Tx) // an earlier offer may be in the pool
	if !raised {
		offer = fees{slot.Tx.GasTipCap(), slot.Tx.GasFeeCap()}
	}
	if err := p.sign(ctx, slot, slot.Tx.Nonce(), p.nothing(), gas, offer); err != nil {
		return err
	}
	p.giveUp(slot, fmt.Errorf("%w: %w", ErrUnsendable, refusal))
	return nil
}

// giveUp ends the job of a slot that now only uses up its nonce.
func (p *step) giveUp(s *slot, why error) {
	p.Outcomes = append(p.Outcomes, Outcome{Name: s.Name, Games: s.Games, Err: why})
	s.Name, s.Games, s.DeadlineS = "", nil, 0
}

// unstick replaces transactions that blocks have passed by. One that the contract would refuse by
// this time, because another party made the call or the deadline went by, only gives up its nonce.
func (p *step) unstick(ctx context.Context) error {
	patience := uint64(routinePatience)
	for _, slot := range slices.Backward(p.waiting()) {
		if slot.DeadlineS != 0 {
			patience = urgentPatience // and so for every nonce that it waits behind
		}
		if p.head.Number.Uint64() <= slot.Block+patience {
			continue
		}
		offer, ok := p.raise(slot.Tx)
		if p.Capped = p.Capped || !ok; !ok {
			continue
		}
		call := slot.call()
		gas, err := p.estimate(ctx, call)
		_, refused := errors.AsType[*settle.Revert](err)
		if refused {
			// An estimate is of the node's latest block, which may hold this very transaction.
			_, atHead := p.Node.CallContract(ctx, p.message(call), p.head.Number)
			if _, refused := errors.AsType[*settle.Revert](settle.Explain(atHead)); !refused {
				continue
			}
			call = p.nothing()
		}
		if err != nil {
			gas = slot.Tx.Gas()
		}
		if offer.cost(gas).Cmp(new(big.Int).Add(p.funds, slot.Tx.Cost())) > 0 {
			continue
		}
		if err := p.sign(ctx, slot, slot.Tx.Nonce(), call, gas, offer); err != nil {
			return err
		}
		if refused {
			p.giveUp(slot, err)
		}
	}
	return nil
}

// fillGaps uses up the nonces below the journal's that nothing holds, since none above them can be mined.
func (p *step) fillGaps(ctx context.Context) error {
	for range maxWaiting {
		nonce := p.journal.free(p.nonce)
		if i, _ := p.journal.find(nonce); i == len(p.journal.Slots) {
			break
		}
		gas, err := p.estimate(ctx, p.nothing())
		if err != nil {
			return err
		}
		filler := &slot{}
		offer, _ := p.firstFees(true)
		if err := p.sign(ctx, filler, nonce, p.nothing(), gas, offer); err != nil {
			return err
		}
		p.journal.add(filler)
	}
	return nil
}

func (p *step) nothing() settle.Call { return settle.Call{To: p.Account.Address()} }

func (p *step) message(call settle.Call) ethereum.CallMsg {
	return ethereum.CallMsg{From: p.Account.Address(), To: &call.To, Data: call.Data}
}

func (p *step) estimate(ctx context.Context, call settle.Call) (uint64, error) {
	gas, err := p.Node.EstimateGas(ctx, p.message(call))
	// After a reorg the call may have to open its game as well.
	return min(gas+gas/4+50_000, params.MaxTxGas), settle.Explain(err)
}

// sign makes a transaction the slot's latest offer.
func (p *step) sign(ctx context.Context, s *slot, nonce uint64, call settle.Call, gas uint64, offer fees) error {
	chainID := new(big.Int).SetUint64(p.ChainID)
	scheme := types.LatestSignerForChainID(chainID)
	tx := types.NewTx(&types.DynamicFeeTx{
		ChainID: chainID, Nonce: nonce, To: &call.To, Data: call.Data, Gas: gas, GasTipCap: offer.tip, GasFeeCap: offer.limit,
	})
	sig, err := p.Account.Sign(ctx, scheme.Hash(tx))
	if err == nil {
		tx, err = tx.WithSignature(scheme, append(slices.Clone(sig[:64]), sig[64]-27))
	}
	if err != nil {
		return fmt.Errorf("signing with the account's key: %w", err)
	}
	if p.funds.Sub(p.funds, tx.Cost()); s.Tx != nil {
		p.funds.Add(p.funds, s.Tx.Cost())
	}
	s.Tx, s.Block, s.Hashes = tx, p.head.Number.Uint64(), append(s.Hashes, tx.Hash())
	return nil
}

// harmless knows the refusals that mean the node has the transaction or a rival for its nonce, or
// wants a higher fee. Later steps deal with each. Nodes give them no codes.
func harmless(err error) bool {
	text := strings.ToLower(err.Error())
	return slices.ContainsFunc([]string{"already known", "alreadyknown", "known transaction", "already imported", "nonce too low", "underpriced"},
		func(phrase string) bool { return strings.Contains(text, phrase) })
}
