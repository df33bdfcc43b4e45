// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package binding

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// TestWalletMetaData contains all meta data concerning the TestWallet contract.
var TestWalletMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"approve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"isValidSignature\",\"outputs\":[{\"internalType\":\"bytes4\",\"name\":\"\",\"type\":\"bytes4\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "b56c0a09c6543e4e85bd5fdbb71c9d57f0",
	Bin: "0x608080604052346015576101a3908161001a8239f35b5f80fdfe60808060405260033611610011575f80fd5b5f3560e01c9081631626ba7e14610072575063d67f133114610031575f80fd5b3461006e57610067610042366100df565b919290610059604051938492602084019687610133565b03601f198101835282610160565b5190205f55005b5f80fd5b3461006e578061009761005992610088366100df565b90602084979397019687610133565b5190205f54036100d7576020630b135d3f60e11b5b6040517fffffffff000000000000000000000000000000000000000000000000000000009091168152f35b60205f6100ac565b604060031982011261006e576004359160243567ffffffffffffffff811161006e578260238201121561006e5780600401359267ffffffffffffffff841161006e576024848301011161006e576024019190565b91926060938192845260406020850152816040850152848401375f828201840152601f01601f1916010190565b90601f8019910116810190811067ffffffffffffffff82111761018257604052565b634e487b7160e01b5f52604160045260245ffdfea164736f6c6343000827000a",
}

// TestWallet is an auto generated Go binding around an Ethereum contract.
type TestWallet struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *TestWallet) GetABI() abi.ABI {
	return c.abi
}

// NewTestWallet creates a new instance of TestWallet.
func NewTestWallet() *TestWallet {
	parsed, err := TestWalletMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &TestWallet{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *TestWallet) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd67f1331.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(bytes32 digest, bytes signature) returns()
func (testWallet *TestWallet) PackApprove(digest [32]byte, signature []byte) []byte {
	enc, err := testWallet.abi.Pack("approve", digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd67f1331.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(bytes32 digest, bytes signature) returns()
func (testWallet *TestWallet) TryPackApprove(digest [32]byte, signature []byte) ([]byte, error) {
	return testWallet.abi.Pack("approve", digest, signature)
}

// PackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (testWallet *TestWallet) PackIsValidSignature(digest [32]byte, signature []byte) []byte {
	enc, err := testWallet.abi.Pack("isValidSignature", digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (testWallet *TestWallet) TryPackIsValidSignature(digest [32]byte, signature []byte) ([]byte, error) {
	return testWallet.abi.Pack("isValidSignature", digest, signature)
}

// UnpackIsValidSignature is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1626ba7e.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (testWallet *TestWallet) UnpackIsValidSignature(data []byte) ([4]byte, error) {
	out, err := testWallet.abi.Unpack("isValidSignature", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}
