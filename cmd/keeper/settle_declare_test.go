package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/firstchannel"
	"github.com/tachiai-go/keeper/test/testkit"
)

// finish lets a waiting command's deadline pass, and checks all that it printed.
func (u *terminal) finish(p *testkit.Process, pattern string) {
	u.t.Helper()
	p.Await(u.t, "dispute: waiting")
	u.chain.Skip(time.Hour)
	p.Await(u.t, pattern)
	if status := p.Wait(); status != 0 {
		u.t.Fatalf("status %d:\n%s", status, p.Output())
	}
}

// shortGame has a window so short that --wait looks at the chain often, and that no stall outlasts.
func (u *terminal) shortGame(moves ...string) *fixture.SignedGame {
	terms := fixture.Terms()
	terms.ResponseWindowS = 20
	u.chain.Mine(90) // blocks are a second apart at least, so the chain's time now runs ahead of the clock
	return fixture.NewGame(u.domain, terms).Play(moves...)
}

func TestSettleDeclaresAFlag(t *testing.T) {
	u := newTerminal(t)
	g := u.shortGame("E5", "C3")
	u.save("stale.json", g.History)
	u.save("game.json", g.Play("G7", "flag").History)
	byID := fmt.Sprintf("settle %v --channel %v", g.State.ID, u.domain.VerifyingContract)

	u.run(1, "settle stale.json declare", "ended in a Flag")
	u.run(0, "settle game.json next", `(?s)declared by the referee.*settles as B\+T.*declare: mined`)
	u.run(1, "settle game.json contest", "ends in the flag")
	u.run(0, "settle stale.json --seat-key-file white.key --json", `"declared":true.*"next":"contest"`)
	u.run(0, byID, "declared by the referee")

	// The winner's file is out of date, which is no reason to contest.
	winner := u.start("settle stale.json next --wait --seat-key-file black.key")
	u.finish(winner, `^dispute: waiting.*\nresolve: sending(?s:.*)B\+T \(reason 129\)`)
	u.run(0, byID, `B\+T \(reason 129\)`)
}

func TestWaitContestsAFlagThatTheHistoryDoesNotShow(t *testing.T) {
	u := newTerminal(t)
	g := u.shortGame("E5", "C3")
	u.save("game.json", g.History)
	u.save("invented.json", g.Play("flag").History)
	u.run(0, "settle invented.json declare", "declared")

	u.run(1, "settle game.json contest", "KEEPER_SEAT_KEY")
	player := u.start("settle game.json next --wait --seat-key-file black.key")
	u.finish(player, `(?s)submit: mined.*resolve: mined.*forced, epoch 3.*You are due`)
}

func TestWaitKeepsAWinAndThenStrikesTheRefereeWhoDeclaredOverIt(t *testing.T) {
	u := newTerminal(t)
	u.env = append(u.env, "KEEPER_CHANNEL="+u.domain.VerifyingContract.Hex())
	u.run(0, "registry allow referee "+fixture.Referee.Address().Hex(), "")
	g := u.shortGame("E5", "C3", "G7")
	u.save("invented.json", g.Fork().Play("G3", "flag").History)
	u.save("game.json", g.Play("resign").History)
	u.run(0, "settle invented.json declare", `W\+T`)

	u.run(0, "settle game.json", `(?s)signed two histories.*"contest" it`)
	u.finish(u.start("settle game.json next --wait"), `(?s)submit: mined.*resolve: mined.*report: mined.*B\+R \(reason 128\)`)
	u.run(0, "registry list", "struck")
}

func TestWaitReportsAFlagDeclaredInAGameThatWentOn(t *testing.T) {
	u := newTerminal(t)
	g := u.shortGame("E5", "C3")
	u.save("invented.json", g.Fork().Play("flag").History)
	u.save("game.json", g.Play("G7", "G3").History)
	u.run(0, "settle invented.json declare", "declared")
	u.run(0, "settle game.json next --wait", `(?s)Void.*report: mined`)
}

func TestSettleAndRegistryWorkOnTheFirstChannel(t *testing.T) {
	u := newTerminal(t)
	payer := fixture.Key("account")
	u.domain = testkit.Must(firstchannel.Deploy(t.Context(), u.chain.Eager(), payer, payer.Address(), 5))
	u.env = append(u.env, "KEEPER_CHANNEL="+u.domain.VerifyingContract.Hex())
	member := common.Address{1}.Hex()
	u.run(0, "registry allow matchmaker "+member+" --from 2020-01-01", "2020-01-01T00:00:00Z +-")
	u.run(0, "registry allow matchmaker "+member+" --until 2200-01-01", "2020-01-01T00:00:00Z +2200")

	u.save("game.json", u.shortGame("E5", "C3", "flag").History)
	u.run(1, "settle game.json declare", `first channel.*"submit" it`)
	u.finish(u.start("settle game.json next --wait"), `(?s)submit: mined.*resolve: mined.*W\+T`)
}
