package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/term"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/userfile"
)

// loadKey returns the key in a file or else in a variable, and nil if neither is given. No flag
// takes a key itself, since other users can read a command line.
func loadKey(file, variable string) (*attest.Key, error) {
	if file != "" {
		return attest.LoadKey(file)
	}
	text := os.Getenv(variable)
	if text == "" {
		return nil, nil
	}
	key, err := attest.ParseKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", variable, err)
	}
	return key, nil
}

// optionalSigner is loadKey for a caller that keeps an interface, which must be nil if there is no key.
func optionalSigner(file, variable string) (attest.Signer, error) {
	key, err := loadKey(file, variable)
	if key == nil {
		return nil, err
	}
	return key, nil
}

// accountFlags name the account that pays for gas, or that owns a registry.
type accountFlags struct {
	AccountKeyFile      string         `group:"Account" placeholder:"FILE" help:"Holds the key that pays for gas, in hex or as an encrypted keystore. Or set KEEPER_ACCOUNT_KEY."`
	AccountPasswordFile string         `group:"Account" placeholder:"FILE" help:"Holds the keystore's password. Or set KEEPER_ACCOUNT_PASSWORD, or type it when asked."`
	AccountSigner       string         `group:"Account" placeholder:"URL" help:"A signer that holds the key instead, and answers eth_signTransaction."`
	AccountAddress      common.Address `group:"Account" placeholder:"ADDRESS" help:"The account's address. A signer needs it unless it has only one."`
}

const accountKeyVariable, passwordVariable = "KEEPER_ACCOUNT_KEY", "KEEPER_ACCOUNT_PASSWORD"

// maxKeyFile is far more than any key, keystore or password takes.
const maxKeyFile = 64 << 10

// given reports whether any of the flags is set.
func (f accountFlags) given() bool { return f != accountFlags{} }

// account returns nil if no account is given.
func (f accountFlags) account(ctx context.Context) (account.Account, error) {
	if f.AccountSigner != "" {
		if f.AccountKeyFile != "" || os.Getenv(accountKeyVariable) != "" {
			return nil, errors.New("--account-signer and a key (--account-key-file or KEEPER_ACCOUNT_KEY) are both given: keep one")
		}
		return account.FromRemote(ctx, f.AccountSigner, f.AccountAddress)
	}
	a, err := f.localAccount()
	switch {
	case err != nil:
		return nil, err
	case a == nil && f.given():
		return nil, errors.New("--account-address and --account-password-file need --account-key-file or --account-signer")
	case f.AccountAddress != (common.Address{}) && a.Address() != f.AccountAddress:
		return nil, fmt.Errorf("the account key is %v's, and --account-address is %v", a.Address(), f.AccountAddress)
	}
	return a, nil
}

func (f accountFlags) localAccount() (account.Account, error) {
	if f.AccountKeyFile == "" {
		key, err := loadKey("", accountKeyVariable)
		if key == nil {
			return nil, err
		}
		return account.FromKey(key), nil
	}
	// The file is read only once, since it may be a pipe.
	data, err := userfile.Read(f.AccountKeyFile, maxKeyFile)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		key, err := attest.ParseKey(string(data))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.AccountKeyFile, err)
		}
		return account.FromKey(key), nil
	}
	password, err := f.password()
	if err != nil {
		return nil, err
	}
	a, err := account.FromKeystore(data, password)
	// Windows's echo leaves a space at the end of a line. A password may really end in one, so that is tried first.
	trimmed := strings.TrimRight(password, " \t")
	if err != nil && trimmed != password {
		a, err = account.FromKeystore(data, trimmed)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.AccountKeyFile, err)
	}
	return a, nil
}

func (f accountFlags) password() (string, error) {
	if f.AccountPasswordFile != "" {
		text, err := userfile.Read(f.AccountPasswordFile, maxKeyFile)
		line, _, _ := strings.Cut(string(text), "\n") // as geth reads it
		return strings.TrimSuffix(line, "\r"), err
	}
	if password, set := os.LookupEnv(passwordVariable); set {
		return password, nil
	}
	stdin := int(os.Stdin.Fd())
	if !term.IsTerminal(stdin) {
		return "", fmt.Errorf("%s is an encrypted keystore: give its password in --account-password-file or %s", f.AccountKeyFile, passwordVariable)
	}
	fmt.Fprintf(os.Stderr, "Password of %s: ", f.AccountKeyFile)
	defer fmt.Fprintln(os.Stderr)
	typed, err := term.ReadPassword(stdin)
	return string(typed), err
}
