package bench

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/tachiai-go/keeper/internal/fixture"
)

// process is this program run again as a server, so that it shares no runtime with the clients.
type process struct {
	url, operatorURL string
	cmd              *exec.Cmd
}

func start(ctx context.Context, env []string, args ...string) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p, complaints := &process{cmd: exec.CommandContext(ctx, self, args...)}, new(bytes.Buffer)
	// An operator's own settings would point the throwaway keeper at real keys and stores.
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "KEEPER_") })
	p.cmd.Env, p.cmd.Stderr = append(inherited, env...), complaints
	out, err := p.cmd.StdoutPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if url, ok := strings.CutPrefix(lines.Text(), "operator's routes at "); ok {
			p.operatorURL = url
		}
		if url, ok := strings.CutPrefix(lines.Text(), "listening on "); ok {
			p.url = url
			return p, nil
		}
	}
	p.kill()
	return nil, fmt.Errorf("the server did not start: %s", complaints)
}

// startKeeper runs keeper serve as an operator would, with only the limits on one client lifted.
func (o Options) startKeeper(ctx context.Context) (*process, error) {
	env := []string{"KEEPER_REFEREE_KEY=" + fixture.KeyHex("referee")}
	if o.Redis != "" {
		env = append(env, "KEEPER_REDIS="+o.Redis)
	}
	return start(ctx, env, "serve", "--listen=127.0.0.1:0", "--operator-listen=127.0.0.1:0", "--data="+o.Dir, "--state="+o.Dir, "--log-level=warn",
		"--any-clock", "--start-grace=24h", "--max-games=100000000", "--max-admissions=100000", "--max-requests=100000", "--max-streams=100000")
}

func (o Options) startFloor(ctx context.Context) (*process, error) {
	return start(ctx, nil, "bench", "--serve-floor="+filepath.Join(o.Dir, "floor"))
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// usage is what a keeper's own metrics say of its process.
type usage struct{ residentBytes, inUseBytes, cpuSeconds float64 }

func (p *process) usage() (usage, error) {
	answer, err := http.Get(p.operatorURL + "/metrics")
	if err != nil {
		return usage{}, err
	}
	defer answer.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(answer.Body)
	value := func(name string) (sum float64) {
		for _, m := range families[name].GetMetric() {
			sum += m.GetGauge().GetValue() + m.GetCounter().GetValue()
		}
		return sum
	}
	return usage{
		residentBytes: value("process_resident_memory_bytes"), cpuSeconds: value("process_cpu_seconds_total"),
		inUseBytes: value("go_memstats_heap_alloc_bytes") + value("go_memstats_stack_inuse_bytes"),
	}, err
}

// settledUsage collects garbage first, so that inUseBytes counts only what is live.
func (p *process) settledUsage() (usage, error) {
	answer, err := http.Get(p.operatorURL + "/debug/pprof/heap?gc=1")
	if err != nil {
		return usage{}, err
	}
	_ = answer.Body.Close()
	return p.usage()
}

// awaitRest returns once the process is nearly idle, or after five minutes. A fill writes ten times
// as fast as play can, so it leaves a backlog of compactions that a real keeper would not have.
func (p *process) awaitRest(ctx context.Context) error {
	last, err := p.usage()
	for began := time.Now(); err == nil && ctx.Err() == nil && time.Since(began) < 5*time.Minute; {
		time.Sleep(time.Second)
		before := last.cpuSeconds
		last, err = p.usage()
		if last.cpuSeconds-before < 0.05 {
			break
		}
	}
	return errors.Join(err, ctx.Err())
}
