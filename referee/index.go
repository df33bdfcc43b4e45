package referee

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
)

// The index is part of the stored format. Each row is a prefix, a sort key and a game's id.
const (
	inPlayRows = "play/"   // by referee key
	chainRows  = "chain/"  // by docket
	expiryRows = "expiry/" // by the time when they became final
)

func inPlayRowsOf(referee common.Address) string { return fmt.Sprintf("%s%x/", inPlayRows, referee[:]) }

func refereeOfRow(row string) common.Address {
	return common.HexToAddress(row[len(inPlayRows):][:2*common.AddressLength])
}

// listRows is the prefix of a listing. Either filter may be zero.
func listRows(player common.Address, status wire.Status) string {
	if player == (common.Address{}) {
		return fmt.Sprintf("list//%s/", status)
	}
	return fmt.Sprintf("list/%x/%s/", player[:], status)
}

func oldestFirst(ms int64, game common.Hash) string { return fmt.Sprintf("%012x/%x", ms, game[:]) }
func newestFirst(ms int64, game common.Hash) string { return oldestFirst(1<<48-1-ms, game) }

func gameOfRow(row string) common.Hash {
	return common.HexToHash(row[strings.LastIndexByte(row, '/')+1:])
}

// rows returns the game's rows in the index.
func (n *snapshot) rows() (rows []string) {
	if !n.exists() {
		return nil
	}
	id, terms := n.state.ID, &n.doc.Terms
	place := newestFirst(n.head.AdmittedMs, id)
	for _, player := range []common.Address{{}, terms.Black.Wallet, terms.White.Wallet} {
		rows = append(rows, listRows(player, "")+place, listRows(player, n.status())+place)
	}
	if n.inPlay() {
		rows = append(rows, fmt.Sprintf("%s%x", inPlayRowsOf(terms.Referee), id[:]))
	}
	if list := n.docket(); list != "" {
		rows = append(rows, docketRow(list, id))
	}
	if n.doc.FinalMs != 0 {
		rows = append(rows, expiryRows+oldestFirst(n.doc.FinalMs, id))
	}
	return rows
}

// without returns the rows of a that b lacks.
func without(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(row string) bool { return slices.Contains(b, row) })
}

// scan returns the games of the first rows after a given one, across all shards.
func (r *Referee) scan(ctx context.Context, prefix, after string, limit int) ([]common.Hash, error) {
	var all []string
	for n := range store.Shards {
		rows, err := r.store.Scan(ctx, n, prefix, after, limit)
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	slices.Sort(all)
	return gamesOfRows(all[:min(limit, len(all))]), nil
}

func gamesOfRows(rows []string) []common.Hash {
	games := make([]common.Hash, len(rows))
	for i, row := range rows {
		games[i] = gameOfRow(row)
	}
	return games
}
