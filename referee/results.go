package referee

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// storedResult is a row of the feed in the store. Its cursor is filled in as it is read.
type storedResult struct {
	wire.Result
	AtMs int64 `json:"atMs"`
}

// report adds a row to the feed, in the same write as what it reports.
func (c *change) report(kind string, result transcript.Result, rated bool) {
	if c.doc.Mirror {
		return
	}
	row, _ := json.Marshal(storedResult{AtMs: c.nowMs, Result: wire.Result{
		Game: c.state.ID, Type: kind, Terms: c.doc.Terms, Result: result, Moves: c.state.Moves,
		StartedAtMs: cmp.Or(c.state.Clocks.StartedAtMs, c.doc.Terms.StartAtMs), Rated: rated,
	}})
	c.results = append(c.results, row)
}

// Results returns the rows of the feed after a cursor, or from its start: all of them, or one
// matchmaker's. If there are none yet, it waits up to so long for one.
func (r *Referee) Results(ctx context.Context, after string, matchmaker common.Address, wait time.Duration) (wire.Results, error) {
	page := wire.Results{Results: []wire.Result{}, Next: after}
	err := r.await(ctx, resultsTopic, wait, func() (bool, error) {
		for more := true; more && len(page.Results) == 0; {
			rows, next, err := r.resultsAfter(ctx, page.Next)
			if err != nil {
				return false, err
			}
			for _, row := range rows {
				if matchmaker == (common.Address{}) || row.Terms.Matchmaker == matchmaker {
					page.Results = append(page.Results, row)
				}
			}
			page.Next, more = next, len(rows) > 0 && ctx.Err() == nil
		}
		return len(page.Results) > 0, nil
	})
	return page, err
}

// resultsAfter reads one page. A cursor is the store's id and a row's number.
func (r *Referee) resultsAfter(ctx context.Context, cursor string) (results []wire.Result, next string, _ error) {
	storeID, digits, _ := strings.Cut(cursor, "-")
	after, err := strconv.ParseUint(digits, 10, 63)
	if cursor != "" && err != nil {
		return nil, "", transcript.BadRequest.Errorf("after is not a cursor: pass one from an earlier answer, or leave it out")
	}
	rows, dropped, err := r.store.Results(ctx, after, maxPage)
	if err != nil {
		return nil, "", err
	}
	// The id is read last, since it changes before a rewound store takes new rows.
	var meta store.Meta
	raw, err := r.store.Get(ctx, store.MetaRegister)
	if err == nil {
		err = json.Unmarshal(raw, &meta)
	}
	switch {
	case err != nil:
		return nil, "", err
	case cursor != "" && (storeID != meta.ID || after < dropped):
		return nil, "", wire.CursorExpired.Errorf("the cursor is from another store, or older than this one's retention: read from the start, and skip the rows that you have")
	}
	next = fmt.Sprintf("%s-%d", meta.ID, max(after, dropped))
	for _, row := range rows {
		var stored storedResult
		if err := json.Unmarshal(row.Data, &stored); err != nil {
			return nil, "", fmt.Errorf("result %d: %w", row.Number, err)
		}
		next = fmt.Sprintf("%s-%d", meta.ID, row.Number)
		stored.Cursor = next
		results = append(results, stored.Result)
	}
	return results, next, nil
}
