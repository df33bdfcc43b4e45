package client_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func wantError(t *testing.T, got error, want ...error) {
	t.Helper()
	for _, w := range want {
		if !errors.Is(got, w) {
			t.Fatalf("got the error %v, not %v", got, w)
		}
	}
}

func TestATamperedEntryIsNeverAppliedOrSignedOn(t *testing.T) {
	for name, c := range map[string]struct {
		tamper func(e *transcript.Entry)
		want   error
	}{
		"another point":   {func(e *transcript.Entry) { e.Step.Point.Col++ }, transcript.BadSignature},
		"no signature":    {func(e *transcript.Entry) { e.Signature = nil }, transcript.BadSignature},
		"no attestation":  {func(e *transcript.Entry) { e.Attestation = nil }, transcript.BadAttestation},
		"a shifted stamp": {func(e *transcript.Entry) { e.Stamp.AtMs++ }, transcript.BadAttestation},
		"a late step":     {func(e *transcript.Entry) { e.Stamp.AtMs += 60_000 }, transcript.OutOfTime},
		"a free refund":   {func(e *transcript.Entry) { e.Stamp.RefundMs = 500 }, transcript.BadStamp},
		"an illegal move": {func(e *transcript.Entry) { e.Step.Point = goban.Point{Col: 5, Row: 5} }, transcript.Occupied},
		"an early flag":   {func(e *transcript.Entry) { e.Step, e.Signature = transcript.Step{Kind: transcript.Flag}, nil }, transcript.EarlyFlag},
		"a gap":           {func(e *transcript.Entry) { e.Seq += 5 }, client.ErrUntrue},
	} {
		for _, inHistoryToo := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
					game, lie := m.join(goban.Black), m.held().Play("C3")
					c.tamper(&lie.History.Entries[1])
					if inHistoryToo {
						m.hold(lie)
					}
					m.emit("entry", last(lie))
					_, err := game.Turn(t.Context())
					wantError(t, err, client.ErrUntrue, c.want)
					wantError(t, game.Resign(t.Context()), client.ErrUntrue)
					if s := testkit.Must(attest.Verify(game.History())); s.Seq != 1 || m.sent() != "" {
						t.Errorf("it holds %d entries, and sent %q", s.Seq, m.sent())
					}
				})
			})
		}
	}
}

func TestAHistoryMustBeOfTheGameAskedForAndSignedByBoth(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		keeper, honest := m.dial(), m.held()
		unsigned := honest.Fork()
		unsigned.History.Signatures.White = honest.History.Signatures.Black
		for _, lie := range []*fixture.SignedGame{fixture.NewGame(fixture.Domain, fixture.Terms()), unsigned} {
			m.hold(lie)
			_, err := keeper.Join(t.Context(), honest.State.ID, fixture.WhiteKey)
			wantError(t, err, client.ErrUntrue)
			_, err = keeper.History(t.Context(), honest.State.ID)
			wantError(t, err, client.ErrUntrue)
		}
	})
}

func TestAStepAnsweredWithAnotherEntryHasNotBeenPlayed(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		m.intercept = func(w http.ResponseWriter, _ *http.Request, _ int) bool { answer(w, last(m.held())); return true }
		wantError(t, m.join(goban.White).Play(t.Context(), "C3"), client.ErrUntrue)
	})
}

func TestAFalseRefusalFreesNoLine(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		m.intercept = func(w http.ResponseWriter, _ *http.Request, _ int) bool { return refuse(w, transcript.Occupied) }
		game := m.join(goban.Black)
		wantError(t, game.Play(t.Context(), "E5"), transcript.Occupied)
		wantError(t, game.Play(t.Context(), "C3"), client.ErrSigned)
		if m.sent() != "black E5; " {
			t.Errorf("it sent %s", m.sent())
		}
	})
}

func wantEvidence(t *testing.T, game *client.Game, links int) {
	t.Helper()
	_, err := game.Wait(t.Context())
	caught, ok := errors.AsType[*client.EquivocationError](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	if err := caught.Evidence.Verify(); err != nil || len(caught.Evidence.Links) != links {
		t.Errorf("the evidence has %d links: %v", len(caught.Evidence.Links), err)
	}
}

// restamped is the game E5 C3 and more, with C3 stamped a moment later than Play would.
func restamped(afterE5 *fixture.SignedGame, more ...string) *fixture.SignedGame {
	_ = afterE5.Add(fixture.Step(goban.White, "C3"), &transcript.Stamp{AtMs: afterE5.State.Clocks.AtMs + 1001})
	return afterE5.Play(more...)
}

func TestTwinAttestationsAreKeptAsEvidence(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		journal := t.TempDir()
		game, twin := m.join(goban.Black, client.WithJournal(journal)), restamped(m.held())
		m.play("C3")
		m.emit("entry", last(twin))
		wantEvidence(t, game, 0)

		var saved attest.Evidence
		data := testkit.Must(os.ReadFile(filepath.Join(journal, twin.State.ID.Hex(), "evidence.json")))
		if err := errors.Join(json.Unmarshal(data, &saved), saved.Verify()); err != nil {
			t.Errorf("the saved evidence: %v", err)
		}
	})
}

func TestARefereeThatNeverPublishesTheTwinIsCaught(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		game, other := m.join(goban.Black), restamped(m.held(), "G7")
		m.play("C3")
		other.History.Entries[1].Attestation = nil
		m.emit("entry", last(m.hold(other)))
		wantEvidence(t, game, 1)
	})
}

func TestAHistoryRewrittenDuringAnOutageIsCaught(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		game, other := m.join(goban.Black), restamped(m.held())
		m.play("C3")
		m.stream <- ""
		m.hold(other)
		m.emit("game", wire.Game{Seq: 2, Transcript: other.State.Transcript})
		wantEvidence(t, game, 0)
	})
}

func TestForcedPlayCutsABranchAndIsNoEquivocation(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		forced := m.held()
		game := m.join(goban.Black, anchoredAt(func() transcript.State { return forced.State }))
		var seen []string
		done := make(chan struct{})
		go func() {
			defer close(done)
			for update, err := range game.Updates(t.Context()) {
				seen = append(seen, update.Entry.Step.String())
				if err != nil {
					t.Error(err)
				}
			}
		}()
		m.play("C3")
		wantError(t, game.Play(t.Context(), "G7"), nil)
		m.play("G3")

		// White forces the same move on chain, so Black meets a line that it has signed on.
		_ = forced.Add(fixture.Step(goban.White, "C3"), nil)
		m.emit("entry", last(m.hold(forced)))
		if s := game.State(); s.Transcript != forced.State.Transcript || len(game.CutOff()[0].Entries) != 4 {
			t.Fatalf("it is at entry %d, and has cut off %v", s.Seq, game.CutOff())
		}
		wantError(t, game.Play(t.Context(), "B2"), client.ErrSigned)
		wantError(t, game.Play(t.Context(), "G7"), nil)
		m.play("white resign")
		<-done
		if got := strings.Join(seen, ", "); got != "black E5, white C3, black G7, white G3, white C3, black G7, white resign" {
			t.Errorf("the updates were %s", got)
		}
	})
}

func TestAForcedStepCannotBeDroppedForAStampedOne(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		stamped, forced := m.held().Play("G7"), m.held()
		_ = forced.Add(fixture.Step(goban.White, "C3"), nil)
		m.hold(forced)
		game := m.join(goban.Black, anchoredAt(func() transcript.State { return forced.State }))
		m.emit("entry", last(m.hold(stamped)))
		wantError(t, game.Err(), client.ErrUntrue)
	})
}

func TestTheKeepersWordIsNoResultAndNoApproval(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		game, s := m.join(goban.Black), m.held().State
		lost := transcript.NewResult(goban.White, transcript.Abandonment)
		m.emit("game", wire.Game{
			Seq: s.Seq, Transcript: s.Transcript, Status: wire.Finished, Result: lost,
			Approvals: transcript.Approvals{White: slices.Repeat([]byte{27}, 65)}, Settlement: wire.Settlement{Status: wire.Settled, Result: lost},
		})
		s, err := game.Turn(t.Context())
		wantError(t, err, transcript.GameOver)
		if _, err := attest.Verify(game.History()); err != nil || s.Result != nil || len(m.approvals) > 0 {
			t.Errorf("result %v, approvals %v, history: %v", s.Result, m.approvals, err)
		}
	})
}

func TestAnEndlessOrGarbledEventStopsTheGame(t *testing.T) {
	for _, event := range []string{"event: entry\ndata: {\n\n", "data: " + strings.Repeat("x", 2<<20)} {
		withMock(t, nil, func(t *testing.T, m *mock) {
			game := m.join(goban.White)
			m.stream <- event
			_, err := game.Wait(t.Context())
			wantError(t, err, client.ErrUntrue)
		})
	}
}

func TestAStepWithNoStampIsTakenOnlyIfTheChainHasIt(t *testing.T) {
	for _, anchored := range []bool{true, false} {
		withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
			onChain, forced := m.held().State, m.held()
			wantError(t, forced.Add(fixture.Step(goban.White, "C3"), nil), nil)
			if anchored {
				onChain = forced.State
			}
			failures := 3
			keeper := testkit.Must(client.Dial(t.Context(), "http://keeper", via(m), client.WithAnchors(func(context.Context, common.Hash) (uint32, common.Hash, error) {
				failures--
				if failures >= 0 {
					return 0, common.Hash{}, errors.New("the node is down")
				}
				return onChain.Seq, onChain.Transcript, nil
			})))
			game := testkit.Must(keeper.Join(t.Context(), onChain.ID, fixture.BlackKey))
			defer game.Close()
			m.hold(forced)
			m.emit("entry", last(forced))
			_, err := game.Turn(t.Context())
			if game.State().Seq != onChain.Seq || errors.Is(err, client.ErrUntrue) == anchored {
				t.Errorf("anchored %v: at entry %d, with the error %v", anchored, game.State().Seq, err)
			}
		})
	}
}

func TestWithNoChainReaderAGameStopsAtAStepWithNoStamp(t *testing.T) {
	for domain, want := range map[transcript.Domain]error{
		transcript.NewDomain(1337, common.Address{1}): client.ErrNeedsChain, fixture.Domain: client.ErrUntrue,
	} {
		withMock(t, nil, func(t *testing.T, m *mock) {
			forced := m.hold(fixture.NewGame(domain, fixture.Terms()).Play("E5"))
			game := m.join(goban.Black)
			wantError(t, forced.Add(fixture.Step(goban.White, "C3"), nil), nil)
			m.emit("entry", last(m.hold(forced)))
			_, err := game.Turn(t.Context())
			wantError(t, err, want)
			wantError(t, game.Play(t.Context(), "G7"), want)
			_, err = m.dial().Watch(t.Context(), forced.State.ID)
			wantError(t, err, want)
			if game.State().Seq != 1 || m.sent() != "" {
				t.Errorf("it is at entry %d, and sent %q", game.State().Seq, m.sent())
			}
		})
	}
}

func TestAFlagAttestedAfterTheEndIsKeptAsEvidence(t *testing.T) {
	withMock(t, []string{"E5", "white resign"}, func(t *testing.T, m *mock) {
		game, invented := m.join(goban.Black), m.held().State
		flag := transcript.Entry{Seq: 3, Step: transcript.Step{Kind: transcript.Flag}, Stamp: &transcript.Stamp{AtMs: invented.Clocks.AtMs + 1}}
		invented.Seq, invented.Transcript, invented.Result = 3, flag.Link(invented.Line).After(invented.Transcript), transcript.NewResult(goban.White, transcript.Time)
		flag.Attestation = testkit.Must(fixture.Referee.Sign(t.Context(), invented.Digests().Attestation(invented.Attestation())))
		m.emit("entry", wire.Entry{Entry: flag, Line: invented.Line, Clocks: invented.Clocks, Result: invented.Result})
		wantEvidence(t, game, 0)
	})
}
