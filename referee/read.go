package referee

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/referee/internal/game"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

const defaultPage, maxPage = 50, 200

// Game returns a game as it stands.
func (r *Referee) Game(ctx context.Context, id common.Hash) (wire.Game, error) {
	return r.viewOf(r.read(ctx, id, nil))
}

// Games returns a page of games, newest first, or those of the given ids that exist.
func (r *Referee) Games(ctx context.Context, q wire.GameQuery) (wire.Games, error) {
	page, ids, limit := wire.Games{Games: []wire.Game{}}, q.IDs, min(cmp.Or(q.Limit, defaultPage), maxPage)
	if len(ids) > maxPage {
		return page, wire.TooLarge.Errorf("ask for at most %d games at once", maxPage)
	}
	if len(ids) == 0 {
		var err error
		ids, err = r.list(ctx, q, limit+1)
		if err != nil {
			return page, err
		}
		if len(ids) > limit {
			ids, page.Next = ids[:limit], ids[limit-1]
		}
	}
	for _, id := range ids {
		g, err := r.Game(ctx, id)
		switch t := g.Terms; {
		case errors.Is(err, wire.NotFound), errors.Is(err, packed.ErrCorrupt):
		case err != nil:
			return page, err
		case cmp.Or(q.Status, g.Status) == g.Status && slices.Contains([]common.Address{{}, t.Black.Wallet, t.White.Wallet}, q.Player):
			page.Games = append(page.Games, g)
		}
	}
	return page, nil
}

func (r *Referee) list(ctx context.Context, q wire.GameQuery, limit int) ([]common.Hash, error) {
	prefix, after := game.ListRows(q.Player, q.Status), ""
	if q.After != (common.Hash{}) {
		g, err := r.read(ctx, q.After, nil)
		if errors.Is(err, wire.NotFound) {
			return nil, wire.CursorExpired.Errorf("after names no game that this keeper has: list from the start")
		} else if err != nil {
			return nil, err
		}
		after = g.ListRow(q.Player, q.Status)
	}
	return r.scan(ctx, prefix, after, limit)
}

// Entries returns a game's entries after a seq. If there are none yet, it waits up to so long for one.
func (r *Referee) Entries(ctx context.Context, id common.Hash, after uint32, wait time.Duration) ([]wire.Entry, error) {
	var last lastRead
	var entries []wire.Entry
	err := r.await(ctx, gameTopic(id), wait, func() (bool, error) {
		g, err := r.readAgain(ctx, id, last)
		if err == nil {
			g, entries, err = r.entriesAfter(ctx, g, after)
		}
		if err != nil {
			return false, err
		}
		last.set(g)
		return len(entries) > 0 || g.Status() == wire.Finished, nil
	})
	return entries, err
}

// History returns a game's attested history, and its result: the chain's if it has settled the game.
func (r *Referee) History(ctx context.Context, id common.Hash) (transcript.History, *transcript.Result, error) {
	g, err := r.loadExisting(ctx, id, 0)
	if err != nil {
		return transcript.History{}, nil, err
	}
	return g.History(r.cfg.Domain), g.Result(), nil
}

// Evidence returns the equivocations seen in a game, and the branches of it that were dropped.
func (r *Referee) Evidence(ctx context.Context, id common.Hash) (wire.EvidenceList, error) {
	g, err := r.read(ctx, id, nil)
	if err != nil {
		return wire.EvidenceList{}, err
	}
	list := wire.EvidenceList{Evidence: append([]attest.Evidence{}, g.Doc.Evidence...)}
	for _, entries := range g.Doc.Branches {
		h := g.History(r.cfg.Domain)
		h.Entries, h.Approvals = entries, transcript.Approvals{}
		list.Branches = append(list.Branches, h)
	}
	return list, nil
}
