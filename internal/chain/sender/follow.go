package sender

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/settle"
)

// A node may index a receipt late, or fail to give it. After so many confirmed blocks the sender stops asking.
const missingReceiptBlocks, failingReceiptBlocks = 3, 64

// follow finds the receipts of the spent nonces, and forgets the slots that are confirmed.
func (p *step) follow(ctx context.Context) (failed error) {
	ctx, cancel := halve(ctx) // receipts can wait, and the stages that follow cannot
	defer cancel()
	for _, s := range p.waiting() {
		if s.MinedAt != 0 {
			s.Since = p.head // a reorg has put it back
		}
		s.MinedAt, s.Receipted = 0, false
	}
	spent := p.journal.Slots[:len(p.journal.Slots)-len(p.waiting())]
	done := 0
	for i, s := range spent {
		if s.Receipted && s.MinedAt > p.confirmed {
			continue
		}
		outcome, patience := s.outcome(ErrDisplaced), uint64(missingReceiptBlocks)
		var receipt *types.Receipt
		if failed == nil {
			receipt, failed = p.receiptOf(ctx, s)
		}
		switch {
		case failed != nil:
			outcome.Err, patience = failed, failingReceiptBlocks
		case receipt != nil:
			outcome.Receipt, outcome.Err, patience = receipt, p.failureOf(ctx, s, receipt), 0
			if !s.Receipted && s.Name != "" {
				p.Mined = append(p.Mined, outcome)
			}
			s.MinedAt, s.Receipted = receipt.BlockNumber.Uint64(), true
		}
		if s.MinedAt == 0 {
			s.MinedAt = p.head + 1 // the node's latest block may be newer than the head
		}
		if i == done && s.MinedAt+patience <= p.confirmed {
			done++
			if s.Name != "" {
				p.Outcomes = append(p.Outcomes, outcome)
			}
		}
	}
	p.journal.Slots = p.journal.Slots[done:]
	return failed
}

// receiptOf returns nil if the node knows of no offer of the slot's that was mined.
func (p *step) receiptOf(ctx context.Context, s *slot) (*types.Receipt, error) {
	for _, hash := range slices.Backward(s.Hashes) {
		receipt, err := p.Node.TransactionReceipt(ctx, hash)
		if err == nil && receipt.BlockNumber != nil {
			return receipt, nil
		}
		if err != nil && !errors.Is(err, ethereum.NotFound) {
			return nil, settle.Explain(err)
		}
	}
	return nil, nil
}

func (p *step) failureOf(ctx context.Context, s *slot, receipt *types.Receipt) error {
	if receipt.Status == types.ReceiptStatusSuccessful {
		return nil
	}
	// A receipt gives no reason, but the same call on that block most likely does.
	if _, err := p.Node.CallContract(ctx, p.message(s.call()), receipt.BlockNumber); err != nil {
		return fmt.Errorf("transaction %v failed: %w", receipt.TxHash, settle.Explain(err))
	}
	return fmt.Errorf("transaction %v failed", receipt.TxHash)
}
