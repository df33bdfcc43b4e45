package game

import (
	"time"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// Room is how full a replica is. Trusted matchmakers' games and guests' games never take each other's places.
type Room struct {
	// Used counts the games in each place, except that for Stored it counts bytes.
	Used                 [packed.Places]int64
	MaxTrusted, MaxGuest int64
	// Crowded says that the store is short of space, and NearlyFull that what is left is for trusted games.
	Crowded, NearlyFull bool
	// Failing says that the store has yet to take an earlier new game. That one has no place
	// counted, and must be kept in memory until then.
	Failing bool
}

const (
	// aheadBy is how far off a start must be for a guest's game to count as ahead.
	aheadBy = time.Hour
	// maxStored bounds the bytes that guests can make a replica keep without playing.
	maxStored = 64 << 20
	// unplayedExpiry is how long a guest's game with no entry is kept once its terms have lapsed.
	unplayedExpiry = time.Hour
)

// place returns the part of the room that the game takes up.
func (d *draft) place() packed.Place {
	doc := d.Doc
	aborted := doc.Aborting && d.State.Seq == 0
	switch {
	case !doc.Guest && d.InPlay() && !aborted:
		return packed.Trusted
	case !doc.Guest:
		return packed.NoPlace
	case doc.Uploaded || aborted:
		return packed.Stored
	case d.Status() == wire.Finished:
		return packed.NoPlace
	case doc.Terms.StartAtMs > d.Now.Ms+aheadBy.Milliseconds():
		return packed.Ahead
	}
	return packed.Guest
}

// fits says why there is no room for the game as it now is, if there is none.
func (d *draft) fits() error {
	room, place := &d.Room, d.place()
	guests, maxGuests := room.Used[packed.Guest]+room.Used[packed.Ahead], room.MaxGuest
	if !d.Doc.Terms.Rated() {
		maxGuests -= maxGuests / 10 // the rest is for matchmakers that this keeper has not been told to trust
	}
	switch {
	case room.Failing:
		return wire.Unavailable.Errorf("this keeper's store is not taking new games; send the same request again")
	case place == packed.NoPlace:
	case place == packed.Trusted && room.Used[place] >= room.MaxTrusted:
		return wire.Full.Errorf("this keeper has all the games that it can time: try again, or use one of its peers")
	case place == packed.Trusted:
	case room.Crowded:
		return wire.Full.Errorf("this keeper's store is short of space, so it takes only its own matchmakers' games")
	case place != packed.Guest && room.Used[packed.Stored] >= maxStored:
		return wire.Full.Errorf("this keeper holds all the uploaded and cancelled games that it can: try again later, or use one of its peers")
	case place == packed.Ahead && room.Used[place] >= max(1, room.MaxGuest/10):
		return wire.Full.Errorf("this keeper holds all the games that it can for later: send this one within an hour of its start")
	case place != packed.Stored && guests >= maxGuests:
		return wire.Full.Errorf("this keeper has all the games that it takes without a trusted matchmaker: try again, or use one of its peers")
	}
	return nil
}

// spaceWaitMs is how long a guest's clock stands still after a step that was refused for want of space.
// Clients resend far sooner.
const spaceWaitMs = 20_000

// stepFits refuses a guest's step while the store's last space is kept for trusted games. That is
// the keeper's fault, so it pauses the game's clock. A resignation frees a place, and is always taken.
func (d *draft) stepFits(step transcript.Step) error {
	if !d.Doc.Guest || !d.Room.NearlyFull || step.Kind == transcript.Resign {
		return nil
	}
	holds := timeline.Outages(d.Doc.Holds)
	if d.Doc.Terms.Ranked() && holds.Until(d.Now.Ms) < d.Now.Ms+spaceWaitMs/2 {
		d.edit().Holds = holds.With(store.Outage{FromMs: d.Now.Ms, ToMs: d.Now.Ms, GraceMs: spaceWaitMs})
	}
	return wire.Unavailable.Errorf("this keeper's store is nearly full, so this game is paused; send the same step again")
}

// expiresMs returns when the game will count as abandoned, or 0 if it never will. Until its terms
// have lapsed it must be remembered, or it could be admitted and stamped a second time.
func (d *draft) expiresMs() int64 {
	terms, wait := &d.Doc.Terms, d.GuestExpiry
	if status := d.Doc.Chain.Status; d.place() < packed.Guest || status == wire.Dispute || status == wire.Forced {
		return 0
	}
	if d.State.Seq == 0 {
		wait = min(wait, unplayedExpiry)
	}
	return max(terms.LapsesAtMs(), max(d.Now.Ms, terms.StartAtMs)+wait.Milliseconds())
}

// afterStops returns a game's expiry, put off by the time for which no keeper ran. Nobody could touch
// the game then, and an old backup must not lose its games as it opens.
func afterStops(h *packed.Schedule, now *timeline.Now) int64 {
	expiresMs := h.ExpiresMs
	for _, gap := range now.Gaps {
		if gap.ToMs > h.AdmittedMs && gap.FromMs < expiresMs {
			expiresMs += gap.ToMs - gap.FromMs
		}
	}
	return expiresMs
}

// abandoned reports whether the game has expired. A game in play ends by its clock instead, unless doubt has stopped that.
func (d *draft) abandoned() bool {
	unchanged := d.Doc == d.before.Doc
	return unchanged && d.Head.ExpiresMs != 0 && d.Now.Ms >= afterStops(&d.Head, &d.Now) && (!d.InPlay() || d.InDoubt(&d.Now))
}

// Drop deletes a game that has been final for as long as the keeper keeps them.
type Drop struct{}

func (Drop) happen(d *draft) error {
	if d.Exists() && d.Doc.FinalMs != 0 && d.Doc.Terms.StartAtMs < d.Now.DroppedBeforeMs && d.Now.Ms >= d.Doc.Terms.LapsesAtMs() {
		d.Doc = nil
	}
	return nil
}
