package client_test

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func casualGame(steps ...string) *fixture.SignedGame {
	terms := fixture.Terms()
	terms.Referee = common.Address{}
	return fixture.NewGame(fixture.Domain, terms).Play(steps...)
}

func TestACasualGameIsTakenBackOnlyByADispute(t *testing.T) {
	for _, name := range []string{"no chain reader", "no such anchor", "anchored"} {
		withMock(t, nil, func(t *testing.T, m *mock) {
			base, dir := casualGame("E5"), t.TempDir()
			won, other := m.hold(base.Fork().Play("C3", "G7", "white resign")), base.Fork().Play("G7")
			options := map[string][]client.Option{
				"no such anchor": {anchoredAt(func() transcript.State { return base.State })},
				"anchored":       {anchoredAt(func() transcript.State { return other.State })},
			}[name]
			g := m.join(goban.Black, append(options, client.WithJournal(dir))...)
			m.emit("entry", last(m.hold(other)))
			time.Sleep(2 * time.Minute)
			if name != "anchored" {
				if !errors.Is(g.Err(), client.ErrUntrue) || g.State().Line != won.State.Line {
					t.Errorf("%s: the game is at entry %d, with the error %v", name, g.State().Seq, g.Err())
				}
				return
			}
			m.play("A1", "A2", "A3")
			if files := testkit.Must(filepath.Glob(filepath.Join(dir, "*", "history-*"))); g.State().Seq != 5 || len(files) != 2 {
				t.Errorf("the game is at entry %d, and the journal has %v: %v", g.State().Seq, files, g.Err())
			}
		})
	}
}

func TestNoStepIsSignedInACasualDispute(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		m.hold(casualGame("E5", "C3"))
		g, said := m.join(goban.Black), m.summary()
		said.Status, said.Settlement = wire.OnChain, wire.Settlement{Status: wire.Dispute, Epoch: 1}
		m.emit("game", said)
		if err := g.Play(t.Context(), "G7"); !errors.Is(err, client.OnChain) || m.sent() != "" {
			t.Errorf("got %v, and sent %q", err, m.sent())
		}
	})
}
