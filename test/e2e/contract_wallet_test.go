package e2e

import (
	"context"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestAContractWalletPlaysOnceItHasRegisteredAKeyOrOpenedTheGame(t *testing.T) {
	t.Parallel()
	ctx, chain := bounded(t), chaintest.New(t)
	wallet := contractWallet{chain.Wallet()}
	rpc, flags := serveOn(t, chain)
	url := testkit.Keeper(t, nil, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir()}, flags...)...).URL
	keeper := testkit.Must(client.Dial(ctx, url))
	grant := testkit.Must(keeper.Grant(ctx, wallet, fixture.BlackKey.Address(), keeper.Info().Referee, time.Hour))

	for _, black := range []client.Entrant{{Key: fixture.BlackKey, Wallet: wallet}, {Key: fixture.BlackKey, Grant: grant}} {
		offer := keeper.Offer(black.Player(), client.Player(fixture.WhiteKey, fixture.WhiteKey), client.RankedClock(time.Minute))
		succeed(t, offer.SignAs(ctx, black), offer.Sign(ctx, fixture.WhiteKey))
		if _, err := keeper.Admit(ctx, offer); err == nil {
			t.Fatal("the keeper took the wallet's word")
		}
		if black.Grant == nil {
			chain.Send(settle.Open(offer.Domain, offer.Terms, offer.Signatures))
		} else {
			chain.Send(settle.Register(offer.Domain, grant.StandingKey, grant.Signature))
			grant.Signature = nil
			succeed(t, offer.SignAs(ctx, black))
		}
		testkit.Eventually(t, "the admission", func() bool { _, err := keeper.Admit(ctx, offer); return err == nil })
		succeed(t, keeper.Abort(ctx, offer.ID(), fixture.BlackKey))
		opponent := testkit.Start(t, []string{"KEEPER_SEAT_KEY=" + fixture.KeyHex("white key")}, testkit.Binary(t),
			"play", "--url", url, "--rpc", rpc, "--game", offer.ID().Hex(), "--journal", t.TempDir(), "--json")
		if report := playReport(t, opponent); report.Result.Reason != transcript.Void {
			t.Errorf("the opponent saw %+v", report.Result)
		}
	}
}

// contractWallet signs in a way that only its contract can check.
type contractWallet struct{ address common.Address }

func (w contractWallet) Address() common.Address { return w.address }

func (contractWallet) Sign(context.Context, common.Hash) (transcript.Signature, error) {
	return []byte("approved by the owners"), nil
}
