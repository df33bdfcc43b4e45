package chain_test

import (
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/firstchannel"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func territory(t *transcript.Terms) { t.Board.Territory = true }

func (k *keeper) admitSigned(t transcript.Terms, sigs transcript.Signatures) error {
	_, _, err := k.Admit(k.w.t.Context(), wire.Admission{Terms: t, Signatures: sigs})
	return err
}

func TestASoreLosersContestIsAnswered(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table(territory).play("E5", "C3", "G7")
	want(t, "the revision", g.k.Info().ChannelRevision, 2)
	w.pass(61 * time.Second)
	g.untilCandidate()
	g.dispute(g.upTo(2))
	g.settlesByReplay("B+T")
	wantAll(t, "events", g.events(), "Opened", "Declared", "Submitted", "Submitted", "Resolved", "Settled")
}

// flagged returns a copy of a game in which the due seat has lost on time.
func flagged(g *fixture.SignedGame) *fixture.SignedGame { return g.Fork().Play("flag") }

func TestAMirrorAndADeclaration(t *testing.T) {
	struck := func(w *world) func() bool {
		return func() bool { return testkit.Must(w.Channel.Struck(w.t.Context(), fixture.Referee.Address())) }
	}
	falselyDeclared := func(w *world, edit func(*keeper)) *table {
		game := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5", "C3")
		invented := flagged(game)
		g := w.keeper(elsewhere, edit).mirror(game.Play("G7", "C7", "G3", "resign").History)
		w.Send(testkit.Must(settle.Declare(invented.History)))
		return g
	}
	for _, settles := range []policy.Settle{policy.All, policy.Rated} {
		t.Run("that is false is contested, and reported once the true result is settled, under --settle "+string(settles), func(t *testing.T) {
			w := newWorld(t)
			falselyDeclared(w, pays(settles)).settlesByReplay("B+R")
			w.until("the report", struck(w))
		})
	}
	t.Run("that is false has the contest as its next call", func(t *testing.T) {
		w := newWorld(t)
		g := falselyDeclared(w, func(k *keeper) { k.chain.Account = nil })
		w.until("the evidence", func() bool {
			return g.view().Settlement.Declared && len(testkit.Must(g.k.Evidence(t.Context(), g.id)).Evidence) > 0
		})
		want(t, "the next call", g.next().Call, "submit")
	})
	t.Run("that is false is reported at once if the game is unfinished", func(t *testing.T) {
		w := newWorld(t)
		game := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5", "C3")
		invented := flagged(game)
		g := w.keeper(elsewhere, pays(policy.None)).mirror(game.Play("G7", "C7").History)
		w.Send(testkit.Must(settle.Declare(invented.History)))
		g.settles("Void")
		want(t, "struck", struck(w)(), true)
	})
	t.Run("that is only newer than its copy settles, across a restart too", func(t *testing.T) {
		w := newWorld(t)
		game := fixture.NewGame(w.Channel.Domain, w.terms()).Play("E5", "C3")
		g := w.keeper(elsewhere).mirror(game.History)
		w.Send(testkit.Must(settle.Declare(flagged(game.Fork().Play("G7")).History)))
		g.k.idle()
		want(t, "transactions paid for within the window", w.spent(), 0)
		w.pass(window)
		g.settles("B+T")
		g.k.stop()
		g.k.node.Set(chaintest.Faults{NoLogs: true})
		g.k.start()
		g.k.idle()
		g.settles("B+T")
		want(t, "transactions paid for", w.spent(), 1) // the resolve
	})
}

func TestADeclarationThatTheStoreLacksFreezesTheGame(t *testing.T) {
	w := newWorld(t)
	g := w.keeper().table(slow).play("E5", "C3")
	lost := &fixture.SignedGame{History: g.history(), State: testkit.Must(g.history().Replay())}
	w.Send(testkit.Must(settle.Declare(flagged(lost.Play("G7")).History)))
	g.untilStatus(wire.Frozen, wire.Dispute)
}

func TestAKeeperOnTheFirstChannelSettlesByReplayAndRefusesWhatIsNew(t *testing.T) {
	w := newWorld(t)
	domain := testkit.Must(firstchannel.Deploy(t.Context(), w.Eager(), chaintest.Outsider, chaintest.Outsider.Address(), 5))
	w.Channel = testkit.Must(settle.New(t.Context(), w.Eager(), domain))
	w.fillRegistry()
	k := w.keeper(forRatedGames)
	want(t, "the revision", k.Info().ChannelRevision, 1)

	refuses := func(err error, what string) {
		t.Helper()
		wantError(t, err, transcript.InvalidTerms)
		want(t, "the error names "+what, strings.Contains(err.Error(), what+" needs the second channel"), true)
	}
	refuses(k.admit(w.terms(territory)), "territory scoring")
	standing := fixture.NewGame(domain, w.terms()).Standing(goban.Black).History
	refuses(k.admitSigned(standing.Terms, standing.Signatures), "a standing key")
	_, err := k.Upload(t.Context(), fixture.NewGame(domain, w.terms(casual, territory)).Play("E5").History)
	refuses(err, "territory scoring")

	k.node.Set(chaintest.Faults{NoLogs: true})
	timed, disputed := k.table(rated).play("E5"), k.table(rated, slow).play("E5", "C3", "G7")
	k.idle()
	disputed.dispute(disputed.upTo(2))
	disputed.untilAcknowledged()
	w.pass(61 * time.Second)
	timed.settlesByReplay("B+T")
	wantAll(t, "events", timed.events(), "Opened", "Submitted", "Resolved", "Settled")
	want(t, "rated", timed.view().Settlement.Rated, true)
}

func TestContractWallets(t *testing.T) {
	w := newWorld(t)
	k, wallet := w.keeper(), w.Wallet()
	contract := func(t *transcript.Terms) { t.Black.Wallet = wallet }

	// Its game is admitted once it is open on chain.
	h := fixture.NewGame(w.Channel.Domain, w.terms(contract)).History
	k.idle()
	wantError(t, k.admit(h.Terms), transcript.BadSignature)
	w.Send(settle.Open(h.Domain, h.Terms, h.Signatures))
	wantError(t, k.admit(h.Terms), transcript.BadSignature) // not yet confirmed
	w.until("admission", func() bool { return k.admit(h.Terms) == nil })

	// That a game is open does not make junk a signature.
	plain := fixture.NewGame(w.Channel.Domain, w.terms()).History
	w.Send(settle.Open(plain.Domain, plain.Terms, plain.Signatures))
	k.idle()
	junk := plain.Signatures
	junk.Black = []byte{0}
	wantError(t, k.admitSigned(plain.Terms, junk), transcript.BadSignature)
	wantError(t, k.admit(plain.Terms), nil)

	// With a registered standing key, its games need no open.
	terms := w.terms(contract)
	grant := attest.Grant{StandingKey: fixture.StandingKey(terms, goban.Black)}
	sigs := fixture.NewGame(w.Channel.Domain, terms).History.Signatures
	sigs.Black = testkit.Must(grant.SignTerms(t.Context(), fixture.BlackKey, w.Channel.Domain, terms))
	wantError(t, k.admitSigned(terms, sigs), transcript.BadSignature)
	w.Send(settle.Register(w.Channel.Domain, grant.StandingKey, []byte{1}))
	wantError(t, k.admitSigned(terms, sigs), transcript.BadSignature) // not yet confirmed
	w.until("admission", func() bool { return k.admitSigned(terms, sigs) == nil })
	g := &table{w, k, w.Channel.Domain.GameID(terms), terms}
	want(t, "status on chain", g.onChain().Status, settle.Unopened)
	g.resignAndApprove().settles("B+R")
}

func TestAKeyWhoseRegistrationAReorgRemovedIsRefused(t *testing.T) {
	w := newWorld(t)
	const finalAfter = 12
	wallet := w.Wallet()
	w.Mine(finalAfter + 2)
	k := w.keeper(func(k *keeper) {
		k.node.Set(chaintest.Faults{FinalAfter: finalAfter, StateDepth: 8})
		k.chain.Confirmations = node.Confirmation{Tag: rpc.FinalizedBlockNumber}
	})
	terms := w.terms(func(t *transcript.Terms) { t.Black.Wallet = wallet })
	grant := attest.Grant{StandingKey: fixture.StandingKey(terms, goban.Black)}
	sigs := fixture.NewGame(w.Channel.Domain, terms).History.Signatures
	sigs.Black = testkit.Must(grant.SignTerms(t.Context(), fixture.BlackKey, w.Channel.Domain, terms))
	w.Send(settle.Register(w.Channel.Domain, grant.StandingKey, []byte{1}))
	k.tick()
	wantError(t, k.admitSigned(terms, sigs), transcript.BadSignature)
	w.Reorg(2)
	w.DropPool()
	for range finalAfter + 2 {
		k.tick()
	}
	wantError(t, k.admitSigned(terms, sigs), transcript.BadSignature)
}

func TestJunkSignaturesOfAnOpenGameSearchTheLogsOnce(t *testing.T) {
	w := newWorld(t)
	k, h := w.keeper(), fixture.NewGame(w.Channel.Domain, w.terms()).History
	w.Send(settle.Open(h.Domain, h.Terms, h.Signatures))
	k.idle()
	h.Signatures.Black = []byte{0}
	wantError(t, k.admitSigned(h.Terms, h.Signatures), transcript.BadSignature)
	k.node.Set(chaintest.Faults{GameLogs: func() { t.Error("the logs were searched again") }})
	wantError(t, k.admitSigned(h.Terms, h.Signatures), transcript.BadSignature)
}
