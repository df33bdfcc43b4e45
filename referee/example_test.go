package referee_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// A referee with no store keeps its games in memory. Here it admits a game and stamps a pass.
func Example() {
	ctx := context.Background()
	ref := must(referee.New(ctx, referee.Config{Key: attest.NewKey()}))
	if err := ref.Start(); err != nil {
		log.Fatal(err)
	}
	defer ref.Close()

	info, black, white := ref.Info(), attest.NewKey(), attest.NewKey()
	terms := transcript.Terms{
		Black:   transcript.Player{Wallet: black.Address(), Key: black.Address()},
		White:   transcript.Player{Wallet: white.Address(), Key: white.Address()},
		Referee: info.Referee, Board: transcript.Board{Size: 19, KomiHalves: 15}, Clock: byoyomi.Presets()["turn-60"],
		StartAtMs: info.NowMs, ResponseWindowS: 300, Salt: common.Hash{1},
	}
	id := info.Domain.GameID(terms)
	signatures := transcript.Signatures{Black: must(black.Sign(ctx, id)), White: must(white.Sign(ctx, id))}
	game, _, err := ref.Admit(ctx, referee.Admission{Terms: terms, Signatures: signatures})
	if err != nil {
		log.Fatal(err)
	}

	pass := referee.SignedStep{Parent: game.Line, Step: transcript.Step{Seat: goban.Black, Kind: transcript.Pass}}
	line := must(pass.Step.Line(pass.Parent, 19))
	pass.Signature = must(black.Sign(ctx, info.Domain.Digests(id).Step(line)))
	entry := must(ref.Step(ctx, id, referee.Submission{SignedStep: pass}))
	fmt.Println(entry.Due, "has", *entry.DeadlineMs-entry.Stamp.AtMs, "ms")
	// Output: white has 60000 ms
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
