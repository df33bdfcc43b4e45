package operation

import (
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/redisstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/oldstore"
	"github.com/tachiai-go/keeper/test/testkit"
)

// place is a store whose files can be copied and put back.
type place struct {
	t     *testing.T
	flags []string
	files string
	redis *testkit.RedisServer
}

func onEitherStore(t *testing.T, test func(*testing.T, place)) {
	t.Parallel()
	t.Run("pebble", func(t *testing.T) {
		t.Parallel()
		data := t.TempDir()
		test(t, place{t: t, flags: []string{"--data", data}, files: filepath.Join(data, "store")})
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		redis := testkit.Redis(t)
		test(t, place{t, []string{"--data", t.TempDir(), "--redis", redis.URL}, filepath.Join(redis.Dir, "appendonlydir"), redis})
	})
}

func (p place) serve(flags ...string) *testkit.Process {
	return serve(p.t, append(flags, p.flags...)...)
}

// snapshot copies the files under a running keeper, and returns the function that puts them back.
func (p place) snapshot(k *testkit.Process) (restore func()) {
	older := p.t.TempDir()
	k.Signal(syscall.SIGSTOP)
	copyFolder(p.t, older, p.files)
	k.Signal(syscall.SIGCONT)
	return func() {
		if p.redis != nil {
			p.redis.Kill()
			defer p.redis.Restart(p.t)
		}
		if err := errors.Join(os.RemoveAll(p.files), os.CopyFS(p.files, os.DirFS(older))); err != nil {
			p.t.Fatal(err)
		}
	}
}

// age stands for two minutes with no keeper.
func (p place) age() {
	var err error
	if p.redis == nil {
		err = oldstore.AgeFolder(p.flags[1])
	} else {
		s := testkit.Must(redisstore.Open(p.t.Context(), p.redis.URL, redisstore.Options{}))
		err = errors.Join(oldstore.Age(s), s.Close())
	}
	if err != nil {
		p.t.Fatal(err)
	}
}

func newMachine(t *testing.T) string { return "--state=" + t.TempDir() }

func (g table) view(url string) wire.Game { return get[wire.Game](g.t, g.path(url, "")) }

func (g table) confirm(url string, seat goban.Color) wire.Game {
	g.t.Helper()
	c := wire.Confirmation{Seat: seat, Transcript: g.State.Transcript, Nonce: g.view(url).Confirm.Nonce}
	c.Signature = fixture.Sign(fixture.SeatKey(seat), g.State.Digests().Head(c.Transcript, c.Nonce))
	return decode[wire.Game](g.t, insist(g.t, http.MethodPost, g.path(url, "/confirmations"), c))
}

func (g table) held(url, move string) {
	g.t.Helper()
	testkit.Eventually(g.t, "a step to be refused as held", func() bool {
		a := call(http.MethodPost, g.path(url, "/steps"), g.sign(move))
		if a.status != http.StatusServiceUnavailable {
			g.t.Fatalf("got %d %s", a.status, a.body)
		}
		return a.code() == wire.Held
	})
}

func expired(t *testing.T, url, cursor string) {
	t.Helper()
	if a := insist(t, http.MethodGet, url+"/v1/results?after="+cursor, nil); a.status != http.StatusGone {
		t.Errorf("a cursor from lost writes was answered with %d %s", a.status, a.body)
	}
}

func TestAnOldCopyOfTheFilesIsCaughtByTheMark(t *testing.T) {
	onEitherStore(t, func(t *testing.T, p place) {
		k := p.serve()
		g := sit(t, k.URL, time.Minute)
		g.play(k.URL, "C3", "G7")
		restore, rival := p.snapshot(k), table{g.Fork(), t}
		g.play(k.URL, "E5", "resign")
		cursor := get[wire.Results](t, k.URL+"/v1/results").Next
		stop(t, k)
		restore()

		k = p.serve()
		k.Await(t, "game frozen")
		rival.refused(k.URL, "D4", wire.GameFrozen)
		sit(t, k.URL, time.Minute).play(k.URL, "resign")
		expired(t, k.URL, cursor)
		if game := decode[wire.Game](t, insist(t, http.MethodPut, g.path(k.URL, "/history"), g.History)); game.Result.Text != "B+R" {
			t.Errorf("after an upload: %+v", game.Result)
		}
	})
}

func TestALogThatLostItsEndIsCaughtByTheMark(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	k := serve(t, "--data", data)
	g := sit(t, k.URL, time.Minute)
	g.play(k.URL, "C3", "G7")
	stop(t, k)
	k, rival := serve(t, "--data", data), table{g.Fork(), t}
	g.play(k.URL, "E5")
	stop(t, k)
	for _, log := range testkit.Must(filepath.Glob(filepath.Join(data, "store", "*.log"))) {
		testkit.Must(log, os.Remove(log))
	}
	rival.refused(serve(t, "--data", data).URL, "D4", wire.GameFrozen)
}

func TestOnlyOneCopyOfAMovedStoreGoesOn(t *testing.T) {
	t.Parallel()
	file, old, moved, again := filepath.Join(t.TempDir(), "games.export"), t.TempDir(), testkit.Redis(t), t.TempDir()
	k := serve(t, "--data", old)
	g := sit(t, k.URL, time.Minute)
	g.play(k.URL, "C3")
	rival := table{g.Fork(), t}
	stop(t, k)
	run(t, 0, "exported", "export", "--data", old, file)
	run(t, 0, "imported", "import", "--redis", moved.URL, file)
	run(t, 0, "imported", "import", "--data", again, file)
	third := testkit.Redis(t)
	run(t, 0, "imported", "import", "--redis", third.URL, file)

	k = serve(t, "--data", t.TempDir(), "--redis", moved.URL)
	for _, second := range [][]string{{"--data", old}, {"--data", t.TempDir(), "--redis", third.URL}, {"--data", t.TempDir()}} {
		run(t, 1, "another keeper is running with this referee key", append([]string{"serve", "--listen", "127.0.0.1:0"}, second...)...)
	}
	g.play(k.URL, "G7")
	stop(t, k)
	for _, stale := range []string{old, again} {
		k = serve(t, "--data", stale)
		rival.refused(k.URL, "D4", wire.GameFrozen)
		stop(t, k)
	}
	// Starting the wrong stores has done the right one no harm.
	g.play(serve(t, "--data", t.TempDir(), "--redis", moved.URL).URL, "E5")
}

func TestAnEmptyStoreSupersedesTheOldOneOnceItTakesAGame(t *testing.T) {
	t.Parallel()
	old, empty := t.TempDir(), t.TempDir()
	k := serve(t, "--data", old)
	g := sit(t, k.URL, time.Minute)
	stop(t, k)
	stop(t, serve(t, "--data", empty))
	k = serve(t, "--data", old)
	g.play(k.URL, "C3")
	stop(t, k)

	k = serve(t, "--data", empty)
	sit(t, k.URL, time.Minute)
	stop(t, k)
	g.refused(serve(t, "--data", old).URL, "G7", wire.GameFrozen)
}

func TestAScheduledGameIsNotStartedByTwoStores(t *testing.T) {
	t.Parallel()
	first, terms := t.TempDir(), fixture.Terms()
	k := serve(t, "--data", first, newMachine(t))
	terms.StartAtMs = time.Now().Add(3 * time.Second).UnixMilli()
	g := table{fixture.NewGame(fixture.Domain, terms), t}
	decode[wire.Game](t, g.admit(k.URL))
	stop(t, k)
	k = serve(t, "--data", t.TempDir())
	sit(t, k.URL, time.Minute)
	time.Sleep(time.Until(time.UnixMilli(terms.StartAtMs)))
	stop(t, k)
	g.refused(serve(t, "--data", first).URL, "C3", wire.GameFrozen)
}

func TestTryingOutABackupLeavesTheRealStoreAlone(t *testing.T) {
	t.Parallel()
	data, trial, file := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "live.export")
	k := serve(t, "--data", data, "--operator-listen", "127.0.0.1:0")
	g := sit(t, k.URL, time.Minute)
	g.play(k.URL, "C3")
	run(t, 0, "exported", "export", "--operator", operatorOf(t, k), file)
	stop(t, k)
	run(t, 0, "imported", "import", "--data", trial, file)
	k = serve(t, "--data", trial)
	g.refused(k.URL, "G7", wire.GameFrozen)
	stop(t, k)
	g.play(serve(t, "--data", data).URL, "G7")
}

func TestARedisThatLosesOnlyItsLastWriteIsNoticed(t *testing.T) {
	t.Parallel()
	redis := testkit.Redis(t)
	p := place{t, []string{"--data", t.TempDir(), "--redis", redis.URL}, filepath.Join(redis.Dir, "appendonlydir"), redis}
	k := p.serve()
	g := sit(t, k.URL, time.Minute)
	g.play(k.URL, "C3")
	restore, rival := p.snapshot(k), table{g.Fork(), t}
	g.play(k.URL, "resign")
	restore()
	k.Await(t, "game frozen")
	stop(t, k)
	rival.refused(p.serve(newMachine(t)).URL, "G7", wire.GameFrozen)
}

func TestALongStopHoldsNothingIfTheMarkOrRedisShowsTheStoreWhole(t *testing.T) {
	onEitherStore(t, func(t *testing.T, p place) {
		k := p.serve()
		g := sit(t, k.URL, time.Minute)
		k.Kill()
		p.age()
		if p.redis != nil {
			k = p.serve(newMachine(t))
		} else {
			k = p.serve()
		}
		g.play(k.URL, "C3")
	})
}

func TestGamesInDoubtWaitForBothSeatsOrTheOperator(t *testing.T) {
	onEitherStore(t, func(t *testing.T, p place) {
		k := p.serve()
		confirmed, released := sit(t, k.URL, time.Minute), sit(t, k.URL, time.Minute)
		confirmed.play(k.URL, "C3")
		restore := p.snapshot(k)
		stop(t, k)
		from := time.Now()
		restore()
		p.age()

		k = p.serve(newMachine(t))
		confirmed.held(k.URL, "G7")
		testkit.Eventually(t, "health to count the games", func() bool {
			return strings.Contains(strings.Join(get[wire.Health](t, k.URL+"/healthz").Problems, ""), "games are held (2)")
		})
		confirmed.confirm(k.URL, goban.White)
		confirmed.held(k.URL, "G7")
		to := time.Now()
		confirmed.confirm(k.URL, goban.Black)
		credited(t, confirmed.play(k.URL, "G7"), from, to)

		released.held(k.URL, "C3")
		run(t, 0, "", "release", "--data", p.flags[1])
		released.play(k.URL, "C3")
	})
}

func TestAnExportedStoreIsInDoubtThoughItHasItsMark(t *testing.T) {
	onEitherStore(t, func(t *testing.T, p place) {
		k := p.serve()
		g := sit(t, k.URL, time.Minute)
		stop(t, k)
		run(t, 0, "exported", append([]string{"export", filepath.Join(t.TempDir(), "games.export")}, p.flags...)...)
		p.age()
		g.held(p.serve().URL, "C3")
	})
}

func TestAnUploadOfLostEntriesFreezesEveryGameOfThatTime(t *testing.T) {
	onEitherStore(t, func(t *testing.T, p place) {
		k := p.serve()
		bystander, before := sit(t, k.URL, time.Minute), sit(t, k.URL, time.Minute)
		before.play(k.URL, "C3", "resign")
		restore := p.snapshot(k)
		lost := sit(t, k.URL, time.Minute)
		lost.play(k.URL, "C3", "G7", "resign")
		cursor := get[wire.Results](t, k.URL+"/v1/results").Next
		stop(t, k)
		restore()

		url := p.serve(newMachine(t)).URL
		expired(t, url, cursor)
		// On Redis the shards are taken over one by one. A step waits for the lost game's.
		insist(t, http.MethodPost, lost.path(url, "/steps"), json.RawMessage(lastStep(lost)))
		since := sit(t, url, time.Minute)
		sit(t, url, time.Minute).play(url, "resign")
		expired(t, url, cursor) // now the feed has another row of that number
		decode[wire.Game](t, insist(t, http.MethodPut, before.path(url, "/history"), before.History))
		if status := bystander.view(url).Status; status != wire.Live {
			t.Fatalf("after an upload that proves nothing: %s", status)
		}
		decode[wire.Game](t, insist(t, http.MethodPut, lost.path(url, "/history"), lost.History))
		bystander.refused(url, "C3", wire.GameFrozen)
		since.play(url, "C3")
	})
}

func TestAGameOlderThanRetentionGetsNoSecondRow(t *testing.T) {
	t.Parallel()
	url := serve(t, "--data", t.TempDir(), "--retention", "1h").URL
	live, terms := sit(t, url, time.Minute), fixture.Terms()
	terms.Matchmaker, terms.StartAtMs = fixture.Matchmaker.Address(), time.Now().Add(-2*time.Hour).UnixMilli()
	dropped := table{fixture.NewGame(fixture.Domain, terms).Play("C3", "resign"), t}
	decode[wire.Game](t, insist(t, http.MethodPut, dropped.path(url, "/history"), dropped.History))
	if rows := get[wire.Results](t, url+"/v1/results").Results; len(rows) > 0 {
		t.Errorf("the feed has %+v", rows)
	}
	live.play(url, "C3")
}

func TestAShortStopAcrossADeadlineFlagsNobody(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir())
	for _, lasts := range []time.Duration{120 * time.Millisecond, 500 * time.Millisecond} {
		g := sit(t, k.URL, 2*time.Second)
		deadline, step := time.UnixMilli(g.play(k.URL, "C3").Stamp.AtMs+2000), g.sign("G7")
		time.Sleep(time.Until(deadline.Add(-lasts / 2)))
		k.Signal(syscall.SIGSTOP)
		inTime := time.Now().Before(deadline)
		answered := make(chan answer)
		go func() { answered <- call(http.MethodPost, g.path(k.URL, "/steps"), step) }()
		time.Sleep(lasts)
		k.Signal(syscall.SIGCONT)
		// On a busy machine the test itself may have slept past the deadline.
		if a := <-answered; inTime && a.status != http.StatusOK {
			t.Errorf("after a stop of %v: %d %s", lasts, a.status, a.body)
		}
	}
}
