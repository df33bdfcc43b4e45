package chain

import (
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/wire"
)

// pager goes through a list a page at a time, and starts again after the last.
type pager struct {
	list  onchain.List
	after common.Hash
	// due asks for one more page, and hurry for a page at every tick until the end of the list.
	due, hurry bool
}

func (p *pager) page(ctx context.Context, r onchain.Referee, limit int) ([]common.Hash, error) {
	return r.Cases(ctx, p.list, p.after, limit)
}

// turn moves past a page.
func (p *pager) turn(page []common.Hash, limit int) {
	p.due = false
	if len(page) == limit {
		p.after = page[limit-1]
	} else {
		p.after, p.hurry = common.Hash{}, false
	}
}

func (p *pager) restart() { p.after, p.hurry = common.Hash{}, true }

// all returns a whole list.
func all(ctx context.Context, r onchain.Referee, list onchain.List) (games []common.Hash, _ error) {
	const limit = 4096
	for p := (pager{list: list, hurry: true}); p.hurry; {
		page, err := p.page(ctx, r, limit)
		if err != nil {
			return games, err
		}
		p.turn(page, limit)
		games = append(games, page...)
	}
	return games, nil
}

// unique drops the repeats from a list, and keeps its order.
func unique(games []common.Hash) []common.Hash {
	seen := make(map[common.Hash]bool, len(games))
	return slices.DeleteFunc(games, func(id common.Hash) bool {
		repeat := seen[id]
		seen[id] = true
		return repeat
	})
}

// UnsettledGame is a game in which the referee's key may yet have to sign.
type UnsettledGame struct {
	ID      common.Hash    `json:"id"`
	Referee common.Address `json:"referee"`
	// Result is the history's, and empty while the game is unfinished.
	Result     string           `json:"result,omitempty"`
	Settlement wire.ChainStatus `json:"settlement"`
	Rated      bool             `json:"rated"`
	// Why is set if the keeper will not settle the game.
	Why wire.Why `json:"why,omitempty"`
}

// Unsettled lists the games of one referee key that are not settled. With the zero address it lists
// those of every key that the keeper has refereed with.
func Unsettled(ctx context.Context, r onchain.Referee, key common.Address) ([]UnsettledGame, error) {
	var ids []common.Hash
	// Each list is read twice, so that a game which moves between them meanwhile is still found.
	for _, list := range slices.Repeat([]onchain.List{onchain.Unfinished, onchain.Routine, onchain.Contested, onchain.Unsettled}, 2) {
		listed, err := all(ctx, r, list)
		if err != nil {
			return nil, err
		}
		ids = append(ids, listed...)
	}
	games := []UnsettledGame{}
	for _, id := range unique(ids) {
		c, err := r.Case(ctx, id)
		if errors.Is(err, wire.NotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		terms := c.History.Terms
		wanted := terms.Referee == key || key == common.Address{} && !c.Mirror
		if !wanted || !terms.Ranked() || c.Settlement.Status == wire.Settled {
			continue
		}
		g := UnsettledGame{ID: id, Referee: terms.Referee, Settlement: c.Settlement.Status, Rated: c.Seen.Rated, Why: c.Seen.Why}
		if c.State.Result != nil {
			g.Result = c.State.Result.Text
		}
		games = append(games, g)
	}
	return games, nil
}
