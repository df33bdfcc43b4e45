package attest_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/transcript"
)

// verdict is "valid", or the refusal's code and its entry, which is 0 outside the entries.
func verdict(_ transcript.State, err error) string {
	if err == nil {
		return "valid"
	}
	code, _ := errors.AsType[transcript.Code](err)
	if bad, ok := errors.AsType[*transcript.EntryError](err); ok {
		return fmt.Sprint(code, " at ", bad.Seq)
	}
	return fmt.Sprint(code, " at 0")
}

func TestEverySignatureIsChecked(t *testing.T) {
	type history = transcript.History
	terms := fixture.Terms()
	terms.Matchmaker = fixture.Matchmaker.Address()
	game := fixture.NewGame(fixture.Domain, terms).Play("start", "C3", "D4", "E5", "F6", "flag").Approve(goban.Black, goban.White)
	for _, c := range []struct {
		name, strict, sparse string
		change               func(*history)
	}{
		{"untouched", "valid", "valid", func(*history) {}},
		{"cut short", "valid", "valid", func(h *history) { h.Entries, h.Approvals = h.Entries[:3], transcript.Approvals{} }},
		{"other komi", "bad_signature at 0", "bad_signature at 0", func(h *history) { h.Terms.Board.KomiHalves++ }},
		{"other chain", "bad_signature at 0", "bad_signature at 0", func(h *history) { h.Domain.ChainID++ }},
		{"terms signed by a key", "bad_signature at 0", "bad_signature at 0", func(h *history) { h.Signatures.White = fixture.Sign(fixture.WhiteKey, game.State.ID) }},
		{"no matchmaker", "bad_signature at 0", "bad_signature at 0", func(h *history) { h.Signatures.Matchmaker = nil }},
		{"the other seat's approval", "bad_signature at 0", "bad_signature at 0", func(h *history) { h.Approvals.Black = h.Approvals.White }},
		{"an approval of no result", "wrong_phase at 0", "wrong_phase at 0", func(h *history) { h.Entries = h.Entries[:5] }},
		{"an entry left out", "bad_request at 1", "bad_request at 1", func(h *history) { h.Entries = h.Entries[1:] }},
		{"a seat signs a flag", "bad_signature at 6", "bad_signature at 6", func(h *history) { h.Entries[5].Signature = h.Entries[4].Signature }},
		{"a stamp taken off", "bad_attestation at 2", "bad_attestation at 2", func(h *history) { h.Entries[1].Stamp = nil }},
		{"a wrong early signature", "bad_signature at 2", "bad_signature at 2", func(h *history) { h.Entries[1].Signature = h.Entries[3].Signature }},

		{"only the last signatures", "bad_attestation at 1", "valid", thin},
		{"without Black's last", "bad_attestation at 1", "bad_signature at 4", func(h *history) { thin(h); h.Entries[3].Signature = nil }},
		{"without White's last", "bad_attestation at 1", "bad_signature at 5", func(h *history) { thin(h); h.Entries[4].Signature = nil }},
		{"without the last attestation", "bad_attestation at 1", "bad_attestation at 6", func(h *history) { thin(h); h.Entries[5].Attestation = nil }},
		{"an unsigned move changed", "bad_attestation at 1", "bad_signature at 4", func(h *history) { thin(h); h.Entries[1].Step.Point.Col++ }},
		{"an unsigned stamp shifted", "bad_attestation at 1", "bad_attestation at 6", func(h *history) {
			thin(h)
			h.Entries[1].Stamp = &transcript.Stamp{AtMs: h.Entries[1].Stamp.AtMs + 1}
		}},
	} {
		h := game.Fork().History
		c.change(&h)
		if strict, sparse := verdict(attest.Verify(h)), verdict(attest.Verifier{Sparse: true}.History(h)); strict != c.strict || sparse != c.sparse {
			t.Errorf("%s: strictly %s, sparsely %s; want %s, %s", c.name, strict, sparse, c.strict, c.sparse)
		}
	}
}

// thin keeps what the chain's logs hold: each seat's last signature and the last attestation.
func thin(h *transcript.History) {
	signed, attested := map[goban.Color]bool{}, false
	for i := len(h.Entries) - 1; i >= 0; i-- {
		e := &h.Entries[i]
		if signed[e.Step.Seat] {
			e.Signature = nil
		}
		if attested {
			e.Attestation = nil
		}
		signed[e.Step.Seat], attested = true, attested || e.Stamp != nil
	}
}

func TestRandomGamesVerifyWholeAndSparse(t *testing.T) {
	for seed := range uint64(40) {
		g := fixture.Random(fixture.Domain, seed, true)
		whole, err := attest.Verify(g.History)
		thin(&g.History)
		sparse, sparseErr := attest.Verifier{Sparse: true}.History(g.History)
		if want := g.State.Attestation(); err != nil || sparseErr != nil || whole.Attestation() != want || sparse.Attestation() != want {
			t.Errorf("seed %d: %v, %v", seed, err, sparseErr)
		}
	}
}

func TestOnlyAChainVouchesForAContractWallet(t *testing.T) {
	h := fixture.NewGame(fixture.Domain, fixture.Terms()).History
	h.Signatures.White = []byte("opaque")
	var asked []common.Address
	chain := attest.Verifier{Wallet: func(wallet common.Address, _ common.Hash, _ transcript.Signature) error {
		asked = append(asked, wallet)
		return nil
	}}
	if offline, online := verdict(attest.Verify(h)), verdict(chain.History(h)); offline != "bad_signature at 0" || online != "valid" {
		t.Errorf("offline %s, with a chain %s", offline, online)
	}
	if len(asked) != 1 || asked[0] != h.Terms.White.Wallet {
		t.Errorf("the chain was asked about %v", asked)
	}
}

func TestASignatureHasOneForm(t *testing.T) {
	digest, signer := common.Hash{1}, fixture.Referee.Address()
	sig := fixture.Sign(fixture.Referee, digest)
	lowV := append(sig[:64:64], sig[64]-27)
	for name, bad := range map[string][]byte{"none": nil, "short": sig[:64], "long": append(sig[:65:65], 0), "v of 0 or 1": lowV, "zeros": append(make([]byte, 64), 27)} {
		if got, ok := attest.Recover(digest, bad); ok || attest.SignedBy(common.Address{}, digest, bad) {
			t.Errorf("%s: recovered %v", name, got)
		}
	}
	if !attest.SignedBy(signer, digest, attest.Normalize(lowV)) || lowV[64] > 1 {
		t.Error("Normalize should raise v, in a copy")
	}
}
