package referee

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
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
		if ids, err = r.list(ctx, q, limit+1); err != nil {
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
	prefix, after := listRows(q.Player, q.Status), ""
	if q.After != (common.Hash{}) {
		n, err := r.read(ctx, q.After, nil)
		if errors.Is(err, wire.NotFound) {
			return nil, wire.CursorExpired.Errorf("after names no game that this keeper has: list from the start")
		} else if err != nil {
			return nil, err
		}
		after = prefix + newestFirst(n.head.AdmittedMs, q.After)
	}
	return r.scan(ctx, prefix, after, limit)
}

// Entries returns a game's entries after a seq. If there are none yet, it waits up to so long for one.
func (r *Referee) Entries(ctx context.Context, id common.Hash, after uint32, wait time.Duration) ([]wire.Entry, error) {
	var n *snapshot
	var entries []wire.Entry
	err := r.await(ctx, gameTopic(id), wait, func() (_ bool, err error) {
		if n, err = r.read(ctx, id, n); err == nil {
			n, entries, err = r.entriesAfter(ctx, n, after)
		}
		return err != nil || len(entries) > 0 || n.status() == wire.Finished, err
	})
	return entries, err
}

// History returns a game's attested history, and its result: the chain's if it has settled the game.
func (r *Referee) History(ctx context.Context, id common.Hash) (transcript.History, *transcript.Result, error) {
	n, err := r.whole(ctx, id)
	if err != nil {
		return transcript.History{}, nil, err
	}
	return n.history(r.cfg.Domain), n.result(), nil
}

// Evidence returns the equivocations seen in a game, and the branches of it that were dropped.
func (r *Referee) Evidence(ctx context.Context, id common.Hash) (wire.EvidenceList, error) {
	n, err := r.read(ctx, id, nil)
	if err != nil {
		return wire.EvidenceList{}, err
	}
	list := wire.EvidenceList{Evidence: append([]attest.Evidence{}, n.doc.Evidence...)}
	for _, entries := range n.doc.Branches {
		h := n.history(r.cfg.Domain)
		h.Entries, h.Approvals = entries, transcript.Approvals{}
		list.Branches = append(list.Branches, h)
	}
	return list, nil
}

// read returns a game from memory if this replica surely has its head, and otherwise from the store.
// An earlier snapshot, if the caller has one, saves reading it all.
func (r *Referee) read(ctx context.Context, id common.Hash, earlier *snapshot) (n *snapshot, err error) {
	s := r.shards[store.ShardOf(id)].Load()
	if s != nil {
		n = s.peek(id, nil)
	}
	switch {
	case n != nil:
	case earlier != nil:
		n, err = r.refresh(ctx, earlier)
	default:
		n, err = r.load(ctx, id, lastOnly)
	}
	switch {
	case err != nil:
		return nil, err
	case !n.exists():
		return nil, notFound(id)
	case s != nil && len(n.recent) <= maxRecent:
		s.peek(id, n)
	}
	return n, nil
}

// peek returns a game's loaded snapshot. If it has none, and no work in hand, it keeps the one offered.
func (s *shard) peek(id common.Hash, offered *snapshot) *snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.games[id]
	if g == nil || !s.fresh() {
		return nil
	}
	if g.loaded == nil && offered != nil && offered.head == g.head && g.last == nil && g.failedMs == 0 {
		g.loaded, g.usedMs = offered, s.aliveMs
	}
	return g.loaded
}

// whole loads a game with all its entries.
func (r *Referee) whole(ctx context.Context, id common.Hash) (*snapshot, error) {
	n, err := r.load(ctx, id, 0)
	if err == nil && !n.exists() {
		return nil, notFound(id)
	}
	return n, err
}

// entriesAfter returns the entries after a seq and the snapshot that they lead to, which may be newer than n.
func (r *Referee) entriesAfter(ctx context.Context, n *snapshot, after uint32) (_ *snapshot, _ []wire.Entry, err error) {
	if after < n.state.Seq-uint32(len(n.recent)) {
		id := n.state.ID
		if n, err = r.load(ctx, id, after); err != nil {
			return nil, nil, err
		} else if !n.exists() {
			return nil, nil, notFound(id)
		}
	}
	wanted := int(n.state.Seq - min(after, n.state.Seq))
	entries := r.withPauses(n, n.recent[len(n.recent)-wanted:]...)
	if len(n.recent) > maxRecent {
		n = new(*n)
		n.recent = slices.Clone(n.recent[len(n.recent)-1:])
	}
	return n, entries, nil
}
