package referee

import (
	"context"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/transcript"
)

// Registers returns the store's named values, in which the API keeps open challenges.
func (r *Referee) Registers() store.Registers { return r.store }

// Considers says why this keeper would refuse a game on these terms, whenever it came. Unless seat is
// Empty, it also checks that seat's signature. It stores nothing.
func (r *Referee) Considers(ctx context.Context, t transcript.Terms, seat goban.Color, sig transcript.Signature) error {
	start, err := transcript.NewState(r.cfg.Domain, t)
	if err != nil {
		return err
	}
	if err := r.offers(start, transcript.Signatures{Black: sig}); err != nil || seat == goban.Empty {
		return err
	}
	return r.verifier(ctx).Seat(r.cfg.Domain, t, seat, sig)
}
