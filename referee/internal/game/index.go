package game

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
)

// The index is part of the stored format. Each row is a prefix, a sort key and a game's id.
const (
	// InPlayRows are sorted by referee key.
	InPlayRows = "play/"
	// GuestRows list the guests' games that take a place but are not in play.
	GuestRows = "guest/"
	// FinalRows are sorted by the time when the games became final.
	FinalRows = "expiry/"
)

// InPlayRowsOf is the prefix of one referee key's games in play.
func InPlayRowsOf(referee common.Address) string { return fmt.Sprintf("%s%x/", InPlayRows, referee[:]) }

// RefereeOfRow reads one of the [InPlayRows].
func RefereeOfRow(row string) common.Address {
	return common.HexToAddress(row[len(InPlayRows):][:2*common.AddressLength])
}

// ListRows is the prefix of a listing. Either filter may be zero.
func ListRows(player common.Address, status wire.Status) string {
	if player == (common.Address{}) {
		return fmt.Sprintf("list//%s/", status)
	}
	return fmt.Sprintf("list/%x/%s/", player[:], status)
}

// ListRow returns the game's row in a listing. The newest game comes first: among finished games
// the last to finish, and otherwise the last to be admitted.
func (g *Snapshot) ListRow(player common.Address, status wire.Status) string {
	ms := g.Head.AdmittedMs
	if status == wire.Finished {
		ms = max(ms, g.Doc.FinishedMs)
	}
	return ListRows(player, status) + timed(1<<48-1-ms, g.State.ID)
}

// FinishedBefore returns the place in a wallet's finished games after which come those that ended before an instant.
func FinishedBefore(player common.Address, ms int64) string {
	return ListRows(player, wire.Finished) + timed(1<<48-ms, common.Hash{})
}

// FinalRow returns the row of a game that became final at an instant.
func FinalRow(ms int64, id common.Hash) string { return FinalRows + timed(ms, id) }

func timed(ms int64, id common.Hash) string { return fmt.Sprintf("%012x/%x", ms, id[:]) }

// IDOfRow returns the game that a row names.
func IDOfRow(row string) common.Hash {
	return common.HexToHash(row[strings.LastIndexByte(row, '/')+1:])
}

func (g *Snapshot) indexRows() (rows []string) {
	if !g.Exists() {
		return nil
	}
	id, terms := g.State.ID, &g.Doc.Terms
	for _, player := range []common.Address{{}, terms.Black.Wallet, terms.White.Wallet} {
		rows = append(rows, g.ListRow(player, ""), g.ListRow(player, g.Status()))
	}
	if g.InPlay() {
		rows = append(rows, fmt.Sprintf("%s%x", InPlayRowsOf(terms.Referee), id[:]))
	} else if g.Head.Place != packed.NoPlace {
		rows = append(rows, fmt.Sprintf("%s%x", GuestRows, id[:]))
	}
	if g.Doc.FinalMs != 0 {
		rows = append(rows, FinalRow(g.Doc.FinalMs, id))
	}
	return append(rows, g.chainRows()...)
}
