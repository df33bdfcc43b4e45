package game

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	fastjson "github.com/go-json-experiment/json/v1" // encoding/json's rules, in half the time

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Absent returns the snapshot of a game that does not exist.
func Absent(id common.Hash) *Snapshot { return &Snapshot{State: transcript.State{ID: id}} }

func damaged(id common.Hash) error { return fmt.Errorf("game %v: %w", id, packed.ErrCorrupt) }

// Decode makes a snapshot of a stored game and its last entries, with no replay. It returns
// [ErrNeedsReplay] for what version 1 stored.
func Decode(d transcript.Domain, id common.Hash, stored store.Record) (*Snapshot, error) {
	g, head, err := decodeHeadAndDoc(id, stored)
	if err != nil || !g.Exists() {
		return g, err
	}
	if head.Summary == nil {
		return nil, ErrNeedsReplay
	}
	g.State, err = transcript.ReadSummary(d, g.Doc.Terms, head.Summary)
	if err != nil || g.State.ID != id || len(stored.Entries) > int(g.State.Seq) {
		return nil, damaged(id)
	}
	g.Recent = make([]wire.Entry, len(stored.Entries))
	before := g.State.Seq - uint32(len(stored.Entries))
	for i, b := range stored.Entries {
		e, err := packed.DecodeEntry(b, before+uint32(i)+1, g.State.Board.Size())
		switch {
		case err != nil:
			return nil, damaged(id)
		case e.Line == common.Hash{}:
			return nil, ErrNeedsReplay
		case e.Seq == g.State.Seq:
			e.Result = g.State.Result
		}
		e.Game = id
		g.Recent[i] = e
	}
	return g, nil
}

// Replay makes a snapshot by applying all of a stored game's entries, and checks that they lead to its head.
func Replay(d transcript.Domain, id common.Hash, stored store.Record) (*Snapshot, error) {
	g, head, err := decodeHeadAndDoc(id, stored)
	if err != nil || !g.Exists() {
		return g, err
	}
	if head.Summary != nil {
		end, _ := transcript.ReadSummary(d, g.Doc.Terms, head.Summary)
		head.Transcript = end.Transcript
	}
	g.State, err = transcript.NewState(d, g.Doc.Terms)
	g.Recent, g.replayed = make([]wire.Entry, 0, len(stored.Entries)), true
	for i := 0; err == nil && i < len(stored.Entries); i++ {
		var e wire.Entry
		e, err = packed.DecodeEntry(stored.Entries[i], g.State.Seq+1, g.State.Board.Size())
		if err == nil {
			err = g.apply(e.Entry)
		}
	}
	if err != nil || g.State.ID != id || g.State.Transcript != head.Transcript {
		return nil, damaged(id)
	}
	return g, nil
}

func decodeHeadAndDoc(id common.Hash, stored store.Record) (*Snapshot, packed.Head, error) {
	if stored.Head == nil {
		return Absent(id), packed.Head{}, nil
	}
	head, err := packed.DecodeHead(stored.Head)
	g := &Snapshot{Head: head.Schedule, Doc: new(Document), Stored: stored.Head}
	if err != nil || fastjson.Unmarshal(stored.Doc, g.Doc) != nil {
		return nil, head, damaged(id)
	}
	return g, head, nil
}

// entrySize is about what a stored entry takes.
const entrySize = 220

// Write returns what the store is to do, once the change is signed, and the game as it will then
// stand. The nonce must be new for each write.
func (c *Change) Write(before *Snapshot, nonce uint64) (store.Write, *Snapshot, error) {
	id, next := before.State.ID, new(c.Next)
	w := store.Write{Game: id, Prev: before.Stored, Keep: int(c.Kept), Cut: c.Kept < before.State.Seq}
	if !next.Exists() {
		w.Unindex = before.indexRows()
		return w, Absent(id), nil
	}
	for i := range next.Recent {
		w.Entries = append(w.Entries, packed.EncodeEntry(&next.Recent[i], next.State.Board.Size()))
	}
	if n := len(c.Attest); n > 0 {
		w.StampedMs = c.Attest[n-1].Clocks.AtMs
	}
	if len(next.Recent) == 0 && !w.Cut {
		next.Recent = before.Recent
	}
	if err := c.writeDoc(&w, before, next); err != nil {
		return w, nil, err
	}
	head := packed.Head{Write: nonce, Schedule: next.Head, Summary: next.State.AppendSummary(make([]byte, 0, 288))}
	w.Head = head.Encode()
	next.Stored = w.Head
	return w, next.Trimmed(), nil
}

// writeDoc adds what an ordinary step leaves alone: the document, the index and the feed.
func (c *Change) writeDoc(w *store.Write, before, next *Snapshot) (err error) {
	if next.Doc == before.Doc && next.Head.Place == before.Head.Place && next.Head.Place != packed.Stored {
		return nil
	}
	was, now := before.indexRows(), next.indexRows()
	w.Index, w.Unindex = without(now, was), without(was, now)
	for _, row := range c.Rows {
		data, err := json.Marshal(row)
		if err != nil {
			return err
		}
		w.Results = append(w.Results, data)
	}
	w.Doc, err = json.Marshal(next.Doc)
	if next.Head.Place == packed.Stored {
		next.Head.Size = uint32(len(w.Doc)) + entrySize*next.State.Seq
	}
	return err
}

// without returns the rows of a that b lacks.
func without(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(row string) bool { return slices.Contains(b, row) })
}
