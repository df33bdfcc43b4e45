package transcript_test

import (
	"bytes"
	"errors"
	"reflect"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestASummaryGoesOnAsTheReplayedStateDoes(t *testing.T) {
	var applied, replayed int
	for seed := range uint64(60) {
		random := fixture.Random
		if seed%2 == 1 {
			random = fixture.RandomTerritory
		}
		h := random(fixture.Domain, seed, true).History
		s := testkit.Must(transcript.NewState(h.Domain, h.Terms))
		for _, e := range h.Entries {
			summary := s.AppendSummary(nil)
			if _, err := transcript.ReadSummary(h.Domain, h.Terms, summary[:len(summary)-1]); err == nil {
				t.Fatalf("seed %d: a summary that is cut short was read", seed)
			}
			got, err := testkit.Must(transcript.ReadSummary(h.Domain, h.Terms, summary)).Apply(e)
			s = testkit.Must(s.Apply(e))
			if errors.Is(err, goban.ErrPastUnknown) {
				replayed++
				continue
			}
			applied++
			got = testkit.Must(transcript.ReadSummary(h.Domain, h.Terms, got.AppendSummary(nil)))
			sameBoard := bytes.Equal(got.Board.AppendSummary(nil), s.Board.AppendSummary(nil))
			got.Board = s.Board
			if err != nil || !sameBoard || !reflect.DeepEqual(got, s) {
				t.Fatalf("seed %d, entry %d: %v\ngot  %+v\nwant %+v", seed, e.Seq, err, got, s)
			}
		}
	}
	if applied == 0 || replayed == 0 {
		t.Errorf("%d entries were applied to a summary, and %d needed a replay; want some of each", applied, replayed)
	}
}

func TestASummaryNeverTakesAKoBack(t *testing.T) {
	g := fixture.NewGame(fixture.Domain, fixture.Terms()).Play("B1", "C1", "A2", "D2", "B3", "C3", "C2", "B2")
	s := testkit.Must(transcript.ReadSummary(fixture.Domain, g.State.Terms, g.State.AppendSummary(nil)))
	if _, err := s.Board.Play(goban.Black, testkit.Must(goban.ParsePoint("C2"))); !errors.Is(err, goban.ErrPastUnknown) {
		t.Errorf("got %v", err)
	}
}
