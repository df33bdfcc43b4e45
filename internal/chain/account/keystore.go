package account

import (
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/attest"
)

// FromKeystore decrypts a key in the Web3 Secret Storage format, which geth, Foundry and most wallets write.
func FromKeystore(data []byte, password string) (_ Account, err error) {
	malformed := errors.New("it is not an encrypted keystore file")
	defer func() {
		if recover() != nil { // go-ethereum asserts the types of the file's parameters without checking them
			err = malformed
		}
	}()
	decrypted, err := keystore.DecryptKey(data, password)
	if errors.Is(err, keystore.ErrDecrypt) {
		return nil, errors.New("the password does not open it")
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", malformed, err)
	}
	key, err := attest.ParseKey(hex.EncodeToString(crypto.FromECDSA(decrypted.PrivateKey)))
	if err != nil {
		return nil, err
	}
	return FromKey(key), nil
}
