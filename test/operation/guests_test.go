package operation

import (
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

func ratedTable(t *testing.T) table {
	terms := fixture.Terms()
	terms.Matchmaker = fixture.Matchmaker.Address()
	return table{fixture.NewGame(fixture.Domain, terms), t}
}

func TestGamesDatedAYearAheadDoNotFillTheKeeper(t *testing.T) {
	t.Parallel()
	url := serve(t, "--data", t.TempDir(), "--max-games", "20").URL
	nextYear := func() table {
		terms := fixture.Terms()
		terms.StartAtMs = time.Now().AddDate(0, 11, 0).UnixMilli()
		return table{fixture.NewGame(fixture.Domain, terms), t}
	}
	first := nextYear()
	decode[wire.Game](t, first.admit(url))
	decode[wire.Game](t, nextYear().admit(url))
	third := wire.Admission{Terms: nextYear().History.Terms}
	third.Signatures = fixture.NewGame(fixture.Domain, third.Terms).History.Signatures
	if a := call(http.MethodPost, url+"/v1/games", third); a.code() != wire.Full {
		t.Fatalf("got %d %s", a.status, a.body)
	}
	decode[wire.Game](t, ratedTable(t).admit(url))
	sit(t, url, time.Minute)

	abort := wire.Abort{Signature: fixture.Sign(fixture.BlackKey, first.State.Digests().Abort())}
	decode[wire.Game](t, insist(t, http.MethodPost, first.path(url, "/abort"), abort))
	decode[wire.Game](t, insist(t, http.MethodPost, url+"/v1/games", third))
}

func TestCasualUploadsLeaveRedisRoomForRatedGames(t *testing.T) {
	t.Parallel()
	redis := testkit.Redis(t, "maxmemory 5mb")
	url := serve(t, "--data", t.TempDir(), "--redis", redis.URL, "--matchmakers", fixture.Matchmaker.Address().Hex(), "--max-admissions", "1000").URL
	rng := rand.New(rand.NewPCG(1, 1))
	for uploads := 0; ; uploads++ {
		terms := fixture.Terms()
		terms.Referee, terms.Clock, terms.Board.Size = common.Address{}, byoyomi.Clock{}, 19
		g := table{fixture.NewGame(fixture.Domain, terms), t}
		for g.State.Seq < 200 {
			testkit.Must(g, g.Add(fixture.RandomMove(rng, g.State), nil))
		}
		a := call(http.MethodPut, g.path(url, "/history"), g.History)
		if a.code() == wire.Full && uploads > 0 {
			break
		}
		if uploads == 300 {
			t.Fatalf("never full; the last upload got %d", a.status)
		}
	}
	rated := ratedTable(t)
	decode[wire.Game](t, rated.admit(url))
	rated.play(url, "C3", "G7", "resign")
}

func TestGuestsStepsLeaveRedisRoomForRatedGames(t *testing.T) {
	t.Parallel()
	redis := testkit.Redis(t, "maxmemory 64mb")
	url := serve(t, "--data", t.TempDir(), "--redis", redis.URL, "--matchmakers", fixture.Matchmaker.Address().Hex()).URL
	terms := fixture.Terms()
	terms.Referee, terms.Clock = common.Address{}, byoyomi.Clock{}
	guest, rated := table{fixture.NewGame(fixture.Domain, terms), t}, ratedTable(t)
	decode[wire.Game](t, guest.admit(url))

	testkit.Must(redis.Client.SetRange(t.Context(), "filler", 48<<20, "x").Result())
	testkit.Eventually(t, "health to say so", func() bool {
		return strings.Contains(string(call(http.MethodGet, url+"/healthz", nil).body), "nearly full")
	})
	rng := rand.New(rand.NewPCG(1, 1))
	testkit.Eventually(t, "the guest's step to be refused", func() bool {
		a := call(http.MethodPost, guest.path(url, "/steps"), guest.sign(fixture.RandomMove(rng, guest.State).String()))
		if a.status == http.StatusOK {
			guest.accept(decode[wire.Entry](t, a).Entry)
		}
		return a.code() == wire.Unavailable
	})
	decode[wire.Game](t, rated.admit(url))
	rated.play(url, "C3", "G7", "resign")

	testkit.Must(redis.Client.Del(t.Context(), "filler").Result())
	guest.play(url, fixture.RandomMove(rng, guest.State).String())
}
