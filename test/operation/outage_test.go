package operation

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

// pausesAndGoesOn takes the store away for longer than a whole turn.
func pausesAndGoesOn(t *testing.T, url string, takeAway, giveBack func()) {
	const turn = 6 * time.Second
	g := sit(t, url, turn)
	g.play(url, "C3")
	takeAway()
	testkit.Eventually(t, "the keeper to say that it is not ready", func() bool {
		return call(http.MethodGet, url+"/readyz", nil).status == http.StatusServiceUnavailable
	})
	from := time.Now()
	a := call(http.MethodPost, g.path(url, "/steps"), g.sign("G7"))
	t.Logf("refused in %v", time.Since(from))
	if a.code() != wire.Unavailable || a.header.Get("Retry-After") == "" {
		t.Fatalf("got %d %v %s", a.status, a.header, a.body)
	}
	time.Sleep(time.Until(from.Add(turn)))
	to := time.Now()
	giveBack()
	credited(t, g.play(url, "G7"), from, to)
	g.play(url, "E5", "resign")
	g.intact(url)
}

func TestALostRedisGives503AndAPause(t *testing.T) {
	t.Parallel()
	redis := testkit.Redis(t)
	pausesAndGoesOn(t, serve(t, "--redis", redis.URL).URL, redis.Kill, func() { redis.Restart(t) })
}

func TestAFullDiskGives503AndAPause(t *testing.T) {
	t.Parallel()
	// The small disk is mounted where only the keeper sees it, and goes with the keeper.
	data := t.TempDir()
	unshare := []string{"--user", "--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=4m tmpfs "$0" && echo "pid $$." && exec "$@"`, data}
	if out, err := exec.Command("unshare", append(unshare, "true")...).CombinedOutput(); err != nil {
		t.Skipf("this user may not mount a tmpfs: %v %s", err, out)
	}
	k := testkit.Start(t, withKey, "unshare", append(unshare, testkit.Binary(t), "serve", "--listen", "127.0.0.1:0", "--any-clock", "--data", data)...)
	filler := fmt.Sprintf("/proc/%s/root%s/filler", k.Await(t, `pid (\d+)\.`)[1], data)
	pausesAndGoesOn(t, k.Await(t, `listening on (\S+)`)[1], func() {
		if err := os.WriteFile(filler, make([]byte, 4<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("the disk did not fill: %v", err)
		}
		k.Await(t, "the disk is full")
	}, func() {
		if err := os.Remove(filler); err != nil {
			t.Fatal(err)
		}
	})
}

func TestARewoundRedisFreezesTheGamesThatLostEntries(t *testing.T) {
	t.Parallel()
	redis := testkit.Redis(t)
	k := serve(t, "--redis", redis.URL)
	url := k.URL
	cut, whole, over := sit(t, url, time.Minute), sit(t, url, time.Minute), sit(t, url, time.Minute)
	cut.play(url, "C3")
	whole.play(url, "C3")
	over.play(url, "resign")
	cursor := get[wire.Results](t, url+"/v1/results").Next

	files, older := filepath.Join(redis.Dir, "appendonlydir"), t.TempDir()
	if err := os.CopyFS(older, os.DirFS(files)); err != nil {
		t.Fatal(err)
	}
	rival := table{cut.Fork(), t}
	cut.play(url, "G7")
	forgotten := sit(t, url, time.Minute)
	forgotten.play(url, "C3")
	time.Sleep(time.Second) // for a few heartbeats to be lost too
	redis.Kill()
	if err := errors.Join(os.RemoveAll(files), os.CopyFS(files, os.DirFS(older))); err != nil {
		t.Fatal(err)
	}
	redis.Restart(t)

	k.Await(t, "game frozen")
	rival.refused(url, "E5", wire.GameFrozen)
	whole.play(url, "G7")
	if a := forgotten.admit(url); a.code() != wire.Lapsed {
		t.Errorf("a game that the store forgot was answered with %d %s", a.status, a.body)
	}
	if a := insist(t, http.MethodGet, url+"/v1/results?after="+cursor, nil); a.code() != wire.CursorExpired {
		t.Errorf("a cursor from before was answered with %d %s", a.status, a.body)
	}
}

func TestAnOldKeyWithAnEmptyStoreDoesNotRefereeAnOldGame(t *testing.T) {
	t.Parallel()
	first := serve(t, "--data", t.TempDir())
	g := sit(t, first.URL, time.Minute)
	g.play(first.URL, "C3")
	first.Kill()
	for _, flags := range [][]string{{"--data", t.TempDir()}, {"--redis", testkit.Redis(t).URL}} {
		k := serve(t, flags...)
		url := k.URL
		if a := g.admit(url); a.code() != wire.Lapsed {
			t.Errorf("got %d %s", a.status, a.body)
		}
		if game := decode[wire.Game](t, insist(t, http.MethodPut, g.path(url, "/history"), g.History)); game.Status != wire.Frozen {
			t.Errorf("the uploaded game is %s", game.Status)
		}
		g.refused(url, "G7", wire.GameFrozen)
		sit(t, url, time.Minute).play(url, "C3")
		k.Kill()
	}
}

func TestServeRefusesAStoreThatItCannotTrust(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	k := serve(t, "--data", data)
	run(t, 1, "another keeper has it open", "serve", "--listen", "127.0.0.1:0", "--data", data)
	stop(t, k)
	lax := testkit.Redis(t, "appendfsync everysec")
	run(t, 1, `set "appendfsync always"`, "serve", "--listen", "127.0.0.1:0", "--redis", lax.URL)
	serve(t, "--redis", lax.URL, "--redis-unchecked", "--redis-replicas", "0").Await(t, "not checked")
}
