package dev

import (
	"context"
	"encoding/json"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/transcript"
)

// gift is the answer of POST /dev/gas. It has what a wallet needs to add the chain.
type gift struct {
	ChainID uint64      `json:"chainId"`
	RPC     string      `json:"rpc"`
	Tx      common.Hash `json:"tx"`
}

// giveGas sends one ether to a visitor's wallet, and returns once that is mined.
func (w *World) giveGas(ctx context.Context, body *json.Decoder) (gift, error) {
	var in struct{ Address common.Address }
	if err := body.Decode(&in); err != nil || in.Address == (common.Address{}) {
		return gift{}, transcript.BadRequest.Errorf(`send {"address": "0x…"}, with the wallet's 40 hex digits`)
	}
	w.giving.Lock()
	defer w.giving.Unlock()
	nonce, err := w.Chain.Client.PendingNonceAt(ctx, w.faucet.Address())
	if err != nil {
		return gift{}, err
	}
	signer := types.LatestSignerForChainID(big.NewInt(devchain.ID))
	tx := types.NewTx(&types.DynamicFeeTx{
		ChainID: signer.ChainID(), Nonce: nonce, To: &in.Address, Value: big.NewInt(params.Ether),
		Gas: 300_000, GasTipCap: big.NewInt(params.GWei), GasFeeCap: big.NewInt(1000 * params.GWei),
	})
	sig, err := w.faucet.Sign(ctx, signer.Hash(tx))
	if err != nil {
		return gift{}, err
	}
	sig[64] -= 27 // a transaction's v is 0 or 1
	tx, err = tx.WithSignature(signer, sig)
	if err == nil {
		err = w.Chain.Client.SendTransaction(ctx, tx)
	}
	if err != nil {
		return gift{}, err
	}
	_, err = bind.WaitMined(ctx, w.Chain.Client, tx.Hash())
	return gift{devchain.ID, w.RPC, tx.Hash()}, err
}
