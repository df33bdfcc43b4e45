// Package account signs the transactions of an account that pays for gas or owns a registry. Get one
// from [FromKey], [FromKeystore] or [FromRemote].
package account

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
)

// Account signs transactions for one address.
type Account interface {
	Address() common.Address
	// SignTx signs an EIP-1559 transaction, for the chain that it names.
	SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error)
}

// FromKey makes an account of anything that signs digests.
func FromKey(key attest.Signer) Account { return keyAccount{key} }

type keyAccount struct{ attest.Signer }

func (k keyAccount) SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error) {
	scheme := types.LatestSignerForChainID(tx.ChainId())
	sig, err := k.Sign(ctx, scheme.Hash(tx))
	if err != nil {
		return nil, err
	}
	return tx.WithSignature(scheme, append(slices.Clone(sig[:64]), sig[64]-27))
}
