package main

import (
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/submitter"
	"github.com/tachiai-go/keeper/referee"
)

// nodeFlags name a keeper's chain and account. keeper dev brings its own.
type nodeFlags struct {
	RPC            string         `group:"Chain" name:"rpc" placeholder:"URL" help:"The chain's node. If the URL holds an access key, give it in KEEPER_RPC or the settings file."`
	Channel        common.Address `group:"Chain" placeholder:"ADDRESS" help:"The channel contract, as keeper deploy printed it."`
	ChainID        uint64         `group:"Chain" placeholder:"ID" help:"The chain that the node must be on. With it, even a first run needs no node."`
	AccountKeyFile string         `group:"Chain" placeholder:"FILE" help:"The key that pays for gas, unless KEEPER_ACCOUNT_KEY gives it. With neither, the keeper only watches."`
	BlockTime      time.Duration  `group:"Chain" default:"12s" help:"How far apart the chain's blocks usually are."`
}

// settlementFlags take their defaults from the command.
type settlementFlags struct {
	Settle        submitter.Policy `group:"Chain" default:"${settle}" enum:"none,rated,all" help:"Which games to pay to settle: ${enum}. Disputes are answered in every game."`
	Confirmations uint8            `group:"Chain" default:"${confirmations}" help:"How many blocks must follow one before it counts as final."`
	ApprovalWait  time.Duration    `group:"Chain" default:"${approval_wait}" help:"How long a finished game waits for the approvals that make it cheap to settle."`
	MaxFee        gwei             `group:"Chain" default:"200" placeholder:"GWEI" help:"The most to offer for a unit of gas (${default}). Routine settlement waits while it costs over half of that."`
}

// Ordinary nodes keep the state of their last 128 blocks.
const maxConfirmations = 100

// chainConfig has no URL if the keeper has no chain.
func (c *serveCmd) chainConfig(log zerolog.Logger) (cfg submitter.Config, err error) {
	s, noChannel := c.Settlement, c.Channel == common.Address{}
	switch {
	case c.RPC == "" && noChannel && c.ChainID == 0 && c.AccountKeyFile == "":
		return cfg, nil
	case c.RPC == "":
		return cfg, errors.New("--channel, --chain-id and --account-key-file need --rpc, the URL of the chain's node")
	case noChannel:
		return cfg, errors.New("--rpc needs --channel, the address that keeper deploy prints")
	case c.BlockTime <= 0 || c.BlockTime > time.Hour:
		return cfg, errors.New("--block-time must be above 0, and at most 1h")
	case s.Confirmations > maxConfirmations:
		return cfg, fmt.Errorf("--confirmations can be at most %d, since nodes forget the state of older blocks", maxConfirmations)
	}
	account, err := optionalSigner(c.AccountKeyFile, "KEEPER_ACCOUNT_KEY")
	if err != nil {
		return cfg, fmt.Errorf("the account key: %w", err)
	}
	if account == nil {
		log.Warn().Msg("no --account-key-file or KEEPER_ACCOUNT_KEY: the keeper watches the chain, but settles no game and answers no dispute")
	}
	return submitter.Config{
		URL: c.RPC, Channel: c.Channel, ChainID: c.ChainID, Account: account, BlockTime: c.BlockTime,
		Policy: s.Settle, Confirmations: uint64(s.Confirmations), ApprovalWait: s.ApprovalWait, MaxFee: s.MaxFee.wei, Log: log,
	}, nil
}

// checkAccount keeps a referee's key from signing transactions, and from lying in a hot wallet.
func checkAccount(account attest.Signer, cfg referee.Config) error {
	for _, key := range append([]attest.Signer{cfg.Key}, cfg.Retiring...) {
		if account != nil && account.Address() == key.Address() {
			return errors.New("the account key (--account-key-file or KEEPER_ACCOUNT_KEY) is a referee key: make another with keeper keygen, and fund that")
		}
	}
	return nil
}

// gwei is a price of gas, such as 30 or 0.05.
type gwei struct{ wei *big.Int }

func (g *gwei) UnmarshalText(text []byte) error {
	price, ok := new(big.Float).SetPrec(128).SetString(string(text))
	if !ok || price.Cmp(big.NewFloat(1e-8)) < 0 || price.Cmp(big.NewFloat(1e9)) > 0 {
		return fmt.Errorf("%.20q is not a price in gwei, such as 30 or 0.05", text)
	}
	g.wei, _ = price.Mul(price, big.NewFloat(params.GWei)).Int(nil)
	return nil
}
