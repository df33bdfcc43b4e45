package account

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/chain/node"
)

// signerTimeout leaves a person time to approve a transaction at the signer.
const signerTimeout = 2 * time.Minute

// FromRemote uses a signer that answers eth_signTransaction, such as Web3Signer. If address is zero, the
// signer must list exactly one account. Otherwise it is not contacted until there is something to sign.
func FromRemote(ctx context.Context, url string, address common.Address) (Account, error) {
	if !node.IsURL(url) {
		return nil, errors.New("--account-signer must be a URL that begins with http://, https://, ws:// or wss://")
	}
	r := remote{url, address}
	if address != (common.Address{}) {
		return r, nil
	}
	var listed []common.Address
	if err := r.call(ctx, &listed, "eth_accounts"); err != nil {
		return nil, err
	}
	if len(listed) != 1 {
		return nil, fmt.Errorf("the signer at --account-signer has %d accounts: name one with --account-address", len(listed))
	}
	return remote{url, listed[0]}, nil
}

type remote struct {
	url     string
	address common.Address
}

func (r remote) Address() common.Address { return r.address }

// SignTx accepts only the very transaction that it asked for, signed by the account.
func (r remote) SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error) {
	request := map[string]any{
		"from": r.address, "chainId": (*hexutil.Big)(tx.ChainId()), "nonce": hexutil.Uint64(tx.Nonce()),
		"gas": hexutil.Uint64(tx.Gas()), "value": (*hexutil.Big)(tx.Value()), "data": hexutil.Bytes(tx.Data()),
		"maxFeePerGas": (*hexutil.Big)(tx.GasFeeCap()), "maxPriorityFeePerGas": (*hexutil.Big)(tx.GasTipCap()),
	}
	if tx.To() != nil {
		request["to"] = tx.To()
	}
	var answer json.RawMessage
	if err := r.call(ctx, &answer, "eth_signTransaction", request); err != nil {
		return nil, err
	}
	// The standard answer is the transaction's bytes. go-ethereum wraps them in an object.
	var wrapped struct{ Raw hexutil.Bytes }
	signed := new(types.Transaction)
	if json.Unmarshal(answer, &wrapped.Raw) != nil && json.Unmarshal(answer, &wrapped) != nil || signed.UnmarshalBinary(wrapped.Raw) != nil {
		return nil, errors.New("the signer at --account-signer answered with no signed transaction")
	}
	scheme := types.LatestSignerForChainID(tx.ChainId())
	from, err := types.Sender(scheme, signed)
	if err != nil || from != r.address || scheme.Hash(signed) != scheme.Hash(tx) {
		return nil, errors.New("the signer at --account-signer signed another transaction than it was asked to, for another chain, or with another key")
	}
	return signed, nil
}

func (r remote) call(ctx context.Context, result any, method string, args ...any) error {
	ctx, cancel := context.WithTimeout(ctx, signerTimeout)
	defer cancel()
	client, err := rpc.DialContext(ctx, r.url)
	if err == nil {
		defer client.Close()
		err = client.CallContext(ctx, result, method, args...)
	}
	if err != nil {
		return fmt.Errorf("%s on the signer at --account-signer: %.400s", method, node.Redact(r.url, err))
	}
	return nil
}
