package game_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var update = flag.Bool("update", false, "rewrite the indented lines of the scenarios")

// TestScenarios runs the files in testdata. A line at the margin says what happens, and the indented
// lines below it say what the referee does. testdata/README.md lists what can happen.
func TestScenarios(t *testing.T) {
	for _, path := range testkit.Must(filepath.Glob("testdata/*.txt")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want := string(testkit.Must(os.ReadFile(path)))
			var table table
			for line := range strings.Lines(want) {
				if strings.HasPrefix(line, " ") {
					continue
				}
				table.out.WriteString(line)
				if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
					table.do(words[0], words[1:])
				}
			}
			if *update {
				if err := os.WriteFile(path, []byte(table.out.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(want, table.out.String()); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

// table is one game and the time around it. The game is read back from a store for every event.
type table struct {
	out   strings.Builder
	store store.Store
	id    common.Hash
	game.Situation
	// unheard keeps HeardMs from following the time.
	unheard bool
}

const startMs = 1_800_000_000_000

func (t *table) say(format string, args ...any) { fmt.Fprintf(&t.out, "    "+format+"\n", args...) }

func millis(text string) int64 { return testkit.Must(time.ParseDuration(text)).Milliseconds() }

func duration(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }

func (t *table) do(verb string, words []string) {
	now := &t.Now
	switch verb {
	case "game":
		t.admit(words)
	case "black", "white":
		t.step(verb, words)
	case "premove":
		t.premove(words[0], words[2], words[3])
	case "wait":
		t.wait(millis(words[0]))
	case "outage":
		now.Outages = now.Outages.With(t.lose(words[0], t.ReconnectGrace.Milliseconds()))
	case "stall":
		now.Stalls = now.Stalls.With(t.lose(words[0], 250))
	case "silence":
		now.Silences = now.Silences.With(t.lose(words[0], t.ReconnectGrace.Milliseconds()))
	case "doubt":
		gap := t.lose(words[0], t.ReconnectGrace.Milliseconds())
		now.Outages, now.Nonce = now.Outages.With(gap), common.Hash{byte(len(now.Gaps))}
		now.Gaps = append(now.Gaps, store.Gap{FromMs: gap.FromMs, ToMs: gap.ToMs, Doubted: true})
	case "confirm":
		t.confirm(words[0])
	case "release":
		now.ReleasedMs = now.Ms
	case "stale":
		now.StaleBeforeMs = now.Ms + 1
	case "unheard", "heard":
		t.unheard = verb == "unheard"
	case "show":
		t.show(words)
	default:
		panic("no such line: " + verb)
	}
	t.wait(0)
}

// lose lets time pass in which the referee does nothing.
func (t *table) lose(text string, graceMs int64) store.Outage {
	t.Now.Ms += millis(text)
	return store.Outage{FromMs: t.Now.Ms - millis(text), ToMs: t.Now.Ms, GraceMs: graceMs}
}

// wait lets time pass, and the game's timer go off on the way.
func (t *table) wait(ms int64) {
	untilMs := t.Now.Ms + ms
	for dueMs := t.load(false).DueMs(&t.Situation); dueMs <= untilMs; dueMs = t.load(false).DueMs(&t.Situation) {
		t.Now.Ms = max(t.Now.Ms, dueMs)
		if !t.happen(game.Tick{}) {
			break
		}
	}
	t.Now.Ms = untilMs
	if !t.unheard {
		t.Now.HeardMs = untilMs
	}
}

func (t *table) admit(words []string) {
	terms := fixture.Terms()
	terms.Board.Size, terms.StartAtMs, terms.Salt = 5, startMs, common.Hash{}
	t.store, t.unheard = memstore.New(), false
	t.Situation = game.Situation{Now: timeline.Now{Ms: startMs}, Room: game.Room{MaxTrusted: 1, MaxGuest: 1}, Rules: &game.Rules{
		Domain: fixture.Domain, Keys: []common.Address{terms.Referee},
		StartGrace: 30 * time.Second, ReconnectGrace: 5 * time.Second, GuestExpiry: 24 * time.Hour,
	}}
	for _, word := range words {
		switch name, value, _ := strings.Cut(word, "="); name {
		case "turn":
			terms.Clock = byoyomi.PerTurn(duration(millis(value)))
		case "clock":
			terms.Clock = byoyomi.Presets()[value]
		case "lag":
			terms.Clock.LagGainMs = uint16(millis(value))
		case "scoring":
			terms.Clock.ScoringMs = uint32(millis(value))
		case "starts":
			terms.StartAtMs += millis(value)
		case "casual":
			terms.Referee, terms.Clock = common.Address{}, byoyomi.Clock{}
		case "rated":
			terms.Matchmaker, t.Trusted = fixture.Matchmaker.Address(), true
		case "chain":
			t.HasChain = true
		default:
			panic("no such setting: " + word)
		}
	}
	g := fixture.NewGame(fixture.Domain, terms)
	t.id = g.State.ID
	t.happen(game.Admit{Newcomer: game.Newcomer{Start: g.State, Signatures: g.History.Signatures}})
}

func signOn(s transcript.State, text string) wire.SignedStep {
	step := fixture.Step(s.Due, text)
	line := testkit.Must(step.Line(s.Line, s.Board.Size()))
	return wire.SignedStep{Parent: s.Line, Step: step, Signature: fixture.Sign(fixture.SeatKey(step.Seat), s.Digests().Step(line))}
}

func (t *table) step(seat string, words []string) {
	var sub wire.Submission
	if n := len(words); n > 2 && words[n-2] == "thought" {
		sub.ThinkMs, words = new(millis(words[n-1])), words[:n-2]
	}
	sub.SignedStep = signOn(t.load(false).State, seat+" "+strings.Join(words, " "))
	t.happen(game.Step{Submission: sub})
}

func (t *table) premove(seat, coming, reply string) {
	s := t.load(false).State
	s.Line = testkit.Must(fixture.Step(s.Due, coming).Line(s.Line, s.Board.Size()))
	step := signOn(s, seat+" "+reply)
	lines := []common.Hash{testkit.Must(step.Step.Line(step.Parent, s.Board.Size()))}
	list := wire.Premoves{Seat: step.Step.Seat, Nonce: uint64(s.Seq), Steps: []wire.SignedStep{step}}
	list.Signature = fixture.Sign(fixture.SeatKey(list.Seat), s.Digests().Premoves(list.Nonce, lines))
	t.happen(game.Premove{Premoves: list})
}

func (t *table) confirm(name string) {
	s, seat := t.load(false).State, fixture.Step(goban.Black, name+" pass").Seat
	signature := fixture.Sign(fixture.SeatKey(seat), s.Digests().Head(s.Transcript, t.Now.Nonce))
	t.happen(game.Confirm{Confirmation: wire.Confirmation{Seat: seat, Transcript: s.Transcript, Nonce: t.Now.Nonce, Signature: signature}})
}

func (t *table) show(words []string) {
	view := t.load(false).View(&t.Situation)
	switch {
	case len(words) > 0:
		t.say("%s", strings.Join(view.Board, "\n    "))
	case view.Held:
		t.say("held, with the clock paused")
	case view.DeadlineMs != nil:
		t.say("%v has %v, periods: %d", view.Due, duration(*view.DeadlineMs-max(view.NowMs, view.PausedUntilMs)), view.Clocks.Of(view.Due).Periods)
	default:
		t.say("%s", view.Status)
	}
}

func (t *table) load(replay bool) *game.Snapshot {
	read := game.Decode
	if replay {
		read = game.Replay
	}
	return testkit.Must(read(fixture.Domain, t.id, testkit.Must(t.store.Load(context.Background(), t.id, 0))))
}

// happen decides an event, stores the change and describes it. It reports whether there was one.
func (t *table) happen(e game.Event) bool {
	if !t.unheard {
		t.Now.HeardMs = t.Now.Ms
	}
	g := t.load(false)
	change, refusal := game.Decide(g, e, &t.Situation)
	if errors.Is(refusal, game.ErrNeedsReplay) {
		g = t.load(true)
		change, refusal = game.Decide(g, e, &t.Situation)
	}
	if change != nil {
		t.describe(g, change)
		w, _, err := change.Write(g, g.Head.Rev)
		testkit.Must(w, err)
		testkit.Must(t.store.Write(context.Background(), w))
	}
	switch _, tick := e.(game.Tick); {
	case errors.Is(refusal, game.ErrTooSoon) && tick:
	case refusal != nil:
		t.say("refused: %s", wire.ProblemOf(refusal).Code)
	}
	return change != nil
}

func (t *table) describe(before *game.Snapshot, c *game.Change) {
	lastMs := before.State.Clocks.AtMs
	for _, e := range c.Next.Recent {
		line := fmt.Sprintf("%d. %v", e.Seq, e.Step)
		if s := e.Stamp; s != nil {
			line += fmt.Sprintf(", stamped at %v", duration(s.AtMs-startMs))
			if lastMs != 0 {
				line += fmt.Sprintf(": charged %v", duration(s.AtMs-lastMs-s.PauseMs-int64(s.RefundMs)))
			}
			if s.RefundMs != 0 {
				line += fmt.Sprintf(", refunded %v", duration(int64(s.RefundMs)))
			}
			if s.PauseMs != 0 {
				line += fmt.Sprintf(", paused %v", duration(s.PauseMs))
			}
			lastMs = s.AtMs
		}
		t.say("%s", line)
	}
	for _, row := range c.Rows {
		t.say("feed: %s %s%s", row.Type, row.Result.Result.Text, map[bool]string{true: ", in scoring"}[row.InScoring])
	}
	if c.Frozen != "" {
		t.say("frozen: %s", c.Frozen)
	}
	if !c.Next.Exists() {
		t.say("dropped at %v", duration(t.Now.Ms-startMs))
	}
}
