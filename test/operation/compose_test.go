package operation

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

func sample(path ...string) string { return string(testkit.Must(os.ReadFile(testkit.Root(path...)))) }

func save(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Only addresses and paths differ from docker-compose.yml.
func TestTheComposeSettingsWorkAsPlainProcesses(t *testing.T) {
	t.Parallel()
	nginx, dir := testkit.Tool(t, "nginx", "nginx"), t.TempDir()
	// Redis's own defaults come first, so that the sample has to override them.
	redis := testkit.Redis(t, "appendonly no", "appendfsync everysec", sample("configs", "redis.conf"))
	proxy := "127.0.0.1:" + testkit.FreePort(t)
	local := strings.NewReplacer("proxy:8080", proxy, "/state", t.TempDir(), "${KEEPER_OPERATOR_TOKEN:-}", "", "redis:6379", redis.Addr, ":8080", "127.0.0.1:0", ":9090", "127.0.0.1:0", "172.29.0.10", "127.0.0.1",
		"/run/secrets/referee-key", save(t, filepath.Join(dir, "key"), fixture.KeyHex("referee")))
	var compose struct {
		Services map[string]struct{ Environment map[string]string }
	}
	if err := yaml.Unmarshal([]byte(sample("docker-compose.yml")), &compose); err != nil {
		t.Fatal(err)
	}
	temps := "http {\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		temps += kind + "_temp_path " + kind + ";\n"
	}
	conf := strings.NewReplacer("listen 8080", "listen "+proxy, "http {\n", temps).Replace(sample("configs", "nginx.conf"))
	var keepers []*testkit.Process
	for _, name := range []string{"keeper-1", "keeper-2"} {
		var env []string
		for variable, value := range compose.Services[name].Environment {
			env = append(env, variable+"="+local.Replace(value))
		}
		k := testkit.Keeper(t, env, "serve", "--data", t.TempDir())
		keepers, conf = append(keepers, k), strings.ReplaceAll(conf, name+":8080", strings.TrimPrefix(k.URL, "http://"))
	}
	p := testkit.Start(t, nil, nginx, "-p", dir, "-e", "stderr", "-c", save(t, filepath.Join(dir, "nginx.conf"), conf), "-g", "daemon off; pid pid;")
	t.Cleanup(func() { p.Signal(syscall.SIGTERM); p.Wait() }) // a kill would orphan its workers

	url := "http://" + proxy
	get[wire.Info](t, url+"/v1/info")
	streams(t, sit(t, url, time.Minute), url, url)
	g := sit(t, url, time.Minute)
	g.play(url, "C3", "G7")
	testkit.Eventually(t, "the probe to pass", func() bool { return get[wire.Health](t, url+"/healthz").Status == "ok" })
	ids := strings.Repeat(g.State.ID.Hex()+"%2C", 199) + g.State.ID.Hex()
	if page := get[wire.Games](t, url+"/v1/games?ids="+ids); len(page.Games) == 0 {
		t.Error("200 ids found no game")
	}
	if first := openStream(t, http.DefaultClient, url+"/v1/events?games="+strings.ReplaceAll(ids, "%2C", "%3A1000%2C")).next(); first.name != "game" {
		t.Errorf("a stream of 200 ids began with %+v", first)
	}
	stop(t, keepers[0])
	g.play(url, "E5", "D4")
	g.intact(url)

	exposed := string(call(http.MethodGet, operatorOf(t, keepers[1])+"/metrics", nil).body)
	if !strings.Contains(exposed, `keeper_entries_total{kind="play"}`) {
		t.Errorf("the operator's listener shows no steps:\n%s", exposed)
	}
}

func TestTheAlertsAndTheManualNameTheRealMetrics(t *testing.T) {
	var declared string
	for _, file := range testkit.Must(filepath.Glob(testkit.Root("internal", "metrics", "*.go"))) {
		declared += string(testkit.Must(os.ReadFile(file)))
	}
	names, manual := regexp.MustCompile(`keeper_[a-z_]+`), sample("docs", "operation.md")
	for _, name := range names.FindAllString(sample("configs", "alerts.yml")+manual, -1) {
		if !strings.Contains(declared, `"`+strings.TrimSuffix(name, "_bucket")+`"`) {
			t.Errorf("there is no metric %s", name)
		}
	}
	for _, name := range names.FindAllString(declared, -1) {
		if !strings.Contains(manual, name) {
			t.Errorf("docs/operation.md leaves out %s", name)
		}
	}
}
