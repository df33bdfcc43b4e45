package referee

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/transcript"
)

// cursor is a place in the feed: the store's id, a row's number, and that row's tag if it has one.
type cursor struct {
	store  string
	number uint64
	tag    string
}

func (c cursor) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s-%d-%s", c.store, c.number, c.tag), "-")
}

func parseCursor(text string) (cursor, error) {
	id, rest, _ := strings.Cut(text, "-")
	digits, tag, _ := strings.Cut(rest, "-")
	number, err := strconv.ParseUint(digits, 10, 63)
	if text != "" && (err != nil || id == "") {
		return cursor{}, transcript.BadRequest.Errorf("after is not a cursor: pass one from an earlier answer, or leave it out")
	}
	return cursor{id, number, tag}, nil
}

var errCursorExpired = wire.CursorExpired.Errorf("the cursor is from another store, from writes that this one has lost, or older than its retention: read from the start, and skip the rows that you have")

// Results returns the rows of the feed after a cursor, or from its start: all of them, or one
// matchmaker's. If there are none yet, it waits up to so long for one.
func (r *Referee) Results(ctx context.Context, after string, matchmaker common.Address, wait time.Duration) (wire.Results, error) {
	page := wire.Results{Results: []wire.Result{}, Next: after}
	at, err := parseCursor(after)
	if err != nil {
		return page, err
	}
	err = r.await(ctx, resultsTopic, wait, func() (bool, error) {
		rows, next, err := r.resultsAfter(ctx, at, matchmaker)
		if err != nil {
			return false, err
		}
		at, page.Results, page.Next = next, append(page.Results, rows...), next.String()
		return len(rows) > 0, nil
	})
	return page, err
}

// resultsAfter reads one page.
func (r *Referee) resultsAfter(ctx context.Context, at cursor, matchmaker common.Address) (results []wire.Result, next cursor, _ error) {
	id, err := r.storeID(ctx)
	if err != nil {
		return nil, at, err
	}
	next, err = r.checkCursor(ctx, at, id)
	if err != nil {
		return nil, at, err
	}
	var rows []feedRow
	if matchmaker == (common.Address{}) {
		rows, err = r.rowsAfter(ctx, next, maxPage)
	} else {
		rows, next, err = r.matchmakersRows(ctx, next, matchmaker)
	}
	if err != nil {
		return nil, at, err
	}
	for _, row := range rows {
		row.Cursor = row.place.String()
		results = append(results, row.Result)
		if row.place.number > next.number {
			next = row.place
		}
	}
	// The id changes before a rewound store takes new rows, so reading it again shows these to be of one feed.
	if again, err := r.storeID(ctx); err != nil {
		return nil, at, err
	} else if again != id {
		return nil, at, errCursorExpired
	}
	return results, next, nil
}

func (r *Referee) storeID(ctx context.Context) (string, error) {
	meta, err := store.Read[store.Meta](ctx, r.store, store.MetaRegister)
	return meta.ID, err
}

// checkCursor refuses a cursor whose row this feed does not have. For no cursor it returns the feed's start.
func (r *Referee) checkCursor(ctx context.Context, at cursor, id string) (cursor, error) {
	rows, dropped, err := r.store.Results(ctx, max(1, at.number)-1, 1)
	switch {
	case err != nil:
		return at, err
	case at.store == "":
		return cursor{store: id, number: dropped}, nil
	case at.store != id || at.number < dropped:
		return at, errCursorExpired
	case at.number == dropped:
		return at, nil
	case len(rows) == 0:
		return at, errCursorExpired
	}
	row, err := decodeRow(id, rows[0])
	if err == nil && row.place != at {
		err = errCursorExpired
	}
	return at, err
}

// feedRow is a stored row with its cursor.
type feedRow struct {
	game.Row
	place cursor
}

func decodeRow(storeID string, stored store.Result) (row feedRow, _ error) {
	if err := json.Unmarshal(stored.Data, &row.Row); err != nil {
		return row, fmt.Errorf("result %d: %w", stored.Number, err)
	}
	row.place = cursor{storeID, stored.Number, row.Tag}
	return row, nil
}

func (r *Referee) rowsAfter(ctx context.Context, at cursor, limit int) ([]feedRow, error) {
	stored, dropped, err := r.store.Results(ctx, at.number, limit)
	if err == nil && at.number < dropped {
		return nil, errCursorExpired
	}
	rows := make([]feedRow, len(stored))
	for i := 0; err == nil && i < len(rows); i++ {
		rows[i], err = decodeRow(at.store, stored[i])
	}
	return rows, err
}
