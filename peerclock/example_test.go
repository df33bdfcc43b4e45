package peerclock_test

import (
	"context"
	"fmt"
	"log"
	"net"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

// Two devices agree on terms, pass twice and count. Anyone can then judge either one's report.
func Example() {
	ctx, ann, bob := context.Background(), attest.NewKey(), attest.NewKey()
	domain := transcript.NewDomain(1, common.Address{})
	terms := transcript.Terms{
		Black: transcript.Player{Wallet: ann.Address(), Key: ann.Address()},
		White: transcript.Player{Wallet: bob.Address(), Key: bob.Address()},
		Board: transcript.Board{Size: 9, KomiHalves: 15},
		Clock: byoyomi.Japanese(10*time.Minute, 5, 30*time.Second),
		// A real game also sets StartAtMs, ResponseWindowS and a random Salt.
	}
	var signatures transcript.Signatures
	signatures.Black, _ = ann.Sign(ctx, domain.GameID(terms))
	signatures.White, _ = bob.Sign(ctx, domain.GameID(terms))

	reports := make(chan peerclock.Report)
	sit := func(key attest.Signer, link net.Conn, kinds ...transcript.Kind) {
		session, err := peerclock.NewSession(ctx, domain, terms, signatures, key)
		if err != nil {
			log.Fatal(err)
		}
		go session.Serve(link) //nolint:errcheck // an app would connect again
		for {
			view, changed := session.Watch()
			if view.Done {
				reports <- session.Report()
				return
			}
			if view.Due {
				if err := session.Play(transcript.Step{Seat: view.State.Due, Kind: kinds[0]}); err != nil {
					log.Fatal(err)
				}
				kinds = kinds[1:]
			}
			<-changed
		}
	}
	one, two := net.Pipe()
	go sit(ann, one, transcript.Pass, transcript.Propose)
	go sit(bob, two, transcript.Pass, transcript.Accept)

	for range 2 {
		verdict, _, err := peerclock.Judge(<-reports)
		fmt.Println(verdict.Status, verdict.Result.Text, err)
	}
	// Output:
	// confirmed W+7.5 <nil>
	// confirmed W+7.5 <nil>
}
