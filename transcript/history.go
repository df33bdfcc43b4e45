package transcript

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/tachiai-go/keeper/goban"
)

// Version is the format of the histories that this package reads and writes.
const Version = 1

// maxEntries is about twice the longest legal history.
const maxEntries = 4400

// maxValues leaves room for every field of every entry. ParseHistory counts commas against it before
// decoding, because each "{}," in a hostile file would otherwise allocate a whole Entry.
const maxValues = 16 * maxEntries

// History is a whole game as it is saved, uploaded and settled.
type History struct {
	Version    int        `json:"version"`
	Domain     Domain     `json:"domain"`
	Terms      Terms      `json:"terms"`
	Signatures Signatures `json:"signatures"`
	Entries    []Entry    `json:"entries"`
	Approvals  Approvals  `json:"approvals,omitzero"`
}

// Entry is a step in its place in a history.
type Entry struct {
	// Seq counts from 1.
	Seq  uint32 `json:"seq"`
	Step Step   `json:"step"`
	// Signature is the seat's, on a player's step.
	Signature Signature `json:"signature,omitempty"`
	// Stamp is nil in a casual game, and on a step that was forced on chain.
	Stamp *Stamp `json:"stamp,omitempty"`
	// Attestation is the referee's signature of the state after a stamped entry.
	Attestation Signature `json:"attestation,omitempty"`
}

// Approvals holds the seats' signatures of a game's result.
type Approvals struct {
	Black Signature `json:"black,omitempty"`
	White Signature `json:"white,omitempty"`
}

// Of points at a seat's approval.
func (a *Approvals) Of(seat goban.Color) *Signature {
	if seat == goban.White {
		return &a.White
	}
	return &a.Black
}

// EntryError names the first bad entry of a history.
type EntryError struct {
	Seq uint32
	Err error
}

func (e *EntryError) Error() string { return fmt.Sprintf("entry %d: %v", e.Seq, e.Err) }
func (e *EntryError) Unwrap() error { return e.Err }

// ParseHistory reads a history's JSON. It checks the form alone; package attest checks the content.
func ParseHistory(data []byte) (History, error) {
	if bytes.Count(data, []byte(",")) > maxValues {
		return History{}, BadRequest.Errorf("the history has more values than any game: it holds at most %d entries", maxEntries)
	}
	var h History
	err := json.Unmarshal(data, &h)
	switch {
	case h.Version > Version:
		return History{}, BadRequest.Errorf("the history has format version %d and this program reads version %d: upgrade it", h.Version, Version)
	case err != nil:
		return History{}, locate(data, err)
	case h.Version != Version:
		return History{}, BadRequest.Errorf(`this is not a history: it lacks "version": %d`, Version)
	case len(h.Entries) > maxEntries:
		return History{}, BadRequest.Errorf("the history has %d entries; no game has more than %d", len(h.Entries), maxEntries)
	}
	return h, nil
}

// locate finds the entry that a decoding error came from, which encoding/json does not say.
func locate(data []byte, err error) error {
	var loose struct{ Entries []json.RawMessage }
	if json.Unmarshal(data, &loose) == nil {
		for i, raw := range loose.Entries {
			if err := json.Unmarshal(raw, new(Entry)); err != nil {
				return &EntryError{uint32(i + 1), BadRequest.Errorf("%w", err)}
			}
		}
	}
	return BadRequest.Errorf("this is not a history's JSON: %w", err)
}

// Replay applies every entry and checks no signature. On an error it returns the state before the
// bad entry.
func (h History) Replay() (State, error) {
	s, err := NewState(h.Domain, h.Terms)
	if err != nil {
		return s, err
	}
	for _, e := range h.Entries {
		s, err = s.Apply(e)
		if err != nil {
			return s, &EntryError{s.Seq + 1, err}
		}
	}
	return s, nil
}
