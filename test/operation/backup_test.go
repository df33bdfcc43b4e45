package operation

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestGamesAndCursorsMoveToRedisAndBack(t *testing.T) {
	t.Parallel()
	stores := [][]string{{"--data", t.TempDir()}, {"--redis", testkit.Redis(t).URL}, {"--data", t.TempDir()}}
	k := serve(t, stores[0]...)
	g, cursor := sit(t, k.URL, time.Minute), get[wire.Results](t, k.URL+"/v1/results").Next
	g.play(k.URL, "C3")
	for i, move := range []string{"G7", "E5"} {
		over, file := sit(t, k.URL, time.Minute), filepath.Join(t.TempDir(), "games.export")
		over.play(k.URL, "D4", "resign")
		run(t, 1, "a keeper is using the store", append([]string{"export", file}, stores[i]...)...)
		stop(t, k)
		from := time.Now()
		run(t, 0, `"live":false`, append([]string{"export", "--json", file}, stores[i]...)...)
		run(t, 1, "not empty", append([]string{"import", file}, stores[i]...)...)
		run(t, 0, "imported", append([]string{"import", file}, stores[i+1]...)...)
		to := time.Now()

		k = serve(t, stores[i+1]...)
		credited(t, g.play(k.URL, move), from, to)
		g.intact(k.URL)
		over.intact(k.URL)
		page := get[wire.Results](t, k.URL+"/v1/results?after="+cursor)
		cursor = page.Next
		if len(page.Results) != 1 || page.Results[0].Game != over.State.ID {
			t.Errorf("after the old cursor: %+v", page.Results)
		}
	}
}

func TestImportingALiveExportFreezesItsGamesInPlay(t *testing.T) {
	t.Parallel()
	file, data := filepath.Join(t.TempDir(), "live.export"), t.TempDir()
	k := serve(t, "--redis", testkit.Redis(t).URL, "--operator-listen", "127.0.0.1:0")
	g, over := sit(t, k.URL, time.Minute), sit(t, k.URL, time.Minute)
	g.play(k.URL, "C3")
	over.play(k.URL, "resign")
	cursor := get[wire.Results](t, k.URL+"/v1/results").Next
	run(t, 1, "--operator-listen", "export", "--operator", k.URL, file)
	run(t, 0, "counts as live", "export", "--operator", operatorOf(t, k), file)
	run(t, 1, "exists", "export", "--operator", operatorOf(t, k), file)
	rival, later := table{g.Fork(), t}, sit(t, k.URL, time.Minute)
	g.play(k.URL, "G7")
	k.Kill()

	whole := testkit.Must(os.ReadFile(file))
	if err := os.WriteFile(file+".cut", whole[:len(whole)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, 1, "cut short", "import", "--data", data, file+".cut")
	run(t, 1, "there is no store", "export", "--data", data, file+".none")
	run(t, 0, "imported (games 2,", "import", "--data", data, file)

	url := serve(t, "--data", data).URL
	rival.refused(url, "E5", wire.GameFrozen)
	over.intact(url)
	if a := later.admit(url); a.code() != wire.Lapsed {
		t.Errorf("a game from after the export was answered with %d %s", a.status, a.body)
	}
	if a := insist(t, http.MethodGet, url+"/v1/results?after="+cursor, nil); a.code() != wire.CursorExpired {
		t.Errorf("the old cursor was answered with %d %s", a.status, a.body)
	}
	sit(t, url, time.Minute).play(url, "C3")
}

func TestImportCanBeToldThatAnExportIsStale(t *testing.T) {
	t.Parallel()
	file, data, restored := filepath.Join(t.TempDir(), "old.export"), t.TempDir(), t.TempDir()
	k := serve(t, "--data", data)
	g := sit(t, k.URL, time.Minute)
	k.Kill()
	run(t, 0, "exported (games 1,", "export", "--data", data, file)
	run(t, 0, "counts as live", "import", "--freeze", "--data", restored, file)
	g.refused(serve(t, "--data", restored).URL, "C3", wire.GameFrozen)
}
