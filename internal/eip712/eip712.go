// Package eip712 lays typed data out by hand. go-ethereum's apitypes does the same by reflection,
// at six times the cost, and every step needs two digests.
package eip712

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Struct returns hashStruct for an encoded type, to be called with the fields' words in order.
func Struct(encodedType string) func(fields ...common.Hash) common.Hash {
	typeHash := String(encodedType)
	return func(fields ...common.Hash) common.Hash { return hash(typeHash[:], fields) }
}

// Array encodes an array, given its elements' words.
func Array(elements []common.Hash) common.Hash { return hash(nil, elements) }

// Digest returns what is signed of a message in a domain.
func Digest(separator, message common.Hash) common.Hash {
	return hash([]byte{0x19, 0x01}, []common.Hash{separator, message})
}

func hash(prefix []byte, words []common.Hash) common.Hash {
	b := append(make([]byte, 0, len(prefix)+len(words)*common.HashLength), prefix...)
	for _, w := range words {
		b = append(b, w[:]...)
	}
	return crypto.Keccak256Hash(b)
}

// String encodes a string.
func String(s string) common.Hash { return crypto.Keccak256Hash([]byte(s)) }

// Address encodes an address.
func Address(a common.Address) common.Hash { return common.BytesToHash(a[:]) }

// Int encodes an integer, extending the sign of a negative one.
func Int[T ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~int16 | ~int64](n T) (word common.Hash) {
	if n < 0 {
		word = common.MaxHash
	}
	binary.BigEndian.PutUint64(word[24:], uint64(n))
	return word
}
