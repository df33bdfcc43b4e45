package client_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var nonce = common.Hash{7}

// doubt has the keeper hold a game as it stands in g, and ask for confirmations.
func (m *mock) doubt(g *fixture.SignedGame) {
	m.hold(g)
	m.locked(func() { m.confirm = &wire.Confirm{Nonce: nonce} })
}

// wantAnswers checks how many heads were confirmed, and the length of each history uploaded.
func (m *mock) wantAnswers(confirmations int, uploads ...int) {
	m.t.Helper()
	synctest.Wait()
	var lengths []int
	for _, h := range m.uploads {
		lengths = append(lengths, int(testkit.Must(attest.Verify(h)).Seq))
	}
	if len(m.confirmations) != confirmations || fmt.Sprint(lengths) != fmt.Sprint(uploads) {
		m.t.Fatalf("the seat confirmed %d times, and uploaded histories of %v entries", len(m.confirmations), lengths)
	}
}

func TestASeatConfirmsItsOwnHeadAndUploadsIfTheKeeperIsBehind(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		game, old := m.join(goban.Black), m.held()
		m.play("C3")
		whole := m.held()
		m.doubt(old)
		m.emit("game", m.summary())
		m.wantAnswers(0, 2)

		m.doubt(whole)
		m.emit("game", m.summary())
		m.wantAnswers(1, 2)
		c := m.confirmations[0]
		if !game.Held() || c.Seat != goban.Black || !attest.SignedBy(fixture.BlackKey.Address(), whole.State.Digests().Head(whole.State.Transcript, nonce), c.Signature) {
			t.Errorf("held: %v, with the confirmation %+v", game.Held(), c)
		}
	})
}

func TestASeatThatRemembersNothingConfirmsOnlyWhenTold(t *testing.T) {
	for _, journal := range []string{"", t.TempDir()} {
		withMock(t, []string{"E5", "C3"}, func(t *testing.T, m *mock) {
			m.doubt(m.held())
			for range 2 { // what the first run saved came from the keeper in doubt, too
				game := m.join(goban.Black, client.WithJournal(journal))
				m.emit("game", m.summary())
				m.wantAnswers(0)
				wantError(t, game.Close(), nil)
				synctest.Wait()
			}
			wantError(t, m.join(goban.Black, client.WithJournal(journal)).Confirm(t.Context()), nil)
			m.wantAnswers(1)
		})
	}
}

func TestTheJournalKeepsTheNewestHeadAcrossARestart(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		dir, old := t.TempDir(), m.held()
		first := m.join(goban.Black, client.WithJournal(dir))
		m.play("C3", "G7")
		whole := m.held()
		wantError(t, first.Close(), nil)
		if files := testkit.Must(filepath.Glob(filepath.Join(dir, "*", "history-*"))); len(files) != 1 || files[0] != first.JournalFile() {
			t.Errorf("the journal holds %v", files)
		}

		m.doubt(old)
		second := m.join(goban.Black, client.WithJournal(dir))
		m.emit("game", m.summary())
		m.wantAnswers(0, 3)
		m.doubt(whole)
		m.emit("game", m.summary())
		m.wantAnswers(1, 3)
		wantError(t, second.Close(), nil)

		m.locked(func() { m.lost = true })
		wantError(t, m.join(goban.Black, client.WithJournal(dir)).Close(), nil)
		m.wantAnswers(1, 3, 3)

		wantError(t, os.WriteFile(second.JournalFile(), []byte("{"), 0o600), nil)
		_, err := m.dial(client.WithJournal(dir)).Join(t.Context(), old.State.ID, fixture.BlackKey)
		if !strings.Contains(fmt.Sprint(err), "history-3.json cannot be read") {
			t.Errorf("on a damaged history: %v", err)
		}
	})
}

func TestJoiningGivesBackAnEndingThatTheKeeperLost(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		dir, old := t.TempDir(), m.held()
		first := m.join(goban.Black, client.WithJournal(dir))
		m.play("white resign")
		wantError(t, first.Close(), nil)
		m.doubt(old)
		second := testkit.Must(m.dial(client.WithJournal(dir)).Join(t.Context(), old.State.ID, fixture.BlackKey))
		wantError(t, second.Close(), nil)
		m.wantAnswers(0, 2)
	})
}

func TestASeatDoesNotConfirmLessThanAnotherProcessHasSeen(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		dir, old := t.TempDir(), m.held()
		m.join(goban.White, client.WithJournal(dir))
		m.hold(m.held().Play("C3"))
		wantError(t, m.join(goban.White, client.WithJournal(dir)).Close(), nil)
		synctest.Wait()
		m.doubt(old)
		m.emit("game", m.summary())
		m.wantAnswers(0, 2)
	})
}

func TestABotGoesOnOnceTheKeeperHasForcedItsStep(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		forced, refusal := m.held(), wire.GameFrozen
		m.intercept = func(w http.ResponseWriter, _ *http.Request, _ int) bool {
			var code transcript.Code
			m.locked(func() { code = refusal })
			return refuse(w, code)
		}
		game := m.join(goban.White, anchoredAt(func() transcript.State { return forced.State }))
		ended := make(chan error)
		go func() { _, err := bot.Play(t.Context(), game, bot.Simple{}); ended <- err }()
		time.Sleep(5 * time.Second)
		m.locked(func() { refusal = wire.HeldOnChain })
		time.Sleep(5 * time.Second)
		synctest.Wait()
		if first, again := m.steps[0], m.steps[len(m.steps)-1]; len(m.steps) < 4 || first.Signature.String() != again.Signature.String() {
			t.Fatalf("it sent %s", m.sent())
		}
		wantError(t, forced.Add(m.steps[0].Step, nil), nil)
		m.emit("entry", last(m.hold(forced)))
		m.play("black resign")
		wantError(t, <-ended, nil)
	})
}

func TestAWalletsStreamResumesFromItsLastCursor(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		var asked []string
		m.HandleFunc("GET /v1/events", func(w http.ResponseWriter, r *http.Request) {
			asked = append(asked, r.URL.Query().Get("after"))
			switch len(asked) {
			case 1:
				fmt.Fprint(w, "id: one\nevent: cursor\ndata: {}\n\nid: cut-short\nevent: cursor\n")
			case 2:
				refuse(w, wire.CursorExpired)
			default:
				fmt.Fprint(w, "event: game\ndata: {}\n\n")
			}
		})
		for _, err := range m.dial().PlayerEvents(t.Context(), fixture.BlackWallet.Address()) {
			wantError(t, err, nil)
			break
		}
		if got := strings.Join(asked, ","); got != ",one," {
			t.Errorf("it asked for %q", got)
		}
	})
}

func TestTheJournalKeepsAnApprovalThatComesAfterTheLastEntry(t *testing.T) {
	withMock(t, []string{"E5"}, func(t *testing.T, m *mock) {
		g := m.join(goban.Black, client.WithJournal(t.TempDir()))
		m.play("white resign")
		said := m.summary()
		said.Approvals = m.held().Approve(goban.White).History.Approvals
		m.emit("game", said)
		if h := testkit.Must(transcript.ParseHistory(testkit.Must(os.ReadFile(g.JournalFile())))); len(h.Approvals.White) == 0 {
			t.Error("the journal's history lacks the loser's approval")
		}
	})
}
