package e2e

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestAChallengeOutlivesItsReplicaAndIsPlayedAcrossTwoOthers(t *testing.T) {
	t.Parallel()
	ctx, redis := bounded(t), testkit.Redis(t)
	env := []string{"KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee"), "XDG_STATE_HOME=" + t.TempDir()}
	replica := func() (*testkit.Process, *client.Keeper) {
		p := testkit.Keeper(t, env, "serve", "--listen", "127.0.0.1:0", "--redis", redis.URL, "--data", t.TempDir())
		return p, testkit.Must(client.Dial(ctx, p.URL))
	}
	doomed, first := replica()
	key := attest.NewKey()
	maker := client.Entrant{Key: key, Grant: testkit.Must(first.Grant(ctx, fixture.BlackWallet, key.Address(), first.Info().Referee, time.Hour))}
	taker := client.Entrant{Key: attest.NewKey()}
	c := first.Challenge(maker.Player(), goban.Black, client.RankedClock(time.Minute))
	c.Terms.Board.Size, c.Terms.Board.Handicap, c.Terms.Board.Territory = 7, 2, true
	succeed(t, client.UseStarPoints(&c.Terms), first.PostChallenge(ctx, c))
	doomed.Kill()

	_, one := replica()
	p, two := replica()
	link := testkit.Must(two.ReadChallenge(ctx, c.ID()))
	var seats errgroup.Group
	var games [2]*client.Game
	sit := func(n int, keeper *client.Keeper, e client.Entrant, meet func() (common.Hash, error)) {
		seats.Go(func() error {
			id, err := meet()
			if err == nil {
				games[n], err = keeper.Join(ctx, id, e.Key)
			}
			if err != nil {
				return err
			}
			defer games[n].Close()
			_, err = bot.Play(ctx, games[n], bot.Simple{})
			return err
		})
	}
	sit(0, one, maker, func() (common.Hash, error) { return one.AwaitChallenge(ctx, c, maker) })
	sit(1, two, taker, func() (common.Hash, error) { return two.TakeChallenge(ctx, link, taker) })
	succeed(t, seats.Wait())
	end := games[0].State()
	h := verifyDownload(t, p.URL, end.ID, games[1].State().Result.Text)
	if got := h.Entries[0].Step.String() + ", " + h.Entries[1].Step.String(); got != "black C3, black E5" || !attest.IsEnvelope(h.Signatures.Black) {
		t.Errorf("the game began %s, with Black's signature %v", got, h.Signatures.Black)
	}
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}
