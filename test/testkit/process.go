package testkit

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience is generous because tests share their machine with compilers.
const patience = 90 * time.Second

var build = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("KEEPER_BIN"); path != "" {
		return path, nil
	}
	// At a fixed path, go build skips the link while the binary is current.
	path := Root(".tools", "keeper")
	cmd := exec.Command("go", "build", "-o", path, "./cmd/keeper")
	cmd.Dir = Root()
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building keeper: %w\n%s", err, out)
	}
	return path, nil
})

// Binary returns the path of the real keeper: $KEEPER_BIN, or one built from this checkout.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Process is a running program. It is killed when the test ends, and its output is logged if the test failed.
type Process struct {
	// URL is where a keeper listens.
	URL  string
	cmd  *exec.Cmd
	done chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

var stateHomes sync.Map

// StateHome is where a test's keepers keep their marks. Each test has its own, as if it had its own machine.
func StateHome(t testing.TB) string {
	if dir, made := stateHomes.Load(t); made {
		return dir.(string)
	}
	dir, _ := stateHomes.LoadOrStore(t, t.TempDir())
	return dir.(string)
}

// Start runs a program, with env added to the environment.
func Start(t testing.TB, env []string, program string, args ...string) *Process {
	t.Helper()
	p := &Process{cmd: exec.Command(program, args...), done: make(chan struct{})}
	p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = slices.Concat(os.Environ(), []string{"XDG_STATE_HOME=" + StateHome(t)}, env), p, p, time.Second
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _ = p.cmd.Wait(); close(p.done) }()
	t.Cleanup(func() {
		p.Kill()
		if t.Failed() {
			out := p.Output()
			t.Logf("%s %v:\n%s", program, args, out[max(0, len(out)-8000):])
		}
	})
	return p
}

// Keeper runs a serving command of the real binary, such as "serve", "--listen", "127.0.0.1:0",
// and waits until it listens.
func Keeper(t testing.TB, env []string, args ...string) *Process {
	t.Helper()
	p := Start(t, env, Binary(t), args...)
	p.URL = p.Await(t, `listening on (http://[^\s"]+)`)[1]
	return p
}

// Await waits for output that matches a pattern, and returns the submatches.
func (p *Process) Await(t testing.TB, pattern string) (match []string) {
	t.Helper()
	re := regexp.MustCompile(pattern)
	Eventually(t, "output matching "+pattern, func() bool {
		select {
		case <-p.done:
			if !re.MatchString(p.Output()) {
				t.Fatalf("the process ended with no output matching %s", pattern)
			}
		default:
		}
		match = re.FindStringSubmatch(p.Output())
		return match != nil
	})
	return match
}

// Write collects the process's output.
func (p *Process) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(b)
}

// Output returns what the process has written so far, on both streams.
func (p *Process) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(sig syscall.Signal) { _ = p.cmd.Process.Signal(sig) }

// Wait returns the exit status once the process has ended.
func (p *Process) Wait() int {
	<-p.done
	return p.cmd.ProcessState.ExitCode()
}

// Kill is kill -9, and returns once the process is gone.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	p.Wait()
}

// Eventually polls until cond holds, and fails the test if that takes very long.
func Eventually(t testing.TB, what string, cond func() bool) {
	t.Helper()
	for start := time.Now(); !cond(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
