package transcript_test

import (
	"errors"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// Each turn has 10 s, each step in scoring 5 s more, and the lag quota starts at 300 ms.
func TestStamps(t *testing.T) {
	const sixMoves = "A1, E5, A2, E4, A3, E3, B1, D5, B2, D4, B3, D3"
	for _, c := range []struct {
		name        string
		handicap    uint8
		steps, want string
	}{
		{"the clock is stopped before the first stamp", 0, "C3 @1h", "white in play"},
		{"a stopped clock flags nobody", 0, "flag @1h", "early_flag"},
		{"nor refunds", 0, "C3 refund=1ms", "bad_stamp"},
		{"a running one does not start", 0, "start, start", "bad_stamp"},
		{"stamps do not fall", 0, "start, C3 @-1ms", "bad_stamp"},
		{"a step on the limit is in time", 0, "start, C3 @10s", "white in play"},
		{"a millisecond later it is not", 0, "start, C3 @10.001s", "out_of_time"},
		{"and a flag falls", 0, "start, flag @10.001s", "W+T (129)"},
		{"a resignation does not save a late opponent", 0, "start, white resign @10.001s", "out_of_time"},

		{"a pause is free", 0, "start, C3 @70s pause=60s", "white in play"},
		{"and holds the flag up", 0, "start, flag @70s pause=60s", "early_flag"},
		{"a pause and a refund fit the interval", 0, "start, C3 @1s pause=901ms refund=100ms", "bad_stamp"},
		{"a pause is not negative", 0, "start, flag @1s pause=-60s", "bad_stamp"},
		{"lag is refunded up to the quota", 0, "start, C3 @10.3s refund=300ms", "white in play"},
		{"and no further", 0, "start, C3 @10.3s refund=301ms", "bad_stamp"},
		{"a spent quota regains one share", 0, "start, C3 @1s refund=300ms, C4, C2 @1s refund=100ms", "white in play"},
		{"and only one", 0, "start, C3 @1s refund=300ms, C4, C2 @1s refund=101ms", "bad_stamp"},
		{"an unused quota grows to seven shares", 0, sixMoves + ", C3 @1s refund=700ms", "white in play"},
		{"and stops", 0, sixMoves + ", C3 @1s refund=701ms", "bad_stamp"},

		{"all handicap stones share a turn", 2, "start, A1 @6s, B2 @4s", "white in play"},
		{"which can run out", 2, "start, A1 @6s, B2 @4.001s", "out_of_time"},
		{"a proposal and its answer each get scoring time", 0, "pass, pass, propose @15s, accept @15s", "0 (1)"},
		{"which can run out too", 0, "pass, pass, propose, flag @15.001s", "B+T (129)"},
		{"the proposer's resume shares a turn with its move", 0, "pass, pass, resume @11s, C3 @4.001s", "out_of_time"},
		{"unused scoring time is not kept", 0, "pass, pass, resume, C3 @10.001s", "out_of_time"},
		{"the other's resume is a turn of its own", 0, "pass, pass, propose, resume @15s, C3 @10s", "white in play"},

		{"a forced step stops the clock", 0, "start, C3 forced, C4 @1h", "black in play"},
		{"but time used stays used", 3, "start, A1 @6s, B2 forced, start @1h, C3 @4.001s", "out_of_time"},
		{"the referee's steps cannot be forced", 0, "abort forced", "bad_stamp"},
	} {
		t.Run(c.name, func(t *testing.T) {
			terms := smallBoard(c.handicap, 0)
			terms.Clock = byoyomi.PerTurn(10 * time.Second)
			terms.Clock.ScoringMs, terms.Clock.LagGainMs = 5000, 100
			if _, got := play(t, terms, c.steps); got != c.want {
				t.Errorf("%s: %s, want %s", c.steps, got, c.want)
			}
		})
	}
}

// At any instant either the due seat may still act or the flag may fall, and never both.
func TestAMillisecondPartsTheLastStepFromTheFirstFlag(t *testing.T) {
	probed := 0
	for seed := range uint64(60) {
		h := fixture.Random(fixture.Domain, seed, true).History
		s := testkit.Must(transcript.NewState(h.Domain, h.Terms))
		for _, e := range h.Entries {
			s = testkit.Must(s.Apply(e))
			if s.Result != nil || s.Clocks.AtMs == 0 {
				continue
			}
			probed++
			seat := *s.Clocks.Of(s.Due)
			for taken := max(s.BudgetMs()-1, 0); taken <= s.BudgetMs()+1; taken++ {
				charge := taken
				if s.Phase == transcript.Scoring {
					charge = max(0, taken-int64(h.Terms.Clock.ScoringMs))
				}
				_, inTime := h.Terms.Clock.Spend(seat, s.Clocks.UsedMs+charge)
				stamp := &transcript.Stamp{AtMs: s.Clocks.AtMs + taken + int64(seat.QuotaMs) + 7, RefundMs: seat.QuotaMs, PauseMs: 7}
				_, step := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: fixture.Step(s.Due, "resign"), Stamp: stamp})
				_, flag := s.Apply(transcript.Entry{Seq: s.Seq + 1, Step: fixture.Step(s.Due, "flag"), Stamp: stamp})
				early, late := step == nil && errors.Is(flag, transcript.EarlyFlag), flag == nil && errors.Is(step, transcript.OutOfTime)
				if inTime != (taken <= s.BudgetMs()) || early != inTime || late == inTime {
					t.Fatalf("seed %d, seq %d, %d of %d ms: step %v, flag %v", seed, s.Seq, taken, s.BudgetMs(), step, flag)
				}
			}
		}
	}
	if probed < 1000 {
		t.Errorf("only %d positions had a running clock", probed)
	}
}
