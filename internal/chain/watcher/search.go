package watcher

import (
	"context"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// An old game's logs can take many pages to find, so a search runs in the background.
const (
	// searchWait is how long a caller waits for a search that it has just begun.
	searchWait = 250 * time.Millisecond
	// A search that misses a log would page back to the first block. So it is given up after
	// searchTimeout and begun again, with twice as long each time, up to about an hour.
	searchTimeout, maxDoublings = 30 * time.Second, 7
	// searchPause follows a failure, and doubles likewise.
	searchPause = 100 * time.Millisecond
)

// searchLimits bounds the searches under way. Strangers' games cannot take the places of the referee's own.
type searchLimits struct{ own, other chan struct{} }

func newSearchLimits() searchLimits {
	return searchLimits{own: make(chan struct{}, 3), other: make(chan struct{}, 2)}
}

// search is one reading of a game's logs. Its record and err are set before done is closed.
type search struct {
	done   chan struct{}
	cancel context.CancelFunc
	record settle.Record
	err    error
}

// stop does nothing to a nil search.
func (s *search) stop() {
	if s != nil {
		s.cancel()
	}
}

// Missing is what the chain has of a game and a history lacks.
type Missing struct {
	// Anchor has the confirmed anchor's entries, and Candidate those of the latest block's candidate.
	Anchor, Candidate []transcript.Entry
	// Declaration is a declared flag, which puts no entries on chain. It is the candidate or the anchor.
	Declaration *attest.SignedAttestation
	// Searching means that more is missing, and is still being looked for.
	Searching bool
}

// Missing reads from the logs what the held history lacks. Set own for a game that this keeper referees.
// A search's error is repeated until another succeeds. Calls for different games may run at the same time.
func (w *Watcher) Missing(ctx context.Context, r Reading, held transcript.History, own bool) (Missing, error) {
	g := r.game
	m := missing(r, held, g.record)
	if !m.Searching {
		g.search.stop()
		g.search = nil
		if m.Anchor == nil && m.Candidate == nil && m.Declaration == nil {
			g.record = nil
		}
		return m, nil
	}
	if g.search == nil && time.Now().Before(g.retryAt) {
		return m, g.failure
	}
	if g.search == nil {
		g.search = w.beginSearch(ctx, r.Head, own, searchTimeout<<min(g.failures, maxDoublings))
	}
	s := g.search
	select {
	case <-s.done:
	default:
		return m, g.failure
	}
	g.search, g.failure = nil, s.err
	if s.err != nil {
		g.retryAt = time.Now().Add(searchPause << min(g.failures, maxDoublings))
		g.failures++
		return m, s.err
	}
	// The game may have changed since the search began. If so, the next call begins another.
	g.record, g.failures = &s.record, 0
	return missing(r, held, g.record), nil
}

// missing takes what is needed from a record, which may be nil.
func missing(r Reading, held transcript.History, record *settle.Record) (m Missing) {
	if record == nil {
		record = &settle.Record{}
	}
	declares := func(a settle.Anchor) bool {
		return record.Declaration != nil && record.Declaration.Attestation.Transcript == a.Transcript
	}
	switch anchor := r.Confirmed.Anchor; {
	case anchor.On(held):
	case anchor.On(record.Anchor):
		m.Anchor = record.Anchor.Entries[:anchor.Seq]
	case declares(anchor):
		m.Declaration = record.Declaration
	default:
		m.Searching = true
	}
	// Only a referee's signatures make a candidate worth reading: they may prove an equivocation.
	if r.Head.Candidate == nil || !held.Terms.Ranked() {
		return m
	}
	switch best := (settle.Anchor{Seq: r.Head.Candidate.Seq, Transcript: r.Head.Candidate.Transcript}); {
	case best.On(held) && (!r.Head.Candidate.Declared || !endsOtherwise(held, r.Head)):
	case record.Candidate != nil && best.On(*record.Candidate):
		m.Candidate = record.Candidate.Entries
	case declares(best):
		m.Declaration = record.Declaration
	default:
		m.Searching = true
	}
	return m
}

// endsOtherwise reports whether a declared flag gives another result than the history with its transcript.
func endsOtherwise(held transcript.History, g settle.GameState) bool {
	end, err := held.Replay()
	return err == nil && planner.FalselyDeclared(end, g)
}

func (w *Watcher) beginSearch(round context.Context, g settle.GameState, own bool, timeout time.Duration) *search {
	ctx, cancel := context.WithCancel(context.WithoutCancel(round))
	s, places := &search{done: make(chan struct{}), cancel: cancel}, w.searches.other
	if own {
		places = w.searches.own
	}
	wait := searchWait
	if len(places) == cap(places) {
		wait = 0
	}
	go func() {
		defer close(s.done)
		defer cancel()
		select {
		case places <- struct{}{}:
			defer func() { <-places }()
		case <-ctx.Done():
			s.err = ctx.Err()
			return
		}
		timed, stop := context.WithTimeout(ctx, timeout)
		defer stop()
		s.record, s.err = w.channel.Rebuild(timed, g)
	}()
	select {
	case <-s.done:
	case <-time.After(wait):
	}
	return s
}
