package e2e

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func serveAnyClock(t *testing.T, listen, data string) *testkit.Process {
	return testkit.Keeper(t, nil, "serve", "--listen", listen, "--data", data, "--any-clock", "--reconnect-grace", "1s", "--start-grace", "10m")
}

// bounded fails a stuck test by itself, well before go test gives up on the package.
func bounded(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// twoClients starts a 9×9 game whose seats share nothing but the keeper.
func twoClients(t *testing.T, url string, clock byoyomi.Clock) (black, white *client.Game) {
	ctx, b, w := bounded(t), attest.NewKey(), attest.NewKey()
	one, two := testkit.Must(client.Dial(ctx, url)), testkit.Must(client.Dial(ctx, url))
	offer := one.Offer(client.Player(b, b), client.Player(w, w), clock)
	offer.Terms.Board.Size = 9
	id := testkit.Must(one.Admit(ctx, offer, b, w))
	black, white = testkit.Must(one.Join(ctx, id, b)), testkit.Must(two.Join(ctx, id, w))
	t.Cleanup(func() { _, _ = black.Close(), white.Close() })
	return black, white
}

// verifyDownload saves a history as curl would, has keeper verify find the result in it, and returns it.
func verifyDownload(t *testing.T, url string, game common.Hash, result string) transcript.History {
	t.Helper()
	res, err := http.Get(url + "/v1/games/" + game.Hex() + "/history")
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	data, file := testkit.Must(io.ReadAll(res.Body)), filepath.Join(t.TempDir(), "game.json")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	verifyFile(t, file, result)
	return testkit.Must(transcript.ParseHistory(data))
}

func verifyFile(t *testing.T, file, result string) {
	t.Helper()
	verify := testkit.Start(t, nil, testkit.Binary(t), "verify", file)
	if verify.Wait() != 0 || !strings.HasSuffix(verify.Output(), ", "+result+"\n") {
		t.Fatalf("keeper verify did not find %s", result)
	}
}

func TestTwoClientsPlayToAnAgreedCount(t *testing.T) {
	t.Parallel()
	url, ctx := serveAnyClock(t, "127.0.0.1:0", t.TempDir()).URL, bounded(t)
	black, white := twoClients(t, url, client.RankedClock(time.Minute))
	var seats errgroup.Group
	for _, game := range []*client.Game{black, white} {
		seats.Go(func() error {
			if _, err := bot.Play(ctx, game, bot.Simple{}); err != nil {
				return err
			}
			return game.Close()
		})
	}
	if err := seats.Wait(); err != nil {
		t.Fatal(err)
	}
	end := white.State()
	h := verifyDownload(t, url, end.ID, end.Result.Text)
	if end.Result.Reason != transcript.AgreedCount || len(h.Approvals.Black) == 0 || len(h.Approvals.White) == 0 {
		t.Errorf("it ended %+v with the approvals %v", end.Result, h.Approvals)
	}
}

func TestTwoClientsPlayToAFlag(t *testing.T) {
	t.Parallel()
	for name, clock := range map[string]byoyomi.Clock{
		"per turn": client.RankedClock(2 * time.Second),
		"byo-yomi": client.ByoyomiClock(time.Second, 2, 500*time.Millisecond),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url, ctx := serveAnyClock(t, "127.0.0.1:0", t.TempDir()).URL, bounded(t)
			black, white := twoClients(t, url, clock)
			if err := black.Play(ctx, "E5"); err != nil {
				t.Fatal(err)
			}
			end := testkit.Must(white.Wait(ctx))
			testkit.Must(black.Wait(ctx))
			h := verifyDownload(t, url, end.ID, "B+T")
			if end.Clocks.UsedMs <= 2000 || len(h.Approvals.White) > 0 {
				t.Errorf("White used %d ms; the approvals are %v", end.Clocks.UsedMs, h.Approvals)
			}
		})
	}
}
