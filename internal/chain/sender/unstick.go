package sender

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"regexp"
	"slices"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
)

// How many blocks may pass a transaction by before it is replaced.
const urgentPatience, routinePatience = 1, 3

// hopeless matches the refusals that are about the transaction itself, so that no retry can mend them.
var hopeless = regexp.MustCompile(`(?i)exceeds the configured cap|oversized data|gas limit too high|exceeds block gas limit|intrinsic gas too low`)

var errInTheWay = fmt.Errorf("%w: a more pressing call waited behind it", ErrDisplaced)

// queue is what waits behind a slot.
type queue struct {
	// limits are those of its urgent transactions.
	limits
	// empty is for the last slot. first means that it holds a First job, and taken a transaction that the node has just accepted.
	empty, first, taken bool
}

// unstick replaces the transactions that blocks have passed by. It goes from the last nonce to the
// first, because no transaction is mined before those ahead of it: they must hurry for its sake.
func (p *step) unstick(ctx context.Context) (failed error) {
	behind := queue{limits: limits{ceiling: new(big.Int)}, empty: true}
	for _, s := range slices.Backward(p.waiting()) {
		own, taken := p.limitsOf(s), s.offered && s.refusal == nil
		if p.stuck(s, own.urgent || behind.urgent) {
			failed = cmp.Or(failed, p.replace(ctx, s, own, behind))
		}
		if s.urgent() {
			behind.limits = behind.widen(own)
		}
		behind.empty, behind.first, behind.taken = false, behind.first || s.First, behind.taken || taken
	}
	return failed
}

func (p *step) stuck(s *slot, hurried bool) bool {
	switch {
	case s.unsaved:
		return false
	case hurried:
		return p.head > s.Block+urgentPatience || p.pricedOut(s)
	}
	return p.head > s.Block+routinePatience
}

func (p *step) pricedOut(s *slot) bool { return s.Tx.GasFeeCap().Cmp(p.baseFee) < 0 }

// forfeits reports whether a call that the node has not taken at two blocks running must give up its
// nonce, whatever the node's words. A node that takes a later transaction objects to this very one.
func (p *step) forfeits(s *slot, behind queue) bool {
	if s.RefusedAt == 0 || s.RefusedAt >= p.head {
		return false
	}
	late := s.DeadlineS != 0 && s.DeadlineS <= p.nowS
	return behind.taken || behind.first && !s.First || late && (!behind.empty || node.IsRefusal(s.refusal))
}

// replace raises a stuck transaction's fee, or gives up its call.
func (p *step) replace(ctx context.Context, s *slot, own limits, behind queue) error {
	both := own.widen(behind.limits)
	switch refusal := s.refusal; {
	case refusal == nil:
	// A call with a deadline is given up at once only for a refusal that is known to be final.
	case s.Name != "" && node.IsRefusal(refusal) && (!s.urgent() || hopeless.MatchString(refusal.Error())):
		why := fmt.Errorf("%w: %w", ErrTurnedAway, refusal)
		if hopeless.MatchString(refusal.Error()) {
			why = fmt.Errorf("%w: %w", ErrUnsendable, refusal)
		}
		if !behind.empty {
			return p.giveUp(ctx, s, both, why)
		}
		if len(s.Hashes) == 1 { // no pool holds it, so its nonce is free for nothing
			p.Outcomes = append(p.Outcomes, s.outcome(why))
			p.journal.Slots = p.journal.Slots[:len(p.journal.Slots)-1]
		}
		return nil
	case s.Name != "" && p.forfeits(s, behind):
		return p.giveUp(ctx, s, both, fmt.Errorf("%w: %w", ErrTurnedAway, refusal))
	case s.Name == "" && behind.taken:
		// The node can object only to its fees, which it had from the call that it replaced.
		offer, _ := p.firstFees(both)
		return p.sign(s, s.Tx.Nonce(), p.nothing(), p.gasOfNothing(ctx), offer)
	case !p.pricedOut(s):
		return nil // it has not reached a pool, so its fee is not what holds it up
	}

	if s.Name == "" {
		_, err := p.raise(s, p.nothing(), s.Tx.Gas(), both)
		return err
	}
	if own.ceiling.Cmp(p.baseFee) < 0 && behind.ceiling.Cmp(p.baseFee) >= 0 {
		return p.giveUp(ctx, s, both, errInTheWay)
	}
	call := s.call()
	if s.job != nil && len(s.Games) == 1 && slices.Equal(s.Games, s.job.Games) {
		call = s.job.Call // the caller may have a better history by now
	}
	gas, err := p.estimate(ctx, call)
	if reverted(err) {
		if p.needless(ctx, s) {
			return p.giveUp(ctx, s, both, err)
		}
		return nil
	}
	if err != nil {
		call, gas = s.call(), s.Tx.Gas()
	}
	raised, err := p.raise(s, call, gas, own)
	if err == nil && !raised && both.exceeds(own) {
		return p.giveUp(ctx, s, both, errInTheWay)
	}
	return err
}

// needless reports whether the contract refuses a call at the head, because another party made it or
// its deadline went by. An estimate does not show that: it is of the node's latest block, which may be
// older than the head, or may hold this very transaction.
func (p *step) needless(ctx context.Context, s *slot) bool {
	_, err := p.Node.CallContract(ctx, p.message(s.call()), new(big.Int).SetUint64(p.head))
	if !reverted(settle.Explain(err)) {
		return false
	}
	receipt, _ := p.receiptOf(ctx, s)
	return receipt == nil
}

// raise signs a higher offer for a slot's nonce, if the limits allow one.
func (p *step) raise(s *slot, call settle.Call, gas uint64, l limits) (bool, error) {
	offer := p.higherFees(s, l)
	if !offer.replaces(s.Tx) {
		s.capped = offer.limit.Cmp(l.ceiling) >= 0
		p.Capped = p.Capped || s.capped
		return false, nil
	}
	budget := p.budget(l, s)
	offer = p.trim(offer, gas, budget)
	cost := offer.cost(gas)
	if !offer.replaces(s.Tx) || cost.Cmp(budget) > 0 {
		return false, nil
	}
	extra := cost.Sub(cost, s.Tx.Cost())
	if s.job != nil && s.job.Pay != nil && len(call.Data) > 0 && extra.Sign() > 0 && !s.job.Pay(extra) {
		return false, nil
	}
	err := p.sign(s, s.Tx.Nonce(), call, gas, offer)
	return err == nil, err
}

// giveUp ends a slot's job, and spends its nonce on nothing.
func (p *step) giveUp(ctx context.Context, s *slot, l limits, why error) error {
	raised, err := p.raise(s, p.nothing(), p.gasOfNothing(ctx), l)
	if err == nil && !raised && s.refusal != nil {
		// The node never took the call, so the same fees will do.
		err = p.sign(s, s.Tx.Nonce(), p.nothing(), p.gasOfNothing(ctx), fees{s.Tx.GasTipCap(), s.Tx.GasFeeCap()})
	}
	if s.unsaved {
		p.Outcomes = append(p.Outcomes, s.outcome(why))
		s.Name, s.Games = "", nil
		s.update(Job{})
	}
	return err
}
