package operation

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestSettingsAfterADocumentBreakApply(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "keeper.yaml")
	flags := []string{"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--config", file}
	save(t, file, "region: a\n---\nregion: b\n")
	run(t, 1, "line 3: region: set twice", flags...)
	save(t, file, strings.Repeat("# a long comment\n", 10_000))
	run(t, 1, "over the limit", flags...)
	save(t, file, "---\nregion: club\n---\nany-clock: true\n---\n")
	if info := get[wire.Info](t, testkit.Keeper(t, nil, flags...).URL+"/v1/info"); info.Region != "club" || !info.AnyClock {
		t.Errorf("got %+v", info)
	}
}

func TestAForwardedAddressMayHaveAPort(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir(), "--proxies", "127.0.0.1", "--max-streams", "1")
	url := sit(t, k.URL, time.Minute).path(k.URL, "/events")
	for i, c := range []struct {
		from string
		want int
	}{
		{"192.0.2.1:4000", 200}, {"192.0.2.2:4000", 200}, {"192.0.2.1", 429},
		{"[2001:db8::1]:4000", 200}, {"[2001:db8::2]", 429}, {"192.0.2.9, 192.0.2.2:1, 127.0.0.1:80", 429},
	} {
		ask := testkit.Must(http.NewRequest(http.MethodGet, url, nil))
		ask.Header.Set("X-Forwarded-For", c.from)
		answer, err := http.DefaultClient.Do(ask)
		if err != nil {
			t.Fatal(err)
		}
		defer answer.Body.Close()
		if answer.StatusCode != c.want {
			t.Errorf("stream %d, from %s, got %d", i+1, c.from, answer.StatusCode)
		}
	}
	if problems := problemsOf(t, k.URL); strings.Contains(problems, "--proxies") {
		t.Errorf("a listed proxy shows in health: %s", problems)
	}
}

func TestNoStepIsAnsweredDuringRedissFirstRewrite(t *testing.T) {
	t.Parallel()
	redis := testkit.Redis(t)
	do := func(command ...any) {
		t.Helper()
		if err := redis.Client.Do(t.Context(), command...).Err(); err != nil {
			t.Fatal(err)
		}
	}
	k := serve(t, "--redis", redis.URL, "--data", t.TempDir())
	g := sit(t, k.URL, time.Minute)
	ready := func() bool { return call(http.MethodGet, k.URL+"/readyz", nil).status == http.StatusOK }
	rewriting := func() bool {
		return strings.Contains(redis.Client.Info(t.Context()).Val(), "aof_rewrite_in_progress:1")
	}

	// A rewrite now takes a minute for each key. On a file that is whole, it stops nothing.
	do("config", "set", "rdb-key-save-delay", fmt.Sprint(time.Minute.Microseconds()))
	do("bgrewriteaof")
	defer redis.Client.ConfigSet(t.Context(), "appendonly", "no") // ends the child that rewrites
	time.Sleep(2 * time.Second)
	g.play(k.URL, "C3")

	do("config", "set", "appendonly", "no")
	testkit.Eventually(t, "the keeper to stop", func() bool { return !ready() })
	do("config", "set", "appendonly", "yes")
	k.Await(t, "rewriting its append-only file")
	if a := call(http.MethodPost, g.path(k.URL, "/steps"), g.sign("G7")); a.status != http.StatusServiceUnavailable || !rewriting() {
		t.Fatalf("during the first rewrite a step got %d %s", a.status, a.body)
	}

	do("config", "set", "appendonly", "no")
	do("config", "set", "rdb-key-save-delay", "0")
	do("config", "set", "appendonly", "yes")
	g.play(k.URL, "G7")
	redis.Restart(t)
	g.intact(k.URL)
}
