package game

import (
	"cmp"
	"time"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// maxLead bounds how long a scheduled game can hold a place.
const maxLead = 366 * 24 * time.Hour

// Newcomer is a game that a keeper is asked to take. Its signatures have been checked.
type Newcomer struct {
	Start      transcript.State
	Signatures transcript.Signatures
	// Refusal, unless nil, says why this keeper takes no new game on such terms.
	Refusal error
}

// Admit takes a game that is to be played here. It changes nothing if the keeper has the game.
type Admit struct {
	Newcomer
	// FloorMs bars ranked terms with an earlier start, besides Now.FloorMs.
	FloorMs int64
}

func (e Admit) happen(d *draft) error {
	t, floorMs := &e.Start.Terms, max(e.FloorMs, d.Now.FloorMs)
	switch {
	case d.Exists():
		return nil
	case e.Refusal != nil:
		return e.Refusal
	case d.Now.Ms >= t.LapsesAtMs():
		return wire.Lapsed.Errorf("startAtMs %d is 15 minutes or more before this keeper's time, %d: sign new terms, dated in Unix milliseconds", t.StartAtMs, d.Now.Ms)
	case t.Ranked() && t.StartAtMs < floorMs:
		return wire.Lapsed.Errorf("this keeper's store knows nothing before %d, so it cannot tell whether this game was played: sign new terms", floorMs)
	}
	return d.try(func() error { return cmp.Or(d.create(e.Newcomer), d.fits()) })
}

// create is the one way in which a game comes to be. The caller must then check that it fits.
func (d *draft) create(n Newcomer) error {
	t := &n.Start.Terms
	d.State = n.Start
	d.Doc = &Document{Terms: *t, Signatures: n.Signatures, ReadyMs: d.Now.Ms, Guest: !d.Trusted}
	// Nothing is stamped before a game's start, by this store or by any copy of it.
	d.Head.AdmittedMs, d.Head.SafeMs = d.Now.Ms, max(d.Now.Ms, t.StartAtMs)
	d.Head.WholeMs = d.Head.SafeMs
	if t.StartAtMs > d.Now.Ms+maxLead.Milliseconds() {
		return transcript.InvalidTerms.Errorf("startAtMs %d is more than a year after this keeper's time, %d", t.StartAtMs, d.Now.Ms)
	}
	return n.Refusal
}
