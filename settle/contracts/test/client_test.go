package contracts_test

import (
	"context"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestThePlannerTakesTheCheapestSoundRoute(t *testing.T) {
	c := newChain(t)
	next := func(g *fixture.SignedGame, want string) {
		t.Helper()
		got := ""
		if calls := testkit.Must(planner.Next(planner.Case{History: g.History, State: g.State, Revision: c.Revision}, c.game(g))); len(calls) > 0 {
			got = calls[0].Kind.String()
			c.expect("", calls[0].Call)
		}
		if got != want {
			t.Fatalf("in %+v the next call is %q, want %q", c.game(g), got, want)
		}
	}
	live := c.newGame().Play("E5", "C3")
	flagged := live.Fork().Play("G7", "flag")
	approved := flagged.Fork().Approve(goban.White)
	next(live, "")
	next(flagged, "declare")
	next(live.Fork().Play("resign"), "submit")
	next(flagged.Fork().Approve(goban.Black), "declare")
	next(approved, "agree")

	c.send(c.dispute(live))
	next(live, "")
	next(flagged, "answer")
	c.waitUntil(c.game(live).DeadlineS)
	next(flagged, "resolve")
	next(approved, "agree")

	c.resolve(live)
	next(flagged, "")
	forced := unstamped(live.Fork(), "A1")
	next(forced, "force")
	c.send(force(forced))
	c.send(c.reopen(forced))
	next(flagged, "") // it was cut off
	c.send(c.dispute(forced))
	c.resolve(forced)
	c.waitUntil(c.game(live).DeadlineS)
	next(forced, "claim")
	c.send(claim(forced))
	next(approved, "")

	late := c.newGame().Play("resign")
	c.send(submit(late))
	c.waitUntil(c.game(late).DeadlineS)
	next(late.Approve(goban.Black), "resolve")
}

// cappedNode refuses wide queries as providers do, and hides the logs of one block.
type cappedNode struct {
	settle.Node
	hidden uint64
}

type rangeError struct{}

func (rangeError) Error() string  { return "block range too wide" }
func (rangeError) ErrorCode() int { return -32005 }

func (n cappedNode) FilterLogs(ctx context.Context, q ethereum.FilterQuery) (shown []types.Log, err error) {
	if q.ToBlock.Uint64()-q.FromBlock.Uint64() >= 3 {
		return nil, rangeError{}
	}
	logs, err := n.Node.FilterLogs(ctx, q)
	for _, log := range logs {
		if log.BlockNumber != n.hidden {
			shown = append(shown, log)
		}
	}
	return shown, err
}

func TestRebuildPagesAndNoticesMissingLogs(t *testing.T) {
	c := newChain(t)
	g := unstamped(unstamped(c.newGame(rated).Play("E5", "C3"), "G7"), "pass").Play("start", "C7")
	c.commit(g)
	events := testkit.Must(c.Events(t.Context(), 0, c.game(g).Block))

	node := c.Node
	c.Node = cappedNode{Node: node}
	c.rebuilds(g)
	for _, e := range events {
		c.Node = cappedNode{node, e.Log.BlockNumber}
		if record, err := c.Rebuild(t.Context(), c.game(g)); err == nil && !c.game(g).Anchor.On(record.Anchor) {
			t.Errorf("with no %s log, Rebuild gives a wrong history of %d entries", e.Name, len(record.Anchor.Entries))
		}
	}
}

func TestRebuildDropsSignaturesThatTheChannelDidNotCheck(t *testing.T) {
	c := newChain(t)
	g, junk := c.newGame(casual).Play("E5"), []byte("junk")
	history := binding.History{
		Entries: testkit.Must(calldata.Pack(g.History.Entries, 9)), Attestation: junk,
		LastSteps: binding.SeatSignatures{Black: g.History.Entries[0].Signature, White: junk},
	}
	c.send(settle.Call{Name: "submit", To: c.Domain.VerifyingContract, Data: channel.PackSubmit(
		calldata.Terms(g.History.Terms), calldata.Signatures(g.History.Signatures), history, fixture.Sign(fixture.BlackKey, g.State.Digests().Dispute(0)))})
	if _, err := attest.Verify(*testkit.Must(c.Rebuild(t.Context(), c.game(g))).Candidate); err != nil {
		t.Error(err)
	}
}

func TestAWrongSettingIsNamed(t *testing.T) {
	c := newChain(t)
	connect := func(chainID uint64, address [20]byte) error {
		_, err := settle.New(t.Context(), c.Node, transcript.NewDomain(chainID, address))
		return err
	}
	_, unfunded := c.Send(t.Context(), attest.NewKey(), open(c.newGame()))
	for want, err := range map[string]error{
		"wrong chain id: the node at --rpc is on chain 1337": connect(1, c.Domain.VerifyingContract),
		"no code at":                          connect(1337, owner.Address()),
		"does not answer as a channel: check": connect(0, c.Registry),
		"fund it":                             unfunded,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
