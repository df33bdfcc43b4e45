package operation

import (
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"sync"
	"testing"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/redisstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

// BenchmarkPassedOnStep compares the processor time of a step sent to its game's owner with that of
// one sent to the other replica, counting both keepers and Redis. Run it with -benchtime 1x.
func BenchmarkPassedOnStep(b *testing.B) {
	const clients, rounds, movesInRound = 64, 8, 30
	redis := testkit.Redis(b)
	var urls, metrics []string
	for range 2 {
		k := testkit.Keeper(b, withKey, "serve", "--listen", "127.0.0.1:0", "--operator-listen", "127.0.0.1:0", "--data", b.TempDir(), "--redis", redis.URL)
		urls, metrics = append(urls, k.URL), append(metrics, k.Await(b, `operator's routes at (\S+)`)[1]+"/metrics")
	}
	games := testkit.Must(redisstore.Open(b.Context(), redis.URL, redisstore.Options{}))
	defer games.Close()
	testkit.Eventually(b, "the second replica's share", func() bool {
		owned := 0
		for _, lease := range testkit.Must(games.Leases(b.Context())) {
			if lease.URL == urls[1] {
				owned++
			}
		}
		return owned == store.Shards/2
	})
	cpuSeconds := func() (total float64) {
		text := redis.Client.Info(b.Context(), "cpu").Val()
		for _, url := range metrics {
			text += string(call(http.MethodGet, url, nil).body)
		}
		for _, match := range regexp.MustCompile(`(?m)^(?:used_cpu_(?:sys|user):|process_cpu_seconds_total )([\d.]+)`).FindAllStringSubmatch(text, -1) {
			total += testkit.Must(strconv.ParseFloat(match[1], 64))
		}
		return total
	}

	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	defer client.CloseIdleConnections()
	tables, steps := make([]table, clients), make([][][]byte, clients)
	for i := range tables {
		terms, r := fixture.Terms(), rand.New(rand.NewPCG(uint64(i), 1))
		terms.Board.Size = 19
		g := table{SignedGame: fixture.NewGame(fixture.Domain, terms)}
		admission := marshal(wire.Admission{Terms: terms, Signatures: g.History.Signatures})
		for range rounds * movesInRound {
			parent := g.State.Line
			e := g.Play(fixture.RandomMove(r, g.State).String()).History.Entries[g.State.Seq-1]
			steps[i] = append(steps[i], marshal(wire.SignedStep{Parent: parent, Step: e.Step, Signature: e.Signature}))
		}
		testkit.Eventually(b, "an admission", func() bool { return send(client, http.MethodPost, urls[0]+"/v1/games", admission).status/100 == 2 })
		tables[i] = g
	}

	var spent [2]float64 // at the owner, and passed on
	for round := range rounds {
		leases, before := testkit.Must(games.Leases(b.Context())), cpuSeconds()
		var all sync.WaitGroup
		for i, g := range tables {
			url := urls[round%2]
			if leases[store.ShardOf(g.State.ID)].URL != urls[0] {
				url = urls[1-round%2]
			}
			all.Go(func() {
				for _, step := range steps[i][round*movesInRound:][:movesInRound] {
					if a := send(client, http.MethodPost, g.path(url, "/steps"), step); a.status != http.StatusOK {
						b.Errorf("%d %s", a.status, a.body)
						return
					}
				}
			})
		}
		all.Wait()
		if round >= 2 { // the first two warm up
			spent[round%2] += cpuSeconds() - before
		}
	}
	const each = clients * movesInRound * (rounds - 2) / 2
	b.ReportMetric(spent[0]/each*1e6, "µs/direct")
	b.ReportMetric(spent[1]/each*1e6, "µs/passed")
	b.ReportMetric(spent[1]/spent[0], "ratio")
}
