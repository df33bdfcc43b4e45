package policy_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
)

func TestMinResponseWindow(t *testing.T) {
	six, finalized := node.Confirmation{Blocks: 6}, node.Confirmation{Tag: rpc.FinalizedBlockNumber}
	for name, c := range map[string]struct {
		chain           uint64
		confirmation    node.Confirmation
		blockTime, want time.Duration
	}{
		"Ethereum":            {1, six, 12 * time.Second, 4 * time.Minute},
		"Ethereum, finalized": {1, finalized, 12 * time.Second, 51*time.Minute + 36*time.Second},
		"Base":                {8453, six, 2 * time.Second, 13 * time.Hour},
		"Arbitrum One":        {42161, finalized, time.Second, 25 * time.Hour},
		"Linea":               {59144, six, 2 * time.Second, 7 * 24 * time.Hour},
	} {
		if got := policy.MinResponseWindow(c.chain, c.confirmation, c.blockTime); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestTheDefaultBudgetIsAShareOfWhatTheReserveLeaves(t *testing.T) {
	const reserve = 8_000_000 + 10*1_600_000
	for spare, want := range map[int64]int64{-5: 0, 0: 0, 4_000_000: 2_000_000, 50_000_000: 10_000_000, 900_000_000: 90_000_000} {
		funds := policy.Funds{Balance: big.NewInt(reserve + spare), Price: big.NewInt(1), RatedGames: 10}
		if got := funds.DailyBudget().Int64(); got != want || funds.Reserve().Int64() != reserve {
			t.Errorf("with %d to spare: got %d, want %d", spare, got, want)
		}
	}
}

func TestSpendingDrainsByOneBudgetADay(t *testing.T) {
	start, daily := time.Now(), big.NewInt(2400)
	spent := policy.Spending{}.At(start, daily).Add(daily)
	for after, room := range map[time.Duration]int64{-time.Hour: 0, 0: 0, 6 * time.Hour: 600, 100 * time.Hour: 2400} {
		later := spent.At(start.Add(after), daily)
		if !later.Allows(big.NewInt(room), daily) || later.Allows(big.NewInt(room+1), daily) {
			t.Errorf("after %v, %v counts, and there should be room for %d", after, later.Wei, room)
		}
	}
}

func TestASettlementThatIsRefusedThreeTimesIsPutAsideForAnHour(t *testing.T) {
	p, now := policy.Policy{Settle: policy.All, HasAccount: true}, time.Now()
	var m policy.Memory
	decide := func() (policy.Action, wire.Why) {
		return p.Decide(planner.Call{Kind: planner.Agree}, onchain.Case{}, settle.GameState{}, &m, now)
	}
	for try := range 3 {
		if action, _ := decide(); action != policy.Pay {
			t.Fatalf("try %d: got action %d", try, action)
		}
		m.Refused(now)
		if action, _ := decide(); action == policy.Pay {
			t.Fatalf("try %d was repeated at once", try)
		}
		now = now.Add(5 * time.Minute)
	}
	if action, why := decide(); action != policy.Decline || why != wire.Refused {
		t.Fatalf("got action %d, %q", action, why)
	}
	now = now.Add(time.Hour)
	if action, _ := decide(); action != policy.Pay {
		t.Fatalf("an hour later: got action %d", action)
	}
	m.Refused(now)
	if action, why := decide(); action != policy.Decline || why != wire.Refused {
		t.Fatalf("after a fourth refusal: got action %d, %q", action, why)
	}
}
