package settle

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/attest"
)

// Send pays for a call from an account and waits until it is mined. A call that would revert is not
// sent, and gives a [*Revert]. Send neither raises a stuck transaction's fee nor waits for
// confirmations.
func (c *Client) Send(ctx context.Context, account attest.Signer, call Call) (*types.Receipt, error) {
	receipt, err := send(ctx, c.Node, c.Domain.ChainID, account, &call.To, call.Data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", call.Name, err)
	}
	return receipt, nil
}

// send makes a contract if to is nil.
func send(ctx context.Context, node Node, chainID uint64, account attest.Signer, to *common.Address, data []byte) (*types.Receipt, error) {
	msg := ethereum.CallMsg{From: account.Address(), To: to, Data: data}
	gas, err := node.EstimateGas(ctx, msg)
	if err != nil {
		return nil, Explain(err)
	}
	opts := &bind.TransactOpts{
		Context: ctx, From: msg.From, NoSend: true, Signer: transactionSigner(ctx, chainID, account),
		// Another call may land first and leave this one a slot more to write.
		GasLimit: min(gas+gas/4+25_000, params.MaxTxGas),
	}
	var tx *types.Transaction
	if to == nil {
		_, tx, err = bind.DeployContract(opts, data, node, nil)
	} else {
		tx, err = bind.NewBoundContract(*to, abi.ABI{}, node, node, node).RawTransact(opts, data)
	}
	if err != nil {
		return nil, Explain(err)
	}
	if err := node.SendTransaction(ctx, tx); err != nil {
		if balance, _ := node.BalanceAt(ctx, msg.From, nil); balance != nil && balance.Cmp(tx.Cost()) < 0 {
			return nil, fmt.Errorf("account %v holds %v wei and may need %v: fund it, or give another key in KEEPER_ACCOUNT_KEY or --account-key-file", msg.From, balance, tx.Cost())
		}
		return nil, Explain(err)
	}
	receipt, err := bind.WaitMined(ctx, node, tx.Hash())
	if err != nil {
		return nil, fmt.Errorf("transaction %v was sent and may yet be mined: %w", tx.Hash(), err)
	}
	if receipt.Status != types.ReceiptStatusSuccessful {
		// A receipt has no reason in it, but the same call most likely fails in the same way.
		if _, err := node.CallContract(ctx, msg, receipt.BlockNumber); err != nil {
			return nil, fmt.Errorf("transaction %v failed: %w", tx.Hash(), Explain(err))
		}
		return nil, fmt.Errorf("transaction %v failed", tx.Hash())
	}
	return receipt, nil
}

func transactionSigner(ctx context.Context, chainID uint64, account attest.Signer) bind.SignerFn {
	scheme := types.LatestSignerForChainID(new(big.Int).SetUint64(chainID))
	return func(_ common.Address, tx *types.Transaction) (*types.Transaction, error) {
		sig, err := account.Sign(ctx, scheme.Hash(tx))
		if err != nil {
			return nil, err
		}
		return tx.WithSignature(scheme, append(slices.Clone(sig[:64]), sig[64]-27))
	}
}
