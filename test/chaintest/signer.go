package chaintest

import (
	"net/http/httptest"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
)

// Signer starts a remote signer that holds the key of [Account], and returns its URL.
func Signer(t testing.TB) string {
	signer := rpc.NewServer()
	if err := signer.RegisterName("eth", signerAPI{}); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(signer)
	t.Cleanup(server.Close)
	return server.URL
}

type signerAPI struct{}

// Accounts is eth_accounts.
func (signerAPI) Accounts() []common.Address { return []common.Address{Account.Address()} }

// SignTransaction is eth_signTransaction.
func (signerAPI) SignTransaction(tx struct {
	To                                          *common.Address
	Nonce, Gas                                  hexutil.Uint64
	ChainID, MaxFeePerGas, MaxPriorityFeePerGas hexutil.Big
	Data                                        hexutil.Bytes
}) (hexutil.Bytes, error) {
	key := testkit.Must(crypto.HexToECDSA(fixture.KeyHex("account")[2:]))
	return types.MustSignNewTx(key, types.LatestSignerForChainID(tx.ChainID.ToInt()), &types.DynamicFeeTx{
		To: tx.To, Nonce: uint64(tx.Nonce), Gas: uint64(tx.Gas), GasFeeCap: tx.MaxFeePerGas.ToInt(), GasTipCap: tx.MaxPriorityFeePerGas.ToInt(), Data: tx.Data,
	}).MarshalBinary()
}
