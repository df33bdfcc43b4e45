package simulation

import (
	"flag"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/audit"
)

var (
	wantFaults = flag.Int("faults", 15_000, "how many faults to simulate")
	firstSeed  = flag.Uint64("seed", 1, "the first seed")
)

func settingOf(seed uint64) setting {
	return setting{
		replicas: 1 + int(seed%3), tables: 4, skewed: seed%4 != 0,
		grace: []time.Duration{0, 500 * time.Millisecond, time.Second, 2 * time.Second, 5 * time.Second}[seed%5],
	}
}

func add(sum, more map[string]int) (total int) {
	for name, n := range more {
		sum[name] += n
		total += n
	}
	return total
}

func logCounts(t *testing.T, counts map[string]int) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%9d %s", counts[name], name)
	}
}

func TestThePromisesHoldUnderFaults(t *testing.T) {
	faults, checked := map[string]int{}, map[string]int{}
	seed, total := *firstSeed, 0
	for ; total < *wantFaults; seed++ {
		made, report := simulate(t, seed, settingOf(seed), func(w *world) { w.storms(12) })
		total += add(faults, made)
		add(checked, report.Counts)
		for _, v := range report.Violations {
			t.Errorf("-seed %d: %v", seed, v)
		}
	}
	t.Logf("%d faults in %d runs:", total, seed-*firstSeed)
	logCounts(t, faults)
	t.Log("audited:")
	logCounts(t, checked)
	for _, name := range []string{"flags", "premoves", "turns with a pause", "steps in their last 50 ms"} {
		if checked[name] == 0 {
			t.Errorf("the load made no %s", name)
		}
	}
}

// mustFind runs a broken store until the audit has found each kind of violation.
func mustFind(t *testing.T, s setting, trouble func(*world), kinds ...audit.Kind) {
	for seed := uint64(1); len(kinds) > 0; seed++ {
		if seed > 50 {
			t.Fatalf("the audit never found that %v", kinds)
		}
		_, report := simulate(t, seed, s, trouble)
		for _, v := range report.Violations {
			kinds = slices.DeleteFunc(kinds, func(k audit.Kind) bool { return k == v.Kind })
		}
	}
}

func TestTheAuditFailsWithoutTheFence(t *testing.T) {
	s := setting{replicas: 3, tables: 12, unfenced: true}
	mustFind(t, s, func(w *world) { w.storms(6) }, audit.Equivocation, audit.Lost)
}

func TestTheAuditFailsWithoutTheSync(t *testing.T) {
	s := setting{replicas: 1, tables: 12, unsynced: true}
	mustFind(t, s, func(w *world) { time.Sleep(2 * turn); w.powerCut(); time.Sleep(turn) }, audit.Equivocation, audit.Lost)
}

func TestTheAuditFailsIfTheRefereeIgnoresItsOutages(t *testing.T) {
	mustFind(t, setting{replicas: 1, tables: 12}, func(w *world) {
		time.Sleep(turn)
		for shard := range w.shards {
			w.ledger.Outage(shard, time.Now(), time.Now().Add(4*turn)) // the referee knows of none
		}
		time.Sleep(4 * turn)
	}, audit.OutageCharged, audit.FlaggedInTime)
}

func TestTheAuditFailsIfClocksStopForNoReason(t *testing.T) {
	mustFind(t, setting{replicas: 1, tables: 12, grace: 2 * time.Second}, func(w *world) {
		for range 5 {
			time.Sleep(2 * turn)
			w.change(func() { w.slots[0].skew += 2 * time.Second }) // the ledger is not told
		}
	}, audit.Unearned, audit.FlagMissed)
}

func TestGamesThatAStoreLosesEntriesOfAreNeverStampedAgain(t *testing.T) {
	var frozen, spared int
	for seed := range uint64(12) {
		// The shortest loss may take no heartbeat with it, and the longest takes whole games.
		by := []time.Duration{100 * time.Millisecond, time.Second, 3 * turn}[seed%3]
		s := setting{replicas: 1 + int(seed%2), tables: 24, grace: time.Second}
		_, report := simulate(t, seed, s, func(w *world) {
			time.Sleep(4*turn + w.between(0, time.Second))
			w.ledger.Cause(time.Now().Add(-by), time.Now().Add(outageAfter))
			w.disk.rewind(by)
			time.Sleep(2 * turn)
		})
		found := map[common.Hash][]audit.Violation{}
		for _, v := range report.Violations {
			found[v.Game] = append(found[v.Game], v)
		}
		spared += report.Counts["games"] - len(found)
		for _, violations := range found {
			stopped := slices.ContainsFunc(violations, func(v audit.Violation) bool {
				return v.Kind == audit.Frozen || v.Kind == audit.Lost && v.Detail == "the whole game"
			})
			for _, v := range violations {
				if v.Kind == audit.Frozen {
					frozen++
				}
				// Players of a frozen game get refusals that they did not expect.
				if !stopped || v.Kind != audit.Frozen && v.Kind != audit.Lost && v.Kind != audit.WrongAnswer {
					t.Errorf("seed %d, %v lost: %v", seed, by, v)
				}
			}
		}
	}
	if t.Logf("%d games frozen, %d untouched", frozen, spared); frozen == 0 || spared == 0 {
		t.Error("want some of each")
	}
}
