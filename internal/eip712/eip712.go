// Package eip712 lays typed data out by hand. go-ethereum's apitypes does the same by reflection,
// at six times the cost, and every step needs two digests. Start with [Struct], hash a value
// with [Type.Hash], and sign its [Digest].
package eip712

import (
	"encoding/binary"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Type is the hash of a struct's encoded type.
type Type common.Hash

// Struct returns the type that the text encodes.
func Struct(encoded string) Type { return Type(String(encoded)) }

// Hash is hashStruct, given the fields' words in order.
func (t Type) Hash(fields ...common.Hash) common.Hash { return hash(t[:], fields) }

// Array encodes an array, given its elements' words.
func Array(elements []common.Hash) common.Hash { return hash(nil, elements) }

// Digest returns what is signed of a message in a domain.
func Digest(separator, message common.Hash) common.Hash {
	return hash([]byte{0x19, 0x01}, []common.Hash{separator, message})
}

// hasher keeps its buffer, since whatever is written to a hash through an interface goes to the heap.
type hasher struct {
	crypto.KeccakState
	buffer []byte
}

var hashers = sync.Pool{New: func() any { return &hasher{crypto.NewKeccakState(), make([]byte, 0, 512)} }}

func hash(prefix []byte, words []common.Hash) common.Hash {
	h := hashers.Get().(*hasher)
	defer hashers.Put(h)
	h.buffer = append(h.buffer[:0], prefix...)
	for i := range words {
		h.buffer = append(h.buffer, words[i][:]...)
	}
	h.Reset()
	_, _ = h.Write(h.buffer)
	sum := h.buffer[:common.HashLength]
	_, _ = h.Read(sum)
	return common.Hash(sum)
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
