package settle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/transcript"
)

// Register has the channel check a contract wallet's signature of a standing key once, for good. Its
// games then need no [Open], and their envelopes no wallet signature. Only the second channel has this call.
// The wallet must be deployed by then: see [Client.PrepareWallet].
func Register(d transcript.Domain, k transcript.StandingKey, wallet transcript.Signature) Call {
	key := binding.StandingKey{Wallet: k.Wallet, Key: k.Key, Host: k.Host, FromMs: uint64(k.FromMs), UntilMs: uint64(k.UntilMs)}
	return Call{"register", d.VerifyingContract, channel.PackRegister(key, unwrapped(wallet))}
}

// Registered reports whether the standing key with this digest, from [transcript.Domain.StandingKey],
// is registered at a block, or at the latest if that is nil. On the first channel none is.
func (c *Client) Registered(ctx context.Context, digest common.Hash, block *types.Header) (bool, error) {
	if c.Revision < 2 {
		return false, nil
	}
	var number *big.Int
	if block != nil {
		number = block.Number
	}
	return view(ctx, c.Node, c.Domain.VerifyingContract, number, channel.PackRegistered(digest), channel.UnpackRegistered)
}

// PrepareWallet readies a wallet's signature for the channel, which never deploys a wallet and so takes
// no ERC-6492 signature. It returns the signature to use in offers and grants. If the wallet has no code
// yet, it also returns the call that deploys it, which must be mined before [Open] or [Register].
//
// Whoever made the signature chose that call's address and data. Send it only for your own wallet.
func (c *Client) PrepareWallet(ctx context.Context, wallet common.Address, sig transcript.Signature) (_ transcript.Signature, deploy *Call, err error) {
	sig, deploy, err = unwrap(sig)
	if err != nil || deploy == nil {
		return sig, nil, err
	}
	code, err := c.Node.CodeAt(ctx, wallet, nil)
	if err != nil {
		return nil, nil, fmt.Errorf("asking whether wallet %v is deployed: %w", wallet, Explain(err))
	}
	if len(code) > 0 {
		return sig, nil, nil
	}
	return sig, deploy, nil
}

// An ERC-6492 signature is abi.encode(factory, factory's calldata, ERC-1271 signature), and then this suffix.
var (
	erc6492Suffix = bytes.Repeat([]byte{0x64, 0x92}, 16)
	erc6492Fields = abi.Arguments{{Type: abi.Type{T: abi.AddressTy, Size: common.AddressLength}}, {Type: abi.Type{T: abi.BytesTy}}, {Type: abi.Type{T: abi.BytesTy}}}
)

// In an envelope, the wallet's signature lies between so many bytes at the front and at the back.
const envelopeFront, envelopeBack = 65 + 8 + 8, 32

// unwrap takes the ERC-6492 wrapping off a signature, or off the one inside an envelope.
func unwrap(sig transcript.Signature) (transcript.Signature, *Call, error) {
	var front, back []byte
	inner := sig
	if attest.IsEnvelope(sig) {
		front, inner, back = sig[:envelopeFront], sig[envelopeFront:len(sig)-envelopeBack], sig[len(sig)-envelopeBack:]
	}
	encoded, wrapped := bytes.CutSuffix(inner, erc6492Suffix)
	if !wrapped {
		return sig, nil, nil
	}
	fields, err := erc6492Fields.Unpack(encoded)
	if err != nil || fields[0].(common.Address) == (common.Address{}) {
		return sig, nil, errors.New("the signature ends as an ERC-6492 signature does, but is not one")
	}
	return slices.Concat(front, fields[2].([]byte), back), &Call{"deploy wallet", fields[0].(common.Address), fields[1].([]byte)}, nil
}

// unwrapped leaves a malformed signature as it is, for the channel to refuse.
func unwrapped(sig transcript.Signature) transcript.Signature {
	sig, _, _ = unwrap(sig)
	return sig
}
