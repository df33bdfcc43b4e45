package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain"
	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/referee"
)

// nodeFlags name a keeper's chain and account. keeper dev brings its own.
type nodeFlags struct {
	RPC               string         `group:"Chain" name:"rpc" placeholder:"URL" help:"The chain's node, or several separated by commas, in order of preference. If a URL holds an access key, give it in KEEPER_RPC or the settings file."`
	Channel           common.Address `group:"Chain" placeholder:"ADDRESS" help:"The channel contract, as keeper deploy printed it."`
	ChainID           uint64         `group:"Chain" placeholder:"ID" help:"The chain that the nodes must be on. With it, even a first run needs no node."`
	BlockTime         time.Duration  `group:"Chain" default:"12s" help:"How far apart the chain's blocks usually are."`
	MinResponseWindow time.Duration  `group:"Chain" placeholder:"DURATION" help:"The shortest response window to admit. By default it allows for the confirmations and, on a known rollup, for an outage of the sequencer."`
	accountFlags
}

// settlementFlags take their defaults from the command.
type settlementFlags struct {
	Settle        policy.Settle     `group:"Chain" default:"${settle}" enum:"none,rated,all" help:"Which games to pay to settle: ${enum}. Disputes are answered whatever this says."`
	Confirmations node.Confirmation `group:"Chain" default:"${confirmations}" placeholder:"N" help:"How many blocks must follow one before it counts as final (${default}). On a rollup, give safe or finalized."`
	ApprovalWait  time.Duration     `group:"Chain" default:"${approval_wait}" help:"How long a finished game waits for the approvals that make it cheap to settle."`
	MaxFee        gwei              `group:"Chain" placeholder:"GWEI" help:"The most to offer for a unit of gas; settlement waits while it costs over half of that. By default 200, but with no limit to meet a rated game's deadline."`
	DefenceBudget ether             `group:"Chain" placeholder:"ETHER" help:"The most to spend in a day on disputes in mirrors and in games that are not rated. By default, a tenth of the balance beyond the reserve for rated games."`
}

// chainConfig has no URL if the keeper has no chain.
func (c *serveCmd) chainConfig(ctx context.Context, log zerolog.Logger) (cfg chain.Config, err error) {
	s, noChannel := c.Settlement, c.Channel == common.Address{}
	switch {
	case c.RPC == "" && noChannel && c.ChainID == 0 && !c.given():
		return cfg, nil
	case c.RPC == "":
		return cfg, errors.New("--channel, --chain-id, --account-key-file and --account-signer need --rpc, the URL of the chain's node")
	case noChannel:
		return cfg, errors.New("--rpc needs --channel, the address that keeper deploy prints")
	case c.BlockTime <= 0 || c.BlockTime > time.Hour:
		return cfg, errors.New("--block-time must be above 0, and at most 1h")
	case c.MinResponseWindow != 0 && (c.MinResponseWindow < time.Second || c.MinResponseWindow > 7*24*time.Hour):
		return cfg, errors.New("--min-response-window must be from 1s to 168h")
	}
	// With no chain id, this is what the confirmations alone need.
	needed := policy.MinResponseWindow(0, s.Confirmations, c.BlockTime)
	if c.MinResponseWindow != 0 && c.MinResponseWindow < needed {
		return cfg, fmt.Errorf("--min-response-window must be at least %v with these --confirmations and --block-time, or the keeper could not answer in time", needed)
	}
	payer, err := c.account(ctx)
	if err != nil {
		return cfg, fmt.Errorf("the account: %w", err)
	}
	if payer == nil {
		log.Warn().Msg("no --account-key-file or KEEPER_ACCOUNT_KEY: the keeper watches the chain, but settles no game and answers no dispute")
	}
	return chain.Config{
		URL: c.RPC, Channel: c.Channel, ChainID: c.ChainID, Account: payer, BlockTime: c.BlockTime,
		Settle: s.Settle, Confirmations: s.Confirmations, ApprovalWait: s.ApprovalWait,
		MaxFee: s.MaxFee.wei, DefenceBudget: s.DefenceBudget.wei,
		MinResponseWindowS: uint32(c.MinResponseWindow / time.Second), Matchmakers: c.Matchmakers, Log: log,
	}, nil
}

// checkAccount keeps a referee's key from signing transactions, and from lying in a hot wallet.
func checkAccount(payer account.Account, cfg referee.Config) error {
	for _, key := range append([]attest.Signer{cfg.Key}, cfg.Retiring...) {
		if payer != nil && payer.Address() == key.Address() {
			return errors.New("the account key (--account-key-file or KEEPER_ACCOUNT_KEY) is a referee key: make another with keeper keygen, and fund that")
		}
	}
	return nil
}

// gwei is a price of gas, such as 30 or 0.05. Its wei is nil if none was given.
type gwei struct{ wei *big.Int }

func (g *gwei) UnmarshalText(text []byte) error {
	g.wei = inWei(text, params.GWei)
	if g.wei == nil || g.wei.Cmp(big.NewInt(10)) < 0 || g.wei.Cmp(big.NewInt(params.Ether)) > 0 {
		return fmt.Errorf("%.20q is not a price in gwei, such as 30 or 0.05", text)
	}
	return nil
}

// ether is a sum of the chain's own coin, such as 0.05. Its wei is nil if none was given.
type ether struct{ wei *big.Int }

func (e *ether) UnmarshalText(text []byte) error {
	e.wei = inWei(text, params.Ether)
	if e.wei == nil {
		return fmt.Errorf("%.20q is not a sum in ether, such as 0.05", text)
	}
	return nil
}

var decimal = regexp.MustCompile(`^[0-9.]{1,40}([eE][-+]?[0-9]{1,2})?$`)

// inWei returns nil unless text is a decimal number that is not negative.
func inWei(text []byte, unit int64) *big.Int {
	if !decimal.Match(text) {
		return nil
	}
	amount, ok := new(big.Rat).SetString(string(text))
	if !ok {
		return nil
	}
	amount.Mul(amount, big.NewRat(unit, 1))
	return new(big.Int).Quo(amount.Num(), amount.Denom())
}
