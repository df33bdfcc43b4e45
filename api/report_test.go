package api_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
)

func peerKeeper(t *testing.T) (*client.Keeper, string) {
	ref := testkit.Must(referee.New(t.Context(), referee.Config{Key: fixture.Referee, Domain: fixture.Domain}))
	if err := ref.Start(); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(api.New(ref, api.Config{}))
	t.Cleanup(func() { server.Close(); ref.Close() })
	return testkit.Must(client.Dial(t.Context(), server.URL)), server.URL
}

// The vectors are all of one game.
func peerVector(name string) (peerclock.Report, common.Hash) {
	r := testkit.Must(peerclock.ParseReport(testkit.Must(os.ReadFile(testkit.Root("peerclock", "testdata", "vectors", name+".json")))))
	return r, r.Domain.GameID(r.Terms)
}

func TestReportsAreJudgedTogetherWhicheverComesFirst(t *testing.T) {
	for want, names := range map[string][]string{
		"W+T, confirmed":        {"claim-provisional", "claim-confirmed"},
		"canceled, provisional": {"claim-provisional", "canceled"},
		"W+F, confirmed":        {"outage-move", "claim-confirmed"},
	} {
		for _, order := range []string{"forward", "backward", "at once"} {
			keeper, _ := peerKeeper(t)
			_, id := peerVector(names[0])
			var sent sync.WaitGroup
			for _, name := range names {
				sent.Go(func() {
					report, _ := peerVector(name)
					if _, err := keeper.PutReport(t.Context(), report); err != nil {
						t.Error(err)
					}
				})
				if order != "at once" {
					sent.Wait()
				}
			}
			sent.Wait()
			slices.Reverse(names)
			if v, err := keeper.Verdict(t.Context(), id); err != nil || !strings.HasPrefix(v.String(), want) {
				t.Errorf("%v %s: got %v and %v, want %s", names, order, v, err, want)
			}
		}
	}
}

func TestAReportsLastStepEndsTheCasualGameOnlyOnceConfirmed(t *testing.T) {
	keeper, _ := peerKeeper(t)
	whole, id := peerVector("count")
	partial := whole
	partial.Records = whole.Records[:len(whole.Records)-1] // without White's ACK of Black's accept
	if _, err := keeper.Verdict(t.Context(), id); !errors.Is(err, client.NotFound) {
		t.Errorf("before any report: %v", err)
	}
	for i, report := range []peerclock.Report{partial, whole, partial} {
		v, game := testkit.Must(keeper.PutReport(t.Context(), report)), testkit.Must(keeper.Summary(t.Context(), id))
		if confirmed := i > 0; (v.Status == peerclock.Confirmed) != confirmed || (game.Result != nil) != confirmed {
			t.Errorf("after report %d the verdict is %v, and the game's result %v", i, v, game.Result)
		}
	}
}

func TestABadOrOversizedReportGetsAClearError(t *testing.T) {
	_, url := peerKeeper(t)
	good, id := peerVector("count")
	spoiled := func(spoil func(*peerclock.Report)) []byte {
		report, _ := peerVector("count")
		spoil(&report)
		return testkit.Must(json.Marshal(report))
	}
	for _, c := range []struct {
		body   []byte
		status int
		detail string
	}{
		{[]byte("{"), 400, "not a report's JSON"},
		{[]byte(`{"version": 1}`), 400, `lacks "peerReport"`},
		{spoiled(func(r *peerclock.Report) { r.Records[3][9]++ }), 403, "records[3]"},
		{spoiled(func(r *peerclock.Report) { r.Records = good.Records[1:] }), 400, "black's record 1 is missing"},
		{spoiled(func(r *peerclock.Report) { r.Terms.Board.Size = 13 }), 400, "that game's path"},
		{spoiled(func(r *peerclock.Report) { r.Records = slices.Repeat(good.Records, 300) }), 400, "no game has more"},
		{bytes.Repeat([]byte(" "), 5<<20), 413, "limit"},
	} {
		put := testkit.Must(http.NewRequest(http.MethodPut, url+"/v1/games/"+id.Hex()+"/report", bytes.NewReader(c.body)))
		put.Header.Set("Expect", "100-continue")
		answer, err := http.DefaultClient.Do(put)
		if err != nil {
			t.Fatal(err)
		}
		var p wire.Problem
		err = errors.Join(json.NewDecoder(answer.Body).Decode(&p), answer.Body.Close())
		if err != nil || p.Status != c.status || !strings.Contains(p.Detail, c.detail) {
			t.Errorf("got %+v and %v, want %d %q", p, err, c.status, c.detail)
		}
	}
}
