package bench_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/bench"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func run[Report any](t *testing.T, args ...string) (report Report) {
	cmd := exec.Command(testkit.Binary(t), append([]string{"bench", "--json", "--dir", t.TempDir(), "--clients", "4"}, args...)...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &report)
	}
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestKeeperAndFloorTakeEveryStep(t *testing.T) {
	own := testkit.Keeper(t, nil, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	for _, target := range [][]string{nil, {"--url", own.URL}} {
		r := run[bench.Speed](t, append(target, "--games", "6", "--moves", "15")...)
		if r.Count != 90 || r.FloorLatency.Count != 90 || r.OneClient.Late.Count != 120 || r.StepsPerS <= 0 || r.FloorStepsPerS <= 0 {
			t.Errorf("%v: %+v", target, r)
		}
	}
}

func TestAFilledStoreIsPlayedOnFlaggedRestartedAndVerified(t *testing.T) {
	r := run[bench.Capacity](t, "--capacity", "--games", "201", "--moves", "30", "--rate", "100", "--duration", "1s", "--streams", "5")
	if r.Step.Count != 100 || r.FloorStep.Count != 100 || r.WarmStepsPerS <= 0 || r.Flag.Count != 20 || r.Verified != 2 || r.Charged != 0 {
		t.Errorf("%+v", r)
	}
}

// BenchmarkVerify compares keeper verify, on 200 games of 230 moves, with as many bare signature
// recoveries on all cores.
func BenchmarkVerify(b *testing.B) {
	const games, moves = 200, 230
	args, r := []string{"verify"}, rand.New(rand.NewPCG(1, 1))
	for i := range games {
		terms := fixture.Terms()
		terms.Board.Size = 19
		g := fixture.NewGame(fixture.Domain, terms)
		for g.State.Seq < moves {
			_ = g.Add(fixture.RandomMove(r, g.State), &transcript.Stamp{AtMs: terms.StartAtMs + 6000*int64(g.State.Seq)})
		}
		args = append(args, filepath.Join(b.TempDir(), fmt.Sprint(i, ".json")))
		if err := os.WriteFile(args[i+1], testkit.Must(json.Marshal(g.History)), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	// Recovery is not constant-time: one signature over and over would train the branch predictor.
	var digests, sigs [1024][]byte
	for i := range sigs {
		digest := crypto.Keccak256Hash(fmt.Append(nil, i))
		digests[i], sigs[i] = digest[:], fixture.Sign(fixture.Referee, digest)
		sigs[i][64] -= 27
	}

	keeper, cores := testkit.Binary(b), runtime.GOMAXPROCS(0)
	var verifying, recovering time.Duration
	for b.Loop() {
		began := time.Now()
		if out, err := exec.Command(keeper, args...).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		verified := time.Now()
		var all sync.WaitGroup
		for range cores {
			all.Go(func() {
				for i := range games * (2 + 2*moves) / cores {
					testkit.Must(crypto.Ecrecover(digests[i%len(sigs)], sigs[i%len(sigs)]))
				}
			})
		}
		all.Wait()
		verifying, recovering = verifying+verified.Sub(began), recovering+time.Since(verified)
	}
	b.ReportMetric(verifying.Seconds()/recovering.Seconds(), "×recoveries")
	b.ReportMetric(float64(b.N*games*moves)/verifying.Seconds(), "entries/s")
}
