package game_test

import (
	"testing"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
)

func TestAGuestGameDoesNotExpireInADisputeOrInForcedPlay(t *testing.T) {
	for _, status := range []wire.ChainStatus{wire.Dispute, wire.Forced} {
		var table table
		chainShows := func(block uint64, s wire.Settlement) {
			state := table.load(false).State
			s.Anchor = &wire.Position{Seq: state.Seq, Transcript: state.Transcript}
			s.Candidate = &wire.Candidate{Position: *s.Anchor}
			table.happen(game.Conclude{Seen: onchain.Fact{Head: s, Confirmed: s, HeadBlock: block, ConfirmedBlock: block}})
		}
		keptAfter := func(wait string) bool {
			table.wait(millis(wait))
			return table.load(false).Exists()
		}
		table.do("game", []string{"casual", "chain"})
		table.do("black", []string{"C3"})
		table.wait(millis("23h"))
		chainShows(1, wire.Settlement{Status: status, Epoch: 1, DeadlineMs: table.Now.Ms + millis("1h")})
		if !keptAfter("1000h") {
			t.Fatalf("dropped in %s:\n%s", status, &table.out)
		}
		chainShows(2, wire.Settlement{Status: wire.Active, Epoch: 2})
		if !keptAfter("23h") || keptAfter("1h") {
			t.Errorf("after %s, it was not kept for one more day:\n%s", status, &table.out)
		}
	}
}
