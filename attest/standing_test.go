package attest_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestOnlyAChainAcceptsAContractWalletsStandingKey(t *testing.T) {
	g := fixture.NewGame(fixture.Domain, fixture.Terms())
	h, grant := g.History, attest.Grant{StandingKey: fixture.StandingKey(g.History.Terms, goban.White)}
	h.Signatures.White = testkit.Must(grant.SignTerms(t.Context(), fixture.WhiteKey, h.Domain, h.Terms))
	if _, err := attest.Verify(h); !errors.Is(err, transcript.BadSignature) {
		t.Errorf("with no chain: %v", err)
	}

	answer := errors.New("the chain's answer")
	standing := attest.Verifier{Standing: func(game common.Hash, got attest.Grant, digest common.Hash) error {
		if game != g.State.ID || got.StandingKey != grant.StandingKey || len(got.Signature) > 0 || digest != h.Domain.StandingKey(grant.StandingKey) {
			t.Errorf("asked about %+v", got)
		}
		return answer
	}}
	wallet := attest.Verifier{Wallet: func(common.Address, common.Hash, transcript.Signature) error { return answer }}
	for _, v := range []attest.Verifier{standing, wallet} {
		if _, err := v.History(h); !errors.Is(err, answer) {
			t.Errorf("a sound envelope: %v", err)
		}
		// No answer of the chain makes up for the key's signature or for the span.
		for _, i := range []int{0, 65, 73} {
			bad := h
			bad.Signatures.White = slices.Clone(h.Signatures.White)
			bad.Signatures.White[i] ^= 0x80
			if _, err := v.History(bad); !errors.Is(err, transcript.BadSignature) {
				t.Errorf("byte %d changed: %v", i, err)
			}
		}
	}
}

func TestAGrantSignsOnlyWhatItCovers(t *testing.T) {
	terms := fixture.Terms()
	grant := testkit.Must(attest.NewGrant(t.Context(), fixture.BlackWallet, fixture.Domain, fixture.StandingKey(terms, goban.Black)))
	for name, change := range map[string]func(*transcript.Terms){
		"another host":  func(t *transcript.Terms) { t.Matchmaker = fixture.Matchmaker.Address() },
		"a casual game": func(t *transcript.Terms) { t.Referee = common.Address{} },
		"too late":      func(t *transcript.Terms) { t.StartAtMs = grant.UntilMs },
		"another key":   func(t *transcript.Terms) { t.Black.Key[0]++ },
	} {
		other := terms
		change(&other)
		if _, err := grant.SignTerms(t.Context(), fixture.BlackKey, fixture.Domain, other); !errors.Is(err, transcript.BadSignature) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := grant.SignTerms(t.Context(), fixture.WhiteKey, fixture.Domain, terms); err == nil {
		t.Error("another key signed")
	}
	if _, err := attest.NewGrant(t.Context(), fixture.WhiteWallet, fixture.Domain, grant.StandingKey); err == nil {
		t.Error("another wallet granted the key")
	}
}

func TestALowVIsRaisedInsideAnEnvelope(t *testing.T) {
	h := fixture.NewGame(fixture.Domain, fixture.Terms()).Standing(goban.White).History
	low := transcript.Signatures{Black: slices.Clone(h.Signatures.Black), White: slices.Clone(h.Signatures.White)}
	low.Black[64] -= 27
	low.White[64] -= 27
	low.White[81+64] -= 27
	if got := attest.NormalizeSignatures(h.Domain, h.Terms, low); !reflect.DeepEqual(got, h.Signatures) {
		t.Errorf("got %+v, want %+v", got, h.Signatures)
	}
	low.Black[0]++ // now only a contract wallet can have made it
	if got := attest.NormalizeSignatures(h.Domain, h.Terms, low); got.Black[64] > 1 {
		t.Error("a contract wallet's signature was changed")
	}
}
