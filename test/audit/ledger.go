// Package audit plays games against a keeper under faults, and checks its promises from outside: by
// what players sent and were shown, when that was, and the public verifier. The simulation and the
// tests on real processes share it. Start with [Load.Play], note each fault in its [Ledger], and
// end with [Ledger.Check].
package audit

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/transcript"
)

// Ledger is the record of one run. Players write their side of it, and the test what it did to the keeper.
type Ledger struct {
	// Grace is the keeper's reconnect grace.
	Grace time.Duration
	// Slack is how much a stall that is too short to count as an outage may add to a charge or a flag's delay.
	Slack time.Duration
	// FlagDelay is how long a flag may wait for other replicas to be heard from.
	FlagDelay time.Duration

	mu      sync.Mutex
	games   map[common.Hash]*record
	outages [store.Shards][]outage
	causes  []span
	// restores are the times whose writes an old copy of the store has undone.
	restores []span
	faults   []Violation
}

// record is what the players know of one game.
type record struct {
	// start has the terms, and no entries.
	start transcript.History
	// offered and admitted bracket the admission; admitted is zero if no answer confirmed it.
	offered, admitted time.Time
	// shown has, by seq, each different entry that any answer held, and firstShown when.
	shown      map[uint32][]transcript.Entry
	firstShown map[uint32]time.Time
	// absent is, by seq, the start of the last read that found no such entry.
	absent map[uint32]time.Time
	// sent and heard are, by parent, when a step was first sent, and by when the owner had it.
	sent, heard map[common.Hash]time.Time
	// premoved has the parents of the premoves that were confirmed before their line was made.
	premoved map[common.Hash]bool
	outages  []outage
}

// Outage records that a shard's games surely had no working referee between two instants.
func (l *Ledger) Outage(shard int, from, to time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.outages[shard] = append(l.outages[shard], outage{span{from, to}, l.Grace})
}

// GameOutage is Outage for one game.
func (l *Ledger) GameOutage(id common.Hash, from, to time.Time) {
	l.edit(id, func(r *record) { r.outages = append(r.outages, outage{span{from, to}, l.Grace}) })
}

// A pause begins when the faulty replica was last heard from, and its grace a heartbeat or two after the fault.
const beforeCause, afterCause = 1100 * time.Millisecond, 1100 * time.Millisecond

// Restored records that the store was replaced by a copy from an instant, and that no keeper ran on
// it before another. The games of that time may then lack entries, provided that they stand still.
func (l *Ledger) Restored(from, to time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.restores = append(l.restores, span{from, to})
}

// restoredIn reports whether a restore touched a stretch of time. It needs l.mu.
func (l *Ledger) restoredIn(from, to time.Time) bool {
	return slices.ContainsFunc(l.restores, func(s span) bool { return !s.to.Before(from) && !s.from.After(to) })
}

// own returns the players' copy of a game: the first entry that they were shown at each seq.
func (r *record) own() transcript.History {
	h := r.start
	for seq := uint32(1); len(r.shown[seq]) > 0; seq++ {
		h.Entries = append(h.Entries, r.shown[seq][0])
	}
	return h
}

// Cause records a fault for which the keeper may credit time.
func (l *Ledger) Cause(from, to time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := span{from.Add(-beforeCause), to.Add(l.Grace + afterCause)}
	if last := len(l.causes) - 1; last >= 0 && !s.from.Before(l.causes[last].from) && s.from.Before(l.causes[last].to) {
		if s.to.After(l.causes[last].to) {
			l.causes[last].to = s.to
		}
		return
	}
	l.causes = append(l.causes, s)
}

// Heard records that a game's owner had read a valid step on that parent by some instant, and gave it a final answer.
func (l *Ledger) Heard(id, parent common.Hash, at time.Time) {
	l.edit(id, func(r *record) { keepFirst(r.heard, parent, at) })
}

func keepFirst[K comparable](times map[K]time.Time, key K, at time.Time) {
	if first, ok := times[key]; !ok || at.Before(first) {
		times[key] = at
	}
}

func (l *Ledger) edit(id common.Hash, f func(*record)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f(l.games[id])
}

func (l *Ledger) offer(id common.Hash, start transcript.History) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.games == nil {
		l.games = map[common.Hash]*record{}
	}
	l.games[id] = &record{
		start: start, offered: time.Now(),
		shown: map[uint32][]transcript.Entry{}, firstShown: map[uint32]time.Time{}, absent: map[uint32]time.Time{},
		sent: map[common.Hash]time.Time{}, heard: map[common.Hash]time.Time{}, premoved: map[common.Hash]bool{},
	}
}

func (l *Ledger) show(id common.Hash, e transcript.Entry) {
	l.edit(id, func(r *record) {
		keepFirst(r.firstShown, e.Seq, time.Now())
		if !slices.ContainsFunc(r.shown[e.Seq], func(old transcript.Entry) bool { return same(old, e) }) {
			r.shown[e.Seq] = append(r.shown[e.Seq], e)
		}
	})
}

// same compares attestations, which cover all of an entry and are the same for the same digest.
func same(a, b transcript.Entry) bool { return bytes.Equal(a.Attestation, b.Attestation) }

// complain records a wrong answer, unless a restore explains it.
func (l *Ledger) complain(v Violation) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if v.Kind == WrongAnswer && l.restoredIn(time.UnixMilli(l.games[v.Game].start.Terms.StartAtMs), time.Now()) {
		return
	}
	l.faults = append(l.faults, v)
}
