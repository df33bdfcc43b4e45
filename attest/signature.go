package attest

import (
	"bytes"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/transcript"
)

// maxS is half the order of the curve.
var maxS = common.HexToHash("0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0")

// Recover returns who signed the digest. Like the contract, and unlike crypto.Ecrecover, it takes
// only a low s and a v of 27 or 28.
func Recover(digest common.Hash, sig transcript.Signature) (signer common.Address, ok bool) {
	if len(sig) != 65 || (sig[64] != 27 && sig[64] != 28) || bytes.Compare(sig[32:64], maxS[:]) > 0 {
		return signer, false
	}
	raw := [65]byte(sig)
	raw[64] -= 27
	public, err := crypto.Ecrecover(digest[:], raw[:])
	if err != nil {
		return signer, false
	}
	return common.BytesToAddress(crypto.Keccak256(public[1:])), true
}

// SignedBy reports whether signer made sig on the digest.
func SignedBy(signer common.Address, digest common.Hash, sig transcript.Signature) bool {
	got, ok := Recover(digest, sig)
	return ok && got == signer
}

// Normalize returns sig with a v of 0 or 1, as some wallets write it, raised to 27 or 28.
func Normalize(sig transcript.Signature) transcript.Signature {
	if len(sig) == 65 && sig[64] < 2 {
		sig = slices.Clone(sig)
		sig[64] += 27
	}
	return sig
}
