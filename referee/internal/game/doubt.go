package game

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// To stamp on a head that is not the newest is to sign a second history. A game whose store is
// known to have lost writes is frozen. One whose store merely might have is held, until both seats
// or the operator say that its head is the newest.

func isStale(h *packed.Schedule, now *timeline.Now) bool { return h.SafeMs < now.StaleBeforeMs }

// InDoubt reports whether a game is held because its store might have lost writes.
func InDoubt(h *packed.Schedule, now *timeline.Now) bool {
	gap, released := now.Doubt(h.WholeMs)
	return h.InPlay && gap != nil && !released && !isStale(h, now)
}

// InDoubt reports whether the game is held because its store might have lost writes.
func (g *Snapshot) InDoubt(now *timeline.Now) bool { return g.InPlay() && InDoubt(&g.Head, now) }

// followOrders freezes or releases the game if that has been ordered for the whole store.
func (d *draft) followOrders() {
	switch _, released := d.Now.Doubt(d.Head.WholeMs); {
	case !d.InPlay():
	case isStale(&d.Head, &d.Now):
		d.freezeForLostWrites("the store has lost writes")
	case d.State.Seq == 0 && max(d.Head.AdmittedMs, d.Doc.Terms.StartAtMs) < d.Now.ForeignBeforeMs:
		d.freezeForLostWrites("another store may have admitted the game again, and started it")
	case released:
		d.release()
	}
}

// release ends the doubt, and records the time that it took as a pause.
func (d *draft) release() {
	gap, _ := d.Now.Doubt(d.Head.WholeMs)
	pause := store.Outage{FromMs: gap.FromMs, ToMs: d.Now.Ms, GraceMs: d.ReconnectGrace.Milliseconds()}
	doc := d.edit()
	doc.Holds, doc.Confirmed = timeline.Outages(doc.Holds).With(pause), nil
	d.Head.WholeMs = max(d.Now.Ms, d.Now.Gaps[len(d.Now.Gaps)-1].ToMs)
}

// freeze stops this keeper from ever stamping the game again.
func (d *draft) freeze(why string) {
	doc := d.edit()
	doc.Frozen, doc.LostWrites, doc.Confirmed, d.change.Frozen = true, false, nil, why
}

// freezeForLostWrites stops it until forced play has made the lost entries harmless: see rescue.go.
func (d *draft) freezeForLostWrites(why string) {
	d.freeze(why)
	d.Doc.LostWrites = true
}

// Freeze says that the store has lost writes, perhaps of this game.
type Freeze struct{}

func (Freeze) happen(d *draft) error {
	if d.InPlay() {
		d.freezeForLostWrites("the store may have lost entries")
	}
	return nil
}

// Confirmed records the seats that have confirmed a head. It counts only while the game has that
// head and the shard has that nonce, so an old copy of the store brings no confirmation with it.
type Confirmed struct {
	Nonce      common.Hash   `json:"nonce"`
	Transcript common.Hash   `json:"transcript"`
	Seats      []goban.Color `json:"seats"`
	// Forced and Epoch are the game's when the record was made, and Step is the due seat's step to force.
	Forced uint32           `json:"forced,omitempty"`
	Epoch  uint32           `json:"epoch,omitempty"`
	Step   *wire.SignedStep `json:"step,omitempty"`
}

// confirmed returns the record for the present head, which may be empty.
func (g *Snapshot) confirmed(now *timeline.Now) Confirmed {
	if c := g.Doc.Confirmed; c != nil && c.Nonce == now.Nonce && c.Transcript == g.State.Transcript {
		return *c
	}
	return Confirmed{Nonce: now.Nonce, Transcript: g.State.Transcript, Seats: []goban.Color{}, Forced: g.State.Forced, Epoch: g.Doc.Chain.Epoch}
}

// asksSeats reports whether the seats' word would let the game go on. Where the referee can be
// struck, two seats of a stranger's game could confirm an old head in order to get it struck.
func (g *Snapshot) asksSeats(s *Situation) bool {
	return g.InDoubt(&s.Now) && (s.Trusted || !s.HasChain) || g.rescuable(s)
}

// Confirm is a seat's word that it holds nothing past the game's head.
type Confirm struct{ wire.Confirmation }

func (e Confirm) happen(d *draft) error {
	switch {
	case !d.Exists():
		return NotFound(d.State.ID)
	case e.Seat == goban.Empty:
		return transcript.BadRequest.Errorf(`a confirmation needs a seat, "black" or "white"`)
	}
	key := d.Doc.Terms.Player(e.Seat).Key
	c := d.confirmed(&d.Now)
	switch {
	case !attest.SignedBy(key, d.State.Digests().Head(e.Transcript, e.Nonce), attest.Normalize(e.Signature)):
		return transcript.BadSignature.Errorf("%v's key %v did not sign this: sign Head(game, transcript, nonce)", e.Seat, key)
	case !d.asksSeats(d.Situation) && d.InDoubt(&d.Now):
		return transcript.WrongPhase.Errorf("no trusted matchmaker signed this game, so only the keeper's operator can release it")
	case !d.asksSeats(d.Situation):
		return nil
	case e.Transcript != c.Transcript || e.Nonce != c.Nonce:
		return wire.Conflict.Errorf("that is not the game's transcript and nonce: read the game again, and upload your history if it goes further")
	case slices.Contains(c.Seats, e.Seat):
		return nil
	}
	c.Seats = append(slices.Clip(c.Seats), e.Seat)
	d.edit().Confirmed = &c
	if len(c.Seats) == 2 && d.InDoubt(&d.Now) {
		d.release()
	}
	return nil
}

// LostWrites is the refusal of an upload that proves the store stale. The caller must order every
// game before BeforeMs frozen, and then try the upload again.
type LostWrites struct{ BeforeMs int64 }

func (*LostWrites) Error() string { return "the store has lost writes" }

// proveLoss returns a [*LostWrites] if an entry that the store lacks was stamped while the shard
// had no owner, and that is news.
func (d *draft) proveLoss(lacking []transcript.Entry) error {
	for _, e := range slices.Backward(lacking) {
		if e.Stamp == nil {
			continue
		}
		if gap, lost := d.Now.LostIn(e.Stamp.AtMs); lost && gap.ToMs > d.Now.StaleBeforeMs {
			return &LostWrites{gap.ToMs}
		}
	}
	return nil
}
