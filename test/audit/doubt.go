package audit

import (
	"context"
	"errors"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// answerDoubt uploads the players' history if the keeper is behind it, and otherwise confirms the
// head if the keeper asks. It reports whether the game is frozen. It is safe for concurrent use.
func (p *pair) answerDoubt(ctx context.Context) (frozen bool) {
	keeper, doubts := p.Keeper.(Doubter)
	var restored bool
	p.Ledger.edit(p.id, func(*record) { restored = len(p.Ledger.restores) > 0 })
	if !doubts || !restored {
		return false
	}
	game, err := keeper.Game(ctx, p.id)
	var own transcript.History
	p.Ledger.edit(p.id, func(r *record) { own = r.own() })
	switch {
	case errors.Is(err, wire.NotFound), err == nil && int(game.Seq) < len(own.Entries):
		_ = keeper.Upload(ctx, p.id, own)
	case game.Confirm != nil:
		digest := fixture.Domain.Digests(p.id).Head(game.Transcript, game.Confirm.Nonce)
		for _, seat := range []goban.Color{goban.Black, goban.White} {
			signature := fixture.Sign(fixture.SeatKey(seat), digest)
			_ = keeper.Confirm(ctx, p.id, wire.Confirmation{Seat: seat, Transcript: game.Transcript, Nonce: game.Confirm.Nonce, Signature: signature})
		}
	}
	return game.Status == wire.Frozen
}
