package attest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Two players sign a casual game, Black resigns, and anyone can check it.
func Example() {
	black, white := attest.NewKey(), attest.NewKey()
	sign := func(key attest.Signer, digest common.Hash) transcript.Signature {
		sig, err := key.Sign(context.Background(), digest)
		if err != nil {
			log.Fatal(err)
		}
		return sig
	}
	h := transcript.History{Version: transcript.Version, Domain: transcript.NewDomain(1, common.Address{}), Terms: transcript.Terms{
		Black: transcript.Player{Wallet: black.Address(), Key: black.Address()},
		White: transcript.Player{Wallet: white.Address(), Key: white.Address()},
		Board: transcript.Board{Size: 9, KomiHalves: 15}, ResponseWindowS: 3600,
	}}
	id := h.Domain.GameID(h.Terms)
	h.Signatures = transcript.Signatures{Black: sign(black, id), White: sign(white, id)}

	step := transcript.Step{Seat: goban.Black, Kind: transcript.Resign}
	line, _ := step.Line(id, 9)
	h.Entries = []transcript.Entry{{Seq: 1, Step: step, Signature: sign(black, h.Domain.Digests(id).Step(line))}}

	end, err := attest.Verify(h)
	fmt.Println(end.Result.Text, err)
	// Output: W+R <nil>
}
