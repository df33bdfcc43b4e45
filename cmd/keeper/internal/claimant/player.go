package claimant

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/chain/sender"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Player acts on one game for as long as one command runs.
type Player struct {
	Source Source
	// SeatKey signs for a seat. It may be nil until it is needed.
	SeatKey attest.Signer
	// Payer is nil if the player has no account.
	Payer *sender.Session
	// Progress hears of each wait.
	Progress io.Writer

	// Case is the game as it was last read, and Sent lists the transactions that were mined.
	Case *Case
	Sent []Sent

	client *settle.Client
	id     common.Hash
	held   *transcript.History
	// seenAt is the newest block that was read or that holds a call. An older view of the chain may lack a dispute, or that call.
	seenAt uint64
}

// Sent is a mined transaction.
type Sent struct {
	Call        string      `json:"call"`
	Transaction common.Hash `json:"transaction"`
	Gas         uint64      `json:"gas"`
}

// Open loads the source, and returns the domain of the game's channel for [Player.Connect]. The
// channel may be zero unless the source is an id alone, and the domain's chain is then 0 for unknown.
func (p *Player) Open(ctx context.Context, channel common.Address) (domain transcript.Domain, err error) {
	p.id, p.held, err = p.Source.load(ctx)
	if err != nil {
		return domain, err
	}
	domain = transcript.NewDomain(0, channel)
	if p.held != nil {
		domain = p.held.Domain
	}
	switch signed, none := domain.VerifyingContract, (common.Address{}); {
	case signed == none && p.held == nil:
		return domain, errors.New("a game's id does not say which contract it is on: give --channel")
	case signed == none:
		return domain, errors.New("this game was signed for no channel, on a keeper with no chain, so it cannot be settled on one")
	case channel != none && channel != signed:
		return domain, fmt.Errorf("the game was signed for the channel at %v, and --channel is %v", signed, channel)
	}
	return domain, nil
}

// Connect reads where the game stands on its channel.
func (p *Player) Connect(ctx context.Context, client *settle.Client) error {
	p.client = client
	return p.review(ctx)
}

func (p *Player) review(ctx context.Context) error {
	c, err := review(ctx, p.client, p.id, p.held, p.SeatKey)
	if err != nil {
		return err
	}
	if c.Chain.Block < p.seenAt {
		return fmt.Errorf("the node is at block %d, behind block %d that it showed before", c.Chain.Block, p.seenAt)
	}
	if p.Case != nil {
		// Evidence stays good after the chain has moved on from what it was found in.
		c.Evidence, c.contradiction = cmp.Or(p.Case.Evidence, c.Evidence), cmp.Or(p.Case.contradiction, c.contradiction)
	}
	p.Case, p.seenAt = c, c.Chain.Block
	return nil
}

// Weigh looks for evidence in the given source, or else at the keeper that the game came from.
func (p *Player) Weigh(ctx context.Context, evidence Source) error {
	if evidence == "" && !p.Source.remote() {
		return nil
	}
	return p.Case.weigh(ctx, cmp.Or(evidence, p.Source))
}

// ErrNoAccount says how to give the account that pays.
var ErrNoAccount = errors.New("this takes an account that pays for gas: set KEEPER_ACCOUNT_KEY, --account-key-file or --account-signer")

func (p *Player) checkPayer() error {
	switch {
	case p.Payer == nil:
		return ErrNoAccount
	case p.Payer.Account.Address() == p.Case.Best.Terms.Referee:
		return errors.New("the account key is the game's referee key, which must never pay for gas: use another")
	}
	return nil
}

// Send pays for a call and waits until it is mined. Follow it with [Player.Wait] or [Player.Confirm].
func (p *Player) Send(ctx context.Context, call planner.Call) error {
	if err := p.checkPayer(); err != nil {
		return err
	}
	var deadlineS int64
	if g := p.Case.Chain; !g.Expired() {
		deadlineS = g.DeadlineS
	}
	receipt, err := p.Payer.Send(ctx, call.Call, deadlineS)
	if err != nil {
		settled := p.review(ctx) == nil && p.Case.Chain.Status == settle.Settled
		if settled && call.Kind != planner.Report && call.Kind != planner.Force {
			return nil // someone else got there first
		}
		return err
	}
	p.Sent = append(p.Sent, Sent{call.Name, receipt.TxHash, receipt.GasUsed})
	p.seenAt = max(p.seenAt, receipt.BlockNumber.Uint64())
	if call.Kind == planner.Report {
		p.Case.contradiction = nil
	}
	return nil
}

// Confirm waits until the calls that were sent are confirmed, and reads the game again.
func (p *Player) Confirm(ctx context.Context) error {
	if err := p.Payer.Confirm(ctx); err != nil {
		return err
	}
	err := p.review(ctx)
	for try := 0; err != nil && try < 5; try++ {
		if sleep(ctx, shortestPause) != nil {
			break
		}
		err = p.review(ctx)
	}
	if err != nil {
		return fmt.Errorf("the call was made, but the game could not be read again: %w", err)
	}
	return nil
}
