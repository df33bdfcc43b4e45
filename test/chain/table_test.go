package chain_test

import (
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// table is one game, and what its players can do at its keeper and on chain.
type table struct {
	*world
	k     *keeper
	id    common.Hash
	terms transcript.Terms
}

// terms gives a minute a turn, and a window of an hour.
func (w *world) terms(edits ...func(*transcript.Terms)) transcript.Terms {
	t := fixture.Terms()
	now, _ := w.clock.Now()
	t.StartAtMs = now.UnixMilli()
	for _, edit := range edits {
		edit(&t)
	}
	return t
}

func casual(t *transcript.Terms) { t.Referee, t.Clock = common.Address{}, byoyomi.Clock{} }
func rated(t *transcript.Terms)  { t.Matchmaker = fixture.Matchmaker.Address() }
func slow(t *transcript.Terms)   { t.Clock = byoyomi.PerTurn(10 * time.Hour) }

func (k *keeper) admit(t transcript.Terms) error {
	h := fixture.NewGame(k.w.Channel.Domain, t).History
	_, _, err := k.Admit(k.w.t.Context(), wire.Admission{Terms: t, Signatures: h.Signatures})
	return err
}

func (k *keeper) table(edits ...func(*transcript.Terms)) *table {
	t := k.w.terms(edits...)
	var err error
	k.w.until("admission", func() bool { err = k.admit(t); return !errors.Is(err, wire.Unavailable) })
	wantError(k.w.t, err, nil)
	return &table{k.w, k, k.w.Channel.Domain.GameID(t), t}
}

// mirror uploads a history.
func (k *keeper) mirror(h transcript.History) *table {
	g := testkit.Must(k.Upload(k.w.t.Context(), h))
	return &table{k.w, k, g.ID, h.Terms}
}

func (g *table) view() wire.Game { return testkit.Must(g.k.Game(g.t.Context(), g.id)) }

func (g *table) history() transcript.History {
	g.t.Helper()
	h, _, err := g.k.History(g.t.Context(), g.id)
	wantError(g.t, err, nil)
	return h
}

// upTo returns the keeper's history cut short.
func (g *table) upTo(seq int) transcript.History {
	h := g.history()
	h.Entries, h.Approvals = h.Entries[:seq], transcript.Approvals{}
	return h
}

func (g *table) step(text string) (wire.Entry, error) {
	v := g.view()
	step := fixture.Step(max(v.Due, goban.Black), text)
	line := testkit.Must(step.Line(v.Line, int(g.terms.Board.Size)))
	signature := fixture.Sign(fixture.SeatKey(step.Seat), g.digests().Step(line))
	return g.k.Step(g.t.Context(), g.id, wire.Submission{SignedStep: wire.SignedStep{Parent: v.Line, Step: step, Signature: signature}})
}

func (g *table) play(steps ...string) *table {
	g.t.Helper()
	for _, text := range steps {
		_, err := g.step(text)
		wantError(g.t, err, nil)
	}
	return g
}

func (g *table) approve(seat goban.Color) {
	v := g.view()
	signature := fixture.Sign(fixture.SeatKey(seat), g.digests().Approval(v.Line, v.Result.Winner, v.Result.Reason))
	testkit.Must(g.k.Approve(g.t.Context(), g.id, wire.Approval{Seat: seat, Signature: signature}))
}

func (g *table) digests() transcript.Digests { return g.Channel.Domain.Digests(g.id) }
func (g *table) onChain() settle.GameState   { return testkit.Must(g.Channel.Game(g.t.Context(), g.id)) }
func (g *table) next() wire.NextCall         { return testkit.Must(g.k.NextCall(g.t.Context(), g.id)) }

// dispute has Black submit a history, and returns the call.
func (g *table) dispute(h transcript.History) settle.Call {
	call := testkit.Must(settle.Submit(h, fixture.Sign(fixture.BlackKey, g.digests().Dispute(g.onChain().Epoch))))
	g.Send(call)
	return call
}

// toForcedPlay disputes, and lets the window pass with no answer.
func (g *table) toForcedPlay(h transcript.History) {
	g.t.Helper()
	g.dispute(h)
	g.pass(window)
	g.Send(settle.Resolve(h.Domain, h.Terms))
	want(g.t, "status", g.onChain().Status, settle.Forced)
}

// force plays steps on chain, knowing the game from the logs alone.
func (g *table) force(steps ...string) {
	for _, text := range steps {
		h := testkit.Must(g.Channel.Rebuild(g.t.Context(), g.onChain())).Anchor
		game := &fixture.SignedGame{History: h, State: testkit.Must(h.Replay())}
		wantError(g.t, game.Add(fixture.Step(game.State.Due, text), nil), nil)
		g.Send(testkit.Must(settle.Force(game.History)))
	}
}

// refuses sends a call that the contract must refuse by that name.
func (g *table) refuses(call settle.Call, name string) {
	g.t.Helper()
	_, err := g.Channel.Send(g.t.Context(), chaintest.Outsider, call)
	if revert, ok := errors.AsType[*settle.Revert](err); !ok || revert.Name != name {
		g.t.Fatalf("%s: got %v, want %s", call.Name, err, name)
	}
}

func (g *table) untilAcknowledged() {
	g.t.Helper()
	g.until("the acknowledgement", func() bool { return g.view().Settlement.Acknowledged })
}

func (g *table) untilStatus(status wire.Status, chain wire.ChainStatus) {
	g.t.Helper()
	g.until("a game that is "+string(status)+" and "+string(chain), func() bool {
		v := g.view()
		return v.Status == status && v.Settlement.Status == chain
	})
}

// untilCandidate waits for the keeper's whole history to be the candidate.
func (g *table) untilCandidate() {
	g.t.Helper()
	g.until("the answer", func() bool {
		best := g.onChain().Candidate
		return best != nil && best.Transcript == g.view().Transcript
	})
}

// settles waits for the keeper to know the game settled, and checks that the chain says the same.
func (g *table) settles(text string) {
	g.t.Helper()
	g.untilStatus(wire.Finished, wire.Settled)
	want(g.t, "the keeper's result", g.view().Result.Text, text)
	want(g.t, "the chain's result", g.onChain().Settlement.Result.Text, text)
}

// settlesByReplay is for a finished game with no approval.
func (g *table) settlesByReplay(text string) {
	g.t.Helper()
	g.untilCandidate()
	g.pass(window)
	g.settles(text)
}

// events returns the names of the game's events.
func (g *table) events() (names []string) {
	for _, e := range testkit.Must(g.Channel.Events(g.t.Context(), 0, g.Head().Number.Uint64(), g.id)) {
		names = append(names, e.Name)
	}
	return names
}

// sound checks that the keeper's history verifies, and that none of its branches can be held against the referee.
func (g *table) sound() {
	g.t.Helper()
	h := g.history()
	_, err := attest.Verify(h)
	wantError(g.t, err, nil)
	list := testkit.Must(g.k.Evidence(g.t.Context(), g.id))
	for _, branch := range list.Branches {
		want(g.t, "an equivocation", attest.FindEquivocation(h, branch), nil)
	}
	want(g.t, "evidence", len(list.Evidence), 0)
}
