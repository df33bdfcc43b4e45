package contracts_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func readVectors(t *testing.T, name string, into any) {
	if err := json.Unmarshal(testkit.Must(os.ReadFile(testkit.Root("testdata/vectors", name))), into); err != nil {
		t.Fatal(err)
	}
}

// The channel's code is put in the vectors' own domain, so their signatures are checked as published.
func TestVectors(t *testing.T) {
	var vectors []struct {
		File, Why   string
		FirstBadSeq int
		Result      *transcript.Result
	}
	readVectors(t, "expected.json", &vectors)
	deployed := newChain(t)
	untouched := deployed.transplant(fixture.Domain, nil)
	for _, v := range vectors {
		t.Run(v.File, func(t *testing.T) {
			h := testkit.Must(transcript.ParseHistory(testkit.Must(os.ReadFile(testkit.Root("testdata/vectors", v.File)))))
			if v.FirstBadSeq == 0 {
				// Vectors may share a game id, so each is settled on a chain of its own.
				c, g := deployed.in(t).transplant(fixture.Domain, nil), prefix(h, len(h.Entries))
				c.commit(g)
				c.rebuilds(g)
				if v.Result != nil {
					c.settled(g, transcript.NewResult(v.Result.Winner, v.Result.Reason).Text)
				}
				return
			}
			c, good := untouched.in(t), prefix(h, v.FirstBadSeq-1)
			c.expect("", c.dispute(good))
			// The contract sees a bad signature only while it is its signer's last.
			h.Entries = h.Entries[:v.FirstBadSeq]
			dispute := fixture.Sign(fixture.WhiteKey, good.State.Digests().Dispute(0))
			c.expect(errorName(v.Why), testkit.Must(settle.Submit(h, dispute)))
		})
	}
}

func TestTerritoryVectors(t *testing.T) {
	var vectors []struct {
		Name    string
		Game    common.Hash
		Result  *transcript.Result
		History transcript.History
	}
	readVectors(t, "territory.json", &vectors)
	deployed := newChain(t).transplant(fixture.Domain, nil)
	for _, v := range vectors {
		t.Run(v.Name, func(t *testing.T) {
			c, g := deployed.in(t), prefix(v.History, len(v.History.Entries))
			c.expect("", c.dispute(g))
			state := c.replay(v.History.Terms, v.History.Entries)
			if state.Game != v.Game || (state.Reason == 0) != (v.Result == nil) {
				t.Fatalf("the contract reaches %+v", state)
			}
			if v.Result != nil {
				c.counts(v.History, v.Result.Text)
			}
		})
	}
}

func TestStandingKeyVectors(t *testing.T) {
	var vectors []struct {
		Name    string
		Valid   bool
		Digest  common.Hash
		Message transcript.StandingKey
		History transcript.History
	}
	readVectors(t, "standing-keys.json", &vectors)
	c := newChain(t).transplant(fixture.Domain, nil)
	for _, v := range vectors {
		if _, refusal := c.try(open(prefix(v.History, 0))); v.Valid != (refusal == "") {
			t.Errorf("%s: the refusal is %q", v.Name, refusal)
		}
	}
	for _, v := range vectors {
		c.send(settle.Register(c.Domain, v.Message, fixture.Sign(fixture.WhiteWallet, v.Digest)))
		if !c.registered(v.Message) {
			t.Errorf("%s: the digest is not registered", v.Name)
		}
	}
}

// errorName returns the contract's name for one of Go's codes.
func errorName(code string) (name string) {
	for word := range strings.SplitSeq(strings.Replace(code, "attestation", "signature", 1), "_") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
