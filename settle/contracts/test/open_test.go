package contracts_test

import (
	"bytes"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func open(g *fixture.SignedGame) settle.Call {
	return settle.Open(g.History.Domain, g.History.Terms, g.History.Signatures)
}

func TestEachContractIsUnderTheSizeLimit(t *testing.T) {
	c := newChain(t)
	for _, address := range []common.Address{c.Domain.VerifyingContract, c.Registry, c.replayer()} {
		if size := len(c.code(address)); size == 0 || size > params.MaxCodeSize {
			t.Errorf("the code at %v has %d bytes", address, size)
		}
	}
}

func TestOpeningChecksEverySignatureOnce(t *testing.T) {
	c := newChain(t)
	g := c.newGame(rated)
	for _, spoil := range []func(*transcript.Signatures){
		func(s *transcript.Signatures) { s.Black = fixture.Sign(fixture.BlackKey, g.State.ID) },
		func(s *transcript.Signatures) { s.White = s.Black },
		func(s *transcript.Signatures) { s.White = append(s.White[:64:64], s.White[64]-27) },
		func(s *transcript.Signatures) { s.Matchmaker = nil },
		func(s *transcript.Signatures) {
			*s = fixture.NewGame(fixture.Domain, g.History.Terms).History.Signatures
		},
	} {
		spoilt := g.Fork()
		spoil(&spoilt.History.Signatures)
		c.expect("BadSignature", open(spoilt))
		c.expect("BadSignature", c.dispute(spoilt))
	}
	unrated := c.newGame()
	unrated.History.Signatures.Matchmaker = fixture.Sign(fixture.Matchmaker, unrated.State.ID)
	c.expect("BadSignature", open(unrated))

	c.send(open(g))
	if state := c.is(g, settle.Active, 0); state.Anchor != (settle.Anchor{Transcript: g.State.ID}) {
		t.Errorf("the first anchor is %+v", state.Anchor)
	}
	c.expect("WrongStatus", open(g))
	g.History.Signatures = transcript.Signatures{}
	c.expect("", c.dispute(g))
}

// as signs transactions with the test key of that name.
func (c chain) as(name string) *bind.TransactOpts {
	return bind.NewKeyedTransactor(testkit.Must(crypto.HexToECDSA(fixture.KeyHex(name)[2:])), testkit.Must(c.Node.ChainID(c.t.Context())))
}

// newWallet deploys a contract wallet, which accepts the one signature that it last approved.
func (c chain) newWallet() (wallet common.Address, approve func(digest common.Hash, sig []byte)) {
	wallet, _, err := bind.DeployContract(c.as("stranger"), common.FromHex(binding.TestWalletMetaData.Bin), c.miner(), nil)
	if err != nil {
		c.t.Fatal(err)
	}
	return wallet, func(digest common.Hash, sig []byte) {
		c.send(settle.Call{Name: "approve", To: wallet, Data: binding.NewTestWallet().PackApprove(digest, sig)})
	}
}

func TestAContractWalletCannotWithdrawFromAnOpenGame(t *testing.T) {
	c := newChain(t)
	wallet, approve := c.newWallet()
	for _, sig := range [][]byte{{}, bytes.Repeat([]byte{7}, 65), bytes.Repeat([]byte{9}, 700)} {
		g := c.newGame(func(t *transcript.Terms) { t.Black.Wallet = wallet })
		g.History.Signatures.Black = sig
		c.expect("BadSignature", open(g))
		approve(g.State.ID, sig)
		c.send(open(g))
		approve(common.Hash{}, nil)
		c.send(agree(g.Play("resign").Approve(goban.Black)))
		c.settled(g, "W+R")
	}

	g := c.newGame(func(t *transcript.Terms) { t.Matchmaker = wallet })
	approve(g.State.ID, g.History.Signatures.Matchmaker)
	c.expect("BadSignature", open(g)) // a matchmaker signs by ECDSA alone
}

// rebuilds checks that the logs alone give the history of g, with signatures enough to verify it.
func (c chain) rebuilds(g *fixture.SignedGame) {
	c.t.Helper()
	record := testkit.Must(c.Rebuild(c.t.Context(), c.game(g)))
	s, err := attest.Verifier{Sparse: true}.History(record.Anchor)
	if err != nil || s.Transcript != g.State.Transcript {
		c.t.Fatalf("the logs give %d entries (%v), want the game's %d", s.Seq, err, g.State.Seq)
	}
}
