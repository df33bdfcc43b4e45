package chaintest

import (
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
)

// agreeableWallet deploys 14 bytes of code that answer every call with ERC-1271's 0x1626ba7e.
const agreeableWallet = "6d" + "631626ba7e60e01b5f5260205ff3" + "5f52600e6012f3"

// Wallet deploys a contract wallet that accepts every signature, and returns its address.
func (c *Chain) Wallet() common.Address {
	c.t.Helper()
	payer := bind.NewKeyedTransactor(testkit.Must(crypto.HexToECDSA(fixture.KeyHex("outsider")[2:])), big.NewInt(devchain.ID))
	wallet, _, err := bind.DeployContract(payer, common.FromHex(agreeableWallet), c.Eager(), nil)
	if err != nil {
		c.t.Fatal(err)
	}
	return wallet
}
