package contracts_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func (c chain) registered(k transcript.StandingKey) bool {
	out, _ := c.try(settle.Call{Name: "registered", To: c.Domain.VerifyingContract, Data: channel.PackRegistered(c.Domain.StandingKey(k))})
	return testkit.Must(channel.UnpackRegistered(out))
}

func TestARegisteredKeyOutlastsItsWalletsSignature(t *testing.T) {
	c := newChain(t)
	wallet, approve := c.newWallet()
	seated := func(t *transcript.Terms) { t.Black.Wallet = wallet }
	key := fixture.StandingKey(c.newGame(seated).History.Terms, goban.Black)
	signed := func(k transcript.StandingKey, walletSignature []byte) *fixture.SignedGame {
		g := c.newGame(seated)
		grant := attest.Grant{StandingKey: k, Signature: walletSignature}
		g.History.Signatures.Black = testkit.Must(grant.SignTerms(t.Context(), fixture.BlackKey, c.Domain, g.History.Terms))
		return g
	}
	sig := bytes.Repeat([]byte{7}, 200)
	c.expect("BadSignature", open(signed(key, sig)))
	c.expect("BadSignature", settle.Register(c.Domain, key, sig))

	approve(c.Domain.StandingKey(key), sig)
	c.expect("", open(signed(key, sig)))
	c.expect("BadSignature", open(signed(key, nil)))
	if c.registered(key) {
		t.Fatal("the key is registered before any call")
	}
	c.send(settle.Register(c.Domain, key, sig))
	approve(common.Hash{}, nil)
	c.send(settle.Register(c.Domain, key, nil))
	for _, walletSignature := range [][]byte{nil, sig} {
		g := signed(key, walletSignature).Play("resign").Approve(goban.Black)
		c.send(agree(g))
		c.settled(g, "W+R")
	}

	longer := key
	longer.UntilMs++
	c.expect("BadSignature", open(signed(longer, nil)))
	if !c.registered(key) || c.registered(longer) {
		t.Error("the wrong key is registered")
	}
}

func TestAgreesWithGoOnChangedEnvelopes(t *testing.T) {
	c, r, seen := newChain(t), rand.New(rand.NewPCG(1, 6)), map[string]int{}
	for i := range scaled(300) {
		g := c.newGame(func(t *transcript.Terms) {
			if i%2 == 0 {
				rated(t)
			}
		}).Standing(goban.Black, goban.White)
		sigs := &g.History.Signatures
		sig := []*transcript.Signature{&sigs.Black, &sigs.White}[r.IntN(2)]
		switch r.IntN(6) {
		case 0:
			(*sig)[r.IntN(len(*sig))] ^= 1 << r.IntN(8)
		case 1: // in the span
			(*sig)[65+r.IntN(16)] ^= 1 << r.IntN(8)
		case 2: // on either side of the shortest envelope
			*sig = slices.Concat((*sig)[:79+r.IntN(4)], (*sig)[len(*sig)-32:])
		case 3:
			*sig = slices.Insert(*sig, r.IntN(len(*sig)+1), 0)
		case 4:
			sigs.Black, sigs.White = sigs.White, sigs.Black
		}
		_, err := attest.Verify(g.History)
		_, refusal := c.try(open(g))
		if (err == nil) != (refusal == "") {
			t.Fatalf("Go says %v and the contract %q of %+v", err, refusal, g.History)
		}
		seen[refusal]++
	}
	if seen[""] == 0 || seen["BadSignature"] == 0 || seen["BadEnvelope"] == 0 {
		t.Errorf("the comparison is too weak: %v", seen)
	}
}
