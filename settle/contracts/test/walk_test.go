package contracts_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var walks = flag.Int("walks", scaled(36), "random walks over the channel's calls")

// walk is one game between an honest seat, which acts through the planner of keeper settle, and a cheat,
// who sends whatever anyone has ever signed. The referee comes and goes. It is honest, except that
// in some walks it declares an invented flag against the honest seat.
type walk struct {
	chain
	r             *rand.Rand
	honest, cheat goban.Color
	refereeUp     bool
	lied          bool
	truth         *fixture.SignedGame   // the game as the honest parties hold it
	known         []*fixture.SignedGame // every history so far, cut-off branches too
	heard         []settle.Call         // every call so far, landed or not
	defended      transcript.State      // the game when the honest seat last looked at the chain before a deadline
	earned        *transcript.Result
	tally         map[string]int
}

func TestRandomWalkNeverCostsTheHonestSeatAGame(t *testing.T) {
	c, tally := newChain(t), map[string]int{}
	for seed := range uint64(*walks) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &walk{chain: c.in(t), r: rand.New(rand.NewPCG(seed, 5)), honest: goban.Black + goban.Color(seed%2), refereeUp: true, tally: tally}
			w.cheat, w.truth = w.honest.Opponent(), c.newGame(func(t *transcript.Terms) {
				t.Board.Size, t.Board.Territory = 7, seed%4 >= 2
				if seed%3 == 0 {
					casual(t)
				}
			})
			switch seed % 6 {
			case 1:
				w.truth.Standing(w.cheat)
			case 4, 5:
				w.registerAndWithdraw()
			}
			w.known = []*fixture.SignedGame{w.truth.Fork()}
			w.run()
			w.judge()
			if w.lied {
				c = newChain(c.t) // the referee may be struck
			}
		})
	}
	t.Log(tally)
	for _, want := range []string{"register", "refused register", "open", "agree", "submit", "acknowledge", "resolve", "force", "reopen", "claim", "declare", "refused declare", "contest", "invented flag", "refused report", "cut off", "reason 128", "reason 129", "reason 130"} {
		if tally[want] == 0 {
			t.Errorf("no walk came to %q", want)
		}
	}
}

func (w *walk) run() {
	for range w.r.IntN(10) {
		w.playOffChain()
	}
	// Only epoch 0 takes a declaration, and a random walk leaves it early.
	if s := w.truth.State; s.Terms.Ranked() && s.Result == nil {
		switch w.r.IntN(4) {
		case 0:
			w.lied = true
			w.tally["invented flag"]++
			w.offer(declareAny(w.truth, invent(w.truth, s.Seq+1+w.r.Uint32N(50), w.cheat)))
		case 1:
			if s.Due == w.honest && s.Phase == transcript.Playing && s.Passes == 0 {
				w.add(w.choose(s))
			}
			if w.truth.State.Due == w.cheat {
				w.add(transcript.Step{Kind: transcript.Flag})
				w.offer(declare(w.truth))
			}
		}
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
			w.must(settle.Submit(w.truth.History, w.disputeSignature()))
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
	end, struck := w.truth.State, testkit.Must(w.Struck(w.t.Context(), fixture.Referee.Address()))
	switch {
	case struck && !w.lied:
		w.t.Error("the honest referee was struck")
	case struck && result.Reason == transcript.Void:
	case w.earned != nil && (result.Winner != w.earned.Winner || result.Reason != w.earned.Reason):
		w.t.Errorf("the game ended %s off chain, and settled as %s", w.earned.Text, result.Text)
	case result.Reason == transcript.Void && w.defended.WhiteHasMoved():
		w.t.Error("the game was voided though it was defended after White had moved")
	case result.Winner == w.cheat && (result.Reason > transcript.MoveLimit || end.Result == nil || end.Result.Winner != w.cheat):
		w.t.Errorf("the cheat won by %s, and not on the board", result.Text)
	}
}

func (w *walk) state() settle.GameState { return w.game(w.truth) }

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
		step := fixture.Step(s.Due, "propose")
		if p := goban.PointAt(w.r.IntN(49), 7); s.Terms.Board.Territory && s.Board.At(p) == goban.Empty {
			step.Dead = append(step.Dead, p)
		}
		return step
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
	text := step.String()
	for _, p := range step.Dead {
		text += " " + p.String()
	}
	g.Play(text)
	if g.State.Result != nil {
		w.earned = g.State.Result
		if w.r.IntN(2) == 0 {
			g.Approve(goban.Black, goban.White)
		}
	}
	w.known = append(w.known, g.Fork())
}

func (w *walk) disputeSignature() transcript.Signature {
	return fixture.Sign(fixture.SeatKey(w.honest), w.truth.State.Digests().Dispute(w.state().Epoch))
}

// defend makes the planner's calls until there are none, and takes the honest seat's turns in forced play.
func (w *walk) defend() {
	if !w.state().Expired() {
		w.defended = w.truth.State
	}
	for {
		state := w.state()
		c := planner.Case{History: w.truth.History, State: w.truth.State, Revision: w.Revision, Epoch: state.Epoch, Dispute: w.disputeSignature()}
		calls := testkit.Must(planner.Next(c, state))
		if len(calls) == 0 && state.Status == settle.Forced && state.Due == w.honest {
			g := prefix(w.truth.History, int(state.Anchor.Seq))
			if err := g.Add(w.choose(g.State), nil); err != nil {
				w.t.Fatal(err)
			}
			c.Force = &g.History.Entries[state.Anchor.Seq]
			calls = testkit.Must(planner.Next(c, state))
		}
		if len(calls) == 0 {
			return
		}
		w.must(calls[0].Call, nil)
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
	contest := call.Name == "submit" && before.Candidate != nil && before.Candidate.Declared
	if contest {
		w.tally["contest"]++
	}
	moved := contest || after.Status != before.Status && (before.Status != settle.Unopened || after.Status != settle.Active) || after.Anchor != before.Anchor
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
		w.tally["cut off"]++
		if e.Step.Seat == w.honest {
			w.t.Fatalf("%s cut off the honest seat's entry %d", call.Name, e.Seq)
		}
	}
	w.truth = prefix(anchor, len(anchor.Entries))
	w.known = append(w.known, w.truth.Fork())
}
