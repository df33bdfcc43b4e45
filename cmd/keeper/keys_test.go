package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/test/testkit"
)

func TestAPasswordFileMayEndInASpace(t *testing.T) {
	secret := testkit.Must(crypto.GenerateKey())
	key := &keystore.Key{Address: crypto.PubkeyToAddress(secret.PublicKey), PrivateKey: secret}
	for _, c := range []struct {
		password, file string
		opens          bool
	}{
		{"two words", "two words \r\n", true},
		{"two words ", "two words \n", true},
		{"two words", "two worms \n", false},
	} {
		dir := t.TempDir()
		flags := accountFlags{AccountKeyFile: filepath.Join(dir, "keystore"), AccountPasswordFile: filepath.Join(dir, "password")}
		encrypted := testkit.Must(keystore.EncryptKey(key, c.password, 2, 1))
		if err := errors.Join(os.WriteFile(flags.AccountKeyFile, encrypted, 0o600), os.WriteFile(flags.AccountPasswordFile, []byte(c.file), 0o600)); err != nil {
			t.Fatal(err)
		}
		a, err := flags.localAccount()
		if opened := err == nil && a.Address() == key.Address; opened != c.opens {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
