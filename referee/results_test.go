package referee_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestAFilteredFeedReadsOnlyItsOwnRows(t *testing.T) {
	inHall(t, func(h *hall) {
		var want []common.Hash
		for i := range 60 {
			g := h.table(casual)
			if i%20 < 2 {
				g = h.table(rated)
				want = append(want, g.start.State.ID)
			}
			g.play("resign")
		}
		testkit.Must(h.Results(ctx, "", common.Address{1}, 0))
		h.disk.rowsRead.Store(0)
		page := testkit.Must(h.Results(ctx, "", fixture.Matchmaker.Address(), 0))
		equal(h, "the matchmaker's games", slices.EqualFunc(page.Results, want, func(r wire.Result, id common.Hash) bool { return r.Game == id }), true)
		equal(h, "rows read, with one for each of two cursors", h.disk.rowsRead.Load(), int64(len(want)+2))
		equal(h, "next is the feed's end", page.Next, testkit.Must(h.Results(ctx, "", common.Address{}, 0)).Next)
	})
}

func TestACursorMustNameARowThatTheFeedHas(t *testing.T) {
	inHall(t, func(h *hall) {
		h.table().play("resign")
		cursor := testkit.Must(h.Results(ctx, "", common.Address{}, 0)).Next
		for _, lost := range []string{strings.Replace(cursor, "-1-", "-2-", 1), cursor + "X"} {
			_, err := h.Results(ctx, lost, common.Address{}, 0)
			h.refused(err, wire.CursorExpired)
		}
	})
}

func TestFinishedGamesAreListedByWhenTheyEnded(t *testing.T) {
	inHall(t, func(h *hall) {
		long := h.table()
		wait(1)
		h.table().play("resign")
		wait(1)
		long.play("resign")
		first := testkit.Must(h.Games(ctx, wire.GameQuery{Status: wire.Finished, Limit: 1}))
		equal(h, "the first", first.Games[0].ID, long.start.State.ID)
		equal(h, "the rest", len(testkit.Must(h.Games(ctx, wire.GameQuery{Status: wire.Finished, After: first.Next})).Games), 1)
	})
}
