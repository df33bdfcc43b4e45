package attest_test

import (
	"encoding/json"
	"testing"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func opening() *fixture.SignedGame {
	return fixture.NewGame(fixture.Domain, fixture.Terms()).Play("C3", "D4")
}

func add(t *testing.T, g *fixture.SignedGame, step string, stamp *transcript.Stamp) *fixture.SignedGame {
	t.Helper()
	if err := g.Add(fixture.Step(g.State.Due, step), stamp); err != nil {
		t.Fatal(err)
	}
	return g
}

func sparse(g *fixture.SignedGame) *fixture.SignedGame {
	thin(&g.History)
	return g
}

func TestTwoHistoriesAreEquivocation(t *testing.T) {
	g := opening()
	forced := add(t, g.Fork(), "A1", nil)
	for _, c := range []struct {
		name  string
		a, b  *fixture.SignedGame
		links int
	}{
		{"two moves at one seq", g.Fork().Play("E5", "F6"), g.Fork().Play("G7"), 0},
		{"a move and a flag", g.Fork().Play("E5"), g.Fork().Play("flag"), 0},
		{"one move with two stamps", g.Fork().Play("E5"), add(t, g.Fork(), "E5", &transcript.Stamp{AtMs: g.State.Clocks.AtMs + 1}), 0},
		{"a twin that is never published", g.Fork().Play("flag"), sparse(g.Fork().Play("E5", "F6", "G7")), 2},
		{"two sparse histories", sparse(g.Fork().Play("E5", "F6")), sparse(g.Fork().Play("G7", "F6", "E5")), 1},
		{"a fork after forced play", forced.Fork().Play("E5"), forced.Fork().Play("G7"), 0},
	} {
		for _, e := range []*attest.Evidence{attest.FindEquivocation(c.a.History, c.b.History), attest.FindEquivocation(c.b.History, c.a.History)} {
			var saved attest.Evidence
			if err := json.Unmarshal(testkit.Must(json.Marshal(e)), &saved); e == nil || err != nil || saved.Verify() != nil || len(saved.Links) != c.links {
				t.Errorf("%s: evidence %+v (%v)", c.name, e, err)
			}
		}
	}
}

func TestAnHonestRefereeIsNotAccused(t *testing.T) {
	g := opening()
	forged := g.Fork().Play("G7")
	forged.History.Entries[2].Attestation = fixture.Sign(fixture.BlackKey, forged.State.Digests().Attestation(forged.State.Attestation()))
	casual := fixture.Terms()
	casual.Referee = [20]byte{}
	for name, pair := range map[string][2]*fixture.SignedGame{
		"one history":                   {g, g},
		"a history that goes on":        {g, g.Fork().Play("E5", "F6")},
		"and goes on sparsely":          {g, sparse(g.Fork().Play("E5", "F6"))},
		"a branch cut off on chain":     {g.Fork().Play("E5", "F6", "flag"), add(t, g.Fork(), "G7", nil).Play("start", "F6")},
		"two games":                     {g, opening()},
		"an attestation by a player":    {g.Fork().Play("E5"), forged},
		"a casual game that goes apart": {fixture.NewGame(fixture.Domain, casual).Play("C3"), fixture.NewGame(fixture.Domain, casual).Play("D4")},
	} {
		if attest.FindEquivocation(pair[0].History, pair[1].History) != nil || attest.FindEquivocation(pair[1].History, pair[0].History) != nil {
			t.Errorf("%s is taken for equivocation", name)
		}
	}
}

func TestEvidenceCannotBeMadeUp(t *testing.T) {
	last := (*fixture.SignedGame).Last
	g := opening()
	for name, change := range map[string]func(*attest.Evidence){
		"one attestation twice":  func(e *attest.Evidence) { e.Later, e.Links = e.Earlier, nil },
		"the true ancestor":      func(e *attest.Evidence) { e.Earlier = last(g.Fork().Play("E5")) },
		"an ancestor, too early": func(e *attest.Evidence) { e.Earlier = last(g) },
		"a link left out":        func(e *attest.Evidence) { e.From, e.Links = e.Links[0].After(e.From), e.Links[1:] },
		"no links":               func(e *attest.Evidence) { e.Links = nil },
		"another start":          func(e *attest.Evidence) { e.From[0]++ },
		"another stamp":          func(e *attest.Evidence) { e.Links[1].Stamp.AtMs++ },
		"the later one first":    func(e *attest.Evidence) { e.Earlier, e.Later = e.Later, e.Earlier },
		"an end made up":         func(e *attest.Evidence) { e.Earlier.Attestation.Reason = transcript.Time },
		"another game's terms":   func(e *attest.Evidence) { e.Terms = fixture.Terms() },
		"another game's twin":    func(e *attest.Evidence) { e.Earlier = last(opening().Play("flag")) },
		"a branch that was cut":  func(e *attest.Evidence) { e.Later, e.Links = last(add(t, cut(g), "D5", nil).Play("E5")), nil },
	} {
		e := attest.FindEquivocation(g.Fork().Play("A1").History, sparse(g.Fork().Play("E5", "F6", "G7")).History)
		change(e)
		if e.Verify() == nil {
			t.Errorf("%s passes as evidence", name)
		}
	}
}

func TestALoneAttestationIsHeldAgainstAHistory(t *testing.T) {
	g := opening()
	flag := g.Fork().Play("flag")
	forged := flag.Last()
	forged.Signature = fixture.Sign(fixture.BlackKey, flag.State.Digests().Attestation(forged.Attestation))
	for _, c := range []struct {
		name   string
		held   *fixture.SignedGame
		lone   attest.SignedAttestation
		proved bool
	}{
		{"a flag in place of a move", g.Fork().Play("E5"), flag.Last(), true},
		{"a flag before the last move", sparse(g.Fork().Play("E5", "F6", "G7")), flag.Last(), true},
		{"a flag after the end", g.Fork().Play("resign"), g.Fork().Play("E5", "F6", "flag").Last(), true},
		{"the true flag", flag, flag.Last(), false},
		{"a flag that the history has not reached", g, flag.Last(), false},
		{"an earlier entry", flag, g.Last(), false},
		{"a flag that forced play cut off", add(t, g.Fork(), "G7", nil).Play("start", "F6"), flag.Last(), false},
		{"another game's flag", g.Fork().Play("E5"), opening().Play("flag").Last(), false},
		{"a player's forgery", g.Fork().Play("E5", "F6"), forged, false},
	} {
		e := attest.FindContradiction(c.held.History, c.lone)
		if (e != nil) != c.proved || e != nil && (e.Verify() != nil || len(e.Links) > 0) {
			t.Errorf("%s: evidence %+v", c.name, e)
		}
	}
}

// cut returns the game as it stood after its first move.
func cut(g *fixture.SignedGame) *fixture.SignedGame {
	return fixture.NewGame(fixture.Domain, g.History.Terms).Play("C3")
}
