// Package firstchannel deploys the first channel from its released bytecode, so that tests can show
// that it is still served. Start with [Deploy].
package firstchannel

import (
	"context"
	_ "embed"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/eip712"
	"github.com/tachiai-go/keeper/transcript"
)

// creationCode must never be rebuilt: it is what operators deployed.
//
//go:embed channel.hex
var creationCode string

// Node is a client of a chain that mines what it is sent.
type Node interface {
	bind.ContractBackend
	bind.DeployBackend
	ChainID(ctx context.Context) (*big.Int, error)
}

// Deploy has account deploy the channel and its registry, and returns the channel's domain.
func Deploy(ctx context.Context, node Node, account attest.Signer, owner common.Address, minWindowS uint32) (transcript.Domain, error) {
	chainID, err := node.ChainID(ctx)
	if err != nil {
		return transcript.Domain{}, err
	}
	signer := types.LatestSignerForChainID(chainID)
	opts := &bind.TransactOpts{Context: ctx, From: account.Address(), Signer: func(_ common.Address, tx *types.Transaction) (*types.Transaction, error) {
		sig, err := account.Sign(ctx, signer.Hash(tx))
		if err != nil {
			return nil, err
		}
		sig[64] -= 27
		return tx.WithSignature(signer, sig)
	}}
	arguments := slices.Concat(eip712.Address(owner).Bytes(), eip712.Int(minWindowS).Bytes())
	_, tx, err := bind.DeployContract(opts, common.FromHex(strings.TrimSpace(creationCode)), node, arguments)
	if err != nil {
		return transcript.Domain{}, err
	}
	address, err := bind.WaitDeployed(ctx, node, tx.Hash())
	return transcript.NewDomain(chainID.Uint64(), address), err
}
