// Package backup copies a store to a file and back. Start with [Export]; to restore, call [Check]
// and then [Import].
//
// An export is the line "tachiai export VERSION" and then a line of JSON for each record. The last
// record has the SHA-256 of the lines before it, so a file that is cut short or altered is known.
package backup

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

const (
	magic = "tachiai export "
	// maxLine is far above the longest game with all its branches and evidence.
	maxLine = 64 << 20
)

// record has one field set.
type record struct {
	Game *storedGame `json:"game,omitempty"`
	// Dropped is how many rows of the feed are gone. The rest follow, in order.
	Dropped  uint64    `json:"dropped,omitempty"`
	Result   *result   `json:"result,omitempty"`
	Register *register `json:"register,omitempty"`
	State    *state    `json:"state,omitempty"`
	SHA256   string    `json:"sha256,omitempty"`
}

func (r record) fields() (n int) {
	for _, set := range []bool{r.Game != nil, r.Dropped != 0, r.Result != nil, r.Register != nil, r.State != nil, r.SHA256 != ""} {
		if set {
			n++
		}
	}
	return n
}

// storedGame is all that a store holds of one game, as opaque bytes.
type storedGame struct {
	ID      common.Hash `json:"id"`
	Head    []byte      `json:"head"`
	Doc     []byte      `json:"doc"`
	Entries [][]byte    `json:"entries"`
	Rows    []string    `json:"rows"`
}

type result struct {
	Number uint64 `json:"number"`
	Data   []byte `json:"data"`
}

type register struct {
	Name  string `json:"name"`
	Value []byte `json:"value"`
}

// state is the last record before the checksum.
type state struct {
	Live   bool                      `json:"live"`
	Leases [store.Shards]store.Lease `json:"leases"`
}

// Summary describes a whole export.
type Summary struct {
	Games   int `json:"games"`
	Entries int `json:"entries"`
	Results int `json:"results"`
	// Live means that a keeper was using the store, so its games may have gone on.
	Live   bool   `json:"live"`
	SHA256 string `json:"sha256"`
}

// tally follows an export as it is written or read, and holds both to the same rules.
type tally struct {
	Summary
	sum        hash.Hash
	lastResult uint64
	hasState   bool
}

func newTally() *tally { return &tally{sum: sha256.New()} }

func (t *tally) checksum() string { return hex.EncodeToString(t.sum.Sum(nil)) }

func (t *tally) line(text []byte) {
	t.sum.Write(text)
	t.sum.Write([]byte{'\n'})
}

func (t *tally) add(r record) error {
	switch {
	case r.fields() != 1 || t.SHA256 != "" || t.hasState != (r.SHA256 != ""):
		return errors.New("a record is out of place")
	case r.SHA256 != "":
		t.SHA256 = t.checksum()
		if r.SHA256 != t.SHA256 {
			return errors.New("its checksum does not match")
		}
	case r.Game != nil && len(r.Game.Head) > 0:
		t.Games, t.Entries = t.Games+1, t.Entries+len(r.Game.Entries)
	case r.Dropped > t.lastResult:
		t.lastResult = r.Dropped
	case r.Result != nil && r.Result.Number == t.lastResult+1:
		t.Results, t.lastResult = t.Results+1, r.Result.Number
	case r.Register != nil && len(r.Register.Value) > 0 && r.Register.Name != importRegister:
	case r.State != nil:
		t.Live, t.hasState = r.State.Live, true
	default:
		return errors.New("a record is not valid")
	}
	return nil
}

// Check reads an export to its end, and refuses one that is not whole.
func Check(r io.Reader) (Summary, error) { return read(r, func(record) error { return nil }) }

func read(r io.Reader, visit func(record) error) (Summary, error) {
	buffered := bufio.NewReader(r)
	if start, err := buffered.Peek(len(magic)); string(start) != magic {
		if err == nil || errors.Is(err, io.EOF) {
			err = errors.New("it is not a file made by keeper export; if it is compressed, unpack it first")
		}
		return Summary{}, err
	}
	lines, t := bufio.NewScanner(buffered), newTally()
	lines.Buffer(nil, maxLine)
	lines.Scan()
	version, err := strconv.Atoi(strings.TrimPrefix(lines.Text(), magic))
	if err != nil {
		return Summary{}, damaged(1, errors.New("it names no version"))
	}
	if err := store.CheckVersion(version); err != nil {
		return Summary{}, err
	}
	t.line(lines.Bytes())
	n := 2
	for ; lines.Scan(); n++ {
		if len(lines.Bytes()) == 0 {
			continue
		}
		var rec record
		err = json.Unmarshal(lines.Bytes(), &rec)
		if err == nil {
			err = t.add(rec)
		}
		if err != nil {
			return Summary{}, damaged(n, err)
		}
		if err := visit(rec); err != nil {
			return Summary{}, err
		}
		t.line(lines.Bytes())
	}
	switch err := lines.Err(); {
	case err != nil:
		return Summary{}, damaged(n, err)
	case t.SHA256 == "":
		return Summary{}, damaged(n, errors.New("the checksum is missing"))
	}
	return t.Summary, nil
}

func damaged(line int, why error) error {
	return fmt.Errorf("it is cut short or damaged at line %d (%w): copy it again, or take another export", line, why)
}
