package client

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Summary returns a game as the keeper says that it stands.
func (k *Keeper) Summary(ctx context.Context, game common.Hash) (s Summary, err error) {
	err = k.call(ctx, request{path: gamePath(game, "")}, &s)
	return s, err
}

// Games lists games, newest first, fetching pages as they are needed.
func (k *Keeper) Games(ctx context.Context, q GameQuery) iter.Seq2[Summary, error] {
	return func(yield func(Summary, error) bool) {
		for after := q.After; ; {
			query := url.Values{}
			set(query, "status", q.Status)
			set(query, "player", q.Player)
			set(query, "ids", joinIDs(q.IDs))
			set(query, "after", after)
			set(query, "limit", q.Limit)
			var page wire.Games
			if err := k.call(ctx, request{path: "/v1/games", query: query}, &page); err != nil {
				yield(Summary{}, err)
				return
			}
			for _, game := range page.Games {
				if !yield(game, nil) {
					return
				}
			}
			after = page.Next
			if after == (common.Hash{}) {
				return
			}
		}
	}
}

// Entries returns a game's entries after a seq, unchecked. If there are none yet it waits for one,
// up to a minute as asked.
func (k *Keeper) Entries(ctx context.Context, game common.Hash, after uint32, wait time.Duration) ([]Entry, error) {
	query := url.Values{"after": {fmt.Sprint(after)}, "waitMs": {strconv.FormatInt(wait.Milliseconds(), 10)}}
	var page wire.Entries
	err := k.call(ctx, request{path: gamePath(game, "/steps"), query: query, silence: wait + silence}, &page)
	return page.Entries, err
}

// History downloads a game's history and checks its signatures, rules and clocks, as [attest.Verify]
// does. Unlike a [Game], it does not ask the chain whether a step with no stamp was forced.
func (k *Keeper) History(ctx context.Context, game common.Hash) (transcript.History, error) {
	var data []byte
	if err := k.call(ctx, request{path: gamePath(game, "/history")}, &data); err != nil {
		return transcript.History{}, err
	}
	h, err := parseHistory(data, game)
	if err != nil {
		return h, err
	}
	if _, err := k.verifierOf(ctx, h).History(h); err != nil {
		return transcript.History{}, untrue(err)
	}
	return h, nil
}

func parseHistory(data []byte, game common.Hash) (transcript.History, error) {
	h, err := transcript.ParseHistory(data)
	if err != nil {
		return transcript.History{}, untrue(err)
	}
	if id := h.Domain.GameID(h.Terms); id != game {
		return transcript.History{}, untrue(fmt.Errorf("the history is of game %v, not %v", id, game))
	}
	return h, nil
}

// Mirror gives the keeper a history to hold and defend, usually of a game that another refereed.
func (k *Keeper) Mirror(ctx context.Context, h transcript.History) error {
	return k.call(ctx, request{method: http.MethodPut, path: gamePath(h.Domain.GameID(h.Terms), "/history"), body: h}, nil)
}

// SGF returns a game's record for other Go programs.
func (k *Keeper) SGF(ctx context.Context, game common.Hash) (record []byte, err error) {
	err = k.call(ctx, request{path: gamePath(game, "/sgf")}, &record)
	return record, err
}

// Evidence returns the equivocations that the keeper has seen in a game, each checked.
func (k *Keeper) Evidence(ctx context.Context, game common.Hash) ([]attest.Evidence, error) {
	var list wire.EvidenceList
	if err := k.call(ctx, request{path: gamePath(game, "/evidence")}, &list); err != nil {
		return nil, err
	}
	for _, e := range list.Evidence {
		if err := e.Verify(); err != nil {
			return nil, untrue(err)
		}
		if of := e.Later.Attestation.Game; of != game {
			return nil, untrue(fmt.Errorf("the evidence is of game %v, not %v", of, game))
		}
	}
	return list.Evidence, nil
}

// Settlement returns what the keeper has seen of a game on chain.
func (k *Keeper) Settlement(ctx context.Context, game common.Hash) (s Settlement, err error) {
	err = k.call(ctx, request{path: gamePath(game, "/settlement")}, &s)
	return s, err
}

// set adds a parameter unless its value is zero.
func set[T comparable](query url.Values, name string, value T) {
	if value == *new(T) {
		return
	}
	query.Set(name, fmt.Sprint(value))
}

func joinIDs(ids []common.Hash) string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = id.Hex()
	}
	return strings.Join(texts, ",")
}
