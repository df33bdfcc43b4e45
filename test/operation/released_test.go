package operation

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var writeStores = flag.String("write-stores", "", "write a new folder of testdata with this name; those of earlier releases stay as they are")

// released is what a keeper said of its store as it wrote it.
type released struct {
	Histories []transcript.History
	Results   wire.Results
}

// Each folder of testdata has one store in three forms: Pebble's files, Redis's dump and an export.
func TestTheStoresOfEveryReleaseOpenWhole(t *testing.T) {
	t.Parallel()
	if *writeStores != "" {
		writeRelease(t, filepath.Join("testdata", *writeStores))
	}
	for _, folder := range testkit.Must(os.ReadDir("testdata")) {
		dir := filepath.Join("testdata", folder.Name())
		for kind, place := range map[string]func(t *testing.T) []string{
			"pebble": func(t *testing.T) []string {
				data := t.TempDir()
				copyFolder(t, filepath.Join(data, "store"), filepath.Join(dir, "pebble"))
				return []string{"--data", data}
			},
			"redis": func(t *testing.T) []string {
				redis := testkit.Redis(t, "appendonly no")
				copyFolder(t, redis.Dir, filepath.Join(dir, "redis"))
				redis.Restart(t)
				return []string{"--redis", redis.URL, "--redis-unchecked"}
			},
			"export": func(t *testing.T) []string {
				data := t.TempDir()
				run(t, 0, "imported", "import", "--data", data, filepath.Join(dir, "export.txt"))
				return []string{"--data", data}
			},
		} {
			t.Run(folder.Name()+"/"+kind, func(t *testing.T) {
				t.Parallel()
				k := serve(t, append(place(t), "--operator-listen", "127.0.0.1:0")...)
				// From version 2 on, a copy of the files on another machine is in doubt, as any backup is.
				if folder.Name() != "v1" && kind != "export" {
					run(t, 0, "", "release", "--operator", operatorOf(t, k))
				}
				opensWhole(t, k.URL, dir)
			})
		}
	}
}

func copyFolder(t *testing.T, to, from string) {
	t.Helper()
	if err := os.CopyFS(to, os.DirFS(from)); err != nil {
		t.Fatal(err)
	}
}

func opensWhole(t *testing.T, url, dir string) {
	var want released
	if err := json.Unmarshal(testkit.Must(os.ReadFile(filepath.Join(dir, "expected.json"))), &want); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want.Results, get[wire.Results](t, url+"/v1/results")); diff != "" {
		t.Error(diff)
	}
	if listed := get[wire.Games](t, url+"/v1/games?player="+fixture.BlackWallet.Address().Hex()).Games; len(listed) != len(want.Histories) {
		t.Errorf("%d games are listed, of %d", len(listed), len(want.Histories))
	}
	for _, h := range want.Histories {
		g := table{&fixture.SignedGame{History: h, State: testkit.Must(attest.Verify(h))}, t}
		if diff := cmp.Diff(h, get[transcript.History](t, g.path(url, "/history"))); diff != "" {
			t.Error(diff)
		}
		if g.State.Result == nil {
			g.play(url, "A1", "resign")
			g.intact(url)
		}
	}
	if rows := get[wire.Results](t, url+"/v1/results?after="+want.Results.Next).Results; len(rows) == 0 {
		t.Error("the feed did not go on from its old cursor")
	}
}

func writeRelease(t *testing.T, dir string) {
	data, redis := t.TempDir(), testkit.Redis(t)
	k := serve(t, "--data", data)
	counted, flagged, live := sit(t, k.URL, time.Minute), sit(t, k.URL, time.Second), sit(t, k.URL, time.Minute)
	flagged.play(k.URL, "E5")
	get[wire.Entries](t, flagged.path(k.URL, "/steps?after=1&waitMs=60000"))
	counted.play(k.URL, "C3", "G7", "D4", "pass", "pass", "propose G7", "accept")
	approval := wire.Approval{Seat: goban.White, Signature: counted.Approve(goban.White).History.Approvals.White}
	decode[wire.Game](t, insist(t, "POST", counted.path(k.URL, "/approvals"), approval))
	live.play(k.URL, "C3", "G7", "E5")
	terms := fixture.Terms()
	terms.Referee, terms.Clock = common.Address{}, byoyomi.Clock{}
	casual := table{fixture.NewGame(fixture.Domain, terms), t}
	decode[wire.Game](t, casual.admit(k.URL))
	casual.play(k.URL, "D4", "F6")

	said := released{Results: get[wire.Results](t, k.URL+"/v1/results")}
	for _, g := range []table{counted, flagged, live, casual} {
		said.Histories = append(said.Histories, get[transcript.History](t, g.path(k.URL, "/history")))
	}
	stop(t, k)
	if err := errors.Join(os.MkdirAll("testdata", 0o755), os.Mkdir(dir, 0o755), os.Mkdir(filepath.Join(dir, "redis"), 0o755)); err != nil {
		t.Fatal(err)
	}
	save(t, filepath.Join(dir, "expected.json"), string(testkit.Must(json.Marshal(said)))+"\n")
	export := filepath.Join(dir, "export.txt")
	run(t, 0, "exported", "export", "--data", data, export)
	copyFolder(t, filepath.Join(dir, "pebble"), filepath.Join(data, "store"))
	run(t, 0, "imported", "import", "--redis", redis.URL, export)
	testkit.Must(redis.Client.Save(t.Context()).Result())
	save(t, filepath.Join(dir, "redis", "dump.rdb"), string(testkit.Must(os.ReadFile(filepath.Join(redis.Dir, "dump.rdb")))))
}
