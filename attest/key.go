// Package attest signs the protocol's messages and checks their signatures. Start with [Verify],
// which checks a whole history with no keeper and no chain. [NewKey] makes a key, [NewGrant] lets one
// sign terms for a wallet, and [FindEquivocation] proves that a referee signed two histories.
package attest

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/transcript"
)

// Signer signs digests for one address. A [Key] is one; a hardware module or a remote service can be another.
type Signer interface {
	Address() common.Address
	// Sign returns r‖s‖v, with low s and v 27 or 28. It may be called from many goroutines.
	Sign(ctx context.Context, digest common.Hash) (transcript.Signature, error)
}

// Key is a secp256k1 private key in memory. Printing it shows its address alone.
type Key struct {
	secret  *ecdsa.PrivateKey
	address common.Address
}

func keyOf(secret *ecdsa.PrivateKey) *Key {
	return &Key{secret, crypto.PubkeyToAddress(secret.PublicKey)}
}

// NewKey returns a random key.
func NewKey() *Key {
	secret, err := crypto.GenerateKey()
	if err != nil {
		panic(err) // crypto/rand does not fail
	}
	return keyOf(secret)
}

// ParseKey reads 64 hex digits, with or without 0x. Its error never quotes them.
func ParseKey(text string) (*Key, error) {
	secret, err := crypto.HexToECDSA(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "0x"))
	if err != nil {
		return nil, errors.New("not a private key: it takes 64 hex digits, with or without 0x, and nothing else")
	}
	return keyOf(secret), nil
}

// LoadKey reads a file that holds one key in hex.
func LoadKey(path string) (*Key, error) {
	text, err := userfile.Read(path, 4096)
	if err != nil {
		return nil, err
	}
	k, err := ParseKey(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return k, nil
}

// Save writes the key durably to a new file with mode 0600. It never replaces a file.
func (k *Key) Save(path string) error {
	text := hex.EncodeToString(crypto.FromECDSA(k.secret)) + "\n"
	if err := userfile.Create(path, userfile.Bytes([]byte(text))); err != nil {
		return fmt.Errorf("saving the key as %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// Address implements [Signer].
func (k *Key) Address() common.Address { return k.address }

// Sign implements [Signer]. The same digest always gets the same signature.
func (k *Key) Sign(_ context.Context, digest common.Hash) (transcript.Signature, error) {
	sig, err := crypto.Sign(digest[:], k.secret)
	if err != nil {
		return nil, err
	}
	sig[64] += 27
	return sig, nil
}

// Format keeps the secret out of every fmt verb.
func (k Key) Format(f fmt.State, _ rune) { fmt.Fprint(f, "key of ", k.address) }
