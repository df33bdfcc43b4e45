package settle

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
)

// SendCreation deploys any contract.
func SendCreation(ctx context.Context, c *Client, payer attest.Signer, code []byte) (common.Address, error) {
	receipt, err := send(ctx, c.Node, c.Domain.ChainID, payer, Call{Data: code})
	if err != nil {
		return common.Address{}, err
	}
	return receipt.ContractAddress, nil
}
