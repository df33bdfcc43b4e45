package contracts_test

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/testkit"
)

// registerAndWithdraw seats the cheat behind a contract wallet, which registers a standing key and then
// takes its signature back. The game is not yet open, and the honest seat must still be able to open it.
func (w *walk) registerAndWithdraw() {
	wallet, approve := w.newWallet()
	terms := w.truth.History.Terms
	player := &terms.Black
	if w.cheat == goban.White {
		player = &terms.White
	}
	player.Wallet = wallet
	w.truth = fixture.NewGame(w.Domain, terms)
	grant := attest.Grant{StandingKey: fixture.StandingKey(terms, w.cheat)}
	signature := &w.truth.History.Signatures.Black
	if w.cheat == goban.White {
		signature = &w.truth.History.Signatures.White
	}
	*signature = testkit.Must(grant.SignTerms(w.t.Context(), fixture.SeatKey(w.cheat), w.Domain, terms))

	register := settle.Register(w.Domain, grant.StandingKey, []byte{7})
	w.offer(register) // refused, since the wallet has not yet signed
	approve(w.Domain.StandingKey(grant.StandingKey), []byte{7})
	w.must(register, nil)
	approve(common.Hash{}, nil)
}

// attack offers calls that a cheat could make from all that has been signed so far.
func (w *walk) attack() {
	old, state := w.known[w.r.IntN(len(w.known))].Fork(), w.state()
	terms, key := old.History.Terms, fixture.SeatKey(w.cheat)
	dispute := func(g *fixture.SignedGame) settle.Call {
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
		if old.State.Clocks.AtMs != 0 {
			w.offer(declareAny(old, old.Last()))
		}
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
func (w *walk) branch(g *fixture.SignedGame) bool {
	return g.State.Due == w.cheat && g.Add(w.choose(g.State), nil) == nil
}

func (w *walk) forceOwnStep() {
	if g := prefix(w.truth.History, int(w.state().Anchor.Seq)); w.branch(g) {
		w.offer(force(g))
	}
}
