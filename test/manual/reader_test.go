package manual

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/test/testkit"
)

// reader follows the manual in an empty folder, with keeper on the PATH.
type reader struct {
	t   *testing.T
	dir string
	// addresses gives a free loopback address for each that the manual names.
	addresses map[string]string
}

func newReader(t *testing.T) *reader {
	t.Parallel()
	testkit.Tool(t, "curl", "curl")
	testkit.Tool(t, "jq", "jq")
	r := &reader{t: t, dir: t.TempDir(), addresses: map[string]string{}}
	for name, target := range map[string]string{"keeper": testkit.Binary(t), "examples": testkit.Root("examples")} {
		if err := os.Symlink(target, filepath.Join(r.dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func read(path string) string { return string(testkit.Must(os.ReadFile(testkit.Root(path)))) }

// block returns the commands of a page's named block.
func (r *reader) block(page, name string) string {
	r.t.Helper()
	match := regexp.MustCompile("(?s)```sh " + name + "\n(.*?)```").FindStringSubmatch(read(page))
	if match == nil {
		r.t.Fatalf("%s has no block named %s", page, name)
	}
	return match[1]
}

// ready is a command that waits for the keeper on one of the manual's ports.
func ready(port string) string {
	return "until curl -fs http://127.0.0.1:" + port + "/readyz >/dev/null; do sleep 0.1; done"
}

// aside runs commands as if in another terminal.
func aside(commands string) string { return "{\n" + commands + "\n} &" }

// dev starts keeper dev where the manual expects it.
func dev(flags string) string {
	return aside("keeper dev --listen 127.0.0.1:8080 --rpc-listen 127.0.0.1:8545 --data . "+flags+" >dev.log 2>&1") + "\n" + ready("8080")
}

var loopback = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// run gives the commands to one shell, which stops at the first that fails. Its output must then match the pattern.
func (r *reader) run(pattern string, commands ...string) {
	r.t.Helper()
	script := loopback.ReplaceAllStringFunc("export KEEPER_LISTEN=127.0.0.1:8080\n"+strings.Join(commands, "\n"), func(address string) string {
		if r.addresses[address] == "" {
			r.addresses[address] = "127.0.0.1:" + testkit.FreePort(r.t)
		}
		return r.addresses[address]
	})
	// With a file and not a pipe, waiting for the shell does not wait for the keepers that it leaves running.
	output := testkit.Must(os.Create(filepath.Join(r.t.TempDir(), "output")))
	defer output.Close()
	shell := exec.Command("bash", "-eo", "pipefail", "-c", script)
	shell.Dir, shell.Stdout, shell.Stderr, shell.SysProcAttr = r.dir, output, output, &syscall.SysProcAttr{Setpgid: true}
	shell.Env = append(os.Environ(), "PATH="+r.dir+":"+os.Getenv("PATH")+":/usr/games", "XDG_STATE_HOME="+testkit.StateHome(r.t))
	if err := shell.Start(); err != nil {
		r.t.Fatal(err)
	}
	killAll := func() { _ = syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) }
	defer killAll()
	defer time.AfterFunc(3*time.Minute, killAll).Stop()
	err := shell.Wait()
	if text := testkit.Must(os.ReadFile(output.Name())); err != nil || !regexp.MustCompile("(?s)"+pattern).Match(text) {
		r.t.Fatalf("want success and output that matches %s; got %v from\n%s\nwhich printed\n%s", pattern, err, script, text)
	}
}
