package contracts_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// The channel's code is put in the vectors' own domain, so their signatures are checked as published.
func TestVectors(t *testing.T) {
	var vectors []struct {
		File, Why   string
		FirstBadSeq int
		Result      *transcript.Result
	}
	if err := json.Unmarshal(testkit.Must(os.ReadFile(testkit.Root("testdata/vectors/expected.json"))), &vectors); err != nil {
		t.Fatal(err)
	}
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

// errorName returns the contract's name for one of Go's codes.
func errorName(code string) (name string) {
	for word := range strings.SplitSeq(strings.Replace(code, "attestation", "signature", 1), "_") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
