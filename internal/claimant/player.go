package claimant

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Player acts on one game for as long as one command runs.
type Player struct {
	Source Source
	// SeatKey signs for a seat, and Account pays for gas. Either may be nil until it is needed.
	SeatKey, Account attest.Signer
	// Progress hears of each transaction and each wait.
	Progress io.Writer

	// Case is the game as it was last read, and Sent lists the transactions that were mined.
	Case *Case
	Sent []Sent

	client *settle.Client
	id     common.Hash
	held   *transcript.History
}

// Sent is a mined transaction.
type Sent struct {
	Call        string      `json:"call"`
	Transaction common.Hash `json:"transaction"`
	Gas         uint64      `json:"gas"`
}

// Connect loads the source, dials the node and reviews the game. The channel may be zero unless the
// source is an id alone. Close the client that it returns.
func (p *Player) Connect(ctx context.Context, rpcURL string, channel common.Address) (_ *settle.Client, err error) {
	if p.id, p.held, err = p.Source.Load(ctx); err != nil {
		return nil, err
	}
	domain, none := transcript.NewDomain(0, channel), common.Address{}
	if p.held != nil {
		domain = p.held.Domain
	}
	switch signed := domain.VerifyingContract; {
	case signed == none && p.held == nil:
		return nil, errors.New("a game's id does not say which contract it is on: give --channel")
	case signed == none:
		return nil, errors.New("this game was signed for no channel, on a keeper with no chain, so it cannot be settled on one")
	case channel != none && channel != signed:
		return nil, fmt.Errorf("the game was signed for the channel at %v, and --channel is %v", signed, channel)
	}
	if p.client, err = settle.Dial(ctx, rpcURL, domain); err != nil {
		return nil, err
	}
	if err := p.review(ctx); err != nil {
		p.client.Close()
		return nil, err
	}
	return p.client, nil
}

func (p *Player) review(ctx context.Context) error {
	c, err := Review(ctx, p.client, p.id, p.held, p.SeatKey)
	if err == nil {
		p.Case = c
	}
	return err
}

// Weigh looks for evidence in the given source, or else at the keeper that the game came from.
func (p *Player) Weigh(ctx context.Context, evidence Source) error {
	if evidence == "" && !p.Source.remote() {
		return nil
	}
	return p.Case.Weigh(ctx, cmp.Or(evidence, p.Source))
}

// Send pays for a call, waits until it is mined, and reads the game again.
func (p *Player) Send(ctx context.Context, call settle.Call) error {
	if err := p.CheckAccount(); err != nil {
		return err
	}
	fmt.Fprintf(p.Progress, "%s: sending from %v\n", call.Name, p.Account.Address())
	receipt, err := p.client.Send(ctx, p.Account, call)
	if err != nil {
		if p.review(ctx) == nil && p.Case.Chain.Status == settle.Settled && call.Name != "report" && call.Name != "force" {
			return nil // someone else got there first
		}
		return err
	}
	p.Sent = append(p.Sent, Sent{call.Name, receipt.TxHash, receipt.GasUsed})
	fmt.Fprintf(p.Progress, "%s: mined in block %v for %d gas, transaction %v\n", call.Name, receipt.BlockNumber, receipt.GasUsed, receipt.TxHash)
	return p.review(ctx)
}

// ErrNoAccount says how to give the key that pays.
var ErrNoAccount = errors.New("this takes an account that pays for gas: set KEEPER_ACCOUNT_KEY or --account-key-file")

// CheckAccount fails unless the player can pay for a call.
func (p *Player) CheckAccount() error {
	switch {
	case p.Account == nil:
		return ErrNoAccount
	case p.Account.Address() == p.Case.Best.Terms.Referee:
		return errors.New("the account key is the game's referee key, which must never pay for gas: use another")
	}
	return nil
}

// Wait makes every call that needs no new signature, each when its time comes, until the game is
// settled, back in play off chain, or waiting for this player's step. It outlasts a node that is away.
func (p *Player) Wait(ctx context.Context) error {
	if err := p.CheckAccount(); err != nil {
		return err
	}
	for began, told := p.Case.Chain, int64(0); ; {
		g := p.Case.Chain
		// With no seat key, any new turn of forced play may be the user's own.
		mayBeDue := g.Due == p.Case.Seat || p.Case.Seat == goban.Empty && g.Epoch != began.Epoch
		call, err := p.Case.Next()
		switch {
		case err != nil:
			return err
		case call != nil:
			if err = p.Send(ctx, *call); err == nil {
				continue
			}
		case g.DeadlineS == 0, g.Status == settle.Forced && mayBeDue:
			return nil
		case told != g.DeadlineS:
			told = g.DeadlineS
			fmt.Fprintf(p.Progress, "%v: waiting up to %v for the deadline\n", g.Status, time.Duration(g.DeadlineS-g.NowS)*time.Second)
		}
		if err := p.pause(ctx, err); err != nil {
			return err
		}
	}
}

// pause reports a failure, sleeps for a small part of the time left, and looks again.
func (p *Player) pause(ctx context.Context, failure error) error {
	for {
		if failure != nil && ctx.Err() == nil {
			fmt.Fprintf(p.Progress, "%v; trying again\n", failure)
		}
		left := time.Duration(p.Case.Chain.DeadlineS-p.Case.Chain.NowS) * time.Second
		select {
		case <-ctx.Done():
			return fmt.Errorf("stopped waiting, and the game's deadlines still run: %w", ctx.Err())
		case <-time.After(min(max(left/20, time.Second/2), 10*time.Second)):
		}
		p.reload(ctx)
		if failure = p.review(ctx); failure == nil {
			return nil
		}
	}
}

// reload takes up a better history, since a ranked game plays on through a dispute. A source that is
// slow or gone must not hold up a deadline, so it gets a moment and its errors are dropped.
func (p *Player) reload(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if id, h, _ := p.Source.Load(ctx); h != nil && id == p.id && len(h.Entries) >= len(p.held.Entries) {
		p.held = h
	}
}
