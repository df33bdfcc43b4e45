// Package chaintest gives a test a chain with a channel on it, and nodes that misbehave as providers do.
// Start with [New].
package chaintest

import (
	"testing"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
)

// Both accounts are funded. Outsider pays for [Chain.Send], and owns the registry.
var (
	Account  = fixture.Key("account")
	Outsider = fixture.Key("outsider")
)

// Chain mines only when it is told to.
type Chain struct {
	*devchain.Chain
	// Channel admits a window of 5 s, and mines a block for each transaction that it sends.
	Channel *settle.Client
	t       testing.TB
}

// New starts a chain that ends with the test.
func New(t testing.TB) *Chain {
	chain := testkit.Must(devchain.New(Account.Address(), Outsider.Address()))
	t.Cleanup(func() { _ = chain.Close() })
	return &Chain{chain, testkit.Must(settle.Deploy(t.Context(), chain.Eager(), Outsider, Outsider.Address(), 5)), t}
}

// Send mines a call, and fails the test if the contract refuses it.
func (c *Chain) Send(call settle.Call) *types.Receipt {
	c.t.Helper()
	receipt, err := c.Channel.Send(c.t.Context(), Outsider, call)
	if err != nil {
		c.t.Fatal(err)
	}
	return receipt
}
