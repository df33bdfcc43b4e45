package operation

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestAWalletsStreamResumesAtAnotherProcess(t *testing.T) {
	t.Parallel()
	data, query := t.TempDir(), "/v1/events?player="+fixture.BlackWallet.Address().Hex()
	k := serve(t, "--data", data)
	names := map[common.Hash]string{}
	begin := func(name string, moves ...string) table {
		g := sit(t, k.URL, time.Hour)
		g.play(k.URL, moves...)
		names[g.State.ID] = name
		return g
	}
	// untilCursor returns the entries that a new stream gives before its first cursor.
	untilCursor := func(after string) (entries, cursor string) {
		stream := openStream(t, http.DefaultClient, k.URL+query+"&after="+after)
		defer stream.close()
		var seen []string
		e := stream.next()
		for ; e.name != "cursor"; e = stream.next() {
			var entry wire.Entry
			if e.name == "entry" && e.id == "" && json.Unmarshal([]byte(e.data), &entry) == nil {
				seen = append(seen, fmt.Sprint(names[entry.Game], entry.Seq))
			}
		}
		slices.Sort(seen)
		return strings.Join(seen, " "), e.id
	}
	begin("old", "C3", "resign")
	goesOn, ends := begin("on", "C3", "G7"), begin("ends", "C3")
	entries, cursor := untilCursor("")
	if entries != "ends1 on1 on2" {
		t.Errorf("at first: %s", entries)
	}

	goesOn.play(k.URL, "E5")
	ends.play(k.URL, "resign")
	begin("brief", "C3", "resign")
	begin("new", "C3")
	stop(t, k)
	k = serve(t, "--data", data)
	entries, cursor = untilCursor(cursor)
	if entries != "brief1 brief2 ends2 new1 on3" {
		t.Errorf("after the gap: %s", entries)
	}
	entries, _ = untilCursor(cursor)
	if entries != "" {
		t.Errorf("with nothing new: %s", entries)
	}
	for cursor, want := range map[string]int{"w99999999999999": http.StatusGone, "nonsense": http.StatusBadRequest} {
		if got := statusOf(t, "GET", k.URL+query, "Last-Event-ID", cursor); got != want {
			t.Errorf("the cursor %s got %d", cursor, got)
		}
	}
}

// A POST of plain text with no header of its own is one that browsers send with no preflight.
func TestAStepFromAnotherOriginNeedsNoPreflight(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir())
	g := sit(t, k.URL, time.Minute)
	ask := testkit.Must(http.NewRequest(http.MethodPost, g.path(k.URL, "/steps"), strings.NewReader(string(marshal(g.sign("C3"))))))
	ask.Header = http.Header{"Origin": {"https://app.example"}, "Content-Type": {"text/plain;charset=UTF-8"}}
	answer, err := http.DefaultClient.Do(ask)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	if h := answer.Header; answer.StatusCode != http.StatusOK || h.Get("Access-Control-Allow-Origin") != "*" || h.Get("Cache-Control") != "no-store" {
		t.Errorf("got %s %v", answer.Status, h)
	}
}

func TestFollowedGamesCountAgainstAnAddresssStreams(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir(), "--max-streams", "3")
	var ids []string
	for range 20 {
		ids = append(ids, sit(t, k.URL, time.Hour).State.ID.Hex())
	}
	url := k.URL + "/v1/events?games=" + strings.Join(ids, ",")
	first := openStream(t, http.DefaultClient, url)
	if got := statusOf(t, "GET", url); got != http.StatusTooManyRequests {
		t.Errorf("a second stream of 20 games got %d", got)
	}
	first.close()
	testkit.Eventually(t, "room for another", func() bool { return statusOf(t, "GET", url) == http.StatusOK })
}
