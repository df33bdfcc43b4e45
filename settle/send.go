package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/node"
)

// Send pays for a call and waits until it is mined. A call that would revert is not sent, and gives a
// [*Revert]. Send one call at a time from an account. Send neither raises a stuck transaction's fee
// nor waits for confirmations, so leave a call with a deadline to a keeper or to keeper settle.
func (c *Client) Send(ctx context.Context, payer attest.Signer, call Call) (*types.Receipt, error) {
	if call.To == (common.Address{}) {
		return nil, fmt.Errorf("%s: the call has no address: its game was signed for no channel, on a keeper with no chain", call.Name)
	}
	receipt, err := send(ctx, c.Node, c.Domain.ChainID, payer, call)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", call.Name, err)
	}
	return receipt, nil
}

func send(ctx context.Context, n Node, chainID uint64, payer attest.Signer, call Call) (*types.Receipt, error) {
	msg := ethereum.CallMsg{From: payer.Address(), Data: call.Data}
	if call.To != (common.Address{}) {
		msg.To = &call.To
	}
	tx, err := unsigned(ctx, n, chainID, msg)
	if err != nil {
		return nil, Explain(err)
	}
	tx, err = account.FromKey(payer).SignTx(ctx, tx)
	if err != nil {
		return nil, err
	}
	err = n.SendTransaction(ctx, tx)
	if err != nil && !node.IsDuplicate(err) {
		balance, _ := n.BalanceAt(ctx, msg.From, nil)
		if balance != nil && balance.Cmp(tx.Cost()) < 0 {
			return nil, fmt.Errorf("account %v holds %v wei and may need %v: fund it", msg.From, balance, tx.Cost())
		}
		return nil, Explain(err)
	}
	receipt, err := waitMined(ctx, n, tx.Hash())
	if err != nil {
		return nil, fmt.Errorf("transaction %v was sent and may yet be mined: %w", tx.Hash(), err)
	}
	if receipt.Status != types.ReceiptStatusSuccessful {
		// A receipt has no reason in it, but the same call most likely fails in the same way.
		if _, err := n.CallContract(ctx, msg, receipt.BlockNumber); err != nil {
			return nil, fmt.Errorf("transaction %v failed: %w", tx.Hash(), Explain(err))
		}
		return nil, fmt.Errorf("transaction %v failed", tx.Hash())
	}
	return receipt, nil
}

func unsigned(ctx context.Context, n Node, chainID uint64, msg ethereum.CallMsg) (*types.Transaction, error) {
	gas, err := n.EstimateGas(ctx, msg)
	if err != nil {
		return nil, err
	}
	head, err := n.HeaderByNumber(ctx, nil)
	if err != nil {
		return nil, err
	}
	if head.BaseFee == nil {
		return nil, errors.New("the chain has no base fee: it must have EIP-1559")
	}
	nonce, err := n.NonceAt(ctx, msg.From, node.Pending())
	if err != nil {
		nonce, err = n.NonceAt(ctx, msg.From, nil) // some providers keep no pending state
	}
	tip := node.Tip(ctx, n, head.BaseFee)
	return types.NewTx(&types.DynamicFeeTx{
		ChainID: new(big.Int).SetUint64(chainID), Nonce: nonce, To: msg.To, Data: msg.Data, Gas: node.GasLimit(gas),
		GasTipCap: tip, GasFeeCap: new(big.Int).Add(new(big.Int).Lsh(head.BaseFee, 1), tip),
	}), err
}

func waitMined(ctx context.Context, n Node, tx common.Hash) (*types.Receipt, error) {
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		if receipt, err := n.TransactionReceipt(ctx, tx); err == nil {
			return receipt, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pause):
		}
	}
}
