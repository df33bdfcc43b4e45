package contracts_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/claimant"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/testkit"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

var walks = flag.Int("walks", 40, "random walks over the channel's calls")

// walk is one game between an honest seat, which acts through the code of keeper settle, and a cheat,
// who sends whatever anyone has ever signed. An honest referee comes and goes.
type walk struct {
	chain
	r             *rand.Rand
	honest, cheat goban.Color
	refereeUp     bool
	truth         *fixture.Game    // the game as the honest parties hold it
	known         []*fixture.Game  // every history so far, cut-off branches too
	heard         []settle.Call    // every call so far, landed or not
	defended      transcript.State // the game when the honest seat last looked at the chain before a deadline
	earned        *transcript.Result
	tally         map[string]int
}

func TestRandomWalkNeverCostsTheHonestSeatAGame(t *testing.T) {
	c, tally := newChain(t), map[string]int{}
	for seed := range uint64(*walks) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &walk{chain: c.in(t), r: rand.New(rand.NewPCG(seed, 5)), honest: goban.Black + goban.Color(seed%2), refereeUp: true, tally: tally}
			w.cheat, w.truth = w.honest.Opponent(), c.newGame(func(t *transcript.Terms) {
				if t.Board.Size = 7; seed%3 == 0 {
					casual(t)
				}
			})
			w.known = []*fixture.Game{w.truth.Fork()}
			w.run()
			w.judge()
		})
	}
	t.Log(tally)
	for _, want := range []string{"open", "agree", "submit", "acknowledge", "resolve", "force", "reopen", "claim", "refused report", "cut off", "reason 128", "reason 129", "reason 130"} {
		if tally[want] == 0 {
			t.Errorf("no walk came to %q", want)
		}
	}
}

func (w *walk) run() {
	for range w.r.IntN(10) {
		w.playOffChain()
	}
	for range 20 + w.r.IntN(100) {
		switch n := w.r.IntN(20); {
		case w.state().Status == settle.Settled:
			return
		case n < 5:
			w.playOffChain()
		case n < 12:
			w.attack()
		case n < 14:
			w.referee()
		case n < 15:
			w.refereeUp = !w.refereeUp
		case n < 17:
			w.defend()
		default:
			w.reachDeadline(true)
		}
	}
	// The cheat falls silent, and the honest seat must be able to end the game, with or without the referee.
	for range 8 {
		switch state := w.state(); {
		case state.Status == settle.Settled:
			return
		case state.Status > settle.Active || w.truth.State.Result != nil:
		case w.truth.State.Due == w.honest && w.playable():
			w.add(w.choose(w.truth.State))
		case w.truth.History.Terms.Ranked() && w.playable():
			w.add(transcript.Step{Kind: transcript.Flag})
		default:
			w.must(w.review().Dispute(w.t.Context()))
		}
		w.referee()
		w.reachDeadline(false)
	}
	w.t.Fatalf("the game is stuck: %+v", w.state())
}

func (w *walk) judge() {
	for range 5 {
		w.attack()
	}
	result := w.state().Settlement.Result
	w.settled(w.truth, result.Text)
	w.tally[fmt.Sprint("reason ", result.Reason)]++
	switch end := w.truth.State; {
	case w.earned != nil && (result.Winner != w.earned.Winner || result.Reason != w.earned.Reason):
		w.t.Errorf("the game ended %s off chain, and settled as %s", w.earned.Text, result.Text)
	case result.Reason == transcript.Void && w.defended.WhiteHasMoved():
		w.t.Error("the game was voided though it was defended after White had moved")
	case result.Winner == w.cheat && (result.Reason > transcript.MoveLimit || end.Result == nil || end.Result.Winner != w.cheat):
		w.t.Errorf("the cheat won by %s, and not on the board", result.Text)
	}
	if testkit.Must(w.Struck(w.t.Context(), fixture.Referee.Address())) {
		w.t.Error("the honest referee was struck")
	}
}

func (w *walk) state() settle.Game { return w.game(w.truth) }

// playable follows the protocol's rules for the parties: a casual game stands still in a dispute, and
// a referee stamps nothing while a game is overdue or in forced play.
func (w *walk) playable() bool {
	state := w.state()
	if !w.truth.History.Terms.Ranked() {
		return state.Status <= settle.Active
	}
	return w.refereeUp && state.Status <= settle.Dispute && !state.Overdue()
}

func (w *walk) playOffChain() {
	switch s, n := w.truth.State, w.r.IntN(25); {
	case s.Result != nil || !w.playable():
	case n == 0:
		w.add(transcript.Step{Seat: w.cheat, Kind: transcript.Resign})
	case n == 1 && s.Due == w.cheat && s.Terms.Ranked():
		w.add(transcript.Step{Kind: transcript.Flag})
	default:
		w.add(w.choose(s))
	}
}

func (w *walk) choose(s transcript.State) transcript.Step {
	switch {
	case s.Proposal != nil:
		return fixture.Step(s.Due, []string{"accept", "resume"}[w.r.IntN(2)])
	case s.Phase == transcript.Scoring:
		return fixture.Step(s.Due, "propose")
	case w.r.IntN(4) == 0:
		return fixture.Step(s.Due, "pass")
	}
	return fixture.RandomMove(w.r, s)
}

func (w *walk) add(step transcript.Step) {
	g := w.truth
	if step.Kind == transcript.Flag && g.State.Clocks.AtMs == 0 {
		w.known = append(w.known, g.Play("start").Fork())
	}
	if g.Play(step.String()); g.State.Result != nil {
		w.earned = g.State.Result
		if w.r.IntN(2) == 0 {
			g.Approve(goban.Black, goban.White)
		}
	}
	w.known = append(w.known, g.Fork())
}

func (w *walk) review() *claimant.Case {
	return testkit.Must(claimant.Review(w.t.Context(), w.Client, w.truth.State.ID, &w.truth.History, fixture.SeatKey(w.honest)))
}

// defend does what keeper settle advises, until it advises waiting.
func (w *walk) defend() {
	if !w.state().Expired() {
		w.defended = w.truth.State
	}
	for {
		c := w.review()
		if call := testkit.Must(c.Next()); call != nil {
			w.must(*call, nil)
		} else if action, _ := c.Advice(); action == "play" {
			w.must(c.Force(w.t.Context(), w.choose(c.State)))
		} else {
			return
		}
	}
}

// reachDeadline lets the honest seat defend once, and the cheat have the last word.
func (w *walk) reachDeadline(attacked bool) {
	w.defend()
	deadline := w.state().DeadlineS
	if attacked && deadline != 0 {
		w.waitUntil(deadline - 5)
		if s := w.truth.State; s.Due == w.cheat && s.Phase == transcript.Playing && s.Passes == 0 && w.playable() {
			w.add(w.choose(s)) // too late for the honest seat to put on chain
		}
		w.attack()
		if w.r.IntN(4) > 0 {
			w.forceOwnStep()
		}
	}
	w.waitUntil(deadline)
}

func (w *walk) referee() {
	switch state, ranked := w.state(), w.truth.History.Terms.Ranked(); {
	case !w.refereeUp || state.Expired():
	case state.Status == settle.Dispute && ranked && !state.Acknowledged:
		w.offer(w.acknowledge(w.truth))
	case state.Status == settle.Forced:
		w.offer(w.reopen(w.truth)) // in a casual game, both seats consent
	}
}

func (w *walk) attack() {
	old, state := w.known[w.r.IntN(len(w.known))].Fork(), w.state()
	terms, key := old.History.Terms, fixture.SeatKey(w.cheat)
	dispute := func(g *fixture.Game) settle.Call {
		return testkit.Must(settle.Submit(g.History, fixture.Sign(key, g.State.Digests().Dispute(state.Epoch))))
	}
	switch w.r.IntN(10) {
	case 0, 1:
		w.offer(dispute(old))
	case 2:
		if w.branch(old) {
			w.offer(dispute(old))
			w.offer(force(old))
		}
	case 3, 4:
		w.forceOwnStep()
	case 5:
		w.offer(open(old))
		w.offer(settle.Resolve(w.Domain, terms))
		w.offer(claim(old))
	case 6: // a loss that the honest seat never signed
		if old.State.Result == nil {
			old.Play(w.honest.String() + " resign").Approve(w.cheat)
			last := &old.History.Entries[old.State.Seq-1]
			last.Signature = fixture.Sign(key, old.State.Digests().Step(old.State.Line))
			*old.History.Approvals.Of(w.honest) = *old.History.Approvals.Of(w.cheat)
			w.offer(submit(old))
			w.offer(agree(old))
		}
	case 7:
		if other := w.known[w.r.IntN(len(w.known))]; old.State.Clocks.AtMs != 0 && other.State.Clocks.AtMs != 0 {
			w.offer(settle.Report(pair(old, other)))
		}
	default:
		if len(w.heard) > 0 {
			w.offer(w.heard[w.r.IntN(len(w.heard))])
		}
	}
}

// branch adds a step of the cheat's own, which no referee has seen.
func (w *walk) branch(g *fixture.Game) bool {
	return g.State.Due == w.cheat && g.Add(w.choose(g.State), nil) == nil
}

func (w *walk) forceOwnStep() {
	if g := prefix(w.truth.History, int(w.state().Anchor.Seq)); w.branch(g) {
		w.offer(force(g))
	}
}

// must sends a call of the honest seat, which the channel has to take.
func (w *walk) must(call settle.Call, err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
	w.expect("", call)
	w.offer(call)
}

// offer sends a call if the channel would take it, and follows the anchor.
func (w *walk) offer(call settle.Call) {
	w.heard = append(w.heard, call)
	if _, refusal := w.try(call); refusal != "" {
		w.tally["refused "+call.Name]++
		return
	}
	before := w.state()
	w.send(call)
	w.tally[call.Name]++
	after := w.state()
	moved := after.Status != before.Status && (before.Status != settle.Unopened || after.Status != settle.Active) || after.Anchor != before.Anchor
	if moved != (after.Epoch == before.Epoch+1) || !moved && after.Epoch != before.Epoch || after.Anchor.Seq < before.Anchor.Seq {
		w.t.Fatalf("%s led from %+v to %+v", call.Name, before, after)
	}
	if after.Anchor.On(w.truth.History) {
		return
	}
	anchor := testkit.Must(w.Rebuild(w.t.Context(), after)).Anchor
	for i, e := range w.truth.History.Entries {
		if (settle.Anchor{Seq: e.Seq, Transcript: prefix(w.truth.History, i+1).State.Transcript}).On(anchor) {
			continue
		}
		if w.tally["cut off"]++; e.Step.Seat == w.honest {
			w.t.Fatalf("%s cut off the honest seat's entry %d", call.Name, e.Seq)
		}
	}
	w.truth = prefix(anchor, len(anchor.Entries))
	w.known = append(w.known, w.truth.Fork())
}
