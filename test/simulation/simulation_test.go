package simulation

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/audit"
)

var (
	wantFaults = flag.Int("faults", 8_000, "how many faults to simulate")
	firstSeed  = flag.Uint64("seed", 1, "the first seed")
)

func settingOf(seed uint64) setting {
	return setting{
		replicas: 1 + int(seed%3), tables: 4, skewed: seed%4 != 0, ownMachines: seed%2 == 0,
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
	unmet := []string{"flags", "premoves", "turns with a pause", "steps in their last 50 ms"}
	// A few runs can miss one of those by chance, so a short slice goes on until it has met each.
	for ; total < *wantFaults || len(unmet) > 0 && seed < *firstSeed+30; seed++ {
		made, report := simulate(t, seed, settingOf(seed), func(w *world) { w.storms(12) })
		total += add(faults, made)
		add(checked, report.Counts)
		unmet = slices.DeleteFunc(unmet, func(name string) bool { return checked[name] > 0 })
		for _, v := range report.Violations {
			t.Errorf("-seed %d: %v", seed, v)
		}
	}
	t.Logf("%d faults in %d runs:", total, seed-*firstSeed)
	logCounts(t, faults)
	t.Log("audited:")
	logCounts(t, checked)
	if len(unmet) > 0 {
		t.Errorf("the load made no %q", unmet)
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
	s := setting{replicas: 1, tables: 12, unsynced: true, unmarked: true}
	mustFind(t, s, func(w *world) { time.Sleep(2 * turn); w.powerCut(); time.Sleep(turn) }, audit.Equivocation, audit.Lost)
}

func TestNoRestoreMakesASecondHistory(t *testing.T) {
	checked := map[string]int{}
	for seed := range uint64(6) {
		s := setting{replicas: 1 + int(seed%2), tables: 8, grace: time.Second, ownMachines: seed%4 == 1}
		_, report := simulate(t, seed, s, func(w *world) { w.restore(); w.restore(); time.Sleep(2 * turn) })
		add(checked, report.Counts)
		for _, v := range report.Violations {
			t.Errorf("seed %d: %v", seed, v)
		}
	}
	if checked["games stopped by a restore"] == 0 || checked["games finished across a restore"] == 0 {
		t.Errorf("want some games stopped and some finished: %v", checked)
	}
}

func TestAReplicaLearnsFromTheSharedMarkWhatADeadOneHadWritten(t *testing.T) {
	for seed := range uint64(4) {
		_, report := simulate(t, seed, setting{replicas: 2, tables: 24, grace: time.Second}, func(w *world) {
			time.Sleep(3 * turn)
			// The other replica has read nothing since before the writes that are lost.
			w.change(func() { w.slots[1].cutOff = true })
			time.Sleep(900 * time.Millisecond)
			w.slots[0].crash()
			w.disk.rewind(800 * time.Millisecond)
			w.ledger.Restored(time.Now().Add(-time.Second), time.Now().Add(5*time.Second))
			w.change(func() { w.slots[1].cutOff, w.slots[0] = false, w.slots[1] })
			time.Sleep(3 * turn)
		})
		for _, v := range report.Violations {
			t.Errorf("seed %d: %v", seed, v)
		}
	}
}

func TestTheAuditFailsWithoutTheMark(t *testing.T) {
	mustFind(t, setting{replicas: 1, tables: 12, unmarked: true}, func(w *world) { w.restore(); time.Sleep(turn) }, audit.Equivocation)
}

func TestNoShortStallOfAnyReplicaCostsAGame(t *testing.T) {
	for replicas := 1; replicas <= 3; replicas++ {
		_, report := simulate(t, uint64(replicas), setting{replicas: replicas}, func(w *world) {
			for range 12 {
				time.Sleep(2 * time.Second)
				if err := w.stallAcrossADeadline(); err != nil {
					t.Errorf("with %d replicas: %v", replicas, err)
				}
			}
		})
		if len(report.Violations) > 0 {
			t.Error(report.Violations)
		}
	}
}

// stallAcrossADeadline sends a step 30 ms before its flag, just as a replica stalls.
func (w *world) stallAcrossADeadline() error {
	ctx, keeper, terms := context.Background(), region{w}, fixture.Terms()
	terms.Clock = byoyomi.PerTurn(turn)
	g := fixture.NewGame(fixture.Domain, terms).Play("E5", "C3")
	send := func(seq int, parent common.Hash) (wire.Entry, error) {
		e := g.History.Entries[seq-1]
		return keeper.Step(ctx, g.State.ID, wire.Submission{SignedStep: wire.SignedStep{Parent: parent, Step: e.Step, Signature: e.Signature}})
	}
	if err := keeper.Admit(ctx, g.State.ID, wire.Admission{Terms: terms, Signatures: g.History.Signatures}); err != nil {
		return err
	}
	first, err := send(1, g.State.ID)
	if err != nil {
		return err
	}
	time.Sleep(time.Until(time.UnixMilli(*first.DeadlineMs - 30)))
	stalled, lasts := keeper.anyReplica(), w.between(100*time.Millisecond, 900*time.Millisecond)
	w.tasks.Go(func() { stalled.pause(lasts) })
	if _, err := send(2, first.Line); err != nil {
		return fmt.Errorf("after a stall of %v: %w", lasts, err)
	}
	return nil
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
				if v.Kind == audit.WrongAnswer && strings.Contains(v.Detail, "knows nothing before") {
					continue // terms dated before the loss are rightly refused
				}
				// Players of a frozen game get refusals that they did not expect.
				if !stopped || v.Kind != audit.Frozen && v.Kind != audit.Lost && v.Kind != audit.WrongAnswer {
					t.Errorf("seed %d, %v lost: %v", seed, by, v)
				}
			}
		}
	}
	t.Logf("%d games frozen, %d untouched", frozen, spared)
	if frozen == 0 || spared == 0 {
		t.Error("want some of each")
	}
}
